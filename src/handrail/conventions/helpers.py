"""The repository's most reused helpers and components, which a newcomer would otherwise write again."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .drafting import Drafter
from .survey import Area, nearest
from .traits import tag_trait
from .wording import code_span

if TYPE_CHECKING:
    from .stored import Fact

LISTED_AT_MOST = 6
USERS_AT_LEAST = 4
HELPER = re.compile(r"(?i)util|helper|(?:^|/)(?:lib|common|shared|core|pkg|tools?|hooks|composables)/")
NOT_A_HELPER = re.compile(r"(?i)(?:^|/)(?:components?|types?|interfaces?|models?|domain|entity|enums?|annotation)[/.]")
COMPONENT = re.compile(r"(?i)(?:^|/)(?:components|ui)/(?:[^/]+/)*?([\w-]+?)(?:/index)?\.(?:vue|[jt]sx|svelte)$")


Uses = Counter[tuple[str, str]]  # how many files use each name from each path


def reused_helpers(drafter: Drafter) -> Iterator[Fact]:
    imported = drafter.area.importers.items()
    helpers = Counter(
        {one: count for one, count in imported if HELPER.search(one[1]) and not NOT_A_HELPER.search(one[1])}
    )
    yield from _listed(drafter, "helpers", "code-patterns", helpers, ["*"])
    yield from _listed(drafter, "components", "ui-pc", _components(drafter.area), ["*.{vue,jsx,tsx,svelte}"])


def _components(area: Area) -> Uses:
    """A tag is what the file imports under that name. Vue may also have it registered for the whole app."""
    names = {path: found[1] for paths in area.modules.values() for path in paths if (found := COMPONENT.search(path))}
    registered = defaultdict(list)
    for path, name in names.items():
        if path.startswith(area.folder) and path.endswith(".vue"):
            registered[tag_trait(name)].append(path)
    uses: Uses = Counter()
    for file in area.files:
        imported = {tag_trait(name): (name, area.path_of(module, file.path)) for name, module in file.imported.items()}
        for tag in file.traits:
            if tag in imported:
                uses[imported[tag]] += imported[tag][1] in names
            elif path := nearest(registered.get(tag, []), file.path):
                uses[names[path], path] += 1
    return uses


def _listed(drafter: Drafter, kind: str, skill: str, uses: Uses, files: list[str]) -> Iterator[Fact]:
    by_path: dict[str, tuple[int, str]] = {}
    for (name, path), count in sorted(uses.items(), key=lambda use: (-use[1], use[0])):
        if count >= USERS_AT_LEAST and all(name.lower() != listed.lower() for _, listed in by_path.values()):
            by_path.setdefault(path, (count, name))
    words = drafter.words
    items = [
        words.say("helper", name=code_span(name), count=count, path=code_span(path))
        for path, (count, name) in list(by_path.items())[:LISTED_AT_MOST]
    ]
    if items:
        yield drafter.fact(kind, kind, skill, words.say(kind, what=words.say("comma").join(items)), files=files)
