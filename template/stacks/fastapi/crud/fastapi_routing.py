"""Where the project includes its routers, and under which URL prefix."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from fastapi_layout import APP, Layout

# A call's arguments, with up to three levels of parentheses inside.
ARGUMENTS = r"\(((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*)\)"
INCLUDE = re.compile(rf"^([ \t]*)(\w+)\.include_router{ARGUMENTS}.*\n?", re.MULTILINE)


@dataclass(frozen=True)
class Hub:
    """The application or router that includes the most routers."""

    path: str
    name: str
    prefix: str  # what the URLs of its routers start with
    own_prefix: str  # what to pass to `include_router`


def find_hub(layout: Layout) -> Hub:
    counts = Counter((path, match[2]) for path, text in layout.sources.items() for match in _includes(text))
    if not counts:
        app = re.search(APP, layout.sources.get(layout.app_file, ""), re.MULTILINE)
        return Hub(layout.app_file or f"{layout.home}main.py", app[1] if app else "app", "/api", "/api")
    path, name = max(counts, key=lambda hub: (counts[hub], hub[0].count("/")))
    if prefix := _prefix_of(layout, path, name, depth=4):
        return Hub(path, name, prefix, "")
    siblings = (_prefix_in(layout, match[3]) for match in _includes(layout.sources[path]))
    own = next((found[0] for each in siblings if (found := re.match(r"(/api)?/v\d+\b", each))), "/api")
    return Hub(path, name, own, own)


def with_include(source: str, hub: Hub, statement: str) -> str | None:
    """The source with a statement after the hub's last `include_router`, or else after the application is made."""
    anchors = [match for match in _includes(source) if match[2] == hub.name]
    anchors = anchors or [*re.finditer(rf"^([ \t]*){hub.name}\b.*FastAPI{ARGUMENTS}.*\n?", source, re.MULTILINE)]
    if not anchors:
        return None
    last = anchors[-1]
    return source[: last.end()].removesuffix("\n") + f"\n{last[1]}{statement}\n" + source[last.end() :]


def _includes(source: str) -> list[re.Match[str]]:
    """Those that always run: at the top level, or directly in a function."""

    def is_unconditional(match: re.Match[str]) -> bool:
        outer = re.findall(rf"^[ \t]{{0,{len(match[1]) - 1}}}([a-z]+)", source[: match.start()], re.MULTILINE)
        return outer[-1:] == ["def"]

    found = INCLUDE.finditer(source) if ".include_router" in source else []
    return [match for match in found if not match[1] or is_unconditional(match)]


def _prefix_of(layout: Layout, path: str, name: str, depth: int) -> str:
    """A router's own prefix, after those of whatever includes it."""
    made = re.search(rf"^\s*{name}\b.*= *\w*Router{ARGUMENTS}", layout.sources[path], re.MULTILINE)
    if not made or not depth:
        return ""
    module = layout.module(path).rpartition(".")[2]
    for other, text in layout.sources.items():
        imported = re.search(rf"^from [\w.]*\b{module} import .*\b{name}\b(?: as (\w+))?", text, re.MULTILINE)
        known_as = {f"{module}.{name}", name if other == path else "", (imported[1] or name) if imported else ""}
        for match in INCLUDE.finditer(text):
            if match[3].partition(",")[0].strip().removeprefix("router=") in known_as:
                above = _prefix_of(layout, other, match[2], depth - 1)
                return above + _prefix_in(layout, match[3]) + _prefix_in(layout, made[1])
    return _prefix_in(layout, made[1])


def _prefix_in(layout: Layout, arguments: str) -> str:
    """The value of a `prefix=` argument: a string, or a setting that has one as its default."""
    given = re.search(r"""\bprefix *= *(?:f?["']([^"']*)|([\w.]+))""", arguments)
    if not given:
        return ""

    def setting(match: re.Match[str]) -> str:
        pattern = rf"""^\s*{match[1]}(?:: *\w+)? *= *["']([^"'{{]*)["']"""
        found = (re.search(pattern, text, re.MULTILINE) for text in layout.sources.values())
        return next((each[1] for each in found if each), match[0])

    return re.sub(r"\{(?:\w+\.)*(\w+)\}", setting, f"{{{given[2]}}}" if given[2] else given[1])
