"""The repository that a run installs into, as the run found it."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from handrail.core import errors, files, project
from handrail.installation import applying, installed

from ..facts import folder_of
from ..sources import TEMPLATE, Data

DEFAULT_ANSWERS = ".copier-answers.yml"
OWN_ANSWERS = ".copier-answers.handrail.yml"
RESTORE = "restore"  # a `-d` name that is no question, and so is not stored

UNCHANGED = {"en": "Then run this again; nothing was changed.", "zh": "然后重新运行；本次没有改动任何文件。"}
IS_HOME = {
    "en": "{path} is your home folder, whose .claude applies to every project. Name a repository instead.",
    "zh": "{path} 是你的主目录，其中的 .claude 会作用于所有项目。请改为指定一个仓库。",
}
NOT_A_FOLDER = {
    "en": "Handrail needs a folder at {path}, but a file or a dangling link is there. Move it away.",
    "zh": "Handrail 需要 {path} 是一个目录，但那里是文件或失效的链接。请把它移走。",
}
NOT_A_FILE = {
    "en": "Handrail needs a file at {path}, but a folder or a dangling link is there. Move it away.",
    "zh": "Handrail 需要 {path} 是一个文件，但那里是目录或失效的链接。请把它移走。",
}
LEAVES = {
    "en": "{path} is a link to {target}, outside this repository, where Handrail does not write. "
    "Replace the link with a copy of what it points to.",
    "zh": "{path} 是指向仓库之外（{target}）的链接，Handrail 不会往那里写入。请把链接换成其目标的副本。",
}
READ_ONLY = {"en": "{path} is not writable. Change its permissions.", "zh": "{path} 不可写。请修改它的权限。"}
FOREIGN_ANSWERS = {
    "en": "{path} holds another template's answers. Leave out `-a`, or name another file.",
    "zh": "{path} 保存的是另一个模板的答案。请去掉 `-a`，或换一个文件名。",
}
CONFLICTED_ANSWERS = {
    "en": "{path}, line {line}: a merge left conflict markers. Keep either side, for example with "
    "`git checkout --theirs {path}`.",
    "zh": "{path} 第 {line} 行有合并留下的冲突标记。任选一边保留即可，例如运行 `git checkout --theirs {path}`。",
}
BROKEN_ANSWERS = {
    "en": "{path} is not valid YAML: {error}\nFix it.",
    "zh": "{path} 不是合法的 YAML：{error}\n请修正它。",
}


class Destination:
    def __init__(self, folder: os.PathLike[str]) -> None:
        self.root = Path(folder).resolve()
        self.project = project.Project(str(self.root), str(self.root / ".claude"))
        self.say = self.project.say

    @cached_property
    def record(self) -> installed.Record:
        return installed.Record.of(self.project)

    @cached_property
    def answers_file(self) -> str:
        """Where our answers are, or else the first name that no other template has taken."""
        names = [name for name in (self.record.answers_file, OWN_ANSWERS, DEFAULT_ANSWERS) if name]
        ours = (name for name in names if installed.holds_our_answers(self.read(name) or b""))
        return next(ours, OWN_ANSWERS if self.has(DEFAULT_ANSWERS) else DEFAULT_ANSWERS)

    def answers_in(self, path: str) -> Data:
        content = self.read(path)
        if not content:
            return {}
        if not installed.holds_our_answers(content):
            raise self.refusal(FOREIGN_ANSWERS, path=path)
        return dict(self.parsed_answers(path))

    def parsed_answers(self, path: str) -> Any:
        content = self.read(path) or b""
        if marker := re.search(rb"(?m)^<{7} ", content):
            raise self.refusal(CONFLICTED_ANSWERS, path=path, line=content.count(b"\n", 0, marker.start()) + 1)
        try:
            return yaml.load(content, yaml.CSafeLoader)
        except yaml.YAMLError as error:
            raise self.refusal(BROKEN_ANSWERS, path=path, error=error) from None

    def forget_deleted(self, wanted: str) -> None:
        """Have the deleted files at or below a path count as new, so that they are installed again."""
        place = PurePosixPath(folder_of(wanted).removesuffix("/SKILL.md"))
        for path in list(self.record.files):
            if PurePosixPath(path).is_relative_to(place) and not self.has(path):
                del self.record.files[path]

    def read(self, path: str) -> bytes | None:
        return files.read_bytes(str(self.root / path))

    def has(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def holds(self, path: str) -> bool:
        """Whether `path` is a file of this repository, possibly through links."""
        return os.path.isfile(self.root / path) and applying.is_inside(str(self.root), path)

    def refusal(self, text: dict[str, str], **values: object) -> errors.Refusal:
        gap = "" if self.project.language == "zh" else " "
        return errors.Refusal(self.say(text, **values) + gap + self.say(UNCHANGED))

    def check_folders(self) -> None:
        """Refuse unless every folder that all installs have can be written, inside the repository."""
        if self.root == Path.home().resolve():
            raise self.refusal(IS_HOME, path=self.root)
        nearest = next(folder for folder in (self.root, *self.root.parents) if os.path.lexists(folder))
        if not nearest.is_dir():
            raise self.refusal(NOT_A_FOLDER, path=nearest)
        if not os.access(nearest, os.W_OK):
            raise self.refusal(READ_ONLY, path=nearest)
        for source, children, _ in os.walk(TEMPLATE / "project" / ".claude"):
            children[:] = [name for name in children if "{" not in name and name != "__pycache__"]
            self.check_folder(Path(source).relative_to(TEMPLATE / "project").as_posix())

    def check_folder(self, path: str) -> None:
        if not self.has(path):
            return
        if not os.path.isdir(self.root / path):
            raise self.refusal(NOT_A_FOLDER, path=path)
        self._check_inside(path)
        if not os.access(self.root / path, os.W_OK):
            raise self.refusal(READ_ONLY, path=path)

    def check_file(self, path: str) -> None:
        if not self.has(path):
            return
        if not os.path.isfile(self.root / path):
            raise self.refusal(NOT_A_FILE, path=path)
        self._check_inside(path)

    def _check_inside(self, path: str) -> None:
        if not applying.is_inside(str(self.root), path):
            raise self.refusal(LEAVES, path=path, target=os.path.realpath(self.root / path))
