"""Keeping the store within its limits. Turns go before losses do, so routine work never pushes a loss out."""

from __future__ import annotations

import os
import time

from ..core.files import discard, stamp
from . import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Record
    from .store import Store

DAY = 86_400
IN_USE_SECONDS = 60  # another hook may have stored a content that it has yet to record


def clean_if_due(store: Store) -> None:
    """Once a day, and whenever a tenth of the store's limit has been added."""
    cleaned, added = store.load("cleaned") or (0, 0)
    added += store.added_bytes
    if time.time() - cleaned > DAY or added > limits.MAX_STORE_BYTES // 10:
        store.save("cleaned", (time.time(), 0))
        clean(store)
    elif store.added_bytes:
        store.save("cleaned", (cleaned, added))
    store.added_bytes = 0


def clean(store: Store) -> None:
    from . import earlier_saves, records
    from .authors import Authors

    earlier_saves.take_in(store)
    _remove_idle_worktree_state(store)
    sizes = {os.path.basename(name): stamp(os.path.join(store.folder, name)) for name in store.names_in("objects")}
    authors = Authors(store)
    needed = _in_checkpoints(store)
    needed |= {authors.origins.get(id, id) for id in needed}

    def size_of(ids: set[str]) -> int:
        return sum(found[1] for id in ids if (found := sizes.get(id)))

    every = records.newest_first(store)
    turns = [record for record in every if record.kind == records.TURN]
    others = [record for record in every if record.kind != records.TURN]
    room = limits.MAX_STORE_BYTES * 9 // 10 - size_of(needed)
    for record in [*others, *turns]:
        is_latest = record in others[:1] + turns[:1]
        own = _in_record(record, with_every_step=is_latest or not _is_older(record.location, 1)) - needed
        if size_of(own) > room:
            own = _in_record(record, with_every_step=False) - needed
        fits = is_latest or (size_of(own) <= room and record not in turns[limits.KEPT_TURNS :])
        if fits and not _is_older(record.location, limits.KEPT_DAYS):
            needed |= own
            room -= size_of(own)
        else:
            discard(record.location)
    for id, found in sizes.items():
        if id not in needed and found and time.time() - found[0] / 1e9 > IN_USE_SECONDS:
            discard(store.object_path(id))
    authors.keep_only(needed)


def _remove_idle_worktree_state(store: Store) -> None:
    """Each worktree has a state folder beside the clone's, which git does not remove along with it."""
    import glob
    import shutil

    for folder in glob.glob(f"{glob.escape(os.path.dirname(store.folder))}-*"):
        is_idle = all(_is_older(os.path.join(folder, name), limits.KEPT_DAYS) for name in ("", "sessions"))
        if is_idle and folder != store.project.state and not glob.glob(f"{glob.escape(folder)}/features/*"):
            shutil.rmtree(folder, ignore_errors=True)


def _in_checkpoints(store: Store) -> set[str]:
    """The contents that open calls and each checkout's latest checkpoint rely on."""
    ids: set[str] = set()
    for kind, days in (("latest", limits.KEPT_DAYS), ("hidden", limits.KEPT_DAYS), ("calls", 2)):
        for name in store.names_in(kind):
            if _is_older(location := os.path.join(store.folder, name), days):
                discard(location)
            elif kind != "hidden" and (saved := store.load(name)):
                ids.update(entry[1] for entry in (saved["files"] if kind == "calls" else saved).values() if entry)
                ids.update(entry[1] for entry in (saved["staged"] if kind == "calls" else {}).values())
    return ids


def _in_record(record: Record, *, with_every_step: bool) -> set[str]:
    """Undoing takes only a file's first version. The steps between tell who wrote which line while a turn lasts."""
    changes = record.changes if with_every_step else record.net_changes()
    return {version[0] for change in changes for version in (change.before, change.after) if version}


def _is_older(location: str, days: int) -> bool:
    found = stamp(location)
    return found is None or time.time() - found[0] / 1e9 > days * DAY
