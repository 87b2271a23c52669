"""The checks in force: the skills' and the team's rules, under the team's choices in `handrail.json`."""

from __future__ import annotations

from ..conventions.stored import facts_in_force
from ..rulebook.files import CHOICES, skill_rules, switched_on, team_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..rulebook.schema import Rule

UNKNOWN_RULE = {
    "en": "handrail.json: checks.{key} names {id}, which is no rule here; `handrail check --rules` lists them",
    "zh": "handrail.json：checks.{key} 中的 {id} 不是本项目的规则，可用 `handrail check --rules` 查看",
}
WRONG_SEVERITY = {
    "en": 'handrail.json: checks.severity.{id} is ignored; write "error" or "warning"',
    "zh": 'handrail.json：已忽略 checks.severity.{id}，请写 "error" 或 "warning"',
}


def in_force(project: Project, faults: list[str]) -> list[Rule]:
    """Rules of every kind. Why one cannot be run is added to `faults`; one whose severity was chosen is `regraded`."""
    choices = project.choices("checks", CHOICES)
    rules = skill_rules(project, faults) | team_rules(project, faults)
    habits = {fact["id"].lower() for fact in facts_in_force(project)} if choices["off"] else set()
    for key, known in (("off", {*rules, *habits}), ("severity", {*rules})):
        unknown = (id for id in map(str, choices[key]) if id.lower() not in known)
        project.problems += (project.say(UNKNOWN_RULE, key=key, id=id) for id in unknown)
    for id, severity in choices["severity"].items():
        if str(severity).lower() not in ("error", "warning"):
            project.problems.append(project.say(WRONG_SEVERITY, id=id))
        elif id.lower() in rules:
            rules[id.lower()].update(severity=severity.lower(), regraded=True)
    return switched_on(project, rules)
