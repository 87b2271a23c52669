"""Whether the team already has something of its own under one of our names."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import PurePosixPath

from handrail.core import files, frontmatter
from handrail.installation import applying, installed

from .destination import Destination

SKILLS = ".claude/skills"
EDITED_COPY_SHARE = 0.6  # of our lines
SKILL_SIGNATURE = b"`${CLAUDE_SKILL_DIR}/team.md`"  # in the last line of our skills, in every version and language
# The setup cannot do without these, so they take another name where theirs is taken.
OTHER_NAMES = {".claude/hooks": "handrail_{name}", ".claude/rules": "handrail-rules.md"}


def leader_of(path: str) -> str:
    """The file that `path` stands or falls with: a skill's SKILL.md, or else itself."""
    parts = path.split("/")
    return "/".join([*parts[:3], "SKILL.md"]) if path.startswith(f"{SKILLS}/") and len(parts) > 3 else path


def other_name_of(path: str) -> str | None:
    folder, _, name = path.rpartition("/")
    return f"{folder}/{OTHER_NAMES[folder].format(name=name)}" if folder in OTHER_NAMES else None


class Ownership:
    def __init__(self, destination: Destination) -> None:
        self._destination = destination

    def rival_of(self, path: str, versions: list[bytes]) -> str | None:
        """The team's file or folder that keeps ours from going to `path`. `versions` are what ours may hold."""
        destination = self._destination
        if path in destination.record.files:
            return self.obstacle_to(path)
        rival = self.obstacle_to(path, links_too=True) or self._twin_of(path) or self._namesakes.get(path)
        content = destination.read(path)
        # An interrupted run leaves files that are ours but not on record, and so does `remove` if they were edited.
        is_ours = content is None or installed.plain(content) in versions or _is_edited_copy(content, versions[0])
        return rival or (None if is_ours else path)

    def obstacle_to(self, path: str, *, links_too: bool = False) -> str | None:
        root = self._destination.root
        for step in _steps_to(path):
            is_right_kind = os.path.isfile(root / step) if step == path else os.path.isdir(root / step)
            stays_inside = applying.is_inside(str(root), step)
            is_usable = is_right_kind and stays_inside and not (links_too and os.path.islink(root / step))
            if self._destination.has(step) and not is_usable:
                return step
        return None

    def _twin_of(self, path: str) -> str | None:
        """A name that differs only in letter case, which is the same file on a teammate's Mac."""
        for step in map(PurePosixPath, _steps_to(path)):
            folder = self._destination.root / step.parent
            for name in os.listdir(folder) if folder.is_dir() else []:
                if name != step.name and name.casefold() == step.name.casefold():
                    return str(step.with_name(name))
        return None

    @cached_property
    def _namesakes(self) -> dict[str, str]:
        """By our path: the team's file at another path that the client knows under the same name."""
        root, found = self._destination.root, {}
        kinds = {
            "commands/*.[mM][dD]": f"{SKILLS}/{{}}/SKILL.md",
            "skills/*/SKILL.md": f"{SKILLS}/{{}}/SKILL.md",
            "agents/**/*.md": ".claude/agents/{}.md",
        }
        for pattern, our_path in kinds.items():
            for file in sorted(root.glob(f".claude/{pattern}")):
                theirs = file.relative_to(root).as_posix()
                if theirs in self._destination.record.files:
                    continue
                name = frontmatter.split(files.read_text(str(file)) or "")[0].get("name", "")
                ours = our_path.format((file.stem if pattern.startswith("commands") else name).lower())
                if ours != theirs:
                    found[ours] = theirs
        return found


def _is_edited_copy(content: bytes, ours: bytes) -> bool:
    lines = set(ours.splitlines())
    shares_most_lines = len(lines & set(content.splitlines())) > EDITED_COPY_SHARE * len(lines)
    return shares_most_lines or (SKILL_SIGNATURE in ours and SKILL_SIGNATURE in content)


def _steps_to(path: str) -> list[str]:
    """What must be ours for `path` to be: the file, and for a skill its folder too."""
    return [path.rpartition("/")[0], path] if path.startswith(f"{SKILLS}/") and path == leader_of(path) else [path]
