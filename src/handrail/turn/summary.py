"""What the person is told when a turn has changed files."""

from __future__ import annotations

import os

from ..core.globs import best_match
from ..workflow.placement import SCHEMA, is_document
from ..workflow.steps import DESIGN
from .brief import some

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.project import Project
    from ..workflow.feature import Feature

CHANGED = {
    "en": "Handrail: files changed in this turn ({count}): {names}",
    "zh": "Handrail：本轮改动了 {count} 个文件：{names}",
}
ERRORS = {
    "en": "Errors on changed lines ({count}), see /check: {places}",
    "zh": "改动的行里有 {count} 处错误，详见 /check：{places}",
}
REVIEW = {"en": "Review the change: @agent-code-reviewer", "zh": "审查改动：@agent-code-reviewer"}
SQL = {
    "en": "SQL changed, so apply the migration wherever the project runs: {names}",
    "zh": "SQL 有变动，记得在各环境执行迁移：{names}",
}
APPROVE = {
    "en": "Read the design in {spec}, then agree to it or say what to change",
    "zh": "请阅读 {spec} 中的设计，然后表示同意，或说明要改什么",
}
COMMIT = {"en": "Commit when you are happy with it", "zh": "确认无误后提交（git commit）"}


def summary(
    project: Project, changed: list[str], dirty: dict[str, str] | None, errors: list[Finding], feature: Feature | None
) -> str:
    next_steps = []
    if errors:
        places = [f"{finding.path}:{finding.line} {finding.rule}" for finding in errors]
        next_steps.append(project.say(ERRORS, count=len(errors), places=some(places, 3)))
    if schema := [path for path in changed if best_match(SCHEMA, path)]:
        next_steps.append(project.say(SQL, names=some(schema, 3)))
    if feature:
        from ..workflow.report import position

        next_steps.append(position(project, feature))
        if feature.shown and feature.step <= DESIGN:
            next_steps.append(project.say(APPROVE, spec=feature.spec))
    else:
        if not all(map(is_document, changed)) and os.path.exists(f"{project.home}/agents/code-reviewer.md"):
            next_steps.append(project.say(REVIEW))
        if any(path in (dirty or ()) for path in changed):
            next_steps.append(project.say(COMMIT))
    return "\n- ".join([project.say(CHANGED, count=len(changed), names=some(changed, 8)), *next_steps])
