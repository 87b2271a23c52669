"""Adding an app to the settings and to the root URLconf, in the manner of the entries around it."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable

OWN_APPS = r"(?:LOCAL|PROJECT|CUSTOM|MY|OUR|FIRST_PARTY|INTERNAL)_APPS"


def with_app(source: str, app: str, config: str) -> str | None:
    if re.search(rf"""^[^#\n]*["']{re.escape(app)}(\.apps\.\w+)?["']""", source, re.MULTILINE):
        return source
    if not (apps := _list_named(OWN_APPS, source) or _list_named("INSTALLED_APPS", source)):
        return None
    items = [item for item in map(ast.unparse, apps.elts) if not item.startswith("'django.")]
    by_config = 2 * sum(".apps." in item for item in items) > len(items)
    return _inserted(source, apps, len(apps.elts), f'"{app}.apps.{config}"' if by_config else f'"{app}"')


def with_urls(source: str, app: str, prefix: str, with_import: Callable[[str, str], str]) -> str | None:
    """After the API's other routes, or else first: a catch-all may come later."""
    if re.search(rf"""["']{re.escape(app)}\.urls["']""", source):
        return source
    if not (urls := _list_named("urlpatterns", source)):
        return None
    alike = (number for number, item in enumerate(urls.elts, 1) if ast.unparse(item).startswith(f"path('{prefix}'"))
    added = _inserted(source, urls, max(alike, default=0), f'path("{prefix}", include("{app}.urls"))')
    imported = " ".join(re.findall(r"^from django\.(?:conf\.)?urls import (\([^)]*\)|.*)", source, re.MULTILINE))
    missing = [name for name in ("include", "path") if not re.search(rf"\b{name}\b", imported)]
    return with_import(added, f"from django.urls import {', '.join(missing)}") if added and missing else added


def _list_named(name: str, source: str) -> ast.List | ast.Tuple | None:
    """The literal in the first top-level assignment to that name, which may be part of a sum."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return None
    for statement in statements:
        if isinstance(statement, (ast.Assign, ast.AnnAssign)) and re.match(rf"{name}\b", ast.unparse(statement)):
            terms = [statement.value]
            while isinstance(terms[0], ast.BinOp):
                terms[:1] = terms[0].left, terms[0].right
            return next((term for term in terms if isinstance(term, (ast.List, ast.Tuple))), None)
    return None


def _inserted(source: str, items: ast.List | ast.Tuple, position: int, item: str) -> str | None:
    item = item.replace('"', "'") if source.count("',") > source.count('",') else item
    lines = source.split("\n")

    def offset(line: int | None, column: int | None) -> int:
        number = (line or 1) - 1
        return sum(len(each) + 1 for each in lines[:number]) + len(lines[number].encode()[:column].decode())

    before = items.elts[position - 1] if position else None
    at = offset(before.end_lineno, before.end_col_offset) if before else offset(items.lineno, items.col_offset) + 1
    rest = re.match(r"( *,)?( *#.*| *)\n", source[at:])
    if not before and source[at - 1] not in "[(":
        return None
    if not items.elts and not rest:
        return f"{source[:at]}\n    {item},\n{source[at:]}"
    if not rest:
        return f"{source[:at]}{f', {item}' if before else f'{item}, '}{source[at:]}"
    first = lines[(before or items.elts[0]).lineno - 1] if items.elts else "    "
    indent = first[: len(first) - len(first.lstrip())] or "    "
    return f"{source[:at]}{',' * bool(before)}{rest[2]}\n{indent}{item},\n{source[at + rest.end() :]}"
