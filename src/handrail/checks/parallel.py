"""Shares a large change among the machine's cores."""

from __future__ import annotations

import os

from .changes import Change, findings_in
from .checker import Checker, Finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

FILES_WORTH_A_PROCESS = 400
PROCESSES_AT_MOST = 8


def findings_on_all_cores(checker: Checker, change: Change) -> list[Finding]:
    """The same findings and faults as `findings_in` gives, in the same order."""
    files = list(change.files.items())
    count = min(os.cpu_count() or 1, PROCESSES_AT_MOST, len(files) // FILES_WORTH_A_PROCESS)
    if count < 2:
        return findings_in(checker, change)
    from concurrent.futures import ProcessPoolExecutor

    shares = [Change(dict(files[start::count]), change.base, change.staged) for start in range(count)]
    for share in shares:
        share.touched = change.touched
    found = []
    with ProcessPoolExecutor(count) as pool:
        for findings, faults, problems in pool.map(_check_share, [checker.project] * count, shares):
            found += findings
            checker.faults += faults
            checker.project.problems += problems
    return sorted(found, key=lambda finding: finding.path)


def _check_share(project: Project, share: Change) -> tuple[list[Finding], list[str], list[str]]:
    checker = Checker(project)
    return findings_in(checker, share), checker.faults, project.problems
