"""Notes taken during a turn: when it began, and which lines the model wrote.

Lines are kept as digests, never as text, so that editing a file of secrets leaves no copy of them in state.
"""

from __future__ import annotations

import os

from ..core import fastjson
from ..core.files import append_line, digest, read_text, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import FileChange
    from ..core.session import Session

# Past these limits a change is still reported at the end of the turn, but not sent back.
FILES_IN_ONE_CALL = 100
LARGEST_FILE_BYTES = 500_000
LARGEST_LEDGER_BYTES = 5_000_000


def line_digests(text: str) -> list[int]:
    return [digest(line.strip()) for line in text.split("\n")]


def readable(path: str) -> str | None:
    """A file's text, if it is small enough to follow line by line."""
    return read_text(path) if os.path.isfile(path) and os.path.getsize(path) <= LARGEST_FILE_BYTES else None


class Edit:
    """A file that the model set out to write."""

    def __init__(self, whole: int | None, before: list[int] | None) -> None:
        self.whole = whole  # the digest of its text before the first edit
        self.before = before  # its lines then; None if it was too large
        self.written: set[int] = set()
        self.by_shell = False  # we saw the command, but cannot know its lines


class Ledger:
    def __init__(self, session: Session) -> None:
        self._project = session.project
        self._start = os.path.join(session.folder, "turn-start")
        self._notes = os.path.join(session.folder, "turn-notes")
        self._deleted = os.path.join(session.folder, "deleted")

    def begin(self, turn: str = "") -> None:
        if not self.is_under_way(turn):
            write_whole(self._notes, b"")
            write_whole(self._start, turn.encode())

    def is_under_way(self, turn: str) -> bool:
        """A message typed while the model works carries the id of the turn that it joins."""
        return bool(turn) and turn == read_text(self._start)

    def started(self) -> int | None:
        """By the file system's clock, which is the one that stamps the project's files."""
        return os.stat(self._start).st_mtime_ns if os.path.exists(self._start) else None

    def mark(self, flag: str) -> None:
        append_line(self._notes, fastjson.dumps({"flag": flag}))

    def note_edits(self, paths: list[str], changes: list[FileChange]) -> None:
        """Before a call writes `paths`. `changes` is empty for a shell command."""
        notes = read_text(self._notes) or ""
        if len(notes) > LARGEST_LEDGER_BYTES:
            return
        told = {self._project.relative(each.path): each for each in changes if each.new_text() is not None}
        for path in paths[:FILES_IN_ONE_CALL]:
            change = told.get(path)
            location = os.path.join(self._project.root, path)
            text = readable(location) if os.path.exists(location) else ""
            entry: dict[str, object] = {"path": path, "shell": change is None}
            if fastjson.dumps(path) not in notes and text is not None:
                entry.update(whole=digest(text) if os.path.exists(location) else None, before=line_digests(text))
            if change is not None and text is not None:
                entry["written"] = line_digests(_written(text, change))
            append_line(self._notes, fastjson.dumps(entry))

    def read(self) -> tuple[dict[str, Edit], set[str]]:
        """The turn's edits by path, and its flags."""
        edits: dict[str, Edit] = {}
        flags = set()
        for line in (read_text(self._notes) or "").splitlines():
            try:
                entry = fastjson.loads(line)
                if "flag" in entry:
                    flags.add(entry["flag"])
                    continue
                edit = edits.setdefault(entry["path"], Edit(entry.get("whole"), entry.get("before")))
                edit.written.update(entry.get("written", ()))
                edit.by_shell |= entry["shell"]
            except (ValueError, LookupError, TypeError):
                continue
        return edits, flags

    def already_deleted(self) -> set[str]:
        """A deleted file has no time of its own, so those that git last reported are remembered."""
        return set((read_text(self._deleted) or "").split("\0"))

    def remember_deleted(self, changed: dict[str, str] | None) -> None:
        deleted = (path for path, status in (changed or {}).items() if "D" in status)
        write_whole(self._deleted, "\0".join(deleted).encode(errors="replace"))


def _written(text: str, change: FileChange) -> str:
    """The whole lines that a file tool puts into a file."""
    lines = [(change.content or "").replace("\r\n", "\n")] * (not change.replacements)
    for old, new, _ in change.replacements:
        pieces = text.split(old.replace("\r\n", "\n")) if old else ["", ""]
        lines += (left.rpartition("\n")[2] + new + right.partition("\n")[0] for left, right in zip(pieces, pieces[1:]))
    return "\n".join(lines)
