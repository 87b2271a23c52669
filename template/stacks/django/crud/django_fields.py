"""A field in Django: its attribute, its model field, its filter, and what the server writes to it."""

from __future__ import annotations

from collections.abc import Iterable

from handrail.crud.entity import Entity, Field, Filter
from handrail.crud.escaping import literal, sql_literal
from handrail.crud.escaping import python_literal as python
from handrail.crud.model import Table
from handrail.crud.names import identifier

# Attributes of the base classes, and names that the class bodies use.
TAKEN = """adelete asave check clean clean_fields delete from_db full_clean json_names models objects pk refresh_from_db
    save save_base self serializers sortable str unique_error_message validate_constraints validate_unique"""
# By kind: the model field, and the serializer field of a filter.
FIELDS = {
    "text": ("models.TextField", "serializers.CharField"),
    "integer": ("models.IntegerField", "serializers.IntegerField"),
    "long": ("models.BigIntegerField", "serializers.IntegerField"),
    "decimal": ("models.DecimalField", "DecimalField"),
    "float": ("models.FloatField", "serializers.FloatField"),
    "boolean": ("models.BooleanField", "serializers.BooleanField"),
    "date": ("models.DateField", "serializers.DateField"),
    "time": ("models.TimeField", "serializers.TimeField"),
    "datetime": ("WallClockField", "LocalDateTimeField"),
    "instant": ("models.DateTimeField", "InstantField"),
    "uuid": ("models.UUIDField", "serializers.UUIDField"),
    "json": ("models.JSONField", ""),
}
INTEGERS = {
    (-(2**15), 2**15 - 1): "models.SmallIntegerField",
    (-(2**31), 2**31 - 1): "models.IntegerField",
    (-(2**63), 2**63 - 1): "models.BigIntegerField",
    (0, 2**63 - 1): "models.PositiveBigIntegerField",
}
LOOKUPS = {"equals": "exact", "contains": "icontains", "from": "gte", "to": "lte"}
NOW = {"instant": "timezone.now()", "datetime": "wall_clock()"}
STAMPS = ("created_at", "updated_at")


def attribute(named: Field | Filter) -> str:
    """Django allows no `_` at the end of a field's name, so this does as `inspectdb` does."""
    name = identifier(named.name.snake, "python", *TAKEN.split())
    return f"{name}field" if name.endswith("_") else name


def attributes(entity: Entity, columns: list[str]) -> str:
    by_column = {field.column.name: field for field in entity.fields}
    return ", ".join(literal(attribute(by_column[name])) for name in columns)


def renamed(fields: Iterable[Field | Filter]) -> dict[str, str]:
    return {attribute(each): each.name.camel for each in fields if attribute(each) != each.name.snake}


def table_name(table: Table) -> str:
    quote = "`" if table.dialect == "mysql" else '"'
    return f"{quote}{table.namespace}{quote}.{quote}{table.name}{quote}" if table.namespace else table.name


def unique_groups(entity: Entity) -> list[list[str]]:
    mapped = (group for group in entity.unique if all(field.role != "unsupported" for field in group))
    return [[field.column.name for field in group] for group in mapped if len(group) > 1]


def database_default(field: Field, entity: Entity) -> str:
    """As SQL, a default that only the database can work out, unless the server always writes the column."""
    column = field.column
    is_written = field.role in (*STAMPS, "soft_delete") or (field.role == "key" and entity.key_source == "uuid")
    if is_written or field.default is not None or column.auto_increment or field.role in ("computed", "unsupported"):
        return ""
    return column.default_expression or (
        "" if column.default is None else sql_literal(column.default, entity.table.dialect)
    )


def model_field(field: Field, entity: Entity) -> str:
    column = field.column
    name, options = _type(field, entity.table)
    if field.role == "computed":
        output = f"{name}({', '.join(options)})"
        name, options = "models.GeneratedField", ['expression=RawSQL("NULL", [])', f"output_field={output}"]
        options.append("db_persist=True")
    else:
        options += _constraints(field, entity)
    label = [literal(field.label)] * bool(column.comment and field.role != "computed")
    if field.kind == "json" and label:
        label = [f"verbose_name={label[0]}"]
    renaming = [f"db_column={literal(column.name)}"] * (column.name != attribute(field))
    return f"{name}({', '.join([*label, *renaming, *options])})"


def filter_field(query: Filter) -> str:
    field = query.field
    name, options = FIELDS[field.kind][1], []
    if field.column.type.values:
        name, options = "serializers.ChoiceField", [f"[{', '.join(map(literal, field.column.type.values))}]"]
    elif field.is_local_stamp:
        name = "LocalStampField"
    elif field.kind == "decimal":
        options = ["max_digits=None", "decimal_places=None"]
    lookup = "iexact" if query.ignores_case else LOOKUPS[query.test]
    if lookup != "exact" or attribute(query) != attribute(field):
        options.append(f'source="{attribute(field)}__{lookup}"')
    return f"{name}({', '.join(options)})"


