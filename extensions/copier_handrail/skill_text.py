"""A skill's SKILL.md: one skeleton, filled from the domain's folder and from the project's stacks."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import yaml

from .facts import applies, facts_of, filled
from .skill_checks import forbidden_lines
from .sources import PARTS, Data, domains, layers, load

BODY_LIMIT = 4_450  # characters: two skills must fit one hook answer, and installing may add a line
REFERENCES_AT_MOST = 3

# Prettier reformats a fence named in lower case to each repository's taste, and leaves these spellings alone.
FENCES = {"typescript": "TypeScript", "javascript": "JavaScript", "tsx": "TSX", "css": "CSS"}

_ARGUMENT = re.compile(r"\$(?=\d|ARGUMENTS)")
_CLIENT_VARIABLE = re.compile(r"\$\{(CLAUDE_\w+)\}")  # has no escape, but is left alone without its braces
_SENTENCE_END = re.compile(r"\. |。")


def skill_text(skill: str, answers: Mapping[str, Any]) -> str:
    facts = facts_of(answers)
    source = _Source(skill, facts)
    fields = {"name": skill, "description": domains()[skill]["description"][facts["language"]]}
    # Where many stacks and long paths meet, the last examples give way. Rules never do.
    for examples in range(sum("example" in rule for rule in source.items("rules")), -1, -1):
        body = _body(source, examples)
        if len(body) < BODY_LIMIT:
            break
    return f"---\n{yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1_000)}---\n\n{body}"


class _Source:
    """What the skill and the project's stacks have to say to this project, in its language."""

    def __init__(self, skill: str, facts: Data) -> None:
        self.skill, self.facts, self.language = skill, facts, facts["language"]
        self.layers = layers(skill, "skill.yml", "skills.yml", facts)
        self.quoted = _quoted_answers(facts)

    def items(self, section: str) -> list[Data]:
        """A later item takes the place of an earlier one with its id; if it has no text, it only sets the example."""
        chosen: dict[object, Data] = {}
        for item in (item for layer in self.layers for item in layer.get(section, [])):
            if applies(item, self.facts) and not self._lacks_an_answer(item):
                key = item.get("id", len(chosen))
                chosen[key] = item if self.language in item else {**chosen[key], **item}
        return list(chosen.values())

    def text(self, item: Data) -> str:
        return filled(item[self.language], self.quoted)

    def lines(self, section: str) -> list[str]:
        return [self.text(item) for item in self.items(section)]

    def _lacks_an_answer(self, item: Data) -> bool:
        return any(not value and f"%{{{name}}}" in item.get(self.language, "") for name, value in self.quoted.items())


def _body(source: _Source, examples: int) -> str:
    words = load("skills/skeleton.yml")[source.language]
    paths = source.facts.get("references", {}).get(source.skill, [])[:REFERENCES_AT_MOST]
    references = [words["read_first"], _bullets([_code(path) for path in paths])]
    checked = forbidden_lines(source.skill, source.facts)
    forbidden = _bullets(checked + source.lines("forbidden"))
    sections = {
        "when": [*source.lines("when"), *_location(source, words["folder"])],
        "rules": _rules(source, examples),
        "forbidden": [words["checked"], forbidden] if checked else [forbidden],
        "reference": references if paths else source.lines("reference")[-1:],
        "checklist": [_bullets([f"[ ] {line}" for line in source.lines("checklist")])],
    }
    blocks = [f"# {domains()[source.skill]['title'][source.language]}"]
    for name, content in sections.items():
        blocks += [f"## {words[name]}", *content]
    return "\n\n".join([*map(_inert, blocks), words["team"]])


def _location(source: _Source, sentence: str) -> list[str]:
    """Where a back-end, web or mobile skill's part lives, if it has a folder of its own."""
    part = domains()[source.skill]["group"]
    if part not in source.facts["parts"] or not source.facts[f"{part}_root"]:
        return []
    return [sentence.format(folder=source.quoted[f"{part}_dir"])]


def _rules(source: _Source, examples: int) -> list[str]:
    """Each rule's first sentence is its heading, and the rest its reason. The first `examples` examples are shown."""
    blocks = []
    for number, rule in enumerate(source.items("rules"), 1):
        heading, reason = _SENTENCE_END.split(rule[source.language], maxsplit=1)
        blocks += [f"### {number}. {heading}", filled(reason, source.quoted)]
        if examples and "example" in rule:
            examples -= 1
            blocks += [f"```{FENCES.get(name, name)}\n{code.rstrip()}\n```" for name, code in rule["example"].items()]
    return blocks


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _quoted_answers(facts: Data) -> dict[str, str]:
    """The answers that a text may name, each as a code span, or empty where this project has none."""
    folders = {f"{part}_dir": f"{facts[f'{part}_dir']}/" if part in facts["parts"] else "" for part in PARTS}
    others = {name: facts.get(name) or "" for name in ("base_package", "test_command", "lint_command", "build_command")}
    return {name: value.strip() and _code(value) for name, value in {**folders, **others}.items()}


def _code(value: str) -> str:
    """A code span on one line, whatever backticks the value holds."""
    value = " ".join(value.strip().splitlines())
    fence = "`" * (max(map(len, re.findall("`+", value)), default=0) + 1)
    padding = " " if "`" in value or value.endswith("!") else ""
    return f"{fence}{padding}{value}{padding}{fence}"


def _inert(text: str) -> str:
    """Text in which the client finds no argument to substitute and no shell command to run."""
    text = _ARGUMENT.sub(r"\\$", _CLIENT_VARIABLE.sub(r"$\1", text))
    return text.replace("!`", "! `").replace("```!", "``` !")
