"""The check errors that a turn added."""

from __future__ import annotations

from ..checks.checker import Checker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checkpoints.written import Written
    from ..checks.checker import Finding
    from ..core.project import Project

FILES_AT_MOST = 200  # a turn that unpacks a tree must not hold up its own end


def new_errors(project: Project, _: object, written: list[Written], __: object) -> tuple[list[Finding], list[Finding]]:
    """The errors on lines that the model wrote."""
    checker = Checker(project)
    covered = [file for file in written if checker.covers(file.path)][:FILES_AT_MOST]
    return [
        finding
        for file in covered
        for finding in checker.findings(file.path, file.text or "")
        if finding.severity == "error" and finding.line in file.lines
    ], []
