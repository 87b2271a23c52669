"""CodeBuddy Code, wired by `.codebuddy/settings.json`. Its tools have Claude Code's names and keys."""

from __future__ import annotations

from .others import OtherClient

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CodeBuddy(OtherClient):
    name = "codebuddy"

    def typed_prompt(self) -> str | None:
        return None if self.payload.get("is_internal_continuation") else super().typed_prompt()

    def calls_in(self, entry: Any) -> tuple[object, list[str]]:
        return entry["providerData"]["messageId"], [entry["callId"]] if entry["type"] == "function_call" else []
