"""Which files of a checkout hold work that git could not give back."""

from __future__ import annotations

import os

from ..core import git
from ..core.build_output import CACHES, is_build_output
from ..core.files import stamp
from . import limits
from .commits import SUBMODULE_MODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Store, Version

STATUS = "status --porcelain=v2 -z --branch --no-ahead-behind --no-renames -uall --ignored=matching"
FILES_WALKED_WITHOUT_GIT = 50_000
USUAL_OUTPUTS = ("build", "dist", "out", "target", "venv")
OWN_STATE = ".claude/handrail/state"


class Listing:
    """Paths are from the top of the checkout. A folder's ends in `/`, and the top's is empty."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept_before = store.load(store.checkout_file("latest")) or {}  # and so known to be no build output
        self.heads: dict[str, str] = {}  # each repository's commit, by its folder; "" before the first commit
        self.committed: dict[str, Version] = {}  # what that commit holds for each edited file
        self.staged: dict[str, Version] = {}  # versions that are neither committed nor in the working tree
        self.edited: list[str] = []
        self.untracked: list[str] = []
        self.ignored: list[str] = []
        self.too_many: list[str] = []  # folders with more files than a checkpoint takes
        self.passed_over: list[str] = []  # build output, and other worktrees
        if not self._add_repository(""):
            self.untracked = self._walk("", FILES_WALKED_WITHOUT_GIT)
        self.untracked = self._smallest_folders(
            self.untracked, "", max(limits.MAX_FILES - len(self.edited), limits.MAX_FILES // 5)
        )
        self.ignored = self._smallest_folders(self.ignored, "", 2 * limits.MAX_IGNORED_FILES)

    def groups(self) -> list[list[str]]:
        """The most valuable first."""
        return [self.edited, self.untracked, self.ignored]

    def _add_repository(self, repository: str) -> bool:
        folder = os.path.join(self._store.top, repository)
        is_repository = os.path.exists(os.path.join(folder, ".git"))
        output = git.run(folder, *STATUS.split(), "--ignore-submodules=none") if is_repository else None
        if output is None:
            return False
        self.heads[repository] = ""
        for entry in output.split("\0"):
            kind, path = entry[:1], repository + entry[2:]
            if kind == "?":
                if path[-1] == "/":  # git does not look into a nested repository
                    self._add_nested(path)
                elif CACHES.isdisjoint(path.split("/")) and not ("venv/" in path and self._is_in_environment(path)):
                    self.untracked.append(path)
            elif kind == "!":
                self._add_ignored(path)
            elif kind in ("1", "u"):
                self._add_tracked(repository, entry)
            elif entry.startswith("# branch.oid ") and "(initial)" not in entry:
                self.heads[repository] = entry.split()[2]
        self.edited += (repository + name for name in self._hidden_from_status(folder))
        return True

    def _is_in_environment(self, path: str) -> bool:
        """Python's virtual environment, which a new repository may not ignore yet."""
        return os.path.exists(f"{self._store.top}/{path.partition('venv/')[0]}venv/pyvenv.cfg")

    def _add_tracked(self, repository: str, entry: str) -> None:
        if entry[0] == "u":  # in conflict; the second of its three stages is ours
            _, state, _, _, head_mode, index_mode, _, _, head_id, index_id, name = entry.split(" ", 10)
        else:
            _, state, _, head_mode, index_mode, _, head_id, index_id, name = entry.split(" ", 8)
        path = repository + name
        if SUBMODULE_MODE in (head_mode, index_mode):
            return self._add_nested(f"{path}/")
        self.edited.append(path)
        if int(head_mode):
            self.committed[path] = (head_id, int(head_mode, 8), repository)
        if entry[0] == "1" and "." not in state and int(index_mode):
            self.staged[path] = (index_id, int(index_mode, 8), repository)

    def _add_nested(self, folder: str) -> None:
        location = os.path.join(self._store.top, folder)
        is_worktree = os.path.exists(os.path.join(git.git_directory(location) or location, "commondir"))
        is_own = os.path.isdir(os.path.join(location, ".git")) or not is_worktree
        if is_own and len(self.heads) > limits.MAX_NESTED_REPOSITORIES:
            self.too_many.append(folder)
        elif not (is_own and CACHES.isdisjoint(folder.split("/")) and self._add_repository(folder)):
            self.passed_over.append(folder)

    def _add_ignored(self, path: str) -> None:
        if self._is_passed_over(path):
            return
        if path[-1] != "/":
            self.ignored.append(path)
        else:
            self.ignored += self._walk(path, limits.MAX_IGNORED_FILES)

    def _is_passed_over(self, path: str) -> bool:
        name = path.rstrip("/")
        if "" not in self.heads:  # with no ignore rules to go by, only the plainest names of build output count
            last = name.rpartition("/")[2]
            is_made = last in CACHES or (last in USUAL_OUTPUTS and is_build_output(self._store.top, name))
        else:
            is_made = name not in self._kept_before and is_build_output(self._store.top, name)
        passed_over = is_made or name.endswith(OWN_STATE)
        if passed_over:
            self.passed_over.append(path)
        return passed_over

    def _walk(self, start: str, most: int) -> list[str]:
        """The files below a folder, the shallowest first."""
        files: list[str] = []
        folders = [start]
        for visited, folder in enumerate(folders):
            try:
                with os.scandir(os.path.join(self._store.top, folder)) as found:
                    room = most - len(files) if visited < most else 0
                    entries = [entry for _, entry in zip(range(room + 1), found)]
            except OSError:
                self.passed_over.append(folder)
                continue
            if folder and any(entry.name == ".git" for entry in entries):
                self._add_nested(folder)
            elif len(entries) > room:
                self.too_many.append(folder)
                if not room:
                    self.too_many += folders[visited + 1 :]
                    break
            else:
                for entry in entries:
                    path = folder + entry.name + "/" * entry.is_dir(follow_symlinks=False)
                    if entry.name != ".git" and not self._is_passed_over(path):
                        (folders if path[-1] == "/" else files).append(path)
        return files

    def _smallest_folders(self, paths: list[str], folder: str, room: int) -> list[str]:
        """As many of a folder's files as fit, so that an unpacked tree cannot crowd out the new file beside it."""
        if len(paths) <= room:
            return paths
        children: dict[str, list[str]] = {}
        for path in paths:
            children.setdefault(path[: path.find("/", len(folder)) + 1] or folder, []).append(path)
        chosen: list[str] = []
        already_named = len(self.too_many)
        for child, inside in sorted(children.items(), key=lambda item: len(item[1])):
            left = room - len(chosen)
            if len(inside) <= left:
                chosen += inside
            elif child == folder or left < room // 2:
                self.too_many.append(child)
            else:
                chosen += self._smallest_folders(inside, child, left)
        if folder and not chosen:
            self.too_many[already_named:] = [folder]
        return chosen

    def _hidden_from_status(self, folder: str) -> list[str]:
        """Files marked skip-worktree or assume-unchanged, as people do with settings that they edit locally."""
        index = stamp(os.path.join(git.git_directory(folder) or folder, "index"))
        name = self._store.checkout_file("hidden")
        known = self._store.load(name) or {}
        if folder not in known or known[folder][0] != index:
            entries = (git.run(folder, "ls-files", "-v", "-z") or "").split("\0")
            marked = [entry[2:] for entry in entries if entry[:1] in ("S", "s", "h")]
            if len(marked) > limits.MAX_IGNORED_FILES:  # a sparse checkout, not someone's settings
                marked = []
            known[folder] = (index, marked)
            self._store.save(name, known)
        return list(known[folder][1])
