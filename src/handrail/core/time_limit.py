"""A time limit that also ends a regular expression which runs away."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` spends a millisecond on its enums
import sys


class TimeIsUp(Exception):
    """The block under a `time_limit` took too long."""


def _time_is_up(*_: object) -> None:
    raise TimeIsUp


class time_limit:
    """`with time_limit(2): ...` raises `TimeIsUp` in the block. For the main thread, and not to be nested."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    if sys.platform == "win32":
        # `re` holds the interpreter's lock, so no Python thread could interrupt it. A timer of the system can: it
        # calls the C function that stands in for Ctrl+C, which needs no lock.

        def __enter__(self) -> None:
            import ctypes

            self._previous = _signal.signal(_signal.SIGINT, _time_is_up)
            self._timer = ctypes.c_void_p()
            interrupt, milliseconds = ctypes.pythonapi.PyErr_SetInterrupt, int(self._seconds * 1000)
            create = ctypes.windll.kernel32.CreateTimerQueueTimer
            create(ctypes.byref(self._timer), None, interrupt, None, milliseconds, 0, 0)

        def __exit__(self, *_: object) -> None:
            import ctypes

            try:
                wait_for_the_callback = ctypes.c_void_p(-1)
                ctypes.windll.kernel32.DeleteTimerQueueTimer(None, self._timer, wait_for_the_callback)
            finally:
                _signal.signal(_signal.SIGINT, self._previous)

    else:

        def __enter__(self) -> None:
            self._previous = _signal.signal(_signal.SIGVTALRM, _time_is_up)
            _signal.setitimer(_signal.ITIMER_VIRTUAL, self._seconds)  # processor time, so a busy machine is no fault

        def __exit__(self, *_: object) -> None:
            _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
            _signal.signal(_signal.SIGVTALRM, self._previous)
