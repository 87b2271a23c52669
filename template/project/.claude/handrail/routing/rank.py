"""Scores the skills for a prompt, and tells which of them are clear enough to deliver."""

from __future__ import annotations

from .index import NO_SKILL, Index
from .prompt import Prompt
from .words import humps, stem, units, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..project import Project
    from ..skills import Catalog
    from .index import Weights

EXAMPLES = 1.0
PATH = 0.8
PASTED = 0.3
FADING = 0.8  # each further clue for a skill counts this much of the one before, so that length alone proves nothing
WORTH_NAMING = 0.1
CLEAR = 1.0
RIVAL = 0.2
CHATTER = 1.0
SECOND = 1.2
SECOND_SHARE = 0.6


class Match:
    def __init__(self, id: str, clues: dict[str, float], prior: float) -> None:
        self.id = id
        self.clues = clues
        self.score = prior + _total(list(clues.values())) if clues else prior
        self.clear = False


def _total(weights: list[float]) -> float:
    strongest_first = sorted(weights, reverse=True)
    return sum(weight * FADING**place if weight > 0 else weight for place, weight in enumerate(strongest_first))


def rank(project: Project, catalog: Catalog, text: str) -> list[Match] | None:
    """The skills worth naming, best first. None for a bare acknowledgement."""
    index, prompt = Index(project, catalog), Prompt(text)
    if prompt.is_only(index.acknowledgements):
        return None
    clues: dict[str, Weights] = {id: {} for id in (*index.priors, NO_SKILL)}
    own_words = prompt.written + ("\nstack trace" if prompt.has_trace else "")
    for part, worth in ((prompt.pasted, PASTED), (own_words, 1.0)):
        for term, weights in _weighed_terms(index, part).items():
            for id, weight in weights.items():
                clues[id][term] = weight * worth
    for path in prompt.paths:
        for skill in catalog.governing(project.relative(path) or path):
            clues[skill.id][path] = PATH

    chatter = Match(NO_SKILL, clues.pop(NO_SKILL), 0).score
    matches = sorted((Match(id, clues[id], index.priors[id]) for id in clues), key=lambda match: -match.score)
    _mark_clear(matches, chatter)
    return [match for match in matches if match.score >= WORTH_NAMING]


def _mark_clear(matches: list[Match], chatter: float) -> None:
    first, second, third = [*matches, *[Match(NO_SKILL, {}, 0)] * 3][:3]
    first.clear = first.score - RIVAL * second.score - CHATTER * chatter >= CLEAR
    own = _total([weight for term, weight in second.clues.items() if weight < 0 or weight > 2 * first.clues.get(term, 0)])
    second.clear = first.clear and own - RIVAL * third.score - CHATTER * chatter >= SECOND and own >= SECOND_SHARE * first.score


def _weighed_terms(index: Index, text: str) -> dict[str, Weights]:
    run = units(" ".join(word if index.get(stem(word.lower())) else humps(word) for word in words(text)))
    found: dict[str, Weights] = {}
    for term in (*run, *map(" ".join, zip(run, run[1:]))):
        if entry := index.get(term):
            found[term] = {id: EXAMPLES * weight for id, weight in entry[1].items()}
    for term, claims in _keywords(index, run).items():
        weights = found.setdefault(term, {})
        for id, weight in claims.items():
            weights[id] = weights.get(id, 0) + weight
    return found


def _keywords(index: Index, run: list[str]) -> dict[str, Weights]:
    """The keywords in a run, but for those inside a longer one: `slow down` is not about speed."""
    found = {}
    covered = 0
    for start in range(len(run)):
        longest = None
        for end in range(start + 1, len(run) + 1):
            term = " ".join(run[start:end])
            claims, _, goes_on = index.get(term) or ({}, {}, False)
            if claims and end > covered:
                longest, covered = (term, claims), end
            if not goes_on:
                break
        if longest:
            found[longest[0]] = longest[1]
    return found
