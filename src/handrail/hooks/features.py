"""/dev: starting a feature, hearing the user's answers, and holding the model to the order of the steps."""

from __future__ import annotations

import os

from ..core.events import ENTER_WORKTREE, LEAVE_WORKTREE
from ..workflow import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session
    from ..workflow.feature import Feature

UNATTENDED = "--unattended"
RESUMING = ("", "resume", "continue", "继续")
LEAVES_A_BRANCH = ("git checkout", "git switch", "git branch -")
MOVES_A_FEATURE = ("dev next", "dev start", "dev resume", "dev verify", "dev waive")

RUN_IT = {
    "en": "Handrail: that is no new feature. The user wants you to run `handrail dev {action}`.",
    "zh": "Handrail：这不是新功能，用户是要你运行 `handrail dev {action}`。",
}
AGREED = {
    "en": "Handrail: the user has agreed on /dev “{feature}”. Run `handrail dev next`.",
    "zh": "Handrail：用户已就 /dev“{feature}”表示同意，请运行 `handrail dev next`。",
}
REPLIED = {
    "en": "Handrail: this is the user's reply on /dev “{feature}”. Only if it means that you may go ahead, run "
    "`handrail dev next`; the client will have them confirm. If they want changes, make them and ask again.",
    "zh": "Handrail：这是用户对 /dev“{feature}”的答复。只有当它表示可以继续时，才运行 `handrail dev next`，"
    "客户端会请用户确认。如果用户要求修改，改完后再问一次。",
}
GO_ON = {
    "en": "Handrail: the feature is not finished. Go on with it, or ask the user what you need to "
    "know.\n{instructions}",
    "zh": "Handrail：功能还没有完成。请继续，或向用户提出你需要确认的问题。\n{instructions}",
}


def session_start(session: Session, event: Event, answer: Answer) -> None:
    """Where each feature stands, and the instructions for the one that this conversation follows."""
    from ..workflow import feature as features

    project = session.project
    under_way = features.stored(project) if project.is_on("dev") else []
    if not under_way:
        return
    from ..workflow import report

    lines, instructions = [], ""
    for feature in under_way[:5]:
        same_client = (
            event.source == "clear" and feature.client == os.environ.get("HANDRAIL_CLIENT_PROCESS") and not instructions
        )
        if feature.is_here(project) and (feature.session in (session.id, "") or same_client):
            if same_client:
                feature.take_up(project, session.id)
                feature.save(project)
            lines.append(report.position(project, feature))
            instructions = report.instructions(project, session.catalog, feature)
        else:
            lines.append(report.elsewhere(project, feature))
    answer.context += ["\n".join(lines), instructions]
    if event.source != "compact":
        answer.notices += lines


def prompt(session: Session, event: Event, answer: Answer) -> None:
    if event.command == "dev" and session.project.is_on("dev") and session.catalog.is_ours("dev"):
        _typed_dev(session, event.arguments.split(), answer)
    elif feature := followed_by(session):
        _heard_user(session, feature, event, answer)


def _heard_user(session: Session, feature: Feature, event: Event, answer: Answer) -> None:
    """Remind the model if the prompt answers the feature's question, and note for the stop what the user wants."""
    from ..activation.slash import command_in
    from ..turn.ledger import Ledger
    from ..workflow.conversation import HALTS, URGES, opens_with, user_replied

    if command_in(session, event.prompt):
        return
    if not event.joins_turn and user_replied(session.project, feature, event.prompt):
        answer.context.append(session.project.say(AGREED if feature.answered else REPLIED, feature=feature.title))
        Ledger(session).mark("dev")
    elif opens_with(event.prompt, HALTS):
        Ledger(session).mark("halt")
    elif opens_with(event.prompt, URGES):
        Ledger(session).mark("dev")


def _typed_dev(session: Session, words: list[str], answer: Answer) -> None:
    """The hook starts the feature, so that the model cannot leave that out, and only here can a waiver come from."""
    from ..workflow import lifecycle

    unattended = UNATTENDED in words[:1] + words[-1:]  # in the middle, it is part of a sentence
    request = " ".join(words).removeprefix(UNATTENDED).removesuffix(UNATTENDED).strip()
    verb, _, name = request.partition(" ")
    if request in ("status", "next", "verify"):
        answer.context.append(session.project.say(RUN_IT, action=request))
        return
    if request == "abort":
        outcome = lifecycle.abort(session)
    elif verb == "waive" and (feature := followed_by(session)):
        from ..workflow.waiver import waive

        outcome = waive(session.project, feature, name, is_allowed=True)
    elif request in RESUMING or (verb == "resume" and lifecycle.is_known(session, name)):
        outcome = lifecycle.resume(session, name, unattended=unattended)
    else:
        outcome = lifecycle.start(session, request, unattended=unattended)
    answer.context.append(f"Handrail: {outcome}")
    if outcome.status == "READY" and outcome.feature and not outcome.finished:
        _work_on(session, outcome.feature, answer)


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    call, feature = event.call, followed_by(session)
    if feature is None:
        return
    from ..workflow import gate

    question = gate.question(session.project, feature, call.command)
    if refusal := gate.objection(session.project, feature, call.writes, call.command):
        answer.deny(refusal)
    elif question:
        answer.ask(question)
    elif not call.writes:  # whether an edit may go in ahead of its skills is for the skills' own part to say
        _deliver_once_begun(session, feature, event, answer)


