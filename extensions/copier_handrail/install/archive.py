"""What goes into runtime.zip, and the unpacked copies of it."""

from __future__ import annotations

import shutil
from pathlib import Path

from handrail.core import files
from handrail.installation import installed, packing

from ..sources import PACKAGE, domains

COUNTED_FACTS = ".claude/handrail/facts.json"  # only in the archive, and no project's to override


def is_domain_skill(path: str) -> bool:
    """These are written from the repository, so the archive keeps them as shipped for the next merge."""
    return path in (f".claude/skills/{id}/SKILL.md" for id in domains())


def members_with(data: dict[str, bytes]) -> dict[str, bytes]:
    members = {path.replace(".claude/", packing.BUILT_IN, 1): content for path, content in data.items()}
    for file in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json"), *PACKAGE.rglob("*.md")):
        members[file.relative_to(PACKAGE.parent).as_posix()] = installed.plain(file.read_bytes())
    return members


def discard_stale_copies(root: Path) -> None:
    """Delete each unpacked runtime that is another version's, or is damaged. The launcher unpacks what it misses."""
    members = packing.unpacked(files.read_bytes(str(root / packing.ARCHIVE)))
    for folder in packing.unpacked_copies(str(root)):
        if folder.name != packing.version_of(members) or packing.differences(str(folder), members):
            shutil.rmtree(folder, ignore_errors=True)
