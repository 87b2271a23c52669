"""What the checks find in a turn's changes, and did not find before them."""

from __future__ import annotations

from ..checks.changes import added_findings
from ..checks.checker import Checker
from ..checks.trees import WorkingTree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checkpoints.written import Written
    from ..checks.checker import Finding
    from ..core.project import Project

FILES_AT_MOST = 200  # a turn that unpacks a tree must not hold up its own end


def new_findings(project: Project, written: list[Written]) -> list[Finding]:
    checker, tree = Checker(project), WorkingTree(project, {file.path for file in written})
    found: list[Finding] = []
    for file in [file for file in written if checker.covers(file.path)][:FILES_AT_MOST]:
        findings = checker.findings(file.path, file.text, tree) if file.text else []
        if findings and file.before:
            findings = added_findings(
                findings, file.text or "", checker.findings(file.path, file.before, tree), file.before
            )
        # Someone else may have written a line meanwhile. A finding about a handler or a file has no line of its own.
        found += (finding for finding in findings if finding.line in file.lines or finding.kind != "pattern")
    return found
