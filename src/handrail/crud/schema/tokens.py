"""A statement's words, with each pair of parentheses folded into one token."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ..model import Dialect
from .statements import DOLLAR_QUOTED, comment_pattern, name_pattern, string_pattern

_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "", "b": "\b", "%": "\\%", "_": "\\_"}


class Unreadable(Exception):
    """The statement is not one that we understand."""


class NoSuchColumn(Unreadable):
    """We understand it, but it changes a column that the table lacks, so we may have missed an earlier change."""


class Token(NamedTuple):
    kind: str  # word, name (quoted), string, number, symbol or group
    text: str  # without quotes
    sql: str  # as written
    keyword: str = ""  # a word in upper case, or a symbol
    inner: tuple[Token, ...] = ()


END = Token("end", "", "")


class Cursor:
    def __init__(self, tokens: tuple[Token, ...], dialect: Dialect) -> None:
        self.tokens = tokens
        self.dialect = dialect
        self.position = 0

    def __bool__(self) -> bool:
        return self.position < len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.position + ahead] if self.position + ahead < len(self.tokens) else END

    def next(self) -> Token:
        token = self.peek()
        self.position += 1
        return token

    def at(self, *phrases: str) -> str:
        """The first of these phrases that comes next, or nothing."""
        first = self.peek().keyword
        for phrase in phrases:
            if first and phrase.startswith(first):
                words = phrase.split()
                if all(self.peek(ahead).keyword == word for ahead, word in enumerate(words)):
                    return phrase
        return ""

    def take(self, *phrases: str) -> str:
        phrase = self.at(*phrases)
        self.position += len(phrase.split())
        return phrase

    def seek(self, *phrases: str) -> str:
        """Move past the next of these phrases, or stay if there is none."""
        start = self.position
        while self:
            if phrase := self.take(*phrases):
                return phrase
            self.position += 1
        self.position = start
        return ""

    def name(self) -> str:
        token = self.next()
        if token.kind not in ("word", "name", "string"):
            raise Unreadable
        return token.text.lower() if token.kind == "word" and self.dialect == "postgresql" else token.text

    def path(self) -> list[str]:
        """The parts of a dotted name."""
        parts = [self.name()]
        while self.take("."):
            parts.append(self.name())
        return parts

    def group(self) -> list[Cursor]:
        """The comma-separated items of the parentheses that come next, if any do."""
        return Cursor(self.next().inner, self.dialect).split() if self.peek().kind == "group" else []

    def split(self, separator: str = ",") -> list[Cursor]:
        """The rest, in pieces."""
        pieces: list[list[Token]] = [[]]
        while self:
            if (token := self.next()).keyword == separator:
                pieces.append([])
            else:
                pieces[-1].append(token)
        return [Cursor(tuple(piece), self.dialect) for piece in pieces if piece]

    def rest(self) -> str:
        return " ".join(token.sql for token in self.tokens[self.position :])


def tokenize(sql: str, dialect: Dialect) -> Cursor:
    """Parentheses that do not pair up stay symbols."""
    levels: list[list[Token]] = [[]]
    openings: list[int] = []
    for match in _pattern(dialect).finditer(sql):
        kind, text = match.lastgroup or "", match[0]
        if kind == "comment":
            continue
        if kind == "symbol" and (text == "(" or (text == "[" and dialect == "postgresql")):
            levels.append([])
            openings.append(match.start())
        elif kind == "symbol" and text in ")]" and openings:
            inner, written = tuple(levels.pop()), sql[openings.pop() : match.end()]
            levels[-1].append(Token("group" if text == ")" else "array", written, written, "", inner))
        elif kind in ("word", "symbol"):
            levels[-1].append(Token(kind, text, text, text.upper()))
        elif kind == "dollars":
            levels[-1].append(Token("string", text[len(match["tag"]) + 2 : -len(match["tag"]) - 2], text))
        else:
            escapes = kind == "string" and (dialect == "mysql" or text[0] in "Ee")
            levels[-1].append(Token(kind, text if kind == "number" else _unquoted(text, escapes), text))
    unclosed = [token for level in levels[1:] for token in (Token("symbol", "(", "(", "("), *level)]
    return Cursor((*levels[0], *unclosed), dialect)


def _unquoted(text: str, escapes: bool) -> str:
    text = re.sub(r"^\w+", "", text)
    quote, inner = text[-1], text[1:-1]
    if not escapes:
        return inner.replace(quote * 2, quote)
    return re.sub(rf"\\(.)|{quote}({quote})", lambda match: match[2] or _ESCAPES.get(match[1], match[1]), inner)


@cache
def _pattern(dialect: Dialect) -> re.Pattern[str]:
    kinds = {
        "comment": comment_pattern(dialect),
        "dollars": DOLLAR_QUOTED if dialect in ("postgresql", "h2") else "(?!)",
        "string": rf"(?:(?:[NnEeBb]|_[a-z0-9]+)(?='))?(?:{string_pattern(dialect)})",
        "name": name_pattern(dialect),
        "number": r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\w$])",
        "word": r"(?:\$\{[\w.:-]+\}|[\w$@#])+",  # with Flyway's and Liquibase's `${placeholders}`
        "symbol": r"::|\S",
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()), re.DOTALL)
