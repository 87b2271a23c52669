"""A skill's machine checks, and the lines that they add to its Forbidden section."""

from __future__ import annotations

from .facts import applies
from .sources import Data, layers


def rules_of(skill: str, facts: Data) -> list[Data]:
    found = layers(skill, "checks.yml", "checks.yml", facts)
    return [rule for layer in found for rule in layer["rules"] if applies(rule, facts)]


def forbidden_lines(skill: str, facts: Data) -> list[str]:
    return [f"{rule['forbids'][facts['language']]} (`{rule['id']}`)" for rule in rules_of(skill, facts)]
