"""The terms of a prompt that speak for or against each skill, with their weights."""

from __future__ import annotations

from .words import humps, stem, units, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Weights
    from .index import Index
    from .prompt import Prompt

# What a term is worth beside one in the person's own sentences.
PASTED = 0.3
IN_A_NAME = 0.5
TRACE = "traceback"  # a pasted stack trace counts as this word, so any skill can list it


def clues_of(prompt: Prompt, index: Index) -> dict[str, Weights]:
    """For each skill, and for NO_SKILL, the weight of each term."""
    own_words = f"{prompt.written}\n{TRACE if prompt.has_trace else ''}"
    names = " ".join(map(humps, (*prompt.names, *(word for word in words(own_words) if _is_name(word, index)))))
    clues: dict[str, Weights] = {id: {} for id in index.ids}
    for text, worth in ((prompt.pasted, PASTED), (names, IN_A_NAME), (own_words, 1.0)):
        for term, weights in _terms(units(text), index).items():
            for id, weight in weights.items():
                clues[id][term] = weight * worth
    return clues


def _is_name(word: str, index: Index) -> bool:
    """A name from the code, such as `RefundService`, but not a word that we know whole, such as `WeChat`."""
    return word[1:] != word[1:].lower() and not index.get(stem(word.lower())).claims


def _terms(run: list[str], index: Index) -> dict[str, Weights]:
    found = {term: index.get(term).learnt for term in {*run, *map(" ".join, zip(run, run[1:]))}}
    for term, claims in _keywords(run, index).items():
        weights = found[term] = dict(found.get(term, {}))
        for id, weight in claims.items():
            weights[id] = weights.get(id, 0) + weight
    return found


def _keywords(run: list[str], index: Index) -> dict[str, Weights]:
    """The keywords in a run, but for those inside a longer one: `slow down` is not about speed."""
    found = {}
    covered = 0
    for start in range(len(run)):
        longest = ""
        for end in range(start + 1, len(run) + 1):
            term = " ".join(run[start:end])
            entry = index.get(term)
            if entry.claims and end > covered:
                longest, covered = term, end
            if not entry.goes_on:
                break
        if longest:
            found[longest] = index.get(longest).claims
    return found
