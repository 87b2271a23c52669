"""The private folder that holds each kept content once, under the id that git would give it."""

from __future__ import annotations

import marshal
import os
import zlib

from ..core import git
from ..core.files import append_line, digest, discard, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Optional

    from ..core.project import Project

    # A file at one moment: the id of its content ("" if it was not kept), its mode, and, if git holds the content
    # and the store does not, the folder of that repository from the top of the checkout.
    Version = tuple[str, int, Optional[str]]

MARSHAL_FORMAT = 4  # which every supported Python reads


class OwnerOnly:
    """Within it, nobody else can read a new file or folder."""

    def __enter__(self) -> None:
        self._mask = os.umask(0o077)

    def __exit__(self, *_: object) -> None:
        os.umask(self._mask)


class Store:
    """The clone's store, as used from one checkout. `top` is that checkout's folder."""

    def __init__(self, project: Project, top: str | None = None) -> None:
        self.project = project
        self.folder = project.checkpoints
        self.top = top or _top_of(project.root)
        self.added_bytes = 0
        self._project_prefix = self.relative(os.path.join(os.path.realpath(project.root), "")) or ""

    def keep(self, content: bytes) -> str:
        id = id_of(content)
        if not os.path.exists(self.object_path(id)):
            packed = zlib.compress(content, 1)  # which also keeps a search of the folder from finding a secret
            self.write(f"objects/{id}", packed)
            self.added_bytes += len(packed)
        return id

    def object_path(self, id: str) -> str:
        return os.path.join(self.folder, "objects", id)

    def content(self, version: Version | None) -> bytes | None:
        return self.contents([version]).get(version[0]) if version else None

    def contents(self, versions: Iterable[Version | None]) -> dict[str, bytes]:
        """By id, for those versions that can still be read."""
        found: dict[str, bytes] = {}
        from_git: dict[str, list[str]] = {}
        for id, _, repository in filter(None, versions):
            if repository is not None:
                from_git.setdefault(repository, []).append(id)
            elif id and id not in found:
                try:
                    with open(self.object_path(id), "rb") as file:
                        found[id] = zlib.decompress(file.read())
                except (OSError, zlib.error):
                    continue
        for repository, ids in from_git.items():
            found.update(self.git_blobs(repository, ids))
        return found

    def git_blobs(self, repository: str, names: list[str]) -> dict[str, bytes]:
        """The content of each blob that exists. A name is an id, or `commit:path`."""
        names = [name for name in dict.fromkeys(names) if "\n" not in name]
        if not names:
            return {}
        request = os.path.join(self.project.writable_state(), f"blobs.{os.getpid()}.tmp")
        write_whole(request, os.fsencode("".join(f"{name}\n" for name in names)))
        try:
            folder = os.path.join(self.top, repository)
            # A partial clone would otherwise fetch what it lacks.
            answer = git.run(folder, "cat-file", "--batch", env={"GIT_NO_LAZY_FETCH": "1"}, stdin_file=request)
        finally:
            discard(request)
        output, position, found = (answer or "").encode(errors="surrogateescape"), 0, {}
        for name in names if answer else ():
            end = output.index(b"\n", position)
            header, position = output[position:end].split(), end + 1
            if header[-1].isdigit():
                size = int(header[-1])
                if header[1] == b"blob":
                    found[name] = output[position : position + size]
                position += size + 1
        return found

    def checkout_file(self, kind: str) -> str:
        """The name of a file that each checkout has one of."""
        return f"{kind}/{digest(self.top):08x}"

    def load(self, name: str) -> Any:
        """Plain values that `save` wrote, or None."""
        try:
            with open(os.path.join(self.folder, name), "rb") as file:
                return marshal.loads(file.read())
        except (OSError, EOFError, ValueError, TypeError):
            return None

    def save(self, name: str, value: Any) -> None:
        self.write(name, marshal.dumps(value, MARSHAL_FORMAT))

    def write(self, name: str, content: bytes) -> None:
        with OwnerOnly():
            write_whole(os.path.join(self.folder, name), content)

    def append(self, name: str, line: str) -> None:
        with OwnerOnly():
            append_line(os.path.join(self.folder, name), line)

    def names_in(self, kind: str) -> list[str]:
        folder = os.path.join(self.folder, kind)
        names = os.listdir(folder) if os.path.isdir(folder) else []
        return [f"{kind}/{name}" for name in names if not name.endswith(".tmp")]

    def in_project(self, path: str) -> str | None:
        """A path from the top of the checkout as the project names it, if the project holds it."""
        return path[len(self._project_prefix) :] if path.startswith(self._project_prefix) else None

    def relative(self, path: str) -> str | None:
        """An absolute path from the top of the checkout, or None if it lies outside or in git's own folder."""
        top = os.path.join(self.top, "")
        name = path[len(top) :].replace(os.sep, "/")
        return name if path.startswith(top) and ".git" not in name.split("/") else None


def id_of(content: bytes) -> str:
    from hashlib import sha1

    return sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()


def _top_of(root: str) -> str:
    """A command can reach all of the checkout, but a home folder kept in git is no part of the project."""
    top = git.top_of(root)
    return top if top and top != os.path.realpath(os.path.expanduser("~")) else os.path.realpath(root)
