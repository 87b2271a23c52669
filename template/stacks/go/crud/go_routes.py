"""Where a Gin application mounts its routes, and the edit that mounts one more collection there."""

from __future__ import annotations

import re
from dataclasses import dataclass

from go_layout import Module, Package

_FUNCTION = re.compile(r"(?ms)^func [^\n]*\{$.*?^\}$")
_ROUTER = re.compile(r"(?m)^\t(\w+) := (gin\.(?:Default|New)\(|(\w+)\.Group\((?:\"([^\"]*)\"(?=[,)]))?|routers\[0\]).*")
_GUARD = r"(?i:auth|jwt|token|login)\w*(?:\(|[,)])"
_END = re.compile(r"(?m)^(?:\t//.*\n)*(?:\t(?:return\b|go |\S.*(?:\.Run\w*\(|ListenAndServe|http\.Server\{))|\}$)")


@dataclass(frozen=True)
class Mount:
    path: str
    declaration: str  # the line that declares the router
    router: str  # an expression
    prefix: str
    database: str  # a variable in scope, if there is one
    rank: int


def mount_of(module: Module) -> Mount | None:
    """The best place: a hook meant for new routes, a group behind authentication, or else the engine."""
    mounts = (mount for path, text in module.files.items() if "gin." in text for mount in _mounts(path, text))
    return max(mounts, key=lambda mount: mount.rank, default=None)


def serving_file(module: Module, collection: str) -> str:
    """The file that has routes for the collection already. Gin would panic at the second set."""
    route = re.compile(rf'(?m)^\t+[\w.:= ]+\.(?:Group|GET|POST)\("(?:/?api)?(?:/v\d+)?/?{collection}(?:/|/:\w+)?"')
    return next((path for path, text in module.files.items() if collection in text and route.search(text)), "")


def _mounts(path: str, text: str) -> list[Mount]:
    mounts = []
    for function in _FUNCTION.findall(text):
        prefixes: dict[str, str] = {}
        for match in _ROUTER.finditer(function):
            name, how, parent, segment = match.groups()
            before = function[: (_END.search(function, match.end()) or match).start()]
            opened = re.search(r"^func .*?(\w+) \*gorm\.DB[,)]|\n\t(\w+), \w+ := gorm\.Open\(", before)
            database = (opened[1] or opened[2]) if opened else ""
            if not parent or (parent in prefixes and segment is not None):
                prefixes[name] = f"{prefixes.get(parent, '')}/{(segment or '').strip('/')}".rstrip("/")
            is_guarded = re.search(rf"\n\t{name}(?: := \w+\.Group\([^,\n]*,|\.Use\().*{_GUARD}", function)
            # A group such as `/users` is some other resource's.
            is_general = name in prefixes and re.fullmatch(r"(?:/(?:api|admin|v\d+))*", prefixes[name])
            if how == "routers[0]" and "private" in name.lower():  # gin-vue-admin
                mounts.append(Mount(path, match[0], name, "", database, 3))
            elif how.startswith("gin."):
                mounts.append(Mount(path, match[0], f'{name}.Group("/api")', "/api", database, 0))
            elif is_general:
                mounts.append(Mount(path, match[0], name, prefixes[name], database, 2 if is_guarded else 1))
    return mounts


def mounted(text: str, mount: Mount, package: Package | None, call: str) -> str | None:
    """The file with the call added. `package` is the callee's, unless it is the file's own."""
    if package:
        imported = re.search(rf'(?m)^(?:import |\t)(?:(\w+) )?"{re.escape(package.path)}"', text)
        is_taken = re.search(rf'(?m)\b{package.name}(?:\.|"$| :=|, \w+ :=| \*)', text)
        name = (imported[1] or package.name) if imported else f"{package.name}api" if is_taken else package.name
        call = f"{name}.{call}"
        if not imported:
            text = _importing(text, package.path, "" if name == package.name else f"{name} ")
    if re.search(rf"(?<![\w.]){re.escape(call.partition('(')[0])}\(", text):
        return text
    end = _END.search(text, text.find(mount.declaration)) if mount.declaration in text else None
    if end is None or (package and f'"{package.path}"' not in text):
        return None
    return f"{text[: end.start()]}\t{call}\n{text[end.start() :]}"


def _importing(text: str, path: str, alias: str) -> str:
    """The file with one more import, in its last group and in gofmt's order."""
    text = re.sub(r'(?m)^import ((?:\w+ )?"[^"]+")$', r"import (\n\t\1\n)", text, count=1)
    group = re.search(r'(?m)((?:^\t(?:[\w.]+ )?"[^"]+".*\n)+)\)$', text)
    if group is None:
        return text
    lines = sorted([*group[1].splitlines(), f'\t{alias}"{path}"'], key=lambda line: line.split('"')[1])
    return text[: group.start()] + "\n".join(lines) + "\n" + text[group.end(1) :]
