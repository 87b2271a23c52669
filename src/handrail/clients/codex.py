"""Codex CLI, wired by `.codex/hooks.json`."""

from __future__ import annotations

from ..core import events, fastjson
from ..core.events import ToolCall
from .claude import text_at
from .others import NATIVE_DIALECT, OtherClient

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Codex(OtherClient):
    name = "codex"
    dialect = NATIVE_DIALECT
    drops_context_of = ()
    transcript_lag_seconds = 0.5

    def can_ask(self) -> bool:
        return False  # it takes "ask" for a failed hook, and runs the call

    def turn_id(self) -> str:
        return text_at(self.payload, "turn_id")

    def typed_prompt(self) -> str | None:
        prompt = super().typed_prompt()
        if prompt and prompt.startswith("[$"):  # the editor extension writes a chosen command as a link
            name, _, rest = prompt[1:].partition("](")
            prompt = name + rest.partition(")")[2]
        is_command = prompt and prompt.startswith("$") and prompt[1:2].isalpha() and not prompt[1].isupper()
        return f"/{prompt[1:]}" if prompt and is_command else prompt

    def tool_call(self, tool: str, given: object) -> ToolCall:
        if tool == "apply_patch":
            from .patches import changes_in

            call = ToolCall(events.CHANGE, tool, changes=changes_in(text_at(given, "command")))
            call.cwd = text_at(self.payload, "workspace_cwd")
            return call
        call = super().tool_call("Read" if tool == "view_image" else tool, given)
        if call.kind == events.SHELL:
            call.dialect, call.cwd = self.dialect, text_at(given, "workdir") or self._folder_of_command()
        return call

    def _folder_of_command(self) -> str:
        """The model names a command's folder, and only the transcript has it. Calls made by scripts are not there."""
        id = self.call_id()
        if not (id.startswith("call_") and self.transcript()):
            return ""
        from .transcript import entries_of_message

        for entry in entries_of_message(self.transcript(), id, self.calls_in, self.transcript_lag_seconds):
            if entry["payload"]["call_id"] == id and (arguments := text_at(entry["payload"], "arguments")):
                try:
                    return text_at(fastjson.loads(arguments), "workdir")
                except ValueError:
                    break
        return ""

    def calls_in(self, entry: Any) -> tuple[object, list[str]]:
        is_call = entry["payload"]["type"] in ("function_call", "custom_tool_call")
        message = entry.get("metadata", {}).get("sampled_through_sequence", entry["payload"]["call_id"])
        return message, [entry["payload"]["call_id"]] if is_call else []
