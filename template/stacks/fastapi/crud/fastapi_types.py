"""A field in Python: its attribute, its annotations and its SQLAlchemy column."""

from __future__ import annotations

from handrail.crud.entity import Entity, Field, Filter, Value
from handrail.crud.escaping import literal
from handrail.crud.escaping import python_literal as python
from handrail.crud.names import identifier

# Attributes that the base classes have, and names that the class bodies use.
TAKEN = """awaitable_attrs bool bytes caller construct copy data deferred dict dt float from_orm int json
    mapped_column metadata model_config model_copy model_dump model_fields model_validate mysql offset one_of order
    postgresql query registry row sa schema self service session str validate"""
# By kind: the model's annotation, a request's, a response's, and the column's type.
TYPES = {
    "text": ("str", "str", "str", "sa.Text()"),
    "integer": ("int", "int", "int", "sa.Integer()"),
    "long": ("int", "int", "LongText", "sa.BigInteger()"),
    "decimal": ("Decimal", "Number", "DecimalText", "sa.Numeric()"),
    "float": ("float", "float", "float", "sa.Double()"),
    "boolean": ("bool", "bool", "bool", "sa.Boolean()"),
    "date": ("dt.date", "dt.date", "dt.date", "sa.Date()"),
    "time": ("dt.time", "dt.time", "dt.time", "sa.Time()"),
    "datetime": ("dt.datetime", "NaiveDatetime", "dt.datetime", "sa.DateTime()"),
    "instant": ("dt.datetime", "Instant", "StoredInstant", "sa.DateTime(timezone=True)"),
    "uuid": ("UUID", "UUID", "UUID", "sa.Uuid()"),
    "json": ("Any", "JsonValue", "JsonValue", "sa.JSON(none_as_null=True)"),
    "binary": ("bytes", "", "", "sa.LargeBinary()"),
    "other": ("Any", "", "", "sa.types.NullType()"),
}
COLUMN_TYPES = {
    "smallint": "sa.SmallInteger()",
    "real": "sa.REAL()",
    "float": "sa.Float()",
    "jsonb": "postgresql.JSONB(none_as_null=True)",
    "bit": 'sa.Boolean().with_variant(mysql.BIT(1), "mysql", "mariadb")',
}


def attribute(field: Field) -> str:
    return identifier(field.name.snake, "python", *TAKEN.split())


def parameter(query: Filter) -> str:
    return identifier(query.name.snake, "python", *TAKEN.split())


def stored(field: Field, value: Value | None) -> str:
    """A constant as the model holds it."""
    return str(value) if field.kind == "long" else python(value)


def model_type(field: Field) -> str:
    return TYPES[field.kind][0]


def response_type(field: Field) -> str:
    may_be_null = field.column.nullable or field.role == "computed"
    name = "UnscaledText" if field.kind == "decimal" and not field.column.type.precision else TYPES[field.kind][2]
    name = "LocalStamp" if field.is_local_stamp else name
    return name + (" | None" if may_be_null and field.kind != "json" else "")


def lookup_type(field: Field) -> str:
    """For a filter or a key in a URL: whatever the database can compare."""
    if field.column.type.values:
        return f"Literal[{', '.join(map(literal, field.column.type.values))}]"
    if field.is_local_stamp:
        return "LocalStampFilter"
    return {"integer": "Int32", "long": "Int64"}.get(field.kind, TYPES[field.kind][1])


def request_type(field: Field) -> str:
    """With the column's limits."""
    declared = field.column.type
    options = ", ".join(stored(field, option.value) for option in field.options)
    if options:
        return f"Literal[{options}]" if field.kind == "text" else f"Annotated[int, one_of({options})]"
    if field.kind == "json" and field.required:
        return "Annotated[JsonValue, NOT_BLANK]"
    limits = {"max_length": declared.length}
    if field.kind in ("integer", "long") and declared.bounds:
        if declared.name in ("int", "bigint") and declared.bounds[0]:
            return lookup_type(field)
        limits = {"ge": declared.bounds[0], "le": declared.bounds[1]}
    elif declared.precision:
        limits = {"max_digits": declared.precision, "decimal_places": declared.scale}
    arguments = ", ".join(f"{name}={limit}" for name, limit in limits.items() if limit is not None)
    rules = ["TRIMMED"] * field.is_free_text + [f"Field({arguments})"] * bool(arguments)
    rules += ["NOT_BLANK"] * (field.kind == "text" and field.required)
    return f"Annotated[{model_type(field)}, {', '.join(rules)}]" if rules else TYPES[field.kind][1]


def column_arguments(field: Field, entity: Entity) -> str:
    column = field.column
    arguments = [literal(column.name)] * (column.name != attribute(field)) + [_column_type(field)]
    if column.name in entity.table.key:
        arguments += ["primary_key=True", f"autoincrement={column.auto_increment}"]
    else:
        arguments.append(f"nullable={column.nullable}")
    if field.kind == "boolean" and field.default is not None:
        arguments.append(f"server_default=sa.{'true' if field.default else 'false'}()")
    elif column.default is not None:
        arguments.append(f"server_default={literal(column.default)}")
    elif column.default_expression:
        arguments.append(f"server_default=sa.literal_column({literal(column.default_expression)})")
    elif column.computed or (column.auto_increment and column.name not in entity.table.key):
        arguments.append("server_default=sa.FetchedValue()")
    return ", ".join(arguments + [f"comment={literal(column.comment)}"] * bool(column.comment))


def _column_type(field: Field) -> str:
    declared = field.column.type
    if declared.values:
        name = f", name={literal(declared.name)}" * (declared.name != "enum")
        return f"sa.Enum({', '.join(map(literal, declared.values))}{name})"
    if field.kind == "text" and (declared.length or declared.name == "varchar"):
        return f"sa.{'CHAR' if declared.name == 'char' else 'String'}({declared.length or ''})"
    if declared.precision:
        return f"sa.Numeric({declared.precision}, {declared.scale})"
    return TYPES[field.kind][3] if field.kind == "other" else COLUMN_TYPES.get(declared.name, TYPES[field.kind][3])
