"""What follows from the answers. Nothing here reads the destination, so that an update replays the same render."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Mapping
from typing import Any

from .sources import PARTS, Data, lineage, stacks

_PLACEHOLDER = re.compile(r"%\{(\w+)\}")


def facts_of(answers: Mapping[str, Any]) -> Data:
    """The answers, plus `stacks` (lineage included), `parts` (those present) and each part's `_root` prefix."""
    facts = dict(answers)
    facts["parts"] = [part for part in PARTS if facts[part] != "none"]
    facts["stacks"] = [stack for part in PARTS for stack in lineage(facts[part])]
    for part in PARTS:
        folder = facts[f"{part}_dir"] = folder_of(facts.get(f"{part}_dir") or ".")
        facts[f"{part}_root"] = "" if folder == "." else f"{folder}/"
        typed_language = facts.get(f"{part}_language", "").strip().lower()
        facts[f"{part}_language"] = stacks().get(facts[part], {}).get("language") or typed_language
    return facts


def folder_of(typed: str) -> str:
    """A folder as people type it (`./web/`, `apps\\web`), in the one form that paths are built from."""
    return posixpath.normpath(typed.strip().replace("\\", "/"))


def applies(item: Data, facts: Data) -> bool:
    """Whether every fact under an item's `only` has one of the listed values, and none under `unless` has."""

    def holds(name: str, values: list[str]) -> bool:
        fact = facts.get(name)
        return any(value in values for value in (fact if isinstance(fact, list) else [fact]))

    return all(holds(*pair) for pair in item.get("only", {}).items()) and not any(
        holds(*pair) for pair in item.get("unless", {}).items()
    )


def filled(text: str, facts: Data) -> str:
    """Text with each `%{fact}` replaced. Jinja's braces would collide with the code in examples."""
    return _PLACEHOLDER.sub(lambda match: str(facts.get(match[1]) or ""), text)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def project_facts(answers: Mapping[str, Any]) -> str:
    """The runtime's `project.json`."""
    facts = facts_of(answers)
    parts = {
        part: {
            "stack": facts[part],
            "dir": facts[f"{part}_dir"],
            "language": facts[f"{part}_language"],
            "package_manager": facts.get("package_managers", {}).get(part, ""),
        }
        for part in facts["parts"]
    }
    texts = ("project_name", "language", "database", "persistence", "base_package")
    commands = ("test_command", "lint_command", "build_command")
    return as_json(
        {
            **{name: facts.get(name, "") for name in texts + commands},
            "parts": parts,
            "libraries": facts["libraries"],
            "clients": answers.get("clients", []),
        }
    )
