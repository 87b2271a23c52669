"""The rules that one context has. The record is a file that hooks only append to, so parallel ones need no lock."""

from __future__ import annotations

import os

from ..core import journal
from ..core.files import append_line, discard, read_text
from ..core.session import file_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from ..core.session import Session


class Record:
    """A key is a skill's id, or `kind:name` for a fact or for one of the team's rules."""

    def __init__(self, session: Session) -> None:
        self._project = session.project
        self._path = os.path.join(session.folder, f"context-{file_name(session.agent or 'main')}")
        self._read()

    def load(self, skill: str, how: str = "") -> None:
        """The skill is in front of the model before it next writes. Without `how`, `stats` does not count it."""
        if how and skill not in self.loaded:
            journal.record(self._project, "skill", skill=skill, how=how)
        self._add(["loaded\t" + skill])

    def send(self, keys: Collection[str], call: str, how: str) -> set[str]:
        """Note that these go with a call's result. Returns those that no call running beside it has taken first."""
        new = [key for key in keys if key not in self.loaded]
        if not new:
            return set()
        self._add([f"sent\t{key}\t{call}" for key in new])
        won = {key for key in new if self.on_the_way.get(key, call) == call}
        for skill in (key for key in won if ":" not in key):
            journal.record(self._project, "skill", skill=skill, how=how)
        return won

    def arrive(self, keys: Collection[str]) -> None:
        """The model has seen the results that brought these."""
        self._add([f"loaded\t{key}" for key in keys])

    def forget(self) -> None:
        discard(self._path)

    def _add(self, lines: list[str]) -> None:
        if lines:
            append_line(self._path, "\n" + "\n".join(lines))  # the blank line parts it from a torn one
            self._read()

    def _read(self) -> None:
        self.loaded: set[str] = set()  # the model has these, or gets them with the results of its current message
        self.on_the_way: dict[str, str] = {}  # those that it may not have seen yet, each with the call that brings it
        for line in (read_text(self._path) or "").splitlines():
            verb, key, call = [*line.split("\t"), "", ""][:3]
            if verb == "loaded":
                self.on_the_way.pop(key, None)
            elif verb == "sent" and key not in self.loaded:
                self.on_the_way[key] = call
            else:
                continue
            self.loaded.add(key)
