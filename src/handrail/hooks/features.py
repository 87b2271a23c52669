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
MOVES_A_FEATURE = ("dev next", "dev start", "dev resume", "dev verify")

RUN_IT = {
    "en": "Handrail: that is no new feature. The user wants you to run `handrail dev {action}`.",
    "zh": "Handrail：这不是新功能，用户是要你运行 `handrail dev {action}`。",
}
ANSWERED = {
    "en": "Handrail: this is the user's reply on /dev “{feature}”. If they agree, run `handrail dev next`. If they "
    "want changes, make them and ask again.",
    "zh": "Handrail：这是用户对 /dev“{feature}”的答复。如果同意，运行 `handrail dev next`；如果要求修改，"
    "改完后再问一次。",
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
                feature.save(project.state)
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
        answer.context.append(session.project.say(ANSWERED, feature=feature.title))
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
    elif request in RESUMING or (verb == "resume" and lifecycle.is_known(session, name)):
        outcome = lifecycle.resume(session, name, unattended=unattended)
    else:
        outcome = lifecycle.start(session, request, unattended=unattended)
    answer.context.append(f"Handrail: {outcome}")
    if outcome.status == "READY" and outcome.feature and not outcome.finished:
        _work_on(session, outcome.feature, answer)


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    call = event.call
    if not ((call.writes or "handrail" in call.command) and (feature := followed_by(session))):
        return
    from ..workflow import gate

    if refusal := gate.objection(session.project, feature, call.writes, call.command):
        answer.deny(refusal)
    elif question := gate.question(session.project, feature, call.command):
        answer.ask(question)


def after_tool(session: Session, event: Event, answer: Answer) -> None:
    command = event.call.command
    changes_place = event.call.kind in (ENTER_WORKTREE, LEAVE_WORKTREE)
    if "handrail" in command and any(move in command for move in MOVES_A_FEATURE) and (feature := followed_by(session)):
        _work_on(session, feature, answer)
    elif (changes_place or any(move in command for move in LEAVES_A_BRANCH)) and session.project.is_on("dev"):
        _left_behind(session, answer)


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
    """Note that this turn is about the feature, and hand over its step's skills, which saves a call for each."""
    from ..activation.record import Record
    from ..core.skills import CONTEXT_CAP, GOVERNING_AT_MOST, fitting, size_of
    from ..turn.ledger import Ledger
    from ..workflow.report import skills_of

    Ledger(session).mark("dev")
    if session.project.is_on("routing"):
        record = Record(session)
        wanted = [
            skill for skill in skills_of(session.catalog, feature)[:GOVERNING_AT_MOST] if skill.id not in record.loaded
        ]
        for skill, rules in fitting(wanted, CONTEXT_CAP - sum(map(size_of, answer.context))).items():
            answer.context.append(rules)
            record.load(skill, "delivered")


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
