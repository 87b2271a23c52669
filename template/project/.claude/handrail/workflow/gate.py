"""Refuses an edit that belongs to a later step."""

from __future__ import annotations

from . import steps
from .steps import DESIGN, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from .feature import Feature

TOO_EARLY = {
    "en": "Handrail: {subject} belongs to step {later} ({title}) of /dev “{feature}”. Still to do before it: "
    "{remaining}. "
    "Finish each and run `handrail dev next`; `handrail dev status` shows the current one.",
    "zh": "Handrail：{subject} 属于 /dev“{feature}”的第 {later} 步（{title}）。在它之前还有：{remaining}。"
    "请逐步完成并运行 `handrail dev next`；`handrail dev status` 可查看当前步骤。",
}
USER_ANSWERS = {"en": " Code waits for the user's answer to the design.", "zh": "写代码之前，需要用户对设计作出答复。"}
SETTINGS = {
    "en": "Handrail: handrail.json decides how /dev verifies this feature, so ask the user to make this change.",
    "zh": "Handrail：handrail.json 决定了 /dev 如何验证这个功能，请让用户自己修改。",
}


def objection(project: Project, feature: Feature, paths: list[str], command: str) -> str | None:
    """Why a call that writes `paths`, or runs `command`, has to wait."""
    if ".claude/handrail.json" in paths:
        return project.say(SETTINGS)
    wanted = {
        path: steps.steps_of(project, path)[0]
        for path in paths
        if not (path == feature.spec or path.startswith(".claude/") or steps.is_test(path))
    }
    if feature.step <= DESIGN and generates_code(command):
        wanted["`handrail crud`"] = next(number for number in steps.present(project) if number > DESIGN)
    for subject, later in wanted.items():
        if later > feature.step:
            before = (number for number in steps.present(project) if feature.step <= number < later)
            remaining = ", ".join(f"{number} {project.say(STEPS[number].title)}" for number in before)
            title = project.say(STEPS[later].title)
            text = project.say(
                TOO_EARLY, subject=subject, later=later, title=title, feature=feature.title, remaining=remaining
            )
            return text + (project.say(USER_ANSWERS) if feature.step <= DESIGN and not feature.unattended else "")
    return None


def generates_code(command: str) -> bool:
    words = command.replace('"', "").replace("'", "").split()
    runs_crud = any(word.endswith("handrail") and then == "crud" for word, then in zip(words, words[1:]))
    return runs_crud and not {"--describe", "--dry-run", "--help"} & set(words)
