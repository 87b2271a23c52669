"""An entity's place in its schema: the tables that it refers to, and those that refer to it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from .entity import Entity, Field, Relation
from .model import Constraint, Table
from .names import Name

MAX_ANCESTORS = 4  # how far up a row's tenant or owner is looked for
_ODD_NAME = re.compile(r"[{}?\x00-\x1f]")  # a driver, or the generated code, would take these for parameters


def linked(entity: Entity, tables: Iterable[Table], entity_for: Callable[[Table], Entity]) -> Entity:
    """The entity with its parents and dependents. `entity_for` applies the project's conventions to another table."""
    schema = [
        table for table in tables if not _ODD_NAME.search(" ".join([table.name, *(c.name for c in table.columns)]))
    ]
    known = cache(entity_for)

    def parent_of(table: Table, key: Constraint) -> Table | None:
        named = [each for each in schema if each.name == key.table]
        return max(named, key=lambda each: each.namespace == table.namespace, default=None)

    def with_parents(child: Entity, path: tuple[Table, ...]) -> Entity:
        parents: list[Relation] = []
        for key in child.table.foreign_keys if len(path) <= MAX_ANCESTORS else []:
            if table := parent_of(child.table, key):
                parent = known(table) if table in path else with_parents(known(table), (*path, table))
                pairs = _pairs(child, key.columns, parent, key.references or table.key)
                if any(own.role != "tenant" for own, _ in pairs):
                    relation = Relation(parent, pairs)
                    parents.append(replace(relation, label=_label(child, relation, parents)))
        return replace(child, parents=tuple(parents))

    def dependents() -> Iterator[Relation]:
        for table in schema:
            for key in table.foreign_keys if not table.is_partition else []:
                is_binding = key.on_delete in ("", "RESTRICT", "NO ACTION")
                if is_binding and key.table == entity.table.name and parent_of(table, key) is entity.table:
                    pairs = _pairs(entity, key.references or entity.table.key, known(table), key.columns)
                    if pairs and all(own.readable or own.role == "tenant" for own, _ in pairs):
                        yield Relation(known(table), pairs)

    return replace(with_parents(entity, (entity.table,)), dependents=() if entity.soft_delete else tuple(dependents()))


def _pairs(own: Entity, own_columns: list[str], other: Entity, columns: list[str]) -> tuple[tuple[Field, Field], ...]:
    """Nothing if a column is missing."""
    sides = [
        [field for name in names for field in entity.fields if field.column.name.lower() == name.lower()]
        for entity, names in ((own, own_columns), (other, columns))
    ]
    return tuple(zip(*sides)) if len(sides[0]) == len(sides[1]) == len(own_columns) else ()


def _label(child: Entity, relation: Relation, earlier: list[Relation]) -> Name | None:
    """`customer_id` gets `customerLabel`."""
    field = relation.field
    is_repeat = any(each.label and each.field is field for each in earlier)
    if len(relation.fields) > 1 or not field.creatable or field.options or is_repeat:
        return None
    if field.kind not in ("integer", "long", "text", "uuid") or not relation.target.readable:
        return None
    words = field.name.words
    short = child.free_name(Name(words[:-1] if len(words) > 1 and words[-1] == "id" else words) + "label")
    return (
        child.free_name(field.name + "label" + str(len(earlier)))
        if short in [each.label for each in earlier]
        else short
    )
