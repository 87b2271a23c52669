"""Reading and writing files."""

from __future__ import annotations

import os
from zlib import crc32

from . import fastjson
from .archive import packed_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def read_text(path: str) -> str | None:
    """The file's text with `\\n` line ends and no BOM, or None if it cannot be read."""
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read()
    except NotADirectoryError:
        return packed_text(path)
    except OSError:
        return None


def read_bytes(path: str) -> bytes | None:
    """A file's content, or None if no file is there."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return file.read()


def read_object(path: str, problems: list[str]) -> dict[str, Any]:
    """The JSON object in a file. A missing or blank file is empty; so is a broken one, which joins `problems`."""
    try:
        value = fastjson.loads((read_text(path) or "").rstrip() or "{}")
    except ValueError as error:
        problems.append(f"{path}: {error}")
        return {}
    if isinstance(value, dict):
        return value
    problems.append(f"{path}: expected a JSON object")
    return {}


def paths_below(root: str, enters: Callable[[str], bool]) -> Iterator[str]:
    """Each file's path from `root`, with `/`. `enters` says by its name whether a folder is walked."""
    for folder, folders, names in os.walk(root):
        folders[:] = filter(enters, folders)
        prefix = os.path.join(folder, "")[len(os.path.join(root, "")) :].replace(os.sep, "/")
        yield from (prefix + name for name in names)


def write_whole(path: str, content: bytes) -> None:
    """Replace a file so that a concurrent reader sees all of the old content or all of the new."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.getpid()}.tmp"
    with open(draft, "wb") as file:
        file.write(content)
    os.replace(draft, path)


def append_line(path: str, line: str) -> None:
    """Add a line in one write, so that concurrent hooks need no lock."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "ab", buffering=0) as file:
        file.write(f"{line}\n".encode(errors="replace"))


def stamp(path: str) -> tuple[int, int] | None:
    """What changes when a file does."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def digest(text: str) -> int:
    """A short number that stands for a text in state, which must not hold the text itself."""
    return crc32(text.encode(errors="replace"))


def discard(path: str) -> None:
    try:
        os.remove(path)
    except (FileNotFoundError, NotADirectoryError):
        pass
