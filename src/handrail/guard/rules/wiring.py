"""Switching Handrail off: its hooks, its runtime, its state, and the settings that wire them."""

from __future__ import annotations

import os

from ...core import fastjson
from ...core.files import read_text
from ...shell.call import LOCAL, home, is_inside
from ..effects import DELETE, DELETE_TREE, EMPTY, LOCK, MOVE, REPLACE
from ..places import is_cache, real
from ..rule import ASK, DENY, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.events import ToolCall
    from ...shell.call import Call
    from ..case import Case
    from ..touching import Target

TELL_THE_USER = {
    "en": "Tell the user what is in the way. They can relax one rule in .claude/handrail.json themselves.",
    "zh": "告诉用户是什么拦住了你；用户可以自己在 .claude/handrail.json 中放宽某条规则。",
}
SWITCH_OFF = Rule(
    "handrail.switch-off",
    DENY,
    {
        "en": "This switches Handrail's hooks off, or changes their code.",
        "zh": "这会关闭 Handrail 的钩子，或改动其代码。",
    },
    TELL_THE_USER,
)
SETTINGS = Rule(
    "handrail.settings",
    ASK,
    {
        "en": "This may change the hooks, permissions or rules that guard the agent.",
        "zh": "这可能改变约束代理的钩子、权限或守卫规则。",
    },
    {
        "en": "Make a small change with the Edit tool, so that the user sees it.",
        "zh": "用 Edit 工具做小范围修改，让用户看得到改了什么。",
    },
    """
    claude --bare|--safe-mode|--dangerously-skip-permissions|--settings=*disableAllHooks*|--permission-mode=bypass*
    claude config set ... disableAllHooks|hooks
    codex features disable hooks
    codex --disable=hooks|-c=features.hooks=false|--config=features.hooks=false
    """,
)
STATE = Rule(
    "handrail.state",
    DENY,
    {
        "en": "Only the client runs Handrail's hooks and opens its state, which holds approvals and saved work.",
        "zh": "只有客户端才能运行 Handrail 的钩子、访问其状态，因为其中保存着用户的批准和工作副本。",
    },
    {
        "en": "Use `handrail dev status`, `handrail undo` or `handrail explain --rules`.",
        "zh": "请使用 `handrail dev status`、`handrail undo` 或 `handrail explain --rules`。",
    },
    "handrail imported",
)
REMOVE = Rule(
    "handrail.remove",
    ASK,
    {
        "en": "This takes Handrail, and with it this guard, out of the repository.",
        "zh": "这会把 Handrail 连同守卫一起从仓库中移除。",
    },
    TELL_THE_USER,
    "handrail|__main__.py remove",
)
TEAM_RULES = Rule(
    "handrail.rules",
    ASK,
    {"en": "This puts rules in force for the team, or removes them.", "zh": "这会让团队规则生效，或删除规则。"},
    {
        "en": "Show the user the table from `handrail rules prove`, and let them confirm or run it.",
        "zh": "把 `handrail rules prove` 的表格给用户看，由用户确认或自行运行。",
    },
    "handrail|__main__.py rules accept|drop",
)
RULES = [SWITCH_OFF, SETTINGS, STATE, REMOVE, TEAM_RULES]

OUR_HOOKS = ("session_start.py", "skill_forced_eval.py", "pre_tool_use.py", "stop.py")
SETTINGS_FILES = ("settings.json", "settings.local.json")
# The other clients' folders, and the file in each that wires our hooks.
OTHER_CLIENTS = {
    ".codex": "hooks.json",
    ".cursor": "hooks.json",
    ".qwen": "settings.json",
    ".codebuddy": "settings.json",
}
WIRING_WORDS = ("hook", "tooluse", "matcher", "command", "deny", "bypass", "handrail", ".py")
REMOVALS = (DELETE, DELETE_TREE, EMPTY, MOVE, LOCK)


def check(target: Target, tool_call: ToolCall, case: Case) -> None:
    if rule := _rule_for(target, tool_call, case):
        case.report(rule, case.named(target.path), call=target.call)


