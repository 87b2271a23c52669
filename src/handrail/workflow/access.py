"""Who may call a feature's new handlers. A missing check fails no test, so the spec has to account for each."""

from __future__ import annotations

import os

from ..core import git
from ..core.file_kinds import is_test
from ..core.files import read_text
from . import spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.project import Project
    from .feature import Feature

SEEDED_TABLE = r"insert +into +[`\"]?[a-z_.]*(dict|menu|permission|resource|authorit|casbin)[a-z_]*"
FILES_AT_MOST, TABLES_AT_MOST = 2, 10

ROWS = {"en": "This project keeps such rows in: {tables}", "zh": "本项目把这类数据存放在：{tables}"}
UNACCOUNTED = {
    "en": "{spec} needs a section `## {heading}` with a line for each new handler below: its name, who the "
    "requirements let call it, and the code or row that keeps everyone else out. Read that code first. If nothing "
    "keeps them out, add the protection the way this project does.\n{handlers}",
    "zh": "{spec} 需要一节 `## {heading}`，为下面每个新接口写一行：它的名称、按需求谁可以调用、以及是哪段代码或哪条数据"
    "挡住了其他人。请先读过那段代码；如果没有任何东西挡住他们，就按本项目的方式补上保护。\n{handlers}",
}


def lacks_usual_check(finding: Finding) -> bool:
    """Elsewhere such a finding is a warning."""
    return finding.kind == "habit" and finding.rule.startswith(("handler-permission", "handler-login"))


def what_project_does(project: Project) -> list[str]:
    """Its counted habits of permissions and of files that change together, and where it seeds their rows."""
    from ..conventions.together import stated_of_kind

    tables: dict[str, dict[str, None]] = {}
    for line in (git.run(project.root, "grep", "-oIiE", SEEDED_TABLE, "--", "*.sql") or "").splitlines():
        path, _, statement = line.rpartition(":")
        tables.setdefault(path, {})[statement.split()[-1].strip('`"')] = None
    fullest = sorted(tables, key=lambda path: -len(tables[path]))[:FILES_AT_MOST]
    named = "; ".join(f"{', '.join(list(tables[path])[:TABLES_AT_MOST])} ({path})" for path in fullest)
    rows = [project.say(ROWS, tables=named)] if tables else []
    return [f"- {text}" for text in (*stated_of_kind(project, "permission", "login", "companion"), *rows)]


def objection(project: Project, feature: Feature, changed: list[str], base: str) -> str:
    """Empty if the spec accounts for each handler that the `changed` files have gained since the commit `base`."""
    said = spec.section(project, feature, spec.ACCESS).lower()
    missing = [
        f"- {name} ({path})"
        for path in sorted(changed)
        for name in _new_handlers(project, path, base)
        if name.lower() not in said
    ]
    if not missing:
        return ""
    values = {"spec": project.from_here(feature.spec), "heading": project.say(spec.ACCESS)}
    return "\n\n".join(
        [project.say(UNACCOUNTED, handlers="\n".join(missing), **values), "\n".join(what_project_does(project))]
    ).strip()


def _new_handlers(project: Project, path: str, base: str) -> list[str]:
    from ..source.languages import language_of
    from ..source.outline import Outline

    if is_test(path) or not language_of(path):
        return []
    names = [handler.name for handler in Outline(path, read_text(os.path.join(project.root, path)) or "").handlers]
    earlier = git.run(project.root, "cat-file", "blob", f"{base}:./{path}") if names and base else ""
    for handler in Outline(path, earlier or "").handlers:
        if handler.name in names:
            names.remove(handler.name)
    return names
