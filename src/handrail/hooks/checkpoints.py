"""Keeping track of what a turn changes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import Answer, Event
    from ..core.session import Session


def session_start(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.changes import changes_of
    from ..turn.ledger import Ledger

    if event.source != "compact":  # which can come in the middle of a turn
        Ledger(session).remember_deleted(changes_of(session).dirty)


def prompt(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    ledger = Ledger(session)
    event.joins_turn = ledger.is_under_way(event.turn_id)
    ledger.begin(event.turn_id)


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    if event.call.writes:
        from ..turn.ledger import Ledger

        Ledger(session).note_edits(event.call.writes, event.call.changes)


def after_tool(session: Session, event: Event, answer: Answer) -> None:
    """Nothing is compared yet."""


def stop(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.changes import changes_of

    event.is_continuation |= "sent back" in changes_of(session).flags


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.changes import changes_of
    from ..turn.ledger import Ledger

    ledger = Ledger(session)
    ledger.remember_deleted(changes_of(session).dirty)
    ledger.begin()  # a task notification brings another stop with no prompt before it
