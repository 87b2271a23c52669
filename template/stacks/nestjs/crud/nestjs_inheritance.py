"""The project's base class for entities, where a table has everything that it maps."""

from __future__ import annotations

import re
from collections import Counter

from nestjs_fields import type_of
from nestjs_layout import Layout, Symbol

from handrail.crud.entity import Field

_PROPERTY = re.compile(
    r"@(\w*Column|\w+To(?:One|Many))\(((?:[^()]|\([^()]*\))*)\)(?:\s*@\w+\(.*\))*\s*(\w+)([!?]?): ([^;]+);"
)
ROLES = {"PrimaryGeneratedColumn": "key", "CreateDateColumn": "created_at", "UpdateDateColumn": "updated_at"}


def base_entity(layout: Layout) -> tuple[Symbol | None, list[Field]]:
    """The most used class that fits, and the fields that it maps."""
    extending = layout.matches(r"@Entity\([\s\S]*?\bclass \w+ extends (\w+) *\{")
    for base, _ in Counter(layout.imported(path, match[1]) for path, match in extending).most_common():
        if not base or base.source == "typeorm":
            return base, []
        source = layout.texts.get(base.source, "")
        if re.search(rf"class {base.name}( extends BaseEntity)? *\{{", source) and "@Entity(" not in source:
            fields = [_mapped(layout, *match.groups()) for match in _PROPERTY.finditer(source)]
            if all(fields) and len(fields) == len(re.findall(r"@(?:\w*Column|\w+To(?:One|Many))\(", source)):
                return base, [field for field in fields if field]
    return None, []


def _mapped(layout: Layout, decorator: str, options: str, name: str, mark: str, declared: str) -> Field | None:
    entity = layout.request.entity
    named = re.search(r"""\bname: *['"](.+?)['"]""", options)
    for field in entity.fields:
        implied = field.name.snake if layout.mentions("SnakeNamingStrategy") else name
        is_same = field.name.camel == name and field.column.name == (named[1] if named else implied)
        is_generated = field.role != "key" or entity.key_source == ("uuid" if "uuid" in options else "database")
        fits = ROLES.get(decorator) == field.role and declared == type_of(field) and mark != "?"
        if is_same and is_generated and fits:
            return field
    return None
