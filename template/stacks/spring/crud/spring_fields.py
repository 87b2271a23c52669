"""An entity's fields as Java has them: names, types, constraints and constants."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from handrail.crud.entity import Entity, Field, Value
from handrail.crud.escaping import literal
from handrail.crud.model import Kind
from handrail.crud.names import Name, identifier
from handrail.crud.target import STACKS

TYPES: dict[Kind, str] = {
    "text": "String",
    "integer": "Integer",
    "long": "Long",
    "decimal": "BigDecimal",
    "float": "Double",
    "boolean": "Boolean",
    "date": "LocalDate",
    "time": "LocalTime",
    "datetime": "LocalDateTime",
    "instant": "Instant",
    "uuid": "UUID",
    "json": "String",
}
_CONSTANTS = {
    "Long": "{value}L",
    "BigDecimal": "new BigDecimal({text})",
    "UUID": "UUID.fromString({text})",
    **{name: name + ".parse({text})" for name in ("LocalDate", "LocalTime", "LocalDateTime", "Instant")},
}
_NOW = {"Date": "new Date()", "Timestamp": "Timestamp.from(Instant.now())", "Long": "Instant.now().getEpochSecond()"}
_NOW["Integer"] = f"(int) {_NOW['Long']}"
_LIMITS = {"Integer": 2**31, "Long": 2**63}
_JAVA_LANG = "Boolean Class Double Integer Long Math Module Package Process Record System Thread"
_OGNL_OPERATORS = "and band bor eq gt gte in lt lte neq not or shl shr ushr xor"  # MyBatis evaluates property names
_PLAIN_TEXT = ("varchar", "char", "text", "character", "character varying", "bpchar", "citext")


@dataclass(frozen=True)
class Property:
    """A bean property. Its Java name is its JSON name, unless Java or MyBatis reserves that."""

    json: str
    type: str

    @property
    def name(self) -> str:
        return identifier(self.json, "java", *_OGNL_OPERATORS.split())

    @property
    def is_renamed(self) -> bool:
        return self.name != self.json

    @property
    def is_irregular(self) -> bool:
        """Whether Lombok and the JavaBeans rules disagree on its accessors, as they do for `xAxis`."""
        return self.name[1:2].isupper()

    @property
    def get(self) -> str:
        return f"get{self._suffix}"

    @property
    def set(self) -> str:
        return f"set{self._suffix}"

    @property
    def _suffix(self) -> str:
        return self.name if self.is_irregular else self.name[0].upper() + self.name[1:]


@dataclass(frozen=True)
class JavaField(Property):
    field: Field
    needs_cast: bool  # PostgreSQL takes no plain string for an enum or a JSON column
    is_inherited: bool

    @property
    def variable(self) -> str:
        """Its name as a parameter, beside the templates' own variables."""
        return identifier(self.json, "java", "bo", "caller", "change", "request", "row", "where")

    @property
    def now(self) -> str:
        return _NOW.get(self.type, f"{self.type}.now()")

    @property
    def limits(self) -> list[tuple[str, str]]:
        """Bean Validation's annotations for what the column can hold, each with its arguments."""
        declared = self.field.column.type
        if self.field.options:
            return []
        if self.field.kind == "text" and declared.length:
            return [("Size", f"max = {declared.length}")]
        if self.field.kind == "decimal" and declared.precision:
            scale = declared.scale or 0
            digits = [("Digits", f"integer = {declared.precision - scale}, fraction = {scale}")]
            return [*digits, ("Min", "value = 0")] if "unsigned" in declared.sql else digits
        if declared.bounds and self.type in _LIMITS:
            limit, suffix = _LIMITS[self.type], "L" * (self.type == "Long")
            bounds = zip(("Min", "Max"), declared.bounds)
            return [(name, f"value = {bound}{suffix}") for name, bound in bounds if -limit < bound < limit - 1]
        return []

    def constant(self, value: Value | None) -> str:
        if value is None:
            return "null"
        text = literal(str(value) if self.type == "String" else value)
        return _CONSTANTS.get(self.type, "{text}").format(value=value, text=text)


class Fields:
    """The mapped fields. `java[field]` is the Java side of one of the entity's."""

    def __init__(self, entity: Entity, types: Mapping[Kind, str], inherited: Mapping[str, str]) -> None:
        """`inherited` has the type of each property that a base class declares."""
        self.all = [
            JavaField(
                json=field.name.camel,
                type=inherited.get(field.name.camel) or types[field.kind],
                field=field,
                needs_cast=entity.table.dialect == "postgresql" and _is_special_text(field),
                is_inherited=field.name.camel in inherited,
            )
            for field in entity.fields
            if field.role not in ("unsupported", "deletion_detail")
        ]
        self.key = self.of(*entity.key)
        self.nullable_version = next((each for each in self.having("version") if each.field.column.nullable), None)
        self.declared = [each for each in self.all if not each.is_inherited]

    @staticmethod
    def text(name: Name) -> Property:
        """A property that is no column, such as a parent's name."""
        return Property(name.camel, "String")

    def __getitem__(self, field: Field) -> JavaField:
        return self.of(field)[0]

    def of(self, *fields: Field) -> list[JavaField]:
        return [each for field in fields for each in self.all if each.field is field]

    def having(self, *roles: str) -> list[JavaField]:
        return [each for each in self.all if each.field.role in roles]

    def where(self, attribute: str) -> list[JavaField]:
        return [each for each in self.all if getattr(each.field, attribute)]


def class_name(name: Name) -> str:
    """The entity's class: its name, unless Java or a table's templates use that for another type, as with `Page`."""
    templates = (
        path
        for stacks in STACKS
        for path in stacks.glob("*/*.jinja")
        if path.match("*.java.jinja") or path.match("spring/macros.*")
    )
    used = " ".join(path.read_text(encoding="utf-8") for path in templates if "support" not in path.name)
    return f"{name.pascal}Entity" if re.search(rf"\b{name.pascal}\b", f"{used} {_JAVA_LANG}") else name.pascal


def _is_special_text(field: Field) -> bool:
    return field.kind == "json" or (field.kind == "text" and field.column.type.name not in _PLAIN_TEXT)
