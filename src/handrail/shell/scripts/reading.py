"""Finding and reading the files that hold scripts."""

from __future__ import annotations

import os

from ...core.files import read_text
from ..call import LOCAL, Source, is_known
from ..syntax import MAX_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..call import Call


def text_of(call: Call, path: str) -> str | None:
    """A file as the call will find it. None if it is missing, on another machine or too large."""
    if path in call.written:
        return call.written[path]
    if call.place != LOCAL or not is_known(path) or not os.path.isfile(path):
        return None
    return read_text(path) if os.path.getsize(path) <= MAX_CHARACTERS else None


def nearest(call: Call, folder: str, names: tuple[str, ...]) -> str | None:
    """The first file with one of these names, in a folder or above it."""
    while call.place == LOCAL and is_known(folder) and "/" in folder:
        for path in (f"{folder}/{name}" for name in names):
            if path in call.written or os.path.isfile(path):
                return path
        folder = folder.rpartition("/")[0]
    return None


def inside(call: Call, path: str, task: str = "", cwd: str = "") -> Call | None:
    """What the commands of a script or task inherit. None if it is already running, so that recursion ends."""
    if (path, task) in call.opened:
        return None
    context = call.running([])
    context.opened, context.cwd = (*call.opened, (path, task)), cwd or call.cwd
    return context


def task_sources(call: Call, path: str, task: str, cwd: str, commands: list[str]) -> list[Source]:
    """A task's commands, each in a shell of its own."""
    context = inside(call, path, task, cwd)
    return [Source(context, command) for command in commands] if context else []


def quoted(words: list[str]) -> str:
    """Words as a shell would read them back."""
    return " ".join("'" + word.replace("'", "'\\''") + "'" for word in words)
