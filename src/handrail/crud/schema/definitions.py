"""The items of a table's definition: columns and constraints."""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from itertools import count

from ..model import Column, Constraint, Table, Type
from .catalog import Catalog
from .conditions import bare, column_in, read_check, words_in
from .tokens import Cursor, Unreadable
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
        add_constraint(table, read_check(item, name))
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


def read_unique_index(item: Cursor, table: Table, name: str) -> None:
    """One on any expression but `lower(column)` is left out."""
    while item and item.peek().kind != "group":
        item.next()
    start, columns, lowered = item.position, [], []
    for position, part in enumerate(item.group()):
        call = bare(part.tokens)
        if len(call) > 1 and call[0].keyword in ("LOWER", "UPPER") and call[1].kind == "group":
            lowered.append(position)
        columns.append(column_in(call[1:2] if position in lowered else call))
    if not lowered:
        item.position = start
        columns = read_column_list(item) or []
    condition = tuple(words_in(item.tokens[item.position :])) if item.seek("WHERE") else ()
    if columns and all(columns):
        name = name or "_".join([table.name, *columns, "idx"])
        index = Constraint("unique", name, columns, lowered=tuple(lowered), condition=condition)
        add_constraint(table, replace(index, kind="loose") if lowered or condition else index)


def share_with_partitions(table: Table, catalog: Catalog) -> None:
    """A partition has its parent's keys and checks, whenever they were added."""
    for partition in (each for each in catalog.children(table) if each.is_partition):
        own = [replace(each, name="") for each in partition.constraints]
        for constraint in deepcopy(table.constraints):
            if replace(constraint, name="") not in own:
                add_constraint(partition, constraint)
        settle(partition, catalog)


def add_constraint(table: Table, constraint: Constraint) -> None:
    """Unnamed constraints get the name that the database gives them, since later statements drop them by it."""
    if not constraint.name and constraint.kind == "check":
        taken = {each.name for each in table.constraints}
        stem = "_".join([table.name, *constraint.columns * (len(constraint.columns) == 1), "check"])
        names = (f"{table.name}_chk_{n + 1}" if table.dialect == "mysql" else f"{stem}{n or ''}" for n in count())
        constraint.name = next(name for name in names if name not in taken)
    elif not constraint.name and table.dialect == "mysql":
        number = len(table.foreign_keys) + 1
        usual = {"primary": "PRIMARY", "foreign": f"{table.name}_ibfk_{number}"}
        first = constraint.columns[0]
        earlier = sum(each.kind == "unique" and each.columns[0] == first for each in table.constraints)
        constraint.name = usual.get(constraint.kind, f"{first}_{earlier + 1}" if earlier else first)
    elif not constraint.name:
        suffix = {"unique": "key", "foreign": "fkey"}.get(constraint.kind)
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
    share_with_partitions(table, catalog)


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
            add_constraint(table, read_check(item, label))
            label = ""
        elif word in ("COLLATE", "CHARACTER SET", "CHARSET", "ON UPDATE", "FOREIGN"):
            item.next()
    return column


def read_default(item: Cursor, column: Column) -> None:
    tokens = [item.next()]
    while item and (tokens[-1].kind == "symbol" or not item.at(*_ATTRIBUTES)):
        tokens.append(item.next())
    value = bare(tuple(tokens))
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


def _read_reference(item: Cursor, table: Table, name: str, columns: list[str]) -> None:
    parent = item.path()[-1]
    constraint = Constraint("foreign", name, columns, parent, [part.name() for part in item.group()])
    add_constraint(table, constraint)
    item.take("MATCH FULL", "MATCH SIMPLE")
    while event := item.take("ON DELETE", "ON UPDATE"):
        action = item.take("SET NULL", "SET DEFAULT", "NO ACTION", "CASCADE", "RESTRICT")
        constraint.on_delete = action if event == "ON DELETE" else constraint.on_delete
