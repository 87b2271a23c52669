"""From a table to an entity, by the names that projects commonly give their columns."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from .choices import TABLE_PREFIXES
from .closed_lists import is_closed
from .entity import Entity, Field, Filter, KeySource, Option, Role, SoftDelete
from .labels import label_of, options_of
from .limits import limits_of, with_valid_examples
from .model import Column, Kind, Table, Type
from .names import Name
from .secret_names import is_secret
from .values import examples_of, value_of

PAGING = ("page", "size", "sort")
# Every JavaScript object has these, so a row's field of that name would never seem absent.
INHERITED = ("constructor", "hasOwnProperty", "isPrototypeOf", "toLocaleString", "toString", "valueOf")

_NUMBERS: tuple[Kind, ...] = ("integer", "long")
_MOMENTS: tuple[Kind, ...] = ("datetime", "instant")
_IDS: tuple[Kind, ...] = (*_NUMBERS, "text", "uuid")
_WHEN = "(_at|_on|_?time|_?date|_datetime|_dt)"
_CREATED = "(created?|creation|inserted)"
_CHANGED = "(last_)?(updated?|modified|modify)"
_EPOCH = "(_at|_on|_?time|_timestamp|_ts|_unix)"  # a bare `updated` that is a number may be a flag or a count
# A column has the first role whose pattern matches its whole name in snake case and whose kinds hold its own.
ROLES: tuple[tuple[Role, str, tuple[Kind, ...]], ...] = (
    ("tenant", "tenant_id", _IDS),
    ("version", "(lock_|row_|opt_lock_)?version|revision", _NUMBERS),
    ("soft_delete", "(is_)?(del|delete|deleted)(_flag|_status|_mark)?", ("boolean", "text", *_NUMBERS)),
    ("soft_delete", f"(deleted?|discarded){_WHEN}|deleted", (*_MOMENTS, *_NUMBERS)),
    ("deletion_detail", "deleted?_by(_id)?", _IDS),
    ("created_at", f"{_CREATED}{_EPOCH}|gmt_created?", (*_NUMBERS, "text")),
    ("updated_at", f"{_CHANGED}{_EPOCH}|gmt_modified", (*_NUMBERS, "text")),
    ("created_at", f"{_CREATED}{_WHEN}|created|gmt_created?|date_created", _MOMENTS),
    ("updated_at", f"{_CHANGED}{_WHEN}?|gmt_modified|date_(updated|modified)", _MOMENTS),
    ("created_by", "created?_(by|user|uid)(_id)?|creator(_user)?(_id)?", _IDS),
    ("updated_by", f"{_CHANGED}_(by|user|uid)(_id)?|(updater|modifier)(_id)?", _IDS),
    ("created_dept", "created?_dept(_id)?", _IDS),
)
OWNER_NAMES = ("owner_id", "owner_user_id", "owner", "user_id", "userid", "uid")  # the first that a table has


def entity_of(
    table: Table,
    name: str = "",
    prefixes: Sequence[str] = TABLE_PREFIXES,
    roles: Mapping[str, Role] | None = None,
) -> Entity:
    """`name` replaces the table's in code, and `roles` overrules the conventions for the columns that it names."""
    fields: list[Field] = []
    for column in (_widened(table, column) for column in table.columns):
        role = (column.name not in table.key and (roles or {}).get(column.name)) or _role(table, column)
        if role in ("soft_delete", "version") and any(field.role == role for field in fields):
            role = "deletion_detail" if role == "soft_delete" else "data"
        fields.append(_field(table, column, role, {field.name.camel.lower() for field in fields}))
    fields = with_valid_examples(table, fields)
    prefix = next((each for each in prefixes if table.name.lower().startswith(each.lower())), "")
    own = Name.of(name) if name else Name.of(table.name[len(prefix) :] or table.name).singular
    comparable = [field for field in fields if field.readable and not field.is_long_text and field.role != "version"]
    return Entity(
        table=table,
        name=own,
        label=re.sub("(?<=..)(信息)?表$", "", label_of(table.comment)) or _spelled(own),
        fields=tuple(fields),
        key=tuple(field for part in table.key for field in fields if field.column.name == part and field.role == "key"),
        key_source=_key_source(table),
        soft_delete=next((_soft_delete(field) for field in fields if field.role == "soft_delete"), None),
        filters=tuple(_filters(comparable)),
        sortable=tuple(comparable),
        limits=tuple(limits_of(table, fields)),
        shared=tuple(column for column, role in (roles or {}).items() if role == "data"),
    )


