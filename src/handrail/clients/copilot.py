"""GitHub Copilot CLI, which runs the hooks of `.claude/settings.json` with the same tool names but other keys."""

from __future__ import annotations

import os

from ..core import events, fastjson
from ..core.events import ToolCall
from ..core.files import digest, read_text
from .claude import Data, list_at, text_at
from .others import NATIVE_DIALECT, OtherClient

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.events import Answer

INVOKED, SKILL_FOLDER = 'The user explicitly invoked the "/', "Base directory for this skill:"
KEYS = {"file_text": "content", "old_str": "old_string", "new_str": "new_string", "agent_type": "subagent_type"}


class Copilot(OtherClient):
    name = "copilot"
    dialect = NATIVE_DIALECT
    drops_context_of = ()
    reads_claude_rules = lists_claude_skills = True

    def __init__(self, payload: Data) -> None:
        if "agentName" in payload:  # this one event has the client's own form
            payload = {"hook_event_name": "SubagentStart", **payload}
        # A subagent's events carry its own id as the session's.
        super().__init__({**payload, "session_id": text_at(payload, "parent_agent_id", "session_id", "sessionId")})

    def typed_prompt(self) -> str | None:
        """The terminal interface reports a typed command as its instructions, with the arguments filled in."""
        prompt = super().typed_prompt()
        if not (prompt and self.has_expanded_command()):
            return prompt
        name = prompt.removeprefix(INVOKED).partition('"')[0]
        folder = prompt.partition(SKILL_FOLDER)[2].partition("\n")[0].strip()
        before, has_arguments, after = (read_text(os.path.join(folder, "SKILL.md")) or "").partition("$ARGUMENTS")
        opening, closing = before.rpartition("\n")[2], after.rstrip()[:30] or "\n</skill-context>"
        filled = prompt.replace("\r\n", "\n").partition(f"\n{opening}")[2] if has_arguments and opening else ""
        return f"/{name} {filled.partition(closing)[0].strip()}".strip()

    def has_expanded_command(self) -> bool:
        return text_at(self.payload, "prompt").startswith(INVOKED)

    def call_id(self) -> str:
        """Hooks are not given one, so the input stands for it."""
        return _id_of(self.payload.get("tool_input"))

    def tool_call(self, tool: str, given: object) -> ToolCall:
        patch = given if isinstance(given, str) else text_at(given, "input", "patch")
        if tool in ("Edit", "Write", "apply_patch") and patch:
            from .patches import changes_in

            return ToolCall(events.CHANGE, tool, changes=changes_in(patch))
        if "-" in tool:  # the server's name, then the tool's
            return ToolCall(events.MCP, tool, name=tool, input=given)
        if isinstance(given, dict):
            given = {KEYS.get(key) or str(key): value for key, value in given.items()}
            if tool == "Grep":
                given = {"path": _searched(given), "output_mode": "files_with_matches", **given}
        call = super().tool_call("Skill" if tool == "skill" else tool, given)
        if tool == "Bash":
            call.dialect = self.dialect
        return call

    def transcript(self) -> str:
        home = os.environ.get("COPILOT_HOME") or os.path.expanduser("~/.copilot")
        return os.path.join(home, "session-state", self.payload["session_id"], "events.jsonl")

    def calls_in(self, entry: Any) -> tuple[object, list[str]]:
        return entry["data"]["messageId"], [_id_of(call["arguments"]) for call in entry["data"]["toolRequests"]]

    def worded(self, answer: Answer) -> Data:
        whole = super().worded(answer)
        if context := whole.get("hookSpecificOutput", {}).pop("additionalContext", ""):
            whole["additionalContext"] = context
        return whole


def _id_of(given: object) -> str:
    return str(digest(fastjson.dumps(sorted(given.items()) if isinstance(given, dict) else given)))


def _searched(given: Data) -> str:
    """Of several paths, the guard can judge one: a hidden file first, since secrets are kept in those."""
    paths = [path for path in list_at(given, "paths") if isinstance(path, str)] or [text_at(given, "paths")]
    return next((path for path in paths if os.path.basename(path).strip(".") and "/." in f"/{path}"), paths[0])
