"""The three-way merge of our settings into the team's settings.json. Removing ours is a merge with nothing wanted.

A merge remembers what it `offered`, so that what the team then took out stays out, and which of those things were
`theirs` already, so that retiring ours never deletes one of them.
"""

from __future__ import annotations

import json
import os
import re
from typing import Any

from ..core.errors import Refusal
from ..core.files import read_bytes
from ..core.project import Project
from .json_edit import rewritten

Data = dict[str, Any]
ABSENT: Any = object()
VERSION_KEYS = ("version", "$version")
_OUR_SCRIPT = re.compile(r'\$(?:CLAUDE_PROJECT_DIR|root)/([^"]+\.py)"')

UNREADABLE = {
    "en": "{path}, line {line}: not valid JSON ({reason}). Handrail cannot merge into it, and Claude Code ignores "
    "such a file whole. Comments and trailing commas are the usual cause. Fix it and run this again; nothing was "
    "changed.",
    "zh": "{path} 第 {line} 行不是合法的 JSON（{reason}），Handrail 无法合并，Claude Code 也会整个忽略这样的文件。"
    "常见原因是写了注释或多余的逗号。请修正后重新运行；本次没有改动任何文件。",
}
NOT_UTF8 = {
    "en": "{path}, line {line}: not UTF-8. Save the file as UTF-8 and run this again; nothing was changed.",
    "zh": "{path} 第 {line} 行不是 UTF-8 编码。请另存为 UTF-8 后重新运行；本次没有改动任何文件。",
}
WRONG_SHAPE = {
    "en": "{path}: write {key} as {example}, as its client expects. Then run this again; nothing was changed.",
    "zh": "{path}：请按客户端的要求把 {key} 写成 {example}，然后重新运行；本次没有改动任何文件。",
}


class _WrongShape(Exception):
    """Carries the key at fault and an example of what belongs there."""


def merged(project: Project, path: str, memory: Data, wanted: Data) -> tuple[bytes | None, Data]:
    """The new content of a settings file (None if it should not exist), and the `memory` for the next merge."""
    content = read_bytes(os.path.join(project.root, path))
    text, current = _parsed(project, path, content or b"")
    offered, theirs = memory.get("offered", ABSENT), memory.get("theirs", ABSENT)
    try:
        value, theirs = _merge(ABSENT if content is None else current, offered, wanted, theirs, ())
    except _WrongShape as wrong:
        key, example = wrong.args
        raise Refusal(project.say(WRONG_SHAPE, path=path, key=key or "JSON", example=example)) from None
    if value is not ABSENT and value:  # what the team added to a file that we made needs the version that we gave it
        value = {key: it for key, it in {**current, **value}.items() if key in value or key in VERSION_KEYS}
    # Filling an empty file is the one edit whose undoing needs to be told what white space it had.
    blank = text if content is not None and not (current or memory) else memory.get("blank", ABSENT)
    memory = _present({"offered": wanted, "theirs": theirs, "blank": blank})
    if value is ABSENT:
        return None, memory
    return (blank if blank is not ABSENT and not (value or wanted) else rewritten(text, value)).encode(), memory


def _parsed(project: Project, path: str, content: bytes) -> tuple[str, Any]:
    try:
        text = content.decode()
        return text, json.loads(text.removeprefix("\ufeff").rstrip() or "{}")
    except UnicodeDecodeError as error:
        raise Refusal(project.say(NOT_UTF8, path=path, line=content.count(b"\n", 0, error.start) + 1)) from None
    except json.JSONDecodeError as error:
        before = error.doc[: error.pos].rstrip()
        # Python before 3.13 blames the bracket that follows a trailing comma.
        trailing_comma = before.endswith(",") and error.doc[error.pos :].startswith(("]", "}"))
        line, reason = (before.count("\n") + 1, "trailing comma") if trailing_comma else (error.lineno, error.msg)
        raise Refusal(project.say(UNREADABLE, path=path, line=line, reason=reason)) from None


