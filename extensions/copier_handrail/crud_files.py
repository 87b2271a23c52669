"""The chosen stacks' CRUD generators, which a project gets as they are, for its team to edit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .sources import PARTS, TEMPLATE, lineage, stacks


def crud_files(answers: Mapping[str, Any]) -> list[str]:
    """Each file as `<stack>/<path in its crud folder>`."""
    found = []
    chosen = {stack for part in PARTS for stack in lineage(answers[part])}
    for stack in chosen | {stacks()[each].get("crud_support", each) for each in chosen}:
        folder = TEMPLATE / "stacks" / stack / "crud"
        paths = (path for path in folder.rglob("*") if path.suffix in (".py", ".jinja"))
        found += [f"{stack}/{path.relative_to(folder).as_posix()}" for path in paths]
    return sorted(found)


def crud_file(name: str) -> str:
    stack, _, path = name.partition("/")
    return (TEMPLATE / "stacks" / stack / "crud" / path).read_text(encoding="utf-8")
