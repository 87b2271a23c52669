"""From plans to changes on disk: merged with hand edits, checked as a whole, and written all or nothing."""

from __future__ import annotations

import codecs
import os
import re
import shutil
from pathlib import Path
from typing import Literal

from ..core import git
from ..core.errors import Refusal
from ..core.project import Project
from .baseline import Baseline
from .target import Plan

Action = Literal["create", "update", "merge", "conflict", "register", "unchanged", "deleted", "obsolete", "taken"]

OUTSIDE = {
    "en": "{path} lies outside the repository; nothing was written.",
    "zh": "{path} 位于仓库之外，未写入任何文件。",
}
NOT_WRITTEN = {
    "en": "Could not write {path} ({cause}); nothing was changed.",
    "zh": "无法写入 {path}（{cause}），未改动任何文件。",
}


class Changes:
    def __init__(self, project: Project, baseline: Baseline, *, restore: bool) -> None:
        self.project = project
        self.baseline = baseline
        self.restore = restore
        self.actions: dict[str, Action] = {}
        self.texts: dict[str, str] = {}  # of the files to write
        self.by_hand: list[str] = []
        self.displaced: list[str] = []  # generated before, and now to be generated again somewhere else

    def add(self, part: str, plan: Plan) -> None:
        before = self.baseline.parts.get(part, {})
        surviving = [path for path in before if self.stored(path) is not None]
        for path, text in plan.files.items():
            if surviving and path in before and path not in surviving and not self.restore:
                self.actions[path] = "deleted"  # a hand edit like any other
            else:
                self._own(path, text, before.get(path))
        obsolete = [path for path in surviving if path not in plan.files]
        self.actions.update(dict.fromkeys(obsolete, "obsolete"))
        self.displaced += obsolete if plan.files.keys() - before.keys() else []
        self.baseline.parts[part] = plan.files
        for path, text in plan.shared.items():
            if self.current(path) is None:
                self._set(path, "create", text)
        for registration in plan.registrations:
            old = self.current(registration.path)
            new = None if old is None else registration.apply(old)
            if new is None:
                self.by_hand.append(registration.by_hand)
            elif new != old:
                is_new = self.actions.get(registration.path) == "create"
                self._set(registration.path, "create" if is_new else "register", new)

    def having(self, action: Action) -> list[str]:
        return [path for path, each in self.actions.items() if each == action]

    def current(self, path: str) -> str | None:
        return self.texts[path] if path in self.texts else self.stored(path)

    def stored(self, path: str) -> str | None:
        """The file's text with `\\n` line ends. Bytes that are not UTF-8 survive the round trip."""
        file = self._file(path)
        if not os.path.lexists(file):
            return None
        content = file.read_bytes() if file.is_file() else b""
        return content.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")

    def write(self) -> None:
        """Every file is drafted beside its place before any is moved in; a failure puts everything back."""
        texts = {**self.texts, self.baseline.path: self.baseline.text()}
        originals = {file: file.read_bytes() if file.is_file() else None for file in map(self._file, texts)}
        drafts = {file: file.with_name(f"{file.name}.{os.getpid()}.tmp") for file in originals}
        folders = sorted({folder for file in originals for folder in file.parents if not folder.exists()})
        moved: list[Path] = []
        try:
            for folder in folders:
                folder.mkdir()
            for path, text in texts.items():
                file = self._file(path)
                drafts[file].write_bytes(_encoded(text, like=originals[file] or b""))
                if originals[file] is not None:
                    shutil.copymode(file, drafts[file])
            for file, draft in drafts.items():
                draft.replace(file)
                moved.append(file)
        except BaseException as error:
            for file in moved:
                file.unlink() if (original := originals[file]) is None else file.write_bytes(original)
            for draft in filter(os.path.exists, drafts.values()):
                draft.unlink()
            for folder in filter(os.path.isdir, reversed(folders)):
                folder.rmdir()
            if isinstance(error, OSError):
                raise Refusal(self.project.say(NOT_WRITTEN, path=error.filename, cause=error.strerror)) from None
            raise

    def _own(self, path: str, new: str, base: str | None) -> None:
        current = self.stored(path)
        if current is None:
            self._set(path, "create", new)
        elif new in (current, base):
            self.actions[path] = "unchanged"
        elif base is None:
            self.actions[path] = "taken"
        elif current == base:
            self._set(path, "update", new)
        else:
            merged = _merged(current, base, new)
            self._set(path, "conflict" if re.search("^<{7} yours$", merged, re.MULTILINE) else "merge", merged)

    def _set(self, path: str, action: Action, text: str) -> None:
        self.actions[path], self.texts[path] = action, text

    def _file(self, path: str) -> Path:
        file = Path(self.project.root, path).resolve()
        if not file.is_relative_to(Path(self.project.root).resolve()):
            raise Refusal(self.project.say(OUTSIDE, path=path))
        return file


def _encoded(text: str, *, like: bytes) -> bytes:
    """With the BOM and line ends of the file that it replaces."""
    content = text.replace("\n", "\r\n" if b"\r\n" in like else "\n").encode("utf-8", "surrogateescape")
    return codecs.BOM_UTF8 + content if like.startswith(codecs.BOM_UTF8) else content


def _merged(yours: str, base: str, generated: str) -> str:
    versions = {"yours": yours, "base": base, "generated": generated}
    try:
        content, _ = git.merge({label: _encoded(text, like=b"") for label, text in versions.items()})
    except ValueError as error:
        raise Refusal(str(error)) from None
    return content.decode("utf-8", "surrogateescape")
