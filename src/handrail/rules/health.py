"""For `doctor`: rules that have stopped working, or that the team may no longer mean."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..checks.rules import in_force
from ..checks.trees import WorkingTree
from ..core.project import Project
from ..rulebook.files import FILE_NAME
from .examples import example_faults
from .sources import source_fault

if TYPE_CHECKING:
    from ..rulebook.schema import Rule

WRONG_EXAMPLE = {
    "en": "The rule {id} fails its own test: {cause}. => Correct its pattern or its example.",
    "zh": "规则 {id} 没有通过它自己的示例：{cause}。 => 请修正其正则表达式或示例。",
}
SOURCE_CHANGED = {
    "en": "The rule {id} may be out of date: {cause}. => Update its quote, or run `handrail rules drop {id}`.",
    "zh": "规则 {id} 可能已经过时：{cause}。 => 请更新其 quote，或运行 `handrail rules drop {id}`。",
}
NO_FILES = {
    "en": "The rule {id} is about no file: nothing matches {globs}. => Correct its globs if the code has moved.",
    "zh": "规则 {id} 不适用于任何文件：没有路径符合 {globs}。 => 如果代码已经移动，请修正其路径模式。",
}


def faults(project: Project) -> list[tuple[str, str]]:
    """Each fault's file, and a sentence with its fix after `=>`."""
    tree = WorkingTree(project, touched=None)
    rules = in_force(project, [])
    return [(_shown(rule["origin"]), fault) for rule in rules for fault in _faults_of(project, rule, tree)]


def _faults_of(project: Project, rule: Rule, tree: WorkingTree) -> Iterator[str]:
    id = rule["id"]
    for cause in example_faults(project, rule, tree):
        yield project.say(WRONG_EXAMPLE, id=id, cause=cause)
    if rule["origin"] != FILE_NAME:  # other rules serve many repositories, and cite files that are not here
        return
    if "quote" in rule and (changed := source_fault(project, rule, tree)):
        yield project.say(SOURCE_CHANGED, id=id, cause=changed)
    globs = [form["files"] for form in rule["match"] or [rule] if "files" in form]
    if globs and not any(map(tree.matching, globs)):
        yield project.say(NO_FILES, id=id, globs=", ".join(globs[0]))


def _shown(origin: str) -> str:
    return origin if origin.startswith("~") else f".claude/{origin}"
