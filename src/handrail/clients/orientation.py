"""What Claude Code loads from `.claude` by itself, as text for the clients that do not."""

from __future__ import annotations

import os

from ..core import frontmatter
from ..core.files import paths_below, read_text
from .command_path import long_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.session import Session
    from ..core.skills import Skill
    from .others import OtherClient

NOT_ON_PATH = {
    "en": "Handrail: in this client `handrail` is not on your PATH, whatever other instructions say. Wherever you are "
    "told to run `handrail …`, run `{command} …`.",
    "zh": "Handrail：无论其他说明怎么写，在这个客户端里 `handrail` 都不在 PATH 中。"
    "凡是让你运行 `handrail …` 的地方，请改为运行 `{command} …`。",
}
SKILLS = {
    "en": "Handrail: your client's own skill list and skill tool do not have this project's skills. To load one, read "
    "{folder}/NAME/SKILL.md whole, with the file tool or `cat`.\n{listing}",
    "zh": "Handrail：客户端自带的技能清单和技能工具里没有本项目的技能。要加载某个技能，"
    "请用文件工具或 `cat` 完整读取 {folder}/名称/SKILL.md。\n{listing}",
}
TYPED = {
    "en": "Handrail: the user typed the command /{name}. These are its instructions.\n\n{body}",
    "zh": "Handrail：用户输入了命令 /{name}，以下是它的说明。\n\n{body}",
}


def orientation(client: OtherClient, session: Session) -> list[str]:
    project = session.project
    texts = [] if client.reads_claude_rules else _rules(project)
    skills = [skill for skill in session.catalog.skills.values() if skill.automatic]
    if skills and not client.lists_claude_skills:
        listing = "\n".join(f"- {skill.id}: {skill.description}" for skill in skills)
        texts.append(project.say(SKILLS, folder=os.path.join(project.home, "skills"), listing=listing))
    return [*texts, project.say(NOT_ON_PATH, command=long_form(project, client.dialect))]


def _rules(project: Project) -> list[str]:
    """Those that hold everywhere. One with `paths` arrives with a file that it governs."""
    folder = os.path.join(project.home, "rules")
    paths = sorted(path for path in paths_below(folder, bool) if path.endswith(".md"))
    pages = (frontmatter.split(read_text(os.path.join(folder, path)) or "") for path in paths)
    return [body for fields, body in pages if "paths" not in fields]


def command_text(project: Project, skill: Skill, arguments: str) -> str:
    _, body = frontmatter.split(read_text(os.path.join(skill.folder, "SKILL.md")) or "")
    body = body.replace("${CLAUDE_SKILL_DIR}", skill.folder).replace("${CLAUDE_PROJECT_DIR}", project.root)
    return project.say(TYPED, name=skill.id, body=body.replace("$ARGUMENTS", arguments))
