"""A table as every target sees it: what each column is for, and what clients may do with it."""

from __future__ import annotations

import re
from collections.abc import Mapping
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
_EMAIL = re.compile(r"(?!(is|has|can|send|notify|enable|allow|receive)_)(.+_)?e_?mail(_address|_addr)?|mail")
# A picker shows a row's title to people who may have no right to these.
_PERSONAL = re.compile(r"(.+_)?(e?mail|phone|mobile|tel|telephone|card|ssn|iban|passport|ip|openid)(_.+)?")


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
    def is_free_text(self) -> bool:
        """Whether people type it as one line. Servers trim such text."""
        return self.kind == "text" and self.creatable and not (self.options or self.reference or self.is_long_text)

    @property
    def is_email(self) -> bool:
        return self.is_free_text and bool(_EMAIL.fullmatch(self.name.snake)) and (self.column.type.length or 20) >= 20

    @property
    def is_local_stamp(self) -> bool:
        """Whether it holds the server's own clock time, which clients get with the server's offset."""
        return self.kind == "datetime" and self.role in ("created_at", "updated_at")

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

    @property
    def ignores_case(self) -> bool:
        """Whether an `equals` is on a code that people type. `contains` always ignores case."""
        return self.test == "equals" and self.field.is_free_text and self.field.name.words[-1] != "id"


@dataclass(frozen=True)
class Limit:
    field: Field
    operator: str  # <, <=, >, >=, <>, or `matches`, whose bound is a regular expression
    bound: str
    other: Field | None  # the field whose value takes the bound's place
    message: Mapping[str, str]  # by language


@dataclass(frozen=True)
class Relation:
    """A foreign key, from either end."""

    other: Entity
    pairs: tuple[tuple[Field, Field], ...]  # each of this table's fields, with the other table's
    label: Name | None = None  # of the property that names the parent in a row, if clients can pick the parent

    @property
    def fields(self) -> list[Field]:
        """This table's, without a tenant that is part of the key."""
        return [own for own, _ in self.pairs if own.role != "tenant"]

    @property
    def field(self) -> Field:
        return self.fields[0]

    @property
    def target(self) -> Field:
        """The other table's side of `field`."""
        return next(other for own, other in self.pairs if own is self.field)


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
    limits: tuple[Limit, ...] = ()
    shared: tuple[str, ...] = ()  # columns that the team gave the role `data`, so that no owner is implied by them
    parents: tuple[Relation, ...] = ()  # this and the next are filled in by `relations.linked`
    dependents: tuple[Relation, ...] = ()  # the tables whose rows stop one of these from being deleted

    def having(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields if field.role in roles]

    @property
    def version(self) -> Field | None:
        return next(iter(self.having("version")), None)

    @property
    def tenant(self) -> Field | None:
        return next(iter(self.having("tenant")), None)

    @property
    def etag(self) -> Name | None:
        """With no version column: the property whose digest of the editable values tells that a copy is stale."""
        return None if self.version or not self.editable else self.free_name(Name(("etag",)))

    @property
    def title(self) -> Field | None:
        """The field that best tells a person which row this is."""
        texts = [each for each in self.fields if each.is_free_text and not _PERSONAL.fullmatch(each.name.snake)]
        own = (self.name.words[-1], "display", "full", "real", "nick", "user")
        named = [each for each in texts if re.search("(name|title|subject|label)$", each.name.snake)]
        named.sort(key=lambda each: len(each.name.words) > 1 and each.name.words[-2] not in own)
        named += [each for each in texts if each.name.words == self.name.words[-1:]]  # as in `city.city`
        codes = ("code", "no", "number", "sn", *(f"{own[0]}_{word}" for word in ("code", "no", "number", "sn")))
        coded = [each for each in texts if [each] in self.unique or each.name.snake in codes]
        return next(iter([*named, *coded, *texts]), None)

    @property
    def title_parts(self) -> list[Field]:
        """The title, or a person's two names if it is one of them."""
        names = [each for name in ("first_name", "last_name") for each in self.fields if each.name.snake == name]
        is_a_name = self.title in names and all(each.is_free_text for each in names)
        return names if is_a_name else [self.title] if self.title else []

    @property
    def picked(self) -> list[Relation]:
        """The parents that clients pick from a list, and see by name."""
        return [each for each in self.parents if each.label]

    def free_name(self, name: Name) -> Name:
        """A name for a row's extra property, which none of its fields has."""
        while any(field.name.camel.lower() == name.camel.lower() for field in self.fields):
            name += "2"
        return name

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
