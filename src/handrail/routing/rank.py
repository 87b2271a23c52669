"""Scores the skills for a prompt, and tells which of them are clear enough to deliver."""

from __future__ import annotations

from .clues import clues_of
from .entries import NO_SKILL
from .index import Index
from .prompt import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.skills import Catalog
    from .entries import Weights

# A keyword weighs 1. benchmarks/routing shows what a change to any of these does.
PATH = 1.4  # a named file that the skill governs
FADING = 0.92  # each further clue counts this much of the one before, so that a prompt's length alone proves nothing
FAINT = 0.3  # with less evidence for any skill, none is named
WORTH_NAMING = 0.35  # of the best score
DECISIVE = 0.7  # a delivery needs one clue that weighs this much
RIVAL = 0.85  # how much of the next skill's evidence counts against a delivery
CHATTER = 1.1  # or of the evidence for small talk, if that is more
TOO_CLOSE = 0.85  # no delivery with a rival at this share of the evidence, however much a long prompt piles up
LEAD = 1.45  # what must be left for a delivery
OWN_LEAD = 2.0  # or, for each of the best two, from the clues that the other does not explain
SMALL_TALK = 1.5  # no skill is named when small talk has this many times the best skill's evidence


class Match:
    def __init__(self, id: str, clues: Weights, prior: float = 0.0) -> None:
        self.id = id
        self.clues = clues  # by term
        strongest_first = enumerate(sorted(clues.values(), reverse=True))
        self.evidence = sum(weight * FADING**place if weight > 0 else weight for place, weight in strongest_first)
        self.score = self.evidence + prior  # a prior orders the shortlist; it delivers nothing
        self.clear = False  # enough to deliver

    def lead(self, rival: Match, chatter: Match) -> float:
        """Faint clues alone give no lead: with few skills installed, any word seems to be about one of them."""
        if max(self.clues.values(), default=0) < DECISIVE:
            return 0
        if max(rival.evidence, chatter.evidence) > TOO_CLOSE * self.evidence:
            return 0
        return self.evidence - max(RIVAL * rival.evidence, CHATTER * chatter.evidence, 0)

    def without(self, other: Match) -> Match:
        """Only the clues that `other` does not explain as well."""
        own = {term: weight for term, weight in self.clues.items() if not 0 < weight <= 2 * other.clues.get(term, 0)}
        return Match(self.id, own)


def rank(project: Project, catalog: Catalog, text: str) -> list[Match] | None:
    """The skills worth naming, best first. None for a bare acknowledgement."""
    index, prompt = Index(project, catalog), Prompt(text)
    if prompt.is_only(index.acknowledgements):
        return None
    clues = clues_of(prompt, index)
    for path in prompt.paths:
        for skill in catalog.governing(project.relative(path) or path):
            clues[skill.id][path] = PATH * index.path_clues[skill.id]

    chatter = Match(NO_SKILL, clues.pop(NO_SKILL))  # the evidence that this is small talk or a trivial edit
    matches = [Match(id, found, index.priors[id]) for id, found in clues.items() if found or index.priors[id]]
    matches.sort(key=lambda match: -match.score)
    if max((match.evidence for match in matches), default=0) < max(FAINT, chatter.evidence / SMALL_TALK):
        return []
    first, second, third, *_ = *matches, Match(NO_SKILL, {}), Match(NO_SKILL, {})
    first.clear = first.lead(second, chatter) >= LEAD or first.without(second).lead(third, chatter) >= OWN_LEAD
    second.clear = first.clear and second.without(first).lead(third, chatter) >= OWN_LEAD
    return [match for match in matches if match.score >= first.score * WORTH_NAMING]
