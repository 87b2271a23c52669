"""Column types in all the dialects' spellings."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..model import Kind, Type
from .tokens import Cursor

_ALIASES = {
    "int": "integer int4 serial serial4",
    "bigint": "int8 bigserial serial8 identity",
    "smallint": "int2 smallserial serial2",
    "varchar": "character_varying char_varying varying_character nvarchar varchar2 nvarchar2 varchar_ignorecase string",
    "char": "character nchar bpchar",
    "decimal": "numeric dec number fixed",
    "double": "double_precision float8 binary_double",
    "boolean": "bool",
    "timestamptz": "timestamp_with_time_zone timestamp_with_local_time_zone datetimeoffset",
    "timestamp": "timestamp_without_time_zone",
    "time": "time_without_time_zone",
    "text": "ntext clob nclob long long_varchar longvarchar character_large_object blob_sub_type_text",
    "uuid": "uniqueidentifier",
}
_KINDS: dict[Kind, str] = {
    "text": "varchar char text tinytext mediumtext longtext citext enum set",
    "integer": "year",
    "decimal": "decimal",
    "float": "double float float4 real binary_float",
    "boolean": "boolean",
    "date": "date",
    "time": "time",
    "datetime": "timestamp datetime datetime2 smalldatetime",
    "instant": "timestamptz",
    "uuid": "uuid",
    "json": "json jsonb",
    "binary": "blob tinyblob mediumblob longblob binary varbinary bytea image raw",
}
NAMES = {alias: name for name, aliases in _ALIASES.items() for alias in aliases.split()}
KINDS = {name: kind for kind, names in _KINDS.items() for name in names.split()}
BITS = {"tinyint": 8, "smallint": 16, "mediumint": 24, "int": 32, "bigint": 64}
_MORE_WORDS = (
    *("VARYING", "PRECISION", "CHARACTER LARGE OBJECT", "LARGE OBJECT", "VARCHAR", "SUB_TYPE TEXT"),
    *("WITH TIME ZONE", "WITHOUT TIME ZONE", "WITH LOCAL TIME ZONE"),
)


def is_type(word: str) -> bool:
    return any(word.lower() in names for names in (NAMES, KINDS, BITS))


def read_type(cursor: Cursor, defined: Mapping[str, Type]) -> Type:
    """`defined` holds the schema's own enums and domains."""
    start = cursor.position
    cursor.take("NATIONAL")
    unsigned = cursor.take("UNSIGNED")
    path = cursor.path()
    words = [path[-1]]
    arguments: list[str] = []
    is_array = False
    while cursor:
        if more := cursor.take(*_MORE_WORDS):
            words += more.split()
        elif cursor.peek().kind == "group" and not arguments:
            arguments = [item.peek().text for item in cursor.group()]
        elif cursor.peek().kind == "array" or cursor.at("ARRAY"):
            is_array = bool(cursor.next())
        elif sign := cursor.take("UNSIGNED", "ZEROFILL", "SIGNED"):
            unsigned = "" if sign == "SIGNED" else sign
        else:
            break
    written = (each.sql.lower() if each.kind == "word" else each.sql for each in cursor.tokens[start : cursor.position])
    sql = re.sub(r" (?=[(.\[])|(?<=\.) ", "", " ".join(written))
    spelled = "_".join(words).lower()
    name = NAMES.get(spelled, spelled)
    if is_array:
        return Type(sql, f"{name}[]", "other")
    if path[-1] in defined:
        return defined[path[-1]]
    if spelled == "serial" and cursor.dialect == "mysql":
        name, unsigned = "bigint", "UNSIGNED"
    return _built_in(sql, name, arguments, bool(unsigned), cursor.dialect)


def _built_in(sql: str, name: str, arguments: list[str], unsigned: bool, dialect: str) -> Type:
    numbers = [int(each) for each in arguments if each.isdecimal()]
    size = numbers[0] if numbers else None
    if name == "enum":
        return Type(sql, name, "text", values=tuple(arguments))
    if (name, size) in (("tinyint", 1), ("bit", 1), ("bit", None)) and dialect != "postgresql":
        return Type(sql, name, "boolean", bounds=(0 if unsigned else -128, 127))
    if dialect == "oracle" and name == "decimal" and size and size <= 20 and not any(numbers[1:]):
        name = "int" if size < 10 else "bigint"  # it has no other integers
    if name in BITS:
        # Signed 64 bits is the most that Java and most drivers carry, so an unsigned bigint stops there too.
        top = min(2 ** (BITS[name] - (not unsigned)), 2**63) - 1
        return Type(sql, name, "integer" if top < 2**31 else "long", bounds=(0 if unsigned else -top - 1, top))
    kind = KINDS.get(name, "other")
    if kind == "decimal":
        precision = size or (10 if dialect == "mysql" else None)
        return Type(sql, name, kind, precision=precision, scale=[*numbers, 0][1] if size else precision and 0)
    if kind == "text":
        return Type(sql, name, kind, length=size or {"char": 1, "tinytext": 255}.get(name))
    return Type(sql, name, kind, bounds=(1901, 2155) if name == "year" else None)
