"""Cursor, wired by `.cursor/hooks.json`. It also runs the hooks of `.claude/settings.json`, with its own payloads."""

from __future__ import annotations

import os

from ..core import events, fastjson
from ..core.events import FileChange, ToolCall
from ..core.files import read_text
from .claude import Data, list_at, text_at
from .others import NATIVE_DIALECT, OtherClient
from .postponed import take_postponed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

EVENTS = {
    "sessionStart": "SessionStart",
    "beforeSubmitPrompt": "UserPromptSubmit",
    "preToolUse": "PreToolUse",
    "postToolUse": "PostToolUse",
    "postToolUseFailure": "PostToolUseFailure",
    "stop": "Stop",
}

AFTER_A_COMMAND = {
    "en": "In this client, Handrail's note for a prompt or a typed command arrives with the result of your first "
    "tool call. If the instructions of /dev mention a note that you lack, run `handrail dev status`.",
    "zh": "在这个客户端里，Handrail 针对提示或命令的说明会随你第一次工具调用的结果送达。"
    "如果 /dev 的说明提到了你尚未收到的内容，请运行 `handrail dev status`。",
}
READ_FIRST = {
    "en": "Handrail held this edit once, so that you see the following first. Nothing was changed; make it again.",
    "zh": "Handrail 把这次修改暂缓了一次，以便你先看到以下内容。文件没有变，请重新修改。",
}


class Cursor(OtherClient):
    name = "cursor"
    dialect = NATIVE_DIALECT
    drops_context_of = ("UserPromptSubmit", "PreToolUse", "PostToolUseFailure")
    lists_claude_skills = True

    def __init__(self, payload: Data) -> None:
        name = text_at(payload, "hook_event_name")
        folders = [payload.get("cwd"), os.environ.get("CURSOR_PROJECT_DIR"), *list_at(payload, "workspace_roots")]
        translated = {
            "hook_event_name": EVENTS.get(name, name),
            "session_id": text_at(payload, "conversation_id", "session_id"),
            "cwd": next((folder for folder in folders if isinstance(folder, str) and folder), ""),
            # A turn that the person cut short must not be started again.
            "stop_hook_active": payload.get("loop_count") or payload.get("status") in ("aborted", "error"),
        }
        super().__init__({**payload, **translated})

    def can_ask(self) -> bool:
        return False  # it accepts "ask" before a tool call, and runs the call

    def has_own_wiring(self) -> bool:
        workspace = os.environ.get("CURSOR_PROJECT_DIR") or os.getcwd()
        return "pre_tool_use.py" in (read_text(os.path.join(workspace, ".cursor", "hooks.json")) or "")

    def tool_call(self, tool: str, given: object) -> ToolCall:
        if tool.startswith("MCP:"):
            return ToolCall(events.MCP, tool, name=tool.removeprefix("MCP:"), input=_decoded(given))
        # The keys of the file tools are not documented, so each that users have reported is taken.
        if isinstance(given, dict) and (path := text_at(given, "file_path", "path", "target_file")):
            if tool == "Delete":
                return ToolCall(events.CHANGE, tool, changes=[FileChange(events.DELETE, path)])
            given = {**given, "file_path": path, "content": text_at(given, "content", "contents")}
            if tool == "StrReplace" or (tool == "Write" and not given["content"]):
                tool = "Edit"
        call = super().tool_call("Bash" if tool == "Shell" else tool, given)
        if call.kind == events.SHELL:
            call.dialect, call.cwd = self.dialect, text_at(given, "working_directory", "cwd")
        return call

    def transcript(self) -> str:
        return ""  # it does not name the calls

    def complete(self, session: Session, event: Event, answer: Answer) -> None:
        if event.moment == events.SESSION_START:
            answer.context.append(session.project.say(AFTER_A_COMMAND))
        elif event.call.writes and not answer.decision and (waiting := take_postponed(session)):
            answer.deny(session.project.say(READ_FIRST))
            answer.context[:0] = waiting
        super().complete(session, event, answer)

    def worded(self, answer: Answer) -> Data:
        if answer.decision:
            # Documented as the person's and the model's; users report that the model gets the first.
            return {"permission": "deny", "user_message": answer.reason, "agent_message": answer.reason}
        if answer.continuations:
            return {"followup_message": answer.continuation()}
        context = "\n\n".join(filter(None, answer.context))
        return {"additional_context": context} if context else {}


def _decoded(given: object) -> object:
    try:
        return fastjson.loads(given) if isinstance(given, str) else given
    except ValueError:
        return given
