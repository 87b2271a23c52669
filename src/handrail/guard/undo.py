"""`handrail undo`: list the work that the guard saved, and put it back."""

from __future__ import annotations

import argparse
import os
import time

from ..core import git
from ..core.errors import Refusal
from ..core.files import write_whole
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from .places import is_inside, real
from .saving import EXECUTABLE, KEPT_SECONDS, LINK, Save, save, saves
from .worktrees import checkouts_of

OWN_COMMAND = "handrail undo"

NOTHING = {
    "en": "Nothing is saved. The guard saves uncommitted work when a command would discard it, for {days} days.",
    "zh": "没有已保存的改动。命令将要丢弃未提交的改动时，守卫会先保存一份，保留 {days} 天。",
}
HOW = {
    "en": "Restore with `handrail undo ID [FILE...]`, or `handrail undo last`. Look first with `git show ID:FILE`.",
    "zh": "用 `handrail undo ID [文件...]` 或 `handrail undo last` 恢复；可先用 `git show ID:文件` 查看。",
}
NO_SUCH_SAVE = {
    "en": "There is no save {id}. `handrail undo` lists them.",
    "zh": "没有 {id} 这份保存，可用 `handrail undo` 查看列表。",
}
NO_SUCH_FILE = {"en": "Save {id} does not hold {name}.", "zh": "{id} 中没有 {name}。"}
IN_THE_WAY = {
    "en": "Nothing was restored: {names} cannot be saved before being replaced. Move it away and run this again.",
    "zh": "没有恢复任何文件：{names} 在被替换前无法保存。请先把它移走，再重新运行。",
}
FAILED = {
    "en": "{name} could not be written ({error}). `git show {id}:{name}` prints it.",
    "zh": "无法写入 {name}（{error}），可用 `git show {id}:{name}` 输出其内容。",
}
FROM_WORKTREE = {"en": "(in the worktree {folder})", "zh": "（位于工作树 {folder}）"}
RESTORED = {"en": "Restored: {names}", "zh": "已恢复：{names}"}
REPLACED = {"en": "What they held until now is saved as {id}.", "zh": "这些文件此前的内容已保存为 {id}。"}
HELP = {
    "id": {
        "en": "the save to restore, or `last`; without it, list them",
        "zh": "要恢复的保存，或 last；省略则列出全部",
    },
    "files": {"en": "restore only these files or folders", "zh": "只恢复这些文件或目录"},
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=OWN_COMMAND)
    parser.add_argument("id", nargs="?", help=project.say(HELP["id"]))
    parser.add_argument("files", nargs="*", help=project.say(HELP["files"]))
    parser.add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    options = parser.parse_args(arguments)
    top = real(git.top_of(project.root) or project.root)
    answer, lines = _restore(project, top, options.id, options.files) if options.id else _list(project, top)
    print(as_json(answer) if options.json else "\n".join(lines))
    return 0


def _files_of(top: str, saved: Save) -> dict[str, list[str]]:
    """Each file's mode, type and object, by name."""
    entries = (git.run(top, "ls-tree", "-r", "-z", saved.tree) or "").split("\0")[:-1]
    return {name: facts.split() for facts, _, name in (entry.partition("\t") for entry in entries)}


def _list(project: Project, top: str) -> tuple[object, list[str]]:
    rows, lines, elsewhere = [], [], set(checkouts_of(top)) - {top}
    for saved in saves(top):
        files, when = list(_files_of(top, saved)), time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.time))
        rows.append({"id": saved.id, "time": saved.time, "command": saved.command, "files": files})
        lines += [f"{saved.id}  {when}  {saved.command}", f"    {', '.join(files[:8])}{', …' * (len(files) > 8)}"]
        if saved.checkout in elsewhere:
            lines.append("    " + project.say(FROM_WORKTREE, folder=saved.checkout))
    return {"saves": rows}, [*lines, project.say(HOW) if rows else project.say(NOTHING, days=KEPT_SECONDS // 86400)]


def _is_named(saved: Save, id: str) -> bool:
    """`last` passes over what `undo` itself saved, so that running it twice does not take the restore back."""
    return not saved.command.startswith(OWN_COMMAND) if id == "last" else id == saved.id


def _restore(project: Project, top: str, id: str, wanted: list[str]) -> tuple[object, list[str]]:
    saved = next((saved for saved in saves(top) if _is_named(saved, id.lower())), None)
    if saved is None:
        raise Refusal(project.say(NO_SUCH_SAVE, id=id))
    # Work goes back to the worktree that it came from; here, if that one has since been removed or moved.
    here, top = top, saved.checkout if saved.checkout in checkouts_of(top) else top
    held = _files_of(top, saved)
    names = [] if wanted else list(held)
    for typed in wanted:
        spellings = [real(os.path.abspath(os.path.join(folder, typed)), False) for folder in (project.cwd, top)]
        found = [name for name in held if any(is_inside(f"{top}/{name}", path) for path in spellings)]
        if not found:
            raise Refusal(project.say(NO_SUCH_FILE, id=saved.id, name=typed))
        names += found
    replaced, unsaved = save(top, [_occupant(top, name) for name in names], f"{OWN_COMMAND} {saved.id}")
    if unsaved:
        raise Refusal(project.say(IN_THE_WAY, names=", ".join(unsaved)))
    for name in names:
        mode, _, blob = held[name]
        try:
            _put(top, name, mode, blob)
        except OSError as error:
            raise Refusal(project.say(FAILED, name=name, error=error, id=saved.id)) from None
    lines = [project.say(RESTORED, names=", ".join(names))]
    if top != here:
        lines.append(project.say(FROM_WORKTREE, folder=top))
    if replaced not in (None, saved.id):
        lines.append(project.say(REPLACED, id=replaced))
    return {"restored": names, "replaced": replaced}, lines


def _put(top: str, name: str, mode: str, blob: str) -> None:
    path, content = f"{top}/{name}", git.run(top, "cat-file", "blob", blob)
    if content is None:
        raise OSError(f"git has lost {blob}")
    occupant = _occupant(top, name)
    if occupant != path or (mode == LINK and os.path.lexists(path)):
        os.remove(occupant)
    if mode == LINK:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        return os.symlink(content, path)
    write_whole(path, content.encode(errors="surrogateescape"))
    if mode == EXECUTABLE:
        os.chmod(path, os.stat(path).st_mode | 0o111)


def _occupant(top: str, name: str) -> str:
    """What restoring a file replaces: the file there now, or a file that stands where one of its folders must."""
    folder = name
    while folder := folder.rpartition("/")[0]:
        if os.path.isfile(f"{top}/{folder}") or os.path.islink(f"{top}/{folder}"):
            return f"{top}/{folder}"
    return f"{top}/{name}"
