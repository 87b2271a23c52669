"""The wiring of the clients other than Claude Code, and what each of them lacks."""

from __future__ import annotations

import json
import re

from ..clients.limits import LIMITS
from ..clients.wiring import WIRINGS
from ..core.files import read_object
from ..installation.installed import SETTINGS
from .audit import Audit, Fault, mapping

UNREADABLE = Fault(
    "settings-dropped",
    "error",
    "This is not valid JSON, so {client} may run no hook of Handrail's. => Correct it, or restore it from git.",
    "这不是合法的 JSON，{client} 可能不会运行 Handrail 的任何钩子。 => 请修正，或从 git 恢复。",
)
NOT_WIRED = Fault(
    "hook-missing",
    "error",
    "In {client}, Handrail's hook is not wired for {events}. "
    "=> Restore the entries from git, or take the client out of the `clients` answer.",
    "在 {client} 中，Handrail 的钩子没有接到 {events} 上。 => 从 git 恢复这些条目，或把它从 `clients` 答案中去掉。",
)
ALL_OFF = Fault(
    "hooks-off",
    "error",
    'No hook runs in {client}, so nothing is enforced there. => Delete "disableAllHooks".',
    '{client} 中所有钩子都不会运行，规则也就无人执行。 => 删除 "disableAllHooks"。',
)
UNGUARDED = {
    "en": "{client} is used here ({sign}) and has no hooks. To guard it, add `{name}` to the `clients` answer.",
    "zh": "这里在使用 {client}（{sign}），但它没有接上钩子。要保护它，请把 `{name}` 加入 `clients` 答案。",
}
HEADING = {"en": "In {client}:", "zh": "在 {client} 中："}


def examine(audit: Audit) -> None:
    say = audit.project.say
    for name, limits in LIMITS.items():
        wiring = WIRINGS[name]
        has_own_file = wiring.file != SETTINGS and wiring.file in audit.record.settings
        sign = next((sign for sign in wiring.signs if (audit.root / sign).exists()), None)
        if has_own_file:
            _wiring(audit, wiring.file, wiring.title)
        if has_own_file or name in audit.project.facts.get("clients", ()) or (sign and wiring.runs_claude_hooks):
            audit.remarks.append("\n- ".join([say(HEADING, client=wiring.title), *map(say, limits)]))
        elif sign:
            audit.remarks.append(say(UNGUARDED, client=wiring.title, sign=sign, name=name))


def _wiring(audit: Audit, path: str, client: str) -> None:
    problems: list[str] = []
    settings = read_object(str(audit.root / path), problems)
    offered = mapping(mapping(mapping(audit.record.settings, path), "offered"), "hooks")
    wired = {event: json.dumps(entries) for event, entries in mapping(settings, "hooks").items()}
    scripts = {event: re.findall(r"\.claude/hooks/\w+\.py", json.dumps(ours))[:1] for event, ours in offered.items()}
    missing = [event for event, names in scripts.items() if not all(name in wired.get(event, "") for name in names)]
    if problems:
        audit.report(UNREADABLE, path, client=client)
    elif missing:
        audit.report(NOT_WIRED, path, client=client, events=", ".join(missing))
    if settings.get("disableAllHooks") is True:
        audit.report(ALL_OFF, path, "disableAllHooks", client=client)
