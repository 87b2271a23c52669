"""What a team's templates can say about a table. Teams' files depend on these names, so they only ever grow."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..entity import Entity, Field
from ..escaping import sql_name
from ..names import Name
from ..prisma import Model

# Each would end a string, comment, attribute or struct tag, or start an interpolation, in some language.
_LOOK_ALIKES = str.maketrans("\"'`\\<>{}&$%;@|", "”’’＼＜＞｛｝＆＄％；＠｜")
GO_INITIALISMS = {"api", "html", "http", "id", "ip", "json", "sql", "ttl", "uid", "uri", "url", "uuid", "xml"}


class NoType(Exception):
    """A template asked for a column's type in a language whose map lacks it."""


class SchemaValue(str):
    """A default or an option's value, which must reach the code exactly and so cannot be made harmless beforehand."""

    @property
    def needs_quoting(self) -> bool:
        return self != harmless(self) and bool(self.strip())


def harmless(text: str) -> str:
    """Text from the schema that is safe wherever a template puts it."""
    line = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return re.sub(r"\*(?=/)|/(?=\*)|-(?=-)", r"\g<0> ", line.translate(_LOOK_ALIKES))


class Words:
    """One name in each letter case."""

    def __init__(self, name: Name | str) -> None:
        self._name = name = Name.of(name) if isinstance(name, str) else name
        self.snake, self.kebab, self.camel, self.pascal = name.snake, name.kebab, name.camel, name.pascal
        self.upper, self.flat, self.text = name.snake.upper(), "".join(name.words), " ".join(name.words)
        self.title = " ".join(word.capitalize() for word in name.words)
        self.go = "".join(word.upper() if word in GO_INITIALISMS else word.capitalize() for word in name.words)

    @property
    def plural(self) -> Words:
        return Words(self._name.plural)

    @property
    def singular(self) -> Words:
        return Words(self._name.singular)


class _Types:
    def __init__(self, field: Field, maps: Mapping[str, Mapping[str, str]]) -> None:
        self._field, self._maps = field, maps

    def __getitem__(self, language: str) -> str:
        known, column = self._maps[language], self._field.column
        by_name = None if self._field.kind == "boolean" else known.get(column.type.name)  # tinyint(1) is no tinyint
        # `text` is the name of a kind as well as of a SQL type, and `time` and `date` agree in both.
        if found := by_name or known.get(self._field.kind):
            return found
        raise NoType(column.name, column.type.sql, language)


class ColumnView:
    def __init__(self, entity: Entity, field: Field, types: Mapping[str, Mapping[str, str]], model: Model | None):
        column, table = field.column, entity.table
        in_prisma = model.field_of(column.name) if model else None
        tests = {each.test for each in entity.filters if each.field is field}
        self.column, self.sql = column.name, sql_name(column.name, table.dialect)
        self.name = Words(field.name)
        self.property = in_prisma.name if in_prisma else field.name.camel
        self.prisma_type = in_prisma.type if in_prisma else ""
        self.label, self.comment = harmless(field.label), harmless(column.comment or field.label)
        self.kind, self.role, self.type = field.kind, field.role, _Types(field, types)
        self.sql_type, self.sql_type_name = SchemaValue(column.type.sql), column.type.name
        self.length, self.precision, self.scale = column.type.length, column.type.precision, column.type.scale
        self.nullable, self.required, self.auto_increment = column.nullable, field.required, column.auto_increment
        self.is_key, self.is_long_text = column.name in table.key, field.is_long_text
        self.is_unique = [column.name] in table.unique
        self.default, self.example = _exact(field.default), _exact(field.examples[0])
        self.default_expression, self.exact_comment = _exact(column.default_expression), _exact(column.comment)
        self.options = [{"value": _exact(each.value), "label": harmless(each.label)} for each in field.options]
        self.references = field.reference.table if field.reference else ""
        self.search = "range" if "from" in tests else next(iter(tests), "")


class _Lookup:
    """Gives None for a name that it lacks, so that templates can test for a column."""

    def __init__(self, columns: Mapping[str, ColumnView]) -> None:
        self._columns = columns

    def __getitem__(self, name: str) -> ColumnView | None:
        return self._columns.get(name)


def variables_of(
    entity: Entity, prefix: str, types: Mapping[str, Mapping[str, str]], model: Model | None
) -> dict[str, Any]:
    """`prefix` is what was dropped from the table's name to give the entity's."""
    table = entity.table
    views = {field: ColumnView(entity, field, types, model) for field in entity.fields}
    by_column = {view.column: view for view in views.values()}
    keys = [by_column[name] for name in table.key]
    return {
        "name": Words(entity.name),
        "full_name": Words(Name((*Name.of(prefix).words, *entity.name.words)) if prefix else entity.name),
        "label": harmless(entity.label),
        "table": {
            "name": table.name,
            "sql": sql_name(table.name, table.dialect),
            "words": Words(table.name),
            "prefix": prefix.rstrip("_"),
            "comment": harmless(table.comment or entity.label),
            "dialect": table.dialect,
            "model": model.name if model else "",
            "delegate": model.name[0].lower() + model.name[1:] if model else "",
        },
        "columns": list(views.values()),
        "key": keys[0],
        "keys": keys,
        "editable": [view for view in views.values() if view.role == "data"],
        "readable": [view for field, view in views.items() if field.readable],
        "searchable": [view for view in views.values() if view.search and view.role == "data"],
        "unique": [[by_column[name] for name in group] for group in table.unique],
        "has": _Lookup(by_column | {Name.of(name).snake: view for name, view in by_column.items()}),
        "role": _Lookup({view.role: view for view in reversed(views.values())}),
    }


def _exact(value: object) -> object:
    return SchemaValue(value) if isinstance(value, str) else value
