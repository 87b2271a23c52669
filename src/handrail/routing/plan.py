"""The answer to a prompt: the skills whose rules are delivered, and the protocol that asks for the others."""

from __future__ import annotations

from ..core.skills import CONTEXT_CAP, fitting, size_of
from .rank import rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.skills import Catalog, Skill
    from .rank import Match

DEFAULTS = {"protocol": "short", "deliver": True}
PROTOCOLS = ("short", "table", "off")
PROTOCOL_CAP = 400
NAMED_AT_MOST = 3
FOR_FIRST_FILES = ("code-patterns", "test-development")

SHORT = {
    "en": "This project's skill protocol:\n"
    "1. Evaluate which skills this request needs{candidates}. Any installed skill may apply. Name only "
    "those that you will load.\n"
    "2. Activate each with the Skill tool, beside your first tool calls: it needs no turn of its own.\n"
    "3. Implement after that.",
    "zh": "本项目的技能流程：\n"
    "1. 评估：判断这个请求需要哪些技能{candidates}。任何已安装的技能都可以选，只写出要加载的。\n"
    "2. 激活：用 Skill 工具加载，和第一批工具调用放在同一条消息里，不必单独占一轮。\n"
    "3. 实现：加载完再动手。",
}
TABLE = {
    "en": "This project's skill protocol:\n"
    "1. Evaluate each skill below on a line of its own, as `skill: yes or no, reason`{candidates}.\n"
    "2. Activate each yes with the Skill tool.\n"
    "3. Implement after that, following their rules.\n"
    "Skills: {skills}",
    "zh": "本项目的技能流程：\n"
    "1. 评估：下列技能每个写一行，格式为“技能：是或否，理由”{candidates}。\n"
    "2. 激活：用 Skill 工具加载每个答“是”的技能。\n"
    "3. 实现：加载完再动手，并遵守其中的规则。\n"
    "技能：{skills}",
}
CANDIDATES = {"en": " (candidates: {names})", "zh": "（候选：{names}）"}
NOTICE = {"en": "Handrail loaded {names}", "zh": "Handrail 已加载 {names}"}
UNKNOWN_PROTOCOL = {
    "en": "handrail.json: activation.protocol is ignored; use one of: {known}",
    "zh": "handrail.json：已忽略 activation.protocol，可用的值有：{known}",
}


class Plan:
    def __init__(self) -> None:
        self.matches: list[Match] = []  # the ranking behind it
        self.delivered: list[str] = []
        self.suggested: list[str] = []
        self.context = ""  # for the model
        self.notice = ""  # for the person


def plan(project: Project, catalog: Catalog, prompt: str, loaded: set[str], room: int = CONTEXT_CAP) -> Plan:
    """What to tell the model, in at most `room` UTF-16 units, given the skills that its context has `loaded`."""
    choices = project.choices("activation", DEFAULTS)
    protocol = _protocol_name(project, choices["protocol"])
    answer = Plan()
    matches = rank(project, catalog, prompt)
    if matches is None:
        return answer
    answer.matches = matches
    # The shortlist is cut before the loaded skills leave it, or each prompt would ask for ever weaker ones.
    wanted = [match for match in matches[:NAMED_AT_MOST] if match.id not in loaded]
    wanted = [match for match in wanted if not catalog.skills[match.id].is_silent]
    shortlist = [match.id for match in wanted]
    unloaded = [id for id, skill in catalog.skills.items() if skill.automatic and id not in loaded]
    unloaded = [id for id in unloaded if not catalog.skills[id].is_silent]

    # With no code to read, nothing would bring these before the first files are written, and each would be held.
    firsts = [id for id in FOR_FIRST_FILES if wanted and catalog.has_no_code and id in unloaded and id not in shortlist]

    # A delivery only shortens the protocol, so what is left beside this one is free for rules.
    left = room - size_of(_protocol(project, protocol, [*shortlist, *firsts], unloaded))
    clear = [catalog.skills[match.id] for match in wanted if match.clear and choices["deliver"]]
    rules = fitting([skill for skill in clear if not _needs_the_client(skill)], left)
    answer.delivered = list(rules)
    answer.suggested = [id for id in shortlist if id not in rules]

    asking = _protocol(project, protocol, [*answer.suggested, *firsts], [id for id in unloaded if id not in rules])
    answer.context = "\n\n".join(filter(None, [asking, *rules.values()])) if left >= 0 else ""
    answer.notice = project.say(NOTICE, names=", ".join(rules)) if rules else ""
    return answer


def _protocol_name(project: Project, written: str) -> str:
    if written.lower() in PROTOCOLS:
        return written.lower()
    project.problems.append(project.say(UNKNOWN_PROTOCOL, known=", ".join(PROTOCOLS)))
    return "short"


def _protocol(project: Project, name: str, shortlist: list[str], unloaded: list[str]) -> str:
    if name == "off" or not unloaded:
        return ""
    candidates = project.say(CANDIDATES, names=", ".join(shortlist)) if shortlist else ""
    if name == "table":
        return project.say(TABLE, candidates=candidates, skills=", ".join(unloaded))
    text = project.say(SHORT, candidates=candidates)
    return text if size_of(text) <= PROTOCOL_CAP else _protocol(project, name, shortlist[:-1], unloaded)


def _needs_the_client(skill: Skill) -> bool:
    """Arguments and inline commands are filled in only when the Skill tool loads a skill."""
    rules = skill.rules()
    return any(mark in rules for mark in ("$ARGUMENTS", " !`", "\n!`"))
