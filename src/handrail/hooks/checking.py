"""The checks on what a turn wrote."""

from __future__ import annotations

from ..core import journal
from ..turn.changes import changes_of
from ..turn.ledger import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

FINDINGS_AT_MOST = 12

MEND = {
    "en": "Handrail checked the lines that you wrote in this turn against the project's rules. Please mend these "
    "errors before you finish. If one is a false alarm, tell the user why.\n{findings}",
    "zh": "Handrail 按项目规则检查了你本轮写下的代码，请在结束前修复以下错误。如果是误报，请向用户说明原因。"
    "\n{findings}",
}


def stop(session: Session, event: Event, answer: Answer) -> None:
    project, turn = session.project, changes_of(session)
    if not (turn.changed and project.is_on("checks")):
        return
    from ..turn.errors import new_errors

    own, unseen = new_errors(project, turn.changed, turn.edits, turn.dirty)
    turn.errors = own + unseen
    if own and not event.is_continuation:
        from ..checks.report import for_people

        for finding in own:
            journal.record(project, "check", rule=finding.rule, outcome="sent back")
        Ledger(session).mark("sent back")
        answer.send_back(project.say(MEND, findings=for_people(project, own[:FINDINGS_AT_MOST])))


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    for finding in changes_of(session).errors:
        journal.record(session.project, "check", rule=finding.rule, outcome="reported")
