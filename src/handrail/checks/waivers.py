"""Comments that waive a rule on one line: `handrail-ignore RULE: reason`."""

from __future__ import annotations

MARK = "handrail-ignore"
COMMENT_MARKS = " \t/#*-<>!{}%:,;"


def waiver_in(line: str) -> tuple[list[str], str] | None:
    """The ids that a line names, in lower case, and its reason."""
    _, mark, rest = line.lower().replace("：", ":").partition(MARK)
    listed, _, reason = rest.lstrip(COMMENT_MARKS).partition(":")
    return (listed.rstrip(COMMENT_MARKS).replace(",", " ").split(), reason.strip(COMMENT_MARKS)) if mark else None


def reason_for_waiving(id: str, lines: list[str], number: int) -> str | None:
    """From the line itself, or a comment of its own above. Empty if no reason is given, and None if nobody tried."""
    above = lines[number - 2] if number > 1 else ""
    for line in (lines[number - 1], above if above.lstrip(COMMENT_MARKS).lower().startswith(MARK) else ""):
        waiver = waiver_in(line)
        if waiver and (id.lower() in waiver[0] or not waiver[0]):
            return waiver[1]
    return None
