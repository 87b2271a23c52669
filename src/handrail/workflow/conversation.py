"""The user's part in a feature. Only hooks call this, so the model cannot answer for them."""

from __future__ import annotations

from ..core.files import digest
from . import spec
from .plain_yes import is_plain_yes
from .steps import DESIGN, VERIFY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .feature import Feature

NO_TESTS, WAIVER = "no tests", "waiver"  # what a user may be asked about, besides a design

# How a message starts when the user wants the work to halt or to go on.
HALTS = "stop |wait |hold |pause |cancel |revert |undo |停|暂停|等|先别|先不|先等|先停|取消|撤销|回滚"
URGES = "continue |go on |go ahead |keep going |carry on |proceed |next |继续|接着|下一步"
# How the model asks without a question mark.
REQUESTS = (
    "please confirm|please tell me|please choose|please provide|please reply|please approve|please review|let me know|"
    "waiting for your|请问|请确认|请告诉我|请告知|请选择|请回复|请提供|等你确认|等待你"
)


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
    feature.shown, feature.rested_at = open_question(project, feature), feature.step
    feature.asked = ""
    feature.scheduled = [digest(prompt.strip()) for prompt in scheduled_prompts]
    feature.save(project)


def user_replied(project: Project, feature: Feature, reply: str) -> bool:
    """Take a reply as the answer to what was shown. Returns whether it was one."""
    if not feature.shown or digest(reply.strip()) in feature.scheduled:
        return False
    feature.answered = feature.shown if is_plain_yes(reply) else ""
    feature.replied, feature.shown, feature.asked = feature.shown, "", ""
    feature.save(project)
    return True


def opens_with(message: str, openings: str) -> bool:
    words = message.lstrip()[:40].lower().translate(str.maketrans(",.!:;’，。！", "     '   ")).split()
    return " ".join([*words, ""]).removeprefix("please ").removeprefix("请").startswith(tuple(openings.split("|")))


def asks_the_user(message: str) -> bool:
    """Whether the model's last message ends by asking something."""
    prose = "".join(message.replace("```", "`").split("`")[::2])  # `WHERE id = ?` asks nothing
    ending = prose[-600:].lower()
    listed = (line.rstrip("*_)） ").endswith(("?", "？")) for line in prose[-3000:].split("\n"))
    return any(listed) or any(request in ending for request in ("? ", "？", *REQUESTS.split("|")))
