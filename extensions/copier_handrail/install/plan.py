"""What a copy or an update changes. It is decided whole, before the first write, from three things for each file:
what we ship now, what we shipped last time (the record), and what is there.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Literal

from ..sources import Data
from . import merging
from .archive import ARCHIVE, is_built_in, packed
from .destination import Destination
from .ownership import Ownership, leader_of, other_name_of
from .shared import applying, installed, settings_merge
from .shields import configurations
from .shipment import RULES, File, without_skills
from .wiring import settings_for, starting_folders

RUNTIME = ".claude/handrail/"
MACHINERY = (RUNTIME, ".claude/hooks/")  # comes back if deleted: without it the guard stops every tool call
WORTH_SAYING = (".claude/skills/", ".claude/agents/", ".claude/rules/")  # the rest is expected to be the team's
FACTS = f"{RUNTIME}project.json"
TEAM_CHOICES = ".claude/handrail.json"

Outcome = Literal["theirs", "renamed", "deleted", "retired", "merged", "conflicted", "rejected", "held"]
OnConflict = Literal["inline", "rej", "hold"]

IN_THE_WAY = {
    "en": "Handrail needs the name {path}, but this install did not write that file. Move {obstacle} away.",
    "zh": "Handrail 需要使用 {path} 这个名字，但该文件不是本次安装写入的。请把 {obstacle} 移走。",
}


class Plan:
    def __init__(
        self,
        destination: Destination,
        answers_file: str,
        replayed: dict[str, bytes],
        on_conflict: OnConflict,
        is_spared: Callable[[str], bool],
    ) -> None:
        self.changes: applying.Changes = {}
        self.executables: list[str] = []
        self.outcomes: dict[Outcome, list[str]] = defaultdict(list)  # what the closing message has to say
        self.record = installed.Record(answers_file)
        self._destination = destination
        self._before = destination.record
        self._ownership = Ownership(destination)
        self._replayed = replayed
        self._on_conflict = on_conflict
        self._is_spared = is_spared  # by `--exclude` or `--skip`
        self._renamed: dict[str, str] = {}

    def make(self, files: dict[str, File], answers: Data, detected: Data) -> None:
        answers_file = self.record.answers_file
        folders = starting_folders(self._destination, answers, detected)
        tools = {path: File(content) for path, content in configurations(self._destination.root, folders).items()}
        placed = self._placed({path: file for path, file in {**files, **tools}.items() if path != answers_file})
        absent = [path for path in files if path not in placed or self._stays_away(path)]
        if (rules := self._renamed.get(RULES, RULES)) in placed:
            placed[rules] = without_skills(placed[rules], absent)
        built_in = {path: file.content for path, file in placed.items() if is_built_in(path)}
        loose = {path: file for path, file in placed.items() if path not in built_in or self._is_customised(path)}
        for path, file in loose.items():
            self._settle(path, file)
        self._pack({path: content for path, content in built_in.items() if not self._stays_away(path)})
        self._retire([path for path in self._before.files if path not in loose and path != ARCHIVE])
        self._merge_settings(
            {str(PurePosixPath(each, installed.SETTINGS)): settings_for(each, self._renamed) for each in folders}
        )
        self.record.detected = detected
        self.record.empty_folders = self._empty_folders()
        # These two go last: until they change, another run starts from the same place.
        self._write(installed.RECORD, self.record.content())
        self._write(answers_file, files[answers_file].content)

    def _placed(self, files: dict[str, File]) -> dict[str, File]:
        """The files that may be ours, under the names that they get here."""
        rivals = {path: self._rival_of(path, path, file) for path, file in files.items()}
        placed = {}
        for path, file in files.items():
            rival, other = rivals.get(leader_of(path)) or rivals[path], other_name_of(path)
            if other and (rival or other in self._before.files) and not self._rival_of(other, path, file):
                self._renamed[path] = other
                placed[other] = file
                self.outcomes["renamed"] += [f"{path} → {other}"] if other not in self._before.files else []
            elif not rival or (path == FACTS and self._destination.holds(path)):
                placed[path] = file
            elif path.startswith(MACHINERY):
                raise self._destination.refusal(IN_THE_WAY, path=other or rival, obstacle=other or RUNTIME[:-1])
            elif path.startswith(WORTH_SAYING) and rival not in self.outcomes["theirs"]:
                self.outcomes["theirs"].append(rival)
        return placed

    def _rival_of(self, path: str, usual_path: str, file: File) -> str | None:
        return self._ownership.rival_of(path, [file.content, self._replayed.get(usual_path, file.content)])

    def _settle(self, path: str, file: File) -> None:
        found, before = self._destination.read(path), self._before.files.get(path)
        shipped = installed.checksum(file.content)
        if self._is_spared(path) or (path == TEAM_CHOICES and before):
            self.record.files.update({path: before} if before else {})
            return
        self.record.files[path] = shipped
        if found is None and self._was_deleted(path):
            self.outcomes["deleted"] += [path] if path == leader_of(path) and path.startswith(WORTH_SAYING) else []
        elif found is None or before is None or path == FACTS or installed.checksum(found) == before:
            self._write(path, file.content)
            self.executables += [path] if file.executable else []
        elif shipped not in (before, installed.checksum(found)):
            self._merge(path, found, before, file.content)

    def _is_customised(self, path: str) -> bool:
        """Whether the team has edited or deleted its own copy of a built-in file."""
        before, found = self._before.files.get(path), self._destination.read(path)
        return before is not None and (found is None or installed.checksum(found) != before)

    def _pack(self, built_in: dict[str, bytes]) -> None:
        archive = packed(built_in)
        self.record.files[ARCHIVE] = installed.checksum(archive)
        if self._destination.read(ARCHIVE) != archive:
            self.changes[ARCHIVE] = archive

    def _stays_away(self, path: str) -> bool:
        return not self._destination.has(path) and (self._was_deleted(path) or self._is_spared(path))

    def _was_deleted(self, path: str) -> bool:
        gone = (each for each in (path, leader_of(path)) if not self._destination.has(each))
        return not path.startswith(MACHINERY) and any(each in self._before.files for each in gone)

    def _merge(self, path: str, found: bytes, before: str, ours: bytes) -> None:
        usual_path = next((usual for usual, actual in self._renamed.items() if actual == path), path)
        base = merging.base_of(self._destination.root, before, self._replayed.get(usual_path))
        content, has_markers = (None, False) if base is None else merging.three_way(found, base, ours)
        if base and has_markers and path.endswith(".md") and (closer := merging.line_by_line(found, base, ours)):
            content, has_markers = closer, False
        if base is None or content is None or (has_markers and self._on_conflict == "hold"):
            self.record.files[path] = before  # so that a later update can still merge from there
            self.outcomes["held"].append(path)
        elif has_markers and self._on_conflict == "rej":
            self.changes[f"{path}.rej"] = merging.as_patch(path, base, ours)
            self.outcomes["rejected"].append(f"{path}.rej")
        else:
            self.changes[path] = content
            self.outcomes["conflicted" if has_markers else "merged"].append(path)

    def _retire(self, paths: list[str]) -> None:
        """Delete what we no longer ship, except an edited file and the rest of a skill that goes with it."""
        destination = self._destination
        checksums = {
            path: installed.checksum(destination.read(path) or b"") for path in paths if destination.holds(path)
        }
        edited = [path for path, found in checksums.items() if found != self._before.files[path]]
        staying = {leader_of(path) for path in edited if leader_of(path) in checksums}
        for path in checksums:
            if path in edited or leader_of(path) in staying or self._is_spared(path):
                self.record.files[path] = self._before.files[path]
            else:
                self.changes[path] = None
        notes = [f"{path.removesuffix('SKILL.md')}team.md" for path in checksums if path.endswith("/SKILL.md")]
        self.outcomes["retired"] = edited + [path for path in notes if destination.has(path)]

    def _merge_settings(self, wanted: dict[str, Data]) -> None:
        destination = self._destination
        for path in {**wanted, **self._before.settings}:
            memory = self._before.settings.get(path, {})
            if path not in wanted and not destination.holds(path):
                continue
            destination.check_folder(str(PurePosixPath(path).parent))
            destination.check_file(path)
            if path == installed.SETTINGS and not destination.has(path):
                memory = {}  # a setup with no hooks at all is nobody's choice
            content, memory = settings_merge.merged(destination.project, path, memory, wanted.get(path, {}))
            if content != destination.read(path):
                self.changes[path] = content
            if path in wanted:
                self.record.settings[path] = memory

    def _empty_folders(self) -> list[str]:
        folders = {str(folder) for path in self.changes for folder in PurePosixPath(path).parents} - {"."}
        ours = {str(folder) for path in self._before.files for folder in PurePosixPath(path).parents}
        root = self._destination.root
        empty = {folder for folder in folders - ours if (root / folder).is_dir() and not os.listdir(root / folder)}
        return sorted(empty | set(self._before.empty_folders))

    def _write(self, path: str, content: bytes) -> None:
        found = self._destination.read(path)
        if found is None or installed.plain(found) != installed.plain(content):
            self.changes[path] = merging.in_style_of(found or b"", content)
