"""A skill's triggers.json: what routes a prompt to it, and the files that it governs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .facts import as_json, facts_of, filled
from .sources import layers


def skill_triggers(skill: str, answers: Mapping[str, Any]) -> str:
    facts = facts_of(answers)
    merged: dict[str, list[str]] = {"paths": [], "keywords": [], "examples": []}
    for layer in layers(skill, "triggers.yml", "triggers.yml", facts):
        for key, values in merged.items():
            values += (filled(value, facts) for value in layer.get(key, []))
    return as_json(merged)
