"""What the clients other than Claude Code have in common: each lacks something, which the hooks make up for."""

from __future__ import annotations

import os

from ..core import events
from ..core.events import ToolCall
from ..core.files import digest, read_text, write_whole
from .claude import Claude, Data, text_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

NATIVE_DIALECT = "powershell" if os.name == "nt" else "bash"


class OtherClient(Claude):
    dialect = "bash"  # of its shell tool
    drops_context_of: tuple[str, ...] = ("PreToolUse", "SubagentStart")  # a refusal's travels in its reason
    reads_claude_rules = False
    lists_claude_skills = False

    def event(self) -> Event | None:
        event = super().event()
        if event:
            event.loads_scoped_rules = False
        if event and event.moment == events.AFTER_TOOL and (skill := _skill_read_by(event.call)):
            event.call.kind, event.call.name = events.SKILL, skill
        return event

    def typed_prompt(self) -> str | None:
        prompt = super().typed_prompt()
        return prompt if prompt and not self.payload.get("agent_id") else None  # else it is a subagent's task

    def can_ask(self) -> bool:
        return True

    def is_personal_skill(self, name: str) -> bool:
        return False

    def has_expanded_command(self) -> bool:
        """Whether the client has itself given the model the instructions of the typed command."""
        return False

    def transcript(self) -> str:
        return text_at(self.payload, "transcript_path")

    def intercepts(self, session: Session, event: Event, answer: Answer) -> bool:
        # These clients report our own continuation as a prompt, which must not count as the person's consent.
        is_echo = event.prompt and read_text(_continuation_file(session)) == str(digest(event.prompt.strip()))
        return bool(is_echo) or super().intercepts(session, event, answer)

    def complete(self, session: Session, event: Event, answer: Answer) -> None:
        if event.moment in (events.SESSION_START, events.AGENT_START):
            from .orientation import orientation

            answer.context += orientation(self, session)
        elif event.command and not self.has_expanded_command() and (skill := session.catalog.named(event.command)):
            from .orientation import command_text

            answer.context.insert(0, command_text(session.project, skill, event.arguments))
        elif answer.continuations:
            write_whole(_continuation_file(session), str(digest(answer.continuation().strip())).encode())
        if self.drops_context_of:
            self._keep_context_from_loss(session, event, answer)

    def _keep_context_from_loss(self, session: Session, event: Event, answer: Answer) -> None:
        from .postponed import postpone, take_postponed

        if answer.decision == "deny" or (self.event_name not in self.drops_context_of and event.moment != events.STOP):
            answer.context[:0] = take_postponed(session)
        elif any(answer.context):
            postpone(session, "\n\n".join(filter(None, answer.context)))
            answer.context = []

    def reply(self, answer: Answer) -> Data:
        if answer.decision == "ask" and not self.can_ask():
            answer.deny(answer.reason)
        if answer.decision and self.event_name in self.drops_context_of:
            answer.reason, answer.context = "\n\n".join(filter(None, [answer.reason, *answer.context])), []
        return self.worded(answer)

    def worded(self, answer: Answer) -> Data:
        return super().reply(answer)


def _continuation_file(session: Session) -> str:
    return os.path.join(session.folder, "continuation")


def _skill_read_by(call: ToolCall) -> str:
    """Without a tool for skills, the model loads one by reading its file."""
    program, _, operand = call.command.partition(" ")
    path = call.path if call.kind == events.READ else operand.strip("\"' ") if program in ("cat", "Get-Content") else ""
    if call.command and not set(operand).isdisjoint(";&|<>$`\n"):
        return ""
    parts = path.replace("\\", "/").split("/")
    return parts[-2] if parts[-4:-2] == [".claude", "skills"] and parts[-1] == "SKILL.md" else ""
