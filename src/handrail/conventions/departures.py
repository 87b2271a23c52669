"""Where a file departs from the facts in force."""

from __future__ import annotations

from .stored import concerns, current_text, facts_in_force, is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.project import Project
    from .stored import Fact
    from .traits import Unit

FIX = {
    "en": "Do as the rest of the code does, or tell the user why this one differs.",
    "zh": "请与现有代码保持一致，或向用户说明这里为什么不同。",
}


class Habits:
    """The facts that a machine can check. Each gives a warning, since a habit has its exceptions."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.facts = [fact for fact in facts_in_force(project) if "unit" in fact]

    def covers(self, path: str) -> bool:
        return any(_applies(fact, path) for fact in self.facts)

    def departures(self, path: str, text: str) -> Iterator[tuple[dict[str, str], int, str]]:
        """Each as a rule, an offset, and a name that stays the same while the same thing departs."""
        for fact, offset, name in departures_from(self.facts, path, text):
            if reason := current_text(self._project, fact):
                rule = {"id": fact["id"], "severity": "warning", "skill": fact["skill"], "reason": reason}
                yield {**rule, "fix": self._project.say(FIX)}, offset, name


def departures_from(facts: list[Fact], path: str, text: str) -> Iterator[tuple[Fact, int, str]]:
    facts = [fact for fact in facts if "unit" in fact and _applies(fact, path)]
    if not facts:
        return
    from ..source.outline import Outline
    from .rivals import TOPICS
    from .traits import units_of

    # Finding the traits is most of a check's time, so only those that some fact asks about are looked for.
    asked = " ".join(trait for fact in facts for key in ("none_of", "all_of", "any_of") for trait in fact.get(key, ()))
    topics = [topic for topic in TOPICS if f"way:{topic.id}:" in asked]
    units = units_of(Outline(path, text), topics, with_handlers=any("handler" in fact["unit"] for fact in facts))
    for fact in facts:
        for unit in units:
            if fact["unit"] in unit.kinds and (offset := _departure(fact, unit)) is not None:
                yield fact, offset, unit.name


def _applies(fact: Fact, path: str) -> bool:
    """A handler is held to the handlers' habits in whatever kind of file it is put."""
    return is_within(fact, path) if "handler" in fact["unit"] else concerns(fact, path)


def _departure(fact: Fact, unit: Unit) -> int | None:
    traits = unit.traits
    if "name" in fact:
        prefix = f"from:{fact['name']}:"
        sources = {trait.removeprefix(prefix): offset for trait, offset in traits.items() if trait.startswith(prefix)}
        return next((offset for module, offset in sources.items() if _is_another_library(module, fact["module"])), None)
    if "none_of" in fact:
        return min((traits[trait] for trait in fact["none_of"] if trait in traits), default=None)
    is_kept = (
        all(map(traits.__contains__, fact["all_of"]))
        if "all_of" in fact
        else any(map(traits.__contains__, fact["any_of"]))
    )
    return None if is_kept else unit.offset


def _is_another_library(module: str, usual: str) -> bool:
    """Another path into the same library, or to the project's own code, is no departure."""

    def library(name: str) -> list[str]:
        steps = name.replace("/", ".").split(".")
        return steps[: 2 if steps[0] in ("org", "com", "cn", "io", "net", "me") else 1]

    return not module.startswith((".", "@/", "~", "#")) and library(module) != library(usual)
