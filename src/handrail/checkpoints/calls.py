"""A checkpoint before each call that may write, and the comparison after it.

Listing a checkout costs a `git status`. So when a call has left every kept file alone, and therefore lost nothing,
only its end is noted; the listing that the next checkpoint needs anyway then tells what it wrote.
"""

from __future__ import annotations

import os

from ..core import git
from ..core.files import digest, discard, stamp
from . import records
from .commits import reflog_size
from .snapshot import may_change_unseen, stamp_of, take
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from .authors import Authors
    from .comparing import Comparison
    from .listing import Listing
    from .records import Change
    from .snapshot import Files

    Call = tuple[str, str, str, list[str]]  # its id, its kind, its command, and the files that it plainly writes

# How a call writes: anything anywhere, whole files that it names, or lines that it quotes from files that it names.
COMMAND, WRITE, EDIT = "command", "write", "edit"
MOST_AT_ONCE = 30


class Checkpoint:
    def __init__(self) -> None:
        self.top = self.turn = ""
        self.calls: list[Call] = []
        self.has_results = False  # of some of the calls that began together with these
        self.files: Files = {}
        self.heads: dict[str, str] = {}
        self.staged: dict[str, tuple[str, str, int]] = {}  # git's id, the store's id, and the mode
        self.index: tuple[int, int] | None = None
        self.reflog_bytes = 0
        self.left_out: list[str] = []  # folders and files of which nothing is known
        self.started = self.ended = 0  # by the file system's clock, which is the one that stamps the files

    @property
    def kind(self) -> str:
        return next(kind for kind in (COMMAND, WRITE, EDIT) if any(call[1] == kind for call in self.calls))

    @property
    def command(self) -> str:
        return "; ".join(call[2] for call in self.calls)


class Effect:
    """What a call did."""

    def __init__(self, store: Store, command: str, changes: list[Change], lost: list[Change]) -> None:
        self.store = store
        self.command = command
        self.changes = changes
        self.lost = lost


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
        previous = self._claim(self._name)
        effects = [self._effect_of(previous)] if previous else []
        # A refused call never returns, so wait only for those that came with no result in between.
        is_waiting = previous and not (previous.ended or previous.has_results)
        unfinished = [one for one in previous.calls if one[0]] if previous and is_waiting else []
        self._open([*unfinished[-MOST_AT_ONCE:], call])
        return effects

    def end(self, id: str = "", *, in_background: bool = False, list_now: bool = False) -> list[Effect]:
        """A call has returned. `list_now` is for a caller who cannot wait to hear of its new files."""
        checkpoint = _load(self.store, self._name)
        if checkpoint is None or checkpoint.ended:
            return []
        running = [call for call in checkpoint.calls if in_background or (id and call[0] not in (id, ""))]
        if len(running) == len(checkpoint.calls) and not in_background:
            return []  # a read-only call, beside ours
        if not (running or list_now) and checkpoint.kind == COMMAND and _is_untouched(checkpoint):
            self.store.save(self._name, vars(checkpoint) | {"ended": -1})
            return []
        if (checkpoint := self._claim(self._name)) is None:
            return []
        if running:
            self._open(running, has_results=True)
        return [self._effect_of(checkpoint)]

    def close(self, *, was_interrupted: bool = False) -> list[Effect]:
        """Compare what is left of the session's calls. After an interrupt, a person may have made the changes."""
        effects = []
        for name in self.store.names_in("calls"):
            found = _load(self.store, name) if name.startswith(self._prefix) else None
            # Another agent's call may still be running.
            if found and (name == self._name or found.ended) and (checkpoint := self._claim(name)):
                effects.append(self._effect_of(checkpoint, was_interrupted and not checkpoint.ended))
        return effects

    def _open(self, calls: list[Call], has_results: bool = False) -> None:
        store, checkpoint = self.store, Checkpoint()
        checkpoint.top, checkpoint.turn = store.top, records.turn_id(self._session)
        checkpoint.calls, checkpoint.has_results = calls, has_results
        named = [name for call in calls for path in call[3] if (name := store.relative(os.path.realpath(path)))]
        if checkpoint.kind == COMMAND:
            listing = self._listing(store)
            checkpoint.files = take(store, [named, *listing.groups()], is_whole=True)
            checkpoint.heads, checkpoint.reflog_bytes = listing.heads, reflog_size(store.top)
            checkpoint.left_out, self.not_kept = listing.too_many + listing.passed_over, [*listing.too_many]
            checkpoint.staged, checkpoint.index = _keep_staged(store, listing), _index_stamp(store.top)
        else:
            checkpoint.files = take(store, [named])
        self.not_kept += (path for path, entry in checkpoint.files.items() if entry and not entry[1])
        store.save(self._name, vars(checkpoint))

    def _claim(self, name: str) -> Checkpoint | None:
        """Take a checkpoint out of the store, so that of two hooks at once only one reports its effect."""
        own = os.path.join(self.store.folder, f"{name}.{os.getpid()}.tmp")
        try:
            os.replace(os.path.join(self.store.folder, name), own)
        except FileNotFoundError:
            return None
        checkpoint = _load(self.store, own)
        discard(own)
        return checkpoint

    def _effect_of(self, checkpoint: Checkpoint, is_doubtful: bool = False) -> Effect:
        from .comparing import Comparison

        store = self.store if checkpoint.top == self.store.top else Store(self.store.project, checkpoint.top)
        comparison = Comparison(store, checkpoint, self._listing(store) if checkpoint.kind == COMMAND else None)
        changes = _without_restores(store, checkpoint, comparison.changes)
        if not changes:
            return Effect(store, checkpoint.command, [], [])
        from .authors import Authors

        records.add(store, records.TURN, changes, id=checkpoint.turn)
        authors, lost = Authors(store), []
        if checkpoint.kind != EDIT and any(authors.persons_version(change.before) for change in changes):
            from .losses import lost_in

            heads = checkpoint.heads if checkpoint.kind == COMMAND else _heads_holding(store, changes)
            lost = lost_in(store, changes, authors, heads, comparison.movement.made)
        if not is_doubtful:
            _note_authors(authors, checkpoint, comparison, changes)
        return Effect(store, checkpoint.command, changes, lost)

    def _listing(self, store: Store) -> Listing:
        from .listing import Listing

        if store.top not in self._listings:
            self._listings[store.top] = Listing(store)
        return self._listings[store.top]


