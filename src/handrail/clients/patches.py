"""The `*** Begin Patch` format, in which GPT models edit files in Codex and Copilot."""

from __future__ import annotations

from ..core.events import DELETE, EDIT, WRITE, FileChange

HEADINGS = {"*** Add File:": WRITE, "*** Update File:": EDIT, "*** Delete File:": DELETE}
MOVE = "*** Move to:"


def changes_in(patch: str) -> list[FileChange]:
    """As lenient as the clients are, since a file that goes unnoticed here goes unguarded."""
    sections: list[tuple[str, str, list[str]]] = []
    for line in patch.replace("\r\n", "\n").split("\n"):
        if heading := next((heading for heading in HEADINGS if line.lstrip().startswith(heading)), None):
            sections.append((HEADINGS[heading], line.partition(":")[2].strip(), []))
        elif sections:
            sections[-1][2].append(line)
    return [change for section in sections if section[1] for change in _changes(*section)]


def _changes(kind: str, path: str, lines: list[str]) -> list[FileChange]:
    if kind == DELETE:
        return [FileChange(DELETE, path)]
    if kind == WRITE:
        return [FileChange(WRITE, path, "".join(f"{line[1:]}\n" for line in lines if line.startswith("+")))]
    if target := next((line.partition(":")[2].strip() for line in lines if line.lstrip().startswith(MOVE)), None):
        return [FileChange(DELETE, path), FileChange(WRITE, target)]
    hunks: list[list[str]] = [[]]
    for line in lines:
        if line.startswith(("@@", "***")):
            hunks.append([])
        else:
            hunks[-1].append(line)
    replacements = [(_side(hunk, "+"), _side(hunk, "-"), False) for hunk in hunks if any(hunk)]
    return [FileChange(EDIT, path, None, replacements)]


def _side(hunk: list[str], left_out: str) -> str:
    return "\n".join(line[1:] for line in hunk if not line.startswith(left_out))
