"""What the person and the model hear: each loss, and, once, what was too large to keep."""

from __future__ import annotations

from . import limits, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .effects import Effect
    from .store import Store

NAMED_AT_MOST = 8
REMEMBERED_AT_MOST = 20_000

TO_PERSON = {
    "en": "Handrail: the agent removed or replaced uncommitted work that it had not written: {names}\n"
    "To bring it back: python3 .claude/handrail undo {id}",
    "zh": "Handrail：代理删除或覆盖了并非它写下的未提交内容：{names}\n如需恢复：python3 .claude/handrail undo {id}",
}
TO_MODEL = {
    "en": "Handrail: your last call removed or replaced uncommitted work that you had not written: {names}. "
    "`handrail undo {id}` restores it. Run that unless the user asked for this result. "
    "Either way, tell them the files and that command.",
    "zh": "Handrail：你刚才的调用删除或覆盖了并非你写下的未提交内容：{names}。`handrail undo {id}` 可以恢复。"
    "除非这正是用户要求的结果，否则请运行它；无论如何，都要把这些文件和这条命令告诉用户。",
}
NOT_KEPT = {
    "en": "Handrail keeps no copy of these, so `undo` cannot bring them back (the limits are {file} MB a file, and "
    "{count} files or {total} MB in all): {names}",
    "zh": "以下内容 Handrail 不保存副本，`undo` 无法恢复（上限：单个文件 {file} MB，"
    "总共 {count} 个文件或 {total} MB）：{names}",
}
MORE = {"en": " and {count} more", "zh": " 等（另有 {count} 个）"}


def record_loss(effect: Effect, command: str) -> tuple[str, str]:
    """Returns what to tell the person and the model. `command` must hold no secret."""
    id = records.add(effect.store, records.LOSS, effect.lost, " ".join(command.split()))
    names = _some(effect.store, list(dict.fromkeys(change.path for change in effect.lost)))
    say = effect.store.project.say
    return say(TO_PERSON, names=names, id=id), say(TO_MODEL, names=names, id=id)


def news_of_left_out(store: Store, paths: list[str]) -> str:
    told = (store.load("told") or []) if paths else []
    news = sorted(set(paths[:REMEMBERED_AT_MOST]).difference(told))
    if not news:
        return ""
    store.save("told", [*told, *news][-2 * REMEMBERED_AT_MOST :])
    sizes = {"file": limits.MAX_FILE_BYTES // 10**6, "total": limits.MAX_TOTAL_BYTES // 10**6}
    return store.project.say(
        NOT_KEPT, names=_some(store, [path or "./" for path in news]), count=limits.MAX_FILES, **sizes
    )


def _some(store: Store, names: list[str]) -> str:
    more = len(names) - NAMED_AT_MOST
    return ", ".join(names[:NAMED_AT_MOST]) + (store.project.say(MORE, count=more) if more > 0 else "")
