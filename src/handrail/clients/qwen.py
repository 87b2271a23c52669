"""Qwen Code, wired by `.qwen/settings.json`."""

from __future__ import annotations

from .claude import Data, text_at
from .others import OtherClient

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.events import ToolCall

TOOLS = {
    "run_shell_command": "Bash",
    "monitor": "Monitor",
    "read_file": "Read",
    "grep_search": "Grep",
    "write_file": "Write",
    "edit": "Edit",
    "notebook_edit": "NotebookEdit",
    "skill": "Skill",
    "agent": "Agent",
    "enter_worktree": "EnterWorktree",
    "exit_worktree": "ExitWorktree",
}


class Qwen(OtherClient):
    name = "qwen"

    def __init__(self, payload: Data) -> None:
        # Only a subagent's start names its type. Its id is that type, a hyphen and the id of the call that started it.
        super().__init__({"agent_type": text_at(payload, "agent_id").rpartition("-")[0], **payload})

    def typed_prompt(self) -> str | None:
        """`prompt` has a command's expansion, and is empty when the event only marks the end of some tool calls."""
        prompt = super().typed_prompt()
        return prompt and (text_at(self.payload, "submitted_prompt") or prompt)

    def call_id(self) -> str:
        return text_at(self.payload, "tool_call_id", "tool_use_id")

    def tool_call(self, tool: str, given: object) -> ToolCall:
        call = super().tool_call(TOOLS.get(tool, tool), given)
        call.cwd = text_at(given, "directory") if call.command else ""
        return call

    def calls_in(self, entry: Any) -> tuple[object, list[str]]:
        return entry["uuid"], [
            part["functionCall"]["id"] for part in entry["message"]["parts"] if "functionCall" in part
        ]
