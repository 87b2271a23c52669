"""The checks and the linter on what a turn wrote. What they find goes back to the model once."""

from __future__ import annotations

from ..core import journal
from ..turn.changes import changes_of
from ..turn.ledger import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.events import Answer, Event
    from ..core.project import Project
    from ..core.session import Session

FINDINGS_AT_MOST = 12

MEND = {
    "en": "Handrail checked the lines that you wrote in this turn against the project's rules. Please mend these "
    "errors before you finish. If one is a false alarm, tell the user why.\n{findings}",
    "zh": "Handrail 按项目规则检查了你本轮写下的代码，请在结束前修复以下错误。如果是误报，请向用户说明原因。"
    "\n{findings}",
}
CONSIDER = {
    "en": "Handrail: your change departs from what this repository usually does. You are told once. Follow each "
    "unless this case really differs; if it does, change nothing and give the reason in your answer.\n{findings}",
    "zh": "Handrail：你的改动与本仓库的一贯做法不同，这里只提醒一次。除非这次的情况确实不同，否则请照做；"
    "确实不同的话不用改，在回答中说明原因即可。\n{findings}",
}
LINTED = {
    "en": "Handrail ran the project's own linter on the files that you changed. Please mend what is new:\n{messages}",
    "zh": "Handrail 用项目自己的代码检查工具检查了你改动的文件，请修复以下新出现的问题：\n{messages}",
}


def stop(session: Session, event: Event, answer: Answer) -> None:
    project, turn = session.project, changes_of(session)
    if not (turn.written and project.is_on("checks")):
        return
    from ..review.findings import new_findings

    findings = new_findings(project, turn.written)
    turn.errors = [finding for finding in findings if finding.severity == "error"]
    if event.is_continuation:
        return
    # Our own warnings are doubts about one line. Those that come from the repository's habits or its team are not.
    warnings = [one for one in findings if one.severity != "error" and (one.kind == "habit" or not one.skill)]
    reasons = [_sent_back(project, MEND, turn.errors), _sent_back(project, CONSIDER, warnings)]
    if project.is_on("linter"):
        from ..review.linters import new_messages

        if messages := new_messages(project.root, turn.written):
            reasons.append(project.say(LINTED, messages="\n".join(messages[: 2 * FINDINGS_AT_MOST])))
    for reason in filter(None, reasons):
        Ledger(session).mark("sent back")
        answer.send_back(reason)


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    for finding in changes_of(session).errors:
        journal.record(session.project, "check", rule=finding.rule, outcome="reported")


def _sent_back(project: Project, message: dict[str, str], findings: list[Finding]) -> str:
    if not findings:
        return ""
    from ..checks.report import for_people

    for finding in findings:
        journal.record(project, "check", rule=finding.rule, outcome="sent back")
    return project.say(message, findings=for_people(project, findings[:FINDINGS_AT_MOST]))
