"""Whose work a version is. It goes by content, so it follows a file through a move or a stash."""

from __future__ import annotations

import os

from ..core.files import read_text
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .records import Change
    from .store import Version

FILE = "authors"
# What a version grew from, if not from someone's uncommitted version.
NOTHING, A_COMMIT = "new", "committed"


class Authors:
    """Each version that a call wrote, with the one that it grew from. Any other version is a person's."""

    def __init__(self, store: Store) -> None:
        self._store = store
        lines = (read_text(os.path.join(store.folder, FILE)) or "").splitlines()
        self.origins = {id: origin for id, _, origin in (line.partition(" ") for line in lines)}

    def origin_of(self, version: Version | None) -> str:
        if version is None:
            return NOTHING
        return A_COMMIT if version[2] is not None else self.origins.get(version[0], version[0])

    def persons_version(self, version: Version | None) -> Version | None:
        """The file as a person last left it uncommitted."""
        origin = self.origin_of(version)
        return (origin, version[1], None) if version and origin not in (NOTHING, A_COMMIT, "") else None

    def note(self, written: list[Change], replaced: list[Change], existing: set[str]) -> None:
        """`existing` are the contents from before the call, of which a copy is no new work."""
        found = {change.before[0]: self.origin_of(change.before) for change in replaced if change.before}
        moved = {os.path.basename(change.path): change.before for change in replaced if not change.after}
        for change in written:
            if change.after and change.after[0] not in existing:
                earlier = change.before or moved.get(os.path.basename(change.path))
                found.setdefault(change.after[0], self.origin_of(earlier))
        if new := {id: origin for id, origin in found.items() if id and id not in self.origins}:
            self.origins.update(new)
            self._store.append(FILE, _lines(new))

    def keep_only(self, ids: set[str]) -> None:
        kept = {id: origin for id, origin in self.origins.items() if id in ids}
        self._store.write(FILE, f"{_lines(kept)}\n".encode())


def _lines(origins: dict[str, str]) -> str:
    return "\n".join(f"{id} {origin}" for id, origin in origins.items())


def created_by_agent(project: Project) -> set[str]:
    """The files, by absolute path, that the agent made and nobody else has changed."""
    from .effects import of_open_calls
    from .snapshot import stamp_of

    store = Store(project)
    try:
        for effect in of_open_calls(store).values():  # the last call's new files may not be known yet
            if effect.has_ended:
                effect.note_authors()
    except OSError:
        return set()  # not knowing costs only a question
    origins, top = Authors(store).origins, store.top.replace(os.sep, "/")
    latest = store.load(store.checkout_file("latest")) or {}
    own = {f"{top}/{path}": entry[0] for path, entry in latest.items() if entry and origins.get(entry[1]) == NOTHING}
    return {location for location, stamp in own.items() if stamp_of(location) == stamp}
