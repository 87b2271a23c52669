"""The forms of CREATE TABLE."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from ..model import Column, Table, Type
from .catalog import Catalog
from .definitions import add_constraint, is_constraint, read_column, read_constraint, share_with_partitions
from .tokens import Cursor, Unreadable


def define_table(cursor: Cursor, table: Table, catalog: Catalog) -> None:
    """Fills in the table from what follows its name."""
    if cursor.take("PARTITION OF"):
        parent = _existing(cursor, catalog)
        _copy(parent, table, keys=True)
        table.is_partition = True
        catalog.children(parent).append(table)
        share_with_partitions(parent, catalog)
        return
    if cursor.take("USING"):  # one of SQLite's virtual tables, whose arguments are columns and options
        cursor.next()
    is_query = cursor.peek().inner and cursor.peek().inner[0].keyword == "SELECT"
    for item in [] if is_query else cursor.group() or ([cursor] if cursor.at("LIKE") else []):
        if item.take("LIKE"):
            original = _existing(item, catalog)
            _copy(original, table, keys=table.dialect == "mysql" or bool(item.seek("ALL", "INDEXES")))
        elif is_constraint(item):
            while item:  # SQLite needs no comma between constraints
                read_constraint(item, table)
                while item and not item.at("CONSTRAINT", "PRIMARY KEY", "UNIQUE", "FOREIGN KEY"):
                    item.next()
        elif item.peek(1).keyword != "=":
            table.columns.append(read_column(item, table, catalog.types))
    if cursor.take("INHERITS"):
        parents = [_existing(item, catalog) for item in cursor.group()]
        inherited = [replace(column) for parent in parents for column in parent.columns]
        table.columns = list({column.name: column for column in [*inherited, *table.columns]}.values())
        for parent in parents:
            catalog.children(parent).append(table)
    if is_query or cursor.take("AS") or cursor.seek("AS") or cursor.at("SELECT"):
        table.columns += [each for each in _selected(cursor.rest(), catalog) if not table.column(each.name)]
    elif cursor.seek("COMMENT"):
        cursor.take("=")
        table.comment = cursor.next().text
    if (not table.columns and table.dialect != "postgresql") or cursor.seek("("):
        raise Unreadable


def _existing(cursor: Cursor, catalog: Catalog) -> Table:
    table = catalog.find(cursor.path())
    if table is None:
        raise Unreadable
    return table


def _copy(original: Table, table: Table, *, keys: bool) -> None:
    table.columns += map(replace, original.columns)
    for constraint in deepcopy(original.constraints) if keys else []:
        if constraint.kind != "foreign":
            add_constraint(table, constraint if table.dialect == "mysql" else replace(constraint, name=""))


def _selected(query: str, catalog: Catalog) -> list[Column]:
    """The columns of `CREATE TABLE ... AS SELECT`. Those that are expressions have no type that we can tell."""
    import sqlglot  # takes longer to import than most schemas take to read
    from sqlglot import exp

    dialect = {"postgresql": "postgres", "sqlserver": "tsql", "h2": ""}.get(catalog.dialect, catalog.dialect)
    try:
        select = sqlglot.parse_one(query.removesuffix("WITH NO DATA"), dialect=dialect).find(exp.Select)
    except sqlglot.errors.SqlglotError:
        raise Unreadable from None
    if select is None:
        raise Unreadable
    sources = {each.alias_or_name: catalog.find([each.name]) for each in select.find_all(exp.Table)}
    columns = []
    for selected in select.selects:
        owner = selected.unalias().text("table")
        tables = [table for alias, table in sources.items() if table and owner in ("", alias)]
        if selected.is_star and not tables:
            raise Unreadable
        if selected.is_star:
            columns += [replace(column, auto_increment=False) for table in tables for column in table.columns]
            continue
        found = (column.type for table in tables if (column := table.column(selected.unalias().name)))
        columns.append(Column(selected.output_name or selected.key, next(found, Type("", "", "other"))))
    return columns
