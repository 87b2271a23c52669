"""The check errors that a turn added, and whose they are."""

from __future__ import annotations

import os

from ..checks.changes import Change, findings_in
from ..checks.checker import Checker
from .ledger import line_digests, readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.project import Project
    from .ledger import Edit

UNSEEN_FILES_AT_MOST = 200  # a turn that unpacks a tree must not hold up its own end


def new_errors(
    project: Project, changed: list[str], edits: dict[str, Edit], dirty: dict[str, str] | None
) -> tuple[list[Finding], list[Finding]]:
    """The errors on lines that we saw the model write, and those that came some other way."""
    checker = Checker(project)
    own: list[Finding] = []
    others: list[Finding] = []
    unseen: dict[str, str | None] = {}
    for path in filter(checker.covers, changed):
        edit = edits.get(path)
        if edit and edit.before is not None:
            text = readable(os.path.join(project.root, path)) or ""
            lines = line_digests(text)
            for finding in _on_new_lines(_errors(checker.findings(path, text)), lines, edit.before):
                (own if edit.by_shell or lines[finding.line - 1] in edit.written else others).append(finding)
        elif dirty and path in dirty and len(unseen) < UNSEEN_FILES_AT_MOST:
            unseen[path] = None if dirty[path] == "??" else path
    return own, others + _errors(findings_in(checker, Change(unseen, "HEAD")))


def _errors(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def _on_new_lines(findings: list[Finding], lines: list[int], before: list[int]) -> list[Finding]:
    """A line is new if the file has more of it than before. Of equal lines, those with their old neighbours are old."""
    if not findings:
        return []
    pairs = set(zip(before, before[1:]))
    padded = [0, *lines, 0]

    def is_new(number: int) -> bool:
        above, line, below = padded[number - 1 : number + 2]
        stayed_put = (number == 1 or (above, line) in pairs) and (number == len(lines) or (line, below) in pairs)
        return lines.count(line) > before.count(line) and not stayed_put

    return [finding for finding in findings if is_new(finding.line)]
