"""The one way that installing, `new` and `remove` change the repository's files."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
from collections.abc import Collection

DRAFTS = ".claude/handrail/state/drafts"  # which git ignores, so that a killed update leaves a clean tree

Changes = dict[str, "bytes | None"]  # by path from the root: the new content, or None to delete


def is_inside(root: str, path: str) -> bool:
    """Whether `path` is still in the repository once its links are followed."""
    return os.path.realpath(os.path.join(root, path)).startswith(os.path.join(os.path.realpath(root), ""))


def apply(root: str, changes: Changes, executables: Collection[str] = (), empty_folders: Collection[str] = ()) -> None:
    """Draft every file before replacing any, so that a full disk or a read-only folder changes nothing."""
    contents = {path: content for path, content in changes.items() if content is not None}
    drafts = {path: f"{DRAFTS}/{number}" for number, path in enumerate(contents)}
    targets = {path: os.path.realpath(os.path.join(root, path)) for path in contents}
    shutil.rmtree(os.path.join(root, DRAFTS), ignore_errors=True)
    try:
        for path, content in contents.items():
            _draft(os.path.join(root, drafts[path]), targets[path], content, path in executables)
        for path in (path for path in changes if path not in contents):
            _delete(root, path, empty_folders)
        for path, target in targets.items():
            os.makedirs(os.path.dirname(target), exist_ok=True)
            shutil.move(os.path.join(root, drafts[path]), target)
    finally:
        shutil.rmtree(os.path.join(root, DRAFTS), ignore_errors=True)
        _delete(root, DRAFTS, empty_folders)


def _draft(draft: str, target: str, content: bytes, executable: bool) -> None:
    folder = os.path.dirname(target)
    while not os.path.lexists(folder):
        folder = os.path.dirname(folder)
    if not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise OSError(errno.EACCES, "Not a writable folder", folder)
    os.makedirs(os.path.dirname(draft), exist_ok=True)
    with open(draft, "wb") as file:
        if os.path.exists(target):
            shutil.copymode(target, draft)
        file.write(content)
    if executable:
        os.chmod(draft, os.stat(draft).st_mode | 0o111)


def _delete(root: str, path: str, empty_folders: Collection[str]) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.remove(os.path.join(root, path))
    if path.endswith(".py"):  # or its bytecode would keep the folder alive
        shutil.rmtree(os.path.join(root, os.path.dirname(path), "__pycache__"), ignore_errors=True)
    with contextlib.suppress(OSError):  # up to the first folder that holds something else
        while (path := os.path.dirname(path)) and path not in empty_folders:
            os.rmdir(os.path.join(root, path))
