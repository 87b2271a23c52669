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
    from .markup import Markup
    from .trees import Tree

WORD_SEPARATORS = str.maketrans("", "", "_-")
UNIT_PATTERNS = ("where", "unless", "has", "lacks")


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
    for name, offset, header, start, end in _units(matcher["each"], outline, text):
        unit = header + text[start:end]
        found = {key: re.search(matcher[key], unit, re.MULTILINE) for key in UNIT_PATTERNS if key in matcher}
        if not found.get("where", True) or found.get("unless"):
            continue
        if forbidden := found.get("lacks"):
            within = start_of(forbidden) - len(header)
            yield Place(start + within if within >= 0 else offset, True, name)
        else:
            yield Place(offset, not found.get("has", True), name)


def _units(each: str, outline: Outline, text: str) -> Iterator[tuple[str, int, str, int, int]]:
    """Each one's name, where to report it, the header of a method's class, and where its own text starts and ends."""
    if each == "file":
        if outline.source.code.strip():
            yield "file", 0, "", 0, len(text)
    elif each == "class":
        yield from ((one.name, one.offset, "", one.start, one.end) for one in outline.types)
    elif each == "element":
        yield from ((one.name, one.start, "", one.start, one.end) for one in _markup(outline).elements)
    else:
        for function in outline.functions:
            if each == "method" or (function.writes if each == "writing handler" else function.is_handler):
                class_header = text[function.owner.start : function.owner.body] if function.owner else ""
                yield function.name, function.offset, f"{class_header}\n", function.start, function.end


def _text(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    markup = _markup(outline)
    for offset, words, element in markup.texts:
        if not ("unless" in matcher and re.search(matcher["unless"], words)):
            is_marked = "inside" in matcher and re.search(matcher["inside"], markup.tags_around(element), re.MULTILINE)
            yield Place(offset, not is_marked, words)


def _markup(outline: Outline) -> Markup:
    from .markup import Markup

    return Markup(suffix_of(outline.path), outline.source)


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


def _path_parts(matcher: Matcher, path: str) -> dict[str, str] | None:
    """What <folder>, <name> and the groups of `from_path` stand for. None if the rule is not about this path."""
    folder, file_name = posixpath.split(path)
    found = re.search(matcher.get("from_path", ""), path)
    return found and {"folder": folder or ".", "name": file_name.lstrip(".").partition(".")[0], **found.groupdict("")}


def _filled(globs: list[str], parts: dict[str, str]) -> list[str]:
    return [re.sub(r"<(\w+)>", lambda found: parts.get(found[1], found[0]), glob) for glob in globs]


def _companion(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    """Names are compared without case, `_` or `-`, so that OrderItem.java finds order-item.ts."""
    if parts := _path_parts(matcher, path):
        globs = [glob.translate(WORD_SEPARATORS) for glob in _filled(matcher["companion"], parts)]
        others = [other.translate(WORD_SEPARATORS) for other in tree.paths() if other != path]
        yield Place(0, not _are_among(globs, others, matcher), posixpath.basename(path))


def _defined(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    if not (parts := _path_parts(matcher, path)):
        return
    names = [(0, parts["name"])]
    if "pattern" in matcher:
        matches = pattern_matches(matcher["pattern"], outline.source, matcher.get("in", "code"))
        names = [(start_of(match), match["name"]) for match in matches]
    enough = all if matcher.get("in_each") else any
    globs = _filled(matcher["defined_in"], parts)
    for offset, name in names:
        if name:
            others = (other for other in tree.matching(globs) if other != path)
            is_defined = enough(_defines(matcher, name, suffix_of(other), tree.text(other)) for other in others)
            yield Place(offset, not is_defined, name)


def _defines(matcher: Matcher, name: str, suffix: str, text: str) -> bool:
    from .keys import dotted_keys

    if "as" not in matcher and name in dotted_keys(suffix, text):
        return True
    pattern = matcher.get("as", r"(?<![\w-])<name>(?![\w-])").replace("<name>", re.escape(name))
    return name in text and re.search(pattern, text, re.MULTILINE) is not None


def _together(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    if not (parts := _path_parts(matcher, path)):
        return
    breaks = _left_unchanged(_filled(matcher["also_change"], parts), matcher, path, tree)
    if "pattern" not in matcher:
        yield Place(0, breaks, "file")
        return
    for match in pattern_matches(matcher["pattern"], outline.source, matcher.get("in", "code")):
        yield Place(start_of(match), breaks)


def _generated(matcher: Matcher, path: str, outline: Outline, tree: Tree) -> Iterator[Place]:
    yield Place(0, _left_unchanged(matcher["from"], matcher, path, tree), f"{digest(outline.source.text):08x}")


def _left_unchanged(globs: list[str], matcher: Matcher, path: str, tree: Tree) -> bool:
    changed = tree.changed_paths()
    if changed is None:
        return False
    # Where each glob needs a change, the file itself answers for its own: one rule then covers every dialect.
    return not _are_among(globs, [other for other in changed if other != path or matcher.get("in_each")], matcher)


def _are_among(globs: list[str], paths: list[str], matcher: Matcher) -> bool:
    """Whether some path fits the globs or, with `in_each`, whether each glob has a path."""
    excluded = [glob for glob in globs if glob.startswith("!")]
    demands = [[glob, *excluded] for glob in globs if glob not in excluded] if matcher.get("in_each") else [globs]
    return all(any(best_match(demand, path) for path in paths) for demand in demands)


FINDERS: dict[str, Callable[[Matcher, str, Outline, Tree], Iterator[Place]]] = {
    "pattern": _pattern,
    "every": _every,
    "text": _text,
    "imports": _imports,
    "placement": _placement,
    "companion": _companion,
    "defined": _defined,
    "together": _together,
    "generated": _generated,
}
