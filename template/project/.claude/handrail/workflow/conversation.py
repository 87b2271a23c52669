"""The user's part in a feature. Only hooks call this, so the model cannot answer for them."""

from __future__ import annotations

from ..files import digest
from . import spec
from .steps import DESIGN, VERIFY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from .feature import Feature

NO_TESTS = "no tests"

# How a reply starts when it plainly withholds consent, and the look-alikes that give it.
REFUSALS = (
    "no ",
    "nope ",
    "not ",
    "don't ",
    "do not ",
    "stop ",
    "wait ",
    "hold ",
    "不",
    "别",
    "先别",
    "先不",
    "等",
    "停",
)
CONSENTS = (
    "no problem",
    "no objection",
    "no change",
    "no concern",
    "no comment",
    "not bad",
    "不错",
    "不用改",
    "不需要改",
)
REQUESTS = ("please confirm", "let me know", "please tell me", "请确认", "请告诉我", "请选择", "请回复", "请提供")


def open_question(project: Project, feature: Feature) -> str:
    """What the feature needs the user to answer, if anything."""
    if feature.unattended:
        return ""
    if feature.step <= DESIGN:
        question = spec.design_mark(project, feature)
    else:
        from .verify import test_command

        question = NO_TESTS if feature.step == VERIFY and feature.verified and not test_command(project) else ""
    return "" if question == feature.answered else question


def turn_ended(project: Project, feature: Feature, scheduled_prompts: list[str]) -> None:
    """Only now can the user have seen what the model has to show."""
    feature.shown = open_question(project, feature)
    feature.scheduled = [digest(prompt.strip()) for prompt in scheduled_prompts]
    feature.save(project.state)


def user_replied(project: Project, feature: Feature, reply: str) -> bool:
    """Take a reply as the answer to what was shown. Returns whether it was one."""
    if not feature.shown or digest(reply.strip()) in feature.scheduled:
        return False
    opening = " ".join(reply[:40].lower().replace(",", " ").replace(".", " ").replace("!", " ").split()) + " "
    is_question = reply.rstrip().endswith(("?", "？"))
    consents = opening.startswith(CONSENTS) or not (opening.startswith(REFUSALS) or is_question)
    feature.answered, feature.shown = feature.shown if consents else "", ""
    feature.save(project.state)
    return consents


def asks_the_user(message: str) -> bool:
    """Whether the model's last message ends by asking something."""
    ending = message[-600:].lower()
    questions = (line.rstrip("*_) ").endswith("?") or "? " in line or "？" in line for line in ending.split("\n"))
    return any(questions) or any(request in ending for request in REQUESTS)
