"""Holds the first edit to a governed file until the model has the skill's rules."""

from __future__ import annotations

from ..core.skills import CONTEXT_CAP, fitting
from .record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session

# A hook that was removed, or an old client, may never report the end of a message. The gate must not loop then.
HOLDS_IN_ONE_MESSAGE = 30

HELD = {
    "en": "Handrail: in this project, edits to {path} follow the rules of {skills}. They come with this result; "
    "please read them and make the edit again.",
    "zh": "Handrail：按本项目规定，修改 {path} 要遵循 {skills} 的规则，规则已随本结果给出，请阅读后重新修改。",
}
RULES = {
    "en": "Handrail, this project's own hook, held the edit to {path} once, so that it is written with the team's "
    "rules in view. Nothing is wrong and nothing was changed. Fit the edit to these rules, then make it again.",
    "zh": "Handrail 是本项目自己的钩子，它把对 {path} 的修改暂缓了一次，以便你先看到团队规则。这不是错误，"
    "文件也没有变。"
    "请按以下规则调整后重新修改。",
}
READ_IT = {
    "en": "The rules of {skill} are too long to attach: read SKILL.md and any team.md in {folder} first.",
    "zh": "{skill} 的规则太长，无法附上：请先阅读 {folder} 下的 SKILL.md 和 team.md（如有）。",
}


def hold(session: Session, paths: list[str], call: str) -> tuple[str, str] | None:
    """The reason and the rules for holding a call that writes `paths`, or None if it may run."""
    project = session.project
    governed = {skill.id: (skill, path) for path in paths for skill in session.catalog.governing(path)}
    if not governed:
        return None
    record = Record(session)
    if call in record.held or len(record.held) >= HOLDS_IN_ONE_MESSAGE:
        record.arrive()  # a retry shows that the model has had our answer
    unseen = [pair for id, pair in governed.items() if id not in record.loaded and id not in record.asked]
    if not unseen:
        return None
    record.hold(call)
    path = unseen[0][1]
    reason = project.say(HELD, path=path, skills=", ".join(skill.id for skill, _ in unseen))
    unsent = [skill for skill, _ in unseen if skill.id not in record.on_the_way]
    if not unsent:
        return reason, ""
    opening = project.say(RULES, path=path)
    pointers = {skill.id: project.say(READ_IT, skill=skill.id, folder=skill.folder) for skill in unsent}
    attached = fitting(unsent, CONTEXT_CAP - len(opening) - sum(len(text) + 2 for text in pointers.values()))
    for skill in unsent:
        if skill.id in attached:
            record.send(skill.id, "gate")
        else:
            record.ask(skill.id)
    return reason, "\n\n".join([opening, *{**pointers, **attached}.values()])
