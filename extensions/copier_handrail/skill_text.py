"""A skill's SKILL.md: the repository's counted facts, then what of our own text is true and needed there."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import yaml

from handrail.conventions.stored import marker_of
from handrail.conventions.wording import code_span

from .counted import Counted
from .facts import applies, as_json, facts_of, filled
from .skill_checks import rules_of
from .sources import PARTS, Data, domains, layers, load
from .versions import holds_for

BODY_LIMIT = 4_450  # characters, beside the facts: two skills should fit one hook answer
REFERENCES_AT_MOST = 3

# Prettier reformats a fence named in lower case to each repository's taste, and leaves these spellings alone.
FENCES = {"typescript": "TypeScript", "javascript": "JavaScript", "tsx": "TSX", "css": "CSS"}

_ARGUMENT = re.compile(r"\$(?=\d|ARGUMENTS)")
_CLIENT_VARIABLE = re.compile(r"\$\{(CLAUDE_\w+)\}")  # has no escape, but is left alone without its braces


def skill_text(skill: str, answers: Mapping[str, Any], counted: Counted | None = None) -> str:
    source = _Source(skill, facts_of(answers), counted or Counted())
    fields = {"name": skill, "description": source.worded(domains()[skill]["description"])}
    # Where many stacks and long paths meet, the last examples give way. Rules never do.
    for examples in range(sum("example" in rule for rules in source.rules.values() for rule in rules), -1, -1):
        body = _body(source, examples)
        if len(body) < BODY_LIMIT:
            break
    return f"---\n{yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1_000)}---\n\n{body}"


def silent_skills(answers: Mapping[str, Any], counted: Counted) -> list[str]:
    """The skills that have nothing to say in this repository."""
    sources = (_Source(skill, facts_of(answers), counted) for skill in answers["skills"] if skill in domains())
    return [source.skill for source in sources if not (source.stated or any(source.rules.values()))]


def stored_facts(answers: Mapping[str, Any], counted: Counted) -> str:
    """The runtime's `facts.json`."""
    silent = silent_skills(answers, counted)
    return as_json({"facts": counted.facts, "silent": silent, "has_no_code": not counted.parts_with_code})


class _Source:
    """What the skill, the project's stacks and its code have to say to this project, in its language."""

    def __init__(self, skill: str, facts: Data, counted: Counted) -> None:
        self.skill, self.facts, self.language, self.counted = skill, facts, facts["language"], counted
        self.layers = layers(skill, "skill.yml", "skills.yml", facts)
        self.quoted = _quoted_answers(facts)
        self.references = facts.get("references", {}).get(skill, [])[:REFERENCES_AT_MOST]
        self.stated = counted.stated_in(skill)
        self.rules = {kind: self.items(kind) for kind in ("steps", "traps", "advice")}
        self.withholds_advice = bool(self.rules["advice"]) and self._has_such_code()
        if self.withholds_advice:
            self.rules["advice"] = []

    def items(self, section: str) -> list[Data]:
        """A later item takes the place of an earlier one with its id; if it has no text, it only sets the example."""
        chosen: dict[object, Data] = {}
        for item in (item for layer in self.layers for item in layer.get(section, [])):
            key = item.get("id", len(chosen))
            if self._is_true_here(item) and ("en" in item or key in chosen):
                chosen[key] = item if "en" in item else {**chosen[key], **item}
        return list(chosen.values())

    def worded(self, item: Data) -> str:
        return filled(item[self.language], self.quoted)

    def lines(self, section: str) -> list[str]:
        return [self.worded(item) for item in self.items(section)]

    def _is_true_here(self, item: Data) -> bool:
        lacks_an_answer = any(not value and f"%{{{name}}}" in item.get("en", "") for name, value in self.quoted.items())
        fits = holds_for(item.get("versions", {}), self.counted.versions, is_new=not self.counted.parts_with_code)
        return applies(item, self.facts) and fits and not lacks_an_answer

    def _has_such_code(self) -> bool:
        """Most skills are about all of a part's code. A `narrow` one is about a kind that the part may still lack."""
        domain, parts = domains()[self.skill], self.counted.parts_with_code
        if domain.get("narrow"):
            return bool(parts and (self.references or self.stated or self.skill in self.facts.get("integrations", ())))
        return domain["group"] in parts if domain["group"] in self.facts["parts"] else bool(parts)


