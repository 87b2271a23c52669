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
    Shard = dict[str, str]  # packed entries by term
    Learnt = tuple[list[bytes], Weights, Weights, list[str], list[str]]

NO_SKILL = ""  # competes like a skill, with the words of prompts that need none
SHARDS = 4096
STEPS, ZERO = 50, 64  # a packed weight is in fiftieths, from -1.28 up
FOLDER = os.path.dirname(__file__)
BUILT_FROM = ("words.py", "traditional.py", "triggers.py", "learn.py", "index.py", "no_skill.json")


class Entry:
    def __init__(self, claims: Weights, learnt: Weights, goes_on: bool) -> None:
        self.claims = claims  # from the skills that list the term
        self.learnt = learnt  # from examples and descriptions
        self.goes_on = goes_on  # whether a listed phrase starts with it

    def packed(self, numbers: dict[str, int]) -> str:
        """Two characters a weight: marshalled dicts would triple the file that every prompt has to read."""
        pairs = (*self.claims.items(), *self.learnt.items())
        weights = [chr(numbers[id]) + chr(round(weight * STEPS) + ZERO) for id, weight in pairs]
        return chr(self.goes_on) + chr(len(self.claims)) + "".join(weights)

    @staticmethod
    def unpacked(text: str, ids: list[str]) -> Entry:
        pairs = [(ids[ord(number)], (ord(step) - ZERO) / STEPS) for number, step in zip(text[2::2], text[3::2])]
        return Entry(dict(pairs[: ord(text[1])]), dict(pairs[ord(text[1]) :]), bool(ord(text[0])))


UNKNOWN = Entry({}, {}, False)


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
        self.ids = [*self.priors, NO_SKILL]
        self._entries: dict[str, Entry] = {}
        project.problems += problems

    def get(self, term: str) -> Entry:
        if term not in self._entries:
            text = marshal.loads(self._packed[shard_of(term)]).get(term)
            self._entries[term] = Entry.unpacked(text, self.ids) if text else UNKNOWN
        return self._entries[term]


def shard_of(term: str) -> int:
    return digest(term) % SHARDS  # `hash` differs from one process to the next
