"""Everything that this project has to say about a file: its skills, the team's rules for its path, and facts."""

from __future__ import annotations

import os

from ..conventions.stored import current_text, facts_in_force, is_shown_with
from ..core import frontmatter
from ..core.cache import cached
from ..core.files import paths_below, read_team_text, stamp
from ..core.globs import best_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from ..core.project import Project
    from ..core.session import Session

RULE_FILE, LINE = "file:", "line:"  # how the keys that are not skills begin
FILES_AT_MOST = 40  # of one call; a sweep over more is about no file in particular


class Rules:
    """`text` is read only if it is to be delivered. `place` is where to find what is too long to attach."""

    def __init__(self, key: str, path: str, text: Callable[[], str | None], place: str = "") -> None:
        self.key, self.path, self.text, self.place = key, path, text, place

    @property
    def is_a_line(self) -> bool:
        """One sentence, which comes with an edit or a read but is not worth holding an edit for."""
        return self.key.startswith(LINE)


def rules_of_files(session: Session, paths: list[str], loaded: Collection[str]) -> list[Rules]:
    """A fact is left out if the skill that states it is among these, or is `loaded`."""
    project, paths = session.project, [path for path in paths if not path.startswith(".claude/")][:FILES_AT_MOST]
    found: dict[str, Rules] = {}
    for name, globs in _scoped_rule_files(project) if paths else ():
        if path := next((path for path in paths if best_match(globs, path)), None):
            found[RULE_FILE + name] = _rule_file(project, name, path)
    for path in paths:
        for skill in session.catalog.governing(path):
            found.setdefault(skill.id, Rules(skill.id, path, skill.rules, f"{skill.folder}/{{SKILL,team}}.md"))
    for fact in facts_in_force(project) if paths else ():
        key = LINE + fact["id"]
        is_due = fact["stated"] and key not in loaded and fact["skill"] not in loaded and fact["skill"] not in found
        if is_due and (path := next((path for path in paths if is_shown_with(fact, path)), None)):
            found[key] = Rules(key, path, lambda fact=fact: current_text(project, fact))  # type: ignore[misc]
    return [*_team_lines(project, paths), *found.values()]


def _team_lines(project: Project, paths: list[str]) -> list[Rules]:
    from ..rulebook.files import lines_about

    return [Rules(f"{LINE}rule {id}", paths[0], text.strip) for id, text in lines_about(project, paths).items()]


def _rule_file(project: Project, name: str, path: str) -> Rules:
    location = os.path.join(project.home, "rules", name)

    def text() -> str:
        body = frontmatter.split(read_team_text(location, project.problems))[1]
        return f'<rules file=".claude/rules/{name}">\n{body}\n</rules>'

    return Rules(RULE_FILE + name, path, text, location)


def _scoped_rule_files(project: Project) -> list[tuple[str, list[str]]]:
    """Each of the team's rule files that names paths. The client loads one only after such a file has been read."""
    folder = os.path.join(project.home, "rules")
    names = sorted(name for name in paths_below(folder, bool) if name.lower().endswith(".md"))

    def read() -> list[tuple[str, list[str]]]:
        fields = (frontmatter.split(read_team_text(f"{folder}/{name}", []))[0] for name in names)
        return [(name, frontmatter.items(own["paths"])) for name, own in zip(names, fields) if own.get("paths")]

    return cached(project, "rule-files", [(name, stamp(f"{folder}/{name}")) for name in names], read)
