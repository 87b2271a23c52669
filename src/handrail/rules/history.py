"""Which past commits some rules would have stopped."""

from __future__ import annotations

from dataclasses import dataclass

from ..checks.changes import Change, changed_in, findings_between
from ..checks.checker import Checker, Finding
from ..checks.trees import Blobs, StoredTree
from ..core import git

RECORD_MARK = "\x01"


@dataclass
class Commit:
    id: str
    subject: str
    change: Change


def commits(root: str, *revisions: str) -> list[Commit]:
    """Those of the main line, newest first; a merge stands for its whole branch. One with no parent is left out."""
    log = git.run(
        root,
        *("log", "--first-parent", "-m", "--name-status", "-z", "--relative", "--find-renames"),
        *("--no-show-signature", f"--format={RECORD_MARK}%H %P%x00%s", *revisions, "--", "."),
    )
    found = []
    for record in (log or "").split(RECORD_MARK)[1:]:
        ids, subject, listed = record.split("\0", 2)
        id, *parents = ids.split()
        if parents:
            found.append(Commit(id, subject, changed_in(listed.lstrip("\0\n"), parents[0])))
    return found


def findings_by_commit(checker: Checker, past: list[Commit]) -> list[tuple[Commit, list[Finding]]]:
    with Blobs(checker.project.root) as blobs:
        trees = (StoredTree(blobs, commit.id, commit.change.touched) for commit in past)
        return [(commit, findings_between(checker, commit.change, tree, blobs)) for commit, tree in zip(past, trees)]
