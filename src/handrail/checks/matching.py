"""Where a rule's patterns match, within a time limit."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` spends a millisecond on its enums
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..source.masking import Source
    from .rules import Matcher

    Hit = tuple[int, bool]  # where a finding starts, and whether it is in doubt

CPU_SECONDS = 2
LINES_ABOVE = 3  # what `warn_near` sees, with the line itself and the next


def hits(matcher: Matcher, source: Source) -> list[Hit]:
    """Raises `TimeoutError` if the patterns run away, and `re.error` if one is wrong."""
    if not hasattr(_signal, "setitimer"):  # Windows: the client's own hook timeout is the limit
        return list(_hits(matcher, source))
    previous = _signal.signal(_signal.SIGVTALRM, _time_is_up)
    _signal.setitimer(_signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        return list(_hits(matcher, source))
    finally:
        _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
        _signal.signal(_signal.SIGVTALRM, previous)


def has(pattern: str, source: Source) -> bool:
    """Whether a pattern matches anywhere outside comments."""
    return re.search(pattern, source.code, re.MULTILINE) is not None


def _time_is_up(*_: object) -> None:
    raise TimeoutError


def _hits(matcher: Matcher, source: Source) -> Iterator[Hit]:
    if "file_has" in matcher and not has(matcher["file_has"], source):
        return
    if "file_lacks" in matcher and has(matcher["file_lacks"], source):
        return
    stop = re.search(matcher["stop_at"], source.text, re.MULTILINE) if "stop_at" in matcher else None
    end = stop.start() if stop else len(source.text)
    for match in _matches(matcher["pattern"], source, matcher.get("in", "code"), 0, end):
        found = [match]
        if "body_has" in matcher or "body_lacks" in matcher:
            body = match.end(), source.body_end(*match.span())
            if "body_lacks" in matcher and re.search(matcher["body_lacks"], source.code[slice(*body)]):
                continue
            if "body_has" in matcher:
                found = list(_matches(matcher["body_has"], source, "code", *body))
        for offset in map(_start, found):
            if "line_lacks" not in matcher or not re.search(matcher["line_lacks"], _line_at(source.code, offset)):
                yield offset, _is_doubtful(matcher, source, match, offset)


def _is_doubtful(matcher: Matcher, source: Source, match: re.Match[str], offset: int) -> bool:
    if "warn_near" in matcher and re.search(matcher["warn_near"], _lines_near(source.text, offset), re.MULTILINE):
        return True
    if "trace_after" in matcher:
        from .origins import pastes_outside_text

        return not pastes_outside_text(source, match, matcher["trace_after"])
    return False


def _matches(pattern: str, source: Source, place: str, start: int, end: int) -> Iterator[re.Match[str]]:
    compiled = re.compile(pattern, re.MULTILINE)
    text = source.text if place == "anywhere" else source.code
    while start < end and (match := compiled.search(text, start, end)):
        start = match.start() + 1  # a match in the wrong place must not swallow the next one
        if place == "anywhere" or source.in_string(_start(match)) == (place == "strings"):
            yield match
            start = max(start, match.end())


def _start(match: re.Match[str]) -> int:
    """Where the group `at` starts, for a pattern that has to begin before the place that it reports."""
    return match.start("at" if match.groupdict().get("at") is not None else 0)


def _line_at(text: str, offset: int) -> str:
    end = text.find("\n", offset)
    return text[text.rfind("\n", 0, offset) + 1 : end if end >= 0 else None]


def _lines_near(text: str, offset: int) -> str:
    start = end = offset
    for _ in range(LINES_ABOVE + 1):
        start = text.rfind("\n", 0, max(start, 0))
    for _ in range(2):
        end = text.find("\n", end) + 1 or len(text)
    return text[start + 1 : end]
