"""The files that the model changed in this turn, and which of their lines it wrote, by whatever means."""

from __future__ import annotations

import os
import stat

from . import records
from .snapshot import read, stamp_of
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from .records import Change
    from .store import Version

LARGEST_TEXT_BYTES = 500_000


class Written:
    """One file. `before` and `text` are None where it did not exist, and empty if it is binary or too large."""

    def __init__(self, store: Store, path: str, changes: list[Change], start: Version | None) -> None:
        self.path = path  # from the project's root
        self._store, self._changes, self._start = store, changes, start
        self._read: tuple[str | None, str | None, set[int]] | None = None

    @property
    def before(self) -> str | None:
        """The text before the model first changed it. For a file that it moved, the text at the old place."""
        return self._followed()[0]

    @property
    def text(self) -> str | None:
        return self._followed()[1]

    @property
    def lines(self) -> set[int]:
        """The numbers, from 1, of the lines of `text` that the model wrote."""
        return self._followed()[2]

    def _followed(self) -> tuple[str | None, str | None, set[int]]:
        """Carry each line's author through the model's changes, and through other people's between them."""
        if self._read is None:
            steps = _steps(self._start, self._changes)
            contents = self._store.contents([self._start, *(version for version, _ in steps)])
            before, *texts = (
                _as_text(contents.get(version[0], b"\0")) if version else None
                for version in (self._start, *(version for version, _ in steps))
            )
            now = self._on_disk()
            current, written = before, set[int]()
            for text, by_model in [*zip(texts, (by_model for _, by_model in steps)), (now, False)]:
                is_unknown = self._start is not None and not self._start[0] and current is before
                written = _carried(current or "", text or "", written, by_model and not is_unknown)
                current = text
            self._read = before, now, written
        return self._read

    def _on_disk(self) -> str | None:
        location = os.path.join(self._store.project.root, self.path)
        stamp = stamp_of(location)
        if stamp is None:
            return None
        return "" if stamp[0] > LARGEST_TEXT_BYTES or stat.S_ISLNK(stamp[1]) else _as_text(read(location, stamp[1]))


def written_in_turn(session: Session) -> list[Written]:
    """By path. The calls of the session's subagents count too."""
    store = Store(session.project)
    turn = records.of_turn(store, session)
    if turn.checkout != store.top:
        return []
    by_path: dict[str, list[Change]] = {}
    for change in turn.changes:
        if not change.staged:
            by_path.setdefault(change.path, []).append(change)
    net = [change for change in turn.net_changes() if not change.staged]
    removed = [change for change in net if change.before and not change.after]
    moved_from = {key: change.before for change in removed for key in _move_keys(change.path, change.before)}
    found = []
    for change in net:
        changes = by_path[change.path]
        sources = (moved_from.get(key) for key in _move_keys(change.path, changes[0].after))
        start = change.before or next(filter(None, sources), None)
        if (path := store.in_project(change.path)) and not all(each.incidental for each in changes):
            found.append(Written(store, path, changes, start))
    return found


def _move_keys(path: str, version: Version | None) -> list[str]:
    """A new file is a removed one if it has that one's content or its name."""
    return [version[0], f"/{os.path.basename(path)}"] if version and version[0] else []


def _steps(start: Version | None, changes: list[Change]) -> list[tuple[Version | None, bool]]:
    """Each later version, and whether the model made it. Its changes in a row are one step."""
    steps: list[tuple[Version | None, bool]] = []
    for previous, change in zip([None, *changes], changes):
        if previous and not records.is_same(previous.after, change.before):
            steps.append((change.before, False))
        seen = [start, *(version for version, _ in steps)]
        back = next((at for at, version in enumerate(seen) if version and records.is_same(version, change.after)), None)
        if back is not None:  # as after `git stash` and `git stash pop`
            del steps[back:]
            continue
        if steps and steps[-1][1] and not change.by_git:
            steps.pop()
        steps.append((change.after, not change.by_git))
    return steps


def _as_text(content: bytes) -> str:
    if len(content) > LARGEST_TEXT_BYTES or b"\0" in content:
        return ""
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def _carried(old_text: str, new_text: str, written: set[int], by_model: bool) -> set[int]:
    """The model's lines in the new text, given those in the old. Indenting a line does not make it new."""
    if old_text == new_text:
        return written
    old, new = (
        [line.strip() for line in text.removesuffix("\n").split("\n")] if text else [] for text in (old_text, new_text)
    )
    source = _matching_lines(old, new)
    return {at + 1 for at in range(len(new)) if (source[at] + 1 in written if at in source else by_model)}


def _matching_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """The index in `old` of each line of `new` that was already there."""
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    tail = next((at for at in range(shorter - head) if old[-1 - at] != new[-1 - at]), shorter - head)
    source = {at: at for at in range(head)} | {len(new) - at: len(old) - at for at in range(1, tail + 1)}
    old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
    if not set(old_middle).isdisjoint(new_middle):
        from difflib import SequenceMatcher

        for old_at, new_at, size in SequenceMatcher(None, old_middle, new_middle).get_matching_blocks():
            source.update((head + new_at + offset, head + old_at + offset) for offset in range(size))
    return source
