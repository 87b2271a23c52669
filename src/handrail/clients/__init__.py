"""The only code that knows a coding agent's events, tool names and answers. One module a client."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .claude import Claude, Data

# By the name of its module: the adapter's class, which is also the name that people know.
ADAPTERS = {
    "claude": "Claude",
    "codex": "Codex",
    "copilot": "Copilot",
    "cursor": "Cursor",
    "codebuddy": "CodeBuddy",
    "qwen": "Qwen",
}
# Claude Code's is last, because a client that was started from its shell inherits it.
SESSION_VARIABLES = (
    "CODEX_SESSION_ID",
    "COPILOT_AGENT_SESSION_ID",
    "QWEN_CODE_SESSION_ID",
    "CODEBUDDY_SESSION_ID",
    "CLAUDE_CODE_SESSION_ID",
)


def adapter_for(payload: Data, wired_for: str) -> Claude:
    """A client's own wiring names it. Those that also run Claude Code's hooks are known by their payloads."""
    name = wired_for if wired_for in ADAPTERS else "claude"
    if name == "claude" and ("cursor_version" in payload or "conversation_id" in payload):
        name = "cursor"
    elif (
        name == "claude"
        and "timestamp" in payload
        and ("COPILOT_CLI" in os.environ or "transcript_path" not in payload)
    ):
        name = "copilot"
    adapter: Claude = getattr(__import__(f"{__name__}.{name}", fromlist=["_"]), ADAPTERS[name])(payload)
    return adapter


def export_identity() -> None:
    """Name the conversation and the client's process in variables that are the same under every client."""
    os.environ["HANDRAIL_SESSION"] = next(filter(None, map(os.environ.get, SESSION_VARIABLES)), "")
    os.environ["HANDRAIL_CLIENT_PROCESS"] = os.environ.get("CLAUDE_PID", "")
