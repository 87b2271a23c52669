"""Asking the person in a client that cannot: the call is refused until they type a code, and then passes once."""

from __future__ import annotations

import os

from ..core import fastjson
from ..core.files import digest, discard, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer
    from ..core.session import Session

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


def refuse_unless_approved(session: Session, call: object, answer: Answer) -> None:
    """Settle the question in `answer`. `call` is whatever tells this call from any other."""
    code = f"{digest(fastjson.dumps([call, session.project.cwd])):08x}"
    if os.path.exists(approval := os.path.join(session.folder, f"approved-{code}")):
        discard(approval)
        answer.decision = answer.reason = ""
    else:
        answer.deny(session.project.say(NEEDS_APPROVAL, question=answer.reason, code=code))
        write_whole(os.path.join(session.folder, f"asked-{code}"), b"")


def take_approval(session: Session, prompt: str, answer: Answer) -> bool:
    """Whether the prompt is the approval of a call that was refused."""
    code = prompt.lower().strip("` .。\r\n").removeprefix("approve").removeprefix("批准").strip()
    if not (code.isalnum() and os.path.exists(asked := os.path.join(session.folder, f"asked-{code}"))):
        return False
    os.replace(asked, os.path.join(session.folder, f"approved-{code}"))
    answer.context.append(session.project.say(APPROVED, code=code))
    return True
