"""Bringing our change to a file together with the team's edit of it."""

from __future__ import annotations

import difflib
import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from handrail.core import files, git
from handrail.installation import installed

from ..skill_merge import carried_over
from .archive import is_domain_skill

# With a smaller share of our lines left, a file is the team's own and markers would only spoil it.
REWRITTEN_BELOW = 0.2
_ABSENT = object()

# An update first has the old version render with the old answers. That version's code is another copy of this
# package, so the two meet in a module that neither owns. Later releases rely on this name and its shape.
_meeting_point = sys.modules.setdefault("copier_handrail_last_render", ModuleType("copier_handrail_last_render"))


def hand_over(files: dict[str, bytes]) -> None:
    vars(_meeting_point)["files"] = files


def take_over() -> dict[str, bytes]:
    """What the installed version rendered, by path."""
    return dict(vars(_meeting_point).pop("files", {}))


def base_of(root: Path, shipped: str, replayed: bytes | None) -> bytes | None:
    """The version that the team edited, whose checksum is `shipped`: from the replay, or else from git's history."""
    if replayed is not None and installed.checksum(replayed) == shipped:
        return replayed
    committed = git.run(str(root), "cat-file", "blob", shipped) if shipped.isalnum() else None
    return replayed if committed is None else committed.encode(errors="surrogateescape")


def merged(path: str, theirs: bytes, base: bytes, ours: bytes) -> tuple[bytes | None, bool]:
    """The merged content (None if there is no merging it), and whether it has conflict markers."""
    if path.endswith(".json"):
        return as_json(theirs, base, ours), False
    lines = set(base.splitlines())
    if len(lines & set(theirs.splitlines())) < REWRITTEN_BELOW * len(lines):
        return None, False
    if is_domain_skill(path):
        return in_style_of(theirs, carried_over(theirs, base, ours)), False
    content, has_markers = three_way(theirs, base, ours)
    if has_markers and path.endswith(".md") and (closer := line_by_line(theirs, base, ours)):
        return closer, False
    return content, has_markers


def three_way(theirs: bytes, base: bytes, ours: bytes) -> tuple[bytes | None, bool]:
    versions = {"your version": installed.plain(theirs), "last update": base, "new in Handrail": ours}
    try:
        content, conflicts = git.merge(versions)
    except ValueError:
        return None, False
    return in_style_of(theirs, content), conflicts > 0


def line_by_line(theirs: bytes, base: bytes, ours: bytes) -> bytes | None:
    """The merge of edits that share no line. Git calls neighbouring lines a conflict, but a skill has a rule a line."""
    lines = base.splitlines(keepends=True)
    edits = sorted({*_edits(lines, installed.plain(theirs)), *_edits(lines, ours)})
    if any(after[0] < before[1] or after[:2] == before[:2] for before, after in zip(edits, edits[1:])):
        return None
    for start, end, replacement in reversed(edits):
        lines[start:end] = [replacement]
    return in_style_of(theirs, b"".join(lines))


def as_json(theirs: bytes, base: bytes, ours: bytes) -> bytes | None:
    """The merge of three JSON documents, which is always valid. Where both sides changed a value, the team's wins."""
    try:
        value = _merged_value(*(json.loads(files.decoded(version)) for version in (theirs, base, ours)))
    except ValueError:
        return None
    return in_style_of(theirs, json.dumps(value, ensure_ascii=False, indent=2).encode() + b"\n")


def _merged_value(theirs: Any, base: Any, ours: Any) -> Any:
    """Any of the three may be `_ABSENT`."""
    if theirs == base:
        return ours
    if all(isinstance(each, dict) for each in (theirs, base, ours)):
        values = {
            key: _merged_value(*(each.get(key, _ABSENT) for each in (theirs, base, ours))) for key in theirs | ours
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}
    if all(isinstance(each, list) for each in (theirs, base, ours)):
        return list(_merged_value(*map(_by_identity, (theirs, base, ours))).values())
    return theirs


def _by_identity(items: list[Any]) -> dict[str, Any]:
    """A rule is known by its id, a rule's matcher by its files and its place among those, and the rest by its value."""
    found: dict[str, Any] = {}
    for item in items:
        identity = json.dumps(item.get("id", item.get("files", item)) if isinstance(item, dict) else item)
        while identity in found:
            identity += "+"
        found[identity] = item
    return found


def _edits(lines: list[bytes], version: bytes) -> list[tuple[int, int, bytes]]:
    changed = (version.removesuffix(b"\n") + b"\n").splitlines(keepends=True)
    steps = difflib.SequenceMatcher(None, lines, changed, autojunk=False).get_opcodes()
    return [(start, end, b"".join(changed[first:last])) for kind, start, end, first, last in steps if kind != "equal"]


def in_style_of(existing: bytes, content: bytes) -> bytes:
    return content.replace(b"\n", b"\r\n") if b"\r\n" in existing else content


def as_patch(path: str, base: bytes, ours: bytes) -> bytes:
    before, after = base.splitlines(keepends=True), ours.splitlines(keepends=True)
    return b"".join(difflib.diff_bytes(difflib.unified_diff, before, after, f"a/{path}".encode(), f"b/{path}".encode()))
