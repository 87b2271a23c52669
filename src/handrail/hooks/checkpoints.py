"""A checkpoint before each call that may write, word of any loss after it, and the bounds of a turn."""

from __future__ import annotations

import os

from ..core import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checkpoints.checkpoint import Call
    from ..checkpoints.effects import Effect
    from ..core.events import Answer, Event, ToolCall
    from ..core.session import Session

MAY_WRITE = (events.SHELL, events.CHANGE, events.MCP, events.UNKNOWN)


def session_start(session: Session, event: Event, answer: Answer) -> None:
    from ..checkpoints.cleanup import clean_if_due
    from ..checkpoints.store import Store

    clean_if_due(Store(session.project))


def prompt(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    ledger = Ledger(session)
    event.joins_turn = ledger.is_under_way(event.turn_id)
    if not event.joins_turn:
        was_interrupted = ledger.has_calls()
        ledger.begin(event.turn_id)
        if was_interrupted:
            from ..checkpoints.calls import Calls

            _report(session, Calls(session).close(was_interrupted=True), answer)


def before_tool(session: Session, event: Event, answer: Answer) -> None:
    call = event.call
    is_read_only = call.judgement and call.judgement.is_read_only  # there is no judgement if the guard failed
    if call.kind not in MAY_WRITE or is_read_only or not session.project.is_on("checkpoints"):
        return
    from ..checkpoints.calls import Calls
    from ..checkpoints.cleanup import clean_if_due
    from ..core.journal import PROBING
    from ..turn.ledger import Ledger

    Ledger(session).note_call()
    calls = Calls(session)
    _report(session, calls.begin(_described(session, call)), answer)
    if calls.not_kept and not PROBING:
        from ..checkpoints.telling import news_of_left_out

        answer.notices.append(news_of_left_out(calls.store, calls.not_kept))
    if calls.store.added_bytes:
        clean_if_due(calls.store)


def after_tool(session: Session, event: Event, answer: Answer) -> None:
    call = event.call
    if call.kind not in MAY_WRITE:
        return
    from ..checkpoints.calls import Calls
    from ..checkpoints.cleanup import clean_if_due
    from ..workflow import followed_by

    calls = Calls(session)
    effects = calls.end(call.id, in_background=call.in_background, list_now=bool(followed_by(session)))
    _report(session, effects, answer)
    if calls.store.added_bytes:
        clean_if_due(calls.store)


def stop(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    ledger = Ledger(session)
    event.is_continuation |= "sent back" in ledger.flags()
    if ledger.has_calls():
        from ..checkpoints.calls import Calls

        told = len(answer.context)
        _report(session, Calls(session).close(), answer)
        # At a stop, the only way to tell the model anything is to send it back.
        news, answer.context[told:] = answer.context[told:], []
        if news and not event.is_continuation:
            ledger.mark("sent back")
            answer.send_back("\n\n".join(news))


def turn_end(session: Session, event: Event, answer: Answer) -> None:
    from ..turn.ledger import Ledger

    Ledger(session).begin()  # a task notification brings another stop with no prompt before it


def _described(session: Session, call: ToolCall) -> Call:
    from ..checkpoints.checkpoint import COMMAND, EDIT, WRITE

    project = session.project
    paths = [os.path.join(project.root, path) for path in call.writes]
    paths += (os.path.join(project.cwd, os.path.expanduser(change.path)) for change in call.changes)
    paths = [path for path in paths if "\0" not in path]
    if call.kind != events.CHANGE or not call.changes:
        return call.id, COMMAND, call.command or call.tool, paths
    kind = EDIT if all(change.kind == events.EDIT for change in call.changes) else WRITE
    return call.id, kind, call.tool, paths


def _report(session: Session, effects: list[Effect], answer: Answer) -> None:
    from ..workflow import followed_by

    for effect in effects:
        if effect.lost:
            from ..checkpoints.telling import record_loss
            from ..guard.redaction import redacted

            to_person, to_model = record_loss(effect, redacted(effect.command))
            answer.notices.append(to_person)
            answer.context.append(to_model)
        if effect.changes and (feature := followed_by(session)):
            from ..workflow.early import note_early_code

            answer.context.append(note_early_code(session.project, feature, effect))
