"""The record of what Handrail put in this repository."""

from __future__ import annotations

import codecs
import dataclasses
import hashlib
import json
import os
from typing import Any

from ..core.errors import Refusal
from ..core.files import read_object
from ..core.project import Project

RECORD = ".claude/handrail/installed.json"
SETTINGS = ".claude/settings.json"
LOCAL_SETTINGS = ".claude/settings.local.json"
FACTS = ".claude/handrail/project.json"
VERSION = 2
LABEL = "blob:"  # without it, secret scanners take a checksum for a key and block the commit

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
    git_files: list[str] = dataclasses.field(default_factory=list)  # each .gitignore or .gitattributes with our lines
    packs: dict[str, Any] = dataclasses.field(default_factory=dict)  # each rule pack's commit and files, by source

    @classmethod
    def of(cls, project: Project) -> Record:
        problems: list[str] = []
        stored = read_object(os.path.join(project.root, RECORD), problems)
        if stored.get("version", VERSION) != VERSION:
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


def is_program(path: str) -> bool:
    """Whether a file of ours is part of what the hooks run. It is always as shipped: never merged, never left out."""
    return path.startswith((".claude/handrail/", ".claude/hooks/")) and "/crud/stacks/" not in path


def plain(content: bytes) -> bytes:
    """Text without the BOM and CRLF that an editor or a checkout may add, which are no edit."""
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def checksum(content: bytes) -> str:
    """Git's name for this content, so that git can give back a version that was ever committed."""
    content = plain(content)
    return hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False).hexdigest()


def holds_our_answers(content: bytes) -> bool:
    """Whether a Copier answers file is Handrail's, and not another template's."""
    keys = {line.partition(b":")[0] for line in plain(content).splitlines()}
    return keys >= {b"skills", b"package_managers", b"references"}
