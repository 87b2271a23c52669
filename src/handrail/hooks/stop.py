"""Stop: at most one continuation for the model, then a summary for the person."""

from __future__ import annotations

from ..core import git, journal
from ..turn.changes import changed_in_turn
from ..turn.ledger import Ledger
from ..workflow import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.session import Session
    from ..workflow.feature import Feature
    from . import Answer, Event

FINDINGS_AT_MOST = 12

MEND = {
    "en": "Handrail checked the lines that you wrote in this turn against the project's rules. Please mend these "
    "errors before you finish. If one is a false alarm, tell the user why.\n{findings}",
    "zh": "Handrail 按项目规则检查了你本轮写下的代码，请在结束前修复以下错误。如果是误报，请向用户说明原因。"
    "\n{findings}",
}
GO_ON = {
    "en": "Handrail: the feature is not finished. Go on with it, or ask the user what you need to "
    "know.\n{instructions}",
    "zh": "Handrail：功能还没有完成。请继续，或向用户提出你需要确认的问题。\n{instructions}",
}


def handle(session: Session, event: Event, answer: Answer) -> None:
    project, ledger = session.project, Ledger(session)
    edits, flags = ledger.read()
    dirty = git.changed_files(project.root)
    changed = changed_in_turn(project.root, ledger, edits, dirty)
    own: list[Finding] = []
    unseen: list[Finding] = []
    if changed and project.is_on("checks"):
        from ..turn.errors import new_errors

        own, unseen = new_errors(project, changed, edits, dirty)
    feature = followed_by(session)
    if not (event.get("stop_hook_active") or "sent back" in flags):
        is_at_work = (
            feature and "halt" not in flags and (changed or "dev" in flags or feature.step != feature.rested_at)
        )
        unfinished = _unfinished(session, feature, event) if feature and is_at_work else ""
        if reason := "\n\n".join(filter(None, [_errors(session, own), unfinished])):
            ledger.mark("sent back")
            answer.decide("block", reason)
            return
    if feature:
        from ..workflow.conversation import turn_ended

        turn_ended(project, feature, [cron.get("prompt", "") for cron in event.get("session_crons", [])])
    if changed and project.is_on("summary"):
        from ..turn.summary import summary

        answer.notices.append(summary(project, changed, dirty, own + unseen, feature))
    for finding in own + unseen:
        journal.record(project, "check", rule=finding.rule, outcome="reported")
    ledger.remember_deleted(dirty)
    ledger.begin()  # a task notification brings another Stop with no prompt before it


def _errors(session: Session, findings: list[Finding]) -> str:
    if not findings:
        return ""
    from ..checks.report import for_people

    for finding in findings:
        journal.record(session.project, "check", rule=finding.rule, outcome="sent back")
    return session.project.say(MEND, findings=for_people(session.project, findings[:FINDINGS_AT_MOST]))


def _unfinished(session: Session, feature: Feature, event: Event) -> str:
    if event.get("background_tasks"):
        return ""
    from ..workflow import conversation, report

    project = session.project
    asked = conversation.asks_the_user(event.get("last_assistant_message") or "") and not feature.unattended
    if asked or conversation.open_question(project, feature):
        return ""
    return project.say(GO_ON, instructions=report.instructions(project, session.catalog, feature))
