"""Every file that a set of answers renders to, in memory, so that a plan can be made before anything is written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment
from jinja2.runtime import Context

from ..sources import TEMPLATE, Data, domains
from .shields import shielded

SUFFIX = ".jinja"
RULES = ".claude/rules/handrail.md"
_LEFTOVERS = ("__pycache__", ".DS_Store", ".claude/handrail/state")  # of working in a checkout of the template
_YIELD = re.compile(r"\{% yield (?P<name>\w+) from (?P<values>.+?) %\}(?P<body>.*)\{% endyield %\}")


class File(NamedTuple):
    content: bytes
    executable: bool = False


def rendered(context: Context) -> dict[str, File]:
    """By path in the project. It follows Copier's rules for names: `yield` repeats one, and an empty one is skipped."""
    files, environment = {}, context.environment
    for path, source, scope in _walk(environment, TEMPLATE / "project", context.get_all()):
        if source.suffix == SUFFIX:
            content = environment.get_template(source.relative_to(TEMPLATE.parent).as_posix()).render(scope).encode()
        else:
            content = source.read_bytes()
        files[path] = File(shielded(path, content), bool(source.stat().st_mode & 0o100))
    return files


def without_skills(rules: File, absent: list[str]) -> File:
    """The rules file less its line on each skill whose SKILL.md is among the `absent` paths."""
    starts = tuple(f"- `{id}`".encode() for id in domains() if f".claude/skills/{id}/SKILL.md" in absent)
    return File(b"".join(line for line in rules.content.splitlines(keepends=True) if not line.startswith(starts)))


def _walk(environment: Environment, folder: Path, context: Data) -> Iterator[tuple[str, Path, Data]]:
    for source in sorted(folder.iterdir()):
        if source.as_posix().endswith(_LEFTOVERS):
            continue
        for name, scope in _names(environment, source.name.removesuffix(SUFFIX), context):
            if name and source.is_dir():
                for path, file, file_scope in _walk(environment, source, scope):
                    yield f"{name}/{path}", file, file_scope
            elif name:
                yield name, source, scope


def _names(environment: Environment, pattern: str, context: Data) -> list[tuple[str, Data]]:
    if "{" not in pattern:
        return [(pattern, context)]
    scopes = [context]
    if loop := _YIELD.search(pattern):
        values = environment.compile_expression(loop["values"])(context) or []
        scopes = [{**context, loop["name"]: value} for value in values]
        pattern = pattern.replace(loop[0], loop["body"])
    return [(environment.from_string(pattern).render(scope), scope) for scope in scopes]
