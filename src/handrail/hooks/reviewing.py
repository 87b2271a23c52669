"""Sends a risky change to review, once for each request."""

from __future__ import annotations

import os

from ..core.files import discard, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

REVIEWER = "code-reviewer"
CHOICES = {"automatic": True}
FILES_NAMED_AT_MOST = 20

REVIEW = {
    "en": "Handrail: this change has {risks}, so this project has it reviewed once before you finish. Start the "
    "`code-reviewer` agent in the foreground, with the user's request word for word and these files: {files}. (If "
    "you cannot start an agent, follow .claude/agents/code-reviewer.md yourself.) Make the fixes that it lists under "
    "Mend, unless you find one wrong. What it lists for the user goes into your answer, not into the code.",
    "zh": "Handrail：这次改动包含{risks}，按本项目的规定，结束前要审查一次。请在前台启动 `code-reviewer` 子代理，"
    "把用户的原话和这些文件交给它：{files}。（无法启动子代理时，请自己按 .claude/agents/code-reviewer.md 审查。）"
    "它列在“需要修改”下的问题，除非你确认有误，否则都要修复；"
    "列在“告知用户”下的只写进你的回答，不要改代码。",
}
AND = {"en": " and ", "zh": "和"}


def prompt(session: Session, event: Event, answer: Answer) -> None:
    if not event.joins_turn:
        discard(_marker(session))


def agent_start(session: Session, event: Event, answer: Answer) -> None:
    if event.agent_type == REVIEWER:
        write_whole(_marker(session), b"")


def stop(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.changes import changes_of
    from ..workflow import followed_by

    project, written = session.project, changes_of(session).written
    if not written or event.is_continuation or event.has_background_work or os.path.exists(_marker(session)):
        return
    is_wanted = project.is_on("review") and project.choices("review", CHOICES)["automatic"]
    # /dev has a review of its own, at its own step.
    is_in_dev = followed_by(session) or "dev" in changes_of(session).flags
    if not is_wanted or is_in_dev or not os.path.exists(f"{project.home}/agents/{REVIEWER}.md"):
        return
    from ..core import journal
    from ..core.shortening import first_few
    from ..review.risks import RISKS, risks_in

    if risks := risks_in(written):
        write_whole(_marker(session), b"")
        journal.record(project, "review", risk=risks[0])
        files = first_few([project.from_here(file.path) for file in written], FILES_NAMED_AT_MOST)
        named = project.say(AND).join(project.say(RISKS[risk]) for risk in risks[:2])
        answer.send_back(project.say(REVIEW, risks=named, files=files))


def _marker(session: Session) -> str:
    """It outlives the turn, since an agent in the background reports in a turn of its own."""
    return os.path.join(session.folder, "reviewed")
