"""What the person is told when a turn has changed files."""

from __future__ import annotations

import os

from ..core import git
from ..core.file_kinds import SCHEMA, is_document
from ..core.globs import best_match
from .brief import some

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.project import Project

PATHS_IN_A_COMMAND = 100
DRAFTS = ["**/handrail-draft.json", "**/.crud-draft/"]  # gone once they are accepted, so never to be committed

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
COMMIT = {"en": "Commit when you are happy with it", "zh": "确认无误后提交（git commit）"}


def summary(project: Project, changed: list[str], errors: list[Finding], of_feature: list[str]) -> str:
    """`of_feature` says where /dev stands, and takes the place of the advice to review and commit."""
    changed = [path for path in changed if not best_match(DRAFTS, path)]
    if not changed:
        return ""
    next_steps = []
    if errors:
        places = [f"{finding.path}:{finding.line} {finding.rule}" for finding in errors]
        next_steps.append(project.say(ERRORS, count=len(errors), places=some(places, 3)))
    if schema := [path for path in changed if best_match([*SCHEMA, "!**/.claude/"], path)]:
        next_steps.append(project.say(SQL, names=some(schema, 3)))
    if of_feature:
        next_steps += of_feature
    else:
        if not all(map(is_document, changed)) and os.path.exists(f"{project.home}/agents/code-reviewer.md"):
            next_steps.append(project.say(REVIEW))
        if git.changed_files(project.root, changed[:PATHS_IN_A_COMMAND]):
            next_steps.append(project.say(COMMIT))
    return "\n- ".join([project.say(CHANGED, count=len(changed), names=some(changed, 8)), *next_steps])
