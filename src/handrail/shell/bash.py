"""The grammar of bash, by recursive descent."""

from __future__ import annotations

from .syntax import Block, Command, Redirect, Text, is_name
from .words import WORD_ENDS, Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .syntax import Chain, Pipeline, Script, Word

REDIRECTIONS = ("<<<", "<<-", "&>>", "<<", ">>", "<&", ">&", "<>", ">|", "&>", "<", ">")
CLOSERS = ("then", "elif", "else", "fi", "do", "done", "esac", "}")
DECLARATIONS = ("declare", "export", "local", "readonly", "typeset")


class Parser(Scanner):
    def __init__(self, source: str, depth: int = 0) -> None:
        super().__init__(source, depth)
        self._heredocs: list[Redirect] = []  # their bodies start after the next line end

    def script(self, *closers: str) -> Script:
        """Commands up to one of `closers`, which is left unread; with none, up to the end."""
        self.descend()
        script: Script = []
        while True:
            self._skip(lines=True)
            if not self.peek() or self._at_closer(closers):
                self.depth -= 1
                return script
            script.append(self._chain())
            is_ended = self.peek() in ("", "\n") or self._at_closer(closers)
            if not (is_ended or self.take(";") or self.take("&")):
                raise self.unreadable()

    def _at_closer(self, closers: tuple[str, ...]) -> bool:
        return any(self._keyword() == word if word.isalpha() else self.peek(len(word)) == word for word in closers)

    def _skip(self, lines: bool = False) -> None:
        while character := self.peek():
            if character in " \t\r":
                self.at += 1
            elif character == "#":
                self.run_until("\n")
            elif lines and self.take("\n"):
                self._read_heredocs()
            elif not (character == "\\" and (self.take("\\\n") or self.take("\\\r\n"))):
                return

    def _keyword(self) -> str:
        start = self.at
        text = self.run_until(WORD_ENDS)
        self.at = start
        return text

    def _take_keyword(self, keyword: str) -> bool:
        self._skip()
        return self._keyword() == keyword and self.take(keyword)

    def _chain(self) -> Chain:
        chain = [self._pipeline()]
        while (joiner := self.peek(2)) in ("&&", "||"):
            self.take(joiner)
            self._skip(lines=True)
            chain.append(self._pipeline())
            chain[-1][0].joiner = joiner
        return chain

    def _pipeline(self) -> Pipeline:
        is_negated = False
        while self._keyword() in ("!", "time", "coproc"):
            is_negated ^= self.run_until(WORD_ENDS) == "!"
            self._take_keyword("-p")
            self._skip()
        pipeline = [self._command()]
        pipeline[0].is_negated = is_negated
        while self.peek(2) != "||" and (self.take("|&") or self.take("|")):
            self._skip(lines=True)
            pipeline.append(self._command())
        return pipeline

    def _command(self) -> Command | Block:
        block = self._block()
        if block is None:
            return self._simple()
        self._skip()
        while self._redirect(block):
            self._skip()
        return block

    def _block(self) -> Command | Block | None:
        if (inside := self.arithmetic()) is not None:
            return Block("group", [], words=[inside])
        if self.take("("):
            return Block("subshell", self.script_up_to(")"))
        keyword = self._keyword()
        if keyword in CLOSERS:
            raise self.unreadable()
        if keyword not in COMPOUNDS:
            return None
        self.take(keyword)
        self._skip()
        return COMPOUNDS[keyword](self)

    def _braces(self) -> Block:
        return Block("group", self.script_up_to("}"))

    def _if(self) -> Block:
        block = Block("if", [])
        while not block.branches or self.take("elif"):
            block.branches.append((self.script_up_to("then"), self.script("elif", "else", "fi")))
        self.take("else")
        block.body = self.script_up_to("fi")
        return block

    def _while(self) -> Block:
        block = Block("while", [])
        block.branches.append((self.script_up_to("do"), self.script_up_to("done")))
        return block

    def _until(self) -> Block:
        return Block("group", self.script_up_to("do") + self.script_up_to("done"))

    def _for(self) -> Block:
        counter = self.arithmetic()
        name = self.name()
        self._skip(lines=True)
        words = self._words() if self._take_keyword("in") else []
        self.take(";")
        self._skip(lines=True)
        self.expect("do")
        body = self.script_up_to("done")
        return Block("for", body, name, words) if counter is None else Block("group", body, words=[counter])

    def _case(self) -> Block:
        block = Block("case", [], words=[self.word()])
        self._skip(lines=True)
        self.expect("in")
        self._skip(lines=True)
        while not self._take_keyword("esac"):
            self.take("(")
            patterns = self._words()
            while self.take("|"):
                patterns += self._words()
            self.expect(")")
            block.arms.append((patterns, self.script(";;", ";&", "esac")))
            self.take(";;&") or self.take(";;") or self.take(";&")
            self._skip(lines=True)
        return block

    def _test(self) -> Command:
        command = Command([[Text("[[")]])
        while not self._take_keyword("]]"):
            if not self.peek():
                raise self.unreadable()
            if word := self.word():
                command.words.append(word)
            elif (joiner := self.peek(2)) in ("&&", "||"):
                self.take(joiner)
                command.words.append([Text(joiner)])
            else:
                self.at += 1  # an operator, or a bracket of a regular expression
        return command

    def _function(self, name: str = "") -> Block:
        name = name or self.run_until(WORD_ENDS)
        self._skip()
        if self.take("("):
            self._skip()
            self.expect(")")
        self._skip(lines=True)
        self.descend()
        body = self._command()
        self.depth -= 1
        return Block("function", [[[body]]], name)

    def _words(self, lines: bool = False) -> list[Word]:
        words = []
        self._skip(lines)
        while word := self.word():
            words.append(word)
            self._skip(lines)
        return words

    def _simple(self) -> Command | Block:
        command = Command()
        first = ""
        while True:
            self._skip()
            if self._redirect(command) or ((not command.words or first in DECLARATIONS) and self._assign(command)):
                continue
            first = first or self._keyword()
            if not (word := self.word()):
                break
            command.words.append(word)
        if self.peek() == "(" and len(command.words) == 1:
            return self._function(first)
        if not (command.words or command.assignments or command.redirects):
            raise self.unreadable()
        return command

    def _assign(self, command: Command) -> bool:
        start = self.at
        name = self.name()
        if self.peek() == "[" and "]=" in self._keyword():
            self.through("]")
        appends = self.take("+=")
        if not (is_name(name) and (appends or self.take("="))):
            self.at = start
            return False
        if self.take("("):
            values = self._words(lines=True)
            self.expect(")")
        else:
            values = [self.word()]
        command.assignments.append((name + "+" * appends, values))
        return True

    def _redirect(self, command: Command | Block) -> bool:
        start = self.at
        while self.peek().isdigit():
            self.at += 1
        descriptor = self.source[start : self.at]
        is_redirect = self.peek() in ("<", ">", "&") and self.peek(2) not in ("<(", ">(")
        operator = next((operator for operator in REDIRECTIONS if self.take(operator)), "") if is_redirect else ""
        if not operator:
            self.at = start
            return False
        self._skip()
        redirect = Redirect(descriptor, operator, self.word())
        if not redirect.word:
            raise self.unreadable()
        if operator in ("<<", "<<-"):
            self._heredocs.append(redirect)
        command.redirects.append(redirect)
        return True

    def _read_heredocs(self) -> None:
        pending, self._heredocs = self._heredocs, []
        for redirect in pending:
            texts = [part for part in redirect.word if isinstance(part, Text)]
            delimiter = "".join(part.text for part in texts)
            lines = []
            while self.peek():
                end = self.source.find("\n", self.at)
                line = self.source[self.at : end + 1 or None]
                self.at += len(line)
                bare = line.rstrip("\r\n").lstrip("\t" if redirect.operator == "<<-" else "")
                if bare == delimiter:
                    break
                if self.depth > 1 and bare.startswith(delimiter + ")"):  # `EOF)` closes a substitution too
                    self.at -= len(line.partition(delimiter)[2])
                    break
                lines.append(line)
            body = "".join(lines)
            is_literal = any(part.quoted for part in texts)
            redirect.word = [Text(body, True)] if is_literal else Parser(body, self.depth).quoted("")


COMPOUNDS: dict[str, Callable[[Parser], Command | Block]] = {
    "{": Parser._braces,
    "[[": Parser._test,
    "case": Parser._case,
    "for": Parser._for,
    "function": Parser._function,
    "if": Parser._if,
    "select": Parser._for,
    "until": Parser._until,
    "while": Parser._while,
}
