"""The house styles that a repository already follows. Only those become rules: elsewhere they would be noise."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from .facts import facts_of
from .runtime import module
from .skill_checks import rules_of
from .sources import Data, domains

STYLES = [
    *("service-layer", "constructor-injection", "response-types"),
    *("wrapped-controls", "request-client", "translated-text"),
]
SAMPLE = 80  # files for each matcher
SAMPLE_BYTES = 200_000
FOLLOWERS_AT_LEAST = 2
SHARE_AT_LEAST = 0.85

Paths = dict[str, list[str]]  # by suffix


def followed(root: Path, answers: Mapping[str, Any]) -> list[str]:
    """The ids of the styles that nearly all sampled files keep.

    A style is a rule with `only: {conventions: [id]}`. A file breaks it if the rule finds something there, and
    follows it if it matches the matcher's `followed` instead; other files say nothing either way.
    """
    facts = facts_of({**answers, "conventions": STYLES})
    paths = _paths_by_suffix(root)
    votes: dict[str, list[bool]] = {}
    for rule in (rule for skill in domains() for rule in rules_of(skill, facts)):
        for style in _styles(rule):
            votes.setdefault(style, []).extend(vote for one in rule["match"] for vote in _votes(root, paths, one))
    return sorted(
        style for style, cast in votes.items() if sum(cast) >= max(FOLLOWERS_AT_LEAST, SHARE_AT_LEAST * len(cast))
    )


def _styles(rule: Data) -> list[str]:
    return list(rule.get("only", {}).get("conventions", []))


def _paths_by_suffix(root: Path) -> Paths:
    """Shuffled, so that a sample spans the repository, and the same way each time."""
    scope = module("checks.scope")
    paths = scope.all_files(str(root)) if root.is_dir() else []
    random.Random(0).shuffle(paths)
    by_suffix: Paths = {}
    for path in paths:
        by_suffix.setdefault(scope.suffix_of(path), []).append(path)
    return by_suffix


def _votes(root: Path, paths: Paths, matcher: Data) -> Iterator[bool]:
    scope, matching = module("checks.scope"), module("checks.matching")
    suffixes = (suffix for suffix in paths if any(scope.takes_kind(matcher, (suffix, test)) for test in (False, True)))
    fitting = (path for suffix in suffixes for path in paths[suffix] if scope.takes(matcher, path))
    own = (path for path in fitting if scope.takes_kind(matcher, scope.kind_of(path)) and not scope.is_foreign(path))
    for path in islice(own, SAMPLE):
        file = root / path
        if not file.is_file() or file.stat().st_size > SAMPLE_BYTES:
            continue
        source = module("source.masking").Source(scope.suffix_of(path), module("core.files").read_text(str(file)) or "")
        if matching.hits(matcher, source):
            yield False
        elif matching.has(matcher["followed"], source):
            yield True
