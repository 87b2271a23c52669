"""Hands over a file's rules when the model first reads it, and holds an edit that would go in without them."""

from __future__ import annotations

from ..core.skills import CONTEXT_CAP, size_of
from .file_rules import RULE_FILE, rules_of_files
from .record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session
    from .file_rules import Rules

HELD = {
    "en": "Handrail: in this project, edits to {path} follow the rules of {names}. They come with this message's "
    "results; please read them and make the edit again.",
    "zh": "Handrail：按本项目规定，修改 {path} 要遵循 {names} 的规则，规则已随本条消息的结果给出，请阅读后重新修改。",
}
WITH_A_HOLD = {
    "en": "Handrail, this project's own hook, held the edit to {path} once, so that it is written with the project's "
    "rules in view. Nothing is wrong and nothing was changed. Fit the edit to these rules, then make it again.",
    "zh": "Handrail 是本项目自己的钩子，它把对 {path} 的修改暂缓了一次，以便你先看到项目的规则。这不是错误，"
    "文件也没有变。请按以下规则调整后重新修改。",
}
WITH_A_FILE = {
    "en": "Handrail, this project's own hook: what holds here for files such as {path}, should you change one.",
    "zh": "Handrail（本项目自己的钩子）：如果要修改 {path} 这类文件，以下是本项目的做法。",
}
READ_IT = {
    "en": "The rules of {name} are too long to attach: read {place} before you edit.",
    "zh": "{name} 的规则太长，无法附上：修改之前请先阅读 {place}。",
}


def on_reading(session: Session, event: Event, paths: list[str], answer: Answer) -> None:
    record = Record(session)
    unseen = [rules for rules in rules_of_files(session, paths, record.loaded) if rules.key not in record.loaded]
    if event.loads_scoped_rules:
        record.send([rules.key for rules in unseen if rules.key.startswith(RULE_FILE)], event.call.id, "read")
    _deliver(session, record, event, unseen, answer, "read")


def on_writing(session: Session, event: Event, paths: list[str], answer: Answer) -> None:
    record = Record(session)
    due = rules_of_files(session, paths, record.loaded)
    needed = [rules for rules in due if not rules.is_a_line]
    # Rules that came with an earlier call of the same message have not been seen when this one was written.
    calls = {record.on_the_way[rules.key] for rules in needed if rules.key in record.on_the_way}
    seen = set(filter(event.had_seen, calls))
    record.arrive([key for key, call in record.on_the_way.items() if call in seen])
    missing = [rules for rules in needed if rules.key not in record.loaded or rules.key in record.on_the_way]
    _deliver(session, record, event, due, answer, "gate" if missing else "read")
    if missing:
        answer.deny(session.project.say(HELD, path=missing[0].path, names=", ".join(map(_name, missing))))


def _deliver(session: Session, record: Record, event: Event, due: list[Rules], answer: Answer, how: str) -> None:
    """What does not fit beside a read waits for the next one. An edit cannot wait, so it is told where to look."""
    project, due = session.project, [rules for rules in due if rules.key not in record.loaded]
    if not due:
        return
    opening = project.say(WITH_A_HOLD if how == "gate" else WITH_A_FILE, path=due[0].path)
    pointers = {rules.key: project.say(READ_IT, name=_name(rules), place=rules.place) for rules in due if rules.place}
    room = CONTEXT_CAP - sum(size_of(text) + 2 for text in (*answer.context, opening, *pointers.values()))
    texts = {}
    for rules in sorted(due, key=lambda rules: rules.is_a_line):
        text = rules.text() or ""
        if text and size_of(text) + 3 <= room:
            texts[rules.key], room = f"- {text}" if rules.is_a_line else text + "\n", room - size_of(text) - 3
        elif rules.place and how == "gate":
            texts[rules.key] = pointers[rules.key] + "\n"
    if won := record.send(texts, event.call.id, how):
        answer.context.append("\n".join([opening, "", *(texts[key] for key in texts if key in won)]).rstrip())


def _name(rules: Rules) -> str:
    return rules.key.replace(RULE_FILE, ".claude/rules/")
