"""A read-only view of the repository's files, for finding its SQL and its layout."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import TypeVar

from ..core import files, git, globs

T = TypeVar("T")
NOT_SOURCE = {"node_modules", "site-packages", "__pycache__", "venv", "vendor", "uni_modules", "unpackage"}


class Repository:
    """Paths are relative to the root and use `/`."""

    def __init__(self, root: str, paths: Collection[str]) -> None:
        self.root = root
        self.paths = sorted(paths, key=lambda path: (path.count("/"), path))

    @classmethod
    def at(cls, root: str) -> Repository:
        """Everything that git does not ignore, less dependencies and dot folders."""
        listed = git.unignored_files(root) or set(files.paths_below(root, _is_walked))
        deleted = git.run(root, "ls-files", "-z", "--deleted") or ""
        paths = listed - set(deleted.split("\0"))
        return cls(root, [path for path in paths if _is_source(path.rpartition("/")[0])])

    def without(self, paths: Collection[str]) -> Repository:
        return Repository(self.root, [path for path in self.paths if path not in paths])

    def find(self, *patterns: str, under: str = "") -> list[str]:
        """The files below the prefix `under` that match a glob (`!` before one excludes), shallowest first."""
        wanted = _compiled(pattern for pattern in patterns if not pattern.startswith("!"))
        unwanted = _compiled(pattern[1:] for pattern in patterns if pattern.startswith("!"))
        inside = (path for path in self.paths if path.startswith(under) and wanted.fullmatch(path, len(under)))
        return [path for path in inside if not unwanted.fullmatch(path, len(under))]

    def search(self, regex: str, *patterns: str, under: str = "") -> Iterator[tuple[str, re.Match[str]]]:
        """Each such file that holds the multi-line regular expression, with its first match. Reads as it is asked."""
        for path in self.find(*patterns, under=under):
            if match := re.search(regex, self.read(path), re.MULTILINE):
                yield path, match

    def read(self, path: str) -> str:
        """A file's text with `\\n` line ends, or nothing if it is missing."""
        return files.read_text(os.path.join(self.root, path)) or ""

    def exists(self, path: str) -> bool:
        return os.path.lexists(os.path.join(self.root, path))


def commonest(values: Iterable[T]) -> T | None:
    """What the repository does most often. Of equals, the first."""
    return next((value for value, _ in Counter(values).most_common(1)), None)


def _compiled(patterns: Iterable[str]) -> re.Pattern[str]:
    """`globs` matches one path without importing `re`; for every path in a repository this is ten times faster."""
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*"}
    choices = [
        "".join(wildcards.get(piece, re.escape(piece)) for piece in re.split(r"((?<![^/])\*\*(?:/|$)|\*)", plain))
        for pattern in patterns
        for plain in globs.spelled_out(pattern)
    ]
    # Most patterns start alike, and sharing that start saves scanning each path once for each.
    anywhere = [choice.removeprefix(wildcards["**/"]) for choice in choices if choice.startswith(wildcards["**/"])]
    rooted = [choice for choice in choices if not choice.startswith(wildcards["**/"])]
    return re.compile("|".join([*rooted, f"(?:.*/)?(?:{'|'.join(anywhere)})"]), re.IGNORECASE)


@cache
def _is_source(folder: str) -> bool:
    return not any(name.startswith(".") or name in NOT_SOURCE for name in folder.split("/"))


def _is_walked(name: str) -> bool:
    return _is_source(name) and name not in ("target", "build", "dist")