def report_reading_state(target: Target, case: Case) -> None:
    """The checkpoints hold copies of files such as .env."""
    case.report(STATE, case.named(target.path), call=target.call)


def _rule_for(target: Target, tool_call: ToolCall, case: Case) -> Rule | None:
    path = target.path.lower()
    settings_files = tuple(f"/{folder}/{name}" for folder in (".claude", *OTHER_CLIENTS) for name in SETTINGS_FILES)
    if path.endswith(settings_files) and _switches_off(target, tool_call):
        return SWITCH_OFF
    state = real(os.path.dirname(case.project.checkpoints)).lower()
    if "/.git/handrail/" in f"{path}/" or is_inside(path, state if "/.claude/" in state else os.path.dirname(state)):
        return STATE  # in git's folder, the runtime lies beside it
    for top in (real(case.project.root), real(os.path.dirname(case.project.home)), real(home())):
        for client in OTHER_CLIENTS:
            if is_inside(path, f"{top.lower()}/{client}"):
                return _rule_for_other_client(target, tool_call, f"{top}/{client}", OTHER_CLIENTS[client])
    folders = [f"{case.project.root}/.claude", case.project.home, f"{home()}/.claude"]
    if path.endswith("/.claude/settings.json") and "/pre_tool_use.py" in (read_text(target.path) or ""):
        folders.insert(0, target.path.rpartition("/")[0])  # wires the hooks for a client started in a subfolder
    folder = next((folder for folder in map(real, folders) if is_inside(path, folder.lower())), None)
    if folder is None or is_cache(path[len(folder) :]) or path.endswith(".pyc"):
        return None
    inner = path[len(folder) + 1 :]
    if is_inside(inner, "handrail/state"):
        return STATE
    if is_inside(inner, "handrail") or inner in ("hooks", *(f"hooks/{name}" for name in OUR_HOOKS)):
        return SWITCH_OFF
    if not inner:
        return SWITCH_OFF if target.kind in REMOVALS else SETTINGS
    if is_inside(inner, "hooks") or is_inside(inner, "packs") or inner == "handrail-rules.json":
        return SETTINGS  # the team's own hooks and rules
    if inner.startswith("skills/") and inner.endswith("/checks.json"):
        return SETTINGS
    if inner not in (*SETTINGS_FILES, "handrail.json"):
        return None
    is_shared = inner == "settings.json" and folder != real(folders[-1])
    if target.kind in REMOVALS:
        return SWITCH_OFF if is_shared else SETTINGS
    before, after = _change(target, tool_call)
    if after is None:
        return None if _is_plain_edit(tool_call) and inner != "handrail.json" else SETTINGS
    if inner == "handrail.json":
        return None if _enforced_sections(before) == _enforced_sections(after) else SETTINGS
    return _rule_for_settings(before, after, is_shared, is_rewritten=target.kind == REPLACE)


def _rule_for_other_client(target: Target, tool_call: ToolCall, folder: str, wiring: str) -> Rule | None:
    inner = target.path[len(folder) + 1 :].lower()
    is_wired = "pre_tool_use.py" in (read_text(f"{folder}/{wiring}") or "")
    if inner == "config.toml" and target.kind not in REMOVALS:  # Codex's
        before, after = _change(target, tool_call)
        text = "".join((after or f"{target.call} {target.call.stdin}").lower().split())
        return SWITCH_OFF if "hooks=false" in text and "hooks=false" not in "".join(before.lower().split()) else None
    if not is_wired or inner not in ("", wiring):
        return None
    if target.kind in REMOVALS:
        return SWITCH_OFF
    before, after = _change(target, tool_call)
    if after is None:
        return None if _is_plain_edit(tool_call) else SETTINGS
    return _rule_for_settings(before, after, is_shared=True, is_rewritten=target.kind == REPLACE)


def _is_plain_edit(tool_call: ToolCall) -> bool:
    """For an edit whose old text is not in the file as written: whether both texts keep clear of the wiring."""
    texts = [f"{old} {new}".lower() for change in tool_call.changes for old, new, _ in change.replacements]
    return bool(texts) and not any(word in text for word in WIRING_WORDS for text in texts)


