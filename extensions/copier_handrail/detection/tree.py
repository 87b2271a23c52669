"""One walk of the repository, and look-ups in its result."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from handrail.core.files import decoded
from handrail.core.globs import matches
from handrail.source.masking import without_comments

from ..sources import Data, load

MOST_FILES = 200_000
MOST_BYTES = 1_000_000
IGNORED_TO_DEPTH = 3  # .gitignore is slow to match, and the copies and build output that it names lie near the top

TOO_MANY = {
    "en": f"Only the {MOST_FILES:,} files nearest the top were looked at, so check the detected answers.",
    "zh": f"只查看了最靠近根目录的 {MOST_FILES:,} 个文件，请核对检测结果。",
}


def general() -> Data:
    """The evidence that belongs to no one stack."""
    return dict(load("detect.yml"))


def prefix(folder: str) -> str:
    return "" if folder == "." else f"{folder}/"


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "."


def upwards(folder: str) -> list[str]:
    """A folder and those above it, up to the root."""
    return [folder] if folder == "." else [folder, *upwards(parent(folder))]


class Tree:
    """Paths are relative and use `/`. `files` is the product's own; `aside` has its tests, examples and docs."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.notes: list[dict[str, str]] = []
        self.files: list[str] = []
        self.aside: list[str] = []
        self._texts: dict[str, str] = {}
        self._walk()
        self._present = {*self.files, *self.aside}
        self._listings = {False: _Listing(self.files), True: _Listing(self._present)}

    def __contains__(self, path: str) -> bool:
        return path in self._present

    def note(self, text: dict[str, str], **values: str) -> None:
        """Add something for the closing message to say, once."""
        note = {language: each.format(**values) for language, each in text.items()}
        if note not in self.notes:
            self.notes.append(note)

    def take_in_aside(self) -> None:
        self._listings[False] = self._listings[True]

    def below(self, folder: str) -> list[str]:
        listing = self._listings[False]
        return listing.paths[listing.span(folder)]

    def find(self, patterns: Iterable[str], folder: str = ".", *, aside: bool = False) -> Iterator[str]:
        """The files below a folder that fit each pattern in turn, nearest first. Patterns have no `{a,b}`."""
        listing, skip = self._listings[aside], len(prefix(folder))
        span = listing.span(folder)
        paths, lowered = listing.paths[span], listing.lowered[span]
        for pattern in patterns:
            literal = max(pattern.lower().lstrip("/").replace("**/", "*").split("*"), key=len)
            if literal not in listing.joined:
                continue
            likely = [paths[index] for index, path in enumerate(lowered) if literal in path]
            likely.sort(key=lambda path: path.count("/"))
            yield from (path for path in likely if matches(pattern, path[skip:]))

    def read(self, path: str) -> str:
        """A file's text, or nothing if it cannot be read or a link leads out of the repository."""
        if path not in self._texts:
            try:
                target = (self.root / path).resolve()
                content = b""
                if target.is_relative_to(self.root) and target.is_file():
                    with target.open("rb") as file:
                        content = file.read(MOST_BYTES)
            except (OSError, RuntimeError):
                content = b""
            self._texts[path] = decoded(content)
        return self._texts[path]

    def code(self, path: str) -> str:
        return without_comments(path, self.read(path))

    def _walk(self) -> None:
        folders = {kind: set(names) for kind, names in general()["folders"].items()}
        ignored = self._ignored()
        queue = deque([("", False)])
        while queue:
            if len(self.files) + len(self.aside) > MOST_FILES:
                self.note(TOO_MANY)
                return
            folder, aside = queue.popleft()
            try:
                entries = {e.name: e.is_dir(follow_symlinks=False) for e in os.scandir(f"{self.root}/{folder}")}
            except OSError:
                continue
            if "pyvenv.cfg" in entries:
                continue
            is_package = "src/main/" in folder  # where `com/example/demo` is the product itself
            for name, is_folder in entries.items():
                path, lowered = folder + name, name.lower()
                if not name.isprintable():
                    continue
                if not is_folder:
                    (self.aside if aside else self.files).append(path)
                elif is_package and name != "node_modules":
                    queue.append((f"{path}/", aside))
                elif name[0] == "." or lowered in folders["foreign"]:
                    continue
                elif path.count("/") >= IGNORED_TO_DEPTH or not ignored.match_file(f"{path}/"):
                    queue.append((f"{path}/", aside or lowered in folders["aside"]))

    def _ignored(self) -> GitIgnoreSpec:
        try:
            return GitIgnoreSpec.from_lines(self.read(".gitignore").splitlines())
        except ValueError:
            return GitIgnoreSpec.from_lines([])


class _Listing:
    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = sorted(paths)
        self.lowered = [path.lower() for path in self.paths]
        self.joined = "\n".join(self.lowered)  # most patterns fit nothing, which one search of this shows

    def span(self, folder: str) -> slice:
        start = prefix(folder)
        return slice(bisect_left(self.paths, start), bisect_left(self.paths, start + "\U0010ffff"))
