"""What goes into runtime.zip, and the unpacked copies of it."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from handrail.core import files
from handrail.installation import installed, packing

from ..sources import PACKAGE

_BUILT_IN = re.compile(r"\.claude/(skills/[^/]+/(triggers|checks)\.json|handrail/crud/stacks/.+)")


def is_built_in(path: str) -> bool:
    """Whether our file for this path ships in the archive. A project's own file there is used in its place."""
    return bool(_BUILT_IN.fullmatch(path))


def members_with(built_in: dict[str, bytes]) -> dict[str, bytes]:
    members = {path.replace(".claude/", packing.BUILT_IN, 1): content for path, content in built_in.items()}
    for file in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json"), *PACKAGE.rglob("*.md")):
        members[file.relative_to(PACKAGE.parent).as_posix()] = installed.plain(file.read_bytes())
    return members


def discard_stale_copies(root: Path) -> None:
    """Delete each unpacked runtime that is another version's, or is damaged. The launcher unpacks what it misses."""
    members = packing.unpacked(files.read_bytes(str(root / packing.ARCHIVE)))
    for folder in packing.unpacked_copies(str(root)):
        if folder.name != packing.version_of(members) or packing.differences(str(folder), members):
            shutil.rmtree(folder, ignore_errors=True)
