"""The conditions of a script that its arguments and the files on disk settle. None stands for "cannot tell"."""

from __future__ import annotations

import os

from .call import END, LOCAL, OUTPUT, SOME, has_glob, with_marks_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .call import Call

FILE_TESTS = {"-e": os.path.exists, "-f": os.path.isfile, "-d": os.path.isdir}
# The signs of the difference between two numbers for which each comparison holds.
COMPARISONS = {"-eq": (0,), "-ne": (-1, 1), "-lt": (-1,), "-le": (-1, 0), "-gt": (1,), "-ge": (0, 1)}


def outcome_of(call: Call) -> bool | None:
    """Whether a call such as `[ "$1" = reset ]` succeeds."""
    if call.name in ("true", "false"):
        return call.name == "true"
    if call.name not in ("[", "[[", "test"):
        return None
    words = call.arguments[:-1] if call.name == "[" else call.arguments
    joiners = set(words) & {"&&", "||"}
    if len(joiners) > 1:
        return None
    tests: list[list[str]] = [[]]
    for word in words:
        if word in joiners:
            tests.append([])
        else:
            tests[-1].append(word)
    outcomes, decisive = {_test(test, call) for test in tests}, "||" in joiners
    return decisive if decisive in outcomes else None if None in outcomes else not decisive


def fits_pattern(value: str, pattern: str) -> bool | None:
    """As `case` compares them."""
    known = _known(value)
    if known is None or END in pattern:
        return True if pattern == "*" else None
    if not has_glob(pattern):
        return known == pattern
    from fnmatch import fnmatchcase

    return fnmatchcase(known, pattern)


def _known(word: str) -> str | None:
    """A variable that nothing has set is empty."""
    return None if SOME in word or OUTPUT in word else with_marks_as(word, "")


def _test(words: list[str], call: Call) -> bool | None:
    if words[:1] == ["!"]:
        outcome = _test(words[1:], call)
        return None if outcome is None else not outcome
    if len(words) == 2 and words[0] in ("=", "==", "!="):  # an empty variable without quotes
        words = ["", *words]
    if len(words) == 3 and words[1] in ("=", "==", "!="):
        outcome = fits_pattern(words[0], words[2])
        return None if outcome is None else outcome != (words[1] == "!=")
    if len(words) == 3 and words[1] in COMPARISONS and words[0].isdecimal() and words[2].isdecimal():
        left, right = int(words[0]), int(words[2])
        return (left > right) - (left < right) in COMPARISONS[words[1]]
    value = _known(words[1]) if len(words) == 2 else None
    if value is None:
        return None
    if words[0] in ("-n", "-z"):
        return bool(value) == (words[0] == "-n")
    if words[0] not in FILE_TESTS or call.place != LOCAL or END in call.cwd:
        return None
    name = os.path.basename(value.rstrip("/"))
    changers = (each for each in call.earlier() if each.name not in ("[", "[[", "test", "echo") or each.redirects)
    may_have_changed = any(name in f"{each.arguments}{each.redirects}" for each in changers)
    return None if may_have_changed else FILE_TESTS[words[0]](call.path(value))
