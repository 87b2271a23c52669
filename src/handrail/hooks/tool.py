"""PreToolUse: the guard first, then /dev's order of steps, then the skills of the file."""

from __future__ import annotations

from ..guard.judge import judge
from ..workflow import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from . import Answer, Event

READ_ONLY = {
    "en": "Handrail: code-reviewer changes nothing. Describe the fix in your findings instead.",
    "zh": "Handrail：code-reviewer 只读不改，请把修复办法写进审查结论。",
}


def handle(session: Session, event: Event, answer: Answer) -> None:
    project, tool_input = session.project, event["tool_input"]
    judgement = judge(project, event["tool_name"], tool_input)
    answer.guarded = True
    if judgement.verdict:
        answer.decide(judgement.verdict.decision, judgement.verdict.message)
    command = str(tool_input.get("command", ""))
    paths = [path for path in map(project.relative, judgement.writes) if path]
    if answer.decision == "deny" or not (paths or "handrail" in command):
        return
    if refusal := _reviewer_refusal(session, event, paths):
        answer.decide("deny", refusal)
    elif not _out_of_step(session, paths, command, answer) and paths and not _held(session, paths, tool_input, answer):
        from ..turn.ledger import Ledger

        Ledger(session).note_edits(paths, None if command or "notebook_path" in tool_input else tool_input)


def _reviewer_refusal(session: Session, event: Event, paths: list[str]) -> str | None:
    if not paths or event.get("agent_type") != "code-reviewer":
        return None
    from ..activation.invoked import agent_definition

    is_ours = "`handrail check`" in agent_definition(session.project, "code-reviewer")[1]
    return session.project.say(READ_ONLY) if is_ours else None


def _out_of_step(session: Session, paths: list[str], command: str, answer: Answer) -> bool:
    feature = followed_by(session)
    if feature is None:
        return False
    from ..workflow import gate

    if refusal := gate.objection(session.project, feature, paths, command):
        answer.decide("deny", refusal)
    elif not answer.decision and (question := gate.question(session.project, feature, command)):
        answer.decide("ask", question)
    return bool(refusal)


def _held(session: Session, paths: list[str], tool_input: Event, answer: Answer) -> bool:
    from ..activation.gate import hold
    from ..core.files import digest

    held = session.project.is_on("gate") and hold(session, paths, str(digest(repr(tool_input))))
    if held:
        answer.decide("deny", held[0])
        answer.context.append(held[1])
    return bool(held)
