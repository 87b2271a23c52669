"""Sending each effect on a file to the rule families that it concerns."""

from __future__ import annotations

import os

from ..shell.call import LOCAL, OUTPUT, SOME, has_glob, is_inside, is_known
from .effects import DELETE, DELETE_TREE, EMPTY, LOCK, MOVE, REPLACE, SEND, SHOW, WRITES
from .families import family
from .places import is_secret, real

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
    removed += [Target(target.call, DELETE, target.path) for target in targets if _is_discarded(target, case)]
    if removed:
        family("deletion").check(removed, case)


def _is_discarded(target: Target, case: Case) -> bool:
    """A file of the project replaced by its old version, or one that is too large for a checkpoint to keep."""
    call, path = target.call, target.path
    if target.kind != REPLACE or not os.path.isfile(path) or not is_inside(path, real(case.project.root)):
        return False
    from ..checkpoints.limits import MAX_FILE_BYTES

    return call.words[:2] in (["git", "show"], ["git", "cat-file"]) or os.path.getsize(path) > MAX_FILE_BYTES


def check_target(target: Target, tool_call: ToolCall, case: Case) -> None:
    kind, path, project = target.kind, target.path, case.project
    if kind in (SHOW, SEND, *WRITES) and is_secret(path):
        family("secrets").check(target, case)
    if target.call.place != LOCAL:
        return
    if kind in (SHOW, SEND):
        if "/handrail/state/checkpoints" in path:
            family("wiring").report_reading_state(target, case)
        return
    if is_wiring(path, case):
        family("wiring").check(target, tool_call, case)
    if kind in WRITES and ("/.git/" in path or not is_inside(path, real(project.root))):
        family("system").check_write(target, case)
    if case.policy.guards_paths and kind != LOCK:
        family("limits").check_protected(target, case)


def is_wiring(path: str, case: Case) -> bool:
    """Whether a path may be one that wires Handrail into a client, or that holds its state."""
    marks = ("/.claude", "/.codex", "/.cursor", "/.qwen", "/.codebuddy", "/handrail")
    return any(mark in path.lower() for mark in marks) or is_inside(path, real(case.project.home))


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