def _body(source: _Source, examples: int) -> str:
    words = load("skills/skeleton.yml")[source.language]
    # What to avoid and how to prove the work are design advice too, except in a skill of steps.
    is_ours_to_say = bool(source.rules["steps"]) or not source.withholds_advice
    forbidden = _checked_lines(source) + (source.lines("forbidden") if is_ours_to_say else [])
    checklist = source.lines("checklist") if is_ours_to_say else [words["keeps_facts"]]
    references = [words["typical"], _bullets([code_span(path) for path in source.references])]
    sections = {
        "when": [*source.lines("when"), *_location(source, words["folder"])],
        "rules": _rules(source, words, examples) or [words["nothing"]],
        "forbidden": [_bullets(forbidden) or words["none"]],
        "reference": references if source.references else source.lines("reference")[-1:],
        "checklist": [_bullets([f"[ ] {line}" for line in checklist])],
    }
    blocks = [f"# {source.worded(domains()[source.skill]['title'])}"]
    for name, content in sections.items():
        blocks += [f"## {words[name]}", *content]
    return "\n\n".join([*map(_inert, blocks), words["team"]])


def _checked_lines(source: _Source) -> list[str]:
    """The errors that the end of a turn would send back."""
    errors = (rule for rule in rules_of(source.skill, source.facts) if rule.get("severity", "error") == "error")
    return [f"{source.worded(rule['forbids'])} (`{rule['id']}`)" for rule in errors]


def _location(source: _Source, sentence: str) -> list[str]:
    """Where a back-end, web or mobile skill's part lives, if it has a folder of its own."""
    part = domains()[source.skill]["group"]
    if part not in source.facts["parts"] or not source.facts[f"{part}_root"]:
        return []
    return [sentence.format(folder=source.quoted[f"{part}_dir"])]


def _rules(source: _Source, words: Data, examples: int) -> list[str]:
    """One line a rule, so that a team can strike, reword or add one by itself. The first `examples` are shown."""
    blocks = []
    if source.stated:
        blocks += [words["counted"], _bullets([f"{fact['text']} {marker_of(fact)}" for fact in source.stated])]
    for kind, rules in source.rules.items():
        if not rules:
            continue
        blocks += [words[kind], _bullets([source.worded(rule) for rule in rules], numbered=kind == "steps")]
        for name, code in (pair for rule in rules for pair in rule.get("example", {}).items()):
            # An example is written for the latest releases, which only a project without code is sure to get.
            if examples > 0 and (name == "sql" or not source.counted.parts_with_code):
                blocks.append(f"```{FENCES.get(name, name)}\n{code.rstrip()}\n```")
            examples -= 1
    return blocks


def _bullets(lines: list[str], *, numbered: bool = False) -> str:
    return "\n".join(f"{f'{number}.' if numbered else '-'} {line}" for number, line in enumerate(lines, 1))


def _quoted_answers(facts: Data) -> dict[str, str]:
    """The answers that a text may name, each as a code span, or empty where this project has none."""
    folders = {f"{part}_dir": f"{facts[f'{part}_dir']}/" if part in facts["parts"] else "" for part in PARTS}
    others = {name: facts.get(name) or "" for name in ("base_package", "test_command", "lint_command", "build_command")}
    return {name: value.strip() and code_span(value) for name, value in {**folders, **others}.items()}


def _inert(text: str) -> str:
    """Text in which the client finds no argument to substitute and no shell command to run."""
    text = _ARGUMENT.sub(r"\\$", _CLIENT_VARIABLE.sub(r"$\1", text))
    return text.replace("!`", "! `").replace("```!", "``` !")
