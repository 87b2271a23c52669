"""What a column's comment says: its label, and often its values, as in `状态（0正常 1停用）` or `0->off; 1->on`."""

from __future__ import annotations

import re

MAX_LABEL = 40
_BEFORE = r"(?:^|(?<=[\s,;:|/(\[{，；：、。（【\u4e00-\u9fff])|(?<=[^\d]\.))"
_ARROW = r"['\"]?\s*(?:->|=>|-->|→|[:：=]|[-—.、](?!\d)|代表|表示|则[是为]?|为(?!删))\s*"
_NUMBERED = re.compile(rf"{_BEFORE}['\"]?(-?\d{{1,4}})(?:{_ARROW}|['\"]?\s*(?=[^\W\d]))")
_LETTERED = re.compile(rf"{_BEFORE}(?:([A-Z])(?=[\u4e00-\u9fff])|['\"]?([A-Za-z][A-Za-z0-9_]{{0,29}}){_ARROW})")
_OPEN_ENDED = re.compile(
    r"(?:等等?|\.\.\.|…|\betc\.?)[\s)）】\]]*$|例如|比如|如[:：]|\be\.g\.|\bdefault\s+\d|[~～]\s*\d"
)
_NOT_ONE_VALUE = re.compile(r"逗号|多个|多选|comma\b|multiple|bitmask|json|\{\W?$", re.IGNORECASE)
_EDGES = " \t\r\n,;:|/.-([{，；：、。（【'\""


def label_of(comment: str) -> str:
    """The comment's first phrase."""
    listed = _entries(comment, _NUMBERED) or _entries(comment, _LETTERED)
    head = comment[: listed[0].start()] if listed else comment
    return re.split(r"[(（【\[:：,，;；。\r\n]|\.\s", head.strip())[0].strip(_EDGES)[:MAX_LABEL].strip()


def options_of(comment: str, *, numeric: bool) -> dict[str, str]:
    """Labels by value, if the comment gives a closed list of two or more."""
    entries = _entries(comment, _NUMBERED) or ([] if numeric else _entries(comment, _LETTERED))
    if not entries or _OPEN_ENDED.search(comment) or _NOT_ONE_VALUE.search(comment[: entries[0].start()]):
        return {}
    ends = [*(entry.start() for entry in entries[1:]), len(comment)]
    labels = [_first_phrase(comment[entry.end() : end]) for entry, end in zip(entries, ends)]
    values = [entry[entry.lastindex or 0] for entry in entries]
    options = dict(zip([str(int(value)) for value in values] if numeric else values, labels))
    return options if len(options) == len(entries) and all(0 < len(label) <= MAX_LABEL for label in labels) else {}


def _entries(comment: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    entries = list(pattern.finditer(comment))
    if len(entries) > 2 and entries[0].end() == entries[1].start():  # `status: on=..., off=...`
        del entries[0]
    return entries if len(entries) > 1 else []


def _first_phrase(text: str) -> str:
    phrase = re.match(r"(?:[(（][^()（）]*[)）]|[^,;，；。\n()（）\]】}])*", text)
    return phrase[0].strip(_EDGES) if phrase else ""
