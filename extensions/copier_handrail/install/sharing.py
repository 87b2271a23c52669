"""What teammates get through git. Hook settings must never reach them without the scripts that the settings run."""

from __future__ import annotations

import os
import re
import tempfile
from collections import defaultdict
from pathlib import Path, PurePosixPath

from handrail.core import git
from handrail.installation import git_files, installed

from .destination import Destination

# The team's later files in these, such as team.md, are shared along with ours.
_OUR_FOLDER = re.compile(r"(.*/)?\.claude/(handrail|crud|packs|skills/[^/]+)(/.*)?")
ATTRIBUTES = ".claude/.gitattributes"
WRITTEN_LATER = (".claude/handrail-rules.json", ".claude/crud/templates")  # by the team, and for the whole team


def plan_git_files(destination: Destination, record: installed.Record, changes: dict[str, bytes | None]) -> str:
    """Have git share the scripts along with the settings, and never merge two versions of one line by line.

    Adds to `changes` and `record`. Returns the rule by which git ignores the whole setup, if there is one.
    """
    sharing = Sharing(destination, changes)
    ours = [path for path in record.files if path.startswith(".claude/")]
    sharing.decide(list(record.settings), [installed.RECORD, ATTRIBUTES, *WRITTEN_LATER, *ours])
    program = sorted([installed.RECORD, *filter(installed.is_program, record.files)])
    lines = {**sharing.lines, ATTRIBUTES: [f"{path.removeprefix('.claude')} -merge" for path in program]}
    for path in {*lines, *destination.record.git_files}:
        destination.check_file(path)
        found = destination.read(path) or b""
        content = git_files.with_our_lines(found, lines.get(path, []))
        if installed.plain(content) != installed.plain(found):
            changes[path] = content or None
    record.git_files = sorted(lines)
    return sharing.private_by


class Sharing:
    """Works out the lines that .gitignore files need from us.

    Git is asked about a scratch copy of the folders and .gitignore files as they will be, less our earlier lines.
    """

    def __init__(self, destination: Destination, changes: dict[str, bytes | None]) -> None:
        self.lines: dict[str, list[str]] = defaultdict(list)  # by .gitignore file
        self.private_by = ""  # the rule, if the team keeps the whole setup out of git
        self._destination = destination
        self._changes = changes

    def decide(self, wiring: list[str], others: list[str]) -> None:
        """`wiring` has the settings files that run our hooks, and `others` the files that they need.

        A settings file that git ignores always stays ignored: it may hold someone's keys.
        """
        root = self._destination.root
        top = git.top_of(str(root))
        git_folder = top and git.run(top, "rev-parse", "--absolute-git-dir")
        if not (top and git_folder):
            return
        wiring, others = ([self._real(path) for path in paths] for paths in (wiring, others))
        settings = self._real(installed.SETTINGS)
        with tempfile.TemporaryDirectory() as scratch:
            self._git_options = (f"--git-dir={git_folder.strip()}", f"--work-tree={scratch}")
            self._from_top = root.relative_to(top)
            self._copy = scratch / self._from_top
            self._copy_layout(Path(top), Path(scratch), [*wiring, *others])
            ignored = self._ignored([*wiring, *others])
            is_tracked = root.is_dir() and git.run(str(root), "--literal-pathspecs", "ls-files", "--", *wiring)
            if is_tracked or settings not in ignored:
                self._share(others)
                return
            self.private_by = str(ignored[settings])
            if any(path in ignored for path in others):
                for path in (path for path in wiring if path not in ignored):
                    self._add(".gitignore", git_files.exact_pattern(path))

    def _real(self, path: str) -> str:
        """Git refuses a path that leads through a link."""
        return Path(os.path.relpath((self._destination.root / path).resolve(), self._destination.root)).as_posix()

    def _copy_layout(self, top: Path, scratch: Path, paths: list[str]) -> None:
        root = self._destination.root
        for folder in {folder for path in paths for folder in (root / path).parents if folder.is_relative_to(top)}:
            rules = Path(os.path.relpath(folder / ".gitignore", root)).as_posix()
            copy = scratch / folder.relative_to(top)
            copy.mkdir(parents=True, exist_ok=True)
            content = self._changes.get(rules, self._destination.read(rules)) or b""
            is_above_root = not folder.is_relative_to(root)  # any lines there are another install's
            (copy / ".gitignore").write_bytes(content if is_above_root else git_files.without_our_lines(content))

    def _share(self, paths: list[str]) -> None:
        """From the top down, because git does not look into a folder that it ignores."""
        steps = {step for path in map(PurePosixPath, paths) for step in (path, *path.parents[:-1])}
        reaches_inside = False  # whether a rule ignores the files in a folder even once the folder is let in
        for depth in range(1, max(len(step.parts) for step in steps) + 1):
            for path, rule in self._ignored(sorted(str(step) for step in steps if len(step.parts) == depth)).items():
                rules = self._file_that_overrules(rule.source, path)
                pattern = git_files.exact_pattern(str(PurePosixPath(path).relative_to(PurePosixPath(rules).parent)))
                reaches_inside |= rule.pattern == "*" or rule.pattern.endswith("**")
                if path in paths:
                    self._add(rules, f"!{pattern}")
                elif _OUR_FOLDER.fullmatch(path):
                    self._add(rules, f"!{pattern}/", *([f"!{pattern}/**"] if reaches_inside else []))
                else:  # whatever else is in it stays private
                    self._add(rules, f"!{pattern}/", f"{pattern}/*")

    def _file_that_overrules(self, source: str, path: str) -> str:
        """The root's .gitignore, unless the rule comes from a deeper one."""
        deeper = (folder / ".gitignore" for folder in PurePosixPath(path).parents)
        return next((str(rules) for rules in deeper if (self._from_top / rules).as_posix() == source), ".gitignore")

    def _add(self, rules: str, *lines: str) -> None:
        self.lines[rules] += lines
        copy = self._copy / rules
        copy.write_bytes(git_files.with_our_lines(copy.read_bytes(), self.lines[rules]))

    def _ignored(self, paths: list[str]) -> dict[str, git_files.Rule]:
        return git_files.ignored(str(self._copy), paths, *self._git_options)
