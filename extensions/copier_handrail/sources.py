"""The template's own data: one folder a skill domain, one folder a stack."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml

TEMPLATE = Path(__file__).resolve().parents[2] / "template"
PACKAGE = TEMPLATE.parent / "src" / "handrail"
PARTS = ("backend", "web", "mobile")

Data = dict[str, Any]


@cache
def load(relative: str) -> Any:
    """A YAML file under `template/`, or an empty mapping if there is none."""
    path = TEMPLATE / relative
    return _with_english_for_gaps(yaml.load(path.read_bytes(), yaml.CSafeLoader)) if path.exists() else {}


@cache
def languages() -> dict[str, str]:
    return dict(yaml.load((TEMPLATE / "languages.yml").read_bytes(), yaml.CSafeLoader))


def _with_english_for_gaps(data: Any) -> Any:
    """A text is a mapping with the key `en`. Its value is a string, or a table of them."""
    if isinstance(data, dict) and "en" in data:
        english = data["en"]
        for language in languages():
            translated: Any = data.get(language, english)
            data[language] = english | translated if isinstance(english, dict) else translated
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        _with_english_for_gaps(inner)
    return data


def _index(folder: str, name: str) -> dict[str, Data]:
    found = {
        path.parent.name: load(f"{folder}/{path.parent.name}/{name}") for path in TEMPLATE.glob(f"{folder}/*/{name}")
    }
    return dict(sorted(found.items(), key=lambda item: item[1]["order"]))


@cache
def domains() -> dict[str, Data]:
    return _index("skills", "skill.yml")


@cache
def stacks() -> dict[str, Data]:
    return _index("stacks", "stack.yml")


def lineage(stack: str) -> list[str]:
    """A stack after the ones that it builds on. `other` and `none` have no folder, and so no lineage."""
    return [*lineage(stacks()[stack].get("builds_on", "")), stack] if stack in stacks() else []


def layers(skill: str, name: str, stack_name: str, facts: Data) -> list[Data]:
    """A skill's own file `name`, then its entry in the file `stack_name` of each of the project's stacks."""
    from_stacks = (load(f"stacks/{stack}/{stack_name}").get(skill) for stack in facts["stacks"])
    return [layer for layer in (load(f"skills/{skill}/{name}"), *from_stacks) if layer]


def commands() -> list[str]:
    return sorted(path.name for path in TEMPLATE.glob("commands/*/"))


def agents() -> list[str]:
    return sorted(path.name for path in TEMPLATE.glob("agents/*/"))
