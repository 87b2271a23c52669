"""The answer that the repository suggests for each question. Only this reads it, and only when a default is needed."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..facts import applies, facts_of, folder_of
from ..sources import PARTS, Data, domains

if TYPE_CHECKING:
    from ..detection import Detection

STACK_ANSWERS = (*PARTS, "database")
FOLDER_ANSWERS = tuple(f"{part}_dir" for part in PARTS)


class Proposals:
    """Detection is imported late: an update loads this package four times, and detects in only one of them."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._details: Data = {}

    def of(self, name: str, answers: Data) -> Any:
        """The proposal for `name`, given the `answers` that are known by then."""
        if name == "language":
            return "en"
        if name == "project_name":
            return " ".join(self._root.name.split()) or "project"
        if name in STACK_ANSWERS:
            return self._detection.answers[name]
        if name == "skills":
            facts = facts_of(answers)
            return [id for id, domain in domains().items() if applies(domain["default"], facts)]
        if name == "conventions":
            from ..conventions import followed

            return followed(self._root, answers)
        return self._details_for(answers)[name]

    def evidence(self, name: str) -> str | None:
        return self._detection.evidence.get(name) if name in STACK_ANSWERS else None

    def remarks(self, accepted: Data) -> Data:
        """The evidence for the proposals that were accepted, and what detection could not read or had to pass over."""
        if "_detection" not in vars(self):
            return {"evidence": {}, "notes": []}
        evidence = {name: source for name, source in self._detection.evidence.items() if name in accepted}
        return {"evidence": evidence, "notes": self._detection.notes}

    @cached_property
    def _detection(self) -> Detection:
        from ..detection import detect

        return detect(self._root)

    def _details_for(self, answers: Data) -> Data:
        """Found once, and again only if someone then corrects a folder."""
        from ..detection import details

        folders = {name: folder_of(answers[name]) for name in FOLDER_ANSWERS if name in answers}
        if not self._details or any(self._details[name] != folder for name, folder in folders.items()):
            self._details = details(self._root, {**answers, **folders}) | folders
        return self._details
