"""Makes the `handrail` package in runtime.zip importable. Each version is unpacked once, where git never lists it."""

from __future__ import annotations

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
ARCHIVE = os.path.join(FOLDER, "runtime.zip")
STATE = os.path.join(FOLDER, "state")
VERSIONS_KEPT = 4  # branches may be on different ones
VERSION_LENGTH = 10  # the archive ends with this many bytes of its contents' digest


def load() -> None:
    sys.path[0] = _runtime()  # in place of this folder, and ahead of any other copy that is installed
    import handrail

    handrail.home = os.path.dirname(FOLDER)


def _runtime() -> str:
    with open(ARCHIVE, "rb") as file:
        file.seek(-VERSION_LENGTH, os.SEEK_END)
        version = file.read().hex()
    for folder in (_private_folder(), STATE):  # a sandbox may let a command write the project but not git's folder
        unpacked = os.path.join(folder, "runtime", version)
        try:
            if not os.path.isdir(unpacked):
                _unpack(unpacked)
        except OSError:
            continue
        return unpacked
    return ARCHIVE  # a read-only checkout imports from the archive itself, which is slower


def _private_folder() -> str:
    """Inside git's own folder, searches, linters and `git clean` all pass it by."""
    folder = FOLDER
    while not os.path.exists(pointer := os.path.join(folder, ".git")):
        if folder == (folder := os.path.dirname(folder)):
            return STATE
    if os.path.isfile(pointer):  # a worktree or a submodule
        with open(pointer, encoding="utf-8") as file:
            pointer = os.path.join(folder, file.read().removeprefix("gitdir:").strip())
    return os.path.join(pointer, "handrail")


def _unpack(target: str) -> None:
    """Hooks run side by side, so each unpacks apart and the first to finish wins."""
    import shutil

    draft = f"{target}.{os.getpid()}"
    os.makedirs(draft, exist_ok=True)
    try:
        shutil.unpack_archive(ARCHIVE, draft)
        os.rename(draft, target)
    except OSError:
        if not os.path.isdir(target):
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    versions = [entry for entry in os.scandir(os.path.dirname(target)) if "." not in entry.name]  # not the drafts
    for old in sorted(versions, key=lambda entry: entry.stat().st_mtime)[:-VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
