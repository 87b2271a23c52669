"""For each kind of check, the places in one file that it is about, and which of them break it."""

from __future__ import annotations

import posixpath
import re

from ..core.files import digest
from ..core.globs import best_match
from .matching import has, pattern_hits, pattern_matches, start_of
from .scope import suffix_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..rulebook.schema import Matcher
    from ..source.outline import Outline
    from .trees import Tree

WORD_SEPARATORS = str.maketrans("", "", "_-")


class Place:
    """`subject` says which function, name or file it is; without one, a place is known by the text of its line."""

    __slots__ = ("breaks", "doubtful", "offset", "subject")

    def __init__(self, offset: int, breaks: bool, subject: str = "", doubtful: bool = False) -> None:
        self.offset = offset
        self.breaks = breaks
        self.subject = subject
        self.doubtful = doubtful


def places(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    """Raises `re.error` if a pattern is wrong."""
    if "file_has" in matcher and not has(matcher["file_has"], outline.source):
        return
    if "file_lacks" not in matcher or not has(matcher["file_lacks"], outline.source):
        yield from FINDERS[matcher["kind"]](matcher, path, outline, tree)


def _pattern(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    return (Place(offset, True, doubtful=doubtful) for offset, doubtful in pattern_hits(matcher, outline.source))


def _every(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    text = outline.source.text if matcher.get("in") == "anywhere" else outline.source.code
    for name, offset, unit in _units(matcher["each"], outline, text):
        is_meant = "where" not in matcher or re.search(matcher["where"], unit, re.MULTILINE)
        if is_meant and not ("unless" in matcher and re.search(matcher["unless"], unit, re.MULTILINE)):
            yield Place(offset, not re.search(matcher["has"], unit, re.MULTILINE), name)


def _units(each: str, outline: Outline, text: str) -> Iterator[tuple[str, int, str]]:
    """Each one's name, where to report it, and its text. A method's text starts with its class's annotations."""
    if each == "file":
        if outline.source.code.strip():
            yield "file", 0, text
        return
    for function in outline.functions:
        if each == "method" or (function.writes if each == "writing handler" else function.is_handler):
            class_header = text[function.owner.start : function.owner.body] if function.owner else ""
            yield function.name, function.offset, f"{class_header}\n{text[function.start : function.end]}"


def _imports(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    forbidden = re.compile(matcher["never"])
    for imported in outline.imports:
        modules = [imported.module, *_resolved(imported.module, path)]
        spellings = modules + [f"{module}.{name}" for module in modules for name in imported.names]
        if found := next(filter(forbidden.search, spellings), None):
            yield Place(imported.offset, True, found)


def _resolved(module: str, path: str) -> list[str]:
    """A relative import, written from the top of the repository: with slashes, or in Python with dots."""
    folder = posixpath.dirname(path)
    if module.startswith(("./", "../")):
        return [posixpath.normpath(posixpath.join(folder, module))]
    rest = module.lstrip(".")
    if rest == module:
        return []
    package = posixpath.normpath(posixpath.join(folder, *[".."] * (len(module) - len(rest) - 1), rest))
    return [package.replace("/", ".")]


def _placement(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    yield Place(0, not best_match(matcher["belongs_in"], path), path)


def _companion(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    """Names are compared without case, `_` or `-`, so that OrderItem.java finds order-item.ts."""
    folder, file_name = posixpath.split(path)
    named = re.search(matcher.get("name_from", r"(?P<name>[^/.]+)[^/]*$"), path)
    if named:
        name = (named["name"] or "").translate(WORD_SEPARATORS).lower()
        globs = [glob.replace("<folder>", folder or ".").replace("<name>", name) for glob in matcher["companion"]]
        globs = [glob.translate(WORD_SEPARATORS) for glob in globs]
        others = (other.translate(WORD_SEPARATORS) for other in tree.paths() if other != path)
        yield Place(0, not any(best_match(globs, other) for other in others), file_name)


def _defined(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    enough = all if matcher.get("in_each") else any
    for match in pattern_matches(matcher["pattern"], outline.source, matcher.get("in", "code")):
        if name := match["name"]:
            others = (other for other in tree.matching(matcher["defined_in"]) if other != path)
            is_defined = enough(_defines(matcher, name, suffix_of(other), tree.text(other)) for other in others)
            yield Place(start_of(match), not is_defined, name)


def _defines(matcher: Matcher, name: str, suffix: str, text: str) -> bool:
    from .keys import dotted_keys

    if "as" not in matcher and name in dotted_keys(suffix, text):
        return True
    pattern = matcher.get("as", r"(?<![\w-])<name>(?![\w-])").replace("<name>", re.escape(name))
    return name in text and re.search(pattern, text, re.MULTILINE) is not None


def _together(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    for match in pattern_matches(matcher["pattern"], outline.source, matcher.get("in", "code")):
        yield Place(start_of(match), _left_unchanged(matcher["with"], path, tree))


def _generated(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    yield Place(0, _left_unchanged(matcher["from"], path, tree), f"{digest(outline.source.text):08x}")


def _left_unchanged(globs: list[str], path: str, tree: Tree) -> bool:
    changed = tree.changed_paths()
    return changed is not None and not any(best_match(globs, other) for other in changed if other != path)


FINDERS: dict[str, Callable[[Matcher, str, Outline, Tree], Iterator[Place]]] = {
    "pattern": _pattern,
    "every": _every,
    "imports": _imports,
    "placement": _placement,
    "companion": _companion,
    "defined": _defined,
    "together": _together,
    "generated": _generated,
}
