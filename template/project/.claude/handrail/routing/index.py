"""What each term says about each skill, built from the skills' folders and cached."""

from __future__ import annotations

import marshal
import os

from ..cache import cached
from ..files import digest, stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from ..skills import Catalog

    Weights = dict[str, float]  # by skill id
    Shard = dict[str, tuple[Weights, Weights, bool]]  # an Entry's fields by term
    Learnt = tuple[list[bytes], Weights, Weights, list[str], list[str]]

NO_SKILL = ""  # competes like a skill, with the words of prompts that need none
SHARDS = 4096
FOLDER = os.path.dirname(__file__)
BUILT_FROM = ("words.py", "traditional.py", "triggers.py", "learn.py", "no_skill.json")


class Entry:
    def __init__(self, claims: Weights, learnt: Weights, goes_on: bool) -> None:
        self.claims = claims  # from the skills that list the term
        self.learnt = learnt  # from examples and descriptions
        self.goes_on = goes_on  # whether a listed phrase starts with it


class Index:
    """The terms lie in shards that are unpacked on demand, so a prompt pays for its own words only."""

    def __init__(self, project: Project, catalog: Catalog) -> None:
        def build() -> Learnt:
            from .learn import learn

            return learn(project, catalog)

        sources = [stamp(os.path.join(FOLDER, name)) for name in BUILT_FROM]
        self._packed, self.priors, self.path_clues, acknowledgements, problems = cached(
            project, "routing", (catalog.signature, sources, project.language), build
        )
        self.acknowledgements = frozenset(acknowledgements)
        self._shards: dict[int, Shard] = {}
        project.problems += problems

    def get(self, term: str) -> Entry:
        number = shard_of(term)
        if number not in self._shards:
            self._shards[number] = marshal.loads(self._packed[number])
        return Entry(*self._shards[number].get(term, ({}, {}, False)))


def shard_of(term: str) -> int:
    return digest(term) % SHARDS  # `hash` differs from one process to the next