def owner_column(table: Table) -> str:
    """The column that says whose row it is: one with a usual name, and a foreign key to the table of users."""
    to_users = {
        Name.of(column).snake: column
        for key in table.foreign_keys
        if Name.of(key.table).singular.words[-1] == "user" and key.table != table.name
        for column in key.columns
    }
    return next((to_users[name] for name in OWNER_NAMES if name in to_users), "")


def hides_rows(column: Column) -> bool:
    """Whether its name says that it marks rows as deleted or as a tenant's, whatever its type."""
    name = Name.of(column.name).snake
    return any(role in ("tenant", "soft_delete") and re.fullmatch(names, name) for role, names, _ in ROLES)


def _widened(table: Table, column: Column) -> Column:
    """Any SQLite integer can hold 64 bits. Times and sizes need them; the rest are easier to use as JSON numbers."""
    is_large = re.search(r"_(at|ms|ts|size)$|(time|timestamp|bytes)$", Name.of(column.name).snake)
    if table.dialect == "sqlite" and column.type.kind == "integer" and is_large:
        return replace(column, type=Type(column.type.sql, "bigint", "long", bounds=(-(2**63), 2**63 - 1)))
    return column


def _role(table: Table, column: Column) -> Role:
    name, kind = Name.of(column.name).snake, column.type.kind
    role = next((role for role, names, kinds in ROLES if kind in kinds and re.fullmatch(names, name)), None)
    is_reference = any(column.name in each.columns for each in table.foreign_keys)
    if not role and not is_reference and kind in ("text", "uuid", "json") and is_secret(table.name, column.name):
        role = "secret"
    if kind in ("binary", "other") or (role is None and hides_rows(column) and column.name not in table.key):
        return "unsupported"
    if column.name in table.key:
        # In `(tenant_id, id)` the tenant comes from the caller, like any other. In the table of tenants it is the key.
        return "tenant" if role == "tenant" and len(table.key) > 1 else "key"
    if role != "secret" and (column.computed or column.auto_increment):
        return "computed"
    if role in ("created_at", "updated_at") and kind not in _MOMENTS and not _holds_seconds(column):
        # We cannot know its unit or format, so only the database may write it.
        return "computed" if column.default_expression else "unsupported"
    return "owner" if kind in _IDS and column.name == owner_column(table) else role or "data"


def _holds_seconds(column: Column) -> bool:
    """Whether an integer may be stamped with seconds since 1970, as far as its width, comment and default say."""
    hints = f"{column.type.sql} {column.comment} {column.default_expression}".lower()
    is_finer = re.search(r"[毫微纳]秒|(milli|micro|nano)|\b(ms|1000+)\b|\(13\)|13 ?位", hints)
    return not is_finer and (column.type.bounds or (0, 0))[1] >= 2**31 - 1


def _field(table: Table, column: Column, role: Role, taken: set[str]) -> Field:
    name = Name.of(column.name)
    if name.camel in INHERITED:
        name += "field"
    while name.camel.lower() in taken:
        name += "2"
    kind = _kind(column)
    options = _options(table, column, kind, role)
    return Field(
        column=column,
        name=name,
        kind=kind,
        role=role,
        label=label_of(column.comment) or (_spelled(name) if column.name.isascii() else column.name),
        options=options,
        default=value_of(column.default, kind),
        creatable=role == "data" or (role == "key" and _key_source(table) == "client"),
        reference=next((each for each in table.foreign_keys if column.name in each.columns), None),
        examples=examples_of(kind, column.type, options),
    )


