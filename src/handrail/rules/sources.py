"""The rules that a team has already written in prose, and whether a rule's quotation is still among them."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from ..checks.scope import FOREIGN_FOLDERS
from ..checks.trees import Tree
from ..core.files import read_text
from ..core.project import Project
from ..rulebook.schema import SAID_BY_USER

if TYPE_CHECKING:
    from ..rulebook.schema import Rule

DOCUMENTS = [
    *("{AGENTS,AGENT,CLAUDE,GEMINI,CONVENTIONS,STYLEGUIDE,STYLE_GUIDE}.md", "CONTRIBUTING{,.*,_*,-*}"),
    *(".claude/rules/**/*.md", ".claude/skills/*/team.md", "!.claude/rules/handrail.md"),
    *(".cursorrules", "**/.cursor/rules/", ".windsurfrules", ".windsurf/rules/", ".clinerules", ".clinerules/"),
    *(".github/copilot-instructions.md", ".github/instructions/", "pull_request_template.md"),
    *(f"!**/{folder}/" for folder in sorted(FOREIGN_FOLDERS - {".claude"})),
    "!**/vendor/",
]

NO_SOURCE = {
    "en": 'it needs "source": the file that states or shows the rule, or "user"',
    "zh": '缺少 "source"：写出或体现这条规则的文件，或者 "user"',
}
GONE = {"en": "its source {source} does not exist", "zh": "它的出处 {source} 不存在"}
NOT_SAID = {"en": '{source} does not say "{quote}"', "zh": "{source} 中没有“{quote}”这句话"}


def documents(tree: Tree) -> list[str]:
    return tree.matching(DOCUMENTS)


def source_fault(project: Project, rule: Rule) -> str | None:
    source = rule.get("source", SAID_BY_USER)
    if source == SAID_BY_USER:
        return None
    location = os.path.join(project.root, source)
    if not os.path.exists(location):
        return project.say(GONE, source=source)
    if "quote" in rule and _words(rule["quote"]) not in _words(read_text(location) or ""):
        return project.say(NOT_SAID, source=source, quote=rule["quote"])
    return None


def _words(text: str) -> str:
    """Without what rewrapping or Markdown's emphasis would change."""
    return re.sub(r"[\s*_`>]+", "", text).casefold()
