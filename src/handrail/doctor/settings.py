"""The settings files: what makes the client drop one, and what it ignores in one that it keeps."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from ..installation.installed import SETTINGS
from . import client
from .audit import Audit, Data, Fault, mapping

_CLIENT_VARIABLE = re.compile(r"(CLAUDE|ANTHROPIC|MCP|BASH_(DEFAULT|MAX)|MAX_(THINKING|MCP))_\w+|(DIS|EN)ABLE_\w+")
_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|TOKEN|SECRET|PASSWORD|SECRET_ACCESS_KEY|SECRET_KEY)$", re.I)
_EXAMPLES = {dict: "{...}", list: "[...]", str: '"..."', bool: "true | false"}

NOT_JSON = Fault(
    "settings-dropped",
    "error",
    "Not valid JSON ({reason}), so Claude Code ignores the whole file, hooks and deny rules included. "
    "=> Correct this line or the one before; comments and trailing commas are the usual cause.",
    "不是合法的 JSON（{reason}），Claude Code 会忽略整个文件，钩子和 deny 规则都不生效。 "
    "=> 检查这一行或上一行，常见原因是写了注释或多余的逗号。",
)
WRONG_VALUE = Fault(
    "settings-dropped",
    "error",
    "{key} is malformed, so Claude Code ignores the whole file, hooks and deny rules included. => Write it as {shape}.",
    "{key} 的写法不对，Claude Code 会因此忽略整个文件，钩子和 deny 规则都不生效。 => 请写成 {shape}。",
)
WRONG_HOOK = Fault(
    "hook-malformed",
    "error",
    "{key} is malformed, so that hook never runs. => Write it as {shape}.",
    "{key} 的写法不对，这个钩子不会运行。 => 请写成 {shape}。",
)
STRAY_EVENT = Fault(
    "hook-malformed",
    "error",
    '{event} is outside "hooks", so it never runs, and Claude Code may ignore the whole file. => Move it into "hooks".',
    '{event} 写在了 "hooks" 之外，不会运行，Claude Code 还可能因此忽略整个文件。 => 把它移到 "hooks" 里。',
)
UNKNOWN_EVENT = Fault(
    "unknown-event",
    "error",
    "There is no event {event}, so its hooks never run. => Rename it to {known}.",
    "没有 {event} 这个事件，它下面的钩子不会运行。 => 改成 {known}。",
)
MISSPELT_KEY = Fault(
    "unknown-setting",
    "error",
    "Claude Code ignores the key {key}. => Rename it to {known}.",
    "Claude Code 会忽略 {key} 这个键。 => 改成 {known}。",
)
DEAD_KEY = Fault(
    "unknown-setting",
    "warning",
    "The installed Claude Code has no setting {key}. => Check its spelling, update the client, or delete it.",
    "已安装的 Claude Code 没有 {key} 这项设置。 => 检查拼写、升级客户端，或删除它。",
)
DEAD_VARIABLE = Fault(
    "dead-variable",
    "warning",
    "The installed Claude Code never reads {name}. => Check its spelling, or delete it unless your own tools read it.",
    "已安装的 Claude Code 从不读取 {name}。 => 检查拼写；如果你们自己的工具也不用它，就删除。",
)
SHARED_SECRET = Fault(
    "shared-secret",
    "error",
    "{name} looks like a credential, and this file is shared through git. "
    "=> Move it to .claude/settings.local.json, and replace it if it was ever pushed.",
    "{name} 看起来是凭据，而这个文件会通过 git 共享。 => 移到 .claude/settings.local.json；如果推送过，请更换该凭据。",
)
NO_CLIENT = {
    "en": "Environment variables were not checked: the `claude` program was not found on PATH.",
    "zh": "未检查环境变量：PATH 中找不到 `claude` 程序。",
}


def examine(audit: Audit) -> None:
    for path, settings in audit.settings.items():
        try:
            written = json.loads(audit.text(path).rstrip() or "{}")
        except json.JSONDecodeError as error:
            audit.report(NOT_JSON, path, error.lineno, reason=error.msg)
            continue
        for keys, shape in _misfits(written, client.SETTINGS, ()):
            audit.report(WRONG_VALUE, path, keys[-1] if keys else 1, key=".".join(keys) or "JSON", shape=shape)
        _keys(audit, path, settings)
        _events(audit, path, mapping(settings, "hooks"))
        _variables(audit, path, mapping(settings, "env"))


def _misfits(value: Any, shape: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Where a value departs from a shape of `client.SETTINGS`, and what belongs there."""
    if isinstance(shape, dict) and isinstance(value, dict):
        for name, inner in shape.items():
            for key in value if name == "*" else [name.lstrip("!")]:
                if key in value or name.startswith("!"):
                    yield from _misfits(value.get(key), inner, (*keys, key))
    elif isinstance(shape, tuple):
        if value not in shape and type(value) not in shape:
            yield keys, " | ".join(json.dumps(each) for each in shape if each is not list)
    elif isinstance(shape, range):
        if type(value) is not int or value not in shape:
            yield keys, f"{shape.start}, {shape.start + 1}, ..."
    elif isinstance(shape, float):
        if type(value) not in (int, float) or not 0 < value <= shape:
            yield keys, f"0 < n <= {shape:g}"
    elif type(value) is not shape:
        yield keys, _EXAMPLES[dict if isinstance(shape, dict) else shape]


