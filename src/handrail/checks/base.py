"""Judging a branch by the rules of its base, and listing what the branch does to the rules themselves."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..conventions.stored import struck_ids
from ..core.files import read_object, write_whole
from ..core.globs import best_match
from ..core.project import Project
from ..rulebook.files import CHOICES, FILE_NAME, guard_rules
from .changes import Change, commit_named
from .checker import Checker, Finding
from .rules import in_force
from .trees import Blobs, StoredTree, Tree, WorkingTree
from .waivers import MARK, waiver_in

FACTS = ".claude/handrail/project.json"
# A skill's text is among them because its folder is what turns its built-in checks on.
RULE_FILES = [FACTS, f".claude/{{handrail.json,{FILE_NAME},skills/*/{{SKILL.md,checks.json}},packs/*/rules.json}}"]
# What runs the rules: a change there can switch them off without touching one.
SETUP_FOLDERS = (".claude/handrail/", ".claude/hooks/")
SETUP_FILES = [".claude/settings.json", ".github/workflows/", ".gitlab-ci.yml", ".pre-commit-config.yaml", "CODEOWNERS"]

NOTICES = {
    "rule-added": {"en": "The rule {id} is added.", "zh": "新增了规则 {id}。"},
    "rule-removed": {"en": "The rule {id} is removed or switched off.", "zh": "规则 {id} 被删除或关闭。"},
    "rule-changed": {"en": "The rule {id} is changed.", "zh": "规则 {id} 被修改。"},
    "choice-changed": {"en": "{key} is changed.", "zh": "{key} 被修改。"},
    "setup-changed": {"en": "What runs the rules is changed.", "zh": "负责执行规则的部分被修改。"},
    "protected-path": {"en": "A protected path is changed. {reason}", "zh": "受保护的路径被修改。{reason}"},
    "waiver-added": {"en": "A comment waives {ids}.", "zh": "新增的注释豁免了 {ids}。"},
    "not-read": {
        "en": "No rule reads this file, since it now passes for generated, binary or somebody else's.",
        "zh": "该文件现在被当作生成文件、二进制文件或第三方文件，不再受规则检查。",
    },
}


@contextmanager
def with_rules_of(project: Project, ref: str | None) -> Iterator[Project]:
    """The project under the rules that `ref` holds. Its own apply with no `ref`, or if that is from before Handrail."""
    with Blobs(project.root) as blobs:
        tree: Tree = StoredTree(blobs, commit_named(project, ref)) if ref else WorkingTree(project)
        with _under(project, tree if tree.matching([FACTS]) else WorkingTree(project)) as judge:
            try:
                yield judge
            finally:
                project.problems += judge.problems


def notices(checker: Checker, change: Change) -> list[Finding]:
    """What no rule forbids, and whoever approves the change should know."""
    project = checker.project
    with Blobs(project.root) as blobs:
        before, after = StoredTree(blobs, change.base or ""), WorkingTree(project)
        found = list(_rule_changes(project, before, after)) if any(map(_holds_rules, change.touched)) else []
        found += _path_changes(project, sorted(change.touched))
        for path, earlier in change.files.items():
            found += _escapes(checker, path, after, earlier, before)
    return found


@contextmanager
def _under(project: Project, tree: Tree) -> Iterator[Project]:
    """The rule files alone are copied, so nothing else in the tree, such as a cache, has a say."""
    with tempfile.TemporaryDirectory() as folder:
        for path in tree.matching(RULE_FILES):
            write_whole(os.path.join(folder, path), tree.text(path).encode())
        copy = Project(project.cwd, os.path.join(folder, ".claude"))
        copy.root = project.root
        yield copy


def _holds_rules(path: str) -> bool:
    return best_match(RULE_FILES, path) > 0


def _rule_changes(project: Project, before: Tree, after: Tree) -> Iterator[Finding]:
    if not before.matching([FACTS]):
        return
    (old, old_choices), (new, new_choices) = _rules_and_choices(project, before), _rules_and_choices(project, after)
    for id in sorted(old.keys() | new.keys()):
        if old.get(id) != new.get(id):
            kind = "rule-added" if id not in old else "rule-changed" if id in new else "rule-removed"
            yield _notice(project, kind, f".claude/{(new.get(id) or old[id])['origin']}", id=id)
    for key in old_choices:
        if old_choices[key] != new_choices[key]:
            yield _notice(project, "choice-changed", ".claude/handrail.json", key=key)


def _rules_and_choices(project: Project, tree: Tree) -> tuple[dict[str, Any], dict[str, Any]]:
    with _under(project, tree) as copy:
        choices = {"checks.exclude": copy.choices("checks", CHOICES)["exclude"], "guard": _guard_choices(copy)}
        choices["facts.struck"] = struck_ids(copy)
        return {rule["id"]: rule for rule in in_force(copy, [])}, choices


def _guard_choices(project: Project) -> dict[str, Any]:
    """As written; the guard is the one to report their mistakes."""
    written = read_object(os.path.join(project.home, "handrail.json"), [])
    sections = (value for key, value in written.items() if key.lower() == "guard" and isinstance(value, dict))
    return {key.lower(): value for section in sections for key, value in section.items()}


def _path_changes(project: Project, paths: list[str]) -> Iterator[Finding]:
    listed = _guard_choices(project).get("protected_paths")
    protected = [
        (rule.get("files", []), rule["reason"]) for rule in guard_rules(project) if rule["kind"] == "protected"
    ]
    protected.append((list(map(str, listed)) if isinstance(listed, list) else [], ""))
    for folder in SETUP_FOLDERS:
        if first := next((path for path in paths if path.startswith(folder)), None):
            yield _notice(project, "setup-changed", first)
    for path in paths:
        if best_match(SETUP_FILES, path):
            yield _notice(project, "setup-changed", path)
        reasons = [reason for globs, reason in protected if best_match(globs, path)]
        if reasons:
            yield _notice(project, "protected-path", path, reason=reasons[0])


def _escapes(checker: Checker, path: str, after: Tree, earlier_path: str | None, before: Tree) -> Iterator[Finding]:
    """The ways in which one file gets round the rules: a new waiver, or passing for a file that is not read."""
    project = checker.project
    if not (checker.covers(path) or (earlier_path and checker.covers(earlier_path))):
        return
    text, earlier = after.text(path), before.text(earlier_path) if earlier_path else ""
    if _is_read(checker, earlier_path or path, earlier) and not _is_read(checker, path, text):
        yield _notice(project, "not-read", path)
    known = Counter(line.strip() for line in earlier.split("\n"))
    for number, line in enumerate(text.split("\n") if MARK in text.lower() else [], 1):
        known[line.strip()] -= 1
        if known[line.strip()] < 0 and (waiver := waiver_in(line)):
            yield _notice(project, "waiver-added", path, number, ids=", ".join(waiver[0]) or "*")


def _is_read(checker: Checker, path: str, text: str) -> bool:
    return "\0" not in text and bool(checker.rules_about(path, text))


def _notice(project: Project, kind: str, path: str, line: int = 1, **values: str) -> Finding:
    reason = project.say(NOTICES[kind], **values).strip()
    return Finding({"id": kind, "severity": "notice", "skill": "", "reason": reason, "fix": ""}, path, line, reason)