def visible(entity: Entity) -> dict[str, str]:
    """The lookups for the rows that a caller may see."""
    lookups = {attribute(field): _from_caller(field) for field in entity.having("tenant", "owner")}
    if soft := entity.soft_delete:
        name = attribute(soft.field)
        lookups |= {f"{name}__isnull": "True"} if soft.live is None else {name: _constant(soft.field, soft.live)}
    return lookups


def on_create(entity: Entity) -> dict[str, str]:
    values = {attribute(field): _initial(field, entity) for field in entity.fields}
    return {name: value for name, value in values.items() if value}


def on_update(entity: Entity) -> dict[str, str]:
    versions = map(attribute, entity.having("version"))
    return {name: f'self.next_version(serializer, "{name}")' for name in versions} | _touched(entity)


def on_delete(entity: Entity) -> dict[str, str]:
    if not (soft := entity.soft_delete):
        return {}
    now = NOW.get(soft.field.kind, "int(time.time())")
    return {attribute(soft.field): now if soft.deleted is None else _constant(soft.field, soft.deleted)} | _touched(
        entity
    )


def _type(field: Field, table: Table) -> tuple[str, list[str]]:
    declared = field.column.type
    if field.column.auto_increment and field.role == "key":
        return "models.BigAutoField" if field.kind == "long" else "models.AutoField", []
    if field.kind == "text" and (length := declared.length or max(map(len, declared.values), default=0)):
        return "models.CharField", [f"max_length={length}"]
    if field.kind == "decimal":
        digits, places = (declared.precision, declared.scale) if declared.precision else (65, 30)
        return "models.DecimalField", [f"max_digits={digits}", f"decimal_places={places}"]
    if field.kind in ("integer", "long") and declared.bounds:
        if declared.bounds in INTEGERS:
            return INTEGERS[declared.bounds], []
        limits = "validators=[MinValueValidator({}), MaxValueValidator({})]".format(*declared.bounds)
        return FIELDS[field.kind][0], [limits] * (field.creatable and not field.options)
    special = {("bit", "mysql"): "BitField", ("json", "postgresql"): "PlainJSONField"}
    return special.get((declared.name, table.dialect), FIELDS[field.kind][0]), []


def _constraints(field: Field, entity: Entity) -> list[str]:
    column = field.column
    is_key = column.name in entity.table.key
    options = ["primary_key=True"] * (entity.table.key == [column.name])
    options += ["unique=True"] * ([column.name] in entity.table.unique)
    options += ["null=True"] * (column.nullable and not is_key)
    options += ["blank=True"] * (not field.required and not is_key)
    if field.default is not None:
        options.append(f"default={_constant(field, field.default)}")
    elif sql := database_default(field, entity):
        options.append(f"db_default=RawSQL({literal(sql.replace('%', '%%'))}, [])")
    if field.options and field.readable:
        choices = (f"({_constant(field, each.value)}, {literal(each.label)})" for each in field.options)
        options.append(f"choices=[{', '.join(choices)}]")
    return options


def _constant(field: Field, value: str | float) -> str:
    return {"long": str(value), "decimal": f"Decimal({python(value)})"}.get(field.kind, python(value))


def _from_caller(field: Field) -> str:
    value = f"self.caller.{field.caller_id}_id"
    if field.kind != "text":
        value = f"as_{'uuid' if field.kind == 'uuid' else 'int'}({value})"
    if field.role in ("tenant", "owner") or (not field.column.nullable and field.default is None):
        return f"required({value})"
    return value if field.column.nullable or field.default is None else f"{value} or {_constant(field, field.default)}"


def _touched(entity: Entity) -> dict[str, str]:
    return {attribute(field): _initial(field, entity) for field in entity.having("updated_at", "updated_by")}


def _initial(field: Field, entity: Entity) -> str:
    """What the server gives a new row, or nothing if clients or the model's default do."""
    length, soft = field.column.type.length, entity.soft_delete
    if field.caller_id:
        return _from_caller(field)
    if field.role in STAMPS:
        return NOW.get(field.kind, "int(time.time())")
    if field.role == "key" and entity.key_source == "snowflake":
        return "new_id()"
    if field.role == "key" and entity.key_source == "uuid":
        return "uuid4()" if field.kind == "uuid" else "uuid4().hex" if (length or 36) < 36 else "str(uuid4())"
    if field.role == "secret" and field.required:
        return "uuid4()" if field.kind == "uuid" else f"get_random_string({min(length or 64, 64)})"
    if field.role == "version" and field.default is None:
        return "0"
    is_flag = soft and field is soft.field and soft.live != field.default
    return _constant(field, soft.live) if is_flag and soft and soft.live is not None else ""
