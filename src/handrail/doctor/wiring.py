"""Hooks that are wired wrongly, and those of ours that are missing or switched off."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path

from ..clients.hook_line import sh_half
from . import client
from .audit import Audit, Fault, Hook, mapping

SWITCHES = ("all", "guard", "checkpoints", "routing", "gate", "checks", "linter", "review", "dev", "brief", "summary")
_SCRIPT_SUFFIXES = (".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1")
_PROJECT_DIR = re.compile(r"\$\{?CLAUDE_PROJECT_DIR(?::-\.)?\}?")

NOT_WIRED = Fault(
    "hook-missing",
    "error",
    "Handrail's hook is not wired for {events}. "
    "=> Restore the entries from git, or copy them from .claude/handrail/installed.json. An update will not add them.",
    "Handrail 的钩子没有接到 {events} 上。 "
    "=> 从 git 恢复这些条目，或从 .claude/handrail/installed.json 复制；更新不会把它们加回来。",
)
NARROWED = Fault(
    "hook-missing",
    "warning",
    "Handrail's {event} hook no longer sees {tools}. => Add them to its matcher.",
    "Handrail 的 {event} 钩子已经看不到 {tools} 的调用。 => 把它们加回 matcher。",
)
ALL_OFF = Fault(
    "hooks-off",
    "error",
    'No hook runs, so nothing is enforced. => Delete "disableAllHooks"; HANDRAIL_OFF can switch off a single part.',
    '所有钩子都不会运行，规则也就无人执行。 => 删除 "disableAllHooks"；只想关闭某一部分时请用 HANDRAIL_OFF。',
)
PART_OFF = Fault(
    "hooks-off",
    "warning",
    "HANDRAIL_OFF switches off: {parts}. => Delete it once you no longer need that.",
    "HANDRAIL_OFF 关闭了：{parts}。 => 不再需要时请删除它。",
)
UNKNOWN_PART = Fault(
    "hooks-off",
    "error",
    "HANDRAIL_OFF names no part {part}. => Use any of: {known}.",
    "HANDRAIL_OFF 中的 {part} 不是可关闭的部分。 => 可用的有：{known}。",
)
NO_SCRIPT = Fault(
    "hook-script",
    "error",
    "The hook script {script} does not exist. => Restore it from git, or delete the hooks that run it.",
    "钩子脚本 {script} 不存在。 => 从 git 恢复它，或删除调用它的钩子。",
)
NOT_EXECUTABLE = Fault(
    "hook-script",
    "error",
    "The hook script {script} is not executable, so the hook fails. => Run `chmod +x {script}` and commit that.",
    "钩子脚本 {script} 没有执行权限，钩子会失败。 => 运行 `chmod +x {script}` 并提交。",
)
FRAGILE_PATH = Fault(
    "hook-path",
    "warning",
    'The path to {script} breaks after a `cd`, or in a folder with a space. => Write "$CLAUDE_PROJECT_DIR/{script}", '
    "with the quotes.",
    '{script} 的路径在 `cd` 之后或目录名含空格时会失效。 => 写成 "$CLAUDE_PROJECT_DIR/{script}"，引号不能省。',
)
NEVER_SET = Fault(
    "dead-variable",
    "error",
    "Claude Code never sets {name}, so this hook sees nothing. => Read the event as JSON from standard input.",
    "Claude Code 从不设置 {name}，这个钩子什么也读不到。 => 改为从标准输入读取 JSON 格式的事件。",
)
BAD_MATCHER = Fault(
    "hook-matcher",
    "error",
    "The matcher {matcher} is not a pattern of tool names, so the hook misses calls. => Write it like {example}.",
    "matcher {matcher} 不是有效的工具名模式，钩子会漏掉调用。 => 请写成类似 {example} 的形式。",
)
STRAY_IF = Fault(
    "hook-matcher",
    "error",
    'With "if", a {event} hook never runs: that key is for tool events. => Delete it.',
    '带有 "if" 的 {event} 钩子不会运行，这个键只适用于工具事件。 => 删除它。',
)


def examine(audit: Audit) -> None:
    for path in audit.record.settings:
        if path in audit.settings and not audit.has_error("settings-dropped", path):
            _ours(audit, path)
    _switches(audit)
    for hook in audit.hooks():
        _scripts(audit, hook)
        _matcher(audit, hook)


def scripts_of(audit: Audit, hook: Hook) -> dict[str, Path]:
    """The project's files that a hook runs, each by the word that names it."""
    try:
        words = hook.words.split() if "args" in hook.entry else shlex.split(sh_half(hook.words))
    except ValueError:
        return {}
    start = (audit.root / hook.path).parents[1]  # where the client was started
    found = {}
    for word in words:
        relative = _PROJECT_DIR.sub(".", word).replace("$(git rev-parse --show-toplevel)", ".")
        is_program = word.endswith(_SCRIPT_SUFFIXES) or (word == words[0] and "node_modules" not in word)
        if is_program and relative.startswith((".claude/", "./", "scripts/")) and not re.search(r"[$*]", relative):
            found[word] = Path(os.path.normpath(start / relative))
    return found


