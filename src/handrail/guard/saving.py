"""Copies of uncommitted files, kept as commits under a private ref. Neither the index nor the tree is touched."""

from __future__ import annotations

import os
import time

from ..core import git
from .places import is_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REFS = "refs/handrail/saved/v1/"
MAX_FILE_BYTES = 10_000_000
MAX_SAVE_BYTES = 50_000_000
MAX_FILES = 2_000
KEPT_SAVES = 100
KEPT_SECONDS = 14 * 24 * 3600
PLAIN, EXECUTABLE, LINK = "100644", "100755", "120000"  # git's file modes
IDENTITY = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Handrail"), ("EMAIL", "handrail@localhost"))
}


class Save:
    def __init__(self, ref: str, commit: str, tree: str, seconds: str, command: str, checkout: str) -> None:
        self.ref = ref
        self.id = commit[:8]
        self.tree = tree
        self.time = int(seconds)
        self.command = command
        self.checkout = checkout.removesuffix("\n")  # worktrees share refs, so a save names the one that it is from


def saves(folder: str) -> list[Save]:
    """Newest first."""
    fields = "--format=%(refname)%00%(objectname)%00%(tree)%00%(committerdate:unix)%00%(subject)%00%(body)%00"
    records = git.run(folder, "for-each-ref", "--sort=-refname", fields, REFS) or ""
    return [Save(*record.split("\0")) for record in records.split("\0\n") if record]


def save(top: str, paths: list[str], command: str) -> tuple[str | None, list[str]]:
    """Save files of the checkout at `top`. Returns the save's id, and the files left out of it."""
    paths = [path for path in dict.fromkeys(paths) if os.path.lexists(path)]
    chosen = _within_bounds([path for path in paths if not is_secret(path)])
    tree = _tree_of(top, chosen, _from_disk)
    id = _keep(top, tree, command) if tree else None
    saved = set(chosen if id else ())
    return id, [path for path in paths if path not in saved]


def save_staged(top: str, paths: list[str], command: str) -> str | None:
    """Save the staged versions of those files that were edited again after `git add`."""
    twice_edited = {f"{top}/{name}" for name, state in (git.changed_files(top) or {}).items() if state in ("MM", "AM")}
    tree = _tree_of(top, [path for path in twice_edited.intersection(paths) if not is_secret(path)], _from_index)
    return _keep(top, tree, f"{command} (staged)") if tree else None


def _within_bounds(paths: list[str]) -> list[str]:
    files = [path for path in paths if os.path.islink(path) or os.path.isfile(path)]
    chosen, total = [], 0
    for size, path in sorted((os.lstat(path).st_size, path) for path in files)[:MAX_FILES]:
        total += size
        if size <= MAX_FILE_BYTES and total <= MAX_SAVE_BYTES:
            chosen.append(path)
    return chosen


def _tree_of(top: str, paths: list[str], additions_of: Callable[[str, list[str]], list[str]]) -> str | None:
    names = [path[len(top) + 1 :] for path in paths]
    directory = git.run(top, "rev-parse", "--absolute-git-dir") if names else None
    if directory is None:
        return None
    index = {"GIT_INDEX_FILE": os.path.join(directory.strip(), f"handrail-index.{os.getpid()}")}
    try:
        for start in range(0, len(names), 100):  # a command line is short on Windows
            additions = additions_of(top, names[start : start + 100])
            if not additions or git.run(top, "update-index", "--add", *additions, env=index) is None:
                return None
        return (git.run(top, "write-tree", env=index) or "").strip()
    finally:
        if os.path.exists(index["GIT_INDEX_FILE"]):
            os.remove(index["GIT_INDEX_FILE"])


def _from_index(top: str, names: list[str]) -> list[str]:
    arguments = []
    for entry in (git.run(top, "--literal-pathspecs", "ls-files", "-s", "-z", "--", *names) or "").split("\0")[:-1]:
        facts, _, name = entry.partition("\t")
        mode, blob, _ = facts.split()
        arguments += ["--cacheinfo", mode, blob, name]
    return arguments


def _from_disk(top: str, names: list[str]) -> list[str]:
    """Arguments for `git update-index` that store files byte for byte, past git's filters and line-end rules."""
    links = [name for name in names if os.path.islink(f"{top}/{name}")]
    files = [name for name in names if name not in links]
    blobs = (git.run(top, "hash-object", "-w", "--no-filters", "--", *files) or "").split()
    if len(blobs) < len(files):
        return []
    arguments = []
    for name, blob in zip(files, blobs):
        arguments += ["--cacheinfo", EXECUTABLE if os.stat(f"{top}/{name}").st_mode & 0o100 else PLAIN, blob, name]
    return [*arguments, "--", *links]


def _keep(top: str, tree: str, command: str) -> str | None:
    earlier = saves(top)
    fresh = [save for save in earlier if save.time > time.time() - KEPT_SECONDS][: KEPT_SAVES - 1]
    if fresh and (fresh[0].tree, fresh[0].checkout) == (tree, top):
        return fresh[0].id
    message = f"{' '.join(command.split()) or '-'}\n\n{top}"
    commit = (git.run(top, "commit-tree", "--no-gpg-sign", "-m", message, tree, env=IDENTITY) or "").strip()
    if not commit or git.run(top, "update-ref", f"{REFS}{time.time_ns()}", commit) is None:
        return None
    for stale in earlier:
        if stale not in fresh:
            git.run(top, "update-ref", "-d", stale.ref)
    return commit[:8]
