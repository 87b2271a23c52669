"""What git did during a call: where HEAD went, and which commits the call itself made."""

from __future__ import annotations

import os

from ..core import git
from ..core.files import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Version

REFLOG_ENTRIES = 200
SUBMODULE_MODE = "160000"
# Git leaves one of these while other people's changes wait, uncommitted, in the working tree.
MERGE_MARKERS = ("MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "SQUASH_MSG")


class Movement:
    """From one commit of each repository to another. Paths are from the top of the checkout."""

    def __init__(self, top: str, before: dict[str, str], after: dict[str, str], reflog_bytes: int) -> None:
        self.earlier: dict[str, Version | None] = {}  # what the first commit holds, wherever the two differ
        self.made: dict[str, list[str]] = {}  # the commits that `git commit` made in between, by repository
        self.committed: set[str] = set()  # the files that differ because of those commits
        for repository in before.keys() & after.keys():
            folder, old, new = os.path.join(top, repository), before[repository], after[repository]
            moves = 0 if repository else _moves_after(top, reflog_bytes)
            if old != new or moves > 1:  # it may have gone and come back
                self.made[repository] = _commits_made(folder, old, moves)
            if new and old != new:
                self._add_difference(folder, repository, old, new)

    def _add_difference(self, folder: str, repository: str, old: str, new: str) -> None:
        made = self.made[repository]
        shown = git.run(folder, "show", "--format=", "--name-only", "--no-renames", "-z", *made, "--") if made else ""
        committed = {repository + name for name in (shown or "").split("\0") if name}
        if old:
            fields = (git.run(folder, "diff-tree", "-r", "-z", "--no-renames", old, new) or "").split("\0")
            for facts, name in zip(fields[::2], fields[1::2]):
                mode, _, id, *_ = facts.lstrip(":").split()
                if mode != SUBMODULE_MODE:
                    self.earlier[repository + name] = (id, int(mode, 8), repository) if int(mode) else None
        else:
            self.earlier.update(dict.fromkeys(committed))
        self.committed |= committed & self.earlier.keys()


def reflog_size(top: str) -> int:
    return (stamp(_reflog(top)) or (0, 0))[1]


def _reflog(top: str) -> str:
    return os.path.join(git.git_directory(top) or top, "logs", "HEAD")


def _moves_after(top: str, offset: int) -> int:
    if reflog_size(top) <= offset:
        return 0
    with open(_reflog(top), "rb") as file:
        file.seek(offset)
        return file.read().count(b"\n")


def _commits_made(folder: str, old: str, moves: int) -> list[str]:
    """Among HEAD's latest moves; if their number is not known, among those since it was last at `old`."""
    made = []
    for commit, action in git.reflog(folder, "HEAD", moves or REFLOG_ENTRIES):
        if commit == old and not moves:
            break
        if action.startswith(("commit:", "commit (amend)", "commit (initial)")):
            made.append(commit)
    return made


def began_merging(top: str, since: int) -> bool:
    directory = git.git_directory(top)
    stamps = (stamp(os.path.join(directory, name)) for name in MERGE_MARKERS) if directory else ()
    return any(found and found[0] >= since for found in stamps)