def is_ours(audit: Audit, hook: Hook) -> bool:
    ours = {script for each in audit.our_hooks(hook.path) for script in scripts_of(audit, each).values()}
    return bool(ours.intersection(scripts_of(audit, hook).values()))


def _ours(audit: Audit, path: str) -> None:
    if not (audit.root / path).parents[1].is_dir():
        return  # that part of the repository is gone, or not checked out
    missing = []
    for offered in audit.our_hooks(path):
        (script,) = scripts_of(audit, offered).values()
        rivals = (hook for hook in audit.hooks() if (hook.path, hook.event) == (path, offered.event))
        wired = [hook for hook in rivals if script in scripts_of(audit, hook).values()]
        tools = str(offered.matcher).split("|") if offered.matcher else []
        if not wired:
            missing.append(offered.event)
        elif unseen := [tool for tool in tools if not any(_names(hook, tool) for hook in wired)]:
            audit.report(NARROWED, path, offered.event, event=offered.event, tools=", ".join(unseen))
    if missing:
        audit.report(NOT_WIRED, path, events=", ".join(missing))


def _names(hook: Hook, pattern: str) -> bool:
    return pattern in str(hook.matcher).split("|") or matches(hook, pattern)


def matches(hook: Hook, tool: str) -> bool:
    try:
        return hook.matcher in (None, "", "*") or bool(re.fullmatch(re.sub(r" *, *", "|", str(hook.matcher)), tool))
    except re.error:
        return False


def _switches(audit: Audit) -> None:
    deciding = [(path, settings) for path, settings in audit.layers() if "disableAllHooks" in settings][-1:]
    for path, settings in deciding:
        if settings["disableAllHooks"] is True:
            audit.report(ALL_OFF, path, "disableAllHooks")
    values = [(path, mapping(settings, "env").get("HANDRAIL_OFF")) for path, settings in audit.layers()]
    written = [(path, value) for path, value in values if value is not None]
    path, value = written[-1] if written else ("$HANDRAIL_OFF", os.environ.get("HANDRAIL_OFF", ""))
    parts = str(value).lower().replace(",", " ").split()
    for part in parts:
        if part not in SWITCHES:
            audit.report(UNKNOWN_PART, path, "HANDRAIL_OFF", part=part, known=", ".join(SWITCHES))
    if off := [part for part in parts if part in SWITCHES]:
        audit.report(PART_OFF, path, "HANDRAIL_OFF", parts=", ".join(off))


def _scripts(audit: Audit, hook: Hook) -> None:
    texts = {hook.path: hook.words}
    is_shell = "args" not in hook.entry
    for word, file in scripts_of(audit, hook).items():
        script = Path(os.path.relpath(file, audit.root)).as_posix()
        changes_folder = re.search(r"\bcd ", hook.words)
        unquoted = is_shell and _PROJECT_DIR.search(re.sub(r'"[^"]*"', "", sh_half(hook.words)))
        if not os.path.isfile(file):
            if "$" in word or not changes_folder:
                audit.report(NO_SCRIPT, hook.path, file.name, script=script)
            continue
        texts[script] = audit.text(script)
        if hook.words.replace('"', "").startswith(word) and not os.access(file, os.X_OK):
            audit.report(NOT_EXECUTABLE, hook.path, file.name, script=script)
        if unquoted or not ("$" in word or changes_folder):
            audit.report(FRAGILE_PATH, hook.path, file.name, script=script)
    for path, text in texts.items():
        code = re.sub(r"(?m)^[ \t]*(#|//).*", "", text)
        for name in re.findall(rf"\b(?:{'|'.join(client.NEVER_SET)})\w*", code):
            if not re.search(rf"{name} ?=(?!=)", code):  # else the script sets it
                audit.report(NEVER_SET, path, hook.words if is_shell and path == hook.path else name, name=name)


def _matcher(audit: Audit, hook: Hook) -> None:
    if hook.event not in client.TOOL_EVENTS:
        if "if" in hook.entry and hook.event in client.EVENTS and hook.event != "PreSkillShellCommand":
            audit.report(STRAY_IF, hook.path, "if", event=hook.event)
    elif isinstance(hook.matcher, str) and hook.matcher != "*" and not is_ours(audit, hook):  # see `_ours`
        names = hook.matcher.split("|")
        corrected = [(name.isalpha() and client.meant(name, client.TOOLS)) or name for name in names]
        if corrected != names:
            audit.report(BAD_MATCHER, hook.path, hook.matcher, matcher=hook.matcher, example="|".join(corrected))
        elif not _is_tool_pattern(hook.matcher):
            audit.report(BAD_MATCHER, hook.path, hook.matcher, matcher=hook.matcher, example="Bash|Edit|Write")


def _is_tool_pattern(matcher: str) -> bool:
    try:
        re.compile(matcher)
    except re.error:
        return False
    return not re.match(r"[A-Z]\w+\([^|]*[ *:.]", matcher)  # a permission rule, such as Bash(git *)
