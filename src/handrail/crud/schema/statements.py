"""Cutting a SQL script into statements, as the databases' own clients do, and passing over its data quickly."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from ..model import Dialect

DOLLAR_QUOTED = r"(?<![\w$])\$(?P<tag>(?:[A-Za-z_]\w*)?)\$.*?\$(?P=tag)\$"
# Repeats are bounded, because the matcher keeps memory for each: a dump's INSERT or blob can have millions.
_INSIDE = r"[^{0}\\]*(?:(?:\\.|{0}{0})[^{0}\\]*){{0,20000}}"
_ESCAPED = "{0}" + _INSIDE + "{0}(?!{0})"
_PLAIN = r"{0}[^{0}]*(?:{0}{0}[^{0}]*)*{0}"
# Lines that end a statement without a semicolon: SQL Server's, Oracle's, Liquibase's and Drizzle's.
_BREAK = r"\n[ \t]*(?:GO[ \t]*;?[ \t]*$|/[ \t]*$|--[ \t]*changeset\b[^\n]*|--> statement-breakpoint)"
_DATA = re.compile(r"(?:INSERT|REPLACE|UPDATE|DELETE|COPY|LOCK|UNLOCK|GRANT|REVOKE)\b", re.IGNORECASE)
_DELIMITER = re.compile(r"DELIMITER[ \t]+(\S+)", re.IGNORECASE)
_COPY = re.compile(r"COPY\b[^;]*\bFROM\s+stdin", re.IGNORECASE)
_VERSIONED_ALTER = re.compile(r"/\*!\d+\s+(ALTER\s+TABLE\b[^;]*?)\*/", re.IGNORECASE)
_UNDECODED = re.compile("[\0\udc80-\udcff]")  # what `surrogateescape` leaves of UTF-16, GBK and the like


class ScriptError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class UnclosedQuote(ScriptError):
    pass


class NotUtf8(ScriptError):
    pass


def comment_pattern(dialect: Dialect) -> str:
    # Only PostgreSQL's block comments nest; one level is what commenting out commented code needs.
    nested = r"/\*(?:(?!/\*|\*/).)*(?:/\*(?:(?!\*/).)*\*/(?:(?!/\*|\*/).)*)+\*/|" if dialect == "postgresql" else ""
    return rf"--[^\n]*|{nested}/\*.*?(?:\*/|\Z)" + (r"|#[^\n]*" if dialect == "mysql" else "")


def string_pattern(dialect: Dialect) -> str:
    if dialect == "mysql":
        return _ESCAPED.format("'") + "|" + _ESCAPED.format('"')
    return r"(?<=\W[Ee])" + _ESCAPED.format("'") + "|" + _PLAIN.format("'")


def name_pattern(dialect: Dialect) -> str:
    brackets = r"|\[[^\]\n]+\]" if dialect in ("sqlite", "sqlserver") else ""
    return _PLAIN.format('"') + "|" + _PLAIN.format("`") + brackets


def statements(script: str, dialect: Dialect) -> Iterator[tuple[int, str]]:
    """Each statement that may define something, with its line."""
    script = _VERSIONED_ALTER.sub(r"\1", script)
    gap = re.compile(rf"(?:\s+|{comment_pattern(dialect)}|[\\#][^\n]*|[;\ufeff]|GO\b|/$)*", re.I | re.S | re.M)
    delimiter, position, line, counted = ";", 0, 1, 0
    while (start := _past(gap, script, position)) < len(script):
        if chosen := _DELIMITER.match(script, start):
            delimiter, position = chosen[1], chosen.end()
            continue
        line, counted = line + script.count("\n", counted, start), start
        end = _end_of_statement(script, start, _body(dialect, delimiter))
        is_data = _DATA.match(script, start)
        if (end is None or not is_data) and _UNDECODED.search(script, start, end or len(script)):
            raise NotUtf8(line)
        if end is None:
            raise UnclosedQuote(line)
        position = end + (len(delimiter) if script.startswith(delimiter, end) else 1)
        if not is_data:
            yield line, script[start:end]
        elif _COPY.match(script, start, end):
            position = script.find("\n\\.", end) + 1 or len(script)


def _end_of_statement(script: str, position: int, body: re.Pattern[str]) -> int | None:
    position = _past(body, script, position)
    while (quote := script[position : position + 1]) in ("'", '"', "`"):  # a very long string, or an unclosed one
        position = _past(re.compile(_INSIDE.format(quote), re.DOTALL), script, position + 1)
        if not script.startswith(quote, position):
            return None
        position = _past(body, script, position + 1)
    return position


def _past(pattern: re.Pattern[str], script: str, position: int) -> int:
    while (match := pattern.match(script, position)) and match.end() > position:
        position = match.end()
    return position


@cache
def _body(dialect: Dialect, delimiter: str) -> re.Pattern[str]:
    """Matches on towards a statement's end."""
    pieces = [
        rf"[^'\"`\[$#/\n{re.escape(delimiter[0])}-]+",
        string_pattern(dialect),
        name_pattern(dialect),
        comment_pattern(dialect),
        *([DOLLAR_QUOTED] if dialect in ("postgresql", "h2") else []),
        rf"(?!{re.escape(delimiter)}|(?i:{_BREAK}))[^'\"`]",
    ]
    return re.compile(f"(?:{'|'.join(pieces)}){{0,2000}}", re.DOTALL | re.MULTILINE)
