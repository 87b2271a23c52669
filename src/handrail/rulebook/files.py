"""Where rules are kept, and which of two with the same id wins."""

from __future__ import annotations

import os

from ..core.archive import own_or_built_in
from ..core.cache import cached
from ..core.files import read_object, stamp
from ..core.globs import best_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project
    from .schema import Matcher, Rule, Say

FILE_NAME = "handrail-rules.json"
LINES_AT_MOST = 12  # that come with one edit; the check at the end of the turn still runs every rule
PERSONAL = f"~/.claude/{FILE_NAME}"
CHOICES: dict[str, Any] = {"off": [], "severity": {}, "exclude": [], "rules": []}  # `checks` in handrail.json

LEFT_OUT = {"en": "{file}: the rule {id} is not run: {cause}", "zh": "{file}：规则 {id} 未运行：{cause}"}
OTHER_FORMAT = {
    "en": '{file}: its rules are not run; expected {{"version": 1, "rules": [...]}}',
    "zh": '{file}：其中的规则未运行，格式应为 {{"version": 1, "rules": [...]}}',
}


def path_of(project: Project, origin: str) -> str:
    """The file that a rule's `origin` names."""
    return os.path.join(project.home, os.path.expanduser(origin))


def skill_rules(project: Project, faults: list[str]) -> dict[str, Rule]:
    """The rules in each skill's checks.json, by id in lower case."""
    paths = {origin: own_or_built_in(project.home, origin) for origin in _origins(project, "skills", "checks.json")}
    return _rules_in(project, "checks", paths, faults)


def team_rules(project: Project, faults: list[str]) -> dict[str, Rule]:
    """The person's rules, the packs', the team's and those in handrail.json. Each of these replaces the one before."""
    origins = [PERSONAL, *_origins(project, "packs", "rules.json"), FILE_NAME]
    paths = {origin: path for origin in origins if os.path.exists(path := path_of(project, origin))}
    rules = _rules_in(project, "team-rules", paths, faults)
    return rules | parse_rules(project.say, project.choices("checks", CHOICES)["rules"], "handrail.json", faults)


def switched_on(project: Project, rules: dict[str, Rule]) -> list[Rule]:
    off = {str(id).lower() for id in project.choices("checks", CHOICES)["off"]}
    return [rule for id, rule in rules.items() if id not in off]


def guard_rules(project: Project) -> list[Rule]:
    """The team's rules about commands, protected paths and branches, and generated files."""
    return [rule for rule in _in_force(project) if "decision" in rule]


def review_lines(project: Project, paths: list[str]) -> list[str]:
    """The team's rules that no machine can check, and that are about any of these repository-relative paths."""
    rules = (rule for rule in _in_force(project) if rule["kind"] == "review")
    return [_sentence(rule) for rule in rules if any(best_match(rule.get("files", ["*"]), path) for path in paths)]


def lines_about(project: Project, paths: list[str]) -> dict[str, str]:
    """By id, the team's rules that hold for one of these paths whatever its content, those that name it best first."""

    def closeness(rule: Rule) -> int:
        return max((_closeness(form, path) for form in rule["match"] or [rule] for path in paths), default=0)

    due = [rule for rule in _in_force(project) if "decision" not in rule and closeness(rule)]
    return {rule["id"]: _sentence(rule) for rule in sorted(due, key=closeness, reverse=True)[:LINES_AT_MOST]}


def faults_in(say: Say, document: dict[str, Any], origin: str) -> list[str]:
    """Every mistake in the content of a rule file, wrong patterns included."""
    from .schema import compile_patterns

    faults: list[str] = []
    for rule in parse_rules(say, entries_of(say, document, origin, faults), origin, faults).values():
        try:
            compile_patterns(say, rule)
        except ValueError as error:
            faults.append(say(LEFT_OUT, file=origin, id=rule["id"], cause=error))
    return faults


def entries_of(say: Say, document: dict[str, Any], origin: str, faults: list[str]) -> list[Any]:
    from .schema import VERSION

    if document.get("version", VERSION) != VERSION or (document and not isinstance(document.get("rules"), list)):
        faults.append(say(OTHER_FORMAT, file=origin))
        return []
    return list(document.get("rules", []))


def parse_rules(say: Say, entries: list[Any], origin: str, faults: list[str]) -> dict[str, Rule]:
    """Each rule gets its `origin`, its `skill` if it has one, and whether it is the `team`'s own."""
    if not entries:
        return {}
    from .schema import parse_rule

    skill = origin.split("/")[1] if origin.startswith("skills/") else ""
    rules = {}
    for number, entry in enumerate(entries, 1):
        try:
            rule = parse_rule(say, entry)
            rules[rule["id"].lower()] = {**rule, "origin": origin, "skill": skill, "team": not skill}
        except ValueError as error:
            id = entry.get("id") if isinstance(entry, dict) else None
            faults.append(say(LEFT_OUT, file=origin, id=id or f"#{number}", cause=error))
    return rules


def _in_force(project: Project) -> list[Rule]:
    return switched_on(project, team_rules(project, project.problems))


def _closeness(form: Matcher, path: str) -> int:
    """0 unless it surely holds there. A line for the reviewer that names no files may be about commits or process."""
    from ..core.file_kinds import is_test

    if "file_has" in form or "file_lacks" in form:
        return 0
    if form["kind"] != "review" and form.get("tests", "skip") == ("skip" if is_test(path) else "only"):
        return 0
    if "belongs_in" in form and best_match(form["belongs_in"], path):
        return 0
    return best_match(form.get("files", []), path)


def _sentence(rule: Rule) -> str:
    return " → ".join(filter(None, (rule["reason"], rule["fix"])))


def _origins(project: Project, folder: str, name: str) -> list[str]:
    location = os.path.join(project.home, folder)
    return [f"{folder}/{inner}/{name}" for inner in (sorted(os.listdir(location)) if os.path.isdir(location) else [])]


def _rules_in(project: Project, cache_name: str, paths: dict[str, str], faults: list[str]) -> dict[str, Rule]:
    if not paths:
        return {}

    def read() -> tuple[dict[str, Rule], list[str]]:
        rules: dict[str, Rule] = {}
        mistakes: list[str] = []
        for origin, path in paths.items():
            entries = entries_of(project.say, read_object(path, mistakes), origin, mistakes)
            rules |= parse_rules(project.say, entries, origin, mistakes)
        return rules, mistakes

    signature = (paths, project.language, __file__, [stamp(path) for path in paths.values()])
    rules, mistakes = cached(project, cache_name, signature, read)
    faults += mistakes
    return rules
