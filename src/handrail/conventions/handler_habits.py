"""What every handler has: its envelope, permission check, audit entry and API docs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .drafting import Drafter, having, name_in, roles_with
from .survey import count_traits
from .traits import ACCESS, Unit, purpose_of

if TYPE_CHECKING:
    from .stored import Fact

UNITS_AT_LEAST, FILES_AT_LEAST = 8, 3
SHARE = 0.88
SHARE_OF_FILES = 0.7  # whole files may be exempt, such as the login's from a permission check
SHARE_OF_ALL = 0.72
FOLDERS_AT_MOST = 3  # in which a habit is stated, where the area as a whole lacks it
MECHANISMS_AT_MOST = 3
UNTOLD = ("option:dependencies",)  # the permission and login habits say it better
DECLARED = ("annotation:", "comment:", "keyword:", "option:")


def handler_habits(drafter: Drafter) -> Iterator[Fact]:
    area = drafter.area
    counts = count_traits(area.of("handler"))
    yield from _access(drafter)
    envelopes = _envelope_habits(drafter, "replying handler") or _envelope_habits(drafter, "replying writing handler")
    yield from envelopes
    said = {"reply"} if envelopes else set()
    # Of several traits with one purpose, the commonest speaks for all; a module allows any of its functions.
    for trait in sorted(counts, key=lambda trait: (-counts[trait], not trait.startswith("module:"))):
        purpose, kind = purpose_of(trait), trait.partition(":")[0]
        is_declared = trait.startswith(DECLARED)
        if counts[trait] < UNITS_AT_LEAST or purpose in ACCESS or trait in UNTOLD:
            continue
        if not is_declared and (not purpose or purpose in said or not (kind == "call" or area.is_own(trait))):
            continue
        units = ["replying handler"] if purpose == "reply" and not is_declared else ["handler", "writing handler"]
        for unit in units:
            if found := list(_habit(drafter, unit, purpose or "annotation", kind if is_declared else "uses", [trait])):
                said.add(purpose)
                yield from found
                break


def _access(drafter: Drafter) -> Iterator[Fact]:
    """Any mechanism will do: a handler that checks in another way than its neighbours is still not open."""
    covered: tuple[str, ...] = ()
    for purpose in ACCESS:
        for unit in ("handler", "writing handler"):
            found = list(_habit(drafter, unit, purpose, purpose, [f"purpose:{purpose}"]))
            yield from (fact for fact in found if not fact["within"].startswith(covered))
            covered += tuple(fact["within"] for fact in found)


def _envelope_habits(drafter: Drafter, unit: str) -> list[Fact]:
    """The few types that nearly all handlers return."""
    handlers = drafter.area.of(unit)
    counts = count_traits(handlers)
    common = [trait for trait, count in counts.most_common() if trait.startswith("returns:") and count >= 4]
    common = [trait for trait in common if drafter.area.is_own(trait) or purpose_of(trait) == "reply"]
    types = [trait for trait in common[:3] if counts[trait] >= 0.08 * len(handlers)]
    return list(_habit(drafter, unit, "envelope", "returns", types))


def _habit(drafter: Drafter, unit: str, kind: str, verb: str, traits: list[str]) -> Iterator[Fact]:
    area, words = drafter.area, drafter.words
    for folder, units in _folders_that_keep(area.of(unit), traits, area.folder)[:FOLDERS_AT_MOST]:
        keepers = having(units, traits)
        names = (
            _mechanisms(keepers, kind) if kind in ACCESS else [_shown(drafter, trait, keepers[0]) for trait in traits]
        )
        if not names:
            continue
        what = words.listed(names, "or")
        if kind in ACCESS and sum(_names_any(unit, names) for unit in keepers) < SHARE * len(keepers):
            what = words.say("or the like", what=what)
        who = drafter.subject(unit, folder if folder != area.folder else "")
        text = drafter.counted(words.say(verb, who=who, what=what), keepers, len(units))
        id = f"handler-{kind if kind in (*ACCESS, 'envelope') else name_in(traits[0])}"
        scope = {"within": folder, "files": roles_with(units), "unit": unit}
        yield drafter.fact(id, kind, "api-development", text, **scope, any_of=traits)


def _names_any(unit: Unit, names: list[str]) -> bool:
    return any(name_in(trait) in names for trait in unit.traits)


def _shown(drafter: Drafter, trait: str, user: Unit) -> str:
    return drafter.area.path_of(name_in(trait), user.path) if trait.startswith("module:") else name_in(trait)


def _mechanisms(units: list[Unit], purpose: str) -> list[str]:
    counts = count_traits(units)
    named = [trait for trait, _ in counts.most_common() if not trait.startswith(("purpose:", "module:"))]
    common = (trait for trait in named if purpose_of(trait) == purpose and counts[trait] >= 0.1 * len(units))
    names = {name_in(trait).lstrip("@"): name_in(trait) for trait in sorted(common, reverse=True)}
    return list(names.values())[:MECHANISMS_AT_MOST]


def _folders_that_keep(units: list[Unit], traits: list[str], folder: str) -> list[tuple[str, list[Unit]]]:
    """The outermost folders in which the units keep a habit, largest first."""
    keepers = having(units, traits)
    files = {unit.path for unit in keepers}
    if len(keepers) < UNITS_AT_LEAST or len(files) < FILES_AT_LEAST:
        return []
    in_those_files = sum(unit.path in files for unit in units)
    is_kept_there = len(keepers) >= max(SHARE * in_those_files, SHARE_OF_ALL * len(units))
    if (
        is_kept_there
        and max(len(files) / len({unit.path for unit in units}), in_those_files / len(units)) >= SHARE_OF_FILES
    ):
        return [(folder, units)]
    children = Counter(unit.path[len(folder) :].partition("/")[0] for unit in units)
    found = []
    for child in children:
        inside = [unit for unit in units if unit.path.startswith(f"{folder}{child}/")]
        found += _folders_that_keep(inside, traits, f"{folder}{child}/")
    return sorted(found, key=lambda pair: -len(pair[1]))
