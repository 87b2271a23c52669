"""The kinds of file that a team writes, and what the files of one kind have in common."""

from __future__ import annotations

import math
import re
from collections import Counter
from functools import cached_property

from ..checks import scope
from ..checks.copied import looks_copied
from ..checks.markup import TEMPLATE_SUFFIXES, Markup
from ..checks.trees import Tree
from ..core.project import Project
from ..source.masking import Source
from ..source.outline import Outline
from .history import commits

SOURCE_SUFFIXES = {
    *("java", "kt", "go", "py", "js", "jsx", "mjs", "ts", "tsx", "dart", "rb", "php", "cs", "rs", "swift", "xml"),
    *("sql", *TEMPLATE_SUFFIXES),
}
# Nobody should take what is in these as a model for new code.
SET_ASIDE_FOLDERS = {"deprecated", "old", "legacy", "obsolete", "archive", "archived", "examples", "samples"}
SET_ASIDE_MARK = r"(?m)^@Deprecated\b|^\W*Code generated .*DO NOT EDIT"
GROUP_AT_LEAST, ENDING_AT_LEAST = 4, 7  # files; a few may share an ending only because they share a subject
FILES_READ, COMMITS_READ = 60, 300
FILES_COUNTED = 2_500
# The end of a name that says what the file is: OrderController.java, order.service.ts.
NAME_ENDING = r"(?:(?<=[a-z0-9])[A-Z][A-Za-z][a-z]*(?:Impl)?|\.[a-z]+)\.\w+$"
FEATURE = r"@[A-Za-z][\w.]*|\b(?:extends|implements|throw new|raise) \w+|(?<![\w.@])[A-Za-z_$][\w$]*(?:\.\w+)?(?=[(<])"
KEYWORDS = {
    "if",
    "for",
    "while",
    "switch",
    "catch",
    "return",
    "func",
    "function",
    "async",
    "super",
    "len",
    "import",
    "Promise",
    "@Override",
}


class Group:
    """`changes` counts the recent commits of each file."""

    def __init__(self, tree: Tree, glob: str, paths: list[str], changes: Counter[str]) -> None:
        self.glob, self.paths, self.changes = glob, paths, changes
        self.sample = [Outline(path, tree.text(path)) for path in spread(paths, FILES_READ)]

    def typical_files(self) -> list[str]:
        """Of middling size, the most often changed first."""
        by_size = sorted(self.sample, key=lambda outline: len(outline.text))
        middling = by_size[len(by_size) // 4 : len(by_size) * 3 // 4 + 1]
        return sorted((outline.path for outline in middling), key=lambda path: -self.changes[path])

    @cached_property
    def features(self) -> dict[str, list[set[str]]]:
        """What each file imports and uses, and what each handler uses."""
        served = [one for one in self.sample if not scope.is_test(one.path)]
        handlers = [(one.source, function) for one in served for function in one.handlers]
        used = [(function.writes, _features(source, function.start, function.end)) for source, function in handlers]
        code = [one for one in self.sample if one.language or scope.suffix_of(one.path) not in TEMPLATE_SUFFIXES]
        return {
            "imports": list(map(imported, self.sample)),
            "uses": [] if used else [_features(one.source, 0, len(one.text)) | _bases(one) for one in code],
            "handlers": [features for _, features in used],
            "writers": [features for writes, features in used if writes],
        }


def spread(paths: list[str], most: int) -> list[str]:
    """At most so many, from all over the list."""
    return paths[:: max(1, math.ceil(len(paths) / most))]


def own_files(project: Project, tree: Tree) -> list[str]:
    """The source files that show how the team writes today."""

    def is_own(path: str) -> bool:
        if scope.is_foreign(path) or not SET_ASIDE_FOLDERS.isdisjoint(path.lower().split("/")):
            return False
        text = tree.text(path)
        return not (scope.is_generated(text) or re.search(SET_ASIDE_MARK, text) or looks_copied(project, path, text))

    return [path for path in tree.paths() if scope.suffix_of(path) in SOURCE_SUFFIXES and is_own(path)]


def groups_of(project: Project, tree: Tree, paths: list[str], most: int) -> list[Group]:
    """The most often changed first."""
    changes = Counter(path for commit in commits(project.root, f"-{COMMITS_READ}") for path in commit.change.files)
    groups = sorted(_groups(paths).items(), key=lambda item: -sum(1 + changes[path] for path in item[1]))
    return [Group(tree, glob, members, changes) for glob, members in groups[:most]]


def markup_by_suffix(tree: Tree, paths: list[str]) -> dict[str, dict[str, tuple[Source, Markup]]]:
    """The files that hold elements, where enough of one suffix do."""
    found: dict[str, dict[str, tuple[Source, Markup]]] = {}
    for path in paths:
        suffix = scope.suffix_of(path)
        if suffix in (*TEMPLATE_SUFFIXES, "jsx", "tsx") and not scope.is_test(path):
            source = Source(suffix, tree.text(path))
            if (markup := Markup(suffix, source)).elements:
                found.setdefault(suffix, {})[path] = source, markup
    return {suffix: files for suffix, files in found.items() if len(files) >= GROUP_AT_LEAST}


def shares(units: list[set[str]], at_least: float) -> dict[str, float]:
    """The features that so many of the units have, the commonest first."""
    counts = Counter(feature for unit in units for feature in sorted(unit))
    return {feature: count / len(units) for feature, count in counts.most_common() if count / len(units) >= at_least}


def imported(outline: Outline) -> set[str]:
    """A Java import's class says more than its package, and is shorter."""
    if outline.path.endswith((".java", ".kt")):
        return {name for one in outline.imports for name in one.names if name != "*"}
    return {one.module for one in outline.imports}


def _features(source: Source, start: int, end: int) -> set[str]:
    """Its annotations, calls, base types and exceptions."""
    found = re.compile(FEATURE).finditer(source.code, start, end)
    return {feature[0] for feature in found if not source.in_string(feature.start())} - KEYWORDS


def _bases(outline: Outline) -> set[str]:
    return {f"extends {base}" for one in outline.types for base in one.bases}


def _groups(paths: list[str]) -> dict[str, list[str]]:
    """Files are grouped by their whole name, or else by its ending, or else by the nearest folder that has enough."""
    groups: dict[str, list[str]] = {}
    candidates = {path: _globs_for(path) for path in paths}
    for rank in range(max(map(len, candidates.values()), default=0)):
        sharing: dict[str, list[str]] = {}
        for path, globs in candidates.items():
            if rank < len(globs) and globs[rank]:
                sharing.setdefault(globs[rank], []).append(path)
        for glob, members in sharing.items():
            if glob in groups or len(members) >= (ENDING_AT_LEAST if glob.startswith("*") else GROUP_AT_LEAST):
                groups.setdefault(glob, []).extend(members)
                for path in members:
                    del candidates[path]
    return groups


def _globs_for(path: str) -> list[str]:
    """From the narrowest to the widest; empty where there is none of that rank."""
    *folders, name = path.split("/")
    ending, suffix = re.search(NAME_ENDING, name), scope.suffix_of(path)
    if scope.is_test(path):
        return ["", "", f"(tests) *.{suffix}"]
    by_folder = ["/".join([*folders[:depth], f"**/*.{suffix}"]) for depth in range(len(folders), -1, -1)]
    return ["" if ending else name, f"*{ending[0]}" if ending else "", *by_folder]
