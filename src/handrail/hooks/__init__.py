"""What Handrail does at each moment of an agent's work, whichever client reports it."""

from __future__ import annotations

from ..core.events import AFTER_TOOL, AGENT_START, BEFORE_TOOL, PROMPT, SESSION_START, STOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.events import Answer, Event
    from ..core.session import Session

TURN_END = "turn_end"  # follows a stop at which no part sent the model back

# The modules of this package that serve each moment, in order. Each has a function named for the moment, which takes
# the session, the event and the answer so far.
PARTS = {
    SESSION_START: ("brief", "features", "skills", "checkpoints"),
    AGENT_START: ("features", "skills", "reviewing"),
    PROMPT: ("checkpoints", "features", "skills", "reviewing"),
    BEFORE_TOOL: ("guarding", "features", "skills", "checkpoints"),
    AFTER_TOOL: ("checkpoints", "features", "skills"),
    STOP: ("checkpoints", "checking", "reviewing", "features"),
    TURN_END: ("features", "checking", "brief", "checkpoints"),
}


def run(session: Session, event: Event, answer: Answer, on_failure: Callable[[str, Exception], None]) -> None:
    """Fill in the answer. A part that fails does not keep the others from running; a refusal does."""
    for moment in (STOP, TURN_END) if event.moment == STOP else (event.moment,):
        for part in PARTS[moment]:
            try:
                getattr(__import__(f"{__name__}.{part}", fromlist=[moment]), moment)(session, event, answer)
            except Exception as error:
                on_failure(part, error)
            if answer.decision == "deny":
                return
        if answer.continuations:
            return
