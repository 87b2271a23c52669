"""The tree that both parsers build. It keeps what runs and with which words, and under which conditions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Union

    Word = list[Union["Text", "Variable", "Substitution"]]
    Pipeline = list[Union["Command", "Block"]]
    Chain = list[Pipeline]  # joined by && or ||
    Script = list[Chain]

MAX_CHARACTERS = 200_000
MAX_DEPTH = 24
MAX_STEPS = 5_000  # commands, with loops unrolled, or words from one brace expansion


class Unreadable(Exception):
    """The command is not valid syntax. The message is the text at fault."""


class TooLarge(Exception):
    """The command is past one of the limits above."""


class Text:
    def __init__(self, text: str, quoted: bool = False) -> None:
        self.text = text
        self.quoted = quoted


class Variable:
    """`$name`, or `${name<operator><operand>}`."""

    def __init__(self, name: str, quoted: bool, operator: str = "", operand: Word | None = None) -> None:
        self.name = name
        self.quoted = quoted
        self.operator = operator
        self.operand = operand or []


class Substitution:
    """`$(script)`, or `<(script)` when `as_file`."""

    def __init__(self, script: Script, quoted: bool, as_file: bool = False) -> None:
        self.script = script
        self.quoted = quoted
        self.as_file = as_file


class Redirect:
    """`word` is the target, or the text itself after `<<` and `<<<`."""

    def __init__(self, descriptor: str, operator: str, word: Word) -> None:
        self.descriptor = descriptor
        self.operator = operator
        self.word = word


class Stage:
    """A part of a pipeline. The first part also says how the pipeline is joined to its chain."""

    joiner = "&&"
    is_negated = False


class Command(Stage):
    def __init__(self, words: list[Word] | None = None) -> None:
        self.assignments: list[tuple[str, list[Word]]] = []  # an array has several words
        self.words = words or []
        self.redirects: list[Redirect] = []


class Block(Stage):
    """A "subshell", "function" or "group"; a "for" loop of `name` over `words`; or an "if", "while" or "case"."""

    def __init__(self, kind: str, body: Script, name: str = "", words: list[Word] | None = None) -> None:
        self.kind = kind
        self.body = body
        self.name = name
        self.words = words or []
        self.branches: list[tuple[Script, Script]] = []  # conditions and bodies; `body` is what `else` runs
        self.arms: list[tuple[list[Word], Script]] = []  # the patterns and bodies of a "case" on `words[0]`
        self.redirects: list[Redirect] = []


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier()
