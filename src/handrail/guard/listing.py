"""The paths that a glob, or a listing command such as `find`, stands for."""

from __future__ import annotations

import os

from ..core import git
from ..core.build_output import CACHES
from ..shell.call import END, LOCAL, OUTPUT, UNSET, has_glob, is_inside, is_known, with_marks_as
from .effects import DELETE, DELETE_TREE, EDIT
from .grep_patterns import GREPS, printed_lines
from .patterns import is_like
from .places import is_generated, is_vital, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..shell.call import Call

MAX_ENTRIES = 30_000  # past this, what a search finds counts as unknown
FILTERS = ("grep", "egrep", "sort", "uniq", "head", "tail", "tr", "cat", "read", "where-object", "where", "?")
ACTIONS = ("-delete", "-exec", "-execdir", "-ok", "-print", "-print0")
VALUED_TESTS = """-name -iname -path -ipath -wholename -regex -iregex -type -mtime -mmin -atime -amin -ctime -cmin -size
    -newer -newermt -user -group -perm -maxdepth -mindepth -printf -regextype"""


def paths_named(call: Call, path: str, kind: str) -> list[str]:
    """What a word with a glob or a mark in it comes to. The word itself, where that cannot be told."""
    if path[:1] == OUTPUT and path.find(END) == len(path) - 1:
        printers = call.printers_of(path)
        # rules/searches.py judges a search through a listing, by the lines that it would print.
        listed = listed_by(printers[0], kind) if printers and call.name not in GREPS else None
        if listed and kind == EDIT:
            return _aimed_at(listed, [*printers, *printers[0].upstream()], call.cwd)
        return [path] if listed is None else listed
    if (path[:1] != "/" and path[1:2] != ":") or f"/{UNSET}" in path:
        return [path]
    pattern = with_marks_as(path, "*")
    removes = kind in (DELETE, DELETE_TREE)
    if pattern != path and not removes:  # `> out-$(date).txt` is a new file
        return [path]
    return [pattern] if removes and _is_everything(pattern) else matching(pattern)


def _aimed_at(paths: list[str], listers: list[Call], cwd: str) -> list[str]:
    """A project-wide replacement is not aimed at the files in .claude that it sweeps along."""
    typed = " ".join(map(str, listers))
    if ".claude" in typed:
        return paths
    return [path for path in paths if "/.claude/" not in path[len(cwd) :] or name_of(path) in typed]


def matching(pattern: str) -> list[str]:
    """The paths that a glob matches; as in the shell, the glob itself if none does."""
    if os.path.lexists(pattern):
        return [pattern]
    top, *names = pattern.split("/")
    paths = [top]
    for name in names:
        if name == "**":
            paths += [inner for path in paths for inner in _limited(walk(path)) or () if os.path.isdir(inner)]
        elif has_glob(name):
            paths = [f"{path}/{entry}" for path in paths for entry in _entries(path) if _glob_fits(name, entry)]
        else:
            paths = [f"{path}/{name}" for path in paths]
        if len(paths) > MAX_ENTRIES:
            return [pattern[: pattern.index(name)].rstrip("/") or "/"]
    return [path for path in paths if os.path.lexists(path)] or [pattern]


def walk(folder: str, depth: int = 99, skipped: set[str] = CACHES) -> Iterator[str]:
    """Everything below a folder, without entering caches, links or git's own folder."""
    for name in _entries(folder) if depth > 0 else ():
        path = f"{folder.rstrip('/')}/{name}"
        yield path
        if name.lower() not in skipped and name != ".git" and not os.path.islink(path):
            yield from walk(path, depth - 1, skipped)


def _is_everything(pattern: str) -> bool:
    folder, _, name = pattern.rpartition("/")
    return name in ("*", ".*", "**") and (is_vital(folder or "/") or folder in ("/tmp", "/var/tmp"))


def _limited(paths: Iterator[str]) -> list[str] | None:
    found = [path for path, _ in zip(paths, range(MAX_ENTRIES))]
    return found if len(found) < MAX_ENTRIES else None


def _entries(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder or "/"))
    except (OSError, ValueError):
        return []


def _glob_fits(pattern: str, name: str) -> bool:
    return (name[0] != "." or pattern[0] == ".") and _name_fits(pattern, name)


def _name_fits(pattern: str, name: str) -> bool:
    if pattern.startswith("!("):
        return not is_like(pattern[2:-1], name)
    if "?" in pattern or "[" in pattern:
        from fnmatch import fnmatch

        return fnmatch(name.lower(), pattern.lower().replace("[^", "[!"))
    return is_like(pattern, name)


def listed_by(printer: Call, kind: str) -> list[str] | None:
    chain = [printer, *printer.upstream()]
    source = chain[-1]
    paths = _listing(source, kind) if all(call.name in FILTERS for call in chain[:-1]) else None
    for grep in chain[:-1]:
        if paths and grep.name in GREPS:
            by_line = {path[len(source.cwd) + 1 :]: path for path in paths}
            paths = [by_line[line] for line in printed_lines(grep, [*by_line])]
    return paths


