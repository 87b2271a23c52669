"""Labelled prompts, one JSON object a line, and how the router does on them."""

from __future__ import annotations

import json

from ..core.errors import Refusal
from ..core.files import read_text
from ..core.project import Project
from ..core.skills import Catalog
from .plan import plan

EXAMPLE = '{"prompt": "refund an order", "need": ["payment-integration"], "ok": []}'
UNREADABLE = {
    "en": "Cannot read any case in {path}. Write one a line, in UTF-8, like {example}",
    "zh": "在 {path} 中读不到任何用例。请用 UTF-8 编码，每行写一个，例如 {example}",
}
MALFORMED = {
    "en": "{path}, line {line}: write a case like {example}",
    "zh": "{path} 第 {line} 行：用例应写成 {example} 的形式",
}
UNKNOWN_SKILL = {
    "en": "{path}, line {line}: no installed skill is called {name}. Use one of: {known}",
    "zh": "{path} 第 {line} 行：没有安装名为 {name} 的技能。可用的有：{known}",
}


class Outcome:
    """A prompt that `need`s one of some skills, or none, and may also get those that are `ok`."""

    def __init__(self, project: Project, catalog: Catalog, prompt: str, need: list[str], ok: list[str]) -> None:
        routed = plan(project, catalog, prompt, set())
        self.prompt, self.need = prompt, need
        self.delivered, self.suggested = routed.delivered, routed.suggested
        self.is_named = any(id in need for id in self.delivered + self.suggested)
        self.unwanted = [id for id in self.delivered if id not in need + ok]
        self.passed = (self.is_named or not need) and not self.unwanted


def outcomes_in(project: Project, catalog: Catalog, path: str) -> dict[int, Outcome]:
    """The outcome of each case in a file, by line."""
    outcomes = {}
    for number, line in enumerate((read_text(path) or "").split("\n"), 1):
        if not line.strip():
            continue
        case = _parsed(line)
        if case is None:
            raise Refusal(project.say(MALFORMED, path=path, line=number, example=EXAMPLE))
        if unknown := [id for id in case[1] if id not in catalog.skills]:
            known = ", ".join(catalog.skills)
            raise Refusal(project.say(UNKNOWN_SKILL, path=path, line=number, name=unknown[0], known=known))
        outcomes[number] = Outcome(project, catalog, *case)
    if not outcomes:
        raise Refusal(project.say(UNREADABLE, path=path, example=EXAMPLE))
    return outcomes


def measures(outcomes: list[Outcome]) -> dict[str, tuple[int, int]]:
    """Each measure as so many out of so many."""
    tasks = [outcome for outcome in outcomes if outcome.need]
    others = [outcome for outcome in outcomes if not outcome.need]
    deliveries = sum(len(outcome.delivered) for outcome in outcomes)
    return {
        "passed": (sum(outcome.passed for outcome in outcomes), len(outcomes)),
        "named": (sum(task.is_named for task in tasks), len(tasks)),
        "wanted": (deliveries - sum(len(outcome.unwanted) for outcome in outcomes), deliveries),
        "outright": (sum(any(id in task.need for id in task.delivered) for task in tasks), len(tasks)),
        "needless": (sum(bool(other.delivered) for other in others), len(others)),
    }


def _parsed(line: str) -> tuple[str, list[str], list[str]] | None:
    try:
        case = {key.lower(): value for key, value in json.loads(line).items()}
    except (ValueError, AttributeError):
        return None
    prompt, need, ok = case.get("prompt"), case.get("need"), case.get("ok", [])
    if isinstance(prompt, str) and isinstance(need, list) and isinstance(ok, list):
        return prompt, list(map(str, need)), list(map(str, ok))
    return None
