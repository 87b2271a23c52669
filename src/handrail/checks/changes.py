"""What a change adds: the findings in its files that their earlier versions did not have."""

from __future__ import annotations

import os

from ..core import git
from ..core.errors import Refusal
from .checker import Checker, Finding
from .scope import all_files
from .trees import Blobs, StoredTree, Tree, WorkingTree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

NEIGHBOURS = (1, 2, 4, 8, 16)  # lines

NO_SUCH_REF = {
    "en": "Git knows no commit {ref} here. Fetch it first; in GitHub Actions, check out with `fetch-depth: 0`.",
    "zh": "Git 在这里找不到提交 {ref}。请先拉取；在 GitHub Actions 中，检出时请设置 `fetch-depth: 0`。",
}
GIT_FAILED = {
    "en": "Git could not list the changes. Run `git status` to see why, or use --all.",
    "zh": "Git 无法列出改动。请运行 `git status` 查看原因，或改用 --all。",
}


class Change:
    """`files` maps each path to its path in the commit `base`, or to None if all of it is to be reported."""

    def __init__(self, files: dict[str, str | None], base: str | None = None, staged: bool = False) -> None:
        self.files = files
        self.base = base
        self.staged = staged
        self.touched = set(files)  # also what was deleted or moved away; it stays whole when `files` is narrowed

    def tree(self, project: Project, blobs: Blobs) -> Tree:
        """The repository after the change."""
        touched = self.touched if self.base else None
        return StoredTree(blobs, "", touched) if self.staged else WorkingTree(project, touched)


def changed_findings(project: Project, since: str | None = None) -> list[Finding]:
    """What plain `check` reports: findings that are new since HEAD, or since the branch left `since`."""
    return findings_in(Checker(project), change_since(project, since))


def everything(project: Project) -> Change:
    return Change(dict.fromkeys(all_files(project.root)))


def change_since(project: Project, since: str | None = None, staged: bool = False) -> Change:
    """Without a commit to compare with, every file is new."""
    root = project.root
    base = _fork_point(project, since) if since else "HEAD"
    diff = ["diff", "--name-status", "-z", "--relative", "--find-renames", "--ignore-submodules"]
    listed = git.run(root, *diff, *(["--cached"] if staged else [base]), "--")
    if listed is None:
        if since or git.run(root, "rev-parse", "--verify", "HEAD"):
            raise Refusal(project.say(GIT_FAILED))
        return everything(project)
    change = changed_in(listed, base)
    change.staged = staged
    if not staged:
        deleted = {os.path.basename(path): path for path in sorted(change.touched - {*change.files})}
        for path in (git.run(root, "ls-files", "-z", "--others", "--exclude-standard") or "").split("\0")[:-1]:
            change.files[path] = deleted.get(os.path.basename(path))  # git sees a plain `mv` only once it is staged
            change.touched.add(path)
    change.files = dict(sorted(change.files.items()))
    return change


def changed_in(listed: str, base: str) -> Change:
    """From git's `--name-status -z`."""
    change = Change({}, base)
    fields = iter(listed.split("\0")[:-1])
    for status in fields:
        earlier = next(fields)
        path = next(fields) if status[0] in "RC" else earlier
        change.touched |= {earlier, path}
        if status != "D":
            change.files[path] = None if status == "A" else earlier
    return change


def commit_named(project: Project, ref: str) -> str:
    commit = git.run(project.root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if not commit:
        raise Refusal(project.say(NO_SUCH_REF, ref=ref))
    return commit.strip()


def findings_in(checker: Checker, change: Change) -> list[Finding]:
    with Blobs(checker.project.root) as blobs:
        return findings_between(checker, change, change.tree(checker.project, blobs), blobs)


def findings_between(checker: Checker, change: Change, after: Tree, blobs: Blobs) -> list[Finding]:
    before = StoredTree(blobs, change.base or "")
    found = []
    for path, earlier_path in change.files.items():
        if not checker.covers(path):
            continue
        text = after.text(path)
        findings = checker.findings(path, text, after)
        if findings and earlier_path:
            earlier = before.text(earlier_path)
            old = checker.findings(path, earlier, after)
            old = [finding for finding in old if finding.kind != "placement" or earlier_path == path]
            findings = added_findings(findings, text, old, earlier)
        found += findings
    return found


def excuse_history(checker: Checker, findings: list[Finding]) -> None:
    """Turn into warnings the errors that nobody should now mend: a committed migration may already have run."""
    historic = {rule["id"] for rule in checker.rules if rule.get("historic")}
    if candidates := [finding for finding in findings if finding.rule in historic]:
        uncommitted = git.changed_files(checker.project.root)
        for finding in candidates:
            if uncommitted is not None and finding.path not in uncommitted:
                finding.severity = "warning"


def _fork_point(project: Project, since: str) -> str:
    commit = commit_named(project, since)
    return (git.run(project.root, "merge-base", commit, "HEAD") or commit).strip()


def added_findings(findings: list[Finding], text: str, earlier_findings: list[Finding], earlier: str) -> list[Finding]:
    """Each earlier finding excuses one like it: of several, the one whose neighbours it knows."""
    allowance: dict[tuple[str, str, str], int] = {}
    for key in map(_identity, earlier_findings):
        allowance[key] = allowance.get(key, 0) + 1
    lines, earlier_lines = ([line.strip() for line in whole.split("\n")] for whole in (text, earlier))
    known = {view for finding in earlier_findings for view in _surroundings(earlier_lines, finding.line)}
    added = []
    for finding in sorted(findings, key=lambda one: -len(known & _surroundings(lines, one.line))):
        key = _identity(finding)
        allowance[key] = allowance.get(key, 0) - 1
        if allowance[key] < 0:
            added.append(finding)
    return sorted(added, key=lambda finding: finding.line)


def _identity(finding: Finding) -> tuple[str, str, str]:
    """With the severity, so that taking away the escaping above an old line reports that line."""
    return finding.rule, finding.severity, finding.source


def _surroundings(lines: list[str], number: int) -> set[tuple[object, ...]]:
    above = {(-size, *lines[max(number - 1 - size, 0) : number]) for size in NEIGHBOURS}
    return above | {(size, *lines[number - 1 : number + size]) for size in NEIGHBOURS}
