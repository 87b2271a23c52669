"""Skills that the client loads itself: called by the model, typed by the user, or preloaded into an agent."""

from __future__ import annotations

import os

from ..core import frontmatter
from ..core.files import read_text
from ..core.skills import CONTEXT_CAP, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.session import Session
    from ..core.skills import Skill

TEAM_RULES = {
    "en": "Handrail: the team's own rules for {skill}, which win over the general ones:\n{rules}",
    "zh": "Handrail：团队为 {skill} 补充的规则，优先于通用规则：\n{rules}",
}
READ_TEAM_RULES = {
    "en": "Handrail: read the team's own rules for {skill} in {folder}/team.md.",
    "zh": "Handrail：请阅读 {folder}/team.md 中团队为 {skill} 补充的规则。",
}


def team_rules(project: Project, skill: Skill, room: int = CONTEXT_CAP) -> str:
    """What the client leaves out when it loads a skill: the team's additions."""
    rules = skill.team_rules()
    text = project.say(TEAM_RULES, skill=skill.id, rules=rules) if rules else ""
    return text if size_of(text) <= room else project.say(READ_TEAM_RULES, skill=skill.id, folder=skill.folder)


def agent_definition(project: Project, agent_type: str) -> tuple[dict[str, str], str]:
    """The fields and body of the project's agent of that name."""
    for folder, _, names in os.walk(os.path.join(project.home, "agents")):
        for name in names:
            fields, body = frontmatter.split(read_text(os.path.join(folder, name)) or "")
            if fields.get("name") == agent_type:
                return fields, body
    return {}, ""


def preloaded(session: Session, agent_type: str) -> list[Skill]:
    """The skills that the client puts into an agent's context, which it does with no hook event."""
    listed = frontmatter.items(agent_definition(session.project, agent_type)[0].get("skills", ""))
    skills = filter(None, map(session.catalog.named, listed))
    return [skill for skill in skills if _client_preloads(skill)]


def _client_preloads(skill: Skill) -> bool:
    fields, _ = frontmatter.split(read_text(os.path.join(skill.folder, "SKILL.md")) or "")
    return skill.automatic and "paths" not in fields
