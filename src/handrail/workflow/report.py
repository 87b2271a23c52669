"""Where a feature stands, in words."""

from __future__ import annotations

from ..core import notes
from .steps import CLARIFY, DATABASE, DESIGN, SKIPPABLE, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project, Text
    from ..core.skills import Catalog, Skill
    from .feature import Feature

POSITION = {"en": "/dev “{feature}”: step {step} of 7, {title}", "zh": "/dev“{feature}”：第 {step}/7 步，{title}"}
ELSEWHERE = {
    "en": "{position} (on {branch}). Not followed in this session until `handrail dev resume`.",
    "zh": "{position}（位于 {branch}）。运行 `handrail dev resume` 后才会在本会话中继续。",
}
LEFT_BEHIND = {
    "en": "Handrail: {position} stayed on {branch}. If this is where its work goes on, run `handrail dev resume` now.",
    "zh": "Handrail：{position} 还留在 {branch}。如果要在这里继续开发它，请立即运行 `handrail dev resume`。",
}
APPROVE = {
    "en": "Read the design in {spec}, then agree to it or say what to change",
    "zh": "请阅读 {spec} 中的设计，然后表示同意，或说明要改什么",
}
SKILLS = {"en": "Skills: {skills}", "zh": "技能：{skills}"}
THEN = {"en": "Then run `handrail dev next`.", "zh": "完成后运行 `handrail dev next`。"}
OR_SKIP = {
    "en": 'If the feature needs none of this: `handrail dev next --skip "<reason>"`.',
    "zh": '如果该功能不涉及这一步：`handrail dev next --skip "<原因>"`。',
}
UNATTENDED = {
    "en": "The user is away: ask nothing, and write your assumptions into the spec.",
    "zh": "用户不在场：不要提问，把你的假设写进规格文档。",
}


class Outcome:
    """A `dev` command's answer."""

    def __init__(self, status: str, text: str, feature: Feature | None, finished: bool = False) -> None:
        self.status, self.text, self.feature, self.finished = status, text, feature, finished

    def __str__(self) -> str:
        return f"{self.status} {self.text}"


def position(project: Project, feature: Feature) -> str:
    title = project.say(STEPS[feature.step].title)
    return project.say(POSITION, feature=feature.title, step=feature.step, title=title)


def for_person(project: Project, feature: Feature) -> list[str]:
    awaits_approval = bool(feature.shown) and feature.step <= DESIGN
    return [position(project, feature), *[project.say(APPROVE, spec=feature.spec)] * awaits_approval]


def elsewhere(project: Project, feature: Feature, text: Text = ELSEWHERE) -> str:
    return project.say(text, position=position(project, feature), branch=feature.branch or feature.root)


def skills_of(catalog: Catalog, feature: Feature) -> list[Skill]:
    installed = filter(None, map(catalog.skills.get, STEPS[feature.step].skills))
    return [skill for skill in installed if skill.automatic and not skill.is_silent]


def places(project: Project, feature: Feature) -> dict[str, str]:
    """The spec and the notes, for messages. The model may be working in a part's folder."""
    kept = notes.find(project.root) or notes.NEW_NOTES
    return {"spec": project.from_here(feature.spec), "notes": ", ".join(map(project.from_here, kept))}


def instructions(project: Project, catalog: Catalog, feature: Feature) -> str:
    lines = [position(project, feature), project.say(STEPS[feature.step].task, **places(project, feature))]
    if feature.step in (DESIGN, DATABASE):
        from .access import what_project_does

        lines += what_project_does(project)
    if feature.unattended and feature.step in (CLARIFY, DESIGN):
        lines.append(project.say(UNATTENDED))
    if skills := skills_of(catalog, feature):
        lines.append(project.say(SKILLS, skills=", ".join(skill.id for skill in skills)))
    lines.append(project.say(THEN))
    if feature.step in SKIPPABLE:
        lines.append(project.say(OR_SKIP))
    return "\n".join(lines)
