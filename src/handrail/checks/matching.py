"""Where a rule's `pattern` matches, under the rule's further conditions."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..rulebook.schema import Matcher
    from ..source.masking import Source

LINES_ABOVE = 3  # what `warn_near` sees, with the line itself and the next


def has(pattern: str, source: Source) -> bool:
    """Whether a pattern matches anywhere outside comments."""
    return re.search(pattern, source.code, re.MULTILINE) is not None


def pattern_hits(matcher: Matcher, source: Source) -> Iterator[tuple[int, bool]]:
    """Where each finding starts, and whether it is in doubt."""
    stop = re.search(matcher["stop_at"], source.text, re.MULTILINE) if "stop_at" in matcher else None
    for match in pattern_matches(matcher["pattern"], source, matcher.get("in", "code"), 0, stop and stop.start()):
        found = [match]
        if "body_has" in matcher or "body_lacks" in matcher:
            body = match.end(), source.body_end(*match.span())
            if "body_lacks" in matcher and re.search(matcher["body_lacks"], source.code[slice(*body)]):
                continue
            if "body_has" in matcher:
                found = list(pattern_matches(matcher["body_has"], source, "code", *body))
        for offset in map(start_of, found):
            if "line_lacks" not in matcher or not re.search(matcher["line_lacks"], line_at(source.code, offset)):
                yield offset, _is_doubtful(matcher, source, match, offset)


def pattern_matches(
    pattern: str, source: Source, place: str, start: int = 0, end: int | None = None
) -> Iterator[re.Match[str]]:
    """The matches that start in `place`: code, strings or anywhere."""
    compiled = re.compile(pattern, re.MULTILINE)
    text = source.text if place == "anywhere" else source.code
    end = len(text) if end is None else end
    while start < end and (match := compiled.search(text, start, end)):
        start = match.start() + 1  # a match in the wrong place must not swallow the next one
        if place == "anywhere" or source.in_string(start_of(match)) == (place == "strings"):
            yield match
            start = max(start, match.end())


def start_of(match: re.Match[str]) -> int:
    """Where the group `at` starts, for a pattern that has to begin before the place that it reports."""
    return match.start("at" if match.groupdict().get("at") is not None else 0)


def _is_doubtful(matcher: Matcher, source: Source, match: re.Match[str], offset: int) -> bool:
    if "warn_near" in matcher and re.search(matcher["warn_near"], _lines_near(source.text, offset), re.MULTILINE):
        return True
    if "trace_after" in matcher:
        from .origins import pastes_outside_text

        return not pastes_outside_text(source, match, matcher["trace_after"])
    return False


def line_at(text: str, offset: int) -> str:
    end = text.find("\n", offset)
    return text[text.rfind("\n", 0, offset) + 1 : end if end >= 0 else None]


def _lines_near(text: str, offset: int) -> str:
    start = end = offset
    for _ in range(LINES_ABOVE + 1):
        start = text.rfind("\n", 0, max(start, 0))
    for _ in range(2):
        end = text.find("\n", end) + 1 or len(text)
    return text[start + 1 : end]
