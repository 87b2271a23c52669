"""Turning a count into a fact."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING

from .roles import roles_of
from .survey import Area, count_traits
from .traits import Unit
from .wording import Words, code_span

if TYPE_CHECKING:
    from .stored import Fact

ROLES_AT_MOST = 10
PLACES_NAMED_AT_MOST = 3

# The skill that states a fact about a kind of file: the first whose pattern is in the kind's name.
SKILL_OF_ROLE = {
    "store-pc": r"(?i)\bstores?\b.*[jt]s$",
    "ui-pc": r"(?i)\.(?:vue|[jt]sx|svelte)$|\b(?:hooks?|composables?|components?)\b",
    "database-ops": r"(?i)mapper|dao|repo|entit|model|domain|(?-i:DO\b)|crud",
    "crud-development": r"(?i)service|usecase|logic",
    "api-development": r"(?i)controller|handler|route|api|rest|view|dto|vo\b|bo\b|schema|param|req|resp|serializer",
}


class Drafter:
    """Makes the facts of one area. Where others have its language, each fact says where it was counted."""

    def __init__(self, area: Area, words: Words, neighbours: list[Area]) -> None:
        self.area, self.words = area, words
        serves = area.of("handler") or any(trait.endswith(":@trpc/server") for trait in area.counts)
        self._is_front_end = area.language in ("js", "dart") and not serves
        self._place = self._place_among(neighbours) if neighbours else ""

    def _place_among(self, neighbours: list[Area]) -> str:
        inner = [other.folder for other in neighbours if other.folder in self.area.inner]
        if not inner:
            return self.words.say("inside", where=code_span(self.area.folder))
        folder = posixpath.join(posixpath.commonpath([file.path for file in self.area.files]), "")
        if inner := [other for other in inner if other.startswith(folder)]:
            is_short = len(inner) <= PLACES_NAMED_AT_MOST
            return self.words.say("outside", where=self.words.listed(inner)) if is_short else self.words.say("the rest")
        return self.words.say("inside", where=code_span(folder))

    def fact(self, id: str, kind: str, skill: str, text: str, **more: object) -> Fact:
        skill = "ui-pc" if self._is_front_end and skill in ("api-development", "crud-development") else skill
        text = self._place + text if more.get("within", self.area.folder) == self.area.folder else text
        place = {"within": self.area.folder, "outside": self.area.inner, "language": self.area.language}
        return {"id": slug(id), "kind": kind, "skill": skill, "text": text, **place, "files": ["*"], **more}

    def counted(self, sentence: str, keepers: list[Unit], total: int) -> str:
        example = code_span(typical(keepers).path)
        return self.words.say("count", sentence=sentence, kept=len(keepers), total=total, example=example)

    def subject(self, unit: str, where: str = "") -> str:
        who = self.words.say(unit)
        form = "named" if unit == "file" and "/" not in where else "in"
        return self.words.say(form, who=who, where=code_span(where)) if where else who


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.lower()).strip("-")


def name_in(trait: str) -> str:
    kind, _, name = trait.partition(":")
    return f"@{name}" if kind == "annotation" else name


def having(units: list[Unit], traits: Collection[str]) -> list[Unit]:
    return [unit for unit in units if any(trait in unit.traits for trait in traits)]


def typical(units: list[Unit]) -> Unit:
    """The unit with the most traits that most others have, and the fewest that few have.

    Whole numbers keep a tie a tie, so that every count picks the same example.
    """
    counts = count_traits(units)
    return max(units, key=lambda unit: sum(2 * counts[trait] - len(units) for trait in unit.traits))


def roles_with(units: list[Unit], at_least: int = 1) -> list[str]:
    """Globs for the kinds of file that hold at least so many of these units."""
    counts = Counter(role for unit in units for role in roles_of(unit.path))
    chosen = Counter(max(roles_of(unit.path), key=counts.__getitem__, default=_siblings(unit.path)) for unit in units)
    return sorted(role for role, count in chosen.most_common(ROLES_AT_MOST) if count >= at_least)


def _siblings(path: str) -> str:
    return f"/{path[: path.rfind('/') + 1]}*.{path.rpartition('.')[2]}"


def skill_of_role(role: str) -> str:
    return next((skill for skill, pattern in SKILL_OF_ROLE.items() if re.search(pattern, role)), "code-patterns")
