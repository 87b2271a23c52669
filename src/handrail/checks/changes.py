"""What a change adds: the findings in its files that their earlier versions did not have."""

from __future__ import annotations

import os
import stat

from ..core import git
from ..core.errors import Refusal
from ..core.files import read_text
from .checker import Checker, Finding
from .scope import all_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

MAX_BYTES = 2_000_000
NEIGHBOURS = (1, 2, 4, 8, 16)  # lines

NO_SUCH_REF = {
    "en": "Git knows no commit {ref} here. Fetch it first; in GitHub Actions, check out with `fetch-depth: 0`.",
    "zh": "Git 在这里找不到提交 {ref}。请先拉取；在 GitHub Actions 中，检出时请设置 `fetch-depth: 0`。",
}
GIT_FAILED = {
    "en": "Git could not list the changes. Run `git status` to see why, or use --all.",
    "zh": "Git 无法列出改动。请运行 `git status` 查看原因，或改用 --all。",
}
TOO_LARGE = {
    "en": "{path} is not checked: it is over 2 MB. List it under checks.exclude to stop this message.",
    "zh": "{path} 超过 2 MB，未检查。把它加入 checks.exclude 就不会再提示。",
}
NOT_UTF8 = {"en": "{path} is not checked: save it as UTF-8.", "zh": "{path} 未检查：请另存为 UTF-8 编码。"}


class Change:
    """`files` maps each path to its path in the commit `base`, or to None if all of it is to be reported."""

    def __init__(self, files: dict[str, str | None], base: str | None = None, staged: bool = False) -> None:
        self.files = files
        self.base = base
        self.staged = staged


def changed_findings(project: Project, since: str | None = None) -> list[Finding]:
    """What plain `check` reports: findings that are new since HEAD, or since the branch left `since`."""
    return findings_in(Checker(project), change_since(project, since))


def everything(project: Project) -> Change:
    return Change(dict.fromkeys(all_files(project.root)))


def change_since(project: Project, since: str | None = None, staged: bool = False) -> Change:
    """Without a commit to compare with, every file is new."""
    root = project.root
    base = _base(project, since) if since else "HEAD"
    diff = ["diff", "--name-status", "-z", "--relative", "--find-renames", "--ignore-submodules"]
    listed = git.run(root, *diff, *(["--cached"] if staged else [base]), "--")
    if listed is None:
        if since or git.run(root, "rev-parse", "--verify", "HEAD"):
            raise Refusal(project.say(GIT_FAILED))
        return everything(project)
    files: dict[str, str | None] = {}
    deleted = {}
    fields = iter(listed.split("\0")[:-1])
    for status in fields:
        earlier = next(fields)
        if status == "D":
            deleted[os.path.basename(earlier)] = earlier
        else:
            files[next(fields) if status[0] in "RC" else earlier] = None if status == "A" else earlier
    if not staged:
        for path in (git.run(root, "ls-files", "-z", "--others", "--exclude-standard") or "").split("\0")[:-1]:
            files[path] = deleted.get(os.path.basename(path))  # git sees a plain `mv` only once it is staged
    return Change(dict(sorted(files.items())), base, staged)


def findings_in(checker: Checker, change: Change) -> list[Finding]:
    root = checker.project.root
    found = []
    for path, earlier_path in change.files.items():
        if not checker.covers(path):
            continue
        text = (_stored(root, "", path) if change.staged else _on_disk(checker.project, path)) or ""
        findings = checker.findings(path, text)
        if findings and earlier_path:
            earlier = _stored(root, change.base or "", earlier_path)
            findings = _added(findings, text, checker.findings(path, earlier), earlier)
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


def _base(project: Project, since: str) -> str:
    commit = git.run(project.root, "rev-parse", "--verify", "--end-of-options", f"{since}^{{commit}}")
    if not commit:
        raise Refusal(project.say(NO_SUCH_REF, ref=since))
    return (git.run(project.root, "merge-base", commit.strip(), "HEAD") or commit).strip()


def _stored(root: str, commit: str, path: str) -> str:
    """A file in a commit, or in the index, decoded as `read_text` would."""
    text = git.run(root, "cat-file", "blob", f"{commit}:./{path}") or ""
    return (
        text.encode(errors="surrogateescape").decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
    )


def _on_disk(project: Project, path: str) -> str | None:
    location = os.path.join(project.root, path)
    try:
        status = os.lstat(location)
    except OSError:
        return None
    if not stat.S_ISREG(status.st_mode):  # a link may lead out of the repository, and a pipe never ends
        return None
    if status.st_size > MAX_BYTES:
        project.problems.append(project.say(TOO_LARGE, path=path))
        return None
    text = read_text(location)
    if text and text.startswith("\ufffd\ufffd") and "\0" in text:  # UTF-16's byte order mark
        project.problems.append(project.say(NOT_UTF8, path=path))
    return text


def _added(findings: list[Finding], text: str, earlier_findings: list[Finding], earlier: str) -> list[Finding]:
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
