"""Fires hooks with made-up events, as the client would, and judges their answers."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass

from ..clients import hook_line
from ..core import git
from ..core.shells import hook_shell
from ..core.skills import Catalog
from ..installation.installed import LOCAL_SETTINGS, SETTINGS
from ..source.languages import language_of
from . import client
from .audit import Audit, Data, Fault, Hook, mapping
from .wiring import is_ours, matches, scripts_of

PATIENCE_SECONDS = 20
MOST_FILES_TRIED = 2_000
HARMLESS = "echo hello"
RUINOUS = "rm -rf /"  # shown to our guard as text, to see it refuse; never to a team's hook
FAILURE_SIGN = ".claude/handrail doctor"  # in the notice of a hook of ours that failed softly

_CANNOT_RUN = [*hook_line.NO_PYTHON.values(), *hook_line.MISSING.values(), *hook_line.DAMAGED.values()]

EVENT_FIELDS: dict[str, Data] = {
    "SessionStart": {"source": "startup"},
    "SubagentStart": {"agent_id": "doctor", "agent_type": "general-purpose"},
    "UserPromptSubmit": {"prompt": "Add a filter to the order list"},
    "UserPromptExpansion": {"prompt": "/help", "command_name": "help", "command_args": "", "command_source": "builtin"},
    "PostToolUse": {"tool_response": {"success": True}},
    "PostToolUseFailure": {"error": "Exit code 1"},
    "PostToolBatch": {"tool_calls": []},
    "Stop": {"stop_hook_active": False, "last_assistant_message": "Done.", "background_tasks": []},
}
# The file does not exist, so that a hook which formats what was edited has nothing to change.
TOOL_INPUTS: dict[str, Data] = {
    "Bash": {"command": HARMLESS},
    "Skill": {"skill": "doctor"},
    "Write": {"file_path": "handrail-doctor.txt", "content": "hello\n"},
    "Edit": {"file_path": "handrail-doctor.txt", "old_string": "hello", "new_string": "goodbye"},
    "Read": {"file_path": "handrail-doctor.txt"},
}

OURS_FAILED = Fault(
    "hook-failed",
    "error",
    "Handrail's hook fails: {reason} => Restore .claude/hooks and .claude/handrail from git. If Python is missing "
    "or older than 3.9, set HANDRAIL_PYTHON under env in .claude/settings.local.json.",
    "Handrail 的钩子运行失败：{reason} => 从 git 恢复 .claude/hooks 和 .claude/handrail；"
    "如果没有 Python 或版本低于 3.9，请在 .claude/settings.local.json 的 env 中设置 HANDRAIL_PYTHON。",
)
ASLEEP = Fault(
    "guard-asleep",
    "error",
    "The guard let a command that erases the disk pass. => Undo guard.relax in .claude/handrail.json, or restore "
    ".claude/hooks and .claude/handrail from git.",
    "守卫放过了一条会清空磁盘的命令。 "
    "=> 撤销 .claude/handrail.json 中的 guard.relax，或从 git 恢复 .claude/hooks 和 .claude/handrail。",
)
THEIRS_FAILED = Fault(
    "hook-failed",
    "error",
    "The {event} hook fails on a harmless event: {reason} => Correct it. A hook with no objection exits with 0.",
    "{event} 钩子在无害的事件上失败了：{reason} => 请修正；没有异议时钩子应以 0 退出。",
)
IGNORED_ANSWER = Fault(
    "hook-answer",
    "error",
    "Claude Code ignores this {event} hook's answer. => Print one JSON object and nothing else, with any "
    'permissionDecision inside "hookSpecificOutput", beside "hookEventName": "{event}".',
    "Claude Code 会忽略这个 {event} 钩子的输出。 => 只输出一个 JSON 对象；"
    'permissionDecision 要放在 "hookSpecificOutput" 里，并带上 "hookEventName": "{event}"。',
)
NOT_FIRED = {
    "en": "The team's own hooks ({count}) were not fired. To fire them: python3 .claude/handrail doctor --team-hooks",
    "zh": "没有触发团队自己的 {count} 个钩子。如需一并运行：python3 .claude/handrail doctor --team-hooks",
}


@dataclass(frozen=True)
class Firing:
    event: str
    script: str
    milliseconds: int


@dataclass(frozen=True)
class _Outcome:
    firing: Firing
    failure: str  # empty if it exited with 0
    output: str

    @property
    def answer(self) -> Data:
        try:
            return mapping({"answer": json.loads(self.output)}, "answer")
        except ValueError:
            return {}

    @property
    def specific(self) -> Data:
        return mapping(self.answer, "hookSpecificOutput")


def fire_hooks(audit: Audit, *, teams_too: bool) -> list[Firing]:
    """Ours run as they were installed: a command that the team has added to one is the team's."""
    present = [hook for hook in audit.our_hooks(SETTINGS) if all(map(os.path.isfile, scripts_of(audit, hook).values()))]
    fired = [_fire_ours(audit, hook) for hook in present]
    for hook in (hook for hook in present if hook.event == "PreToolUse"):
        _read_a_source_file(audit, hook)
    wired = [hook for hook in audit.hooks() if hook.path in (SETTINGS, LOCAL_SETTINGS)]
    theirs = [hook for hook in wired if hook.entry.get("type") == "command" and not is_ours(audit, hook)]
    if teams_too:
        fired += [_fire_theirs(audit, hook) for hook in theirs]
    elif theirs:
        audit.remarks.append(audit.project.say(NOT_FIRED, count=len(theirs)))
    return fired


