"""`handrail rules survey`: where to look for a repository's rules, so that one pass misses no kind of file."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterable

from ..checks import scope
from ..checks.rules import in_force
from ..checks.trees import Tree, WorkingTree
from ..core.project import Project
from ..source.masking import Source
from ..source.outline import Outline
from .history import commits
from .sources import documents

SOURCE_SUFFIXES = {
    *("java", "kt", "go", "py", "js", "jsx", "mjs", "ts", "tsx", "vue", "svelte", "dart", "rb", "php", "cs", "rs"),
    *("swift", "html", "xml", "sql"),
}
GROUP_AT_LEAST, ENDING_AT_LEAST = 4, 7  # files; a few may share an ending only because they share a subject
GROUPS_SHOWN, FILES_READ, FEATURES_SHOWN, FOLDERS_SHOWN, COMMITS_READ = 40, 60, 10, 2, 300
COMMON_SHARE = 0.4
# The end of a name that says what the file is: OrderController.java, order.service.ts.
NAME_ENDING = r"(?:(?<=[a-z0-9])[A-Z][A-Za-z][a-z]*(?:Impl)?|\.[a-z]+)\.\w+$"
FEATURE = r"@[A-Za-z][\w.]*|\b(?:extends|implements|throw new|raise) \w+|(?<![\w.@])[A-Za-z_$][\w$]*(?:\.\w+)?(?=[(<])"
KEYWORDS = {"if", "for", "while", "switch", "catch", "return", "func", "function", "async", "super", "len", "import"}

DOCUMENTS = {"en": "Written rules (lines):", "zh": "成文规则（行数）："}
NO_DOCUMENTS = {"en": "No file of written rules was found.", "zh": "没有找到成文规则。"}
IN_FORCE = {"en": "Already in force: {ids}", "zh": "已经生效：{ids}"}
GROUPS = {
    "en": "Kinds of file, the most often changed first. Shares are of up to {read} files of each kind.",
    "zh": "各类文件，改动最频繁的在前。比例按每类最多 {read} 个文件统计。",
}
GROUP = {"en": "{glob}: {count} files, in {folders}", "zh": "{glob}：{count} 个文件，位于 {folders}"}
LINES = {
    "read": {"en": "read: {items}", "zh": "可阅读：{items}"},
    "imports": {"en": "import: {items}", "zh": "导入：{items}"},
    "uses": {"en": "use: {items}", "zh": "使用：{items}"},
    "handlers": {"en": "{count} handlers: {items}", "zh": "{count} 个 handler：{items}"},
    "writers": {"en": "{count} writing handlers: {items}", "zh": "{count} 个 writing handler：{items}"},
}


def survey(project: Project) -> str:
    tree = WorkingTree(project, touched=None)
    written = [f"  {path} ({len(tree.text(path).splitlines())})" for path in documents(tree)]
    paragraphs = ["READY " + ("\n".join([project.say(DOCUMENTS), *written]) if written else project.say(NO_DOCUMENTS))]
    if ids := [rule["id"] for rule in in_force(project, project.problems) if rule["team"]]:
        paragraphs.append(project.say(IN_FORCE, ids=", ".join(ids)))
    changes = Counter(path for commit in commits(project.root, f"-{COMMITS_READ}") for path in commit.change.files)
    own = (path for path in tree.paths() if scope.suffix_of(path) in SOURCE_SUFFIXES and not scope.is_foreign(path))
    groups = sorted(_groups(list(own)).items(), key=lambda item: -sum(1 + changes[path] for path in item[1]))
    paragraphs.append(project.say(GROUPS, read=FILES_READ))
    paragraphs += (_described(project, tree, glob, paths, changes) for glob, paths in groups[:GROUPS_SHOWN])
    return "\n\n".join(paragraphs)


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


def _described(project: Project, tree: Tree, glob: str, paths: list[str], changes: Counter[str]) -> str:
    sample = paths[:: -(-len(paths) // FILES_READ)]
    outlines = [Outline(path, tree.text(path)) for path in sample]
    sources = [outline.source for outline in outlines]
    handlers = [(one.source, function) for one in outlines for function in one.functions if function.is_handler]
    used = [(function.writes, _features(source, function.start, function.end)) for source, function in handlers]
    writers = [features for writes, features in used if writes]
    by_size = sorted(sample, key=lambda path: len(tree.text(path)))
    middling = by_size[len(by_size) // 4 : len(by_size) * 3 // 4 + 1]
    rows = {
        "read": (0, ", ".join(sorted(middling, key=lambda path: -changes[path])[:2])),
        "imports": (0, _common(list(map(_imported, outlines)))),
        "uses": (0, "" if used else _common([_features(source, 0, len(source.text)) for source in sources])),
        "handlers": (len(used), _common([features for _, features in used])),
        "writers": (len(writers), _common(writers)),
    }
    lines = [f"  {project.say(LINES[key], count=count, items=items)}" for key, (count, items) in rows.items() if items]
    folders = Counter(posixpath.dirname(path) or "." for path in paths)
    shown = [f"{folder} ({count})" for folder, count in folders.most_common(FOLDERS_SHOWN)]
    shown += ["..."] * (len(folders) > FOLDERS_SHOWN)
    return "\n".join([project.say(GROUP, glob=glob, count=len(paths), folders=", ".join(shown)), *lines])


def _imported(outline: Outline) -> set[str]:
    """A Java import's class says more than its package, and is shorter."""
    if outline.path.endswith((".java", ".kt")):
        return {name for one in outline.imports for name in one.names if name != "*"}
    return {one.module for one in outline.imports}


def _features(source: Source, start: int, end: int) -> set[str]:
    """Its annotations, calls, base types and exceptions."""
    found = re.compile(FEATURE).finditer(source.code, start, end)
    return {feature[0] for feature in found if not source.in_string(feature.start())} - KEYWORDS


def _common(units: Iterable[set[str]]) -> str:
    units = list(units)
    counts = Counter(feature for unit in units for feature in sorted(unit))
    shares = ((feature, count / len(units)) for feature, count in counts.most_common(FEATURES_SHOWN))
    return ", ".join(f"{feature} {share:.0%}" for feature, share in shares if share >= COMMON_SHARE)
