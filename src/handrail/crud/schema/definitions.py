"""The items of a table's definition: columns and constraints."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..model import Column, Constraint, Table, Type
from .catalog import Catalog
from .tokens import Cursor, Token, Unreadable
from .types import is_type, read_type

_ATTRIBUTES = (
    *("NOT", "NULL", "DEFAULT", "PRIMARY", "UNIQUE", "REFERENCES", "CHECK", "CONSTRAINT", "COMMENT", "COLLATE"),
    *("GENERATED", "AS", "ON", "AUTO_INCREMENT", "AUTOINCREMENT", "FIRST", "AFTER", "CHARACTER SET", "FOR"),
)
_INDEXES = ("KEY", "INDEX", "FULLTEXT", "SPATIAL")


def is_constraint(item: Cursor) -> bool:
    if item.at("CONSTRAINT", "PRIMARY KEY", "FOREIGN KEY", "UNIQUE", "CHECK", "EXCLUDE USING", "PERIOD FOR"):
        return True
    if not item.at(*_INDEXES) or item.dialect in ("postgresql", "sqlite"):
        return False
    # Some dialects allow a column called `key`; an index's parentheses hold names, a type's hold numbers.
    listed = next((token.inner for token in item.tokens[item.position :] if token.kind == "group"), ())
    return item.dialect == "mysql" or (bool(listed) and listed[0].kind != "number" and not is_type(item.peek(1).text))


def read_constraint(item: Cursor, table: Table) -> None:
    kinds = ("PRIMARY KEY", "UNIQUE", "FOREIGN KEY", "CHECK")
    name = ""
    if item.take("CONSTRAINT") and not item.at(*kinds):
        item.take("IF NOT EXISTS")
        name = item.path()[-1]
    kind = item.take(*kinds)
    if kind == "CHECK":
        _read_check(item, table, name)
    elif item.take("DEFAULT"):  # SQL Server's
        default = Column("", Type("", "", "other"))
        read_default(item, default)
        if item.take("FOR") and (column := table.column(item.name())):
            column.default, column.default_expression = default.default, default.default_expression
    elif kind:
        item.take("KEY", "INDEX", "CLUSTERED", "NONCLUSTERED", "NULLS NOT DISTINCT", "NULLS DISTINCT")
        item.take("IF NOT EXISTS")
        if item.take("USING INDEX"):
            index = item.name()
            columns = next((each.columns for each in table.constraints if each.name == index), None)
        else:
            if item.peek().kind != "group" and not item.at("USING"):
                index = item.name()
                name = (name or index) if kind == "FOREIGN KEY" else index
            columns = read_column_list(item)
        if kind == "PRIMARY KEY" and not columns:
            raise Unreadable
        if columns and kind == "FOREIGN KEY":
            item.take("REFERENCES")
            _read_reference(item, table, name, columns)
        elif columns:
            add_constraint(table, Constraint("primary" if kind == "PRIMARY KEY" else "unique", name, columns))


def read_column_list(item: Cursor) -> list[str] | None:
    """The columns in the next parentheses, or None for an index on an expression."""
    while item and item.peek().kind != "group":
        item.next()
    parts = item.group()
    for part in parts:
        is_call = part.peek(1).kind == "group" and [token.kind for token in part.peek(1).inner] != ["number"]
        if is_call or part.peek().kind == "group" or part.peek(1).kind == "symbol":
            return None
    return [part.name() for part in parts]


def add_constraint(table: Table, constraint: Constraint) -> None:
    """Unnamed constraints get the name that the database gives them, since later statements drop them by it."""
    if not constraint.name and table.dialect == "mysql":
        number = len(table.foreign_keys) + 1
        names = {"primary": "PRIMARY", "foreign": f"{table.name}_ibfk_{number}"}
        first = constraint.columns[0]
        earlier = sum(each.kind == "unique" and each.columns[0] == first for each in table.constraints)
        constraint.name = names.get(constraint.kind, f"{first}_{earlier + 1}" if earlier else first)
    elif not constraint.name:
        suffix = {"unique": "key", "foreign": "fkey", "check": "check"}.get(constraint.kind)
        constraint.name = "_".join([table.name, *constraint.columns, suffix] if suffix else [table.name, "pkey"])
    table.constraints = [
        each
        for each in table.constraints
        if each.kind != constraint.kind or (each.kind != "primary" and each.name != constraint.name)
    ] + [constraint]


def settle(table: Table, catalog: Catalog) -> None:
    """Spell constraints' columns as the columns do, and apply what keys imply."""
    for constraint in list(table.constraints):
        columns = [column for name in constraint.columns if (column := table.column(name))]
        if len(columns) < len(constraint.columns):
            table.constraints.remove(constraint)
            if constraint.kind == "primary":
                raise Unreadable
        constraint.columns = [column.name for column in columns]
        if constraint.table and (parent := catalog.find([constraint.table])):
            constraint.table, constraint.references = parent.name, constraint.references or list(parent.key)
        for column in columns if constraint.kind == "primary" else []:
            column.nullable = False
            column.auto_increment |= table.dialect == "sqlite" and len(columns) == 1 and column.type.sql == "integer"


