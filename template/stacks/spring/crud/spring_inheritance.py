"""The repository's base class for entities, where a table has the columns that it maps."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from spring_fields import TYPES
from spring_sources import JavaFile, Sources

from handrail.crud.entity import Entity, Field

_FIELD = re.compile(
    r"((?:@\w+(?:\((?:[^()]|\([^()]*\))*\))?\s+)*)"
    r"(?:private|protected)\s+(?!static|transient)([\w.<>, ]+?)\s+(\w+)\s*[;=]"
)
_UNMAPPED = re.compile(r"@Transient|exist\s*=\s*false")


@dataclass(frozen=True)
class Base:
    file: JavaFile
    types: dict[str, str]  # of the properties that it and its own parents map


def base_for(entity: Entity, entities: list[JavaFile], sources: Sources, module: str) -> Base | None:
    """Of the classes that entities extend, the one that maps most of the table's columns and no others."""
    fields = {field.name.camel: field for field in entity.fields}
    fitting = []
    for name in Counter(file.parent for file in entities if file.parent):
        for file in sources.named(name):
            mapped = _mapped(file, sources)
            fits = all(name in fields and _fits(entity, fields[name], *each) for name, each in mapped.items())
            if mapped and fits and file not in entities and sources.sees(module, file):
                fitting.append(Base(file, {name: declared for name, (declared, _) in mapped.items()}))
    return max(fitting, key=lambda base: len(base.types), default=None)


def _mapped(file: JavaFile, sources: Sources) -> dict[str, tuple[str, str]]:
    """Each property's type and annotations. A parent that cannot be read counts as a property that no table has."""
    found = {name: (declared, notes) for notes, declared, name in _FIELD.findall(file.code)}
    own = {name: each for name, each in found.items() if not _UNMAPPED.search(each[1])}
    if not re.search(rf"class {file.name}\b[^{{]*\bextends\b", file.code):
        return own
    parents = [each for each in sources.named(file.parent) if each is not file]
    return {**_mapped(parents[0], sources), **own} if len(parents) == 1 else {"": ("", "")}


def _fits(entity: Entity, field: Field, declared: str, annotations: str) -> bool:
    column = re.search(r'@(?:Column|TableField|TableId)\((?:[^)]*\b(?:name|value)\s*=\s*)?"([^"]+)"', annotations)
    if (column[1] if column else field.name.snake).lower() != field.column.name.lower():
        return False
    if field.role in ("created_at", "updated_at") and field.kind == "datetime":
        return declared in ("LocalDateTime", "Date", "Timestamp")
    if declared != TYPES.get(field.kind):
        return False
    if field.role == "key":
        is_generated = bool(re.search(r"IDENTITY|IdType\.AUTO", annotations))
        is_assigned = "@GeneratedValue" not in annotations and not is_generated
        return len(entity.table.key) == 1 and (is_generated if entity.key_source == "database" else is_assigned)
    # The data-access layers rely on these annotations, and on MyBatis-Plus's @Version being absent.
    is_jpa = "@Column" in annotations or "@Version" in annotations
    needed = {"soft_delete": "@TableLogic" in annotations, "version": is_jpa and "@Version" in annotations}
    return needed.get(field.role, field.role in ("created_by", "updated_by", "created_dept", "tenant"))
