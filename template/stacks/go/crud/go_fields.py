"""An entity's fields as Go has them: names, types and GORM tags."""

from __future__ import annotations

from dataclasses import dataclass

from handrail.crud.entity import Entity, Field, Value
from handrail.crud.escaping import literal
from handrail.crud.model import Kind
from handrail.crud.names import Name, identifier

TYPES: dict[Kind, str] = {
    "text": "string",
    "integer": "int32",
    "long": "crud.Int64",
    "decimal": "crud.Decimal",
    "float": "float64",
    "boolean": "bool",
    "date": "crud.Date",
    "time": "crud.Clock",
    "datetime": "crud.DateTime",
    "instant": "crud.Instant",
    "uuid": "crud.UUID",
    "json": "crud.JSON",
}
INITIALISMS = {"api", "html", "http", "id", "ip", "iso", "json", "sku", "sql", "uri", "url", "uuid", "xml"}
# What gorm.Model and its look-alikes declare, by column.
BASE_COLUMNS = {"id": "key", "created_at": "created_at", "updated_at": "updated_at", "deleted_at": "soft_delete"}
# What the functions that take a key refer to: variables, packages and Go's own names.
_VARIABLES = """any c caller context crud ctx db dto entity err error gin global gorm h http int32 model models nil r
    repository request row s service string strings time"""


def exported(name: Name) -> str:
    return "".join(word.upper() if word in INITIALISMS else word.capitalize() for word in name.words)


def fits_base_model(entity: Entity) -> bool:
    roles = {field.column.name: field.role for field in entity.fields}
    times = entity.having("created_at", "updated_at", "soft_delete")
    is_timed = all(field.kind in ("datetime", "instant") for field in times)
    has_serial = entity.key_source == "database" and entity.table.key == ["id"] and entity.key[0].kind != "text"
    return is_timed and has_serial and all(roles.get(name) == role for name, role in BASE_COLUMNS.items())


@dataclass(frozen=True)
class GoField:
    entity: Entity
    field: Field
    is_inherited: bool

    @property
    def name(self) -> str:
        return identifier(exported(self.field.name), "go", "Fingerprint", "Input", "Model", "TableName", "Validate")

    @property
    def variable(self) -> str:
        first, *rest = self.field.name.words
        return identifier(first + exported(Name(tuple(rest))), "go", *_VARIABLES.split())

    @property
    def type(self) -> str:
        return TYPES[self.field.kind]

    @property
    def wire_type(self) -> str:
        return "crud.Stamp" if self.field.is_local_stamp else self.type

    @property
    def is_pointer(self) -> bool:
        """Whether the model can hold no value: NULL, or the column's default before the row is stored."""
        return not (self.field.required or self.field.role in ("key", "tenant", "owner", "version"))

    @property
    def tag(self) -> str:
        field, column = self.field, self.field.column
        settings = [f"column:{column.name}"]
        if column.name in self.entity.table.key:
            is_generated = field.role == "key" and self.entity.key_source == "database"
            settings += ["primaryKey", "autoIncrement" if is_generated else "autoIncrement:false"]
        elif field.role == "computed":
            settings.append("->")
        elif column.has_default and self.is_pointer:
            settings.append("default:(-)")  # nil leaves the value to the database
        if field.role == "secret":
            settings.append("->:false;<-:create")
        if self.name in ("CreatedAt", "UpdatedAt"):
            settings.append(f"auto{self.name.removesuffix('dAt')}Time:false")
        return ";".join(settings)

    @property
    def range(self) -> tuple[int, int] | None:
        """The column's bounds, where they are narrower than the Go type's."""
        limit, bounds = 2**31 if self.field.kind == "integer" else 2**63, self.field.column.type.bounds
        if not bounds or self.field.kind not in ("integer", "long") or bounds == (-limit, limit - 1):
            return None
        return max(bounds[0], -limit), min(bounds[1], limit - 1)

    def constant(self, value: Value | None) -> str:
        """An untyped constant."""
        return "nil" if value is None else str(value) if self.field.kind == "long" else literal(value)


class Fields:
    """The mapped fields. `go[field]` is the Go side of one of the entity's."""

    def __init__(self, entity: Entity, has_base: bool) -> None:
        mapped = (
            field
            for field in entity.fields
            if field.role not in ("unsupported", "deletion_detail") and (field.role != "secret" or field.required)
        )
        self.all = [GoField(entity, field, has_base and field.column.name in BASE_COLUMNS) for field in mapped]
        self.key = [self[field] for field in entity.key]

    def __getitem__(self, field: Field) -> GoField:
        return next(each for each in self.all if each.field is field)

    @staticmethod
    def exported(name: Name) -> str:
        return exported(name)

    def having(self, *roles: str) -> list[GoField]:
        return [each for each in self.all if each.field.role in roles]
