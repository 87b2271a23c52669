"""The skills in one context. The record is a file that hooks only append to, so parallel ones need no lock."""

from __future__ import annotations

import os

from ..core import journal
from ..core.files import append_line, discard, read_text
from ..core.session import file_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session


class Record:
    def __init__(self, session: Session) -> None:
        self._project = session.project
        self._path = os.path.join(session.folder, f"context-{file_name(session.agent or 'main')}")
        self.loaded: set[str] = set()  # the model has seen these
        self.on_the_way: set[str] = set()  # it sees these with the results of its current message
        self.asked: set[str] = set()  # too long to hand over, so the gate asked for them, once
        self.held: list[str] = []  # digests of the calls that the gate held in the current message
        for line in (read_text(self._path) or "").splitlines():
            self._apply(line)

    def load(self, skill: str, how: str) -> None:
        """The skill is in front of the model before it next writes."""
        self._count(skill, how)
        self._add(f"loaded {skill}")

    def send(self, skill: str, how: str) -> None:
        self._count(skill, how)
        self._add(f"sent {skill}")

    def ask(self, skill: str) -> None:
        self._add(f"asked {skill}")

    def hold(self, call: str) -> None:
        self._add(f"held {call}")

    def arrive(self) -> None:
        """The model's message is over, so what was sent has reached it."""
        if self.on_the_way or self.held:
            self._add("arrived")

    def forget(self) -> None:
        discard(self._path)

    def _count(self, skill: str, how: str) -> None:
        if skill not in self.loaded | self.on_the_way:
            journal.record(self._project, "skill", skill=skill, how=how)

    def _add(self, line: str) -> None:
        append_line(self._path, f"\n{line}")  # the blank line parts it from a torn one
        self._apply(line)

    def _apply(self, line: str) -> None:
        verb, _, name = line.partition(" ")
        if verb == "arrived":
            self.loaded |= self.on_the_way
            self.on_the_way, self.held = set(), []
        elif verb == "held":
            self.held.append(name)
        elif verb in ("loaded", "sent", "asked"):
            {"loaded": self.loaded, "sent": self.on_the_way, "asked": self.asked}[verb].add(name)