def _spelled(name: Name) -> str:
    return re.sub(r"\b[Ii]d\b", "ID", " ".join(name.words).capitalize())


def _kind(column: Column) -> Kind:
    """MySQL's boolean is `tinyint(1)`, which many schemas also use for a status with several values."""
    if column.type.kind != "boolean" or column.type.name != "tinyint":
        return column.type.kind
    words, options = Name.of(column.name).words, options_of(column.comment, numeric=True)
    if not {*options, column.default or "0"} <= {"0", "1", "true", "false"}:
        return "integer"
    is_code = words[-1] in ("status", "state", "type", "level", "sex", "gender", "kind", "mode", "sort", "priority")
    says_yes = words[0] in ("is", "has", "can") or options.get("1", "").lower() in ("是", "yes", "true")
    return "integer" if (is_code or options) and not says_yes else "boolean"


def _options(table: Table, column: Column, kind: Kind, role: Role) -> tuple[Option, ...]:
    if kind not in ("text", *_NUMBERS):
        return ()
    labels = options_of(column.comment, numeric=kind != "text")
    checked = (each.values for each in table.constraints if each.values and each.columns[0] == column.name)
    values = list(column.type.values or next(checked, ()))
    if not values:
        if not (labels and role == "soft_delete") and not is_closed(column, labels):
            return ()
        values = list(dict.fromkeys([*labels, *filter(None, [column.default])]))
    typed = ((value_of(value, kind), labels.get(value, value)) for value in values)
    return tuple(Option(value, label) for value, label in typed if value is not None)


def _key_source(table: Table) -> KeySource:
    names = [name for name in table.key if len(table.key) == 1 or Name.of(name).snake != "tenant_id"]
    column = table.column(names[0]) if len(names) == 1 else None
    if column is None or any(column.name in each.columns for each in table.foreign_keys):
        return "client"
    if column.auto_increment:
        return "database"
    words = Name.of(column.name).words
    is_own_id = words[-1] in ("id", "uuid") and set(words[:-1]) <= set(Name.of(table.name).singular.words)
    is_text_id = column.type.kind == "text" and is_own_id and (column.type.length or 36) >= 32
    if column.type.kind == "uuid" or is_text_id:
        return "uuid"
    if column.default_expression:
        return "database"
    return "snowflake" if column.type.name == "bigint" and is_own_id else "client"


def _soft_delete(field: Field) -> SoftDelete:
    if field.kind in _MOMENTS or re.search(f"{_WHEN}$", field.name.snake):
        return SoftDelete(field, field.default if field.kind not in _MOMENTS else None, None)
    if field.kind == "boolean":
        return SoftDelete(field, bool(field.default), not field.default)
    says_deleted = re.compile(r"(?<![未不没])删|(?<!not )(?<!un)delet", re.IGNORECASE)
    gone = [option.value for option in field.options if says_deleted.search(option.label)]
    kept = [option.value for option in field.options if option.value not in gone]
    live = field.default if field.default not in (None, *gone) else next(iter(kept), value_of("0", field.kind))
    opposite = {"1": "0", "N": "Y", "n": "y", "false": "true"}.get(str(live), "1")
    return SoftDelete(field, live, next((each for each in gone if each != live), value_of(opposite, field.kind)))


def _filters(fields: list[Field]) -> Iterator[Filter]:
    taken = set(PAGING)

    def free(name: Name) -> Name:
        while name.camel in taken:
            name += "is"
        taken.add(name.camel)
        return name

    for field in fields:
        if field.role in ("updated_at", "updated_by", "created_dept", "owner") or field.kind in ("float", "time"):
            continue
        if field.role == "key" and not field.creatable:
            continue
        if field.kind in ("date", "decimal", *_MOMENTS):
            yield Filter(free(field.name + "from"), field, "from")
            yield Filter(free(field.name + "to"), field, "to")
        else:
            is_prose = field.kind == "text" and field.editable and not field.options and not field.reference
            is_code = field.name.words[-1] in ("id", "code", "no", "status", "type")
            yield Filter(free(field.name), field, "contains" if is_prose and not is_code else "equals")
