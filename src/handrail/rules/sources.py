"""The rules that a team has already written in prose, and whether a rule's quotation is still among them."""

from __future__ import annotations

import os
import posixpath
import re
from typing import TYPE_CHECKING

from ..checks.scope import FOREIGN_FOLDERS
from ..checks.trees import Tree
from ..core.project import Project
from ..rulebook.schema import SAID_BY_USER

if TYPE_CHECKING:
    from ..rulebook.schema import Rule

EXCLUDED = [
    *(f"!**/{folder}/" for folder in sorted(FOREIGN_FOLDERS - {".claude"})),
    "!**/{vendor,third_party,thirdparty,third-party}/",
]
DOCUMENTS = [
    *("{AGENTS,AGENT,CLAUDE,GEMINI,CONVENTIONS,STYLEGUIDE,STYLE_GUIDE}.md", "CONTRIBUTING{,.*,_*,-*}"),
    "{DEVELOPMENT,DEVELOPING,DEVELOPER,DEVELOPERS,HACKING,ARCHITECTURE,CODE_STYLE,CODESTYLE}{,_*,-*,.*}.{md,rst,adoc}",
    *("{coding,code,style,dev}{-,_}{standard,convention,guide,style}*.md", "*{规范,约定,开发指南,贡献指南}*.md"),
    "!**/.*/skills/**/{AGENTS,CLAUDE}.md",  # an installed skill's general advice is not what this team decided
    *(".claude/rules/**/*.md", ".claude/skills/*/team.md", "!.claude/rules/handrail.md"),
    *(".cursorrules", "**/.cursor/rules/", ".windsurfrules", ".windsurf/rules/", ".clinerules", ".clinerules/"),
    *(".github/copilot-instructions.md", ".github/instructions/", "pull_request_template.md"),
    *EXCLUDED,
]
RULES_HEADING = (
    r"(?im)^#+ .*(?:conventions|development|translations?|cod(?:e|ing) (?:style|standards)|guidelines|规范|约定)"
)

NO_SOURCE = {
    "en": 'it needs "source": the file that states or shows the rule, or "user"',
    "zh": '缺少 "source"：写出或体现这条规则的文件，或者 "user"',
}
GONE = {"en": "its source {source} is no file of this repository", "zh": "它的出处 {source} 不是本仓库中的文件"}
NOT_SAID = {"en": '{source} does not say "{quote}"', "zh": "{source} 中没有“{quote}”这句话"}


def documents(tree: Tree) -> list[str]:
    readmes = (path for path in tree.matching(["README*.md", *EXCLUDED]) if re.search(RULES_HEADING, tree.text(path)))
    return [*tree.matching(DOCUMENTS), *readmes]


def source_fault(project: Project, rule: Rule, tree: Tree) -> str | None:
    """Only a file that git would take is read: proving needs no permission, and must not tell what a secret says."""
    source = rule.get("source", SAID_BY_USER)
    if source == SAID_BY_USER:
        return None
    path = posixpath.normpath(source.replace("\\", "/"))
    if not any(f"{other}/".startswith(f"{path}/") for other in tree.paths()):
        return project.say(GONE, source=source)
    linked = project.relative(os.path.realpath(os.path.join(project.root, path)))  # CLAUDE.md often links to AGENTS.md
    text = tree.text(linked) if linked in tree.paths() else ""
    if "quote" in rule and _words(rule["quote"]) not in _words(text):
        return project.say(NOT_SAID, source=source, quote=rule["quote"])
    return None


def _words(text: str) -> str:
    """Without what rewrapping or Markdown's emphasis would change."""
    return re.sub(r"[\s*_`>]+", "", text).casefold()
