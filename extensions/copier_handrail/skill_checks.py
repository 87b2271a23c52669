"""A skill's machine checks and its checks.json."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from handrail.rulebook import schema

from .facts import applies, as_json, facts_of, filled
from .sources import Data, domains, load, stacks

EXAMPLES = ("bad", "good")
_SAME_FILES = {"javascript": "typescript", "kotlin": "java"}


def rules_of(skill: str, facts: Data) -> list[Data]:
    """The skill's rules for this project, each with the matchers that apply, and their globs and patterns filled.

    A stack's entry with the id of an earlier rule adds matchers to it, so a rule is worded once for all stacks.
    """
    backend_languages = [_language(facts, "backend")] if "backend" in facts["parts"] else []
    languages = [_language(facts, part) for part in facts["parts"]]
    facts = {**facts, "languages": languages, "backend_languages": backend_languages}
    layers = [("", load(f"skills/{skill}/checks.yml"))]
    layers += [
        (stacks()[stack]["part"], load(f"stacks/{stack}/checks.yml").get(skill, {})) for stack in facts["stacks"]
    ]
    rules: dict[str, Data] = {}
    for part, layer in layers:
        for entry in layer.get("rules", []):
            earlier = rules.get(entry["id"], {"match": []})
            rule = rules[entry["id"]] = {**earlier, **entry, "match": earlier["match"]}
            matchers = (matcher for matcher in entry.get("match", []) if applies(matcher, facts))
            rule["match"] += (_filled(matcher, matcher.get("part", part), facts) for matcher in matchers)
    return [rule for rule in rules.values() if rule["match"] and applies(rule, facts)]


def checked_skills(answers: Mapping[str, Any], skills: list[str]) -> list[str]:
    """Those of `skills` that get a checks.json."""
    facts = facts_of(answers)
    return [skill for skill in skills if skill in domains() and rules_of(skill, facts)]


def skill_checks(skill: str, answers: Mapping[str, Any]) -> str:
    """The skill's checks.json."""
    facts = facts_of(answers)

    def known(item: Data, keys: Iterable[str]) -> Data:
        values = {key: item[key] for key in keys if key in item}
        return {key: value[facts["language"]] if isinstance(value, dict) else value for key, value in values.items()}

    rules = []
    for rule in rules_of(skill, facts):
        # Examples of secrets would set off the team's own secret scanner.
        keys = [key for key in _matcher_keys() if not (rule.get("secret") and key in EXAMPLES)]
        rules.append({**known(rule, schema.RULE_KEYS), "match": [known(matcher, keys) for matcher in rule["match"]]})
    return as_json({"version": schema.VERSION, "rules": rules})


def _matcher_keys() -> list[str]:
    """Built-in rules are all of the kind `pattern`."""
    required, optional = schema.CHECK_KINDS["pattern"]
    return [*required, *optional, *schema.FILE_KEYS]


def _language(facts: Data, part: str) -> str:
    language = str(facts[f"{part}_language"]).lower() or ("typescript" if part == "web" else "")
    return _SAME_FILES.get(language, language)


def _filled(matcher: Data, part: str, facts: Data) -> Data:
    pieces = load("check-pieces.yml")
    keys = (key for key in _matcher_keys() if key in matcher and key in schema.PATTERNS)
    patterns = {key: filled(matcher[key], pieces) for key in keys}
    globs = [filled(glob, pieces) for glob in matcher["files"]]
    lenient = {"warn_in": [filled(glob, pieces) for glob in matcher["warn_in"]]} if "warn_in" in matcher else {}
    examples = {kind: matcher[kind].strip().split("\n\n") for kind in EXAMPLES}
    return {**matcher, **patterns, **lenient, **examples, "files": _within(part, globs, facts) if part else globs}


def _within(part: str, globs: list[str], facts: Data) -> list[str]:
    """Globs that keep one part's rules off the other parts' files.

    They name the part's own folder only if they must, since a monorepo has more packages than the answers name.
    """
    own = facts[f"{part}_root"]
    others = {other: facts[f"{other}_root"] for other in facts["parts"] if facts[f"{other}_root"] != own}
    around = [other for other, root in others.items() if own.startswith(root)]
    if any(_language(facts, other) == _language(facts, part) for other in around):
        globs = [glob if glob.startswith("!") else f"{own}**/{glob.removeprefix('**/')}" for glob in globs]
    return globs + [f"!{root}" for other, root in others.items() if other not in around]
