"""Copier's side of Handrail: the questions, and a plan of changes that loses nothing of the team's."""

from __future__ import annotations

from .questions import Questions
from .steps import Steps


def jinja_globals() -> dict[str, object]:
    """Copier makes a new Jinja environment for each destination, so these objects each serve one."""
    steps = Steps()
    return {"install": steps, "question": Questions(steps)}
