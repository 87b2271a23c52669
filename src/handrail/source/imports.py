"""What a file imports, as it is written."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Import:
    """`names` are what the file calls the imported things. In Java and PHP, `module` is the class's package."""

    __slots__ = ("module", "names", "offset")

    def __init__(self, module: str, names: list[str], offset: int) -> None:
        self.module, self.names, self.offset = module, names, offset


def imports_in(language: str, code: str) -> list[Import]:
    """`code` has its comments masked."""
    return list(_READERS[language](code)) if language in _READERS else []


def _local_names(listed: str) -> list[str]:
    items = (re.findall(r"[\w$]+", item) for item in re.split(r"[,{}]", listed))
    return [words[-1] for words in items if words and words != ["type"]]


def _qualified(code: str) -> Iterator[Import]:
    for found in re.finditer(r"(?m)^(?:import|use) +(?:static +)?([\w.\\]+)[.\\](\w+|\*)(?: as (\w+))?", code):
        yield Import(found[1].replace("\\", "."), [found[3] or found[2]], found.start())


def _csharp(code: str) -> Iterator[Import]:
    return (Import(found[1], [], found.start()) for found in re.finditer(r"(?m)^using +([\w.]+);", code))


def _javascript(code: str) -> Iterator[Import]:
    for found in re.finditer(r"""import\s+(?:([\w$*{},\s]+?)\s*from\s*)?['"]([^'"\n]+)""", code):
        yield Import(found[2], _local_names(found[1] or ""), found.start())
    if "require(" in code:
        for found in re.finditer(r"""(?:const|let|var)\s+([\w$:{},\s]+?)\s*=\s*require\(['"]([^'"\n]+)""", code):
            yield Import(found[2], _local_names(found[1]), found.start())


def _python(code: str) -> Iterator[Import]:
    for found in re.finditer(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)", code):
        if found[1]:
            yield Import(found[1], _local_names(found[2]), found.start(2))
        else:
            for words in filter(None, map(str.split, found[2].split(","))):
                yield Import(words[0], [words[-1].partition(".")[0]], found.start(2))


def _go(code: str) -> Iterator[Import]:
    for block in re.finditer(r"(?m)^import\s*(?:\([^)]*|.*)", code):
        for found in re.compile(r'(?:(\w+) +)?"([^"\n]+)"').finditer(code, block.start() + len("import"), block.end()):
            package = re.sub(r"[/.]v\d+$", "", found[2]).rpartition("/")[2]
            yield Import(found[2], [found[1] or package], found.start())


_READERS: dict[str, Callable[[str], Iterator[Import]]] = {
    "jvm": _qualified,
    "php": _qualified,
    "csharp": _csharp,
    "js": _javascript,
    "dart": _javascript,
    "python": _python,
    "go": _go,
}
