"""Reading and writing files."""

from __future__ import annotations

import os
from zlib import crc32

from . import fastjson
from .archive import packed_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


# It is worded where the project's language is not known, which may itself be in the file at fault.
NOT_UTF8 = "{path}: not UTF-8 (GBK or UTF-16?) at line {line}; save it as UTF-8 / 不是 UTF-8 编码，请另存为 UTF-8"


def decoded(content: bytes) -> str:
    """The one way that bytes become text: as UTF-8, with `\\n` line ends and no BOM."""
    return content.decode(errors="replace").removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def line_not_in_utf8(content: bytes) -> int | None:
    """The first line that `decoded` would garble. UTF-16 can pass for UTF-8, except for its zero bytes."""
    try:
        content.decode()
        offset = content.find(b"\0")
    except UnicodeDecodeError as error:
        offset = error.start
    return None if offset < 0 else content.count(b"\n", 0, offset) + 1


def read_text(path: str) -> str | None:
    """The file's text, or None if it cannot be read."""
    content = _content(path)
    return None if content is None else decoded(content)


def read_team_text(path: str, problems: list[str]) -> str:
    """Prose that a person wrote for the model. A missing file is empty; so is a garbled one, which joins `problems`."""
    content = _content(path) or b""
    return decoded(content) if _is_utf8(path, content, problems) else ""


def _content(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except NotADirectoryError:
        return packed_bytes(path)
    except OSError:
        return None


def _is_utf8(path: str, content: bytes, problems: list[str]) -> bool:
    line = line_not_in_utf8(content)
    if line:
        problems.append(NOT_UTF8.format(path=path, line=line))
    return not line


def read_bytes(path: str) -> bytes | None:
    """A file's content, or None if no file is there."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return file.read()


def read_object(path: str, problems: list[str]) -> dict[str, Any]:
    """The JSON object in a file. A missing or blank file is empty; so is a broken one, which joins `problems`."""
    content = _content(path) or b""
    is_utf8 = _is_utf8(path, content, problems)  # if not, the entries that are plain ASCII can still hold
    try:
        value = fastjson.loads(decoded(content).rstrip() or "{}")
    except ValueError as error:
        if is_utf8:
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
