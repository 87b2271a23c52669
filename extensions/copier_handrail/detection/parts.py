"""Which package is the back end, which the web front end and which the mobile app."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..sources import PARTS, Data, lineage, load, stacks
from .packages import Package, packages_of
from .tree import Tree, general

APPLICATION_WEIGHT = 10  # a package that can be started outranks a larger library beside it
ACCESSORY_FILES = 10
ACCESSORY_RATIO = 20

PASSED_OVER = {
    "en": "{part}: chose {chosen} as the main one; also found {others}.",
    "zh": "{part}：以 {chosen} 为主；另外还发现了 {others}。",
}


@dataclass(frozen=True)
class Part:
    name: str
    stack: str
    folder: str
    package: Package | None = None  # None where there is no code yet
    evidence: str = ""

    @property
    def layers(self) -> list[Data]:
        """Its stack's detect.yml, after those of the stacks that it builds on."""
        return [_data(stack) for stack in lineage(self.stack)]

    def data(self, key: str) -> Data:
        return {name: value for layer in self.layers for name, value in layer.get(key, {}).items()}


class Survey:
    def __init__(self, root: Path) -> None:
        self.tree = Tree(root)
        self.packages = packages_of(self.tree)
        if not self.packages:  # then `demo/` or `examples/` is all that there is
            self.tree.take_in_aside()
            self.packages = packages_of(self.tree)
        largest = max((len(package.sources) for package in self.packages), default=0)
        seen = [part for package in self.packages for part in _parts_in(package) if not _is_accessory(part, largest)]
        applications = {(part.name, part.package) for part in seen if part.folder != "." and _is_application(part)}
        front_ends = [part.package for part in seen if part.name == "web"]

        def rank(part: Part) -> tuple[bool, bool, int]:
            # A front end's own route handlers are the back end only where there is no other.
            is_sideline = (part.name, part.stack) == ("backend", "other") and part.package in front_ends
            return is_sideline, _is_within(part, applications), -_weight(part)

        seen.sort(key=rank)
        self.sightings = {name: [part for part in seen if part.name == name] for name in PARTS}  # best first

    def passed_over(self) -> Iterator[dict[str, str]]:
        """A note for each part that has code in more than one stack."""
        for name, parts in self.sightings.items():
            first = {part.stack: f"{part.stack} ({part.evidence})" for part in reversed(parts)}
            if len(first) > 1:
                values = {"part": name, "chosen": first.pop(parts[0].stack), "others": ", ".join(first.values())}
                yield {language: text.format(**values) for language, text in PASSED_OVER.items()}

    def chosen(self, answers: Mapping[str, Any]) -> dict[str, Part]:
        """The parts that the answers name, each with its code if it has any."""
        wanted = {name: answers[name] for name in PARTS if answers.get(name, "none") != "none"}
        alone = len(wanted) == 1 and not self.packages
        parts = {}
        for name, stack in wanted.items():
            folder = answers.get(f"{name}_dir")
            fitting = (part for part in self._fitting(name, stack) if folder in (None, "", part.folder))
            parts[name] = next(fitting, None) or Part(
                name, stack, folder or ("." if alone else self._free(name, stack))
            )
        return parts

    def _fitting(self, name: str, stack: str) -> Iterator[Part]:
        """That stack's code; then, since the user may know better, a package that could be it."""
        yield from (part for part in self.sightings[name] if part.stack == stack)
        ecosystems = [known] if (known := _ecosystem_of(stack)) else list(general()["ecosystems"])
        for part in self.sightings[name]:
            if part.package and part.package.ecosystem in ecosystems:
                yield replace(part, stack=stack)
        taken = [part.package for parts in self.sightings.values() for part in parts]
        for package in sorted(self.packages, key=lambda package: -len(package.sources)):
            fits = package.ecosystem in ecosystems and (name == "backend" or package.ecosystem in ("npm", "dart"))
            if fits and package not in taken and package.sources:
                yield Part(name, stack, package.folder, package)

    def _free(self, name: str, stack: str) -> str:
        """The folder for a part in which no package was found: one with a usual name, if possible one that exists."""
        usual: list[str] = general()["usual_folders"][name]
        taken = {package.folder for package in self.packages}
        free = [folder for folder in usual if folder not in taken] or usual[-1:]
        # `other` is chosen for code that is there already, but that we cannot recognise.
        fallback = "." if stack == "other" and self.tree.files else free[0]
        return next((folder for folder in free if self.tree.below(folder)), fallback)


def _data(stack: str) -> Data:
    return dict(load(f"stacks/{stack}/detect.yml"))


def _ecosystem_of(stack: str) -> str | None:
    """None for `other`, and for a stack that has no detect.yml."""
    return _data(lineage(stack)[0]).get("ecosystem") if lineage(stack) else None


def _parts_in(package: Package) -> Iterator[Part]:
    shown: dict[str, str] = {}
    for stack in stacks():
        if _ecosystem_of(stack) == package.ecosystem:
            found = next(filter(None, map(package.shows, _data(stack).get("evidence", []))), None)
            if found:
                shown[stack] = found
    replaced = {old for stack in shown for old in (*lineage(stack)[:-1], *_data(stack).get("replaces", []))}
    for name in PARTS:
        known = [stack for stack in shown if stacks()[stack]["part"] == name and stack not in replaced]
        if known:
            yield Part(name, known[0], package.folder, package, shown[known[0]])
        elif found := next(filter(None, map(package.shows, package.kind.get("other", {}).get(name, []))), None):
            yield Part(name, "other", package.folder, package, found)


def _is_accessory(part: Part, largest: int) -> bool:
    """Whether this is a handful of files in a corner of a large repository, such as a plug-in or a stub server."""
    assert part.package
    size, name = len(part.package.sources), part.folder.rpartition("/")[2]
    is_usual = name == "." or name.lower().endswith(tuple(general()["usual_folders"][part.name]))
    return not is_usual and size < ACCESSORY_FILES and (size + 1) * ACCESSORY_RATIO < largest


def _is_within(part: Part, applications: set[tuple[str, Package | None]]) -> bool:
    """Whether it is a widget inside the application that is the real part."""
    assert part.package
    return any((part.name, outer) in applications for outer in part.package.above)


def _is_application(part: Part) -> bool:
    assert part.package
    if part.package.ecosystem != "npm":
        return True
    return bool({"dev", "start", "serve"} & set(part.package.scripts))


def _weight(part: Part) -> int:
    assert part.package
    return (1 + len(part.package.sources)) * (APPLICATION_WEIGHT if _is_application(part) else 1)
