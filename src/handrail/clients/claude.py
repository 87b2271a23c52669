"""Claude Code. The other clients' protocols are variations on this one, so their adapters derive from it."""

from __future__ import annotations

import os

from ..core import events
from ..core.events import Event, FileChange, ToolCall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.events import Answer
    from ..core.session import Session


Data = dict[str, "Any"]

MOMENTS = {
    "SessionStart": events.SESSION_START,
    "SubagentStart": events.AGENT_START,
    "UserPromptSubmit": events.PROMPT,
    "PreToolUse": events.BEFORE_TOOL,
    "PostToolUse": events.AFTER_TOOL,
    "PostToolUseFailure": events.AFTER_TOOL,
    "Stop": events.STOP,
}
DIALECTS = {"Bash": "bash", "Monitor": "bash", "PowerShell": "powershell"}


def text_at(data: object, *keys: str) -> str:
    """The first text under these keys. Whatever has another shape counts as absent."""
    values = (data.get(key) for key in keys) if isinstance(data, dict) else ()
    return next((value for value in values if isinstance(value, str) and value), "")


def list_at(data: object, key: str) -> list[Any]:
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, list) else []


def is_set(data: object, *keys: str) -> bool:
    return isinstance(data, dict) and any(map(data.get, keys))


class Claude:
    """Reads one hook's input, and words the answer to it."""

    name = "claude"
    transcript_lag_seconds = 1.0  # at most; a tenth of that is usual

    def __init__(self, payload: Data) -> None:
        self.payload = payload
        self.event_name = text_at(payload, "hook_event_name")
        self._new_input: Data = {}

    def event(self) -> Event | None:
        """None for an event that Handrail has no part in."""
        payload, moment = self.payload, MOMENTS.get(self.event_name)
        if moment is None:
            return None
        event = Event(moment, self.name, text_at(payload, "session_id"), text_at(payload, "cwd") or os.getcwd())
        event.agent_id, event.agent_type = text_at(payload, "agent_id"), text_at(payload, "agent_type")
        event.turn_id = self.turn_id()
        if moment in (events.BEFORE_TOOL, events.AFTER_TOOL):
            event.call = self.tool_call(text_at(payload, "tool_name"), payload.get("tool_input"))
            event.call.id, event.call.cwd = self.call_id(), os.path.join(event.cwd, event.call.cwd or ".")
            event.call.cwd = event.cwd = os.path.normpath(event.call.cwd)
            event.failed = self.event_name == "PostToolUseFailure"
            event.had_seen = self.had_seen
        elif moment == events.PROMPT:
            if (prompt := self.typed_prompt()) is None:
                return None
            event.prompt = prompt
            event.command, event.arguments = self.typed_command(prompt)
        elif moment == events.STOP:
            event.is_continuation = bool(payload.get("stop_hook_active"))
            event.last_message = text_at(payload, "last_assistant_message")
            event.has_background_work = bool(payload.get("background_tasks"))
            event.scheduled_prompts = [text_at(cron, "prompt") for cron in list_at(payload, "session_crons")]
        elif payload.get("source") in ("resume", "clear", "compact"):
            event.source = payload["source"]
        return event

    def typed_prompt(self) -> str | None:
        """None for a prompt that no person typed."""
        prompt = text_at(self.payload, "prompt")
        return None if prompt.lstrip().startswith("<task-notification>") else prompt

    def typed_command(self, prompt: str) -> tuple[str, str]:
        if not (prompt.startswith("/") and prompt[1:2].strip()):
            return "", ""
        name, *arguments = prompt[1:].split(maxsplit=1)
        return ("", "") if "/" in name or self.is_personal_skill(name) else (name, "".join(arguments))

    def is_personal_skill(self, name: str) -> bool:
        """Such a skill wins over the project's of the same name."""
        from ..core.skills import personal_home

        return os.path.isfile(os.path.join(personal_home(), "skills", name, "SKILL.md"))

    def turn_id(self) -> str:
        return text_at(self.payload, "prompt_id")

    def call_id(self) -> str:
        return text_at(self.payload, "tool_use_id")

    def tool_call(self, tool: str, given: object) -> ToolCall:
        path = text_at(given, "file_path", "notebook_path", "path")
        if tool in DIALECTS and (command := text_at(given, "command")):
            call = ToolCall(events.SHELL, tool, command=command, dialect=DIALECTS[tool])
            call.in_background = tool == "Monitor" or is_set(given, "run_in_background", "is_background")
            return call
        if tool == "Read" and path:
            return ToolCall(events.READ, tool, path=path)
        if tool == "Grep":
            names_only = text_at(given, "output_mode") in ("files_with_matches", "count")
            glob, pattern = text_at(given, "glob"), text_at(given, "pattern")
            return ToolCall(
                events.SEARCH, tool, path=path or ".", glob=glob, pattern=pattern, shows_content=not names_only
            )
        if tool == "Write" and path:
            return ToolCall(events.CHANGE, tool, changes=[FileChange(events.WRITE, path, text_at(given, "content"))])
        if tool in ("Edit", "MultiEdit", "NotebookEdit") and path:
            edits = [edit for edit in list_at(given, "edits") or [given] if text_at(edit, "old_string", "new_string")]
            replacements = [
                (text_at(edit, "old_string"), text_at(edit, "new_string"), is_set(edit, "replace_all"))
                for edit in edits
            ]
            return ToolCall(events.CHANGE, tool, changes=[FileChange(events.EDIT, path, None, replacements)])
        if tool == "Skill":
            return ToolCall(events.SKILL, tool, name=text_at(given, "skill").lstrip("/"))
        if tool in ("Agent", "Task"):
            return ToolCall(events.AGENT, tool, name=text_at(given, "subagent_type"))
        if tool == "EnterWorktree":
            return ToolCall(events.ENTER_WORKTREE, tool)
        if tool == "ExitWorktree":
            discards = text_at(given, "action") != "keep" and is_set(given, "discard_changes")
            return ToolCall(events.LEAVE_WORKTREE, tool, discards=discards)
        if tool.startswith("mcp__"):
            return ToolCall(events.MCP, tool, name=tool.removeprefix("mcp__"), input=given)
        return ToolCall(events.UNKNOWN, tool, input=given)

    def had_seen(self, earlier_call_id: str) -> bool:
        path, current = self.transcript(), self.call_id()
        if not (path and earlier_call_id and current) or earlier_call_id == current:
            return True
        from .transcript import entries_of_message

        entries = entries_of_message(path, current, self.calls_in, self.transcript_lag_seconds)
        return not any(earlier_call_id in self.calls_in(entry)[1] for entry in entries)

    def transcript(self) -> str:
        path, agent = text_at(self.payload, "transcript_path"), text_at(self.payload, "agent_id")
        return (
            os.path.join(path.removesuffix(".jsonl"), "subagents", f"agent-{agent}.jsonl") if path and agent else path
        )

    def calls_in(self, entry: Any) -> tuple[object, list[str]]:
        """For an entry of the transcript: the model's message that it is part of, and the ids of its tool calls."""
        blocks = entry["message"]["content"] if entry["type"] == "assistant" else []
        return entry["message"].get("id"), [block["id"] for block in blocks if block["type"] == "tool_use"]

    def has_own_wiring(self) -> bool:
        """True if the client runs Claude Code's hooks besides its own, which already report each event."""
        return False

    def intercepts(self, session: Session, event: Event, answer: Answer) -> bool:
        """True for an event that only concerns this adapter."""
        if event.moment != events.PROMPT or self.can_ask():
            return False
        from .approval import take_approval

        return take_approval(session, event.prompt, answer)

    def can_ask(self) -> bool:
        """Outside its terminal interface, a version too old to send `prompt_id` may run the call that we ask about."""
        return "prompt_id" in self.payload or os.environ.get("CLAUDE_CODE_ENTRYPOINT", "cli") == "cli"

    def settle_question(self, session: Session, event: Event, answer: Answer) -> None:
        if answer.decision == "ask" and not self.can_ask():
            from .approval import refuse_unless_approved

            refuse_unless_approved(session, event.call.command or self.payload.get("tool_input"), answer)

    def complete(self, session: Session, event: Event, answer: Answer) -> None:
        """Add what this client needs besides the answer that every client gets."""
        if event.moment == events.SESSION_START:
            from .command_path import put_on_path

            put_on_path(session.project)
        elif event.command and session.catalog.is_ours(event.command):
            from .command_path import whereabouts

            answer.context.insert(0, whereabouts(session.project))
        elif (
            self.event_name == "PreToolUse" and event.call.dialect == "powershell" and "handrail" in event.call.command
        ):
            from .command_path import spelled_out_for_powershell

            if (command := spelled_out_for_powershell(session.project, event.call.command)) != event.call.command:
                self._new_input = {**self.payload["tool_input"], "command": command}

    def reply(self, answer: Answer) -> Data:
        whole: Data = {}
        specific: Data = {}
        if answer.continuations:
            whole.update(decision="block", reason=answer.continuation())
        elif answer.decision:
            specific.update(permissionDecision=answer.decision, permissionDecisionReason=answer.reason)
        if self._new_input and answer.decision != "deny":
            specific["updatedInput"] = self._new_input  # with no "allow", the client checks its permission afresh
        if context := "\n\n".join(filter(None, answer.context)):
            specific["additionalContext"] = context
        if specific:
            whole["hookSpecificOutput"] = {"hookEventName": self.event_name, **specific}
        if notices := "\n".join(filter(None, answer.notices)):
            whole["systemMessage"] = notices
        return whole
