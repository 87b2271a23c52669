"""DDL inside procedural code: `DO` blocks, prepared strings, and procedures that a migration defines and then calls.

Such DDL is nearly always guarded by "unless this was done before", so it is taken to run.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..model import Dialect
from .tokens import Cursor, Token, tokenize

STARTS = ("DO", "IF", "BEGIN", "DECLARE", "SET", "PREPARE", "EXECUTE", "EXEC", "SELECT", "CALL")
_DDL = re.compile(r"\b(?:(?:CREATE|ALTER|DROP|RENAME)\s+(?:TABLE|TYPE|(?:UNIQUE\s+)?INDEX)|COMMENT\s+ON)\b", re.I)
_ROUTINE = re.compile(r"CREATE\b(?:(?!\bTABLE\b)[^(]){0,200}?\b(?:PROCEDURE|FUNCTION|TRIGGER|EVENT)\s", re.I)
_VERBS = ("CREATE", "ALTER", "DROP", "RENAME", "EXEC", "EXECUTE", "INSERT")
_UNKNOWN = " ? "  # stands for a part of a string that only the database can work out


class Blocks:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._routines: dict[str, tuple[list[str], tuple[Token, ...]]] = {}  # parameters and body, if it holds DDL
        self._variables: dict[str, str] = {}

    def defines(self, sql: str) -> bool:
        """Whether the statement defines a routine, whose DDL does not run until it is called."""
        head = _ROUTINE.match(sql)
        if head and _DDL.search(sql):
            cursor = tokenize(sql[head.end() :], self.dialect)
            cursor.take("IF NOT EXISTS")
            name = cursor.next().text
            while cursor.take("."):
                name = cursor.next().text
            parameters = [item.peek(bool(item.at("IN", "OUT", "INOUT"))).text.lower() for item in cursor.group()]
            self._routines[name.lower()] = parameters, cursor.tokens[cursor.position :]
        return bool(head)

    def ddl_in(self, code: Cursor, values: Mapping[str, str], depth: int = 3) -> Iterator[Cursor]:
        """`values` are the arguments of the routine whose body this is."""
        for step in code.split(";"):
            if step.at("SET") and len(step.tokens) == 4 and step.peek(3).kind == "string":
                self._variables[step.peek(1).text.lower()] = step.peek(3).text
            pieces = [piece for piece in statements_in(step) if _DDL.match(piece.rest())]
            yield from pieces
            if not pieces and not step.at("RAISE", "SIGNAL", "PRINT"):
                yield from self._inside(step.tokens, {**self._variables, **values}, depth)

    def _inside(self, tokens: tuple[Token, ...], values: Mapping[str, str], depth: int) -> Iterator[Cursor]:
        cursor = Cursor(tokens, self.dialect)
        while cursor:
            token = cursor.peek()
            if depth and token.kind in ("word", "name") and token.text.lower() in self._routines:
                parameters, body = self._routines[cursor.next().text.lower()]
                arguments = [_text(item, values) for item in cursor.group()]
                yield from self.ddl_in(Cursor(body, self.dialect), dict(zip(parameters, arguments)), depth - 1)
            elif token.kind == "string" or token.keyword in ("CONCAT", "FORMAT"):
                text = _text(cursor, values)
                if _DDL.search(text) or any(name in text.lower() for name in self._routines):
                    yield from self.ddl_in(tokenize(text, self.dialect), values, depth)
            else:
                yield from self._inside(cursor.next().inner, values, depth)


def statements_in(cursor: Cursor) -> list[Cursor]:
    """Cuts where a semicolon was left out, which SQL Server allows, and where a block's condition ends."""
    tokens = cursor.tokens
    verbs = (index for index, token in enumerate(tokens) if token.keyword in _VERBS)
    edges = [0]
    for index in verbs:
        phrase = " ".join(token.keyword or "?" for token in tokens[index : index + 3])
        # Inside ALTER TABLE, `DROP INDEX` and `ALTER type` are actions.
        is_action = tokens[edges[-1]].keyword == "ALTER" and not re.match("CREATE|(ALTER|DROP) TABLE", phrase)
        if index and ((_DDL.match(phrase) and not is_action) or re.match(r"EXEC\w* S[PY]|INSERT INTO", phrase)):
            edges.append(index)
    return [Cursor(tokens[start:end], cursor.dialect) for start, end in zip(edges, [*edges[1:], len(tokens)])]


def _text(cursor: Cursor, values: Mapping[str, str]) -> str:
    """The value of the string expression that comes next."""
    token = cursor.next()
    arguments = [_text(item, values) for item in cursor.group()] if token.kind == "word" else []
    if token.kind in ("string", "number"):
        text = token.text
    elif token.keyword == "FORMAT" and arguments:
        rest = iter(arguments[1:])
        text = re.sub(r"%[\d$]*[sIL]", lambda _: next(rest, _UNKNOWN), arguments[0])
    elif token.keyword in ("CONCAT", "QUOTE_IDENT"):
        text = "".join(arguments)
    else:
        text = values.get(token.text.lower(), _UNKNOWN)
    return text + _text(cursor, values) if cursor.take("| |", "+") else text