def _listing(call: Call, kind: str) -> list[str] | None:
    operands = call.operands()
    if call.name == "find":
        return _found(call, call.arguments, kind)
    if call.place != LOCAL:
        return None
    if call.name == "fd":
        search = call.running(call.words[: _first(call.words, ("-x", "-X", "--exec", "--exec-batch"))])
        operands = search.operands("-e -t")
        names = [f"*.{ending}" for ending in call.values("-e")] or [f"*{word.strip('^$.*')}*" for word in operands[:1]]
        return _found(call, [*(operands[1:] or ["."]), "-name", "|".join(names) or "*"], kind)
    if call.name == "ls":
        paths = [match for word in operands or ["."] for match in matching(call.path(word))]
        if call.has("-d"):
            return paths
        return [match for path in paths for match in (matching(f"{path}/*") if os.path.isdir(path) else [path])]
    if call.name in ("grep", "rg") and call.has("-l", "-L") and kind in (DELETE, DELETE_TREE):
        return _found(call, operands[1:], kind)
    if call.name == "git" and call.arguments[:1] == ["ls-files"] and is_known("".join([call.cwd, *call.arguments])):
        names = (git.run(call.cwd, "ls-files", "-z", *call.arguments[1:]) or "").split("\0")
        return [call.path(name) for name in names if name]
    names_a_cache = any(word.lower() in ("cache", "gocache", "--cache") for word in call.arguments)  # pip cache dir
    return [] if names_a_cache else None


def _first(words: list[str], wanted: tuple[str, ...]) -> int:
    return next((index for index, word in enumerate(words) if word in wanted), len(words))


def _is_in_a_project(path: str, cwd: str) -> bool:
    if not os.path.lexists(path) or is_vital(path):
        return False
    return bool(git.top_of(path)) or (is_inside(path, cwd) and os.path.isdir(f"{cwd}/.claude"))


def _found(call: Call, arguments: list[str], kind: str) -> list[str] | None:
    """What `find` would act on. A search that we do not repeat stands as `folder/**/name`."""
    arguments = [word for word in arguments if word not in ("-L", "-H", "-P", "-E")]
    count = next((index for index, word in enumerate(arguments) if word[:1] in "-(!"), len(arguments))
    expression, is_local = _Expression(arguments[count:]), call.place == LOCAL
    found: list[str] = []
    for word in arguments[:count] or ["."]:
        for root in matching(call.path(word)) if is_local else [call.path(word)]:
            is_near = is_local and _is_in_a_project(root, call.cwd)
            paths = _limited(walk(root, expression.depth)) if is_near else None
            if paths is not None:
                found += expression.selected(root, word, paths)
            elif is_near and not all(map(is_generated, expression.names or ["*"])):
                return None
            else:
                found += [f"{root.rstrip('/')}/**/{name}".rstrip("/") for name in expression.names or [""]]
    return [path for path in found if kind == DELETE_TREE or not os.path.isdir(path) or path.endswith("/.git")]


class _Expression:
    """`find`'s tests. One that needs more than the name and the type, such as `-mtime`, counts as met."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.has_action = any(word in ACTIONS for word in words)
        pairs = list(zip(words, words[1:]))
        self.depth = next((int(value) for test, value in pairs if test == "-maxdepth" and value.isdecimal()), 99)
        is_by_name = not {"!", "-not", "-prune"} & set(words)
        self.names = [value for test, value in pairs if test in ("-name", "-iname") and is_by_name]

    def selected(self, root: str, typed: str, paths: list[str]) -> list[str]:
        self.pruned: list[str] = []
        if typed.rstrip("/") not in (".", "..") and "-mindepth" not in self.words:
            paths = [root, *paths]
        return [path for path in paths if self._selects(path, typed + path[len(root) :])]

    def _selects(self, path: str, printed: str) -> bool:
        if self.pruned and path.startswith(self.pruned[-1]):
            return False
        self.path, self.printed = path, printed
        self.at, self.acted = 0, False
        is_met = self._either(True)
        return self.acted if self.has_action else is_met

    def _next(self) -> str:
        self.at += 1
        return "".join(self.words[self.at - 1 : self.at])

    def _either(self, live: bool) -> bool:
        """Reads up to `)`. Only tests that `find` would reach are `live`."""
        earlier, current = False, True
        while (word := self._next()) not in ("", ")"):
            if word in ("-o", "-or"):
                earlier, current = earlier or current, True
            else:
                current &= self._test(word, live and current and not earlier)
        return earlier or current

    def _test(self, word: str, live: bool, negated: bool = False) -> bool:
        if word in ("!", "-not"):
            return self._test(self._next(), live, not negated)
        if word == "(":
            return self._either(live) != negated
        value = self._next() if word in _TAKES_VALUE else ""
        if word in ("-exec", "-execdir", "-ok"):
            self.at += _first(self.words[self.at :], (";", "+")) + 1
        if live and word == "-prune":
            self.pruned.append(self.path + "/")
        self.acted |= live and word in ACTIONS
        return not live or word not in TESTS or TESTS[word](self, value) != negated


def _is_empty(path: str) -> bool:
    return not _entries(path) if os.path.isdir(path) else os.path.isfile(path) and not os.path.getsize(path)


_TAKES_VALUE = set(VALUED_TESTS.split())
_TYPES: dict[str, Callable[[str], bool]] = {"d": os.path.isdir, "f": os.path.isfile, "l": os.path.islink}
TESTS: dict[str, Callable[[_Expression, str], bool]] = {
    **dict.fromkeys(("-name", "-iname"), lambda found, name: _name_fits(name, found.path.rpartition("/")[2])),
    **dict.fromkeys(("-path", "-ipath", "-wholename"), lambda found, path: _name_fits(path, found.printed)),
    "-type": lambda found, letter: _TYPES.get(letter, os.path.islink)(found.path),
    "-empty": lambda found, _: _is_empty(found.path),
    "-xtype": lambda found, _: os.path.islink(found.path),
}
