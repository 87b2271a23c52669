"""What the person is told when a session opens and when a turn ends."""

from __future__ import annotations

from ..turn.changes import changes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session


def session_start(session: Session, event: Event, answer: Answer) -> None:
    from ..core import git
    from ..core.session import prune
    from ..turn.brief import brief

    text = brief(session, git.changed_files(session.project.root)) if session.project.is_on("brief") else ""
    answer.context.append(text or "Handrail")
    if event.source != "compact":  # which can come in the middle of a turn
        answer.notices.append(text)
    prune(session.project)


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    turn = changes_of(session)
    if turn.changed and session.project.is_on("summary"):
        from ..turn.summary import summary
        from ..workflow import followed_by

        of_feature = []
        if feature := followed_by(session):
            from ..workflow.report import for_person

            of_feature = for_person(session.project, feature)
        answer.notices.append(summary(session.project, turn.changed, turn.errors, of_feature))
