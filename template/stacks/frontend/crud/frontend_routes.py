"""Adding an entry to a list of routes in JavaScript or JSON, where it is plain which list is the right one."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable

from frontend_writer import Writer

from handrail.crud.target import Registration

_TOKEN = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\S""")
# An access rule is a property, a call or a wrapping element; `/roles` and `<AuthorsPage />` are only pages.
GUARDED = re.compile(
    r"(?i:\w*(?:auth|protect|private|guard|permi|role|access|admin|login|beforeEnter)\w*)[:(]|\bloader:"
    r"|<(?!\w+Page\b)\w*(?:Auth(?!or(?!iz))|Protect|Private|Guard|Require)"
)

UNROUTED = {
    "en": "{page} has no route yet: add one where this application keeps its routes and their access rules.",
    "zh": "{page} 还没有路由：请按本项目的方式为它添加路由（或菜单）并配置访问权限。",
}
NO_LINK = {"en": "No menu links to the page {name} yet.", "zh": "页面 {name} 还没有菜单入口。"}


def closing(source: str, opening: int) -> tuple[int, int]:
    """Where the bracket at `opening` closes, and where the last token before that ends. -1 if it never closes."""
    depth, last = 0, opening
    for token in _TOKEN.finditer(source, opening):
        depth += (token[0] in ("[", "{", "(")) - (token[0] in ("]", "}", ")"))
        if depth == 0:
            return token.start(), last
        if not token[0].startswith(("//", "/*")):
            last = token.end()
    return -1, -1


def appended(source: str, opening: int, entry: str) -> str | None:
    """With `entry`, indented by two spaces a level, as the last item of the array at `opening`."""
    end, last = closing(source, opening)
    if end < 0:
        return None
    line = source[source.rfind("\n", 0, opening) + 1 : opening]
    outer = line[: len(line) - len(line.lstrip())]
    unit = "\t" if "\n\t" in source else "    " if not re.search(r"\n  \S", source) and "\n    " in source else "  "
    item = textwrap.indent(re.sub(r"(?m)^(?:  )+", lambda match: unit * (len(match[0]) // 2), entry), outer + unit)
    before = source[last - 1]
    comments = source[last:end].rstrip()
    if before not in "[," and "#endif" in comments:  # the last item is conditional, and so would its comma be
        return f"{source[:last]}{comments}\n{outer}{unit},{item.lstrip()}\n{outer}{source[end:]}"
    return (
        f"{source[:last]}{',' * (before not in '[,')}{comments}\n{item}{',' * (before == ',')}\n{outer}{source[end:]}"
    )


def with_route(source: str, start: str, entry: Callable[[str], str]) -> str | None:
    """With a route in the array that the pattern `start` opens, or among the children of its only layout.

    `entry` is given the start of the route's path. Routes that each carry their own access rule get no neighbour.
    """
    routes = re.search(start, source)
    if not routes:
        return None
    opening, prefix = routes.end() - 1, "/"
    nested = [*re.finditer(r"\bchildren: *\[", source)]
    if nested:
        parent = source[: nested[0].start()].rpartition("path:")[2]
        if len(nested) > 1 or not re.search(r"""Layout|Root|Shell|^ *['"]/['"]""", parent):
            return None
        opening, prefix = nested[0].end() - 1, ""
    if GUARDED.search(source[opening : closing(source, opening)[0]]):
        return None
    return appended(source, opening, entry(prefix))


def register(writer: Writer, router: str, edit: Callable[[str, str], str | None]) -> None:
    """Route to the page with `edit(source, the page's specifier)`, unless its requests lack their credentials."""
    app, page = writer.app, writer.paths["page"]
    by_hand = app.request.project.say(UNROUTED, page=page)
    if not router or writer.helper.is_unwired:
        writer.plan.notes.append(by_hand)
        return
    quote = app.style[0]
    specifier = quote + app.specifier(page, router) + quote

    def apply(source: str) -> str | None:
        if specifier[1:-1] in source:
            return source
        is_taken = re.search(rf"""path[:=] *['"]/?{app.request.entity.name.plural.kebab}['"]""", source)
        return None if is_taken else writer.formatter.edited(router, source, edit(source, specifier))

    writer.plan.registrations.append(Registration(router, apply, by_hand))
    writer.note(NO_LINK, name=page)
