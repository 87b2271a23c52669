"""Turns the skills' keywords, hints, examples and descriptions into the index. Runs only after one has changed."""

from __future__ import annotations

import marshal
import os

from ..files import read_object
from .index import FOLDER, NO_SKILL, SHARDS, shard_of
from .triggers import read_triggers
from .words import is_chinese, units

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..project import Project
    from ..skills import Catalog, Skill
    from .index import Shard, Weights

    Table = dict[str, Weights]  # by term

KEYWORD = 1.0
HINT = 0.45
AGAINST = -0.7
# The most that a term of the examples can weigh, by whether it is Chinese and whether it is a pair of units.
EXAMPLE = {(False, False): 0.8, (False, True): 0.5, (True, False): 0.2, (True, True): 0.6}
DOUBT = 3  # sightings in no skill's examples that every term is assumed to have, so that one sighting proves little

FEW_EXAMPLES = 10  # with fewer, a skill's name and description have to speak for it
NAME = 1.2
DESCRIPTION = 0.7
COMMON = 8  # a word of a description that this many other examples use counts half


def learn(project: Project, catalog: Catalog) -> tuple[list[bytes], Weights, list[str], list[str]]:
    """The packed shards, each skill's prior, the acknowledgements, and the mistakes found in triggers.json."""
    problems: list[str] = []
    background = read_object(os.path.join(FOLDER, "no_skill.json"), problems)
    filler = frozenset(units(" ".join(background["filler"])))
    skills = [skill for skill in catalog.skills.values() if skill.automatic]
    triggers = {skill.id: read_triggers(project, skill, problems) for skill in skills}

    examples = {skill.id: [*triggers[skill.id]["examples"], skill.description, skill.id] for skill in skills}
    sightings = _sightings({**examples, NO_SKILL: background["examples"]}, filler)
    learnt = {term: _shares(term, counts) for term, counts in sightings.items()}
    for skill in skills:
        if len(triggers[skill.id]["examples"]) < FEW_EXAMPLES:
            for term, weight in _described(skill, filler, sightings).items():
                learnt[term][skill.id] = max(weight, learnt[term][skill.id])

    claims = _claims({**triggers, NO_SKILL: background})
    priors = {skill.id: triggers[skill.id]["prior"] for skill in skills}
    acknowledgements = [phrase.replace(" ", "") for phrase in background["acknowledgements"]]
    return _packed(claims, learnt), priors, acknowledgements, problems


def _terms(text: str, filler: frozenset[str]) -> set[str]:
    run = units(text)
    pairs = {f"{left} {right}" for left, right in zip(run, run[1:]) if left not in filler or right not in filler}
    return pairs.union(run) - filler


def _sightings(examples: dict[str, list[str]], filler: frozenset[str]) -> Table:
    """For each term, how many of each skill's examples hold it."""
    sightings: Table = {}
    for id, texts in examples.items():
        for text in texts:
            for term in _terms(text, filler):
                counts = sightings.setdefault(term, {})
                counts[id] = counts.get(id, 0) + 1
    return sightings


def _shares(term: str, counts: Weights) -> Weights:
    scale = EXAMPLE[is_chinese(term), " " in term] / (sum(counts.values()) + DOUBT)
    return {id: count * scale for id, count in counts.items()}


def _described(skill: Skill, filler: frozenset[str], sightings: Table) -> dict[str, float]:
    """The words of a skill's name and description, each weighed by how rarely the other skills use it."""
    weights = {}
    for text, weight in ((skill.description, DESCRIPTION), (skill.id, NAME)):
        for term in _terms(text, filler):
            is_word = (" " in term) == is_chinese(term)  # a Chinese word is mostly two characters
            if is_word and filler.isdisjoint(term.split()):
                elsewhere = sum(sightings[term].values()) - sightings[term][skill.id]
                weights[term] = weight * COMMON / (COMMON + elsewhere)
    return weights


def _claims(triggers: dict[str, dict[str, Any]]) -> Table:
    """The weights of the phrases that skills list. One that several list says less about each."""
    claims: Table = {}
    for id, listed in triggers.items():
        for key, weight in (("hints", HINT), ("keywords", KEYWORD), ("against", AGAINST)):
            for phrase in listed.get(key, ()):
                claims.setdefault(" ".join(units(phrase)), {})[id] = weight
    for weights in claims.values():
        if len(weights) > 1:
            shared = {id: weight for id, weight in weights.items() if weight > 0}
            total = sum(shared.values())
            weights.update({id: weight * (weight / total) ** 0.5 for id, weight in shared.items()})
    return claims


def _packed(claims: Table, learnt: Table) -> list[bytes]:
    starts = {term[:place] for term in claims if " " in term for place, mark in enumerate(term) if mark == " "}
    shards: list[Shard] = [{} for _ in range(SHARDS)]
    for term in {*claims, *learnt, *starts}:
        shards[shard_of(term)][term] = (claims.get(term, {}), learnt.get(term, {}), term in starts)
    return [marshal.dumps(shard) for shard in shards]
