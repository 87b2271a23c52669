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
CALLER_IDS = {"tenant": "tenant", "owner": "user", "created_by": "user", "updated_by": "user", "created_dept": "dept"}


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
    def caller_id(self) -> str:
        """Which of the caller's ids it holds: `user`, `tenant`, `dept` or none."""
        return CALLER_IDS.get(self.role, "")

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

    @property
    def refuses_repeats(self) -> bool:
        """Whether the same create request from the same caller, sent twice, is a duplicate."""
        repeated = (all(field.role in ("data", "tenant", "owner") for field in group) for group in self.unique)
        return self.key_source == "client" or any(repeated)

    @property
    def example_filter(self) -> Filter | None:
        """For generated tests: a filter that finds its field's first example, and not the second."""
        fitting = (each for each in self.filters if each.field.creatable and each.test in ("equals", "contains"))
        return next((each for each in fitting if each.field.examples[0] != each.field.examples[1]), None)

    def example_caller(self, number: int) -> dict[str, str]:
        """For generated tests: the ids that this table needs of caller 1 or 2, by `Field.caller_id`."""
        ids = {"user": str(number)} | {field.caller_id: str(number) for field in self.fields if field.caller_id}
        uuids = (field for field in self.fields if field.caller_id and field.kind == "uuid")
        return ids | {field.caller_id: str(field.examples[number - 1]) for field in uuids}
