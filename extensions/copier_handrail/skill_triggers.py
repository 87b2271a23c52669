"""A skill's triggers.json: what routes a prompt to it, and the files that it governs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .facts import applies, as_json, facts_of, filled
from .sources import Data, domains, layers

NEVER_GOVERNED = [
    "*.{md,mdx,rst,txt,lock,sum,log,map,snap,png,jpg,gif,svg,ico,min.js,min.css}",
    "*.{gen,generated,g,gr,freezed,mocks,pb}.*",
    "{package-info.java,*.mapper.dart,*.d.ts}",
    "*-lock.{json,yaml}",
    "**/{.claude,.git,.github,.venv,.next,node_modules,uni_modules,site-packages,dist,unpackage}/",
    "**/{target,build}/{classes,test-classes,generated*,resources}/",
]
NEVER_GOVERNED_AT_A_ROOT = "{docs,doc,build,target,out,coverage,vendor}/"
NOT_LEFTOVERS = "{.*,*.config.*,{.*,public,static,android,ios}/**}"  # at a part's root: tools, assets, native shells


def skill_triggers(skill: str, answers: Mapping[str, Any]) -> str:
    facts = facts_of(answers)
    found = _layers(skill, facts)

    def listed(key: str, separator: str) -> list[str]:
        items = (item.strip() for layer in found for item in layer.get(key, "").split(separator))
        return list(dict.fromkeys(filter(None, items)))

    triggers: Data = {
        "paths": _paths(skill, facts),
        "keywords": listed("keywords", ","),
        "hints": listed("hints", ","),
        "against": listed("against", ","),
        "examples": listed("examples", "\n"),
    }
    numbers = {key: _setting(found, key) for key in ("prior", "path_clue")}
    return as_json({**triggers, **{key: number for key, number in numbers.items() if number is not None}})


def _layers(skill: str, facts: Data) -> list[Data]:
    return layers(skill, "triggers.yml", "triggers.yml", facts)


def _setting(found: list[Data], key: str) -> Any:
    """The last layer's value: a stack overrides the skill's own."""
    return next((layer[key] for layer in reversed(found) if key in layer), None)


def _patterns(skill: str, facts: Data) -> list[str]:
    """Each item of `paths` is a pattern, or a group of them under `only` or `unless`."""
    items = [item for layer in _layers(skill, facts) for item in layer.get("paths", [])]
    groups = [{"paths": [item]} if isinstance(item, str) else item for item in items]
    return [filled(pattern, facts) for group in groups if applies(group, facts) for pattern in group["paths"]]


def _paths(skill: str, facts: Data) -> list[str]:
    patterns = _patterns(skill, facts)
    if not patterns:
        return []
    roots = [facts[f"{part}_root"] for part in facts["parts"]]
    excluded = [*NEVER_GOVERNED, *(root + NEVER_GOVERNED_AT_A_ROOT for root in ("", *roots))]
    if part := _setting(_layers(skill, facts), "part"):
        # A back end at the root must not govern `web/src/services`, though Django's templates are web pages.
        inside = [root for root in roots if root.startswith(facts[f"{part}_root"])]
        excluded += [root for root in inside if not any(pattern.startswith(root) for pattern in patterns)]
    if leftovers := _setting(_layers(skill, facts), "leftovers"):
        patterns += [root + leftovers for root in roots]
        excluded += [f"{root or '/'}{NOT_LEFTOVERS}" for root in roots]
    for other in domains():
        if other != skill and (leftovers or _setting(_layers(other, facts), "exclusive")):
            excluded += _patterns(other, facts)
    return list(dict.fromkeys([*patterns, *(f"!{pattern}" for pattern in excluded)]))
