"""Turns the skills' keywords, hints, examples and descriptions into the index. Runs only after one has changed."""

from __future__ import annotations

import marshal
import os

from ..files import read_object
from .index import FOLDER, NO_SKILL, SHARDS, shard_of
from .words import is_chinese, units

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..skills import Catalog
    from .index import Entry, Weights

KEYWORD = 1.0
HINT = 0.4
AGAINST = -0.7
DESCRIPTION = 0.5
SHARING = 0.5  # a keyword that n skills claim is worth n ** -SHARING to each
DOUBT = 2.0  # examples of no skill that every term is assumed to have, so that one sighting proves little
PAIR = 0.5
CHARACTER = 0.3


def learn(catalog: Catalog) -> tuple[list[bytes], Weights, list[str], list[str]]:
    """The packed shards, each skill's prior, the acknowledgements, and the mistakes found in triggers.json."""
    problems: list[str] = []
    background = read_object(os.path.join(FOLDER, "no_skill.json"), problems)
    skills = [skill for skill in catalog.skills.values() if skill.automatic]
    triggers = {skill.id: _triggers(os.path.join(skill.folder, "triggers.json"), problems) for skill in skills}
    triggers[NO_SKILL] = background
    filler = frozenset(units(" ".join(background["filler"])))
    for skill in skills:
        triggers[skill.id]["examples"] += [skill.description, skill.id]

    seen = _sightings(triggers, filler)
    claims = _claims(triggers)
    for skill in skills:
        if not triggers[skill.id]["keywords"]:
            _claim_description(skill.id, skill.description, filler, seen, claims)

    starts = {term[:place] for term in claims if " " in term for place, mark in enumerate(term) if mark == " "}
    shards: list[dict[str, Entry]] = [{} for _ in range(SHARDS)]
    for term in {*seen, *claims, *starts}:
        shards[shard_of(term)][term] = (claims.get(term, {}), _shares(term, seen.get(term, {})), term in starts)
    priors = {skill.id: triggers[skill.id]["prior"] for skill in skills}
    acknowledgements = [phrase.replace(" ", "") for phrase in background["acknowledgements"]]
    return [marshal.dumps(shard) for shard in shards], priors, acknowledgements, problems


def _triggers(path: str, problems: list[str]) -> dict[str, Any]:
    written = {key.lower(): value for key, value in read_object(path, []).items()}  # the catalog reports bad JSON
    triggers: dict[str, Any] = {"keywords": [], "hints": [], "against": [], "examples": [], "prior": 0.0}
    for key, value in written.items():
        if key == "prior" and isinstance(value, (int, float)) and 0 <= value <= 1:
            triggers[key] = value
        elif key == "prior":
            problems.append(f'{path}: write "prior" as a number from 0 to 1')
        elif key in triggers and isinstance(value, list) and all(isinstance(item, str) for item in value):
            triggers[key] = value
        elif key in triggers:
            problems.append(f'{path}: write "{key}" like ["first", "second"]')
        elif key != "paths":
            problems.append(f'{path}: unknown key "{key}"; use one of: paths, {", ".join(triggers)}')
    return triggers


def _terms(text: str, filler: frozenset[str]) -> set[str]:
    run = units(text)
    pairs = {f"{left} {right}" for left, right in zip(run, run[1:]) if left not in filler or right not in filler}
    return pairs.union(run) - filler


def _sightings(triggers: dict[str, dict[str, Any]], filler: frozenset[str]) -> dict[str, Weights]:
    """For each term, how many of each skill's examples hold it."""
    seen: dict[str, Weights] = {}
    for id, written in triggers.items():
        for example in written["examples"]:
            for term in _terms(example, filler):
                counts = seen.setdefault(term, {})
                counts[id] = counts.get(id, 0) + 1
    return seen


def _shares(term: str, counts: Weights) -> Weights:
    chinese = is_chinese(term)
    worth = (1.0 if chinese else PAIR) if " " in term else (CHARACTER if chinese else 1.0)
    scale = worth / (sum(counts.values()) + DOUBT)
    return {id: count * scale for id, count in counts.items()}


def _claims(triggers: dict[str, dict[str, Any]]) -> dict[str, Weights]:
    claims: dict[str, Weights] = {}
    for id, written in triggers.items():
        for key, weight in (("hints", HINT), ("keywords", KEYWORD)):
            for phrase in written.get(key, ()):
                claims.setdefault(" ".join(units(phrase)), {})[id] = weight
    for weights in claims.values():
        if len(weights) > 1:
            total = sum(weights.values())
            weights.update({id: weight * (weight / total) ** SHARING for id, weight in weights.items()})
    for id, written in triggers.items():
        for phrase in written.get("against", ()):
            claims.setdefault(" ".join(units(phrase)), {})[id] = AGAINST
    return claims


def _claim_description(
    id: str, description: str, filler: frozenset[str], seen: dict[str, Weights], claims: dict[str, Weights]
) -> None:
    """Make do for a skill without keywords: a word of its description counts as far as the others don't use it."""
    name = _terms(id, filler)
    for term in name | _terms(description, filler):
        if (" " in term) == is_chinese(term):
            elsewhere = sum(count for other, count in seen[term].items() if other != id)
            weight = KEYWORD if term in name else DESCRIPTION
            claims.setdefault(term, {}).setdefault(id, weight * DOUBT / (DOUBT + elsewhere))
