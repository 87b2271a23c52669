"""A checkpoint before each call that may write, and the comparison after it.

Listing a checkout costs a `git status`. So when the kept files show that a call lost nothing, only they are compared
at its end; the listing that the next checkpoint needs anyway then tells what else it wrote.
"""

from __future__ import annotations

import os

from ..core.files import digest
from . import records
from .checkpoint import COMMAND, Checkpoint, claim, index_stamp, load
from .commits import reflog_size
from .snapshot import take
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from .checkpoint import Call
    from .effects import Effect
    from .listing import Listing

MOST_AT_ONCE = 30


class Calls:
    """One agent's calls. Those that run side by side share a checkpoint."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.store = Store(session.project)
        self._prefix = f"calls/{digest(session.id):08x}-"
        self._name = f"{self._prefix}{digest(session.agent or ''):08x}"
        self._listings: dict[str, Listing] = {}
        self.not_kept: list[str] = []  # the files and folders that were too large for the last checkpoint

    def begin(self, call: Call) -> list[Effect]:
        """Take the checkpoint for a call. Returns the effect of the one before, if that was still to be compared."""
        previous = claim(self.store, self._name)
        effects = [self._effect_of(previous)] if previous else []
        # A refused call never returns, so wait only for those that came with no result in between.
        is_waiting = previous and not (previous.ended or previous.has_results)
        unfinished = [one for one in previous.calls if one[0]] if previous and is_waiting else []
        self._open([*unfinished[-MOST_AT_ONCE:], call])
        return effects

    def end(self, id: str = "", *, in_background: bool = False, list_now: bool = False) -> list[Effect]:
        """A call has returned. `list_now` is for a caller who cannot wait to hear of its new files."""
        checkpoint = load(self.store, self._name)
        if checkpoint is None or checkpoint.ended:
            return []
        running = [call for call in checkpoint.calls if in_background or (id and call[0] not in (id, ""))]
        if len(running) == len(checkpoint.calls) and not in_background:
            return []  # a read-only call, beside ours
        if not (running or list_now) and checkpoint.kind == COMMAND and self._ends_without_listing(checkpoint):
            checkpoint.save_as_ended(self.store, self._name)
            return []
        if (checkpoint := claim(self.store, self._name)) is None:
            return []
        if running:
            self._open(running, has_results=True)
        return [self._effect_of(checkpoint)]

    def close(self, *, was_interrupted: bool = False) -> list[Effect]:
        """Compare what is left of the session's calls. After an interrupt, a person may have made the changes."""
        effects = []
        for name in self.store.names_in("calls"):
            found = load(self.store, name) if name.startswith(self._prefix) else None
            # Another agent's call may still be running.
            if found and (name == self._name or found.ended) and (checkpoint := claim(self.store, name)):
                effects.append(self._effect_of(checkpoint, was_interrupted and not checkpoint.ended))
        return effects

    def _open(self, calls: list[Call], has_results: bool = False) -> None:
        store, checkpoint = self.store, Checkpoint()
        checkpoint.top, checkpoint.turn = store.top, records.turn_id(self._session)
        checkpoint.calls, checkpoint.has_results = calls, has_results
        named = [name for call in calls for path in call[3] if (name := store.relative(os.path.realpath(path)))]
        checkpoint.named = named
        if checkpoint.kind == COMMAND:
            listing = self._listing(store)
            checkpoint.files = take(store, [named, *listing.groups()], is_whole=True)
            checkpoint.heads, checkpoint.reflog_bytes = listing.heads, reflog_size(store.top)
            checkpoint.ignored = listing.ignored
            checkpoint.left_out, self.not_kept = listing.too_many + listing.passed_over, [*listing.too_many]
            checkpoint.staged, checkpoint.index = _keep_staged(store, listing), index_stamp(store.top)
        else:
            checkpoint.files = take(store, [named])
        self.not_kept += (path for path, entry in checkpoint.files.items() if entry and not entry[1])
        store.save(self._name, vars(checkpoint))

    def _ends_without_listing(self, checkpoint: Checkpoint) -> bool:
        """True if the call's own files show that it lost nothing. Their changes are then recorded."""
        if checkpoint.files_are_untouched():
            return True
        if not checkpoint.git_is_untouched():
            return False
        from .effects import Effect

        effect = Effect(self._store_of(checkpoint), checkpoint, None)
        if effect.lost:  # or it has moved to a new file
            return False
        effect.add_to_turn()
        effect.note_authors()
        checkpoint.files = effect.files
        return True

    def _effect_of(self, checkpoint: Checkpoint, is_doubtful: bool = False) -> Effect:
        from .effects import Effect

        store = self._store_of(checkpoint)
        effect = Effect(store, checkpoint, self._listing(store) if checkpoint.kind == COMMAND else None)
        effect.add_to_turn()
        if not is_doubtful:
            effect.note_authors()
        return effect

    def _store_of(self, checkpoint: Checkpoint) -> Store:
        return self.store if checkpoint.top == self.store.top else Store(self.store.project, checkpoint.top)

    def _listing(self, store: Store) -> Listing:
        from .listing import Listing

        if store.top not in self._listings:
            self._listings[store.top] = Listing(store)
        return self._listings[store.top]


def _keep_staged(store: Store, listing: Listing) -> dict[str, tuple[str, str, int]]:
    """Git drops a staged version at its next clean-up, once the index no longer names it."""
    from .limits import MAX_FILE_BYTES

    ids = {version[0]: version[0] for version in listing.staged.values()}
    missing = [version for version in listing.staged.values() if not os.path.exists(store.object_path(version[0]))]
    contents = store.contents(missing)
    for git_id, _, _ in missing:
        content = contents.get(git_id)
        ids[git_id] = store.keep(content) if content is not None and len(content) <= MAX_FILE_BYTES else ""
    return {path: (git_id, ids[git_id], mode) for path, (git_id, mode, _) in listing.staged.items() if ids[git_id]}
