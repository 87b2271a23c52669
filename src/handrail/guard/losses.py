"""What deleting some paths of the project would lose, as git and the files' names tell it."""

from __future__ import annotations

import os

from ..core import git
from .places import CACHES, JUNK_ENDINGS, OUTPUTS, is_generated, is_precious, is_scratch, real

LOOKED_AT_MOST = 20_000  # entries of an ignored folder
PATHSPECS_AT_MOST = 100
LITERAL = {"GIT_LITERAL_PATHSPECS": "1"}

UNCOMMITTED = {"en": "{count} uncommitted file{s}: {names}", "zh": "{count} 个未提交的文件：{names}"}
IGNORED = {"en": "{count} file{s} that git has no copy of: {names}", "zh": "{count} 个 git 中没有副本的文件：{names}"}
TRACKED = {"en": "{count} tracked file{s}: {names}", "zh": "{count} 个受版本控制的文件：{names}"}


class Losses:
    """Absolute paths: `uncommitted` work, `precious` files that git ignores, and `tracked` files."""

    def __init__(self, paths: list[str], root: str) -> None:
        self.uncommitted: list[str] = []
        self.scratch: list[str] = []  # untracked, and worth a copy but not a question
        self.precious: list[str] = []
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
        if listing is None:  # not a repository, so nothing has a copy
            self.uncommitted += [f"{top}/{name}" for name in files_at(top, names) if not is_generated(name)]
            return
        wanted = set(names)
        entries = [entry for entry in listing.split("\0") if entry and is_below_any(entry[2:], wanted)]
        tracked = [entry[2:] for entry in entries if entry[0] != "?"]
        work = [entry[2:].rstrip("/") for entry in entries if entry[0] == "?"]
        self.scratch += [f"{top}/{name}" for name in work if is_scratch(name) and not name.endswith(JUNK_ENDINGS)]
        work = [name for name in work if not is_generated(name) or is_precious(name)]
        if tracked:
            work += [name for name in changed(top, specs, LITERAL) or () if is_below_any(name, wanted)]
        known = {entry[2:] for entry in entries}
        self.uncommitted += [f"{top}/{name}" for name in sorted(work) if not is_lock_file(name)]
        self.tracked += [f"{top}/{name}" for name in tracked if not is_lock_file(name)]
        self.precious += [f"{top}/{name}" for name in precious_at(top, names) if name not in known]


def changed(
    folder: str, pathspecs: list[str], env: dict[str, str] | None = None, unstaged: bool = False
) -> list[str] | None:
    """Tracked files with edits, named from the top of the repository. A deleted file has none to lose."""
    output = git.run(folder, "status", "--porcelain", "-z", "-uno", "--no-renames", "--", *pathspecs, env=env)
    if output is None:
        return None
    entries = [entry for entry in output.split("\0") if entry and "D" not in entry[:2]]
    return [entry[3:] for entry in entries if entry[1] != " " or not unstaged]


def is_lock_file(name: str) -> bool:
    return name.endswith((".lock", "-lock.json", "-lock.yaml", ".lockb", "go.sum"))


def is_below_any(name: str, folders: set[str]) -> bool:
    while name and name not in folders:
        name = name.rpartition("/")[0]
    return bool(name)


def precious_at(top: str, names: list[str]) -> list[str]:
    """Build output holds copies of secrets and data, so those do not count."""
    names = [name for name in names if OUTPUTS.isdisjoint(name.lower().split("/"))]
    return [name for name in files_at(top, names) if is_precious(name)]


def files_at(top: str, names: list[str]) -> list[str]:
    found = []
    for name in names:
        if os.path.islink(f"{top}/{name}"):
            continue
        if name.rpartition("/")[2] == ".git" or not os.path.isdir(f"{top}/{name}"):
            found.append(name)
            continue
        from .listing import walk

        for path, _ in zip(walk(f"{top}/{name}", skipped=CACHES | OUTPUTS), range(LOOKED_AT_MOST)):
            if path.endswith("/.git") or not os.path.isdir(path):
                found.append(path[len(top) + 1 :])
    return found
