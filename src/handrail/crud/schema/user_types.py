"""The statements that define a schema's own enums and domains."""

from __future__ import annotations

from dataclasses import replace

from ..model import Type
from .alter import drop_column
from .catalog import Catalog
from .tokens import Cursor
from .types import read_type


def _create_type(cursor: Cursor, catalog: Catalog) -> None:
    name = cursor.path()[-1]
    if cursor.take("AS ENUM"):
        catalog.types[name] = Type(name, name, "text", values=tuple(item.next().text for item in cursor.group()))


def _create_domain(cursor: Cursor, catalog: Catalog) -> None:
    name = cursor.path()[-1]
    cursor.take("AS")
    catalog.types[name] = read_type(cursor, catalog.types)


def _alter_type(cursor: Cursor, catalog: Catalog) -> None:
    name = cursor.path()[-1]
    if (old := catalog.types.pop(name, None)) is None:
        return
    values = list(old.values)
    if cursor.take("ADD VALUE IF NOT EXISTS", "ADD VALUE"):
        value, side, anchor = cursor.next().text, cursor.next().keyword, cursor.next().text
        values.insert(values.index(anchor) + (side == "AFTER") if side and anchor in values else len(values), value)
    elif cursor.take("RENAME VALUE"):
        before, _, after = cursor.next().text, cursor.next(), cursor.next().text
        values = [after if value == before else value for value in values]
    elif cursor.take("RENAME TO"):
        name = cursor.name()
    new = catalog.types[name] = replace(old, sql=name, name=name, values=tuple(dict.fromkeys(values)))
    for column in (column for table in catalog for column in table.columns if column.type is old):
        column.type = new


def _drop_type(cursor: Cursor, catalog: Catalog) -> None:
    cursor.take("IF EXISTS")
    dropped = catalog.types.pop(cursor.path()[-1], None)
    for table in catalog if cursor.take("CASCADE") else ():
        for column in [column for column in table.columns if column.type is dropped]:
            drop_column(table, column.name)


TYPE_STATEMENTS = {
    "CREATE TYPE": _create_type,
    "CREATE DOMAIN": _create_domain,
    "ALTER TYPE": _alter_type,
    "DROP TYPE": _drop_type,
}
