"""What was last generated for a table. It is committed, so that a teammate's later run can merge too."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import Refusal
from ..core.project import Project

FOLDER = ".claude/crud"
FORMAT = 1

DAMAGED = {
    "en": "{path} is damaged, or from a newer Handrail. Restore it from git, or update Handrail.",
    "zh": "{path} 已损坏，或来自更新版本的 Handrail。请从 git 恢复它，或升级 Handrail。",
}


@dataclass
class Baseline:
    path: str
    name: str = ""
    module: str = ""
    route: str = ""
    parts: dict[str, dict[str, str]] = field(default_factory=dict)  # each part's files
    learned: list[str] = field(default_factory=list)  # the parts that came from the team's templates
    remembered: dict[str, str] = field(default_factory=dict)  # by those templates: dates, numbers and inserted lines

    @classmethod
    def load(cls, project: Project, table: str) -> Baseline:
        path = f"{FOLDER}/" + re.sub(r"[^\w.-]", lambda match: f"%{ord(match[0]):02X}", table) + ".json"
        return cls._read(project, path)

    @classmethod
    def all(cls, project: Project) -> list[Baseline]:
        """Another table's damaged baseline stops only that table."""
        found = []
        for file in sorted(Path(project.root, FOLDER).glob("*.json")):
            with suppress(Refusal):
                found.append(cls._read(project, f"{FOLDER}/{file.name}"))
        return found

    @classmethod
    def _read(cls, project: Project, path: str) -> Baseline:
        file = Path(project.root, path)
        if not file.exists():
            return cls(path)
        try:
            stored = json.loads(file.read_bytes())
            if stored["version"] == FORMAT:
                parts = {
                    part: {name: "\n".join(lines) for name, lines in files.items()}
                    for part, files in stored["parts"].items()
                }
                learned, remembered = list(stored.get("learned", [])), dict(stored.get("remembered", {}))
                return cls(path, stored["name"], stored["module"], stored["route"], parts, learned, remembered)
        except (AttributeError, KeyError, TypeError, ValueError):
            pass
        raise Refusal(project.say(DAMAGED, path=path))

    @property
    def files(self) -> set[str]:
        return {path for files in self.parts.values() for path in files}

    def text(self) -> str:
        """Files are stored by lines, which git can compare and merge."""
        parts = {part: {name: text.split("\n") for name, text in files.items()} for part, files in self.parts.items()}
        stored = {"version": FORMAT, "name": self.name, "module": self.module, "route": self.route, "parts": parts}
        if self.learned:
            stored |= {"learned": self.learned, "remembered": self.remembered}
        return json.dumps(stored, ensure_ascii=False, indent=0) + "\n"
