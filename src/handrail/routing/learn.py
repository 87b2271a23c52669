"""Turns the skills' keywords, hints, examples and descriptions into the index. Runs only after one has changed."""

from __future__ import annotations

import marshal
import os

from ..core.files import read_object
from .entries import NO_SKILL, SHARDS, Entry, shard_of
from .triggers import read_triggers
from .words import is_chinese, units

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project
    from ..core.skills import Catalog, Skill
    from .entries import Learnt, Shard, Weights

    Table = dict[str, Weights]  # by term

# Fitted to labelled prompts. benchmarks/routing shows what a change to any of these does.
LISTED = {"hints": 0.3, "keywords": 1.0, "against": -1.25}
# The most that a term of the examples can weigh, by whether it is Chinese and whether it is a pair of units.
EXAMPLE = {(False, False): 1.35, (False, True): 0.9, (True, False): 0.65, (True, True): 0.7}
DOUBT = 3  # sightings in no skill's examples that every term is assumed to have, so that one sighting proves little
OWN_WORD = 1.5  # a keyword with a word that no other skill uses at all, such as a name that a team adds
PHRASE = 0.5  # the words of a listed phrase are sighted too, at this rate, so that other wordings of it count
USUAL_SIZE = 2_000  # sightings of a skill with ample triggers. One with more is scaled down, or it would win every tie
FULL_SET = 24  # with fewer skills, a word that only one of them uses may just be an ordinary word

FEW_EXAMPLES = 10  # with fewer, a skill's name and description have to speak for it
NAME = 2.4
DESCRIPTION = 1.6
COMMON = 12  # a word of a description that this many other examples use counts half


def learn(project: Project, catalog: Catalog) -> Learnt:
    """The packed shards, each skill's prior and path clue, the acknowledgements, and mistakes in triggers.json."""
    problems: list[str] = []
    background = read_object(os.path.join(os.path.dirname(__file__), "no_skill.json"), problems)
    filler = frozenset(units(" ".join(background["filler"])))
    skills = [skill for skill in catalog.skills.values() if skill.automatic]
    triggers = {skill.id: read_triggers(project, skill, problems) for skill in skills}

    sources = {**triggers, NO_SKILL: background}
    own_words = {skill.id: [skill.description, skill.id] for skill in skills}
    sightings = _sightings({id: _counts(listed, own_words.get(id, []), filler) for id, listed in sources.items()})
    claims = _claims(sources, sightings)
    for skill in skills:
        if len(triggers[skill.id]["examples"]) < FEW_EXAMPLES:
            for term, weight in _described(skill, filler, sightings).items():
                claims.setdefault(term, {}).setdefault(skill.id, weight)

    priors, path_clues = ({id: listed[key] for id, listed in triggers.items()} for key in ("prior", "path_clue"))
    acknowledgements = [phrase.replace(" ", "") for phrase in background["acknowledgements"]]
    return _packed(claims, sightings, list(sources)), priors, path_clues, acknowledgements, problems


def _terms(text: str, filler: frozenset[str]) -> set[str]:
    run = units(text)
    pairs = {f"{left} {right}" for left, right in zip(run, run[1:]) if left not in filler or right not in filler}
    return pairs.union(run) - filler


def _words(run: list[str]) -> list[str]:
    """A Chinese word is mostly two characters."""
    pairs = [f"{left} {right}" for left, right in zip(run, run[1:]) if is_chinese(left) and is_chinese(right)]
    return pairs + [unit for unit in run if not is_chinese(unit)]


def _counts(listed: dict[str, Any], own_words: list[str], filler: frozenset[str]) -> dict[str, float]:
    """How many of a skill's examples and phrases hold each term."""
    counts: dict[str, float] = {}
    for texts, rate in ((listed["examples"] + own_words, 1.0), (listed["keywords"] + listed["hints"], PHRASE)):
        for text in texts:
            for term in _terms(text, filler):
                counts[term] = counts.get(term, 0) + rate
    return counts


def _sightings(counts: dict[str, dict[str, float]]) -> Table:
    sightings: Table = {}
    for id, terms in counts.items():
        scale = USUAL_SIZE / max(USUAL_SIZE, sum(terms.values()))
        for term, count in terms.items():
            sightings.setdefault(term, {})[id] = count * scale
    return sightings


def _learnt(term: str, counts: Weights, breadth: float) -> Weights:
    """A term weighs by the root of a skill's share of its sightings, so that several weak clues can add up."""
    most, total = EXAMPLE[is_chinese(term), " " in term], (sum(counts.values()) + DOUBT) / breadth
    return {id: most * (count / total) ** 0.5 for id, count in counts.items()}


def _described(skill: Skill, filler: frozenset[str], sightings: Table) -> dict[str, float]:
    """The words of a skill's name and description, each weighed by how rarely the other skills use it."""
    weights = {}
    for text, weight in ((skill.description, DESCRIPTION), (skill.id, NAME)):
        for term in _words(units(text)):
            if filler.isdisjoint(term.split()):
                elsewhere = sum(sightings[term].values()) - sightings[term][skill.id]
                weights[term] = weight * COMMON / (COMMON + elsewhere)
    return weights


def _claims(triggers: dict[str, dict[str, Any]], sightings: Table) -> Table:
    """The weights of the phrases that skills list. One that several list says less about each."""
    claims: Table = {}
    for id, listed in triggers.items():
        for key, weight in LISTED.items():
            for phrase in listed.get(key, ()):
                run = units(phrase)
                is_own = key == "keywords" and any(sightings.get(word, {}).keys() == {id} for word in _words(run))
                claims.setdefault(" ".join(run), {})[id] = OWN_WORD if is_own else weight
    for weights in claims.values():
        if len(weights) > 1:
            shared = {id: weight for id, weight in weights.items() if weight > 0}
            total = sum(shared.values())
            weights.update({id: weight * (weight / total) ** 0.5 for id, weight in shared.items()})
    return claims


def _packed(claims: Table, sightings: Table, ids: list[str]) -> list[bytes]:
    """Empties both tables as it goes, which keeps the hook's peak memory down."""
    breadth = min(1, len(ids) / FULL_SET)
    numbers = {id: number for number, id in enumerate(ids)}
    starts = {term[:place] for term in claims if " " in term for place, mark in enumerate(term) if mark == " "}
    shards: list[Shard] = [{} for _ in range(SHARDS)]
    for term in [*sightings, *(term for term in {*claims, *starts} if term not in sightings)]:
        learnt = _learnt(term, sightings.pop(term), breadth) if term in sightings else {}
        shards[shard_of(term)][term] = Entry(claims.pop(term, {}), learnt, term in starts).packed(numbers)
    return [marshal.dumps(shard) for shard in shards]
