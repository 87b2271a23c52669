"""The repository as a rule sees it around one file: on disk, in the index or in a commit."""

from __future__ import annotations

import os
import stat

from ..core import git
from ..core.files import decoded, read_text
from ..core.globs import best_match
from .scope import all_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from subprocess import Popen

    from ..core.project import Project

MAX_BYTES = 2_000_000
REGULAR_FILE = "100"  # how git's mode for one starts

TOO_LARGE = {
    "en": "{path} is not checked: it is over 2 MB. List it under checks.exclude to stop this message.",
    "zh": "{path} 超过 2 MB，未检查。把它加入 checks.exclude 就不会再提示。",
}
NOT_UTF8 = {"en": "{path} is not checked: save it as UTF-8.", "zh": "{path} 未检查：请另存为 UTF-8 编码。"}


class Tree:
    """`touched` holds the paths of the change under check, deleted ones too. It is None if there is no such change."""

    def __init__(self, touched: Iterable[str] | None) -> None:
        self.touched = None if touched is None else set(touched)
        self._paths: list[str] | None = None
        self._matching: dict[tuple[str, ...], list[str]] = {}

    def list_paths(self) -> list[str]:
        raise NotImplementedError

    def text(self, path: str) -> str:
        """Empty for a file that is missing or cannot be read."""
        raise NotImplementedError

    def paths(self) -> list[str]:
        if self._paths is None:
            self._paths = self.list_paths()
        return self._paths

    def matching(self, globs: list[str]) -> list[str]:
        key = tuple(globs)
        if key not in self._matching:
            self._matching[key] = [path for path in self.paths() if best_match(globs, path)]
        return self._matching[key]

    def changed_paths(self) -> set[str] | None:
        return self.touched


class WorkingTree(Tree):
    def __init__(self, project: Project, touched: Iterable[str] | None = ()) -> None:
        super().__init__(touched)
        self._project = project
        self._texts: dict[str, str] = {}
        self._uncommitted: set[str] | None = None

    def list_paths(self) -> list[str]:
        root = self._project.root
        return [path for path in all_files(root) if os.path.lexists(os.path.join(root, path))]

    def text(self, path: str) -> str:
        if path not in self._texts:
            self._texts[path] = self._read(path)
        return self._texts[path]

    def _read(self, path: str) -> str:
        project = self._project
        location = os.path.join(project.root, path)
        try:
            status = os.lstat(location)
        except OSError:
            return ""
        if not stat.S_ISREG(status.st_mode):  # a link may lead out of the repository, and a pipe never ends
            return ""
        if status.st_size > MAX_BYTES:
            project.problems.append(project.say(TOO_LARGE, path=path))
            return ""
        text = read_text(location) or ""
        if text.startswith("\ufffd\ufffd") and "\0" in text:  # UTF-16's byte order mark
            project.problems.append(project.say(NOT_UTF8, path=path))
        return text

    def changed_paths(self) -> set[str] | None:
        """With whatever else is uncommitted: an earlier turn may have written the other half of a change."""
        if self.touched is None:
            return None
        if self._uncommitted is None:
            self._uncommitted = set(git.changed_files(self._project.root) or ())
        return self.touched | self._uncommitted


class Blobs:
    """Reads any number of stored files through one git process, which ends with the `with` block."""

    def __init__(self, root: str) -> None:
        self.root = root
        self._process: Popen[bytes] | None = None
        self._texts: dict[str, str] = {}

    def __enter__(self) -> Blobs:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.communicate()

    def text(self, name: str) -> str:
        """`name` is a blob's id, or `commit:path`."""
        if name not in self._texts:
            self._texts[name] = decoded(self._content(name))
        return self._texts[name]

    def _content(self, name: str) -> bytes:
        if self._process is None:
            from subprocess import DEVNULL, PIPE, Popen

            command = ["git", "-C", self.root, "cat-file", "--batch"]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        question, answer = self._process.stdin, self._process.stdout
        if "\n" in name or not question or not answer or self._process.poll() is not None:
            return b""
        question.write(f"{name}\n".encode(errors="surrogateescape"))
        question.flush()
        size = answer.readline().rpartition(b" ")[2].strip()
        content = answer.read(int(size) + 1)[:-1] if size.isdigit() else b""
        return content if len(content) <= MAX_BYTES else b""


class StoredTree(Tree):
    """A commit, or the index if `commit` is empty."""

    def __init__(self, blobs: Blobs, commit: str, touched: Iterable[str] | None = None) -> None:
        super().__init__(touched)
        self._blobs = blobs
        self._commit = commit
        self._ids: dict[str, str] = {}  # known once the paths are listed; by id, commits share what they have read

    def list_paths(self) -> list[str]:
        listing = ["ls-tree", "-r", "-z", self._commit] if self._commit else ["ls-files", "--stage", "-z"]
        for entry in (git.run(self._blobs.root, *listing) or "").split("\0"):
            fields, _, path = entry.partition("\t")
            if fields.startswith(REGULAR_FILE):
                self._ids[path] = fields.split()[2 if self._commit else 1]
        return list(self._ids)

    def text(self, path: str) -> str:
        return self._blobs.text(self._ids.get(path) or f"{self._commit}:./{path}")


class ExampleTree(Tree):
    """Another tree with an example's files written over it, which are all that has changed."""

    def __init__(self, below: Tree, files: dict[str, str]) -> None:
        super().__init__(files)
        self._below = below
        self._files = files

    def list_paths(self) -> list[str]:
        return list(dict.fromkeys([*self._below.paths(), *self._files]))

    def text(self, path: str) -> str:
        return self._files[path] if path in self._files else self._below.text(path)
