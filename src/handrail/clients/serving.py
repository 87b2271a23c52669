"""One run of a hook script, and what happens when a part of it fails."""

from __future__ import annotations

import os
import sys

from .. import home, hooks
from ..core import events, fastjson
from ..core.events import Answer
from ..core.project import Project
from ..core.session import Session
from . import adapter_for, export_identity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from ..core.events import Event
    from .claude import Claude, Data

GUARD_FAILED = {
    "en": "The Handrail guard failed on this call ({error}), so nothing has checked it. Run `python3 .claude/handrail "
    "doctor`, or set HANDRAIL_OFF=guard to work without the guard.",
    "zh": "Handrail 守卫处理这次调用时出错（{error}），因此它未经任何检查。请运行 `python3 .claude/handrail doctor`，"
    "或设置 HANDRAIL_OFF=guard 暂时不用守卫。",
}
UNREADABLE = {
    "en": "The Handrail guard cannot read what this client sent ({error}), so nothing has checked this call. Update "
    "Handrail, or set HANDRAIL_OFF=guard to work without the guard.",
    "zh": "Handrail 守卫读不懂这个客户端发来的内容（{error}），因此这次调用未经任何检查。请更新 Handrail，"
    "或设置 HANDRAIL_OFF=guard 暂时不用守卫。",
}
HOOK_FAILED = {
    "en": "Handrail: a hook failed ({error}) and was skipped. Run `python3 .claude/handrail doctor`.",
    "zh": "Handrail：有钩子出错（{error}），已跳过。请运行 `python3 .claude/handrail doctor`。",
}
HARMLESS_KINDS = (events.READ, events.SEARCH, events.SKILL, events.AGENT)


def serve(*, is_guard: bool = False) -> NoReturn:
    """Answer the event on standard input. The script's argument names the client whose wiring ran it."""
    wired_for = "".join(sys.argv[1:2])
    export_identity()
    try:
        payload = fastjson.loads(sys.stdin.buffer.read().decode(errors="replace").lstrip("\ufeff"))
        client = adapter_for(payload, wired_for)
        event = None if not wired_for and client.has_own_wiring() else client.event()
        reply = client.reply(_answer(client, event)) if event else {}
        if is_guard and not client.event_name:
            raise ValueError("no hook_event_name")
    except Exception as error:
        reply = _reply_to_unreadable(wired_for, error) if is_guard else {}
    sys.stdout.write(fastjson.dumps(reply) if reply else "")
    sys.stdout.flush()
    os._exit(0)  # skips the interpreter's clean-up, a tenth of a hook's time


def _reply_to_unreadable(wired_for: str, error: Exception) -> Data:
    answer, project = Answer(), Project(home, home)
    if project.is_on("guard"):
        answer.ask(project.say(UNREADABLE, error=_cause(error)))
    return adapter_for({"hook_event_name": "PreToolUse"}, wired_for).reply(answer)


def _cause(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]


def _answer(client: Claude, event: Event) -> Answer:
    answer, project = Answer(), Project(event.cwd, home)
    session = Session(project, event.session_id, event.agent_id or None)

    def on_failure(part: str, error: Exception) -> None:
        cause = _cause(error)
        if part == "guarding" and project.is_on("guard") and event.call.kind not in HARMLESS_KINDS:
            answer.ask(project.say(GUARD_FAILED, error=cause))
        elif _is_news(session, cause):
            answer.notices.append(project.say(HOOK_FAILED, error=cause))

    try:
        if not client.intercepts(session, event, answer):
            hooks.run(session, event, answer, on_failure)
            client.settle_question(session, event, answer)
            client.complete(session, event, answer)
    except Exception as error:
        on_failure(client.name, error)
    answer.notices += (f"Handrail: {text}" for text in project.problems if _is_news(session, text))
    return answer


def _is_news(session: Session, text: str) -> bool:
    """True the first time that a session meets this text."""
    if "HANDRAIL_PROBE" in os.environ:  # `doctor` must hear of a failure on every run
        return True
    from ..core.files import digest

    folder = os.path.join(session.project.state, "said")
    marker = os.path.join(folder, str(digest(f"{session.id} {text}")))
    if os.path.exists(marker):
        return False
    try:
        os.makedirs(folder, exist_ok=True)
        open(marker, "w").close()
    except OSError:
        pass  # with nowhere to note it, saying it again beats never saying it
    return True
