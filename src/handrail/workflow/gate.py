"""Refuses an edit that belongs to a later step, and has the client ask about what only the user may decide."""

from __future__ import annotations

from ..core import notes
from ..core.file_kinds import is_test
from ..core.globs import best_match
from . import placement, steps
from .conversation import NO_TESTS, WAIVER, open_question
from .steps import DESIGN, STEPS, VERIFY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .feature import Feature

VERIFYING = [".claude/handrail.json", ".claude/handrail-rules.json", ".claude/{skills/*/checks,packs/*/rules}.json"]

TOO_EARLY = {
    "en": "Handrail: {subject} waits for step {later} ({title}) of /dev “{feature}”. Still to do before it: "
    "{remaining}. "
    "Finish each and run `handrail dev next`; `handrail dev status` shows the current one.",
    "zh": "Handrail：{subject} 要等到 /dev“{feature}”的第 {later} 步（{title}）。在它之前还有：{remaining}。"
    "请逐步完成并运行 `handrail dev next`；`handrail dev status` 可查看当前步骤。",
}
SPEC_ONLY = {"en": " For now, write only {spec} and tests.", "zh": "目前只能写 {spec} 和测试。"}
USER_ANSWERS = {"en": " Code waits for the user's answer to the design.", "zh": "写代码之前，需要用户对设计作出答复。"}
ABORTING = {
    "en": "Handrail asks first: this ends /dev “{feature}”, so its remaining steps are no longer enforced.",
    "zh": "Handrail 先征求你的同意：这会结束 /dev“{feature}”，剩下的步骤将不再受约束。",
}
APPROVING = {
    "en": "Handrail asks first: do you approve the design in {spec}? If you allow this, the agent starts to build it.",
    "zh": "Handrail 先征求你的同意：你是否认可 {spec} 中的设计？允许后，代理就会开始实现。",
}
GOING_UNTESTED = {
    "en": "Handrail asks first: may /dev “{feature}” finish with no tests run? The spec will record it.",
    "zh": "Handrail 先征求你的同意：/dev“{feature}”可以不运行测试就完成吗？这会记入规格文档。",
}
WAIVING_COMMAND = {
    "en": "Handrail asks first: may /dev “{feature}” finish although `{command}` fails? The spec will record it.",
    "zh": "Handrail 先征求你的同意：`{command}` 未通过，/dev“{feature}”仍可以完成吗？这会记入规格文档。",
}
WAIVING_NEW_TEST = {
    "en": "Handrail asks first: may /dev “{feature}” finish without a test of its own? The spec will record it.",
    "zh": "Handrail 先征求你的同意：/dev“{feature}”可以不写测试就完成吗？这会记入规格文档。",
}
SETTINGS = {
    "en": "Handrail: {path} decides how /dev verifies this feature, so ask the user to make this change.",
    "zh": "Handrail：{path} 决定了 /dev 如何验证这个功能，请让用户自己修改。",
}


def objection(project: Project, feature: Feature, paths: list[str], command: str) -> str | None:
    """Why a call that writes `paths`, or runs `command`, has to wait."""
    for path in paths:
        if best_match(VERIFYING, path):
            return project.say(SETTINGS, path=path)
    wanted = {path: placement.earliest_step(project, path) for path in paths if not is_free(feature, path)}
    if feature.step <= DESIGN and runs(command, "crud", unless=("--describe", "--dry-run")):
        wanted["`handrail crud`"] = next(number for number in steps.present(project) if number > DESIGN)
    for subject, later in wanted.items():
        if later > feature.step:
            before = (number for number in steps.present(project) if feature.step <= number < later)
            remaining = ", ".join(f"{number} {project.say(STEPS[number].title)}" for number in before)
            title = project.say(STEPS[later].title)
            text = project.say(
                TOO_EARLY, subject=subject, later=later, title=title, feature=feature.title, remaining=remaining
            )
            if feature.step > DESIGN:
                return text
            text += project.say(SPEC_ONLY, spec=project.from_here(feature.spec))
            return text if feature.unattended else text + project.say(USER_ANSWERS)
    return None


def question(project: Project, feature: Feature, command: str) -> str:
    """What the user has to allow, even where they let every shell command through.

    A command that the client asks about runs only if they agree, so `feature.asked` is its proof of that.
    """
    asked, texts = "", []
    if runs(command, "dev abort"):
        texts.append(ABORTING)
    if runs(command, "dev waive"):
        asked = WAIVER
        texts.append(WAIVING_COMMAND if feature.failed_command else WAIVING_NEW_TEST)
    elif runs(command, "dev next") and feature.replied and feature.replied == open_question(project, feature):
        asked = feature.replied
        texts.append(GOING_UNTESTED if asked == NO_TESTS else APPROVING)
    if asked != feature.asked:
        feature.asked = asked
        feature.save(project)
    values = {"feature": feature.title, "spec": feature.spec, "command": feature.failed_command}
    return "\n\n".join(project.say(text, **values) for text in texts)


def is_free(feature: Feature, path: str) -> bool:
    if feature.step == VERIFY and feature.has_failed and not notes.is_note(path):
        return True  # some suites test the docs, and could never pass otherwise
    return path == feature.spec or path.startswith(".claude/") or path.endswith(".log") or is_test(path)


def runs(command: str, subcommand: str, unless: tuple[str, ...] = ()) -> bool:
    plain = command.translate(str.maketrans(";&|()", "     ", "\"'")).replace("handrail.cmd", "handrail")
    words = [word.rstrip("/") for word in plain.split() if word != "--json"]
    return f"handrail {subcommand} " in " ".join([*words, ""]) and not {"--help", *unless} & set(words)
