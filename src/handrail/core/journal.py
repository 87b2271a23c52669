"""The bounded log of what Handrail did, which `stats` reads. It holds no prompt text."""

from __future__ import annotations

import os
import time

from . import fastjson
from .files import append_line, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .project import Project

ROTATE_AT_BYTES = 1_000_000
PROBING = "HANDRAIL_PROBE" in os.environ  # `doctor` is firing the hooks, which is no real use


def record(project: Project, kind: str, **details: object) -> None:
    if PROBING:
        return
    path = os.path.join(project.state, "journal.jsonl")
    try:
        append_line(path, fastjson.dumps({"time": int(time.time()), "kind": kind, **details}))
        if os.path.getsize(path) > ROTATE_AT_BYTES:
            os.replace(path, path + ".old")
    except OSError:
        pass  # a full disk must not change a verdict


def entries(project: Project) -> list[dict[str, Any]]:
    """Every whole entry, oldest first."""
    path = os.path.join(project.state, "journal.jsonl")
    found = []
    for line in ((read_text(path + ".old") or "") + (read_text(path) or "")).splitlines():
        try:
            entry = fastjson.loads(line)
        except ValueError:
            continue
        if isinstance(entry, dict) and "kind" in entry and isinstance(entry.get("time"), int):
            found.append(entry)
    return found
