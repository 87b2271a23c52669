"""What the destination's code and history show, which every skill of one install is written from."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from handrail.checks import scope
from handrail.conventions.counting import count_facts
from handrail.conventions.stored import struck_ids
from handrail.core.files import read_text
from handrail.core.project import Project
from handrail.source.languages import language_of

from .facts import facts_of
from .sources import Data
from .versions import versions_in

BYTES_AT_MOST = 2_000_000
SOURCES_OF_A_START = 5  # a part with fewer source files has no ways of its own yet
STATED_AT_MOST = 12  # in one skill; the rest are still checked, and shown to the reviewer
STATED_CHARACTERS = 3_000
ON_A_PHONE = {"ui-pc": "ui-mobile", "store-pc": "store-mobile"}
FALLBACK_SKILL = "code-patterns"


@dataclass
class Counted:
    """With no arguments, a repository that has no code yet."""

    facts: list[Data] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    parts_with_code: set[str] = field(default_factory=set)

    def stated_in(self, skill: str) -> list[Data]:
        return [fact for fact in self.facts if fact["skill"] == skill and fact["stated"]]


@pass_context
def counted(context: Context) -> Counted:
    """Counted once for all the files of a render."""
    cache = vars(context.environment)
    if "handrail_counted" not in cache:
        cache["handrail_counted"] = count(Path(context["_copier_conf"]["dst_path"]), context["_copier_answers"])
    found: Counted = cache["handrail_counted"]
    return found


def count(root: Path, answers: Mapping[str, Any]) -> Counted:
    if not root.is_dir():
        return Counted()
    project, folder = facts_of(answers), str(root.resolve())
    paths = [path for path in scope.all_files(folder) if not scope.is_foreign(path)]
    roots = {part: project[f"{part}_root"] for part in project["parts"]}

    def read(path: str) -> str:
        file = os.path.join(folder, path)
        if os.path.islink(file) or not os.path.isfile(file) or os.path.getsize(file) > BYTES_AT_MOST:
            return ""
        text = read_text(file) or ""
        return "" if language_of(path) and scope.is_generated(text) else text

    sources = list(filter(language_of, paths))
    tests = set(filter(scope.is_test, sources))
    facts = count_facts(folder, paths, tests, read, list(roots.values()), project["language"])
    struck = struck_ids(Project(folder, os.path.join(folder, ".claude")))
    # Stack `other` may be written in a language that we cannot outline, so any file counts there.
    own = {part: paths if project[part] == "other" else sources for part in roots}
    with_code = {
        part for part in roots if sum(path.startswith(roots[part]) for path in own[part]) >= SOURCES_OF_A_START
    }
    placed = _placed([fact for fact in facts if fact["id"] not in struck], project)
    return Counted(placed, versions_in(paths, read, list(roots.values())), with_code)


def _placed(facts: list[Data], project: Data) -> list[Data]:
    """Each fact in a skill that the project has, and stated there while that has room."""
    lines: dict[str, list[int]] = {}
    for fact in facts:
        is_mobile = "mobile" in project["parts"] and fact["within"] == project["mobile_root"]
        skill: str = fact["skill"]
        if is_mobile and fact["language"] in ("js", "dart"):
            skill = ON_A_PHONE.get(skill, skill)
        skill = fact["skill"] = skill if skill in project["skills"] else FALLBACK_SKILL
        sizes = lines.setdefault(skill, [])
        has_room = len(sizes) < STATED_AT_MOST and sum(sizes) + len(fact["text"]) < STATED_CHARACTERS
        fact["stated"] = fact["stated"] and has_room and skill in project["skills"]
        sizes += [len(fact["text"])] if fact["stated"] else []
    return facts
