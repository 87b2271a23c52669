"""The record of what Handrail put in this repository, and the one way that installing and removing change files."""

from __future__ import annotations

import codecs
import contextlib
import dataclasses
import errno
import hashlib
import json
import os
import shutil
from collections.abc import Collection
from typing import Any

from .errors import Refusal
from .files import read_object
from .project import Project

RECORD = ".claude/handrail/installed.json"
DRAFTS = ".claude/handrail/state/drafts"  # which git ignores, so that a killed update leaves a clean tree
VERSION = 2  # version 1 had no label on its checksums
LABEL = "blob:"  # without it, secret scanners take a checksum for a key and block the commit

Changes = dict[str, "bytes | None"]  # by path from the root: the new content, or None to delete

BROKEN_RECORD = {
    "en": "Cannot read the list of what Handrail installed ({problem}). Restore {path} from git, or take either side "
    "of a merge conflict in it, and run this again; nothing was changed.",
    "zh": "无法读取 Handrail 的安装记录（{problem}）。请从 git 恢复 {path}（如有合并冲突，任选一边即可），"
    "然后重新运行；本次没有改动任何文件。",
}
NEWER_RECORD = {
    "en": "A newer Handrail wrote {path}. Run this again with the latest version; nothing was changed.",
    "zh": "{path} 由更新版本的 Handrail 写入。请换用最新版本重新运行；本次没有改动任何文件。",
}


@dataclasses.dataclass
class Record:
    answers_file: str = ""
    files: dict[str, str] = dataclasses.field(default_factory=dict)  # the checksum of each, as we shipped it
    settings: dict[str, Any] = dataclasses.field(default_factory=dict)  # each settings file's merge memory
    detected: dict[str, Any] = dataclasses.field(default_factory=dict)  # the answers that nobody overrode
    empty_folders: list[str] = dataclasses.field(default_factory=list)  # the team's, which removing must leave

    @classmethod
    def of(cls, project: Project) -> Record:
        problems: list[str] = []
        stored = read_object(os.path.join(project.root, RECORD), problems)
        if stored.get("version", VERSION) not in (1, VERSION):
            raise Refusal(project.say(NEWER_RECORD, path=RECORD))
        fields = {name: stored.get(name, empty) for name, empty in vars(cls()).items()}
        problems += [name for name, empty in vars(cls()).items() if type(fields[name]) is not type(empty)]
        if problems:
            raise Refusal(project.say(BROKEN_RECORD, path=RECORD, problem=problems[0]))
        fields["files"] = {path: str(shipped).removeprefix(LABEL) for path, shipped in fields["files"].items()}
        return cls(**fields)

    def content(self) -> bytes:
        files = {path: LABEL + shipped for path, shipped in sorted(self.files.items())}
        stored = {"version": VERSION, **vars(self), "files": files}
        return json.dumps(stored, ensure_ascii=False, indent=2).encode() + b"\n"


def read_bytes(path: str) -> bytes | None:
    """A file's content, or None if no file is there."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return file.read()


def plain(content: bytes) -> bytes:
    """Content without the BOM and CRLF that an editor or a checkout may add, which are no edit."""
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def checksum(content: bytes) -> str:
    """Git's name for this content, so that git can give back a version that was ever committed."""
    content = plain(content)
    return hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False).hexdigest()


def holds_our_answers(content: bytes) -> bool:
    """Whether a Copier answers file is Handrail's, and not another template's."""
    keys = {line.partition(b":")[0] for line in plain(content).splitlines()}
    return keys >= {b"skills", b"package_managers", b"conventions"}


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
    with contextlib.suppress(OSError):  # up to the first folder that holds something else
        while (path := os.path.dirname(path)) and path not in empty_folders:
            os.rmdir(os.path.join(root, path))
