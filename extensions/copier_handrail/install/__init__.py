"""Copier's side of Handrail: the questions, and a plan of changes that loses nothing of the team's."""

from __future__ import annotations

from .questions import Questions
from .steps import Steps


def jinja_globals() -> dict[str, object]:
    """Copier makes a new Jinja environment for each destination, so these objects each serve one."""
    steps = Steps()
    # Another template's answers are in scope too, and would hide a name that has no underscore.
    return {"_install": steps, "_question": Questions(steps)}
