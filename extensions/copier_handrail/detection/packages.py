"""A package is one folder's manifests of one ecosystem. Evidence is asked of it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import islice

from ..sources import Data
from .manifests import FORMATS, UNREADABLE, is_for_developers, json_object
from .tree import Tree, general, parent, prefix, upwards

MOST_FILES_SEARCHED = 300

BROKEN = {
    "en": "{path} could not be parsed, so detection did without it.",
    "zh": "无法解析 {path}，检测时已跳过该文件。",
}
NOT_UTF8 = {
    "en": "{path} is UTF-16 or binary, so detection did without it. Save it as UTF-8, or correct the answers.",
    "zh": "{path} 是 UTF-16 或二进制文件，检测时已跳过。请另存为 UTF-8，或手动修正答案。",
}


@dataclass(eq=False)
class Package:
    tree: Tree
    folder: str
    ecosystem: str
    # Lower-case names, each with the manifest that lists it. `tools` includes the dependencies.
    dependencies: dict[str, str] = field(default_factory=dict)
    tools: dict[str, str] = field(default_factory=dict)
    above: list[Package] = field(default_factory=list)  # of the same ecosystem, nearest first
    inner: list[Package] = field(default_factory=list)

    @property
    def kind(self) -> Data:
        return dict(general()["ecosystems"][self.ecosystem])

    @property
    def family(self) -> list[Package]:
        """This package, and the workspace around it and the members within it."""
        return [self, *self.above, *self.inner]

    @cached_property
    def sources(self) -> list[str]:
        """Its source files, less those of the packages within it."""
        suffixes = tuple(self.kind["sources"])
        inner = {path for package in self.inner for path in self.tree.below(package.folder)}
        return [path for path in self.tree.below(self.folder) if path.endswith(suffixes) and path not in inner]

    @cached_property
    def manifest(self) -> Data:
        """Its package.json."""
        try:
            return json_object(self.tree.read(self.path("package.json")))
        except UNREADABLE:
            return {}

    @property
    def scripts(self) -> dict[str, str]:
        written = self.manifest.get("scripts")
        return {k: v for k, v in written.items() if isinstance(v, str)} if isinstance(written, dict) else {}

    def path(self, name: str) -> str:
        return prefix(self.folder) + name

    def shows(self, condition: Data) -> str | None:
        """The file that bears out a condition's first key, if all of its keys hold. detect.yml explains them."""
        if named(self.tools, condition.get("without", [])):
            return None
        found = []
        for key, wanted in condition.items():
            if key in _PROBES:
                found.append(_PROBES[key](self, wanted))
                if not found[-1]:
                    return None
        return found[0] if found else self.folder

    def _file(self, patterns: list[str]) -> str | None:
        return next(self.tree.find(patterns, self.folder, aside=True), None)

    def _source(self, suffixes: list[str]) -> str | None:
        return next((path for path in self.sources if path.endswith(tuple(suffixes))), None)

    def _text(self, wanted: dict[str, list[str]]) -> str | None:
        for pattern, files in wanted.items():
            for path in islice(self.tree.find(files, self.folder), MOST_FILES_SEARCHED):
                text = self.tree.read(path)
                if re.search(pattern, text) and re.search(pattern, self.tree.code(path)):
                    return path
        return None


def named(listed: dict[str, str], patterns: Iterable[str]) -> str | None:
    """The manifest that lists a name which fits one of the patterns."""
    for pattern in patterns:
        names = (name for name in listed if fnmatchcase(name, pattern)) if "*" in pattern else [pattern]
        if manifest := listed.get(next(iter(names), "")):
            return manifest
    return None


_PROBES = {
    "dependency": lambda package, patterns: named(package.dependencies, patterns),
    "tool": lambda package, patterns: named(package.tools, patterns),
    "file": Package._file,
    "source": Package._source,
    "text": Package._text,
}


def packages_of(tree: Tree) -> list[Package]:
    """Every package of the product, outermost first."""
    manifests = [(path, ecosystem, read) for pattern, ecosystem, read in FORMATS for path in tree.find([pattern])]
    homes = {(_home(path), ecosystem) for path, ecosystem, _ in manifests}
    found: dict[tuple[str, str], Package] = {}
    for path, ecosystem, read in manifests:
        if path.endswith("pages.json") and path.removesuffix("pages.json") + "manifest.json" not in tree:
            continue
        if "\0" in tree.read(path):  # as PowerShell's `pip freeze > requirements.txt` writes it
            tree.note(NOT_UTF8, path=path)
            continue
        try:
            used, for_developers = read(tree.read(path))
        except UNREADABLE:
            tree.note(BROKEN, path=path)
            continue
        folder = _home(path)
        if general()["ecosystems"][ecosystem].get("modules"):
            folder = [above for above in upwards(folder) if (above, ecosystem) in homes][-1]
        package = found.setdefault((folder, ecosystem), Package(tree, folder, ecosystem))
        _add(package.tools, [*used, *for_developers], path)
        _add(package.dependencies, [] if is_for_developers(path) else used, path)
    for (folder, ecosystem), package in found.items():
        package.above = [found[above, ecosystem] for above in upwards(folder)[1:] if (above, ecosystem) in found]
        for outer in package.above:
            outer.inner.append(package)
            if package.kind.get("shares_tools"):
                package.tools = {**outer.tools, **package.tools}
    return sorted(found.values(), key=lambda package: (len(upwards(package.folder)), package.folder))


def _home(manifest: str) -> str:
    """The folder that a manifest speaks for."""
    return parent(
        re.sub(r"(?<![^/])(?:requirements/(?=[^/]+\.txt$)|gradle/(?=libs)|src/(?=pages\.json))", "", manifest)
    )


def _add(listed: dict[str, str], names: list[str], manifest: str) -> None:
    """A Maven artifact goes by its own name too, and a Go module by its last segment."""
    for name in map(str.lower, names):
        listed.setdefault(name, manifest)
        listed.setdefault(name.rpartition("/" if manifest.endswith("go.mod") else ":")[2], manifest)
