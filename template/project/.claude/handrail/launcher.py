"""Makes the `handrail` package in runtime.zip importable. Each version is unpacked once, where git never lists it."""

from __future__ import annotations

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
ARCHIVE = os.path.join(FOLDER, "runtime.zip")
VERSION_LENGTH = 10  # the archive ends with this many bytes of its contents' digest


def load() -> None:
    sys.path[0] = _runtime()  # in place of this folder, and ahead of any other copy that is installed
    import handrail

    handrail.home = os.path.dirname(FOLDER)


def _runtime() -> str:
    with open(ARCHIVE, "rb") as file:
        file.seek(-VERSION_LENGTH, os.SEEK_END)
        unpacked = os.path.join(_private_folder(), "runtime", file.read().hex())
    try:
        if not os.path.isdir(unpacked):
            _unpack(unpacked)
    except OSError:
        return ARCHIVE  # a read-only checkout imports from the archive itself, which is slower
    return unpacked


def _private_folder() -> str:
    """Inside git's own folder, searches, linters and `git clean` all pass it by."""
    folder = FOLDER
    while not os.path.exists(pointer := os.path.join(folder, ".git")):
        if folder == (folder := os.path.dirname(folder)):
            return os.path.join(FOLDER, "state")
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
