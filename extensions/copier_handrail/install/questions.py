"""The `_question` object of template/questions/*.yml: when to ask, and defaults, choices and validators."""

from __future__ import annotations

import json
from typing import Any

from jinja2.runtime import Context

from handrail.core import errors

from ..sources import PARTS, Data, load
from . import choices, overview
from .answers import CONFIRMATION
from .defaults import Defaults
from .proposals import STACK_ANSWERS, Proposals
from .steps import Steps, called_by_copier, is_replay

QUESTION_FILES = ("project", "stack", "skills")

EVIDENCE = {"en": " (found {value}, from {source})", "zh": "（检测到 {value}，依据：{source}）"}
BAD_OPTION = {"en": "-d {name}={value}: {problem}", "zh": "-d {name}={value}：{problem}"}
FOUND = {"en": "Handrail will be set up for:", "zh": "Handrail 将按以下内容配置："}
IS_IT_RIGHT = {
    "en": "Is this right? Answer no to go through the details.",
    "zh": "以上是否正确？输入 n 可逐项修改。",
}


class Questions:
    """Copier treats each question in this order: it validates the answer that it remembers and forgets it if that
    fails, evaluates `ask`, and only then takes a `-d` value, the remembered answer or the default.

    Objecting before `ask` is therefore how a stale answer, or another template's, makes way for our default.
    """

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._reached: list[str] = []
        self._proposals: Proposals | None = None
        self._defaults: Defaults | None = None
        self._preview: Data | None = None

    @called_by_copier
    def ask(self, context: Context, name: str, applies: bool = True) -> bool:
        self._reached.append(name)
        options = context["_copier_conf"]
        self._answer(context, self._defaults_for(context), name, self._so_far(context, name))  # which may refuse
        is_confirmed = context.get(CONFIRMATION, False)
        is_skipped = options["skip_answered"] and name in self._steps.remembered(context)
        return applies and not is_confirmed and not is_skipped

    @called_by_copier
    def offers_overview(self, context: Context) -> bool:
        """Whether one screen can stand for the questions. An empty repository has nothing to show."""
        if context["_copier_conf"]["defaults"] or context["_copier_conf"]["skip_answered"]:
            return False
        answers = self._previewed(context)
        return bool(self._steps.remembered(context)) or any(answers[part] != "none" for part in PARTS)

    @called_by_copier
    def overview(self, context: Context) -> str:
        destination, answers = self._steps.destination(context), self._previewed(context)
        evidence = self._proposals_for(context).evidence_for(answers)
        rows = overview.rows(destination.say, answers, evidence, with_details=True)
        return "\n".join(
            [destination.say(FOUND), *(f"     {row}" for row in rows), "", f"   {destination.say(IS_IT_RIGHT)}"]
        )

    @called_by_copier
    def objection(self, context: Context, name: str) -> str:
        if name not in self._reached:
            is_current = name in context["_copier_conf"]["data"] or context[name] == self._default(context, name)
            return "" if is_current else "stale"
        problem = choices.problem(name, context[name])
        return self._steps.destination(context).say(problem) if problem else ""

    @called_by_copier
    def default(self, context: Context, name: str) -> str:
        value = self._default(context, name)
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    @called_by_copier
    def choices(self, context: Context, name: str) -> str:
        # A value from `-d` or from the repository is on offer even if the stack seldom goes with it.
        given = self._given(context)
        known = given[name] if name in given else self._default(context, name)
        labelled = choices.labelled(name, context.get("backend"), known, self._steps.destination(context).say)
        return json.dumps(labelled, ensure_ascii=False)

    @called_by_copier
    def help(self, context: Context, name: str, **text: str) -> str:
        say = self._steps.destination(context).say
        if name not in STACK_ANSWERS:
            return say(text)
        value = self._defaults_for(context).proposal(name, self._so_far(context, name))
        source = self._proposals_for(context).evidence_for({name: value}).get(name)
        return say(text) + (say(EVIDENCE, value=value, source=source) if source else "")

    @called_by_copier
    def detected(self, context: Context) -> str:
        """The answers that will follow the repository, and what the closing message says about detection."""
        proposed = self._defaults_for(context).proposed
        accepted = {name: value for name, value in proposed.items() if context[name] == value}
        answers = {name: value for name, value in accepted.items() if _may_follow(name, value)}
        proposals = self._proposals_for(context)
        return json.dumps({"answers": answers, "evidence": proposals.evidence_for(accepted), "notes": proposals.notes})

    def _previewed(self, context: Context) -> Data:
        """Every answer as it will be if nothing more is typed."""
        if self._preview is None:
            defaults, answers = self._new_defaults(context), self._so_far(context, "")
            questions = {name: it for file in QUESTION_FILES for name, it in load(f"questions/{file}.yml").items()}
            for name in (name for name, question in questions.items() if "ask" in question and name not in answers):
                answers[name] = self._answer(context, defaults, name, answers)
            self._preview = answers
        return self._preview

    def _answer(self, context: Context, defaults: Defaults, name: str, so_far: Data) -> Any:
        """The `-d` value or the default. A wrong one is refused from here, where Copier shows no traceback."""
        given, say = self._given(context), self._steps.destination(context).say
        if name not in given:
            return defaults.of(name, so_far)
        if not (problem := choices.problem(name, given[name])):
            return given[name]
        if is_replay(context):  # which is given the stored answers as if by `-d`
            raise defaults.bad_stored(name, problem)
        typed = context["_copier_conf"]["data"][name]
        raise errors.Refusal(say(BAD_OPTION, name=name, value=typed, problem=say(problem)))

    def _default(self, context: Context, name: str) -> Any:
        return self._defaults_for(context).of(name, self._so_far(context, name))

    def _so_far(self, context: Context, name: str) -> Data:
        return {each: context[each] for each in self._reached if each != name}

    def _defaults_for(self, context: Context) -> Defaults:
        self._defaults = self._defaults or self._new_defaults(context)
        return self._defaults

    def _new_defaults(self, context: Context) -> Defaults:
        destination, answers_file = self._steps.destination(context), str(context["_copier_conf"]["answers_file"])
        return Defaults(destination, answers_file, self._given(context), self._proposals_for(context))

    def _proposals_for(self, context: Context) -> Proposals:
        self._proposals = self._proposals or Proposals(self._steps.destination(context).root)
        return self._proposals

    def _given(self, context: Context) -> Data:
        return {name: choices.parsed(name, value) for name, value in context["_copier_conf"]["data"].items()}


def _may_follow(name: str, value: object) -> bool:
    """A part that appears is picked up, but no update changes a stack that is known, the name or the language."""
    return value == "none" if name in STACK_ANSWERS else name not in ("language", "project_name", "packs")
