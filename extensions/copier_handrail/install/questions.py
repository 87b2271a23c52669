"""The `_question` object of template/questions/*.yml: defaults, choices and validators."""

from __future__ import annotations

import json
from typing import Any

from jinja2.runtime import Context

from ..sources import Data, domains
from . import choices
from .proposals import FOLDER_ANSWERS, STACK_ANSWERS, Proposals
from .shared import errors
from .steps import Steps, called_by_copier, is_replay

BELONG_TO_THE_BACK_END = ("backend_language", "persistence", "base_package")

EVIDENCE = {"en": " (found {value}, from {source})", "zh": "（检测到 {value}，依据：{source}）"}
BAD_OPTION = {"en": "-d {name}={value}: {problem}", "zh": "-d {name}={value}：{problem}"}
BAD_STORED = {"en": "{file}, {name}: {problem}", "zh": "{file} 中的 {name}：{problem}"}


class Questions:
    """Copier treats each question in this order: it validates the answer that it remembers and forgets it if that
    fails, evaluates `ask`, and only then takes a `-d` value, the remembered answer or the default.

    Objecting before `ask` is therefore how a stale answer, or another template's, makes way for our default.
    """

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._reached: list[str] = []
        self._proposals: Proposals | None = None
        self._proposed: Data = {}

    @called_by_copier
    def ask(self, context: Context, name: str, applies: bool = True) -> bool:
        self._reached.append(name)
        options, say = context["_copier_conf"], self._steps.destination(context).say
        if name not in options["data"]:
            self._default(context, name)  # refuses here, where Copier shows a message and not a traceback
        elif problem := choices.problem(name, self._given(context)[name]):
            if is_replay(context):  # which is given the stored answers as if by `-d`
                raise self._bad_stored(context, name, problem)
            raise errors.Refusal(say(BAD_OPTION, name=name, value=options["data"][name], problem=say(problem)))
        return applies and not (options["skip_answered"] and name in self._steps.remembered(context))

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
        known = (
            self._given(context).get(name) if name in context["_copier_conf"]["data"] else self._default(context, name)
        )
        labelled = choices.labelled(name, context.get("backend"), known, self._steps.destination(context).say)
        return json.dumps(labelled, ensure_ascii=False)

    @called_by_copier
    def help(self, context: Context, name: str, **text: str) -> str:
        say = self._steps.destination(context).say
        source = self._proposals_for(context).evidence(name)
        return say(text) + (say(EVIDENCE, value=self._proposal(context, name), source=source) if source else "")

    @called_by_copier
    def detected(self, context: Context) -> str:
        """The answers that will follow the repository, and what the closing message says about detection."""
        accepted = {name: value for name, value in self._proposed.items() if context[name] == value}
        answers = {name: value for name, value in accepted.items() if _may_follow(name, value)}
        remarks = self._proposals_for(context).remarks(accepted)
        return json.dumps({"answers": answers, **remarks})

    def _default(self, context: Context, name: str) -> Any:
        if not self._is_settled(context, name):
            return self._proposal(context, name)
        destination, value = self._steps.destination(context), self._steps.remembered(context)[name]
        if name == "skills" and isinstance(value, list):
            value = [skill for skill in domains() if skill in value]
        if problem := choices.problem(name, value):
            raise self._bad_stored(context, name, problem)
        if name == "references":
            value = {skill: [path for path in paths if destination.has(path)] for skill, paths in value.items()}
        return value

    def _bad_stored(self, context: Context, name: str, problem: dict[str, str]) -> errors.Refusal:
        destination, file = self._steps.destination(context), context["_copier_conf"]["answers_file"]
        return destination.refusal(BAD_STORED, file=file, name=name, problem=destination.say(problem))

    def _is_settled(self, context: Context, name: str) -> bool:
        """Whether the last answer stands. One that was only detected follows the repository and the other answers."""
        remembered = self._steps.remembered(context)
        if name not in remembered:
            return False
        if name in BELONG_TO_THE_BACK_END and context["backend"] != remembered.get("backend"):
            return False
        return bool(self._steps.destination(context).record.detected.get(name) != remembered[name])

    def _proposal(self, context: Context, name: str) -> Any:
        if name not in self._proposed:
            # What detection must work from: `-d`, what the team settled before, and what it has answered so far.
            remembered = self._steps.remembered(context)
            folders = FOLDER_ANSWERS if name in FOLDER_ANSWERS else ()
            settled = {each: remembered[each] for each in folders if self._is_settled(context, each)}
            so_far = {each: context[each] for each in self._reached if each != name}
            self._proposed[name] = self._proposals_for(context).of(name, {**settled, **self._given(context), **so_far})
        return self._proposed[name]

    def _proposals_for(self, context: Context) -> Proposals:
        self._proposals = self._proposals or Proposals(self._steps.destination(context).root)
        return self._proposals

    def _given(self, context: Context) -> Data:
        return {name: choices.parsed(name, value) for name, value in context["_copier_conf"]["data"].items()}


def _may_follow(name: str, value: object) -> bool:
    """A part that appears is picked up, but no update changes a stack that is known, the name or the language."""
    return value == "none" if name in STACK_ANSWERS else name not in ("language", "project_name")
