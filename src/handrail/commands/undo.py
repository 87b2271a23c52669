"""`handrail undo`: list the work that tool calls lost or changed, show it, and put it back."""

from __future__ import annotations

import argparse
import contextlib
import difflib
import os
import time

from ..checkpoints import earlier_saves, records
from ..checkpoints.effects import unreported_losses
from ..checkpoints.limits import KEPT_DAYS
from ..checkpoints.records import LOSS, RESTORE, TURN, Change, Record
from ..checkpoints.restoring import content_to_restore, restore
from ..checkpoints.snapshot import read, stamp_of
from ..checkpoints.store import Store
from ..checkpoints.telling import record_loss
from ..core import git
from ..core.errors import Refusal
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from ..core.shortening import first_few
from ..guard.places import is_secret
from ..guard.redaction import redacted

OWN_COMMAND = "handrail undo"
LATEST = {"last": LOSS, "turn": TURN}
LISTED = {LOSS: 30, TURN: 5, RESTORE: 5}
NAMED_AT_MOST = 8

HEADINGS = {
    LOSS: {"en": "Lost work:", "zh": "丢失的改动："},
    TURN: {"en": "Turns that changed files:", "zh": "改动过文件的轮次："},
    RESTORE: {"en": "Earlier restores:", "zh": "此前的恢复："},
}
OLDER = {"en": "… and {count} older; --json lists all", "zh": "……另有 {count} 条更早的记录，--json 可列出全部"}
NOTHING = {
    "en": "No work has been lost in the last {days} days.",
    "zh": "最近 {days} 天内没有丢失过改动。",
}
HOW = {
    "en": "Restore with `handrail undo ID [FILE...]`. `last` is the latest loss and `turn` the latest turn. "
    "Add --diff to look first.",
    "zh": "用 `handrail undo ID [文件...]` 恢复。`last` 指最近一次丢失，`turn` 指最近一轮。加上 --diff 可先查看差异。",
}
NO_SUCH_RECORD = {
    "en": "There is nothing to undo under “{id}”. `handrail undo` lists what there is.",
    "zh": "“{id}”下没有可撤销的内容，可用 `handrail undo` 查看列表。",
}
NO_SUCH_FILE = {"en": "{id} does not hold {name}.", "zh": "{id} 中没有 {name}。"}
FROM_WORKTREE = {"en": "(in the worktree {folder})", "zh": "（位于工作树 {folder}）"}
RESTORED = {"en": "Restored: {names}", "zh": "已恢复：{names}"}
REMOVED = {"en": "Removed, as they did not exist then: {names}", "zh": "已删除（当时并不存在）：{names}"}
UNCHANGED = {"en": "The files are already as they were then.", "zh": "这些文件已经是当时的样子。"}
NO_COPY = {
    "en": "Left as they are, since no copy was kept: {names}",
    "zh": "以下文件没有副本，保持原样：{names}",
}
REVERSIBLE = {"en": "`handrail undo {id}` takes this back.", "zh": "可用 `handrail undo {id}` 撤销本次恢复。"}
STAGED = {"en": "{name} (staged)", "zh": "{name}（暂存区）"}
NOT_SHOWN = {
    "en": "{name}: {now} bytes now, {then} bytes after restoring. It is not shown: binary, or possibly secret.",
    "zh": "{name}：现为 {now} 字节，恢复后为 {then} 字节。它是二进制文件或可能含有机密，因此不显示内容。",
}
HELP = {
    "id": {
        "en": "what to undo: an id, `last` (the latest loss) or `turn` (the latest turn); without it, list them",
        "zh": "要撤销的记录：ID、last（最近一次丢失）或 turn（最近一轮）；省略则列出全部",
    },
    "files": {"en": "only these files or folders", "zh": "只处理这些文件或目录"},
    "diff": {"en": "show what restoring would change, and change nothing", "zh": "只显示恢复会带来的差异，不改动文件"},
}

Answer = tuple[object, list[str]]  # for --json, and as lines


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=OWN_COMMAND)
    parser.add_argument("id", nargs="?", help=project.say(HELP["id"]))
    parser.add_argument("files", nargs="*", help=project.say(HELP["files"]))
    parser.add_argument("--diff", action="store_true", help=project.say(HELP["diff"]))
    parser.add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    options = parser.parse_intermixed_args(arguments)
    here = Store(project)
    with contextlib.suppress(OSError):  # in a sandbox, a hook has done it
        earlier_saves.take_in(here)
        for effect in unreported_losses(here):
            record_loss(effect, redacted(effect.command))
    others = {os.path.realpath(top) for top in git.worktrees(here.top) if os.path.exists(f"{top}/.git")} - {here.top}
    if options.id or options.diff:
        record = _named(here, (options.id or "last").lower(), others)
        # Work goes back to the worktree that it came from; here, if that one has since been removed or moved.
        store = Store(project, record.checkout) if record.checkout in others else here
        changes = _chosen(store, record, options.files)
        answer, lines = _difference(store, changes) if options.diff else _restore(store, record, changes)
        lines += [project.say(FROM_WORKTREE, folder=store.top)] * (store is not here)
    else:
        answer, lines = _list(here, others)
    print(as_json(answer) if options.json else "\n".join(lines))
    return 0