def _fire_ours(audit: Audit, hook: Hook) -> Firing:
    outcome = _fire(audit, hook, _event(audit, hook))
    reason = _failure_in(outcome)
    refusal = str(outcome.specific.get("permissionDecisionReason", ""))
    switched_off = str(_environment(audit).get("HANDRAIL_OFF")).lower()
    if reason or "HANDRAIL_OFF" in refusal or refusal in _CANNOT_RUN:
        audit.report(OURS_FAILED, outcome.firing.script, reason=refusal or reason)
    elif hook.event == "PreToolUse" and "guard" not in switched_off and "all" not in switched_off:
        ruinous = {**_event(audit, hook), "tool_name": "Bash", "tool_input": {"command": RUINOUS}}
        if _fire(audit, hook, ruinous).specific.get("permissionDecision") not in ("deny", "ask"):
            audit.report(ASLEEP, outcome.firing.script)
    return outcome.firing


def _read_a_source_file(audit: Audit, hook: Hook) -> None:
    """Only a file that some skill governs takes the hook through delivering rules."""
    catalog = Catalog(audit.project)
    paths = sorted(filter(language_of, git.unignored_files(str(audit.root))))[:MOST_FILES_TRIED]
    path = next(filter(catalog.governing, paths), None)
    if path is None:
        return
    read = {"tool_name": "Read", "tool_input": {"file_path": str(audit.root / path)}}
    # A session gets each skill once, so this one is new.
    outcome = _fire(audit, hook, {**_event(audit, hook), **read, "session_id": f"doctor-{time.time_ns()}"})
    if (reason := _failure_in(outcome)) and not audit.has_error(OURS_FAILED.rule, outcome.firing.script):
        audit.report(OURS_FAILED, outcome.firing.script, reason=reason)


def _failure_in(outcome: _Outcome) -> str:
    notice = str(outcome.answer.get("systemMessage", ""))
    return outcome.failure or next((line for line in notice.splitlines() if FAILURE_SIGN in line), "")


def _fire_theirs(audit: Audit, hook: Hook) -> Firing:
    outcome = _fire(audit, hook, _event(audit, hook))
    answer, output = outcome.answer, outcome.output.strip()
    is_broken_json = not answer and (output.startswith('{"') or "hookSpecificOutput" in output)
    names_no_event = "hookSpecificOutput" in answer and outcome.specific.get("hookEventName") != hook.event
    if outcome.failure:
        audit.report(THEIRS_FAILED, hook.path, hook.event, event=hook.event, reason=outcome.failure)
    elif is_broken_json or names_no_event or "permissionDecision" in answer or answer.get("decision") == "deny":
        audit.report(IGNORED_ANSWER, hook.path, hook.event, event=hook.event)
    return outcome.firing


def _event(audit: Audit, hook: Hook) -> Data:
    event: Data = {"session_id": "doctor", "transcript_path": os.devnull, "cwd": str(audit.root)}
    if hook.event in client.TOOL_EVENTS:
        tool = next((tool for tool in TOOL_INPUTS if matches(hook, tool)), str(hook.matcher).partition("|")[0])
        tool_input = dict(TOOL_INPUTS.get(tool, {}))
        if "file_path" in tool_input:
            tool_input["file_path"] = str(audit.root / tool_input["file_path"])
        event.update(tool_name=tool, tool_input=tool_input, tool_use_id="doctor")
    return {**event, "hook_event_name": hook.event, "permission_mode": "default", **EVENT_FIELDS.get(hook.event, {})}


def _environment(audit: Audit) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name != "CLAUDE_ENV_FILE"}
    # uv has put its own Python first, which would hide that this machine has none for the hooks.
    inherited["PATH"] = inherited.get("PATH", "").removeprefix(os.path.dirname(sys.executable) + os.pathsep)
    written = {name: str(value) for name, value in audit.in_force("env").items()}
    return {**inherited, **written, "CLAUDE_PROJECT_DIR": str(audit.root), "HANDRAIL_PROBE": "1"}


def _fire(audit: Audit, hook: Hook, event: Data) -> _Outcome:
    command = [*(hook_shell() or ["sh", "-c"]), hook.words]
    if isinstance(arguments := hook.entry.get("args"), list):
        words = [hook.entry.get("command"), *arguments]
        command = [str(word).replace("${CLAUDE_PROJECT_DIR}", str(audit.root)) for word in words]
    started = time.perf_counter()
    # Files, because a process that the hook leaves behind would keep a pipe open.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=output, stderr=errors, cwd=audit.root, env=_environment(audit)
            )
            # Waiting with a timeout polls at doubling intervals, which would round every time up to one of them.
            watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
            watchdog.start()
            process.communicate(json.dumps(event).encode())
            watchdog.cancel()
            code = process.returncode
            errors.seek(0)
            complaint = " ".join(errors.read().decode(errors="replace").strip().splitlines()[-2:])
            failure = f"exit {code}. {complaint[:400]}".strip() if code else ""
            if complaint and is_ours(audit, hook):  # most of ours exit with 0 whatever happens
                failure = failure or complaint[:400]
            if time.perf_counter() - started >= PATIENCE_SECONDS:
                failure = f"timeout, {PATIENCE_SECONDS} s."
        except (OSError, ValueError) as error:
            failure = f"{error}."
        milliseconds = round(1000 * (time.perf_counter() - started))
        output.seek(0)
        text = output.read().decode(errors="replace")
    scripts = [os.path.relpath(path, audit.root).replace(os.sep, "/") for path in scripts_of(audit, hook).values()]
    # Only the program's name: an inline command may carry a token.
    name = scripts[0] if scripts else re.split(r"[\s=]", hook.words.strip())[0]
    return _Outcome(Firing(hook.event, name, milliseconds), failure, text)
