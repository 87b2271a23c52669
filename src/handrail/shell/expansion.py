"""Turning a parsed word into the arguments that a program would get."""

from __future__ import annotations

import os
import posixpath

from .call import END, SOME, UNSET, home, is_known
from .syntax import MAX_CHARACTERS, MAX_STEPS, Substitution, Text, TooLarge, Variable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .call import Call
    from .syntax import Word

SPLIT = "\x05"  # stands between the arguments that one word becomes
OPEN, COMMA, CLOSE = "\x06", "\x07", "\x08"  # unquoted `{`, `,` and `}`
BRACES, PLAIN = str.maketrans("{,}", OPEN + COMMA + CLOSE), str.maketrans(OPEN + COMMA + CLOSE, "{,}")
NEVER_EMPTY = ("RANDOM", "$", "?", "#", "!", "0", "BASHPID", "PPID", "UID", "USER", "USERNAME", "SECONDS", "HOSTNAME")


class Expander:
    def __init__(self, cwd: str) -> None:
        self.cwd = cwd
        self.variables: dict[str, str] = {}
        self.refuses_unset = False  # `set -u`

    def output_of(self, substitution: Substitution) -> str:
        raise NotImplementedError

    def fields(self, word: Word) -> list[str]:
        text = self._joined(word, splits=True)
        fields = [field for choice in _brace_choices(text) for field in choice.split(SPLIT)]
        if word and isinstance(word[0], Text) and not word[0].quoted:
            fields = [self._with_home(field) for field in fields]
        fields = [field for field in fields if field]
        return [""] if not fields and any(part.quoted for part in word) else fields

    def text(self, word: Word) -> str:
        """A word that is not split, such as the value of an assignment."""
        text = self._joined(word, splits=False)
        return self._with_home(text) if word and not word[0].quoted else text

    def _joined(self, word: Word, splits: bool) -> str:
        pieces, size = [], 0
        for part in word:
            if isinstance(part, Text):
                piece = part.text.translate(BRACES) if splits and not part.quoted else part.text
            else:
                piece = self._value(part) if isinstance(part, Variable) else self.output_of(part)
                piece = SPLIT.join(piece.split()) if splits and not part.quoted else piece
            pieces.append(piece)
            size += len(piece)
            if size > MAX_CHARACTERS:
                raise TooLarge
        return "".join(pieces)

    def _with_home(self, text: str) -> str:
        key, equals, value = text.partition("=")
        if equals and value[:2] == "~/" and key.isidentifier():  # of=~/disk.img
            return f"{key}={home()}{value[1:]}"
        if text[:1] != "~":
            return text
        user, slash, rest = text[1:].partition("/")
        folder = {"": self.lookup("HOME"), "+": self.cwd}.get(user) or os.path.expanduser(f"~{user}")
        return (f"/home/{user}" if folder[0] == "~" else folder) + slash + rest

    def lookup(self, name: str) -> str | None:
        if name in self.variables:
            return self.variables[name]
        if name in ("HOME", "USERPROFILE"):
            return home()
        value = self.cwd if name == "PWD" else os.environ.get(name)
        # Only paths are taken from the environment, so that no secret can reach a message.
        return value if not value or name == "PWD" or os.path.exists(value) else SOME + name + END

    def _value(self, variable: Variable) -> str:
        name, operator, operand = variable.name, variable.operator.lstrip(":"), self.text(variable.operand)
        value = self.lookup(name)
        if value == UNSET + name + END and operator:
            value = None
        if operator in ("-", "=") and not value:
            if operator == "=":
                self.variables[name] = operand
            return operand
        if operator == "+":
            return operand if value else ""
        if operator == "?" and not value:
            value = self.variables[name] = SOME + name + END
        if value is None:
            return (SOME if name in NEVER_EMPTY or self.refuses_unset else UNSET) + name + END
        if operator[:1] in ("#", "%") and is_known(value):
            return _trimmed(value, operator, operand)
        return value if operator in ("", "-", "=", "?") else SOME + name + END


def _trimmed(value: str, operator: str, pattern: str) -> str:
    """`${value%pattern}` and its kin, for a pattern with at most a `*` at its outer end."""
    from_end, longest = operator[0] == "%", len(operator) == 2
    literal = pattern.rstrip("*") if from_end else pattern.lstrip("*")
    if literal == pattern or not literal:
        return value.removesuffix(literal) if from_end else value.removeprefix(literal)
    head, found, tail = value.rpartition(literal) if from_end != longest else value.partition(literal)
    return (head if from_end else tail) if found else value


def _brace_choices(text: str) -> list[str]:
    finished: list[str] = []
    pending = [text]
    for _ in range(MAX_STEPS):
        if not pending:
            return finished
        text = pending.pop()
        close = text.find(CLOSE)
        if close < 0 or COMMA not in text or len(text) > 4096:
            finished.append(text.translate(PLAIN))
            continue
        start = text.rfind(OPEN, 0, close)
        if start < 0 or COMMA not in text[start:close]:
            start = max(start, 0)
            pending.append(text[:start] + text[start : close + 1].translate(PLAIN) + text[close + 1 :])
        else:
            choices = text[start + 1 : close].split(COMMA)
            pending += [text[:start] + choice + text[close + 1 :] for choice in reversed(choices)]
    raise TooLarge


def printed_by(call: Call) -> str | None:
    """What a call prints, for the few programs where that is plain from its words."""
    name = call.name
    if name in ("echo", "printf"):
        words = [word for word in call.arguments if word not in ("-n", "-e", "-ne", "-en", "--")]
        if name == "printf" and words[1:]:
            form, slots = words[0].replace("%b", "%s"), max(words[0].count("%s"), 1)
            pieces = form.split("%s")
            rows = [[*words[start : start + slots], ""] for start in range(1, len(words), slots)]
            words = ["".join(piece + value for row in rows for piece, value in zip(pieces, row))]
        return " ".join(words).replace("\\n", "\n")
    operands = call.operands("-p --tmpdir --suffix")
    if name == "tee" or (name == "cat" and operands in ([], ["-"])):
        return call.stdin
    if name == "pwd":
        return call.cwd
    if name == "mktemp":
        template = operands[0] if operands else "tmp.XXXXXX"
        in_temporary_folder = not operands or call.has("-t", "--tmpdir")
        folder = (call.values("-p") or ["/tmp" if in_temporary_folder else "."])[0]
        return call.path(posixpath.join(folder, template))
    if name == "git" and operands == ["rev-parse"] and call.has("--show-toplevel") and is_known(call.cwd):
        from ..core.git import top_of

        return top_of(call.cwd)
    if len(operands) != 1:
        return None
    if name in ("realpath", "readlink"):
        return call.path(operands[0])
    if name in ("dirname", "basename") and is_known(operands[0]):
        return posixpath.split(operands[0].rstrip("/"))[name == "basename"] or "."
    return operands[0] if name == "which" else None
