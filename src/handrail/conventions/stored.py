"""The facts in force. Hooks read them, so this imports no `re`."""

from __future__ import annotations

from ..core.archive import BUILT_IN
from ..core.files import read_object, read_text
from ..core.globs import matches
from ..source.languages import language_of
from .layers import folder_role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project

    # `id`, `kind`, `skill` and `text`; `stated` if its skill has a line for it; where it holds: `within` a folder,
    # in a `language`, in `files`; and for one that is checked: the `unit`, and the traits `any_of` or `none_of`.
    Fact = dict[str, Any]

CHOICES: dict[str, Any] = {"struck": []}


def struck_ids(project: Project) -> set[str]:
    return {str(id).lower() for id in project.choices("facts", CHOICES)["struck"]}


def counted(project: Project) -> dict[str, Any]:
    """What the last install or update found: its `facts`, and the skills that were left `silent`."""
    return {"facts": [], "silent": [], **read_object(f"{BUILT_IN}/handrail/facts.json", project.problems)}


def facts_in_force(project: Project) -> list[Fact]:
    struck = struck_ids(project)
    return [fact for fact in counted(project)["facts"] if fact["id"] not in struck]


def is_within(fact: Fact, path: str) -> bool:
    """Whether the file is in the fact's folder and language, and not in a part of the project inside that folder."""
    is_inside = path.startswith(fact["within"]) and not path.startswith(tuple(fact.get("outside", ())))
    return is_inside and fact["language"] in ("", language_of(path))


def concerns(fact: Fact, path: str) -> bool:
    return is_within(fact, path) and _is_of_a_kind(fact["files"], path)


def is_shown_with(fact: Fact, path: str) -> bool:
    """A choice of library holds everywhere, but is worth telling only with the kinds of file that make it."""
    return is_within(fact, path) and _is_of_a_kind(fact["shown_with" if "shown_with" in fact else "files"], path)


def _is_of_a_kind(roles: list[str], path: str) -> bool:
    """A file in `domain/vo` is of the inner layer alone, as it was when the files were counted."""
    layer = folder_role(path)
    return any(role == layer if role.startswith("**/") else matches(role, path) for role in roles)


def marker_of(fact: Fact) -> str:
    """What ends the fact's line in its skill."""
    return f"(`{fact['id']}`)"


def current_text(project: Project, fact: Fact) -> str | None:
    """The fact as its skill words it now, or None if the team has deleted its line."""
    if not fact["stated"]:
        return str(fact["text"])
    lines = (read_text(f"{project.home}/skills/{fact['skill']}/SKILL.md") or "").splitlines()
    line = next((line for line in lines if marker_of(fact) in line), None)
    return line and line.replace(marker_of(fact), "").strip("-* ").replace("\\$", "$")
