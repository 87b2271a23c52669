"""Sending each effect on a file to the rule families that it concerns."""

from __future__ import annotations

import os

from ..shell.call import LOCAL, OUTPUT, SOME, has_glob, is_known
from .effects import DELETE, DELETE_TREE, EMPTY, LOCK, MOVE, REPLACE, SEND, SHOW, WRITES
from .families import family
from .places import is_generated, is_inside, is_secret, real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import ToolCall
    from ..shell.call import Call
    from .case import Case


class Target:
    """A path that a call touches. `pattern` is the path as written, if a glob or a listing led to this one."""

    def __init__(self, call: Call, kind: str, path: str, pattern: str = "") -> None:
        self.call = call
        self.kind = kind
        self.path = path
        self.pattern = pattern


def check_effects(effects: list[tuple[Call, str, str]], tool_call: ToolCall, case: Case) -> None:
    targets = []
    for effect in effects:
        case.check_time()
        for target in targets_of(*effect):
            check_target(target, tool_call, case)
            targets.append(target)
    removed = [target for target in targets if target.kind in (DELETE, DELETE_TREE, EMPTY, MOVE)]
    removed += [Target(target.call, DELETE, target.path) for target in targets if _is_crushed(target, case)]
    if removed:
        family("deletion").check(removed, case)


def _is_crushed(target: Target, case: Case) -> bool:
    """A file of the project replaced by an unrelated one, or by an old version: not by a draft or its own backup."""
    call, path = target.call, target.path
    if target.kind != REPLACE or call.name not in ("cp", "mv", "git") or not os.path.isfile(path) or is_secret(path):
        return False
    root = real(case.project.root)
    if not is_inside(path, root) or call.name == "git":
        return is_inside(path, root) and call.arguments[:1] in (["show"], ["cat-file"])
    sources = [real(call.path(word)) for word in call.operands()[:-1]]
    own_files = [source for source in sources if is_inside(source, root) and os.path.isfile(source)]
    return any(not (source.startswith(path) or is_generated(source[len(root) :])) for source in own_files)


def check_target(target: Target, tool_call: ToolCall, case: Case) -> None:
    kind, path, project = target.kind, target.path, case.project
    if kind in (SHOW, SEND, *WRITES) and is_secret(path):
        family("secrets").check(target, case)
    if kind in (SHOW, SEND) or target.call.place != LOCAL:
        return
    if "/.claude" in path.lower() or is_inside(path, real(project.home)):
        family("wiring").check(target, tool_call, case)
    if kind in WRITES and ("/.git/" in path or not is_inside(path, real(project.root))):
        family("system").check_write(target, case)
    if case.policy.protected_paths and kind != LOCK:
        family("limits").check_protected(target, case)


def targets_of(call: Call, kind: str, word: str) -> list[Target]:
    path = call.path(word)
    if call.place != LOCAL:
        mount = next((inner for inner in call.mounts if is_inside(path, inner)), None)
        if mount is not None:
            path, call = call.mounts[mount] + path[len(mount) :], call.running(call.words)
            call.place = LOCAL
        elif path[:1] != OUTPUT:
            return [Target(call, kind, path)]
    follows = kind in (SHOW, SEND, *WRITES) or word.endswith(("/", "/."))
    if is_known(path) and not has_glob(path):
        return [Target(call, kind, real(path, follows and not is_secret(path)))]
    if path[:1] == SOME:
        return [Target(call, kind, path)]
    from .listing import paths_named

    return [Target(call, kind, real(match, follows), path) for match in paths_named(call, path, kind)]
