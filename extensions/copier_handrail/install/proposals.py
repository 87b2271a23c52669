"""The answer that the repository suggests for each question. Only this reads it, and only when a default is needed."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..facts import applies, facts_of, folder_of
from ..sources import PARTS, Data, domains
from .wiring import clients_seen

if TYPE_CHECKING:
    from ..detection import Detection

STACK_ANSWERS = (*PARTS, "database")
FOLDER_ANSWERS = tuple(f"{part}_dir" for part in PARTS)


class Proposals:
    """Detection is imported late: an update loads this package four times, and detects in only one of them."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._details: Data = {}
        self._details_are_for: Data = {}

    def of(self, name: str, answers: Data) -> Any:
        """The proposal for `name`, given the `answers` that are known by then."""
        if name == "language":
            return "en"
        if name == "project_name":
            return " ".join(self._root.name.split()) or "project"
        if name in STACK_ANSWERS:
            return self._detection.answers[name]
        if name == "clients":
            return clients_seen(self._root)
        if name == "skills":
            facts = facts_of(answers)
            return [id for id, domain in domains().items() if applies(domain["default"], facts)]
        if name == "packs":
            return []
        return self._details_for(answers)[name]

    def evidence_for(self, answers: Data) -> dict[str, str]:
        """The file that bears out each of these answers, where it is what detection found."""
        if "_detection" not in vars(self):
            return {}
        found = self._detection
        return {name: source for name, source in found.evidence.items() if answers.get(name) == found.answers[name]}

    @property
    def notes(self) -> list[dict[str, str]]:
        """What detection could not read or had to pass over."""
        return self._detection.notes if "_detection" in vars(self) else []

    @cached_property
    def _detection(self) -> Detection:
        from ..detection import detect

        return detect(self._root)

    def _details_for(self, answers: Data) -> Data:
        """Found once, and again only if someone then corrects a stack or a folder."""
        from ..detection import details

        stack = {name: answers[name] for name in STACK_ANSWERS}
        folders = {name: folder_of(answers[name]) for name in FOLDER_ANSWERS if name in answers}
        if stack != self._details_are_for or any(self._details[name] != folder for name, folder in folders.items()):
            self._details, self._details_are_for = details(self._root, {**answers, **folders}) | folders, stack
        return self._details
