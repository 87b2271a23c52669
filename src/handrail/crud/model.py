"""Tables as the database has them, whatever dialect or source they were read from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Dialect = Literal["mysql", "postgresql", "sqlite", "h2", "sqlserver", "oracle"]
Kind = Literal[
    "text",
    "integer",  # fits a signed 32-bit number
    "long",  # does not, so travels as a JSON string
    "decimal",
    "float",
    "boolean",
    "date",
    "time",
    "datetime",  # a wall-clock time with no zone
    "instant",  # a moment: `timestamp with time zone`
    "uuid",
    "json",
    "binary",
    "other",  # arrays, geometry, intervals and the like
]


@dataclass(frozen=True)
class Type:
    sql: str  # as declared, in lower case: `varchar(64)`
    name: str  # without arguments: `varchar`
    kind: Kind
    length: int | None = None  # of text
    precision: int | None = None  # of a decimal
    scale: int | None = None
    bounds: tuple[int, int] | None = None  # of an integer or a long
    values: tuple[str, ...] = ()  # of an enum, whose kind is `text`


@dataclass
class Column:
    name: str
    type: Type
    nullable: bool = True
    default: str | None = None  # a constant's own text, without quotes
    default_expression: str | None = None  # any other default, as SQL
    auto_increment: bool = False
    computed: bool = False
    comment: str = ""

    @property
    def has_default(self) -> bool:
        return self.default is not None or self.default_expression is not None or self.auto_increment or self.computed


@dataclass(frozen=True)
class Comparison:
    """One condition of a CHECK. Columns are positions in its constraint's list, so that renaming one keeps it true."""

    column: int
    operator: str  # <, <=, >, >= or <>
    constant: str = ""
    other: int | None = None  # the column that takes the constant's place
    of_length: bool = False


@dataclass
class Constraint:
    # A `loose` one is a unique index that ignores letter case or covers only some rows.
    kind: Literal["primary", "unique", "loose", "foreign", "check"]
    name: str
    columns: list[str]
    table: str = ""  # that a foreign key refers to
    references: list[str] = field(default_factory=list)  # its columns there
    on_delete: str = ""  # such as CASCADE
    values: tuple[str, ...] = ()  # that `CHECK (column IN (...))` allows
    comparisons: tuple[Comparison, ...] = ()  # the conditions of a CHECK that are simple enough to repeat in code
    lowered: tuple[int, ...] = ()  # the positions of the columns that a loose index has in `lower(...)`
    condition: tuple[str, ...] = ()  # the words of a loose index's WHERE, in lower case


@dataclass(eq=False)
class Table:
    name: str
    dialect: Dialect
    namespace: str = ""  # a schema other than the database's default one
    columns: list[Column] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)
    comment: str = ""
    is_partition: bool = False
    source: str = ""  # where it was created: `path:line`
    unread: list[str] = field(default_factory=list)  # statements that may change it and were not understood
    assumed: list[str] = field(default_factory=list)  # conditional or misplaced statements, taken to have run

    @property
    def key(self) -> list[str]:
        return next((each.columns for each in self.constraints if each.kind == "primary"), [])

    @property
    def unique(self) -> list[list[str]]:
        groups = dict.fromkeys(tuple(each.columns) for each in self.constraints if each.kind == "unique")
        return [list(group) for group in groups if list(group) != self.key]

    @property
    def foreign_keys(self) -> list[Constraint]:
        return [each for each in self.constraints if each.kind == "foreign"]

    def column(self, name: str) -> Column | None:
        """The column of that exact name, or else of that name in another letter case."""
        alike = [column for column in self.columns if column.name.lower() == name.lower()]
        return next((column for column in alike if column.name == name), alike[0] if alike else None)
