"""Putting a module's lines into a file that all modules share, such as a list of routes."""

from __future__ import annotations

import re

from .template_set import Insertion


def inserted(source: str, insertion: Insertion) -> str | None:
    """The source with the text at the last match of its pattern, or at the end. None if nothing matches."""
    pattern = insertion.after or insertion.before
    source = source if source.endswith("\n") or not source else f"{source}\n"
    if not pattern:
        return source + _as_lines(insertion)
    matches = list(re.finditer(pattern, source, re.MULTILINE))
    if not matches:
        return None
    match, is_after = matches[-1], bool(insertion.after)
    if insertion.inline:
        at = match.end() if is_after else match.start()
        return source[:at] + insertion.text + source[at:]
    if insertion.sorted:
        own = insertion.text.strip().lower()
        later = (each for each in matches if source[_line_start(each) :].lstrip().lower() > own)
        match, is_after = next(((each, False) for each in later), (match, True))
    at = source.index("\n", max(match.end() - 1, match.start())) + 1 if is_after else _line_start(match)
    return source[:at] + _as_lines(insertion) + source[at:]


def located(source: str, text: str, *, inline: bool) -> re.Match[str] | None:
    """Where the source has the text, however a formatter has spaced it since."""
    body = r"\s*".join(map(re.escape, text.split()))
    return re.search(rf"(?<!\w(?=\w)){body}(?!(?<=\w)\w)" if inline else rf"(?m)^[ \t]*{body}[ \t]*$", source)


def replaced(source: str, earlier: str, insertion: Insertion) -> str | None:
    """The source with the text in place of what an earlier run inserted. None if that has been edited."""
    match = located(source, earlier, inline=insertion.inline)
    text = insertion.text.strip() if insertion.inline else insertion.text.strip("\n")
    return match and source[: match.start()] + text + source[match.end() :]


def _as_lines(insertion: Insertion) -> str:
    return insertion.text.removesuffix("\n") + "\n"


def _line_start(match: re.Match[str]) -> int:
    indent = len(match[0]) - len(match[0].lstrip())  # `^\s*` may have begun on a blank line above
    return match.string.rfind("\n", 0, match.start() + (indent if match[0].strip() else 0)) + 1
