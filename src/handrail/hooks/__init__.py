"""The hook protocol and its failure policy: the guard fails closed, and everything else fails soft.

This file imports nothing else of the runtime until it is inside `try`, so that it can report any damage there.
"""

from __future__ import annotations

import os
import sys

from .. import home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    Event = dict[str, Any]

GUARD_FAILED = {
    "en": "The Handrail guard failed ({error}), so this call is refused. Tell the user: restore .claude/handrail from "
    'git, or put "env": {{"HANDRAIL_OFF": "guard"}} in .claude/settings.local.json. It needs Python 3.9 or later.',
    "zh": "Handrail 守卫出错（{error}），因此拒绝了这次调用。请告诉用户：从 git 恢复 .claude/handrail，或在 "
    '.claude/settings.local.json 中加入 "env": {{"HANDRAIL_OFF": "guard"}}。它需要 Python 3.9 及以上版本。',
}
HOOK_FAILED = {
    "en": "Handrail: a hook failed ({error}) and was skipped. Run `python3 .claude/handrail doctor`.",
    "zh": "Handrail：有钩子出错（{error}），已跳过。请运行 `python3 .claude/handrail doctor`。",
}


class Answer:
    """What a hook says: `context` to the model, `notices` to the person, and a decision with its reason."""

    def __init__(self) -> None:
        self.context: list[str] = []
        self.notices: list[str] = []
        self.decision = self.reason = ""
        self.guarded = False  # the guard has given its verdict, so a later failure is soft

    def decide(self, decision: str, reason: str) -> None:
        self.decision, self.reason = decision, reason

    def as_json(self, event_name: str) -> dict[str, object]:
        whole: dict[str, object] = {}
        specific: dict[str, object] = {}
        if self.decision == "block":
            whole.update(decision="block", reason=self.reason)
        elif self.decision:
            specific.update(permissionDecision=self.decision, permissionDecisionReason=self.reason)
        if context := "\n\n".join(filter(None, self.context)):
            specific["additionalContext"] = context
        if specific:
            whole["hookSpecificOutput"] = {"hookEventName": event_name, **specific}
        if notices := "\n".join(filter(None, self.notices)):
            whole["systemMessage"] = notices
        return whole


def serve(concern: str) -> NoReturn:
    """Answer the event on standard input with this package's module `concern`."""
    answer = Answer()
    event: Event = {}
    try:
        from ..core import fastjson

        event = dict(fastjson.loads(sys.stdin.buffer.read().decode(errors="replace").lstrip("\ufeff")))
        from ..core.project import Project
        from ..core.session import Session

        project = Project(event.get("cwd") or os.getcwd(), home)
        session = Session(project, event.get("session_id", ""), event.get("agent_id"))
        __import__(f"{__name__}.{concern}", fromlist=["handle"]).handle(session, event, answer)
        answer.notices += (f"Handrail: {text}" for text in project.problems if _is_news(session.id, text))
        reply = answer.as_json(event["hook_event_name"])
        output = fastjson.dumps(reply) if reply else ""
    except Exception as error:
        output = _after_failure(concern, event, answer, error)
    sys.stdout.write(output)
    sys.stdout.flush()
    os._exit(0)  # skips the interpreter's clean-up, a tenth of a hook's time


def _after_failure(concern: str, event: Event, answer: Answer, error: Exception) -> str:
    import json

    try:
        with open(os.path.join(home, "handrail", "project.json"), encoding="utf-8-sig") as file:
            language = json.load(file)["language"]
    except (OSError, ValueError, LookupError, TypeError):
        language = "en"
    cause = f"{type(error).__name__}: {error}"[:300]
    switched_off = os.environ.get("HANDRAIL_OFF", "").lower()
    if concern == "tool" and not answer.guarded and "guard" not in switched_off and "all" not in switched_off:
        answer.decide("deny", GUARD_FAILED.get(language, GUARD_FAILED["en"]).format(error=cause))
    elif _is_news(str(event.get("session_id")), cause):
        answer.notices.append(HOOK_FAILED.get(language, HOOK_FAILED["en"]).format(error=cause))
    reply = answer.as_json("PreToolUse" if concern == "tool" else str(event.get("hook_event_name")))
    return json.dumps(reply) if reply else ""


def _is_news(session_id: str, text: str) -> bool:
    """True the first time that a session meets this text."""
    if "HANDRAIL_PROBE" in os.environ:  # `doctor` must hear of a failure on every run
        return True
    from zlib import crc32

    folder = os.path.join(home, "handrail", "state", "said")
    marker = os.path.join(folder, str(crc32(f"{session_id} {text}".encode(errors="replace"))))
    if os.path.exists(marker):
        return False
    try:
        os.makedirs(folder, exist_ok=True)
        open(marker, "w").close()
    except OSError:
        pass  # with nowhere to note it, saying it again beats never saying it
    return True
