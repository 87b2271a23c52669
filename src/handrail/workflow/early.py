"""Code that a script wrote ahead of its step. No hook could refuse it, so the feature waits until it is taken back."""

from __future__ import annotations

import os

from ..checkpoints import records
from ..checkpoints.snapshot import read, stamp_of
from ..checkpoints.store import id_of
from ..core.globs import best_match
from ..core.shortening import first_few
from . import gate, placement
from .tree import CODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checkpoints.effects import Effect
    from ..core.project import Project
    from .feature import Feature

NAMED_AT_MOST = 8

TOO_EARLY = {
    "en": "Handrail: /dev “{feature}” is at step {step}, in which these may not change, by a script or otherwise: "
    "{names}. The feature waits until you take that back with {commands}. Nothing is lost: `undo` names the "
    "command that brings the code back when its step comes.",
    "zh": "Handrail：/dev“{feature}”还在第 {step} 步，此时不能改动这些文件，用脚本也不行：{names}。"
    "请先用 {commands} 撤销，功能才能继续。代码不会丢失：`undo` 会给出一条命令，到了相应步骤可以用它找回。",
}


def note_early_code(project: Project, feature: Feature, effect: Effect) -> str:
    """Returns what to tell the model, if the call wrote any."""
    early = {}
    for change in effect.changes:
        path = effect.store.in_project(change.path)
        if path is None or change.staged or change.by_git or not _is_early(project, feature, path):
            continue
        before, after = (version[0] if version else "" for version in (change.before, change.after))
        first = feature.early[path][0] if path in feature.early else before
        # `handrail crud` writes all of a module's layers at once.
        if after != first and not gate.runs(effect.command, "crud"):
            early[path] = (change, first, after)
    if not early:
        return ""
    # A file's later changes join the record of its first, so that one `undo` goes all the way back.
    id = next((feature.early[path][2] for path in early if path in feature.early), "")
    id = records.add(effect.store, records.EARLY, [change for change, _, _ in early.values()], id=id)
    feature.early.update({path: [first, after, id] for path, (_, first, after) in early.items()})
    feature.save(project)
    return objection(project, feature)


def objection(project: Project, feature: Feature) -> str:
    """Empty once no such file is as the script left it."""
    standing = {
        path: id
        for path, (_, written, id) in feature.early.items()
        if _is_early(project, feature, path) and _id_on_disk(os.path.join(project.root, path)) == written
    }
    if not standing:
        return ""
    names = first_few(list(standing), NAMED_AT_MOST)
    commands = ", ".join(f"`handrail undo {id}`" for id in dict.fromkeys(standing.values()))
    return project.say(TOO_EARLY, feature=feature.title, step=feature.step, names=names, commands=commands)


def _is_early(project: Project, feature: Feature, path: str) -> bool:
    """Only code counts: installing or building also touches lock files, settings and generated docs."""
    if best_match(gate.VERIFYING, path):
        return True
    is_code = not gate.is_free(feature, path) and best_match(CODE, path) and placement.work_of(project, path)
    return bool(is_code) and placement.earliest_step(project, path) > feature.step


def _id_on_disk(location: str) -> str:
    stamp = stamp_of(location)
    return id_of(read(location, stamp[1])) if stamp else ""