def after_tool(session: Session, event: Event, answer: Answer) -> None:
    command = event.call.command
    changes_place = event.call.kind in (ENTER_WORKTREE, LEAVE_WORKTREE)
    if feature := followed_by(session):
        if "review" in command:
            from ..workflow.gate import runs

            _note_review(session, feature, runs(command, "review"))
        if _moves_feature(command):
            _work_on(session, feature, answer)
        else:
            _deliver_once_begun(session, feature, event, answer)
    elif (changes_place or any(move in command for move in LEAVES_A_BRANCH)) and session.project.is_on("dev"):
        _left_behind(session, answer)


def agent_start(session: Session, event: Event, answer: Answer) -> None:
    if feature := followed_by(session):
        from ..workflow.reviewing import REVIEWER

        _note_review(session, feature, event.agent_type == REVIEWER)


def _note_review(session: Session, feature: Feature, is_review: bool) -> None:
    """One that comes before the feature is built does not count."""
    from ..workflow.steps import VERIFY

    if is_review and feature.step >= VERIFY and not feature.reviewed:
        feature.reviewed = True
        feature.save(session.project)


def _moves_feature(command: str) -> bool:
    return "handrail" in command and any(move in command for move in MOVES_A_FEATURE)


def _left_behind(session: Session, answer: Answer) -> None:
    """A model that makes a branch for its feature would otherwise drop every remaining step unawares."""
    from ..workflow.feature import stored
    from ..workflow.report import LEFT_BEHIND, elsewhere

    for feature in stored(session.project):
        if feature.session == session.id and not feature.is_here(session.project):
            text = elsewhere(session.project, feature, LEFT_BEHIND)
            answer.context.append(text)
            answer.notices.append(text)


def _work_on(session: Session, feature: Feature, answer: Answer) -> None:
    """Note that this turn is about the feature. A step that may yet be skipped gets its skills when its work begins."""
    from ..turn.ledger import Ledger
    from ..workflow.steps import SKIPPABLE

    Ledger(session).mark("dev")
    if feature.step not in SKIPPABLE:
        _deliver_skills(session, feature, answer)


def _deliver_once_begun(session: Session, feature: Feature, event: Event, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    is_due = feature.skills_given_for != feature.step and not event.agent_id
    if is_due and not _moves_feature(event.call.command) and "dev" in Ledger(session).flags():
        _deliver_skills(session, feature, answer)


def _deliver_skills(session: Session, feature: Feature, answer: Answer) -> None:
    """Those that do not fit into this answer come with the next."""
    from ..activation.record import Record
    from ..core.skills import CONTEXT_CAP, fitting, size_of
    from ..workflow.report import skills_of

    if not session.project.is_on("routing"):
        return
    record = Record(session)
    wanted = [skill for skill in skills_of(session.catalog, feature) if skill.id not in record.loaded]
    delivered = fitting(wanted, CONTEXT_CAP - sum(size_of(text) + 2 for text in answer.context))
    for skill, rules in delivered.items():
        answer.context.append(rules)
        record.load(skill, "delivered")
    if len(delivered) == len(wanted) or not (delivered or answer.context):
        feature.skills_given_for = feature.step
        feature.save(session.project)


def stop(session: Session, event: Event, answer: Answer) -> None:
    feature = followed_by(session)
    if feature is None or event.is_continuation or event.has_background_work:
        return
    from ..turn.changes import changes_of
    from ..turn.ledger import Ledger
    from ..workflow import conversation, report

    project, turn = session.project, changes_of(session)
    is_at_work = "halt" not in turn.flags and (turn.changed or "dev" in turn.flags or feature.step != feature.rested_at)
    asked = conversation.asks_the_user(event.last_message) and not feature.unattended
    if is_at_work and not (asked or conversation.open_question(project, feature)):
        Ledger(session).mark("sent back")
        answer.send_back(project.say(GO_ON, instructions=report.instructions(project, session.catalog, feature)))


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    if feature := followed_by(session):
        from ..workflow.conversation import turn_ended

        turn_ended(session.project, feature, event.scheduled_prompts)
