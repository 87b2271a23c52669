"""Copying files into the store. A file whose size and times are as they were is not read again."""

from __future__ import annotations

import os
import stat
import time

from . import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Optional

    from .store import Store, Version

    Stamp = tuple[int, int, int, int, int]
    Files = dict[str, Optional[tuple[Stamp, str]]]  # with the content's id, "" if not kept; None if no file is there

SECOND = 10**9


def stamp_of(location: str) -> Stamp | None:
    """Size, mode, inode, and the times of the last write and the last change. None unless it is a file or a link."""
    try:
        status = os.lstat(location)
    except (OSError, ValueError):
        return None
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
        return None
    return status.st_size, status.st_mode, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


def version_in(files: Files, path: str) -> Version | None:
    entry = files[path]
    return (entry[1], entry[0][1], None) if entry else None


def read(location: str, mode: int) -> bytes:
    if stat.S_ISLNK(mode):
        return os.fsencode(os.readlink(location))
    with open(location, "rb") as file:
        return file.read()


def take(store: Store, groups: list[list[str]], *, is_whole: bool = False) -> Files:
    """Keep the files of each group in turn, the smallest first. `is_whole` says that no other file is of interest."""
    name = store.checkout_file("latest")
    latest: Files = store.load(name) or {}
    files: Files = {}
    room, deadline = limits.MAX_TOTAL_BYTES, time.monotonic() + limits.MAX_COPYING_SECONDS
    for group in groups:
        stamps = {path: stamp_of(f"{store.top}/{path}") for path in group if path not in files}
        files.update(dict.fromkeys(stamps))
        for stamp, path in sorted((stamp, path) for path, stamp in stamps.items() if stamp):
            id, known = "", latest.get(path)
            if stamp[0] <= min(room, limits.MAX_FILE_BYTES):
                room -= stamp[0]
                if known and known[0] == stamp and not may_change_unseen(stamp):
                    id = known[1]
                if not id and time.monotonic() < deadline:
                    id = _copy(store, path, stamp)
            files[path] = (stamp, id)
    updated = files if is_whole else {**latest, **files}
    if updated != latest:
        store.save(name, updated)
    return files


def may_change_unseen(stamp: Stamp) -> bool:
    """Some file systems count in whole seconds, so that a second write can leave the same times."""
    return stamp[3] % SECOND == stamp[4] % SECOND == 0 and time.time_ns() - stamp[3] < 60 * SECOND


def _copy(store: Store, path: str, stamp: Stamp) -> str:
    try:
        content = read(f"{store.top}/{path}", stamp[1])
    except OSError:
        return ""
    return store.keep(content)
