"""A skill's SKILL.md: one skeleton, filled from the domain's folder and from the project's stacks."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .facts import facts_of
from .skill_checks import forbidden_lines
from .sources import domains


def skill_text(skill: str, answers: Mapping[str, Any]) -> str:
    facts = facts_of(answers)
    title = domains()[skill]["title"][facts["language"]]
    forbidden = [f"- {line}" for line in forbidden_lines(skill, facts)]
    return "\n".join(["---", f"name: {skill}", f"description: {json.dumps(title)}", "---", f"# {title}", *forbidden])