def read_column(item: Cursor, table: Table, types: Mapping[str, Type]) -> Column:
    """Reads up to MySQL's `FIRST` or `AFTER`. The column's own constraints join the table."""
    name = item.name()
    typeless = not item or item.at(*_ATTRIBUTES)
    column = Column(name, Type("", "text", "text") if typeless else read_type(item, types))
    if re.fullmatch(r"(small|big)?serial\d?|identity", column.type.sql):
        column.auto_increment, column.nullable = True, False
    label = ""
    while item and not item.at("FIRST", "AFTER"):
        word = item.take("NOT NULL", "ON UPDATE", "CHARACTER SET", "BY DEFAULT") or item.next().keyword
        if word in ("NULL", "NOT NULL"):
            column.nullable = word == "NULL"
        elif word == "DEFAULT":
            read_default(item, column)
        elif word in ("AUTO_INCREMENT", "AUTOINCREMENT", "IDENTITY") or (word == "AS" and item.at("IDENTITY")):
            column.auto_increment, column.nullable = True, False
        elif word == "AS":
            column.computed = True
        elif word == "COMMENT":
            column.comment = item.next().text
        elif word == "CONSTRAINT":
            label = item.name()
        elif word in ("PRIMARY", "KEY", "UNIQUE"):
            item.take("KEY")
            add_constraint(table, Constraint("unique" if word == "UNIQUE" else "primary", label, [name]))
            label = ""
        elif word == "REFERENCES":
            _read_reference(item, table, label, [name])
        elif word == "CHECK" and item.peek().sql.lower().startswith("(json_valid("):  # how MariaDB stores JSON
            column.type = Type(column.type.sql, "json", "json")
        elif word == "CHECK":
            _read_check(item, table, label)
        elif word in ("COLLATE", "CHARACTER SET", "CHARSET", "ON UPDATE", "FOREIGN"):
            item.next()
    return column


def read_default(item: Cursor, column: Column) -> None:
    tokens = [item.next()]
    while item and (tokens[-1].kind == "symbol" or not item.at(*_ATTRIBUTES)):
        tokens.append(item.next())
    value = _bare(tuple(tokens))
    text, shape = "".join(token.text for token in value), [token.keyword or token.kind for token in value]
    column.default = column.default_expression = None
    if shape in (["string"], ["name"], ["number"], ["-", "number"]):
        column.default = text
    elif shape in (["TRUE"], ["FALSE"]):
        column.default = text.lower()
    elif shape[:1] == ["NEXTVAL"]:
        column.auto_increment = True
    elif shape != ["NULL"]:
        column.default_expression = re.sub(r" (?=\(|::|\.)|(?<=::) ", "", " ".join(token.sql for token in tokens))


def _bare(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    """An expression without the parentheses and casts that dumps wrap it in."""
    keywords = [token.keyword for token in tokens]
    if "::" in keywords and all(token.kind != "symbol" or token.text in "::." for token in tokens[1:]):
        tokens = tokens[: keywords.index("::")]
    return _bare(tokens[0].inner) if len(tokens) == 1 and tokens[0].kind == "group" else tokens


def _read_reference(item: Cursor, table: Table, name: str, columns: list[str]) -> None:
    parent = item.path()[-1]
    constraint = Constraint("foreign", name, columns, parent, [part.name() for part in item.group()])
    add_constraint(table, constraint)
    item.take("MATCH FULL", "MATCH SIMPLE")
    while event := item.take("ON DELETE", "ON UPDATE"):
        action = item.take("SET NULL", "SET DEFAULT", "NO ACTION", "CASCADE", "RESTRICT")
        constraint.on_delete = action if event == "ON DELETE" else constraint.on_delete


def _read_check(item: Cursor, table: Table, name: str) -> None:
    """Keeps `column IN (...)` and PostgreSQL's dump of it, `column = ANY (ARRAY[...])`."""
    check = Cursor(_bare((item.next(),)), item.dialect)
    subject = _bare((check.next(),))
    if check.take("::"):
        check.next()
    if len(subject) != 1 or not check.take("IN", "= ANY") or len(check.tokens) != check.position + 1:
        return
    listed = check.next().inner
    array = _bare(listed)
    if array and array[0].keyword == "ARRAY":
        listed = array[-1].inner
    values = [_bare(part.tokens) for part in Cursor(listed, item.dialect).split()]
    if values and all(len(value) == 1 and value[0].kind in ("string", "number") for value in values):
        texts = tuple(value[0].text for value in values)
        add_constraint(table, Constraint("check", name, [subject[0].text], values=texts))
