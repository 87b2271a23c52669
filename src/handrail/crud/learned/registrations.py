"""Where an existing module is registered: the lists, in files that all modules share, that have an entry for each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from posixpath import basename, dirname

from ...core.file_kinds import is_test
from ..names import Name
from .modules import NOT_SOURCES, SOURCES, Module, Modules, shape_of

CATALOGUES = "*.{sql,json,yml,yaml,properties}"
MAX_MENTIONS, MAX_ENTRY_LINES = 24, 100
LEAST_LISTED = 0.75  # of the lines that name a module in a file, for it to be a list and not code that uses the module
_COMMENT = re.compile(r"\s*(?:\*|//|--|#|<!--)")
_LOGIC = re.compile(r"^\W*(?:if|else|elif|for|while|return)\b|\bawait\b")
_LAYER = re.compile(r"(?i)\*.*(?:controller|handler|service)")
_CLOSING = re.compile(r"\s*(?:[)\]}]|</|end\b)")


@dataclass
class Registrations:
    entries: dict[str, list[range]] = field(default_factory=dict)  # by file: the line numbers of each whole entry
    uses: list[str] = field(default_factory=list)  # files that name the module as they do others, but are no lists


def registrations_of(modules: Modules, example: Module) -> Registrations:
    others = [module for module in modules.plainest if module is not example]
    known = {"".join(name.words): module for module in others for name in module.names}
    stems = {Name.of(basename(path).rpartition(".")[0]) for path in example.paths}
    classes = [stem.pascal for stem in stems if len(stem.words) > 1 and example.pattern.search(stem.snake)]
    # A file such as HomeController.java is some other module's, even one that has no table.
    layers = [shape for path in example.paths if _LAYER.match(shape := shape_of(path, example))]
    found = Registrations()
    for path, lines, named in _files_naming(modules, example):
        spans = []
        for at in named:
            alike = _like_lines(lines, at, example)
            listed = {known[name] for name in alike.values() if name in known}
            # A list of classes may be mostly of modules that have no table.
            is_among_classes = len(set(alike.values())) > 2 and any(name in lines[at] for name in classes)
            if is_among_classes or len(listed) >= (2 if len(others) > 3 else 1):
                spans.append(_entry(lines, at, set(alike)))
        if not spans:
            continue
        entries = _joined(lines, spans, named)
        share = sum(any(at in entry for entry in entries) for at in named) / len(named)
        has_logic = any(_LOGIC.search(line) for entry in entries for line in lines[entry.start : entry.stop])
        is_layer = any(fnmatchcase(basename(path), shape) for shape in layers)
        is_list = share >= LEAST_LISTED or path.endswith(".sql")
        if not is_list or has_logic or is_layer or max(map(len, entries)) > MAX_ENTRY_LINES:
            found.uses.append(path)
        else:
            found.entries[path] = entries
    return found


def _files_naming(modules: Modules, example: Module) -> Iterator[tuple[str, list[str], list[int]]]:
    """Each shared file that names the example, with its lines and the numbers of those that do."""
    owned = {path for module in modules.by_table.values() for path in module.paths}
    scripts = {table.source.rpartition(":")[0] for table in modules.schema.tables.values()}
    own_rows = re.compile(rf"(?i)insert\s+into\s+\W?{re.escape(example.table.name)}\W")
    for path in modules.repository.find(SOURCES, CATALOGUES, *NOT_SOURCES, "!.*"):
        is_sql = path.endswith(".sql")
        is_foreign = path in owned or is_test(path) or (is_sql and dirname(path) not in map(dirname, scripts))
        text = "" if is_foreign else modules.repository.read(path)
        if not all(word[:-1] in text.lower() for word in example.name.words):
            continue
        if is_sql and path not in scripts and "create table" in text.lower():
            continue  # the same script for another database
        lines = text.split("\n")
        named = [at for at, line in enumerate(lines) if len(line) < 400 and example.pattern.search(line)]
        named = [at for at in named if not (_COMMENT.match(lines[at]) or own_rows.match(lines[at]))]
        named = [at for at in named if not is_sql or re.match(r"(?i)\s*(?:insert |\()", lines[at])]
        if 0 < len(named) <= MAX_MENTIONS:
            yield path, lines, named


def _like_lines(lines: list[str], at: int, example: Module) -> dict[int, str]:
    """By number, what other lines have where this one names the example. Numbers and labels may differ too."""

    def loose(piece: str) -> str:
        parts = re.split(r"[\d\s]+|[^\x00-\x7f][^'\"]*", piece)
        return r"[^A-Za-z\n]{0,40}?".join(map(re.escape, parts))

    before, after, *_ = example.pattern.split(lines[at].strip())
    ending = re.match(r"\W*\w*\W?", after)
    pattern = re.compile(rf"[ \t]*{loose(before)}([A-Za-z][\w-]*?){loose(ending[0]) if ending and after else '$'}")
    matches = ((number, pattern.match(line)) for number, line in enumerate(lines))
    others = ((number, match[1]) for number, match in matches if match and not example.pattern.fullmatch(match[1]))
    return {number: "".join(Name.of(name).words) for number, name in others}


def _entry(lines: list[str], at: int, alike: set[int]) -> range:
    """The largest block around the line that holds no other module's like line: a JSON object, say, or an `<li>`."""
    entry = _block(lines, at)
    for start in range(at - 1, -1, -1):
        if lines[start].strip() and _indent(lines[start]) < _indent(lines[entry.start]):
            outer = _block(lines, start)
            if not alike.isdisjoint(outer):
                break
            entry = outer
    return entry


def _block(lines: list[str], start: int) -> range:
    """The line, those indented below it, and the one that closes them."""
    depth, last = _indent(lines[start]), start
    for at in range(start + 1, len(lines)):
        if not lines[at].strip():
            continue
        if _indent(lines[at]) <= depth:
            last = at if last > start and _indent(lines[at]) == depth and _CLOSING.match(lines[at]) else last
            break
        last = at
    return range(start, last + 1)


def _joined(lines: list[str], spans: list[range], named: list[int]) -> list[range]:
    """Spans that only comments part become one, with the named lines next to them. Repeats are left out."""
    groups: list[range] = []
    for span in sorted([*spans, *(_block(lines, at) for at in named)], key=lambda span: span.start):
        if groups and all(_COMMENT.match(line) for line in lines[groups[-1].stop : span.start]):
            groups[-1] = range(groups[-1].start, max(groups[-1].stop, span.stop))
        else:
            groups.append(span)
    entries: list[range] = []
    for group in groups:
        earlier = {lines[at].strip() for entry in entries for at in entry}
        is_new = any(lines[at].strip() not in earlier for at in named if at in group)
        entries += [group] if is_new and any(span.start in group for span in spans) else []
    return entries


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
