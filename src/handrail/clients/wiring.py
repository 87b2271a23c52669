"""The files through which each client finds the hooks, the commands and the agents."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ..core.events import Answer
from . import adapter_for
from .cursor import EVENTS as CURSOR_EVENTS
from .hook_line import CAUSE, Fallback, hook_line

Data = dict[str, Any]

GUARD = "PreToolUse"
SCRIPTS = {
    "SessionStart": "session_start.py",
    "SubagentStart": "session_start.py",
    "UserPromptSubmit": "skill_forced_eval.py",
    GUARD: "pre_tool_use.py",
    "PostToolUse": "skill_forced_eval.py",
    "PostToolUseFailure": "skill_forced_eval.py",
    "Stop": "stop.py",
}
_CLAUDE_TOOLS = "Bash|PowerShell|Write|Edit|NotebookEdit|Read|Grep|ExitWorktree|mcp__.*"


class Wiring(NamedTuple):
    title: str
    signs: tuple[str, ...]  # paths which show that a team uses the client
    file: str  # of its hooks
    variable: str = ""  # in which it names the project's folder
    tools: str = ""  # a pattern of the tools that the guard judges
    other_tools: str = ""  # and of those whose results matter too
    reading_tools: str = "Read|Grep"
    command_file: str = ""  # where it looks for a command, if not in .claude
    agent_file: str = ""
    runs_claude_hooks: bool = False  # whatever the team chose


# Copilot and Cursor run Claude Code's hooks, so its patterns name their tools too: `server-tool` is Copilot's MCP.
_CLAUDE = Wiring(
    "Claude Code",
    (),
    ".claude/settings.json",
    "CLAUDE_PROJECT_DIR",
    f"{_CLAUDE_TOOLS}|Monitor|Shell|Delete|MCP:.*|.+-.+",
    "EnterWorktree|Skill|skill",
)
WIRINGS = {
    "claude": _CLAUDE,
    "codex": Wiring(
        "Codex",
        (".codex",),
        ".codex/hooks.json",
        tools="Bash|apply_patch|view_image|mcp__.*",
        reading_tools="view_image",
        command_file=".codex/skills/{name}/SKILL.md",
        agent_file=".codex/agents/{name}.toml",
    ),
    "copilot": _CLAUDE._replace(
        title="GitHub Copilot CLI",
        signs=(".github/copilot-instructions.md", ".github/instructions", ".github/hooks", ".github/copilot"),
        runs_claude_hooks=True,
    ),
    "cursor": Wiring(
        "Cursor",
        (".cursor", ".cursorrules"),
        ".cursor/hooks.json",
        "CURSOR_PROJECT_DIR",
        "Shell|Write|Edit|StrReplace|Delete|Read|Grep|MCP:.*",
        runs_claude_hooks=True,
    ),
    "codebuddy": Wiring(
        "CodeBuddy Code",
        (".codebuddy", "CODEBUDDY.md"),
        ".codebuddy/settings.json",
        "CODEBUDDY_PROJECT_DIR",
        f"{_CLAUDE_TOOLS}|MultiEdit",
        "EnterWorktree",
        command_file=".codebuddy/commands/{name}.md",
        agent_file=".codebuddy/agents/{name}.md",
    ),
    "qwen": Wiring(
        "Qwen Code",
        (".qwen", "QWEN.md"),
        ".qwen/settings.json",
        "QWEN_PROJECT_DIR",
        "run_shell_command|monitor|write_file|edit|notebook_edit|read_file|grep_search|exit_worktree|mcp__.*",
        "enter_worktree",
        "read_file|grep_search",
        ".qwen/commands/{name}.md",
        ".qwen/agents/{name}.md",
    ),
}
# Qwen would add this itself and leave git dirty. In a file of the team's, it could keep Qwen from migrating old keys.
IN_A_NEW_FILE = {"qwen": {"$version": 4}}

COMMAND = {
    "en": "Handrail's hook attaches the instructions of /{name} to this message. If it has not, read {source} and "
    "follow that.",
    "zh": "Handrail 的钩子会把 /{name} 的说明附在这条消息上。如果没有附上，请阅读 {source} 并照做。",
}
AGENT = {
    "en": "Read {source} in the repository first. It holds your instructions; follow them.",
    "zh": "请先阅读仓库中的 {source}，那是给你的说明，请照做。",
}


def hook_settings(client: str, paths: dict[str, str], language: str) -> Data:
    """Our part of the client's file. `paths` has each script's path from the folder that the file serves."""
    wiring, hooks = WIRINGS[client], {}
    for event, script in SCRIPTS.items():
        entry = _entry(client, event, paths[script], language)
        tools = "|".join(filter(None, [wiring.tools, wiring.other_tools if event == "PostToolUse" else ""]))
        matcher = {"matcher": tools} if "ToolUse" in event else {}
        hooks[event] = [{**matcher, **entry} if client == "cursor" else {**matcher, "hooks": [entry]}]
    if client == "cursor":
        return {"version": 1, "hooks": {own: hooks[event] for own, event in CURSOR_EVENTS.items()}}
    if client == "codex":
        del hooks["PostToolUseFailure"]  # it reports a failure as a result
    return {"hooks": hooks}


def _entry(client: str, event: str, script: str, language: str) -> Data:
    wiring = WIRINGS[client]
    command = hook_line(
        script,
        client="" if client == "claude" else client,
        variable=wiring.variable,
        fallback=Fallback(_question(client), wiring.reading_tools, language) if event == GUARD else None,
        failure_code=int(event == "SessionStart"),  # so that the client reports a broken install once
        with_cmd=client == "qwen",
    )
    entry: Data = {"type": "command", "command": command}
    if client != "qwen":  # whose unit differs between versions
        entry["timeout"] = 60 if event in (GUARD, "Stop") else 30
    if event == GUARD and client in ("claude", "codex"):
        entry["onFailure"] = "block"  # only a hook that hangs fails
    if client == "claude" and event == "Stop":
        entry["statusMessage"] = "Handrail"  # shown beside a reason in place of the long command line
    if client == "codex" and event != "Stop":
        entry["additionalContextLimit"] = 0  # none, where the usual one cuts Chinese text at 3,300 characters
    return entry


def _question(client: str) -> Data:
    """The client's form of a question to the person, which is a refusal where it cannot ask."""
    answer = Answer()
    answer.ask(CAUSE)
    reply = adapter_for({"hook_event_name": GUARD}, client).reply(answer)
    reply.pop("agent_message", None)
    return reply


def command_pointer(client: str, name: str, description: str, source: str, language: str) -> dict[str, str]:
    """A file that makes the client offer a command, and names the one source of its instructions."""
    path = WIRINGS[client].command_file.format(name=name)
    text = _page(name, description, COMMAND[language].format(name=name, source=source))
    files = {path: text} if path else {}
    if client == "codex":  # which has no other way to keep a skill for people only
        files[path.replace("SKILL.md", "agents/openai.yaml")] = "policy:\n  allow_implicit_invocation: false\n"
    return files


def agent_pointer(client: str, name: str, description: str, source: str, language: str) -> dict[str, str]:
    path, body = WIRINGS[client].agent_file.format(name=name), AGENT[language].format(source=source)
    if path.endswith(".toml"):
        fields = {"name": name, "description": description, "developer_instructions": body}
        return {path: "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())}
    return {path: _page(name, description, body)} if path else {}


def _page(name: str, description: str, body: str) -> str:
    return f"---\nname: {name}\ndescription: {json.dumps(description, ensure_ascii=False)}\n---\n\n{body}\n"
