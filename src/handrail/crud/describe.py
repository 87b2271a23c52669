"""Tables as `--describe` and GUIDED show them."""

from __future__ import annotations

from typing import Any

from .entity import Entity, Field
from .escaping import comment


def as_data(entity: Entity) -> dict[str, Any]:
    table = entity.table
    return {
        "columns": [_column(field) for field in entity.fields],
        "key": table.key,
        "unique": table.unique,
        "foreign_keys": [
            {"columns": each.columns, "table": each.table, "references": each.references} for each in table.foreign_keys
        ],
        "comment": table.comment,
        "schema": table.namespace,
        "source": table.source,
        "unread": table.unread,
        "assumed": table.assumed,
    }


def as_lines(entity: Entity) -> list[str]:
    """In SQL's own words, so that it needs no translation."""
    table = entity.table
    lines = [f"{table.name}  ({table.source})  {comment(table.comment)}".rstrip()]
    width = max((len(column.name) for column in table.columns), default=0)
    for field in entity.fields:
        column = field.column
        default = column.default_expression or (column.default is not None and repr(column.default))
        facts = [
            column.type.sql,
            not column.nullable and "NOT NULL",
            default and f"DEFAULT {default}",
            column.auto_increment and "AUTO_INCREMENT",
            field.role != "data" and f"[{field.role}]",
            field.options and "{" + ", ".join(str(option.value) for option in field.options) + "}",
            column.comment and f"-- {comment(column.comment)}",
        ]
        lines.append(f"  {column.name:<{width}}  " + " ".join(fact for fact in facts if isinstance(fact, str) and fact))
    lines += [f"  PRIMARY KEY ({', '.join(table.key)})"] if table.key else []
    lines += [f"  UNIQUE ({', '.join(group)})" for group in table.unique]
    lines += [f"  FOREIGN KEY ({', '.join(each.columns)}) REFERENCES {each.table}" for each in table.foreign_keys]
    lines += [
        f"  CHECK ({each.field.column.name} {each.operator} {each.other.column.name if each.other else each.bound})"
        for each in entity.limits
        if each.operator != "matches"
    ]
    return lines


def _column(field: Field) -> dict[str, Any]:
    column = field.column
    return {
        "name": column.name,
        "type": column.type.sql,
        "kind": field.kind,
        "length": column.type.length,
        "precision": column.type.precision,
        "scale": column.type.scale,
        "nullable": column.nullable,
        "default": column.default if column.default is not None else column.default_expression,
        "auto_increment": column.auto_increment,
        "comment": column.comment,
        "label": field.label,
        "options": [{"value": option.value, "label": option.label} for option in field.options],
        "role": field.role,
    }
