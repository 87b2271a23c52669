"""A table as every target sees it: what each column is for, and what clients may do with it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Union

from .model import Column, Constraint, Kind, Table
from .names import Name

Value = Union[str, int, float, bool]  # as JSON carries it: longs, decimals and times are strings
Role = Literal[
    "data",
    "key",
    "computed",  # by the database
    "created_at",
    "updated_at",
    "created_by",
    "updated_by",
    "created_dept",
    "version",
    "tenant",  # rows are kept apart by the caller's tenant
    "owner",  # rows are kept apart by the caller's user id
    "soft_delete",
    "deletion_detail",  # a second deletion column, such as `deleted_by`
    "secret",
    "unsupported",  # of a type that the contract does not carry
]
KeySource = Literal["database", "uuid", "snowflake", "client"]
HIDDEN: tuple[Role, ...] = ("tenant", "soft_delete", "deletion_detail", "secret", "unsupported")


@dataclass(frozen=True)
class Option:
    value: Value
    label: str


@dataclass(frozen=True, eq=False)
class Field:
    column: Column
    name: Name  # unique in its entity; `name.camel` is the JSON name
    kind: Kind  # use this rather than the column's: a `tinyint(1)` that holds a status is an integer
    role: Role
    label: str
    options: tuple[Option, ...]  # the only values that clients may send, if there are any
    default: Value | None  # the column's constant default
    creatable: bool  # clients set it when they create a row
    reference: Constraint | None  # the foreign key that it is part of
    examples: tuple[Value, Value]  # valid values for generated tests; they differ wherever the column allows

    @property
    def readable(self) -> bool:
        return self.role not in HIDDEN

    @property
    def editable(self) -> bool:
        return self.role == "data"

    @property
    def required(self) -> bool:
        """Whether whoever sets it, client or server, must give a value."""
        return not self.column.nullable and not self.column.has_default

    @property
    def is_long_text(self) -> bool:
        """Whether it suits a text area, and no table cell, filter or sort."""
        length = self.column.type.length
        if self.kind != "text" or self.options or self.role != "data":
            return self.kind == "json"
        if length is not None:
            return length >= 500
        # PostgreSQL and SQLite schemas use `text` for short strings too.
        prose = {"bio", "body", "comment", "content", "description", "detail", "html", "note", "remark", "text"}
        return self.column.type.name not in ("text", "varchar", "citext") or self.name.singular.words[-1] in prose


@dataclass(frozen=True)
class Filter:
    name: Name  # `name.camel` is the query parameter
    field: Field
    test: Literal["equals", "contains", "from", "to"]


@dataclass(frozen=True)
class SoftDelete:
    field: Field
    live: Value | None  # None is SQL's NULL
    deleted: Value | None  # None is the time of deletion: seconds since 1970, if the field is a number


@dataclass(frozen=True)
class Entity:
    table: Table
    name: Name  # singular, without the table's prefix
    label: str
    fields: tuple[Field, ...]
    key: tuple[Field, ...]
    key_source: KeySource
    soft_delete: SoftDelete | None
    filters: tuple[Filter, ...]
    sortable: tuple[Field, ...]

    def having(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields if field.role in roles]

    @property
    def version(self) -> Field | None:
        return next(iter(self.having("version")), None)

    @property
    def tenant(self) -> Field | None:
        return next(iter(self.having("tenant")), None)

    @property
    def readable(self) -> list[Field]:
        return [field for field in self.fields if field.readable]

    @property
    def creatable(self) -> list[Field]:
        return [field for field in self.fields if field.creatable]

    @property
    def editable(self) -> list[Field]:
        return [field for field in self.fields if field.editable]

    @property
    def unique(self) -> list[list[Field]]:
        by_column = {field.column.name: field for field in self.fields}
        return [[by_column[name] for name in group] for group in self.table.unique]
