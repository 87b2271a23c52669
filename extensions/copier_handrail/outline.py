"""The project as the always-loaded rules file describes it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from handrail.conventions.wording import code_span

from .counted import Counted
from .facts import facts_of
from .skill_text import silent_skills
from .sources import Data, domains, stacks
from .versions import labelled


def outline(answers: Mapping[str, Any], counted: Counted) -> Data:
    facts, silent = facts_of(answers), silent_skills(answers, counted)

    def label(part: str) -> str:
        known = stacks().get(facts[part])
        return str(known["label"]) if known else code_span(facts[f"{part}_language"] or facts[part])

    commands = {purpose: facts.get(f"{purpose}_command") for purpose in ("test", "lint", "build")}
    return {
        "name": code_span(facts["project_name"]),
        "parts": [(part, label(part), code_span(facts[f"{part}_dir"])) for part in facts["parts"]],
        "versions": labelled(counted.versions),
        "commands": [(purpose, code_span(command)) for purpose, command in commands.items() if command],
        "skills": [
            (id, domain["title"][facts["language"]])
            for id, domain in domains().items()
            if id in facts["skills"] and id not in silent
        ],
    }