def _named(store: Store, id: str, other_worktrees: set[str]) -> Record:
    """`last` passes over restores, so that running it twice does not take the first one back."""
    for record in records.newest_first(store, LATEST.get(id, "")):
        is_latest = id in LATEST and not (id == "turn" and record.checkout in other_worktrees)
        if (is_latest or record.id == id) and record.net_changes():
            return record
    raise Refusal(store.project.say(NO_SUCH_RECORD, id=id))


def _chosen(store: Store, record: Record, typed_paths: list[str]) -> list[Change]:
    changes = record.net_changes()
    chosen = [] if typed_paths else changes
    for typed in typed_paths:
        folders = (os.path.realpath(store.project.cwd), store.top)
        names = [store.relative(os.path.join(os.path.normpath(os.path.join(start, typed)), "")) for start in folders]
        found = [one for one in changes if f"{one.path}/".startswith(tuple(name for name in names if name is not None))]
        if not found:
            raise Refusal(store.project.say(NO_SUCH_FILE, id=record.id, name=typed))
        chosen += [change for change in found if change not in chosen]
    return chosen


def _names(project: Project, changes: list[Change], most: int | None = None) -> str:
    names = [project.say(STAGED, name=change.path) if change.staged else change.path for change in changes]
    return first_few(names, most)


def _list(store: Store, other_worktrees: set[str]) -> Answer:
    project = store.project
    found = {record: changes for record in records.newest_first(store) if (changes := record.net_changes())}
    rows = [
        {
            "id": record.id,
            "kind": record.kind,
            "time": record.time // 10**9,
            "command": record.command,
            "files": [change.path for change in changes],
        }
        for record, changes in found.items()
    ]
    lines = [] if any(record.kind == LOSS for record in found) else [project.say(NOTHING, days=KEPT_DAYS)]
    for kind, most in LISTED.items():
        of_kind = [record for record in found if record.kind == kind]
        lines += [project.say(HEADINGS[kind])] * bool(of_kind)
        for record in of_kind[:most]:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(record.time // 10**9))
            lines.append(f"  {record.id}  {when}  {record.command}".rstrip())
            lines.append(f"      {_names(project, found[record], NAMED_AT_MOST)}")
            if record.checkout in other_worktrees:
                lines.append(f"      {project.say(FROM_WORKTREE, folder=record.checkout)}")
        lines += [f"  {project.say(OLDER, count=len(of_kind) - most)}"] * (len(of_kind) > most)
    saves, turns = ([row for row in rows if (row["kind"] == TURN) is is_turn] for is_turn in (False, True))
    return {"saves": saves, "turns": turns}, lines + [project.say(HOW)] * bool(found)


def _restore(store: Store, record: Record, changes: list[Change]) -> Answer:
    project = store.project
    done = restore(store, changes, f"{OWN_COMMAND} {record.id}")
    written, removed = ([one for one in done.changes if bool(one.after) is exists] for exists in (True, False))
    lines = [
        project.say(text, names=_names(project, some))
        for text, some in ((RESTORED, written), (REMOVED, removed))
        if some
    ]
    if done.without_copy:
        lines.append(project.say(NO_COPY, names=", ".join(done.without_copy)))
    if done.id:
        lines.append(project.say(REVERSIBLE, id=done.id))
    answer = {
        "restored": [change.path for change in written],
        "removed": [change.path for change in removed],
        "without_copy": done.without_copy,
        "replaced": done.id,
    }
    return answer, lines or [project.say(UNCHANGED)]


def _difference(store: Store, changes: list[Change]) -> Answer:
    """From each file as it is now to what restoring would make it."""
    project, lines = store.project, []
    for change in changes:
        location, name = f"{store.top}/{change.path}", _names(project, [change])
        stamp = stamp_of(location)
        now, then = read(location, stamp[1]) if stamp else b"", content_to_restore(store, change)
        if change.before and then is None:
            lines.append(project.say(NO_COPY, names=name))
        elif now == (then := then or b""):
            continue
        elif b"\0" in now + then or is_secret(location) or _is_ignored(location):
            lines.append(project.say(NOT_SHOWN, name=name, now=len(now), then=len(then)))
        else:
            old, new = (content.decode(errors="replace").splitlines() for content in (now, then))
            difference = list(difflib.unified_diff(old, new, f"a/{name}", f"b/{name}", lineterm=""))
            lines += difference[:2] + [line[0] + _up_to_any_secret(line[1:]) for line in difference[2:]]
    return {"diff": "\n".join(lines)}, lines or [project.say(UNCHANGED)]


def _up_to_any_secret(line: str) -> str:
    return "".join(redacted(line).partition("***")[:2])


def _is_ignored(location: str) -> bool:
    """Local settings hold passwords under any name. Notes are the exception."""
    top = git.top_of(os.path.dirname(location))
    return bool(top and not location.lower().endswith(".md") and git.run(top, "check-ignore", "--", location))
