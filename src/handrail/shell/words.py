"""Scanning the words of a POSIX shell: quotes, escapes, variables and substitutions."""

from __future__ import annotations

from .syntax import MAX_DEPTH, Substitution, Text, TooLarge, Unreadable, Variable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .syntax import Script, Word

WORD_ENDS = " \t\r\n;&|<>()"
OPERATORS = (":-", ":=", ":?", ":+", "##", "%%", "-", "=", "?", "+", "#", "%")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Scanner:
    def __init__(self, source: str, depth: int = 0) -> None:
        self.source = source
        self.at = 0
        self.depth = depth

    def script(self, *closers: str) -> Script:
        raise NotImplementedError

    def script_up_to(self, closer: str) -> Script:
        script = self.script(closer)
        self.expect(closer)
        return script

    def peek(self, count: int = 1) -> str:
        return self.source[self.at : self.at + count]

    def take(self, text: str) -> bool:
        found = self.source.startswith(text, self.at)
        if found:
            self.at += len(text)
        return found

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise self.unreadable()

    def run_until(self, stops: str) -> str:
        source, start = self.source, self.at
        end, length = start, len(source)
        while end < length and source[end] not in stops:
            end += 1
        self.at = end
        return source[start:end]

    def through(self, closer: str) -> str:
        end = self.source.find(closer, self.at)
        if end < 0:
            raise self.unreadable()
        text, self.at = self.source[self.at : end], end + len(closer)
        return text

    def name(self, also: str = "_") -> str:
        start = self.at
        while (character := self.peek()) and ((character.isascii() and character.isalnum()) or character in also):
            self.at += 1
        return self.source[start : self.at]

    def unreadable(self) -> Unreadable:
        return Unreadable(self.source[max(self.at - 20, 0) : self.at + 20])

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise TooLarge

    def word(self, ends: str = WORD_ENDS) -> Word:
        parts: Word = []
        while character := self.peek():
            if self.take("<(") or self.take(">("):
                parts.append(self._substitution(quoted=True, as_file=True))
            elif character == "(" and parts and self.source[self.at - 1] in "?*+@!":  # an extended glob
                parts += [Text("("), *self._balanced(), Text(")")]
            elif character in ends:
                break
            elif self.take("'"):
                parts.append(Text(self.through("'"), True))
            elif self.take('"') or self.take('$"'):
                parts += self.quoted('"')
            elif self.take("$'"):
                parts.append(Text(self._ansi_quoted(), True))
            elif self.take("\\"):
                if not (self.take("\n") or self.take("\r\n")):
                    parts.append(Text(self.peek(), True))
                    self.at += 1
            elif character in "$`":
                parts += self._expansion(quoted=False)
            else:
                self.at += 1
                parts.append(Text(character + self.run_until(ends + "'\"\\$`")))
        return parts

    def quoted(self, closer: str) -> Word:
        """The inside of double quotes; with no closer, the body of a heredoc."""
        parts: Word = []
        while True:
            parts.append(Text(self.run_until("\\$`" + closer), True))
            if self.take("\\"):
                escaped = self.peek()
                self.at += 1
                if escaped != "\n":
                    parts.append(Text(escaped if escaped in "\\$`" + closer else "\\" + escaped, True))
            elif self.peek() in ("$", "`"):
                parts += self._expansion(quoted=True)
            else:
                if closer:
                    self.expect(closer)
                return parts

    def arithmetic(self) -> Word | None:
        """`((...))`, or None where the brackets turn out to be two subshells."""
        start = self.at
        if self.peek(2) != "((":
            return None
        open_brackets = 0
        for end in range(start + 1, len(self.source)):
            open_brackets += (self.source[end] == "(") - (self.source[end] == ")")
            if not open_brackets:
                if self.source[end + 1 : end + 2] != ")":
                    break
                self.at = end + 2
                inner = type(self)(self.source[start + 2 : end], self.depth)
                inner.descend()
                return inner.quoted("")
        return None

    def _expansion(self, quoted: bool) -> Word:
        if self.take("`"):
            return [Substitution(type(self)(self._backquoted(), self.depth).script(), quoted)]
        self.expect("$")
        if (inside := self.arithmetic()) is not None:
            return [Variable("RANDOM", True, "arithmetic", inside)]  # some number
        if self.take("("):
            return [self._substitution(quoted)]
        if self.take("{"):
            return [self._braced(quoted)]
        name = self._special_name() or self.name()
        return [Variable(name, quoted) if name else Text("$", True)]

    def _special_name(self) -> str:
        character = self.peek()
        return character if character and character in "@*#?-$!0123456789" and self.take(character) else ""

    def _substitution(self, quoted: bool, as_file: bool = False) -> Substitution:
        return Substitution(self.script_up_to(")"), quoted, as_file)

    def _braced(self, quoted: bool) -> Variable:
        self.descend()
        name = self.name() or self._special_name()
        self.take("[@]") or self.take("[*]") or (name == "BASH_SOURCE" and self.take("[0]"))
        operator = next((operator for operator in OPERATORS if self.take(operator)), "")
        operand = self.quoted("}") if quoted and operator in (":?", "?") else self._operand()
        self.depth -= 1
        return Variable(name, quoted, operator or ("other" if operand else ""), operand)

    def _operand(self) -> Word:
        operand = self.word("}")
        self.expect("}")
        return operand

    def _balanced(self) -> Word:
        self.descend()
        self.expect("(")
        parts = self.word("()")
        while self.peek() == "(":
            parts += [*self._balanced(), *self.word("()")]
        self.expect(")")
        self.depth -= 1
        return parts

    def _backquoted(self) -> str:
        pieces = [self.run_until("\\`")]
        while self.take("\\"):
            escaped = self.peek()
            self.at += 1
            pieces += [escaped if escaped in "\\`$" else "\\" + escaped, self.run_until("\\`")]
        self.expect("`")
        return "".join(pieces)

    def _ansi_quoted(self) -> str:
        pieces = [self.run_until("\\'")]
        while self.take("\\"):
            escaped = self.peek()
            self.at += 1
            pieces += [ESCAPES.get(escaped, escaped if escaped in "\\'\"" else "\\" + escaped), self.run_until("\\'")]
        self.expect("'")
        return "".join(pieces)