def _merge(current: Any, offered: Any, wanted: Any, theirs: Any, keys: tuple[str, ...]) -> tuple[Any, Any]:
    """One value after the merge, and the part of it that is the team's. Any of them may be ABSENT."""
    kind = type(offered if wanted is ABSENT else wanted)
    if kind not in (dict, list):
        is_theirs = current is not ABSENT and (offered is ABSENT or theirs is not ABSENT)
        return (current, True) if is_theirs else (wanted if current == offered else current, ABSENT)
    if current is not ABSENT and not isinstance(current, kind):
        raise _WrongShape(".".join(keys), "{...}" if kind is dict else "[...]")
    was_there = current is not ABSENT and (offered is ABSENT or theirs is not ABSENT)
    merge: Any = _merge_object if kind is dict else _merge_hooks if keys[0] == "hooks" else _merge_list
    value, own = merge(*(kind() if each is ABSENT else each for each in (current, offered, wanted, theirs)), keys)
    emptied_by_them = current == value and wanted not in (ABSENT, kind())
    return (value if value or was_there or emptied_by_them else ABSENT), (own if own or was_there else ABSENT)


def _merge_object(current: Data, offered: Data, wanted: Data, theirs: Data, keys: tuple[str, ...]) -> tuple[Data, Data]:
    value, own = dict(current), {}
    for key in {**wanted, **offered}:
        now, before, after, kept = (each.get(key, ABSENT) for each in (current, offered, wanted, theirs))
        value[key], own[key] = _merge(now, before, after, kept, (*keys, key))
    return _present(value), _present(own)


def _merge_list(
    current: list[Any], offered: list[Any], wanted: list[Any], theirs: list[Any], _: tuple[str, ...]
) -> tuple[list[Any], list[Any]]:
    retired = [item for item in offered if item not in wanted and item not in theirs]
    new = [item for item in wanted if item not in offered]
    value = [item for item in current if item not in retired] + [item for item in new if item not in current]
    return value, [item for item in wanted if item in theirs or (item in new and item in current)]


def _merge_hooks(
    current: list[Any], offered: list[Data], wanted: list[Data], theirs: list[str], keys: tuple[str, ...]
) -> tuple[list[Any], list[str]]:
    """One event's hook groups. Each of ours holds one hook, which is known by its script however it was tuned."""
    if any("hooks" not in entry for entry in (*offered, *wanted)):  # Cursor lists hooks without groups
        current, offered, wanted = ([{"hooks": [entry]} for entry in each] for each in (current, offered, wanted))
        grouped, their_scripts = _merge_hooks(current, offered, wanted, theirs, keys)
        return [group["hooks"][0] for group in grouped], their_scripts
    before, after = ({_script_of(group): group for group in groups} for groups in (offered, wanted))
    groups, own = json.loads(json.dumps(current)), []
    for script in {**after, **before}:
        old, new = before.get(script), after.get(script)
        found = [(group, hook) for group in groups for hook in _hooks_in(group) if _runs(hook, script)]
        if script in theirs or (found and not old and not any(group == new for group, _ in found)):
            own.append(script)
        elif not new:
            for group, hook in found:
                group["hooks"].remove(hook)
            groups = [each for each in groups if not any(each is group and not group["hooks"] for group, _ in found)]
        elif old:
            for group, hook in found:
                _follow(hook, old["hooks"][0], new["hooks"][0])
                if len(group["hooks"]) == 1:  # else the matcher serves a hook of theirs too
                    _follow(group, {**old, "hooks": None}, {**new, "hooks": None})
        elif not found:
            groups.append(new)
    return groups, own


def _follow(current: Data, old: Data, new: Data) -> None:
    """Change each field that the team has left as it was offered."""
    for key in {**new, **old}:
        if current.get(key, ABSENT) == old.get(key, ABSENT):
            if key in new:
                current[key] = new[key]
            else:
                del current[key]


def _script_of(group: Data) -> str:
    return str(_OUR_SCRIPT.findall(group["hooks"][0]["command"])[0])


def _hooks_in(group: Any) -> list[Data]:
    hooks = group.get("hooks") if isinstance(group, dict) else None
    return [hook for hook in hooks if isinstance(hook, dict)] if isinstance(hooks, list) else []


def _runs(hook: Data, script: str) -> bool:
    """Whether a hook names the project's own `script`, and not one such as `~/.claude/hooks/stop.py`."""
    words = re.sub(r"""["'{}]""", "", f"{hook.get('command')} {hook.get('args')}")
    root = r"(_PROJECT_DIR(:-\.)?/|\$root/|--show-toplevel\)/|(^|[\s\[])(\./)?)"
    return bool(re.search(rf"{root}{re.escape(script)}(?![\w.])", words))


def _present(values: Data) -> Data:
    return {key: value for key, value in values.items() if value is not ABSENT}
