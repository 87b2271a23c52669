"""The files that a turn changed, as opposed to those that were dirty before it."""

from __future__ import annotations

import os

from ..core import git
from ..core.files import digest
from .ledger import Ledger, readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.session import Session
    from .ledger import Edit

# What running the project leaves behind. A new repository does not ignore these yet.
BY_PRODUCTS = {".venv", "venv", "node_modules", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache"}


class TurnChanges:
    """What the parts of one hook need to know of the turn, worked out once."""

    def __init__(self, session: Session) -> None:
        self._root, self._ledger = session.project.root, Ledger(session)
        self.edits, self.flags = self._ledger.read()
        self.dirty = git.changed_files(self._root)
        self.errors: list[Finding] = []  # which the checks fill in
        self._changed: list[str] | None = None

    @property
    def changed(self) -> list[str]:
        if self._changed is None:
            self._changed = changed_in_turn(self._root, self._ledger, self.edits, self.dirty)
        return self._changed


_known: dict[Session, TurnChanges] = {}


def changes_of(session: Session) -> TurnChanges:
    return _known.get(session) or _known.setdefault(session, TurnChanges(session))


def changed_in_turn(root: str, ledger: Ledger, edits: dict[str, Edit], dirty: dict[str, str] | None) -> list[str]:
    started = ledger.started()
    candidates = set(edits)
    if started and dirty is not None:
        candidates.update(dirty)
        if git.moved_since(root, started):
            candidates |= _committed_since(root, started)
    gone = ledger.already_deleted()

    def changed(path: str) -> bool:
        location = os.path.join(root, path)
        edit = edits.get(path)
        exists = os.path.lexists(location)
        if edit and edit.before is not None:
            text = readable(location)
            return exists != (edit.whole is not None) or (exists and (text is None or digest(text) != edit.whole))
        if path in gone and not exists:
            return False
        while not os.path.lexists(location):  # deleting a file stamps its folder
            location = os.path.dirname(location)
        return os.lstat(location).st_ctime_ns >= (started or 0)

    return sorted(path for path in candidates if BY_PRODUCTS.isdisjoint(path.split("/")) and changed(path))


def _committed_since(root: str, started: int) -> set[str]:
    since = f"--since=@{started // 10**9 - 1} +0000"
    names = git.run(root, "log", since, "--name-only", "--relative", "--format=", "-z", "--", ".") or ""
    return set(filter(None, names.split("\0")))
