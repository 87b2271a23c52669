"""What each term says about each skill, built from the skills' folders and cached."""

from __future__ import annotations

import marshal
import os

from ..cache import cached
from ..files import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from ..skills import Catalog

    Weights = dict[str, float]  # by skill id
    # A term's weights as a keyword and as a word of examples, and whether a longer keyword starts with it.
    Entry = tuple[Weights, Weights, bool]

NO_SKILL = ""  # competes like a skill, with the words of prompts that need none
SHARDS = 509
FOLDER = os.path.dirname(__file__)


class Index:
    """The terms lie in shards that are unpacked on demand, so a prompt pays for its own words only."""

    def __init__(self, project: Project, catalog: Catalog) -> None:
        def build() -> tuple[list[bytes], Weights, list[str], list[str]]:
            from .learn import learn

            return learn(project, catalog)

        sources = [
            stamp(os.path.join(FOLDER, name)) for name in ("words.py", "triggers.py", "learn.py", "no_skill.json")
        ]
        self._packed, self.priors, acknowledgements, problems = cached(
            project, "routing", (catalog.signature, sources), build
        )
        self.acknowledgements = frozenset(acknowledgements)
        self._shards: dict[int, dict[str, Entry]] = {}
        project.problems += problems

    def get(self, term: str) -> Entry | None:
        number = shard_of(term)
        if number not in self._shards:
            self._shards[number] = marshal.loads(self._packed[number])
        return self._shards[number].get(term)


def shard_of(term: str) -> int:
    return int.from_bytes(term.encode(), "little") % SHARDS  # `hash` differs from one process to the next