def _keys(audit: Audit, path: str, settings: Data) -> None:
    for key in settings:
        if key in client.EVENTS:
            audit.report(STRAY_EVENT, path, key, event=key)
        elif known := client.meant(key, client.SETTINGS):
            audit.report(MISSPELT_KEY, path, key, key=key, known=known)
        elif key not in client.SETTINGS and key[:1].isalpha() and client.never_mentions(key):
            audit.report(DEAD_KEY, path, key, key=key)
    for key in mapping(settings, "permissions"):
        if known := client.meant(key, client.SETTINGS["permissions"]):
            audit.report(MISSPELT_KEY, path, key, key=f"permissions.{key}", known=known)


def _events(audit: Audit, path: str, events: Data) -> None:
    for event, groups in events.items():
        known = client.meant(event, client.EVENTS)
        # A newer client may know an event that we don't.
        if known or (event not in client.EVENTS and client.never_mentions(event) is not False):
            audit.report(
                UNKNOWN_EVENT, path, event, event=event, known=known or " | ".join(client.EVENTS[:12]) + " ..."
            )
        fault = WRONG_VALUE if event in client.GATE_EVENTS else WRONG_HOOK
        for keys, shape in _hook_misfits(groups, ("hooks", event)):
            audit.report(fault, path, event, key=".".join(keys), shape=shape)


def _hook_misfits(groups: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    group_example = '{"hooks": [{"type": "command", "command": "..."}]}'
    if not isinstance(groups, list):
        yield keys, f"[{group_example}]"
        return
    for number, group in enumerate(groups):
        place = (*keys, str(number))
        if not (isinstance(group, dict) and isinstance(group.get("hooks"), list)):
            yield place, group_example
            continue
        yield from _misfits(group, {"matcher": str}, place)
        for position, hook in enumerate(group["hooks"]):
            needed = client.HOOK_TYPES.get(str(hook.get("type")) if isinstance(hook, dict) else "", "command")
            shape = {"!type": tuple(client.HOOK_TYPES), f"!{needed}": str, "args": list, "timeout": 1e6}
            yield from _misfits(hook, shape, (*place, "hooks", str(position)))


def _variables(audit: Audit, path: str, variables: Data) -> None:
    for name, value in variables.items():
        if path.endswith(SETTINGS) and _SECRET_NAME.search(name) and re.fullmatch(r"[^\s$<{]{12,}", str(value)):
            audit.report(SHARED_SECRET, path, name, name=name)
        if _CLIENT_VARIABLE.fullmatch(name) and not _is_the_teams(audit, name):
            is_dead = name in client.NEVER_SET or client.never_mentions(name)
            if is_dead:
                audit.report(DEAD_VARIABLE, path, name, name=name)
            elif is_dead is None:
                audit.remarks.append(audit.project.say(NO_CLIENT))


def _is_the_teams(audit: Audit, name: str) -> bool:
    """Whether one of the team's hooks or MCP servers reads a variable."""
    scripts = [str(path) for path in audit.root.glob(".claude/hooks/*")]
    texts = [*map(audit.text, [".mcp.json", *scripts]), *(hook.words for hook in audit.hooks())]
    return any(name in text for text in texts)
