"""The installed skills, ours and the team's. A skill's folder is its single source."""

from __future__ import annotations

import os

from . import frontmatter
from .archive import BUILT_IN, own_or_built_in
from .cache import cached
from .files import read_object, read_team_text, read_text, stamp
from .globs import best_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .project import Project

    Row = tuple[str, str, str, list[str], bool, bool]

CONTEXT_CAP = 10_000  # characters of one hook answer that the client passes on whole
GOVERNING_AT_MOST = 2
COMMANDS = ("check", "crud", "dev", "handrail", "progress")


def personal_home() -> str:
    return os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")


def size_of(text: str) -> int:
    """A text's length as the client counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


class Skill:
    def __init__(
        self, project: Project, id: str, name: str, description: str, paths: list[str], automatic: bool, is_bare: bool
    ) -> None:
        self._project = project
        self.folder = os.path.join(project.home, "skills", id)
        self.id = id
        self.name = name  # the client accepts this too, where it differs from the folder's
        self.description = description
        self.paths = paths  # the files that it governs
        self.automatic = automatic  # False if only a person may invoke it
        self._is_bare = is_bare

    @property
    def is_silent(self) -> bool:
        """Whether it has nothing to say here: the install found no rule for it, and the team has added none."""
        return self._is_bare and not self.team_rules()

    def team_rules(self) -> str:
        """What the rule packs add to this skill, and then the project's own team.md, which wins."""
        packs = os.path.join(self._project.home, "packs")
        names = sorted(os.listdir(packs)) if os.path.isdir(packs) else []
        folders = [*(f"{packs}/{name}/skills/{self.id}" for name in names), self.folder]
        texts = (read_team_text(f"{folder}/team.md", self._project.problems).strip() for folder in folders)
        return "\n\n".join(filter(None, texts))

    def rules(self) -> str:
        """The skill as a hook hands it to the model, the team's additions included."""
        _, body = frontmatter.split(read_text(os.path.join(self.folder, "SKILL.md")) or "")
        body = body.replace("${CLAUDE_SKILL_DIR}", self.folder).replace("\\$", "$")
        return f'<skill name="{self.id}">\n{body}\n\n{self.team_rules()}'.rstrip() + "\n</skill>"


class Catalog:
    def __init__(self, project: Project) -> None:
        folder = os.path.join(project.home, "skills")
        ids = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
        personal = personal_home()
        settings = [f"{personal}/settings.json", f"{project.home}/settings.json", f"{project.home}/settings.local.json"]
        sources = [f"{folder}/{id}/{name}" for id in ids for name in ("SKILL.md", "triggers.json")]
        # Caches of anything derived from the skills use this too.
        self.signature = (ids, __file__, [stamp(path) for path in (*sources, *settings)])
        rows, self.has_no_code, problems = cached(
            project, "skills", self.signature, lambda: _read(project.home, ids, settings)
        )
        project.problems += problems
        self.skills = {row[0]: Skill(project, *row) for row in rows}

    def named(self, name: str) -> Skill | None:
        return self.skills.get(name) or next((skill for skill in self.skills.values() if skill.name == name), None)

    def is_ours(self, command: str) -> bool:
        """Whether `/command` is Handrail's, and not a team's own of the same name."""
        return command in self.skills and "`handrail " in self.skills[command].rules()

    def is_command(self, skill: Skill) -> bool:
        """A command is a job to do, not a set of rules, so running one is no activation."""
        return not skill.automatic or skill.id in COMMANDS

    def governing(self, path: str) -> list[Skill]:
        """The most specific skills for a repository-relative path."""
        scored = [(best_match(skill.paths, path), skill) for skill in self.skills.values() if skill.automatic]
        scored.sort(key=lambda pair: -pair[0])
        return [skill for score, skill in scored if score and not skill.is_silent][:GOVERNING_AT_MOST]


def _read(home: str, ids: list[str], settings: list[str]) -> tuple[list[Row], bool, list[str]]:
    overrides: dict[str, object] = {}
    for path in settings:
        if isinstance(written := read_object(path, []).get("skillOverrides"), dict):
            overrides.update(written)
    counted = read_object(f"{BUILT_IN}/handrail/facts.json", [])
    rows: list[Row] = []
    problems: list[str] = []
    for id in ids:
        text = read_text(f"{home}/skills/{id}/SKILL.md")
        if text is None:
            continue
        fields, body = frontmatter.split(text)
        name = fields.get("name") or id
        description = f"{fields.get('description', '')} {fields.get('when_to_use', '')}".strip()
        triggers = own_or_built_in(home, f"skills/{id}/triggers.json")
        paths = read_object(triggers, problems).get("paths", [])
        if not (isinstance(paths, list) and all(isinstance(pattern, str) for pattern in paths)):
            problems.append(f'{triggers}: write "paths" like ["src/**/*.py"]')
            paths = []
        typed_only = frontmatter.is_true(fields.get("disable-model-invocation", ""))
        automatic = not typed_only and overrides.get(id, overrides.get(name, "on")) == "on"
        paths += frontmatter.items(fields.get("paths", ""))
        is_bare = id in counted.get("silent", ()) and text == read_text(f"{BUILT_IN}/skills/{id}/SKILL.md")
        rows.append((id, name, description or body.partition("\n")[0], paths, automatic, is_bare))
    return rows, counted.get("has_no_code", False), problems


def fitting(skills: list[Skill], room: int) -> dict[str, str]:
    """The rules of each skill that fits in `room` beside those before it, with a blank line between them."""
    found = {}
    for skill in skills:
        rules = skill.rules()
        if size_of(rules) + 2 <= room:
            found[skill.id] = rules
            room -= size_of(rules) + 2
    return found
