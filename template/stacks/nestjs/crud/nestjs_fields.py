"""A field in TypeScript: its type, its TypeORM column, and its validation and Swagger decorators."""

from __future__ import annotations

from handrail.crud.entity import Field, Value
from handrail.crud.escaping import literal, sql_literal
from handrail.crud.model import Table

# By kind: the property's type, the column's type, and the rule for any value of that kind.
KINDS = {
    "text": ("string", "text", "IsString()"),
    "integer": ("number", "int", "IsInt()"),
    "long": ("string", "bigint", "IsLong()"),
    "decimal": ("string", "decimal", "IsNumeric()"),
    "float": ("number", "double precision", "IsNumber()"),
    "boolean": ("boolean", "boolean", "IsBoolean()"),
    "date": ("string", "date", "IsLocalDate()"),
    "time": ("string", "time", "IsLocalTime()"),
    "datetime": ("string", "timestamp", "IsLocalDateTime()"),
    "instant": ("Date", "timestamptz", "IsInstant()"),
    "uuid": ("string", "uuid", "IsUuidText()"),
    "json": ("Json", "json", "Allow()"),
}
# Declared types that TypeORM knows by the same name.
KEPT = {
    "mysql": "varchar char tinyint smallint mediumint int year float datetime bit",
    "postgresql": "varchar char smallint real jsonb",
    "sqlite": "varchar smallint",
}
IN_SQLITE = {"datetime": "text", "instant": "datetime", "uuid": "text", "json": "simple-json"}
LONG = (-(2**63), 2**63 - 1)


def js(value: Value | None) -> str:
    return literal(value, "'")


def type_of(field: Field) -> str:
    return KINDS[field.kind][0]


def may_be_null(field: Field) -> bool:
    return field.column.nullable and field.role != "key"


def example(field: Field, number: int) -> str:
    """As the API gives it back."""
    value = field.examples[number]
    return js(str(value).replace("Z", ".000Z") if field.kind == "instant" else value)


def column(field: Field, table: Table) -> str:
    stored, declared = field.column, field.column.type
    is_key, name = stored.name in table.key, _column_type(field, table)
    clock = "wallClockText" if table.dialect == "sqlite" else "wallClock"
    transformers = {"long": "long", "decimal": f"decimal({declared.scale or ''})", "datetime": clock}
    options = {
        # A naming strategy could change any name that has more than one word.
        "name": js(stored.name) if stored.name != field.name.camel or len(field.name.words) > 1 else "",
        "type": js(name),
        "length": declared.length if name in ("char", "varchar") else "",
        "precision": declared.precision,
        "scale": declared.scale,
        "enum": f"[{', '.join(map(js, declared.values))}]" if name == "enum" else "",
        "generated": "'increment'" if is_key and stored.auto_increment else "",
        "nullable": "true" if stored.nullable and not is_key else "",
        "default": _default(field, table),
        "insert": "false" if field.role == "computed" else "",
        "update": "false" if field.role == "computed" else "",
        "select": "false" if field.role == "secret" else "",
        "transformer": "bit" if name == "bit" else transformers.get(field.kind),
    }
    listed = ", ".join(f"{option}: {value}" for option, value in options.items() if value)
    return f"@{'Primary' * is_key}Column({{ {listed} }})"


def lookup_rules(field: Field) -> list[str]:
    """For a filter or a key in a URL: whatever the database can compare."""
    if values := field.column.type.values:
        return [f"IsIn([{', '.join(map(js, values))}])"]
    if field.is_local_stamp:
        return ["OnOurClock()", KINDS[field.kind][2]]
    return ["FromText()"] * (type_of(field) in ("number", "boolean")) + [KINDS[field.kind][2]]


def body_rules(field: Field) -> list[str]:
    """With the column's limits. Decorators run from the bottom up, so the plainest rule comes last."""
    declared, rule = field.column.type, KINDS[field.kind][2]
    if field.options:
        one_of = f"IsIn([{', '.join(js(option.value) for option in field.options)}])"
        return [one_of] + [rule] * (field.kind == "long")
    if field.kind == "integer" and declared.bounds:
        return [f"Max({declared.bounds[1]})", f"Min({declared.bounds[0]})", rule]
    if field.kind == "long" and declared.bounds not in (None, LONG):
        return ["IsLong('{}', '{}')".format(*declared.bounds or LONG)]
    if field.kind == "decimal" and declared.precision:
        return [f"IsNumeric({declared.precision}, {declared.scale or 0})"]
    not_blank = ["IsNotBlank()"] * (field.required and field.kind in ("text", "json"))
    if field.kind == "json":
        return not_blank or [rule]
    sized = [f"MaxLength({declared.length})"] * bool(declared.length)
    return ["Trimmed()"] * field.is_free_text + [*sized, rule, *not_blank]


def api_property(field: Field, is_optional: bool, is_nullable: bool = False) -> str:
    """Swagger cannot read a type from a union."""
    named = {"Json": "Object"}.get(type_of(field), type_of(field).capitalize())
    options = [f"type: {named}"] * (is_nullable or field.kind == "json") + ["nullable: true"] * is_nullable
    options += [f"description: {js(field.column.comment)}"] * bool(field.column.comment)
    return f"@ApiProperty{'Optional' * is_optional}({'{ ' + ', '.join(options) + ' }' if options else ''})"


def _column_type(field: Field, table: Table) -> str:
    declared = field.column.type
    if table.dialect == "sqlite" and field.column.auto_increment:
        return "integer"
    if table.dialect == "sqlite" and field.kind in IN_SQLITE:
        return IN_SQLITE[field.kind]
    if table.dialect == "sqlite" and declared.length:
        return "varchar"
    if declared.values and table.dialect != "sqlite":
        return "enum"
    is_kept = declared.name in KEPT[table.dialect].split() and (field.kind != "boolean" or declared.name == "bit")
    return declared.name if is_kept else KINDS[field.kind][1]


def _default(field: Field, table: Table) -> str:
    """On SQLite, TypeORM writes it into each INSERT. It does not escape a string, so an odd one goes as SQL."""
    stored = field.column
    if field.default is not None and not any(mark in str(field.default) for mark in "'\\"):
        return js(field.default)
    sql = stored.default_expression or (stored.default is not None and sql_literal(stored.default, table.dialect))
    return f"() => {js(sql)}" if sql and not stored.auto_increment else ""
