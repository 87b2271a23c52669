"""Notes taken during a turn: when it began, and what the parts of one hook leave for those of the next."""

from __future__ import annotations

import os

from ..core.files import append_line, read_text, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session

HAS_CALLS = "has calls"


class Ledger:
    def __init__(self, session: Session) -> None:
        self._start = session.turn_marker
        self._flags = os.path.join(session.folder, "turn-flags")

    def begin(self, turn: str = "") -> None:
        write_whole(self._flags, b"")
        write_whole(self._start, turn.encode())

    def is_under_way(self, turn: str) -> bool:
        """A message typed while the model works carries the id of the turn that it joins."""
        return bool(turn) and turn == read_text(self._start)

    def mark(self, flag: str) -> None:
        append_line(self._flags, flag)

    def flags(self) -> set[str]:
        return set((read_text(self._flags) or "").splitlines())

    def note_call(self) -> None:
        if not self.has_calls():
            self.mark(HAS_CALLS)

    def has_calls(self) -> bool:
        """Whether the turn has had a call that may write. Without one there is nothing to compare."""
        return HAS_CALLS in self.flags()
