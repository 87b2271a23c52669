"""The repository's most reused helpers and components, which a newcomer would otherwise write again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .drafting import Drafter
from .wording import code_span

if TYPE_CHECKING:
    from .stored import Fact

LISTED_AT_MOST = 6
USERS_AT_LEAST = 4
HELPER = re.compile(r"(?i)util|helper|(?:^|/)(?:lib|common|shared|core|pkg|tools?|hooks|composables)/")
NOT_A_HELPER = re.compile(r"(?i)(?:^|/)(?:components?|types?|interfaces?|models?|domain|entity|enums?|annotation)[/.]")
COMPONENT = re.compile(r"(?i)(?:^|/)(?:components|ui)/(?:.*/)?([\w-]+?)(?:/index)?\.(?:vue|[jt]sx|svelte)$")


def reused_helpers(drafter: Drafter) -> Iterator[Fact]:
    area = drafter.area
    helpers = [
        (area.counts[f"name:{name}"], name, path)
        for name, path in area.own_names.items()
        if HELPER.search(path) and not NOT_A_HELPER.search(path)
    ]
    yield from _listed(drafter, "helpers", "code-patterns", helpers, ["*"])
    named = ((COMPONENT.search(path), path) for path in area.own_modules.values() if path.startswith(area.folder))
    components = [(area.counts[f"tag:{one[1].replace('-', '').lower()}"], one[1], path) for one, path in named if one]
    yield from _listed(drafter, "components", "ui-pc", components, ["*.{vue,jsx,tsx,svelte}"])


def _listed(
    drafter: Drafter, kind: str, skill: str, uses: list[tuple[int, str, str]], files: list[str]
) -> Iterator[Fact]:
    by_path: dict[str, tuple[int, str]] = {}
    for count, name, path in sorted(uses, reverse=True):
        if count >= USERS_AT_LEAST and all(name.lower() != listed.lower() for _, listed in by_path.values()):
            by_path.setdefault(path, (count, name))
    words = drafter.words
    items = [
        words.say("helper", name=code_span(name), count=count, path=code_span(path))
        for path, (count, name) in list(by_path.items())[:LISTED_AT_MOST]
    ]
    if items:
        yield drafter.fact(kind, kind, skill, words.say(kind, what=words.say("comma").join(items)), files=files)
