"""`handrail rules survey`: where to look for a repository's rules, so that one pass misses no kind of file."""

from __future__ import annotations

import posixpath
import re
from collections import Counter

from ..checks import scope
from ..checks.markup import Markup
from ..checks.rules import in_force
from ..checks.trees import Tree, WorkingTree
from ..core.project import Project
from ..source.masking import Source
from ..source.outline import Outline
from .file_groups import (
    FILES_COUNTED,
    FILES_READ,
    Group,
    groups_of,
    imported,
    markup_by_suffix,
    own_files,
    shares,
    spread,
)
from .sources import documents

GROUPS_SHOWN, FEATURES_SHOWN, FOLDERS_SHOWN, NAMES_SHOWN, IMPORTS_SHOWN = 30, 10, 2, 15, 40
COMMON_SHARE = 0.4
COUNTED_AT_LEAST = 3
# Plain elements that a team often replaces with a component.
CONTROLS = {"a", "button", "input", "select", "textarea", "form", "table", "img", "svg", "dialog", "label", "hr"}
ATTRIBUTE = r"(?<=\s)(?!data-|aria-)(?:[*@#]?[a-z]\w*[-:][\w:-]+|\*\w+|i18n|style|routerLink)(?=[\s=>])"
ATTRIBUTE_VALUE = r""""[^"]*"|'[^']*'|`[^`]*`"""
DIRECTIVE = r"\{%-? *\w+|<[#@][\w.]+|(?<![\w\"'])@(?:if|for|switch)\b|\$\{[A-Za-z]\w*\.|\{\{ *[$\w]+\(|(?<!\|)\| \w+"
LINK = r"""\b(?:href|action|src|to)=(?:["']?(?:\{% *\w+|[$@]?\{+ *[\w.]*)|["']/|["']http)"""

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
SAMPLED = {
    "en": "Imports and markup are counted in {read} of the {count} files.",
    "zh": "导入和标记按 {count} 个文件中的 {read} 个统计。",
}
IMPORTED = {
    "en": "Most imported in {language}, by the number of files: {items}",
    "zh": "{language} 中导入最多的（按文件数）：{items}",
}
MARKUP = {"en": "Markup in *.{suffix}: {count} files", "zh": "*.{suffix} 中的标记：{count} 个文件"}
MARKUP_LINES = {
    "components": {"en": "components: {items}", "zh": "组件：{items}"},
    "controls": {"en": "plain elements: {items}", "zh": "原生元素：{items}"},
    "attributes": {"en": "attributes: {items}", "zh": "属性：{items}"},
    "directives": {"en": "template syntax: {items}", "zh": "模板语法：{items}"},
    "links": {"en": "links start with: {items}", "zh": "链接的开头：{items}"},
}
LITERAL_TEXT = {
    "en": "words written straight in: {count} places, in {files} files",
    "zh": "直接写入的文字：{count} 处，分布在 {files} 个文件中",
}


def survey(project: Project) -> str:
    tree = WorkingTree(project, touched=None)
    written = [f"  {path} ({len(tree.text(path).splitlines())})" for path in documents(tree)]
    paragraphs = ["READY " + ("\n".join([project.say(DOCUMENTS), *written]) if written else project.say(NO_DOCUMENTS))]
    if ids := [rule["id"] for rule in in_force(project, project.problems) if rule["team"]]:
        paragraphs.append(project.say(IN_FORCE, ids=", ".join(ids)))
    paths = own_files(project, tree)
    sample = spread(paths, FILES_COUNTED)
    if sample != paths:
        paragraphs.append(project.say(SAMPLED, read=len(sample), count=len(paths)))
    paragraphs += _most_imported(project, tree, sample)
    paragraphs += (_markup(project, suffix, files) for suffix, files in markup_by_suffix(tree, sample).items())
    paragraphs.append(project.say(GROUPS, read=FILES_READ))
    paragraphs += (_described(project, group) for group in groups_of(project, tree, paths, GROUPS_SHOWN))
    return "\n\n".join(paragraphs)


def _most_imported(project: Project, tree: Tree, paths: list[str]) -> list[str]:
    """The chosen libraries and the shared helpers, which no one kind of file may use often enough to show."""
    by_language: dict[str, Counter[str]] = {}
    for outline in (Outline(path, tree.text(path)) for path in paths if not scope.is_test(path)):
        names = sorted(name for name in imported(outline) if not name.startswith("."))
        by_language.setdefault(outline.language, Counter()).update(names)
    listed = {language: _counted(counts, IMPORTS_SHOWN) for language, counts in by_language.items()}
    return [project.say(IMPORTED, language=language, items=items) for language, items in listed.items() if items]


def _markup(project: Project, suffix: str, files: dict[str, tuple[Source, Markup]]) -> str:
    counts: dict[str, Counter[str]] = {key: Counter() for key in MARKUP_LINES}
    for source, markup in files.values():
        for element in markup.elements:
            if element.name in CONTROLS or re.search(r"[A-Z:-]", element.name):
                counts["controls" if element.name in CONTROLS else "components"][element.name] += 1
            tag = source.code[element.start : element.end]
            counts["links"].update(re.findall(LINK, tag))
            counts["attributes"].update(re.findall(ATTRIBUTE, re.sub(ATTRIBUTE_VALUE, "", tag)))
        if not suffix.endswith("sx"):
            counts["directives"].update(re.findall(DIRECTIVE, source.code))
    listed = {key: _counted(found, NAMES_SHOWN) for key, found in counts.items()}
    lines = [project.say(MARKUP_LINES[key], items=items) for key, items in listed.items() if items]
    texts = [len(markup.texts) for _, markup in files.values()]
    lines.append(project.say(LITERAL_TEXT, count=sum(texts), files=sum(map(bool, texts))))
    return "\n  ".join([project.say(MARKUP, suffix=suffix, count=len(files)), *lines])


def _described(project: Project, group: Group) -> str:
    lines = [project.say(LINES["read"], items=", ".join(group.typical_files()[:2]))]
    for key, units in group.features.items():
        if common := list(shares(units, COMMON_SHARE).items())[:FEATURES_SHOWN]:
            items = ", ".join(f"{feature} {share:.0%}" for feature, share in common)
            lines.append(project.say(LINES[key], count=len(units), items=items))
    folders = Counter(posixpath.dirname(path) or "." for path in group.paths)
    shown = [f"{folder} ({count})" for folder, count in folders.most_common(FOLDERS_SHOWN)]
    shown += ["..."] * (len(folders) > FOLDERS_SHOWN)
    return "\n  ".join([project.say(GROUP, glob=group.glob, count=len(group.paths), folders=", ".join(shown)), *lines])


def _counted(counts: Counter[str], most: int) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common(most) if count >= COUNTED_AT_LEAST)
