"""The answer that each question gets unless someone types another: the last one, or what the repository suggests."""

from __future__ import annotations

from typing import Any

from handrail.core import errors

from ..facts import folder_of
from ..sources import Data, domains
from . import choices
from .destination import Destination
from .proposals import FOLDER_ANSWERS, Proposals

BELONG_TO_THE_BACK_END = ("backend_language", "persistence", "base_package")

BAD_STORED = {"en": "{file}, {name}: {problem}", "zh": "{file} 中的 {name}：{problem}"}


class Defaults:
    def __init__(self, destination: Destination, answers_file: str, given: Data, proposals: Proposals) -> None:
        self.proposed: Data = {}
        self._destination = destination
        self._answers_file = answers_file
        self._remembered = destination.answers_in(answers_file)
        self._given = given  # by `-d`
        self._proposals = proposals

    def of(self, name: str, so_far: Data) -> Any:
        """The default for `name`, given the answers to the questions before it."""
        if not self._is_settled(name, so_far):
            return self.proposal(name, so_far)
        value = self._remembered[name]
        if name == "skills" and isinstance(value, list):
            value = [skill for skill in domains() if skill in value]
        if problem := choices.problem(name, value):
            raise self.bad_stored(name, problem)
        if name == "references":
            value = {skill: list(filter(self._destination.has, paths)) for skill, paths in value.items()}
        return value

    def proposal(self, name: str, so_far: Data) -> Any:
        if name not in self.proposed:
            folders = FOLDER_ANSWERS if name in FOLDER_ANSWERS else ()
            settled = {each: self._remembered[each] for each in folders if self._is_settled(each, so_far)}
            value = self._proposals.of(name, {**settled, **self._given, **so_far})
            self.proposed[name] = self._remembered[name] if self._would_leave_its_folder(name, value) else value
        return self.proposed[name]

    def bad_stored(self, name: str, problem: dict[str, str]) -> errors.Refusal:
        said = self._destination.say(problem)
        return self._destination.refusal(BAD_STORED, file=self._answers_file, name=name, problem=said)

    def _is_settled(self, name: str, so_far: Data) -> bool:
        """Whether the last answer stands. One that was only detected follows the repository and the other answers."""
        if name not in self._remembered:
            return False
        if name in BELONG_TO_THE_BACK_END and so_far["backend"] != self._remembered.get("backend"):
            return False
        return bool(self._destination.record.detected.get(name) != self._remembered[name])

    def _would_leave_its_folder(self, name: str, folder: Any) -> bool:
        """Whether a part would move from a folder that exists to one that was only guessed."""
        if name not in FOLDER_ANSWERS or self._remembered.get(name.removesuffix("_dir"), "none") == "none":
            return False
        has = self._destination.has
        return name in self._remembered and has(folder_of(self._remembered[name])) and not has(folder)
