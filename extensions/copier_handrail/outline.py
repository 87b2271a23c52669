"""The project as the always-loaded rules file describes it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from .facts import facts_of
from .sources import Data, domains, stacks


def code_span(text: str) -> str:
    """A user's text as one inline code span, where Markdown and the client's `@file` imports leave it alone."""
    text = " ".join(text.splitlines())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def outline(answers: Mapping[str, Any]) -> Data:
    facts = facts_of(answers)

    def label(part: str) -> str:
        known = stacks().get(facts[part])
        return str(known["label"]) if known else code_span(facts[f"{part}_language"] or facts[part])

    commands = {purpose: facts.get(f"{purpose}_command") for purpose in ("test", "lint", "build")}
    return {
        "name": code_span(facts["project_name"]),
        "parts": [(part, label(part), code_span(facts[f"{part}_dir"])) for part in facts["parts"]],
        "commands": [(purpose, code_span(command)) for purpose, command in commands.items() if command],
        "skills": [
            (id, domain["title"][facts["language"]]) for id, domain in domains().items() if id in facts["skills"]
        ],
    }
