"""What the clients other than Claude Code have in common: each lacks something, which the hooks make up for."""

from __future__ import annotations

import os

from ..core import events, fastjson
from ..core.events import ToolCall
from ..core.files import digest, discard, read_text, write_whole
from .claude import Claude, Data, text_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session

NATIVE_DIALECT = "powershell" if os.name == "nt" else "bash"
APPROVING = ("approve", "批准")

NEEDS_APPROVAL = {
    "en": "{question}\n\nThis client cannot put a hook's question to the user, so the call was not run. Show them the "
    "text above and end your turn. To let it run once, they reply `approve {code}`; then make exactly the same call.",
    "zh": "{question}\n\n这个客户端无法把钩子的问题转给用户，因此调用没有执行。请把以上内容告诉用户并结束本轮。"
    "用户回复 `批准 {code}` 即可放行一次，之后请原样重新发起这次调用。",
}
APPROVED = {
    "en": "Handrail: the user has approved the call {code}. Make exactly that call again.",
    "zh": "Handrail：用户已批准调用 {code}，请原样重新发起。",
}


class OtherClient(Claude):
    can_ask = True  # it puts a hook's question to the person
    keeps_context_of_refusal = False  # else the context has to travel in the reason
    reads_claude_rules = False
    lists_claude_skills = False

    def event(self) -> Event | None:
        event = super().event()
        if event and event.moment == events.AFTER_TOOL and (skill := _skill_read_by(event.call)):
            event.call.kind, event.call.name = events.SKILL, skill
        return event

    def typed_prompt(self) -> str | None:
        prompt = super().typed_prompt()
        return prompt if prompt and not self.payload.get("agent_id") else None  # else it is a subagent's task

    def is_personal_skill(self, name: str) -> bool:
        return False

    def transcript(self) -> str:
        return text_at(self.payload, "transcript_path")

    def intercepts(self, session: Session, event: Event, answer: Answer) -> bool:
        if event.moment != events.PROMPT:
            return False
        if read_text(_continuation_file(session)) == str(digest(event.prompt.strip())):
            return True  # these clients report our own continuation as a prompt, which must not count as consent
        verb, _, code = event.prompt.lower().strip("` .。\r\n").partition(" ")
        if (
            verb in APPROVING
            and code.isalnum()
            and os.path.exists(asked := os.path.join(session.folder, f"asked-{code}"))
        ):
            os.replace(asked, os.path.join(session.folder, f"approved-{code}"))
            answer.context.append(session.project.say(APPROVED, code=code))
            return True
        return False

    def complete(self, session: Session, event: Event, answer: Answer) -> None:
        if event.moment in (events.SESSION_START, events.AGENT_START):
            from .orientation import orientation

            answer.context += orientation(self, session)
        elif event.command and (skill := session.catalog.named(event.command)):
            from .orientation import command_text

            answer.context.insert(0, command_text(session.project, skill, event.arguments))
        elif answer.continuations:
            write_whole(_continuation_file(session), str(digest(answer.continuation().strip())).encode())
        elif answer.decision == "ask" and not self.can_ask:
            self._wait_for_approval(session, answer)

    def _wait_for_approval(self, session: Session, answer: Answer) -> None:
        call = fastjson.dumps([self.payload.get("tool_input"), session.project.cwd])
        code = f"{digest(call):08x}"
        if os.path.exists(approval := os.path.join(session.folder, f"approved-{code}")):
            discard(approval)
            answer.decision = answer.reason = ""
        else:
            answer.deny(session.project.say(NEEDS_APPROVAL, question=answer.reason, code=code))
            write_whole(os.path.join(session.folder, f"asked-{code}"), b"")

    def reply(self, answer: Answer) -> Data:
        if answer.decision == "ask" and not self.can_ask:
            answer.deny(answer.reason)
        if answer.decision and not self.keeps_context_of_refusal:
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
