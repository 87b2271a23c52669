"""All of a repository's facts, in the order of how much each matters."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from .choice_habits import choice_habits
from .companions import companions
from .drafting import Drafter, slug
from .enforced import enforced_by_ci
from .handler_habits import handler_habits
from .helpers import reused_helpers
from .role_habits import role_habits
from .survey import Read, survey
from .wording import Words

if TYPE_CHECKING:
    from .stored import Fact

AREA_FILES_AT_LEAST = 5


def count_facts(
    root: str, paths: list[str], tests: set[str], read: Read, folders: list[str], language: str
) -> list[Fact]:
    """`paths` are the team's own files, of which `tests` are some; `folders` are the parts' prefixes."""
    words = Words(language)
    facts: list[Fact] = []
    surveyed = survey([path for path in paths if path not in tests], read, folders)
    areas = [area for area in surveyed if len(area.files) >= AREA_FILES_AT_LEAST]
    for area in areas:
        drafter = Drafter(
            area, words, [other for other in areas if other.language == area.language and other is not area]
        )
        for find in (handler_habits, choice_habits, role_habits, reused_helpers):
            facts += find(drafter)
    facts += [*companions(root, paths, words), *enforced_by_ci(paths, read, words)]
    return _with_unique_ids(facts)


def _with_unique_ids(facts: list[Fact]) -> list[Fact]:
    """A struck id must name the same fact after the next count, so a namesake is told apart by where it holds."""
    taken: Counter[str] = Counter()
    for fact in facts:
        if taken[fact["id"]]:
            fact["id"] = slug(f"{fact['id']}-{fact['within'].rstrip('/').rpartition('/')[2] or fact['language']}")
        taken[fact["id"]] += 1
        if taken[fact["id"]] > 1:
            fact["id"] += f"-{taken[fact['id']]}"
        fact.setdefault("stated", True)
    return facts
