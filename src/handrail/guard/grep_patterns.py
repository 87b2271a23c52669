"""Which lines a call of grep, or of a program like it, prints."""

from __future__ import annotations

from ..core.time_limit import TimeIsUp, time_limit
from ..shell.call import is_known
from .effects import SEARCH_OPTIONS, VALUED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.call import Call

GREPS = ("grep", "egrep", "fgrep", "rg", "ag", "ack")
SPECIAL = set("\\^$.|?*+()[]{}")
CLASSES = {"alpha": "A-Za-z", "upper": "A-Z", "lower": "a-z", "digit": "0-9", "alnum": "A-Za-z0-9", "space": r"\s"}
MAX_SECONDS = 0.5


def patterns_and_paths(grep: Call) -> tuple[list[str], list[str]]:
    operands = grep.operands(SEARCH_OPTIONS + VALUED["rg" if grep.name == "rg" else "grep"])
    given = grep.values("-e", "--regexp")
    return (given, operands) if given or grep.values("-f") else (operands[:1], operands[1:])


def printed_lines(grep: Call, lines: list[str]) -> list[str]:
    """All of them, where the pattern cannot be followed."""
    patterns = patterns_and_paths(grep)[0]
    if not patterns or not all(map(is_known, patterns)):
        return lines
    ignores_case = grep.has("-i", "--ignore-case", "-S", "--smart-case") or grep.name == "ag"
    if grep.name == "fgrep" or grep.has("-F", "--fixed-strings") or SPECIAL.isdisjoint("".join(patterns)):
        fold = str.lower if ignores_case else str
        found = [any(fold(pattern) in fold(line) for pattern in patterns) for line in lines]
    else:
        import re
        import warnings

        is_basic = grep.name == "grep" and not grep.has("-E", "-P", "--extended-regexp", "--perl-regexp")
        try:
            with time_limit(MAX_SECONDS), warnings.catch_warnings():
                warnings.simplefilter("error")
                either = "|".join(_for_python(pattern, is_basic) for pattern in patterns)
                found = [bool(re.search(either, line, re.IGNORECASE if ignores_case else 0)) for line in lines]
        except (re.error, Warning, OverflowError, TimeIsUp):
            return lines
    chosen = [at for at, is_found in enumerate(found) if is_found != grep.has("-v", "--invert-match")]
    before = _count(grep, "-B", "-C", "--before-context", "--context")
    after = _count(grep, "-A", "-C", "--after-context", "--context")
    return [
        lines[at]
        for at in sorted(
            {near for at in chosen for near in range(max(at - before, 0), min(at + after + 1, len(lines)))}
        )
    ]


def _count(grep: Call, *options: str) -> int:
    return max((int(value) for value in grep.values(*options) if value.isdecimal()), default=0)


def _for_python(pattern: str, is_basic: bool) -> str:
    import re

    pattern = re.sub(r"\[:(\w+):\]", lambda match: CLASSES.get(match[1], r"\S"), pattern)
    if is_basic:  # there `\|` means "or", and `|` is itself
        pattern = re.sub(r"(\\?)([|?+(){}])", lambda match: match[2] if match[1] else "\\" + match[2], pattern)
    return pattern.replace("\\<", "\\b").replace("\\>", "\\b")
