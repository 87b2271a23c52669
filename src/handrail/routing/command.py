"""`handrail route`: how a prompt is routed in a fresh context, and why; or a test of labelled prompts."""

from __future__ import annotations

import argparse
import sys

from ..core.errors import Refusal
from ..core.files import decoded
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from ..core.skills import Catalog
from .cases import Outcome, measures, outcomes_in
from .plan import Plan, plan
from .prompt import clipped
from .rank import Match
from .words import humps, is_chinese, stem, words

SKILLS_SHOWN = 5
CLUES_SHOWN = 4

HELP = {
    "prompt": {"en": "the prompt; - reads stdin", "zh": "提示内容；- 表示从标准输入读取"},
    "test": {
        "en": "route the labelled prompts in a JSON Lines file; exit 1 if one fails",
        "zh": "测试 JSON Lines 文件中带标注的提示；有用例失败时退出码为 1",
    },
    "min": {"en": "with --test: the percentage that must pass", "zh": "配合 --test：必须通过的百分比"},
}
USAGE = {
    "en": "Give either a prompt or a file of cases: handrail route 'refund an order', or --test cases.jsonl",
    "zh": "请给出一条提示或一个用例文件：handrail route '给订单退款'，或 --test cases.jsonl",
}
BAD_MINIMUM = {"en": "--min takes a percentage from 0 to 100.", "zh": "--min 应为 0 到 100 之间的百分比。"}
IS_OFF = {
    "en": "HANDRAIL_OFF has switched routing off, so prompts are not routed at present.",
    "zh": "HANDRAIL_OFF 已关闭路由，目前不会为提示匹配技能。",
}
DELIVERED = {"en": "delivered", "zh": "直接送达"}
SUGGESTED = {"en": "suggested", "zh": "列为候选"}
NOT_NAMED = {"en": "not named", "zh": "未被列出"}
NO_MATCH = {"en": "No skill matches this prompt.", "zh": "没有技能与这条提示匹配。"}
ADDED = {"en": "{size} characters would go to the model.", "zh": "将向模型附加 {size} 个字符。"}
FAILED = {
    "en": "{path}:{line}: {prompt}\n  needs: {need}; delivered: {delivered}; suggested: {suggested}",
    "zh": "{path}:{line}: {prompt}\n  需要：{need}；直接送达：{delivered}；列为候选：{suggested}",
}
MEASURES = {
    "passed": {"en": "cases passed", "zh": "通过的用例"},
    "named": {"en": "tasks with a needed skill among the first three", "zh": "所需技能排在前三的任务"},
    "wanted": {"en": "delivered skills that were needed or acceptable", "zh": "送达的技能中需要或可接受的"},
    "outright": {"en": "tasks that got a needed skill delivered", "zh": "所需技能被直接送达的任务"},
    "needless": {"en": "no-skill prompts that got a delivery", "zh": "无需技能却收到技能的提示"},
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="handrail route")
    parser.add_argument("prompt", nargs="*", help=project.say(HELP["prompt"]))
    parser.add_argument("--test", metavar="FILE", help=project.say(HELP["test"]))
    parser.add_argument("--min", metavar="PERCENT", type=float, default=100, help=project.say(HELP["min"]))
    parser.add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    options = parser.parse_intermixed_args(arguments)
    if bool(options.prompt) == bool(options.test):
        raise Refusal(project.say(USAGE))
    if not 0 <= options.min <= 100:
        raise Refusal(project.say(BAD_MINIMUM))
    if not project.is_on("routing"):
        project.problems.append(project.say(IS_OFF))
    catalog = Catalog(project)
    if options.test:
        outcomes = outcomes_in(project, catalog, options.test)
        print(_report_json(outcomes) if options.json else _report(project, options.test, outcomes))
        return int(100 * sum(outcome.passed for outcome in outcomes.values()) < options.min * len(outcomes))

    prompt = " ".join(options.prompt)
    if prompt == "-":
        prompt = decoded(sys.stdin.buffer.read())
    routed = plan(project, catalog, prompt, set())
    named = {"delivered": routed.delivered, "suggested": routed.suggested}
    print(as_json(named) if options.json else _explanation(project, routed, prompt))
    return 0


def _explanation(project: Project, routed: Plan, prompt: str) -> str:
    shown = routed.matches[:SKILLS_SHOWN]
    width = max((len(match.id) for match in shown), default=0)
    text = clipped(prompt)
    spelt = {stem(word): word for word in words(f"{humps(text)} {text}".lower())}
    rows = []
    for match in shown:
        fate = DELIVERED if match.id in routed.delivered else SUGGESTED if match.id in routed.suggested else NOT_NAMED
        rows.append(f"{project.say(fate)}  {match.id:<{width}}  {match.score:.2f}  {_clues(match, spelt)}")
    return "\n".join([*(rows or [project.say(NO_MATCH)]), project.say(ADDED, size=len(routed.context))])


def _clues(match: Match, spelt: dict[str, str]) -> str:
    """The weightiest clues, in the prompt's own words instead of their stems."""
    weightiest = sorted(match.clues.items(), key=lambda clue: (-abs(clue[1]), clue[0]))[:CLUES_SHOWN]
    return ", ".join(
        f"{('' if is_chinese(term) else ' ').join(spelt.get(unit, unit) for unit in term.split())} {weight:+.2f}"
        for term, weight in weightiest
    )


def _report(project: Project, path: str, outcomes: dict[int, Outcome]) -> str:
    rows = []
    for line, outcome in outcomes.items():
        if not outcome.passed:
            lists = {key: ", ".join(getattr(outcome, key)) or "-" for key in ("need", "delivered", "suggested")}
            prompt = " ".join(outcome.prompt.split())[:100]
            rows.append(project.say(FAILED, path=path, line=line, prompt=prompt, **lists))
    for name, (count, total) in measures(list(outcomes.values())).items():
        if total:
            rows.append(f"{count / total:>6.1%}  {f'{count}/{total}':<9} {project.say(MEASURES[name])}")
    return "\n".join(rows)


def _report_json(outcomes: dict[int, Outcome]) -> str:
    fields = ("prompt", "need", "delivered", "suggested")
    failures = [
        {"line": line, **{field: getattr(outcome, field) for field in fields}}
        for line, outcome in outcomes.items()
        if not outcome.passed
    ]
    figures = {name: {"count": count, "of": of} for name, (count, of) in measures(list(outcomes.values())).items()}
    return as_json({"measures": figures, "failures": failures})
