"""Finding a tool call's message in a client's transcript, which no client's hooks identify."""

from __future__ import annotations

import os
import time

from ..core import fastjson
from ..core.files import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    CallsIn = Callable[[Any], tuple[object, list[str]]]  # from an entry to its message and the ids of its calls

TAIL_BYTES = 2_000_000


def entries_of_message(path: str, call: str, calls_in: CallsIn, patience: float) -> list[Any]:
    """The entries with tool calls of the latest message that holds `call`.

    Clients write their transcripts in batches, so this waits up to `patience` seconds for it to appear.
    """
    deadline, searched = time.monotonic() + patience, None
    while True:
        if searched != (searched := stamp(path)) and (entries := _search(path, call, calls_in)):
            return entries
        if time.monotonic() > deadline:
            return []
        time.sleep(0.01)


def _search(path: str, call: str, calls_in: CallsIn) -> list[Any]:
    found: list[Any] = []
    wanted = None
    for entry in _entries_from_the_end(path):
        try:
            message, calls = calls_in(entry)
        except (LookupError, TypeError, AttributeError):
            continue
        if found and calls and message != wanted:
            break
        if calls and (found or call in calls):
            found.append(entry)
            wanted = message
    return found


def _entries_from_the_end(path: str) -> Iterator[Any]:
    try:
        with open(path, "rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL_BYTES))
            lines = file.read().split(b"\n")
    except OSError:
        return
    for line in reversed(lines):
        if line.startswith(b"{") and line.rstrip().endswith(b"}"):
            try:
                yield fastjson.loads(line.decode(errors="replace"))
            except ValueError:
                continue
