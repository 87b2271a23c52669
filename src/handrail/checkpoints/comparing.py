"""What changed between a call's checkpoint and now."""

from __future__ import annotations

import os

from .commits import Movement, began_merging
from .records import Change, is_same
from .snapshot import take, version_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .checkpoint import Checkpoint
    from .listing import Listing
    from .snapshot import Files
    from .store import Store, Version


class Comparison:
    """Without a `listing`, only the checkpoint's own files are looked at."""

    def __init__(self, store: Store, checkpoint: Checkpoint, listing: Listing | None) -> None:
        if listing and "" in checkpoint.heads and "" not in listing.heads:
            listing = None  # git has stopped answering, so every committed file would look new
        self._store, self._checkpoint, self._listing = store, checkpoint, listing
        self.movement = Movement(store.top, checkpoint.heads, listing.heads if listing else {}, checkpoint.reflog_bytes)
        listed = listing.groups() if listing else []
        self.files: Files = take(store, [list(checkpoint.files), *listed, sorted(self.movement.committed)])
        self._left_out = tuple(checkpoint.left_out)
        self.changes = self._in_working_tree() + self._in_index()

    def _in_working_tree(self) -> list[Change]:
        checkpoint, listing = self._checkpoint, self._listing
        is_merging = listing and began_merging(self._store.top, checkpoint.started)
        uncommitted = {path for group in listing.groups() for path in group} if listing else set()
        unlisted = (*listing.too_many, *listing.passed_over) if listing else ("",)
        incidental = {*checkpoint.ignored, *(listing.ignored if listing else ())}.difference(checkpoint.named)
        changes = []
        for path, entry in self.files.items():
            if path in checkpoint.files:
                if entry == checkpoint.files[path] or _has_same_stamp(entry, checkpoint.files[path]):
                    continue
                before = version_in(checkpoint.files, path)
            else:
                before = self._not_in_checkpoint(path)
                if before and entry and max(entry[0][3:]) < checkpoint.started:
                    continue  # only git's view of it has changed
            after = version_in(self.files, path)
            if not is_same(before, after) and not self._came_after_the_call(path):
                is_restored = path not in uncommitted and path not in self.movement.committed
                by_git = is_merging or (after and is_restored and not path.startswith(unlisted))
                changes.append(Change(path, before, after, bool(by_git), incidental=path in incidental))
        return changes

    def _not_in_checkpoint(self, path: str) -> Version | None:
        """Such a file was as git has it, was left out, or did not exist."""
        committed = self._listing.committed.get(path) if self._listing else None
        entry = self.files[path]
        is_untouched = entry and max(entry[0][3:]) < self._checkpoint.started
        if path in self.movement.earlier and (is_untouched or path in self.movement.committed):
            committed = self.movement.earlier[path]
        return committed or (("", 0, None) if path.startswith(self._left_out) else None)

    def _came_after_the_call(self, path: str) -> bool:
        """Then it is a person's change."""
        ended, entry = self._checkpoint.ended, self.files[path]
        if not ended or path in self._checkpoint.files:
            return bool(ended)  # when the call ended, these were all as it had found them
        if entry:
            return max(entry[0][3:]) > ended
        location = os.path.join(self._store.top, path)
        while not os.path.lexists(location):  # deleting a file stamps its folder
            location = os.path.dirname(location)
        return os.lstat(location).st_mtime_ns > ended

    def _in_index(self) -> list[Change]:
        """A staged version that was edited again exists nowhere else, so it can be lost apart from its file."""
        if self._listing is None or self._checkpoint.ended:
            return []
        still_staged = {path: version[0] for path, version in self._listing.staged.items()}
        return [
            Change(path, (id, mode, None), version_in(self.files, path), by_git=True, staged=True)
            for path, (git_id, id, mode) in self._checkpoint.staged.items()
            if still_staged.get(path) != git_id
        ]


def _has_same_stamp(one: tuple[object, str] | None, other: tuple[object, str] | None) -> bool:
    """For a file that was too large to keep on either occasion."""
    return one is not None and other is not None and one[0] == other[0] and not (one[1] and other[1])
