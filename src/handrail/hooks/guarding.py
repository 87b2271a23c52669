"""The guard's verdict on a tool call."""

from __future__ import annotations

from ..guard.judge import judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

READ_ONLY = {
    "en": "Handrail: code-reviewer changes nothing. Describe the fix in your findings instead.",
    "zh": "Handrail：code-reviewer 只读不改，请把修复办法写进审查结论。",
}


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    project, call = session.project, event.call
    judgement = call.judgement = judge(project, call)
    call.writes = [path for path in map(project.relative, judgement.writes) if path]
    if verdict := judgement.verdict:
        (answer.deny if verdict.decision == "deny" else answer.ask)(verdict.message)
    if answer.decision != "deny" and call.writes and _is_our_reviewer(session, event.agent_type):
        answer.deny(project.say(READ_ONLY))


def _is_our_reviewer(session: Session, agent_type: str) -> bool:
    if agent_type != "code-reviewer":
        return False
    from ..activation.invoked import agent_definition

    return "`handrail check`" in agent_definition(session.project, agent_type)[1]