def note_authors_of_open_calls(store: Store) -> None:
    """For a question about a file that the last call may have made."""
    from .authors import Authors
    from .comparing import Comparison
    from .listing import Listing

    checkpoints = filter(None, (_load(store, name) for name in store.names_in("calls")))
    if last := max((one for one in checkpoints if one.top == store.top), key=lambda one: one.started, default=None):
        comparison = Comparison(store, last, Listing(store) if last.kind == COMMAND else None)
        _note_authors(Authors(store), last, comparison, _without_restores(store, last, comparison.changes))


def _load(store: Store, name: str) -> Checkpoint | None:
    fields, saved = store.load(name), stamp(os.path.join(store.folder, name))
    checkpoint = Checkpoint()
    if not (saved and isinstance(fields, dict) and fields.keys() == vars(checkpoint).keys()):
        return None
    vars(checkpoint).update(fields)
    # The file's own time is that of the call's start, or, once it has been saved again, of its end.
    if checkpoint.ended:
        checkpoint.ended = saved[0]
    else:
        checkpoint.started = saved[0]
    return checkpoint


def _is_untouched(checkpoint: Checkpoint) -> bool:
    for path, entry in checkpoint.files.items():
        now = stamp_of(f"{checkpoint.top}/{path}")
        if now != (entry and entry[0]) or (now and may_change_unseen(now)):
            return False
    return not checkpoint.staged or checkpoint.index == _index_stamp(checkpoint.top)


def _index_stamp(top: str) -> tuple[int, int] | None:
    return stamp(os.path.join(git.git_directory(top) or top, "index"))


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


def _heads_holding(store: Store, changes: list[Change]) -> dict[str, str]:
    tops = {git.top_of(os.path.join(store.top, os.path.dirname(change.path))) for change in changes}
    folders = (store.relative(os.path.join(top, "")) for top in tops if top)
    return {folder: "HEAD" for folder in folders if folder is not None}


def _without_restores(store: Store, checkpoint: Checkpoint, changes: list[Change]) -> list[Change]:
    """What `handrail undo` put back is not the model's writing, and has a record of its own."""
    if not changes or "undo" not in checkpoint.command:
        return changes
    restores = (one for one in records.newest_first(store, records.RESTORE) if one.time >= checkpoint.started)
    restored = {(change.path, change.staged): change.after for one in restores for change in one.changes}
    return [
        change
        for change in changes
        if (change.path, change.staged) not in restored
        or not (change.staged or records.is_same(restored[change.path, False], change.after))
    ]


def _note_authors(authors: Authors, checkpoint: Checkpoint, comparison: Comparison, changes: list[Change]) -> None:
    def is_written(change: Change) -> bool:
        entry = comparison.files[change.path]  # a file that is moved in from elsewhere keeps its old time
        return not change.by_git and entry is not None and entry[0][3] >= checkpoint.started

    brings_back_work = "stash" in checkpoint.command or "undo" in checkpoint.command
    written = [] if brings_back_work else list(filter(is_written, changes))
    authors.note(written, changes, {entry[1] for entry in checkpoint.files.values() if entry})
