"""Our lines in a .gitignore or .gitattributes, which may be the team's file, and asking git what it ignores."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterable
from typing import NamedTuple

BEGIN = b"# Handrail: begin. Updates rewrite these lines."
END = b"# Handrail: end."
_OUR_LINES = re.compile(rb"(?:\A|\r?\n)%s\r?\n.*?%s(?:\r?\n|\Z)" % (re.escape(BEGIN), re.escape(END)), re.S)


class Rule(NamedTuple):
    source: str  # the file that has it, from the top of the working tree
    line: str
    pattern: str

    def __str__(self) -> str:
        return f"`{self.pattern}` ({self.source}:{self.line})"


def without_our_lines(content: bytes) -> bytes:
    before, *rest = _OUR_LINES.split(content)
    after = b"".join(rest)
    return before + (b"\n" if before and after and not before.endswith(b"\n") else b"") + after


def with_our_lines(content: bytes, lines: list[str]) -> bytes:
    """They go last, where they win."""
    theirs = without_our_lines(content)
    if not lines:
        return theirs
    line_end = b"\r\n" if b"\r\n" in theirs else b"\n"
    return line_end.join([*([theirs] if theirs else []), BEGIN, *map(os.fsencode, lines), END, b""])


def exact_pattern(path: str) -> str:
    """The pattern for this path below a .gitignore's folder, and for no other."""
    return "/" + re.sub(r"[*?\[\\]| $", r"\\\g<0>", path)


def ignored(folder: str, paths: Iterable[str], *git_options: str) -> dict[str, Rule]:
    """The paths that git's rules ignore, tracked or not. Empty without git."""
    command = ["git", *git_options, "check-ignore", "--no-index", "--verbose", "-z", "--stdin"]
    asked = b"".join(os.fsencode(path) + b"\0" for path in paths)
    try:
        fields = os.fsdecode(subprocess.run(command, cwd=folder, input=asked, capture_output=True).stdout).split("\0")
    except FileNotFoundError:
        return {}
    rules = {fields[start + 3]: Rule(*fields[start : start + 3]) for start in range(0, len(fields) - 1, 4)}
    return {path: rule for path, rule in rules.items() if not rule.pattern.startswith("!")}
