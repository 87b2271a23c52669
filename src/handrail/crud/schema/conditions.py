"""Reading the simple parts of a CHECK's condition, as people write them and as dumps rewrite them."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import Comparison, Constraint
from .tokens import Cursor, Token

_REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "<>": "<>"}
_LENGTHS = ("CHAR_LENGTH", "CHARACTER_LENGTH", "LENGTH", "LEN")
_NOT_COLUMNS = ("NULL", "TRUE", "FALSE", "CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP", "LOCALTIMESTAMP")


def bare(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    """An expression without the parentheses and casts that dumps wrap it in."""
    keywords = [token.keyword for token in tokens]
    if "::" in keywords and all(token.kind != "symbol" or token.text in "::." for token in tokens[1:]):
        tokens = tokens[: keywords.index("::")]
    return bare(tokens[0].inner) if len(tokens) == 1 and tokens[0].kind == "group" else tokens


def column_in(tokens: tuple[Token, ...]) -> str:
    """The column's name, if that is all there is."""
    tokens = bare(tokens)
    is_name = len(tokens) == 1 and tokens[0].kind in ("word", "name") and tokens[0].keyword not in _NOT_COLUMNS
    return tokens[0].text if is_name else ""


def read_check(item: Cursor, name: str) -> Constraint:
    """What is not understood is left out, and so to the database."""
    check = Constraint("check", name, [])
    for condition in _required(Cursor((item.next(),), item.dialect)):
        if listed := _listed(condition):
            if not check.columns:
                check.columns, check.values = [listed[0]], listed[1]
        else:
            check.comparisons += tuple(_comparisons(condition, check))
    return check


def _required(condition: Cursor) -> Iterator[Cursor]:
    """The conditions that must each hold. `a IS NULL OR a > 0` is `a > 0`, since NULL passes every CHECK."""
    tokens, dialect = condition.tokens, condition.dialect
    while len(tokens) == 1 and tokens[0].kind == "group":
        tokens = tokens[0].inner
    if any(token.keyword in ("CASE", "XOR") for token in tokens):
        return
    if len(either := Cursor(tokens, dialect).split("OR")) > 1:
        optional = {column.lower() for each in either if (column := _tested_for_null(each))}
        others = [each for each in either if not _tested_for_null(each)]
        parts = _required(others[0]) if len(others) == 1 else ()
        yield from (part for part in parts if optional <= set(words_in(part.tokens)))
        return
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        keywords = [each.keyword for each in pieces[-1]]
        if token.keyword == "AND" and ("BETWEEN" not in keywords or "AND" in keywords):
            pieces.append([])
        else:
            pieces[-1].append(token)
    if len(pieces) == 1:
        yield Cursor(tokens, dialect)
        return
    for piece in pieces:
        yield from _required(Cursor(tuple(piece), dialect))


def words_in(tokens: tuple[Token, ...]) -> Iterator[str]:
    """Every name, keyword, constant and symbol in lower case, without parentheses and casts."""
    for before, token in zip((None, *tokens), tokens):
        if token.inner:
            yield from words_in(token.inner)
        elif "::" not in (token.keyword, before and before.keyword):
            yield token.text.lower()


def _tested_for_null(condition: Cursor) -> str:
    tokens = bare(condition.tokens)
    return column_in(tokens[:-2]) if [token.keyword for token in tokens[-2:]] == ["IS", "NULL"] else ""


def _listed(condition: Cursor) -> tuple[str, tuple[str, ...]] | None:
    """`column IN (...)`, and PostgreSQL's dump of it, `column = ANY (ARRAY[...])`."""
    cursor = Cursor(condition.tokens, condition.dialect)
    column = column_in((cursor.next(),))
    if cursor.take("::"):
        cursor.next()
    if not column or not cursor.take("IN", "= ANY") or len(cursor.tokens) != cursor.position + 1:
        return None
    listed = cursor.next().inner
    array = bare(listed)
    if array and array[0].keyword == "ARRAY":
        listed = array[-1].inner
    values = [_constant(part.tokens) for part in Cursor(listed, cursor.dialect).split()]
    known = tuple(value for value in values if value is not None)
    return (column, known) if values and len(known) == len(values) else None


def _constant(tokens: tuple[Token, ...]) -> str | None:
    tokens = bare(tokens)
    is_constant = [token.keyword or token.kind for token in tokens] in (["string"], ["number"], ["-", "number"])
    return "".join(token.text for token in tokens) if is_constant else None


def _comparisons(condition: Cursor, check: Constraint) -> Iterator[Comparison]:
    tokens = condition.tokens
    keywords = [token.keyword for token in tokens]
    if "BETWEEN" in keywords and "AND" in keywords:
        start, middle = keywords.index("BETWEEN"), keywords.index("AND")
        sides = [(tokens[:start], ">=", tokens[start + 1 : middle]), (tokens[:start], "<=", tokens[middle + 1 :])]
    elif signs := [index for index, keyword in enumerate(keywords) if keyword in ("<", ">", "=", "!")]:
        operator = "".join(keywords[signs[0] : signs[-1] + 1]).replace("!=", "<>")
        sides = [(tokens[: signs[0]], operator, tokens[signs[-1] + 1 :])]
    else:
        return
    for left, operator, right in sides:
        if _constant(left) is not None and operator in _REVERSED:
            left, operator, right = right, _REVERSED[operator], left
        call = bare(left)
        of_length = len(call) == 2 and call[0].keyword in _LENGTHS
        if of_length and call[0].keyword == "LENGTH" and condition.dialect == "mysql":  # which counts bytes
            continue
        column, constant, other = column_in(call[1:] if of_length else left), _constant(right), column_in(right)
        if not column or (constant is None and (of_length or not other)):
            continue
        for each in (">=", "<=") if operator == "=" else [operator] * (operator in _REVERSED):
            first = _position(check, column)
            yield Comparison(first, each, constant or "", _position(check, other) if other else None, of_length)


def _position(check: Constraint, column: str) -> int:
    if column not in check.columns:
        check.columns.append(column)
    return check.columns.index(column)
