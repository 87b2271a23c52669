"""What each term says about each skill, built from the skills' folders and cached."""

from __future__ import annotations

import marshal

from ..core.cache import cached
from .entries import NO_SKILL, Entry, shard_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.skills import Catalog
    from .entries import Learnt

UNKNOWN = Entry({}, {}, False)


class Index:
    """The terms lie in shards that are unpacked on demand, so a prompt pays for its own words only."""

    def __init__(self, project: Project, catalog: Catalog) -> None:
        def build() -> Learnt:
            from .learn import learn

            return learn(project, catalog)

        self._packed, self.priors, self.path_clues, acknowledgements, problems = cached(
            project, "routing", (catalog.signature, project.language), build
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
