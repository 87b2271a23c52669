"""What every examination shares: the setup's files, read once, and the findings so far."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import Refusal
from ..core.files import read_object, read_text
from ..core.project import Project
from ..core.skills import personal_home
from ..installation.installed import LOCAL_SETTINGS, RECORD, SETTINGS, Record

Data = dict[str, Any]


class Fault(NamedTuple):
    """A kind of finding. Each text says what is wrong and then, after ` => `, the fix."""

    rule: str
    severity: str  # error or warning
    en: str
    zh: str


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: str
    path: str
    line: int | None
    message: str
    fix: str


class Hook(NamedTuple):
    path: str  # of the settings file
    event: str
    matcher: object
    entry: Data

    @property
    def words(self) -> str:
        """The command and its arguments, as text to search."""
        arguments = self.entry.get("args")
        return " ".join(map(str, [self.entry.get("command", ""), *(arguments if isinstance(arguments, list) else [])]))


NO_RECORD = Fault(
    "install-record",
    "error",
    "The list of what Handrail installed is missing or unreadable. => Restore it from git.",
    "Handrail 的安装记录缺失或无法读取。 => 从 git 恢复该文件。",
)


class Audit:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.root = Path(project.home).parent
        self.findings: list[Finding] = []
        self.remarks: list[str] = []  # what could not be examined here
        try:
            self.record = Record.of(project)
        except Refusal:
            self.record = Record()
        if not self.record.files:
            self.report(NO_RECORD, RECORD)
        paths = dict.fromkeys(
            [SETTINGS, LOCAL_SETTINGS, *(path for path in self.record.settings if path.endswith(SETTINGS))]
        )
        self.settings = {path: read_object(str(self.root / path), []) for path in paths}
        self.personal = read_object(os.path.join(personal_home(), "settings.json"), [])

    def report(self, fault: Fault, path: str, at: int | str | None = None, /, **values: object) -> None:
        """`at` is a line number, or text to find on the line."""
        if isinstance(at, str):
            text = self.text(path)
            offset = text.find(json.dumps(at, ensure_ascii=False))
            offset = offset if offset >= 0 else text.find(at)
            at = text.count("\n", 0, offset) + 1 if offset >= 0 else None
        halves = zip(fault.en.split(" => "), fault.zh.split(" => "))
        message, fix = (self.project.say({"en": en, "zh": zh}, **values) for en, zh in halves)
        finding = Finding(fault.rule, fault.severity, path, at, message, fix)
        if finding not in self.findings:
            self.findings.append(finding)

    def has_error(self, rule: str, path: str) -> bool:
        return any((each.rule, each.severity, each.path) == (rule, "error", path) for each in self.findings)

    def text(self, path: str) -> str:
        return (read_text(str(self.root / path)) or "") if (self.root / path).is_file() else ""

    def layers(self) -> list[tuple[str, Data]]:
        """The settings of a client started at the root, weakest first."""
        own = [(path, self.settings[path]) for path in (SETTINGS, LOCAL_SETTINGS)]
        return [(os.path.join(personal_home(), "settings.json"), self.personal), *own]

    def in_force(self, key: str) -> Data:
        """A mapping such as `env`, merged as the client merges it."""
        return {name: value for _, settings in self.layers() for name, value in mapping(settings, key).items()}

    def hooks(self) -> Iterator[Hook]:
        """Every well-formed hook entry."""
        for path, settings in self.settings.items():
            yield from hooks_in(path, settings)

    def our_hooks(self, path: str) -> list[Hook]:
        """The hooks that installing offered to a settings file."""
        return list(hooks_in(path, mapping(mapping(self.record.settings, path), "offered")))


def hooks_in(path: str, settings: Data) -> Iterator[Hook]:
    events = mapping(settings, "hooks")
    for event in events:
        for group in listed(events, event):
            entries = (entry for entry in listed(group, "hooks") if isinstance(entry, dict))
            yield from (Hook(path, event, group.get("matcher"), entry) for entry in entries)


def mapping(holder: object, key: str) -> Data:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, dict) else {}


def listed(holder: object, key: str) -> list[Any]:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, list) else []
