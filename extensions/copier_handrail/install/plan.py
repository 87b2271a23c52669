"""What a copy or an update changes. It is decided whole, before the first write, from three things for each file:
what we ship now, what we shipped last time (the record), and what is there.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Literal

from handrail.installation import applying, installed, packing, settings_merge
from handrail.installation.packing import is_built_in

from ..sources import Data
from . import merging
from .archive import COUNTED_FACTS, is_domain_skill, members_with
from .destination import Destination
from .ownership import Ownership, leader_of, other_name_of
from .packs import Packs
from .sharing import plan_git_files
from .shields import configurations
from .shipment import RULES, File, without_skills
from .wiring import pointer_files, starting_folders, wanted_settings

RUNTIME = ".claude/handrail"
REPLACED = f"{RUNTIME}/state/replaced"  # which git ignores
WORTH_SAYING = (".claude/skills/", ".claude/agents/", ".claude/rules/")  # the rest is expected to be the team's
TEAM_CHOICES = ".claude/handrail.json"

Outcome = Literal[
    "theirs", "renamed", "deleted", "retired", "merged", "conflicted", "rejected", "held", "replaced", "stale_pack"
]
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
        packs: Packs,
        replayed: dict[str, bytes],
        on_conflict: OnConflict,
        is_spared: Callable[[str], bool],
    ) -> None:
        self.changes: applying.Changes = {}
        self.executables: list[str] = []
        self.outcomes: dict[Outcome, list[str]] = defaultdict(list)  # what the closing message has to say
        self.record = installed.Record(answers_file, packs=packs.pinned)
        self.private_by = ""  # the rule by which git ignores the whole setup
        self._destination = destination
        self._before = destination.record
        self._ownership = Ownership(destination)
        self._old_members = packing.unpacked(destination.read(packing.ARCHIVE))
        self._old_data = packing.built_in_files(self._old_members)
        self._old_built_in = {path: content for path, content in self._old_data.items() if is_built_in(path)}
        self._replayed = {**replayed, **self._old_data, **packs.earlier}  # what we shipped last time, by usual path
        self._packs = packs
        self._on_conflict = on_conflict
        self._is_spared = is_spared  # by `--exclude` or `--skip`
        self._renamed: dict[str, str] = {}
        self._kept_skills: set[str] = set()  # the SKILL.md of each that is no longer selected, but was edited

    def make(self, files: dict[str, File], answers: Data, detected: Data) -> None:
        files = dict(files)
        answers_text = files.pop(self.record.answers_file).content
        counted = {COUNTED_FACTS: files.pop(COUNTED_FACTS)}
        folders = starting_folders(self._destination, answers, detected)
        placed = self._all_placed(files, answers, folders)
        ours = {path: file for path, file in placed.items() if path not in self._packs.files}
        for path, file in placed.items():
            if not (path in ours and is_built_in(path)) or self._is_customised(path, file):
                self._settle(path, file)
            elif self._destination.holds(path):
                self.changes[path] = None  # a copy in which the team changed nothing
        self._retire([path for path in self._before.files if path not in placed and path != packing.ARCHIVE])
        self._pack(counted | {path: file for path, file in ours.items() if is_built_in(path) or is_domain_skill(path)})
        self._merge_settings(wanted_settings(self._destination, answers, folders, self._renamed))
        self.private_by = plan_git_files(self._destination, self.record, self.changes)
        self.outcomes["stale_pack"] = self._packs.unreachable
        self.record.detected = detected
        self.record.empty_folders = self._empty_folders()
        # These two go last: until they change, another run starts from the same place.
        self._write(installed.RECORD, self.record.content())
        self._write(self.record.answers_file, answers_text)

    def _all_placed(self, files: dict[str, File], answers: Data, folders: list[str]) -> dict[str, File]:
        """All that this project gets, by its path here. A pack's skill takes the place of ours."""
        files = {path: file for path, file in files.items() if leader_of(path) not in self._packs.files}
        tools = {path: File(content) for path, content in configurations(self._destination.root, folders).items()}
        placed = self._placed({**files, **pointer_files(answers, files), **tools, **self._packs.files})
        absent = [path for path in files if path not in placed or self._stays_away(path)]
        if (rules := self._renamed.get(RULES, RULES)) in placed:
            placed[rules] = without_skills(placed[rules], absent)
        return placed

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
            elif not rival or (path == installed.FACTS and self._destination.holds(path)):
                placed[path] = file
            elif installed.is_program(path):
                raise self._destination.refusal(IN_THE_WAY, path=other or rival, obstacle=other or RUNTIME)
            elif path.startswith(WORTH_SAYING) and rival not in self.outcomes["theirs"]:
                self.outcomes["theirs"].append(rival)
        return placed

    def _rival_of(self, path: str, usual_path: str, file: File) -> str | None:
        if is_built_in(path):  # a file of the team's there is used in place of ours
            return self._ownership.obstacle_to(path)
        return self._ownership.rival_of(path, [file.content, self._replayed.get(usual_path, file.content)])

    def _settle(self, path: str, file: File) -> None:
        found, before = self._destination.read(path), self._last_shipped(path)
        shipped = installed.checksum(file.content)
        if self._is_spared(path) or path in self._packs.frozen or (path == TEAM_CHOICES and before):
            self.record.files.update({path: before} if before else {})
            return
        self.record.files[path] = shipped
        is_edited = found is not None and installed.checksum(found) not in (before, shipped)
        if found is None and self._was_deleted(path):
            is_news = path == leader_of(path) or self._destination.has(leader_of(path))
            self.outcomes["deleted"] += [path] if is_news and path.startswith(WORTH_SAYING) else []
        elif found is None or not is_edited or installed.is_program(path):
            if is_edited and path != installed.FACTS:
                self._set_aside(path)
            self._write(path, file.content)
            self.executables += [path] if file.executable else []
        elif before is None:  # ours by its looks, but with no record of the version that was edited
            self.outcomes["held"] += [path] if path.startswith(WORTH_SAYING) else []
        elif before != shipped:
            self._merge(path, found, before, file.content)

    def _last_shipped(self, path: str) -> str | None:
        """The checksum of our file as the team got it. A copy of a built-in file is not on record until an update."""
        packed = self._old_built_in.get(path)
        return self._before.files.get(path) or (installed.checksum(packed) if packed is not None else None)

    def _is_customised(self, path: str, file: File) -> bool:
        """Whether the team has its own version of a built-in file, or has done away with the file."""
        found = self._destination.read(path)
        if found is None:
            return self._was_deleted(path) and self._destination.has(leader_of(path))
        return installed.checksum(found) not in (self._last_shipped(path), installed.checksum(file.content))

    def _pack(self, files: dict[str, File]) -> None:
        data = {path: file.content for path, file in files.items() if not self._was_deleted(path)}
        # A skill that stays for its edits keeps its checks, and one that was not merged keeps its base.
        unmerged = list(filter(is_domain_skill, self.outcomes["held"]))
        data |= {
            path: old
            for path, old in self._old_data.items()
            if leader_of(path) in self._kept_skills or path in unmerged
        }
        members = members_with(data)
        self.record.files[packing.ARCHIVE] = packing.version_of(members)
        if members != self._old_members:
            self.changes[packing.ARCHIVE] = packing.packed(members)

    def _set_aside(self, path: str) -> None:
        """Keep a changed file of the program, which is about to be replaced."""
        self.changes[f"{REPLACED}/{path.removeprefix('.claude/')}"] = self._destination.read(path)
        self.outcomes["replaced"].append(path)

    def _stays_away(self, path: str) -> bool:
        return not self._destination.has(path) and (self._was_deleted(path) or self._is_spared(path))

    def _was_deleted(self, path: str) -> bool:
        def is_gone(each: str) -> bool:
            return each in self._before.files and not self._destination.has(each)

        if path != leader_of(path) and is_gone(leader_of(path)):
            return True
        # Deleting one's own copy of a file that the archive has is the way back to the built-in one.
        comes_back = installed.is_program(path) or path in self._old_built_in or "/crud/stacks/" in path
        return is_gone(path) and not comes_back

    def _merge(self, path: str, found: bytes, before: str, ours: bytes) -> None:
        usual_path = next((usual for usual, actual in self._renamed.items() if actual == path), path)
        base = merging.base_of(self._destination.root, before, self._replayed.get(usual_path))
        content, has_markers = (None, False) if base is None else merging.merged(path, found, base, ours)
        # Markers in a CRUD template would end up in generated code.
        on_conflict = "rej" if is_built_in(path) and self._on_conflict == "inline" else self._on_conflict
        if base is None or content is None or (has_markers and on_conflict == "hold"):
            self.record.files[path] = before  # so that a later update can still merge from there
            self.outcomes["held"].append(path)
        elif has_markers and on_conflict == "rej":
            self.changes[f"{path}.rej"] = merging.as_patch(path, base, ours)
            self.outcomes["rejected"].append(f"{path}.rej")
        else:
            self.changes[path] = content
            self.outcomes["conflicted" if has_markers else "merged"].append(path)

    def _retire(self, paths: list[str]) -> None:
        """Delete what we no longer ship, except an edited file and the rest of a skill that goes with it."""
        destination = self._destination
        present = list(filter(destination.holds, paths))
        edited = [
            path for path in present if installed.checksum(destination.read(path) or b"") != self._before.files[path]
        ]
        for path in filter(installed.is_program, edited):
            self._set_aside(path)
        edited = [path for path in edited if not installed.is_program(path)]
        own_copies = [path for path in self._old_built_in if destination.holds(path)]
        self._kept_skills = {leader_of(path) for path in (*edited, *own_copies) if leader_of(path) in present}
        for path in present:
            if path in edited or leader_of(path) in self._kept_skills or self._is_spared(path):
                self.record.files[path] = self._before.files[path]
            else:
                self.changes[path] = None
        notes = [f"{path.removesuffix('SKILL.md')}team.md" for path in present if path.endswith("/SKILL.md")]
        self.outcomes["retired"] = sorted({*edited, *self._kept_skills, *filter(destination.has, notes)})

    def _merge_settings(self, wanted: dict[str, Data]) -> None:
        destination = self._destination
        for path in {**wanted, **self._before.settings}:
            memory = self._before.settings.get(path, {})
            if path not in wanted and not destination.holds(path):
                continue
            destination.check_folder(str(PurePosixPath(path).parent))
            destination.check_file(path)
            if path == installed.SETTINGS and not destination.has(path):
                memory = {}  # the settings file was deleted, so write all of our entries again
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
