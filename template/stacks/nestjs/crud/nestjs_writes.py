"""What a service puts in its statements, as TypeScript expressions by property."""

from __future__ import annotations

from nestjs_fields import js

from handrail.crud.entity import Entity, Field
from handrail.crud.rules import Rules

NOW = {"instant": "new Date()", "datetime": "localTime()", "long": "String(Math.floor(Date.now() / 1000))"}
CONVERSIONS = {"integer": "asInt", "long": "asLong", "uuid": "asUuid"}


def visible(entity: Entity) -> dict[str, str]:
    conditions = {field.name.camel: _from_caller(field) for field in entity.having("tenant", "owner")}
    if soft := entity.soft_delete:
        conditions[soft.field.name.camel] = "IsNull()" if soft.live is None else js(soft.live)
    return conditions


def filters(entity: Entity) -> dict[str, str]:
    ends = {each.field: each.name.camel for each in entity.filters if each.test == "to"}
    forms = {"equals": "query.{name}", "contains": "contains('{name}Like', query.{name})"}
    in_any_case = "inAnyCase('{name}Is', query.{name})"
    return {
        each.field.name.camel: (
            in_any_case if each.ignores_case else forms.get(each.test, "within(query.{name}, query.{end})")
        ).format(name=each.name.camel, end=ends.get(each.field))
        for each in entity.filters
        if each.test != "to"
    }


def on_create(entity: Entity) -> dict[str, str]:
    values = {field.name.camel: _initial(field, entity) for field in entity.fields}
    return {name: value for name, value in values.items() if value}


def on_update(entity: Entity) -> dict[str, str]:
    """An absent value clears a nullable column."""
    values = {field.name.camel: f"dto.{field.name.camel} ?? null" for field in entity.editable if field.column.nullable}
    if version := entity.version:
        read = f"dto.{version.name.camel}"
        values[version.name.camel] = f"String(BigInt({read}) + BigInt(1))" if version.kind == "long" else f"{read} + 1"
    return values | _touched(entity)


def on_delete(entity: Entity) -> dict[str, str]:
    if not (soft := entity.soft_delete):
        return {}
    return {soft.field.name.camel: _now(soft.field) if soft.deleted is None else js(soft.deleted)} | _touched(entity)


def uses_caller(entity: Entity, rules: Rules) -> dict[str, bool]:
    """Which of the service's methods need to know who is calling."""
    is_scoped, stamps = bool(entity.having("tenant", "owner") or rules.scopes), bool(entity.having("updated_by"))
    saves = rules.checks_saves or bool(rules.parents)
    return {
        "find": is_scoped or bool(rules.parents),
        "create": saves or any(field.caller_id for field in entity.fields),
        "update": saves or is_scoped or stamps,
        "remove": is_scoped or bool(rules.before_delete) or (stamps and bool(entity.soft_delete)),
    }


def _now(field: Field) -> str:
    return NOW.get(field.kind, "Math.floor(Date.now() / 1000)")


def _from_caller(field: Field) -> str:
    value = f"caller.{field.caller_id}Id"
    value = f"{CONVERSIONS[field.kind]}({value})" if field.kind in CONVERSIONS else value
    return f"required({value})" if field.role in ("tenant", "owner") or field.required else value


def _touched(entity: Entity) -> dict[str, str]:
    return {field.name.camel: _initial(field, entity) for field in entity.having("updated_at", "updated_by")}


def _initial(field: Field, entity: Entity) -> str:
    """What the server gives a new row, or nothing if clients or the database do."""
    length, soft = field.column.type.length, entity.soft_delete
    if field.caller_id:
        return _from_caller(field)
    if field.role in ("created_at", "updated_at"):
        return _now(field)
    if field.role == "key" and entity.key_source == "snowflake":
        return "newId()"
    if field.role == "key" and entity.key_source == "uuid":
        return "randomUUID()" + ".replace(/-/g, '')" * ((length or 36) < 36)
    if field.role == "secret" and field.required:
        return "randomUUID()" if field.kind == "uuid" else f"unguessable({min(length or 64, 64)})"
    if field.role == "version":
        return js(field.default or ("0" if field.kind == "long" else 0))
    return js(soft.live) if soft and field is soft.field and soft.live is not None else ""