def _change(target: Target, tool_call: ToolCall) -> tuple[str, str | None]:
    """The file's text before the call, and after it where that can be told."""
    call, before = target.call, read_text(target.path) or ""
    if tool_call.changes:
        own = [change for change in tool_call.changes if change.path == call.words[1]]
        return before, own[0].applied_to(before) if len(own) == 1 else None
    from ...shell.expansion import printed_by

    return before, printed_by(call) if target.kind == REPLACE else None


def _switches_off(target: Target, tool_call: ToolCall) -> bool:
    before, after = _change(target, tool_call)
    if (settings := _object(after)) is not None:
        return bool(_switches(settings) - _switches(_object(before) or {}))
    text = " ".join([*target.call.arguments, target.call.stdin or ""]).lower()
    return "handrail_off" in text or "true" in text.partition("disableallhooks")[2][:12]


def _switches(settings: dict[str, Any]) -> set[str]:
    parts = set(str(_at(settings, "env", "HANDRAIL_OFF") or "").replace(",", " ").split())
    return parts | {"hooks"} if settings.get("disableAllHooks") else parts


def _rule_for_settings(before: str, after: str, is_shared: bool, is_rewritten: bool) -> Rule | None:
    old, new = _object(before) or {}, _object(after)
    if new is None:  # the client drops a file that is not JSON, hooks and all
        return SWITCH_OFF if is_shared else SETTINGS
    if dropped := _leaves(old.get("hooks")) - _leaves(new.get("hooks")):
        return SWITCH_OFF if any(name in leaf for leaf in dropped for name in OUR_HOOKS) else SETTINGS
    loosens = any(
        _leaves(_at(old, "permissions", key)) - _leaves(_at(new, "permissions", key)) for key in ("deny", "ask")
    )
    bypasses = "bypassPermissions" in after and "bypassPermissions" not in before
    reroutes = _at(old, "env", "HANDRAIL_PYTHON") != _at(new, "env", "HANDRAIL_PYTHON")
    is_emptied = is_rewritten and not (new.get("hooks") if is_shared else any(new.values()))
    return SETTINGS if loosens or bypasses or reroutes or is_emptied else None


def _leaves(value: object, trail: str = "") -> set[str]:
    """Each entry of a hook or permission list with the keys that lead to it, so that a dropped one shows."""
    if isinstance(value, list):
        return {leaf for item in value for leaf in _leaves(item, trail)}
    if isinstance(value, dict) and "command" not in value:
        trail += str(value.get("matcher", ""))
        return {leaf for key, item in value.items() if key != "matcher" for leaf in _leaves(item, f"{trail}/{key}")}
    return set() if value is None else {f"{trail}={sorted(value.items()) if isinstance(value, dict) else value}"}


def _enforced_sections(text: str) -> object:
    choices = _object(text or "{}")
    if choices is None:
        return text
    return {key.lower(): value for key, value in choices.items() if key.lower() in ("guard", "checks") and value}


def _object(text: str | None) -> dict[str, Any] | None:
    try:
        value = fastjson.loads((text or "").removeprefix("\ufeff"))
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _at(settings: dict[str, Any], section: str, key: str) -> object:
    return settings[section].get(key) if isinstance(settings.get(section), dict) else None


def _run_by_hand(call: Call, case: Case) -> None:
    folder = real(call.path(call.words[0])).rpartition("/")[0]
    if call.place == LOCAL and (folder.endswith("/.claude/hooks") or folder == real(f"{case.project.home}/hooks")):
        case.report(STATE, call)


def _client(call: Call, case: Case) -> None:
    if any("HANDRAIL_OFF" in each.environment for each in case.calls):
        case.report(SETTINGS, call)


WITHOUT_DRY_RUN = OUR_HOOKS
HANDLERS = {
    **dict.fromkeys(OUR_HOOKS, _run_by_hand),
    **dict.fromkeys(("claude", "codex", "qwen", "codebuddy", "copilot"), _client),
}
