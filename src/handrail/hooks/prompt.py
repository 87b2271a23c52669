"""UserPromptSubmit, UserPromptExpansion, PostToolUse (for Skill) and PostToolBatch."""

from __future__ import annotations

import os

from ..activation.record import Record
from ..workflow import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from ..workflow.feature import Feature
    from . import Answer, Event

UNATTENDED = "--unattended"
RESUMING = ("", "resume", "continue", "继续")
LEAVES_A_BRANCH = ("git checkout", "git switch", "git branch -", "Worktree")
MOVES_A_FEATURE = ("dev next", "dev start", "dev resume", "dev verify")

PATHS = {
    "en": "Handrail: `handrail` is on your PATH. Its absolute path is {launcher}; it runs {runtime} for the project "
    "in {root}.",
    "zh": "Handrail：`handrail` 已在 PATH 中，绝对路径是 {launcher}；它运行 {runtime}，项目根目录是 {root}。",
}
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


def handle(session: Session, event: Event, answer: Answer) -> None:
    name = event["hook_event_name"]
    if name == "PostToolBatch":
        _batch_ended(session, event.get("tool_calls", []), answer)
    elif name == "PostToolUse":
        _invoked(session, event["tool_input"].get("skill", ""), "model", answer)
    elif name == "UserPromptExpansion":
        _typed(session, event, answer)
    elif not event["prompt"].lstrip().startswith("<task-notification>"):
        _prompted(session, event["prompt"], event.get("prompt_id", ""), answer)


def _prompted(session: Session, prompt: str, turn: str, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    project = session.project
    ledger, record = Ledger(session), Record(session)
    if prompt.startswith("/") and _is_command(session, prompt, answer):
        ledger.begin(turn)
        return
    reminder, flag = _about_feature(session, prompt, mid_turn=ledger.is_under_way(turn))
    routed = None
    if project.is_on("routing"):
        from ..core.skills import CONTEXT_CAP, size_of
        from ..routing.plan import plan

        room = CONTEXT_CAP - (size_of(reminder) + 2 if reminder else 0)
        routed = plan(project, session.catalog, prompt, record.loaded | record.on_the_way, room)
        answer.notices.append(routed.notice)
    # The answer is whole before anything is written, so that a state folder which cannot be written costs no skill.
    answer.context += [reminder, routed.context if routed else ""]
    ledger.begin(turn)
    if flag:
        ledger.mark(flag)
    record.arrive()
    for skill in routed.delivered if routed else ():
        record.load(skill, "delivered")


def _is_command(session: Session, prompt: str, answer: Answer) -> bool:
    from ..activation.slash import command_in

    command = command_in(session, prompt)
    if command and session.catalog.is_ours(command):
        launcher = os.path.join(session.project.folder, "bin", "handrail")
        answer.context.append(
            session.project.say(PATHS, launcher=launcher, runtime=session.project.folder, root=session.project.root)
        )
    return command is not None


def _about_feature(session: Session, prompt: str, *, mid_turn: bool) -> tuple[str, str]:
    """A reminder if the prompt answers the feature's question, and the flag that tells Stop what the user wants."""
    feature = followed_by(session)
    if feature is None:
        return "", ""
    from ..workflow.conversation import HALTS, URGES, opens_with, user_replied

    if not mid_turn and user_replied(session.project, feature, prompt):
        return session.project.say(ANSWERED, feature=feature.title), "dev"
    return "", "halt" if opens_with(prompt, HALTS) else "dev" if opens_with(prompt, URGES) else ""


def _typed(session: Session, event: Event, answer: Answer) -> None:
    name = event["command_name"]
    if event.get("command_source", "projectSettings") != "projectSettings":
        return  # a personal skill of the same name
    if name == "dev" and session.project.is_on("dev") and session.catalog.is_ours("dev"):
        _typed_dev(session, event.get("command_args", "").split(), answer)
    else:
        _invoked(session, name, "typed", answer)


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


def _invoked(session: Session, name: str, how: str, answer: Answer) -> None:
    from ..activation.invoked import team_rules

    if skill := session.catalog.named(name.lstrip("/")):
        answer.context.append(team_rules(session.project, skill))
        record = Record(session)
        (record.load if how == "typed" else record.send)(skill.id, how)


def _batch_ended(session: Session, calls: list[Event], answer: Answer) -> None:
    Record(session).arrive()
    commands = " ".join(str(call.get("tool_input", {}).get("command") or call.get("tool_name")) for call in calls)
    if (
        "handrail" in commands
        and any(move in commands for move in MOVES_A_FEATURE)
        and (feature := followed_by(session))
    ):
        _work_on(session, feature, answer)
    elif any(move in commands for move in LEAVES_A_BRANCH) and session.project.is_on("dev"):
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
