"""What calls did: which files they changed, which work they lost, and which versions are now the agent's."""

from __future__ import annotations

import os
import time

from ..core import git
from . import records
from .authors import Authors
from .checkpoint import COMMAND, EDIT, claim, load
from .comparing import Comparison

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .checkpoint import Checkpoint
    from .listing import Listing
    from .records import Change
    from .store import Store

RECENT_SECONDS = 3600  # after that, what differs from an unfinished call's checkpoint is likely a person's doing


class Effect:
    """Without a `listing`, only the checkpoint's own files are looked at."""

    def __init__(self, store: Store, checkpoint: Checkpoint, listing: Listing | None) -> None:
        self.store, self.command, self._checkpoint = store, checkpoint.command, checkpoint
        comparison = Comparison(store, checkpoint, listing)
        self.has_ended = bool(checkpoint.ended)
        self.files = comparison.files
        self.changes = _without_restores(store, checkpoint, comparison.changes)
        self.lost: list[Change] = []
        self._authors = Authors(store)
        if checkpoint.kind != EDIT and any(self._authors.persons_version(one.before) for one in self.changes):
            from .losses import lost_in

            heads = checkpoint.heads if checkpoint.kind == COMMAND else _heads_holding(store, self.changes)
            self.lost = lost_in(store, self.changes, self._authors, heads, comparison.movement.made)

    def add_to_turn(self) -> None:
        if self.changes:
            records.add(self.store, records.TURN, self.changes, id=self._checkpoint.turn)

    def note_authors(self) -> None:
        def is_written(change: Change) -> bool:
            entry = self.files[change.path]  # a file that is moved in from elsewhere keeps its old time
            return not change.by_git and entry is not None and entry[0][3] >= self._checkpoint.started

        brings_back_work = _runs(self.command, "git", "stash") or _runs(self.command, "handrail", "undo")
        written = [] if brings_back_work else list(filter(is_written, self.changes))
        self._authors.note(written, self.changes, {entry[1] for entry in self._checkpoint.files.values() if entry})


def of_open_calls(store: Store) -> dict[str, Effect]:
    """What the checkout's recent calls have done so far, by the name of their checkpoint. Nothing is recorded."""
    from .listing import Listing

    found = {name: load(store, name) for name in store.names_in("calls")}
    oldest = time.time_ns() - RECENT_SECONDS * 10**9
    recent = {name: one for name, one in found.items() if one and one.top == store.top and one.started > oldest}
    listing = Listing(store) if any(one.kind == COMMAND for one in recent.values()) else None
    return {name: Effect(store, one, listing if one.kind == COMMAND else None) for name, one in recent.items()}


def unreported_losses(store: Store) -> list[Effect]:
    """Those of calls that no hook followed, as when a person kills the client in the middle of one."""
    effects = [effect for name, effect in of_open_calls(store).items() if effect.lost and claim(store, name)]
    for effect in effects:
        effect.add_to_turn()
    return effects


def _runs(command: str, program: str, verb: str) -> bool:
    """The verb alone proves nothing: it may be in the text of a file that the command writes."""
    return any(verb in line.partition(program)[2] for line in command.replace("\\\n", " ").splitlines())


def _heads_holding(store: Store, changes: list[Change]) -> dict[str, str]:
    tops = {git.top_of(os.path.join(store.top, os.path.dirname(change.path))) for change in changes}
    folders = (store.relative(os.path.join(top, "")) for top in tops if top)
    return {folder: "HEAD" for folder in folders if folder is not None}


def _without_restores(store: Store, checkpoint: Checkpoint, changes: list[Change]) -> list[Change]:
    """What `handrail undo` put back is not the model's writing, and has a record of its own."""
    if not changes or not _runs(checkpoint.command, "handrail", "undo"):
        return changes
    restores = (one for one in records.newest_first(store, records.RESTORE) if one.time >= checkpoint.started)
    restored = {(change.path, change.staged): change.after for one in restores for change in one.changes}
    return [
        change
        for change in changes
        if (change.path, change.staged) not in restored
        or not (change.staged or records.is_same(restored[change.path, False], change.after))
    ]
