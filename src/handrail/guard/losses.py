"""What deleting some paths of the project would lose."""

from __future__ import annotations

import os

from ..core import git
from ..core.build_output import has_manifest, is_build_output
from .git_losses import edited
from .places import is_cache, is_precious, real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LOOKED_AT_MOST = 5_000  # files that git ignores
PATHSPECS_AT_MOST = 100
LITERAL = {"GIT_LITERAL_PATHSPECS": "1"}
# What editors, patches and runs leave behind. A checkpoint keeps these all the same.
LEFTOVERS = (".log", ".tmp", ".temp", ".bak", ".orig", ".rej", ".swp", ".swo", "~", ".pyc", ".pid", ".tsbuildinfo")
RUNTIME_FOLDERS = ("tmp", "temp", ".tmp", ".temp", "cache", "log", "logs")

UNCOMMITTED = {"en": "{count} uncommitted file{s}: {names}", "zh": "{count} 个未提交的文件：{names}"}
IGNORED = {"en": "{count} file{s} that git has no copy of: {names}", "zh": "{count} 个 git 中没有副本的文件：{names}"}
TRACKED = {"en": "{count} tracked file{s}: {names}", "zh": "{count} 个受版本控制的文件：{names}"}


class Losses:
    """Absolute paths: `uncommitted` work, `ignored` files that no build makes, and `tracked` files."""

    def __init__(self, paths: list[str], root: str) -> None:
        self.uncommitted: list[str] = []
        self.ignored: list[str] = []
        self.tracked: list[str] = []
        tops = {folder: real(git.top_of(folder) or root) for folder in {os.path.dirname(path) for path in paths}}
        for top in dict.fromkeys(tops.values()):
            self._add(top, [path[len(top) + 1 :] for path in paths if tops[os.path.dirname(path)] == top])
        for worktree in (path for path in paths if os.path.isfile(f"{path}/.git")):  # git lists one as a single entry
            self.uncommitted = [path for path in self.uncommitted if path != worktree]
            self.uncommitted += [f"{worktree}/{name}" for name in git.changed_files(worktree) or ()]

    def _add(self, top: str, names: list[str]) -> None:
        specs = names if len(names) <= PATHSPECS_AT_MOST else []
        listing = git.run(top, "ls-files", "-z", "-t", "-c", "-o", "--exclude-standard", "--", *specs, env=LITERAL)
        wanted = set(names)
        entries = [entry for entry in (listing or "").split("\0") if entry and _is_below_any(entry[2:], wanted)]
        tracked = [entry[2:] for entry in entries if entry[0] != "?"]
        untracked = [entry[2:].rstrip("/") for entry in entries if entry[0] == "?"]
        work = [name for name in untracked if not (is_cache(name) or name.endswith(LEFTOVERS))]
        if tracked:
            work += [name for name in edited(top, specs, LITERAL) or () if _is_below_any(name, wanted)]
        self.uncommitted += [f"{top}/{name}" for name in sorted(work) if not is_lock_file(name)]
        self.tracked += [f"{top}/{name}" for name in tracked if not is_lock_file(name)]
        known = {*tracked, *untracked}
        found = zip(_unknown_to_git(top, names, known, _folders_of(known)), range(LOOKED_AT_MOST))
        # Outside a repository nothing has a copy.
        (self.uncommitted if listing is None else self.ignored).extend(f"{top}/{name}" for name, _ in found)


def is_lock_file(name: str) -> bool:
    return name.endswith((".lock", "-lock.json", "-lock.yaml", ".lockb", "go.sum"))


def _is_below_any(name: str, folders: set[str]) -> bool:
    while name and name not in folders:
        name = name.rpartition("/")[0]
    return bool(name)


def _folders_of(names: set[str]) -> set[str]:
    folders: set[str] = set()
    for name in names:
        while (name := name.rpartition("/")[0]) and name not in folders:
            folders.add(name)
    return folders


def _unknown_to_git(top: str, names: list[str], known: set[str], known_folders: set[str]) -> Iterator[str]:
    """The files at or below these names that git does not list and no build makes."""
    for name in names:
        path = f"{top}/{name}"
        if name in known or os.path.islink(path) or path.endswith("/.claude/handrail/state"):
            continue
        if name not in known_folders and is_build_output(top, name):
            continue
        if os.path.isdir(path) and not name.endswith("/.git"):
            inner = sorted(os.listdir(path)) if os.access(path, os.R_OK) else []
            yield from _unknown_to_git(top, [f"{name}/{each}" for each in inner], known, known_folders)
        elif not name.endswith((*LEFTOVERS, ".sample")) and (is_precious(name) or not _is_in_runtime_folder(top, name)):
            yield name


def _is_in_runtime_folder(top: str, name: str) -> bool:
    """`logs` beside a manifest is where the program writes; `views/logs` is source that is ignored by mistake."""
    folders = name.lower().split("/")[:-1]
    depths = [depth for depth, folder in enumerate(folders) if folder in RUNTIME_FOLDERS]
    return any(not depth or has_manifest("/".join([top, *name.split("/")[:depth]])) for depth in depths)
