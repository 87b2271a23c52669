"""A read-only view of the repository's files, for finding its SQL and its layout."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator

from .. import files, git, globs

NOT_SOURCE = {"node_modules", "site-packages", "__pycache__", "venv", "vendor", "uni_modules", "unpackage"}


class Repository:
    """Paths are relative to the root and use `/`."""

    def __init__(self, root: str, paths: Collection[str]) -> None:
        self.root = root
        self.paths = sorted(paths, key=lambda path: (path.count("/"), path))

    @classmethod
    def at(cls, root: str) -> Repository:
        """Everything that git does not ignore, less dependencies and dot folders."""
        listed = git.run(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        paths = set(listed.split("\0")[:-1] if listed else _walk(root))
        return cls(root, [path for path in paths if all(map(_is_source, path.split("/")[:-1]))])

    def without(self, paths: Collection[str]) -> Repository:
        return Repository(self.root, [path for path in self.paths if path not in paths])

    def find(self, *patterns: str, under: str = "") -> list[str]:
        """The files below the prefix `under` that match a glob (`!` before one excludes), shallowest first."""
        inside = (path for path in self.paths if path.startswith(under))
        return [path for path in inside if globs.best_match([*patterns], path[len(under) :]) and self.exists(path)]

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


def _is_source(folder: str) -> bool:
    return not folder.startswith(".") and folder not in NOT_SOURCE


def _walk(root: str) -> Iterator[str]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if _is_source(name) and name not in ("target", "build", "dist")]
        yield from (os.path.relpath(os.path.join(folder, name), root).replace(os.sep, "/") for name in names)
