"""What can be undone: losses, turns, and earlier restores. Each is a file with one JSON line for each call."""

from __future__ import annotations

import os
import time

from ..core import fastjson
from ..core.files import digest, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.session import Session
    from .store import Store, Version

FOLDER = "records.v1"
LOSS, TURN, RESTORE, EARLY = "loss", "turn", "restore", "early"  # the last is code ahead of its step in /dev


class Change:
    """One file before and after a call. None means that there was no such file."""

    def __init__(
        self,
        path: str,
        before: Version | None,
        after: Version | None,
        by_git: bool = False,
        staged: bool = False,
        incidental: bool = False,
    ) -> None:
        self.path = path  # from the top of the checkout
        self.before = before
        self.after = after
        self.by_git = by_git  # a checkout or a merge put it there, so the model wrote none of it
        self.staged = staged  # a change to git's index, not to the working tree
        self.incidental = incidental  # to an ignored file that the call did not name, such as a test's database


class Record:
    def __init__(self, store: Store, name: str) -> None:
        self.location = os.path.join(store.folder, name)
        self.kind, _, self.id = os.path.basename(name).partition("-")
        self.time = 0  # in nanoseconds
        self.checkout = self.command = ""
        self.changes: list[Change] = []
        for line in (read_text(self.location) or "").splitlines():
            try:
                self._add_call(fastjson.loads(line))
            except (ValueError, LookupError, TypeError):
                continue  # cut short by a full disk

    def _add_call(self, call: dict[str, Any]) -> None:
        changes = [
            Change(path, before and tuple(before), after and tuple(after), *flags)
            for path, before, after, *flags in call["changes"]
        ]
        if call["checkout"] != self.checkout:  # a turn that moves to another worktree is about that one
            self.changes = []
        self.time, self.checkout, self.command = int(call["time"]), call["checkout"], call["command"]
        self.changes += changes

    def net_changes(self) -> list[Change]:
        """Each file once, from before its first change to after its last."""
        net: dict[tuple[str, bool], Change] = {}
        for change in self.changes:
            first = net.get((change.path, change.staged), change)
            net[change.path, change.staged] = Change(change.path, first.before, change.after, staged=change.staged)
        return [change for _, change in sorted(net.items()) if not is_same(change.before, change.after)]


def is_same(one: Version | None, other: Version | None) -> bool:
    """The same content and mode. Git knows only a file's kind and whether it is executable."""
    if one is None or other is None:
        return one is other
    known_bits = 0o177777 if one[2] is None and other[2] is None else 0o170100
    return one[0] == other[0] != "" and one[1] & known_bits == other[1] & known_bits


def add(store: Store, kind: str, changes: list[Change], command: str = "", id: str = "", when: int = 0) -> str:
    """Start a record, or add a call to the record `id`. Returns its id."""
    id = id or os.urandom(4).hex()
    rows = [
        [change.path, change.before, change.after, change.by_git, change.staged, change.incidental]
        for change in changes
    ]
    call = {"time": when or time.time_ns(), "checkout": store.top, "command": command, "changes": rows}
    store.append(f"{FOLDER}/{kind}-{id}", fastjson.dumps(call))
    return id


def turn_id(session: Session) -> str:
    return f"{digest(f'{session.id} {session.turn_started()}'):08x}"


def of_turn(store: Store, session: Session) -> Record:
    return Record(store, f"{FOLDER}/{TURN}-{turn_id(session)}")


def newest_first(store: Store, kind: str = "") -> list[Record]:
    names = (name for name in store.names_in(FOLDER) if name.startswith(f"{FOLDER}/{kind}"))
    return sorted((Record(store, name) for name in names), key=lambda record: -record.time)
