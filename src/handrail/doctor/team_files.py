"""Mistakes in handrail.json, triggers.json and checks.json, as the parts that read them find them."""

from __future__ import annotations

import re

from ..core.project import Project
from .audit import Audit, Fault
from .contents import NOT_UTF8

MISTAKE = Fault(
    "team-file",
    "error",
    "{problem} => Correct it; until then Handrail does without that entry.",
    "{problem} => 请改正；在此之前 Handrail 会忽略这一项。",
)
STALE_RULE = Fault("team-rule", "error", "{problem} => {fix}", "{problem} => {fix}")
DAMAGED = Fault(
    "runtime-damaged",
    "error",
    "Handrail's own code fails to load ({error}). => Run the install command again, which repairs it.",
    "Handrail 自身的代码无法加载（{error}）。 => 重新运行安装命令即可修复。",
)


def examine(audit: Audit) -> None:
    project = audit.project
    try:
        _load_every_part(project)
        _rules(audit)
    except Exception as error:  # whatever a bad merge or a stray edit did to it
        audit.report(DAMAGED, ".claude/handrail", error=f"{type(error).__name__}: {error}")
    for problem in project.problems:
        named = re.match(r"(?:.*\.claude[/\\])?((?:[^:：]*[/\\])?[\w.-]+\.(?:json|md))[:：] ?(.*)", problem, re.S)
        path, text = named.groups() if named else ("handrail.json", problem)
        if not audit.has_error(NOT_UTF8.rule, f".claude/{path}"):
            audit.report(MISTAKE, f".claude/{path}", problem=text)
    project.problems.clear()


def _rules(audit: Audit) -> None:
    from ..rules.health import faults

    for path, sentence in faults(audit.project):
        problem, _, fix = sentence.rpartition(" => ")
        audit.report(STALE_RULE, path, problem=problem, fix=fix)


def _load_every_part(project: Project) -> None:
    """Each part notes the mistakes in the team's files as it reads them."""
    from ..checks.checker import Checker
    from ..conventions.stored import struck_ids
    from ..core.skills import Catalog
    from ..crud.choices import crud_choices
    from ..guard import families
    from ..guard.policy import Policy
    from ..hooks import reviewing
    from ..routing.plan import plan
    from ..workflow.verify import settings

    plan(project, Catalog(project), "review the order list", set())
    Policy(project, families.index(project)[1])
    Checker(project)
    settings(project)
    crud_choices(project)
    struck_ids(project)
    project.choices("review", reviewing.CHOICES)
