"""The answer to a prompt: the skills whose rules are delivered, and the protocol that asks for the others."""

from __future__ import annotations

from ..skills import CONTEXT_CAP
from .rank import rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from ..skills import Catalog
    from .rank import Match

DEFAULTS = {"protocol": "short", "deliver": True}
PROTOCOLS = ("short", "table", "off")
PROTOCOL_CAP = 400
NAMED_AT_MOST = 3

SHORT = {
    "en": "This project's skill protocol:\n"
    "1. Evaluate which skills this request needs{likely}. Any installed skill may apply. Write only the yeses.\n"
    "2. Activate each with the Skill tool, unless its rules are already in context.\n"
    "3. Implement after that, following their rules.",
    "zh": "本项目的技能流程：\n"
    "1. 评估：判断这个请求需要哪些技能{likely}。任何已安装的技能都可以选，只写出需要的。\n"
    "2. 激活：用 Skill 工具逐个加载；规则已在上下文中的不必再加载。\n"
    "3. 实现：加载完再动手，并遵守其中的规则。",
}
TABLE = {
    "en": "This project's skill protocol:\n"
    "1. Evaluate each skill below on a line of its own, as `skill: yes or no, reason`{likely}.\n"
    "2. Activate each yes with the Skill tool.\n"
    "3. Implement after that, following their rules.\n"
    "Skills: {skills}",
    "zh": "本项目的技能流程：\n"
    "1. 评估：下列技能每个写一行，格式为“技能：是或否，理由”{likely}。\n"
    "2. 激活：用 Skill 工具加载每个答“是”的技能。\n"
    "3. 实现：加载完再动手，并遵守其中的规则。\n"
    "技能：{skills}",
}
LIKELY = {"en": " (likely: {names})", "zh": "（可能是：{names}）"}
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
    unloaded = [id for id, skill in catalog.skills.items() if skill.automatic and id not in loaded]

    # Delivering a skill only shortens the protocol, so this much room is enough for it.
    left = room - _length(_protocol(project, protocol, [match.id for match in wanted], unloaded))
    texts = []
    for match in wanted:
        rules = f"\n\n{catalog.skills[match.id].rules()}" if match.clear and choices["deliver"] else ""
        if rules and _length(rules) <= left and not _needs_the_client(rules):
            left -= _length(rules)
            texts.append(rules)
            answer.delivered.append(match.id)
            unloaded.remove(match.id)
        else:
            answer.suggested.append(match.id)

    asking = _protocol(project, protocol, answer.suggested, unloaded) if left >= 0 else ""
    answer.context = "".join([asking, *texts]).lstrip()
    if answer.delivered:
        answer.notice = project.say(NOTICE, names=", ".join(answer.delivered))
    return answer


def _protocol_name(project: Project, written: str) -> str:
    if written.lower() in PROTOCOLS:
        return written.lower()
    project.problems.append(project.say(UNKNOWN_PROTOCOL, known=", ".join(PROTOCOLS)))
    return "short"


def _protocol(project: Project, name: str, shortlist: list[str], unloaded: list[str]) -> str:
    if name == "off" or not unloaded:
        return ""
    likely = project.say(LIKELY, names=", ".join(shortlist)) if shortlist else ""
    if name == "table":
        return project.say(TABLE, likely=likely, skills=", ".join(unloaded))
    text = project.say(SHORT, likely=likely)
    return text if _length(text) <= PROTOCOL_CAP else _protocol(project, name, shortlist[:-1], unloaded)


def _needs_the_client(rules: str) -> bool:
    """Arguments and inline commands are filled in only when the Skill tool loads a skill."""
    return "$ARGUMENTS" in rules or " !`" in rules or "\n!`" in rules


def _length(text: str) -> int:
    """As the client counts."""
    return len(text.encode("utf-16-le", "replace")) // 2
