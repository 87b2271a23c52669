"""The values that a statement pastes into a string, however its language spells that."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..source.masking import Source

REACH = 10_000  # characters read on either side of a statement

PARENS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
OPERAND = rf"(?:[\w$]|\.(?=\w)|->|{PARENS}|\[[^][]*\])+"
# Where a value goes: `{inside}` or `$inside` a string, `" + after` it, or in a `%s` that an argument fills.
SLOT = re.compile(
    r"[$#]?\{(?P<inside>(?:[^{}]|\{[^{}]*\})*)\}|\$(?P<bare>[a-zA-Z_][\w>-]*)|%(?:\((?P<key>\w+)\))?[sdv]"
    rf"""|["'`]\s*(?:\+|\.(?=\s*\$)|\)\s*\.append(?=\())\s*(?P<after>{OPERAND})"""
)
FORMATTING = re.compile(r"""["'`]\s*(?:\)?\s*\.format(?:ted)?\(|\)?\s*%\s*[({]?|(?P<comma>,))""")
FORMAT_FUNCTION = re.compile(r"Sprintf\(|String\.format\(")
ARGUMENT = re.compile(rf"""(?:[^,()"']|{PARENS}|"[^"]*"|'[^']*')+""")
STATEMENT_END = re.compile(r"""(?<![\s+,(.%\\])[ \t\f]*\n(?!\s*(?:[+.%"'`)]|f["']))|;""")
# An object's field, whose type is in another file. Outside quotes, such a name means a number.
NUMBER_FIELD = re.compile(r"(?i)\$?\w+(?:\.|->)\w*(?:id|count|num|size|status|type|time)(?:\(\))?")


def statement_end(source: Source, start: int) -> int:
    limit = min(start + REACH, len(source.code))
    ends = (found.start() for found in STATEMENT_END.finditer(source.code, start, limit))
    return next((end for end in ends if not source.in_string(end)), limit)


def pasted_values(source: Source, match: re.Match[str], after: str) -> Iterator[str]:
    """The expressions in the statement that `match` starts: only those that follow the pattern `after`."""
    code, start, end = source.code, match.start(), statement_end(source, match.end())
    before_value = re.compile(rf"(?i)(?:{after})\Z")
    formatting = _formatting(source, start, end)
    arguments = ARGUMENT.findall(code, formatting.end(), end) if formatting else []
    in_order = iter(arguments)
    for slot in _slots(source, start, formatting.start() if formatting else end):
        value = slot["after"] or slot["bare"] or slot["inside"] or slot["key"] or ""
        if formatting and not slot["after"]:
            named = (one for one in arguments if re.match(rf"\W*{re.escape(value)}\W?\s*[=:]", one))
            value = next(named, value) if value.isidentifier() else next(in_order, "")
        is_qualifier = not slot["after"] and re.match(r"\.\w", code[slot.end() : slot.end() + 2])  # as in `{table}.id`
        before = before_value.search(code, max(start, slot.start() - 20), slot.start())
        if before and not is_qualifier and (before[0][-1:] in "'\"%" or not NUMBER_FIELD.fullmatch(value.strip())):
            yield value


def _slots(source: Source, start: int, end: int) -> Iterator[re.Match[str]]:
    while slot := SLOT.search(source.code, start, end):
        fits = source.in_string(slot.start()) != bool(slot["after"])
        start = slot.end() if fits else slot.start() + 1
        if fits:
            yield slot


def _formatting(source: Source, start: int, end: int) -> re.Match[str] | None:
    """What stands between a format string and its arguments."""
    takes_commas = FORMAT_FUNCTION.search(source.code, start, end)
    for found in FORMATTING.finditer(source.code, start, end):
        closes_a_string = not source.in_string(found.start()) and not source.in_string(found.start() + 1)
        if closes_a_string and (takes_commas or not found["comma"]):
            return found
    return None
