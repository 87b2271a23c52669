"""Getting skills in front of the model, and knowing which ones it has."""

from __future__ import annotations

from ..core.events import SKILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

ACTIVE = {
    "en": "Handrail's hooks are running for this agent too.",
    "zh": "Handrail 的钩子对这个子代理同样生效。",
}


def session_start(session: Session, event: Event, answer: Answer) -> None:
    from ..activation.record import Record

    if event.source != "resume":
        Record(session).forget()


def agent_start(session: Session, event: Event, answer: Answer) -> None:
    from ..activation.invoked import preloaded, team_rules
    from ..activation.record import Record
    from ..core.skills import CONTEXT_CAP

    answer.context.append(session.project.say(ACTIVE))
    skills, record = preloaded(session, event.agent_type), Record(session)
    for skill in skills:
        record.load(skill.id, "preloaded")
        answer.context.append(team_rules(session.project, skill, (CONTEXT_CAP - 100) // len(skills) - 2))


def prompt(session: Session, event: Event, answer: Answer) -> None:
    from ..activation.record import Record

    record = Record(session)
    if event.prompt.startswith("/") and _is_command(session, event, answer):
        return
    routed = None
    if session.project.is_on("routing"):
        from ..core.skills import CONTEXT_CAP, size_of
        from ..routing.plan import plan

        room = CONTEXT_CAP - sum(size_of(text) + 2 for text in answer.context if text)
        routed = plan(session.project, session.catalog, event.prompt, record.loaded, room)
        answer.notices.append(routed.notice)
        # The answer is whole before anything is written, so that a state folder which cannot be written costs no skill.
        answer.context.append(routed.context)
    record.arrive(list(record.on_the_way))
    for skill in routed.delivered if routed else ():
        record.load(skill, "delivered")


def _is_command(session: Session, event: Event, answer: Answer) -> bool:
    from ..activation.invoked import team_rules
    from ..activation.record import Record
    from ..activation.slash import command_in

    if skill := session.catalog.named(event.command):
        answer.context.append(team_rules(session.project, skill))
        if not session.catalog.is_command(skill):
            Record(session).load(skill.id, "typed")
    return command_in(session, event.prompt) is not None


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    project, call = session.project, event.call
    reads = list(filter(None, map(project.relative, call.judgement.reads))) if call.judgement else []
    if not ((call.writes or reads) and project.is_on("gate")):
        return
    from ..activation import gate

    if call.writes:
        gate.on_writing(session, event, call.writes, answer)
    if reads and answer.decision != "deny":
        gate.on_reading(session, event, reads, answer)


def after_tool(session: Session, event: Event, answer: Answer) -> None:
    call = event.call
    if call.kind == SKILL and not event.failed and (skill := session.catalog.named(call.name)):
        from ..activation.invoked import team_rules
        from ..activation.record import Record

        answer.context.append(team_rules(session.project, skill))
        if not session.catalog.is_command(skill):
            Record(session).send([skill.id], call.id, "model")
