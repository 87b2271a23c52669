"""The files that usually change along with those that a change touched."""

from __future__ import annotations

from ..core.globs import matches
from .stored import current_text, facts_in_force

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from ..core.project import Project


def missing_companions(project: Project, added: Collection[str], changed: Collection[str]) -> list[str]:
    """The sentence of each such fact that the change does not yet follow. `changed` includes the `added` files."""
    due = []
    for fact in facts_in_force(project):
        if fact["kind"] == "companion":
            triggers = changed if fact["how"] == "changed" else added
            is_followed = all(any(matches(glob, path) for path in changed) for glob in fact["companions"])
            if not is_followed and any(matches(fact["files"][0], path) for path in triggers):
                due.append(current_text(project, fact))
    return list(filter(None, due))


def stated_of_kind(project: Project, *kinds: str) -> list[str]:
    """Such as the `permission` and `companion` facts, for someone who is about to add a feature."""
    texts = (current_text(project, fact) for fact in facts_in_force(project) if fact["kind"] in kinds)
    return list(filter(None, texts))
