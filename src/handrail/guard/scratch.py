"""The files that the agent created lately. It may delete those by name without asking; they are saved all the same."""

from __future__ import annotations

import os
import time

from ..core.files import append_line, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

FRESH_FOR_SECONDS = 8 * 3600
FORGET_AT_BYTES = 100_000


def remember(project: Project, paths: list[str]) -> None:
    record = _record(project)
    try:
        append_line(record, "\n".join(f"{int(time.time())} {os.path.realpath(path)}" for path in paths))
        if os.path.getsize(record) > FORGET_AT_BYTES:
            os.remove(record)
    except OSError:
        pass  # forgetting costs only a question


def recent(project: Project) -> set[str]:
    entries = [line.partition(" ") for line in (read_text(_record(project)) or "").splitlines()]
    oldest = time.time() - FRESH_FOR_SECONDS
    return {path.replace(os.sep, "/") for when, _, path in entries if when.isdecimal() and int(when) > oldest}


def _record(project: Project) -> str:
    return os.path.join(project.state, "created.v1.txt")
