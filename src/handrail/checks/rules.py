"""The rules in force: each skill's `checks.json`, then the team's choices in `handrail.json`."""

from __future__ import annotations

import os

from ..core.archive import own_or_built_in
from ..core.cache import cached
from ..core.fastjson import dumps
from ..core.files import read_object, stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project

    Matcher = dict[str, Any]
    Rule = dict[str, Any]  # the keys of RULE_KEYS, `skill`, and `regraded` if the team chose its severity

VERSION = 1
CHOICES: dict[str, Any] = {"off": [], "severity": {}, "exclude": [], "rules": []}
SEVERITIES = ("error", "warning")
PATTERNS = (
    *("pattern", "body_has", "body_lacks", "line_lacks", "file_has", "file_lacks", "stop_at"),
    *("warn_near", "trace_after"),
)
# Each key with an example of its value, or a tuple of the values that it may have.
MATCHER_KEYS: dict[str, Any] = {
    "files": ["src/**/*.py"],
    "warn_in": ["scripts/"],
    "needs": ["print"],
    **dict.fromkeys(PATTERNS, "\\bprint\\("),
    "in": ("code", "strings", "anywhere"),
    "tests": ("skip", "too", "only"),
    "bad": ["print(order)"],
    "good": ["log.info(order)"],
}
RULE_KEYS: dict[str, Any] = {
    "id": "no-print",
    "severity": SEVERITIES,
    "reason": "Printed text never reaches the log.",
    "fix": "Use the logger.",
    "secret": True,  # its lines hold secrets
    "historic": True,  # it is about a step that is past mending once committed, such as a migration
}

LEFT_OUT = {"en": "{file}: the rule {id} is not run: {cause}", "zh": "{file}：规则 {id} 未运行：{cause}"}
MISSING = {"en": 'it needs "{key}", such as {example}', "zh": '缺少 "{key}"，例如 {example}'}
MISWRITTEN = {"en": 'write "{key}" like {example}', "zh": '请把 "{key}" 写成类似 {example} 的形式'}
UNKNOWN_KEY = {"en": 'unknown key "{key}"; use one of: {known}', "zh": '未知的键 "{key}"，可用的有：{known}'}
NOT_OBJECT = {"en": "write a rule as a JSON object", "zh": "规则应写成 JSON 对象"}
BACKSPACE = {"en": "JSON needs each backslash doubled, as in \\\\b", "zh": "JSON 中的反斜杠要写两次，例如 \\\\b"}
OTHER_FORMAT = {
    "en": '{file}: its rules are not run; expected {{"version": 1, "rules": [...]}}',
    "zh": '{file}：其中的规则未运行，格式应为 {{"version": 1, "rules": [...]}}',
}
UNKNOWN_RULE = {
    "en": "handrail.json: checks.{key} names {id}, which is no rule here; `handrail check --rules` lists them",
    "zh": "handrail.json：checks.{key} 中的 {id} 不是本项目的规则，可用 `handrail check --rules` 查看",
}
WRONG_SEVERITY = {
    "en": 'handrail.json: checks.severity.{id} is ignored; write "error" or "warning"',
    "zh": 'handrail.json：已忽略 checks.severity.{id}，请写 "error" 或 "warning"',
}


def in_force(project: Project, choices: dict[str, Any], faults: list[str]) -> list[Rule]:
    """A team's rule replaces ours of the same id. Why a rule cannot be run is added to `faults`."""
    folder = os.path.join(project.home, "skills")
    skills = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    paths = {skill: own_or_built_in(project.home, f"skills/{skill}/checks.json") for skill in skills}
    signature = (paths, project.language, __file__, [stamp(path) for path in paths.values()])
    rules, skill_faults = cached(project, "checks", signature, lambda: _of_skills(project, paths))
    faults += skill_faults
    rules.update(_read(project, choices["rules"], "handrail.json", "", faults))
    for key in ("off", "severity"):
        unknown = (id for id in map(str, choices[key]) if id.lower() not in rules)
        project.problems += (project.say(UNKNOWN_RULE, key=key, id=id) for id in unknown)
    for id, severity in choices["severity"].items():
        if str(severity).lower() not in SEVERITIES:
            project.problems.append(project.say(WRONG_SEVERITY, id=id))
        elif id.lower() in rules:
            rules[id.lower()].update(severity=severity.lower(), regraded=True)
    off = {str(id).lower() for id in choices["off"]}
    return [rule for id, rule in rules.items() if id not in off]


def _of_skills(project: Project, paths: dict[str, str]) -> tuple[dict[str, Rule], list[str]]:
    rules: dict[str, Rule] = {}
    faults: list[str] = []
    for skill, path in paths.items():
        written, file = read_object(path, faults), f"skills/{skill}/checks.json"
        if written.get("version", VERSION) != VERSION or (written and not isinstance(written.get("rules"), list)):
            faults.append(project.say(OTHER_FORMAT, file=file))
        else:
            rules.update(_read(project, written.get("rules", []), file, skill, faults))
    return rules, faults


def _read(project: Project, written: list[Any], file: str, skill: str, faults: list[str]) -> dict[str, Rule]:
    rules = {}
    for number, entry in enumerate(written, 1):
        try:
            rule = _rule(project, entry)
            rules[rule["id"].lower()] = {"severity": "error", "fix": "", "skill": skill, **rule}
        except ValueError as error:
            id = entry.get("id") if isinstance(entry, dict) else None
            faults.append(project.say(LEFT_OUT, file=file, id=id or f"#{number}", cause=error))
    return rules


def _rule(project: Project, entry: object) -> Rule:
    """A rule holds the keys of one matcher itself, or a list of matchers under `match`."""
    if isinstance(entry, dict) and isinstance(entry.get("match"), list):
        own = _checked(project, {key: entry[key] for key in entry if key != "match"}, RULE_KEYS, ("id", "reason"))
        return {**own, "match": [_checked(project, one, MATCHER_KEYS, ("files", "pattern")) for one in entry["match"]]}
    whole = _checked(project, entry, {**RULE_KEYS, **MATCHER_KEYS}, ("id", "files", "pattern", "reason"))
    matcher = {key: whole.pop(key) for key in MATCHER_KEYS if key in whole}
    return {**whole, "match": [matcher]}


def _checked(project: Project, entry: object, keys: dict[str, Any], required: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise ValueError(project.say(NOT_OBJECT))
    values = {}
    for typed, value in entry.items():
        key = typed.lower()
        if key not in keys:
            raise ValueError(project.say(UNKNOWN_KEY, key=typed, known=", ".join(keys)))
        example = keys[key]
        if isinstance(example, tuple):
            value = str(value).lower()
            fits, shown = value in example, " | ".join(map(dumps, example))
        else:
            value = [value] if isinstance(example, list) and isinstance(value, str) else value
            items = value if isinstance(value, list) else []
            fits, shown = type(value) is type(example) and all(isinstance(item, str) for item in items), dumps(example)
        if not fits:
            raise ValueError(project.say(MISWRITTEN, key=typed, example=shown))
        if key in PATTERNS and "\b" in value:  # valid JSON, and a pattern that would never match
            raise ValueError(project.say(BACKSPACE))
        if value:
            values[key] = value
    for key in required:
        if key not in values:
            raise ValueError(project.say(MISSING, key=key, example=dumps(keys[key])))
    return values
