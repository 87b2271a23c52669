"""Path patterns, matched without `re`, which takes longer to import than a hook may spend.

`*` stays within one name, `**` spans folders and `{a,b}` lists alternatives. Letter case is ignored.
A pattern without `/` matches a file name anywhere; one that ends in `/` matches everything below that folder.
"""

from __future__ import annotations

_prepared: dict[str, list[tuple[str, list[str]]]] = {}  # each pattern's alternatives, with their literal pieces


def matches(pattern: str, path: str) -> bool:
    """Whether a repository-relative path fits a pattern."""
    return specificity(pattern, path) > 0


def best_match(patterns: list[str], path: str) -> int:
    """The specificity of the closest pattern; 0 if none fits, or if one that starts with `!` does."""
    best = max((specificity(pattern, path) for pattern in patterns if not pattern.startswith("!")), default=0)
    if best and any(matches(pattern[1:], path) for pattern in patterns if pattern.startswith("!")):
        return 0
    return best


def specificity(pattern: str, path: str) -> int:
    """0 if the path does not fit; otherwise one more than the characters that the pattern spells out."""
    path = path.lower()
    best = 0
    if pattern not in _prepared:
        _prepared[pattern] = [(plain, plain.replace("/", "*").split("*")) for plain in spelled_out(pattern)]
    for plain, pieces in _prepared[pattern]:
        could_fit = path.endswith(pieces[-1]) and all(map(path.__contains__, pieces))
        if could_fit and _names_fit(plain.split("/"), path.split("/")):
            best = max(best, 1 + sum(map(len, pieces)))
    return best


def spelled_out(pattern: str) -> list[str]:
    """The pattern's alternatives, each in lower case and for a whole path."""
    whole = []
    for plain in _alternatives(pattern.lower().replace("\\", "/")):
        if plain.endswith("/"):
            plain += "**"
        whole.append(plain.removeprefix("./").removeprefix("/") if "/" in plain else f"**/{plain}")
    return whole


def _alternatives(pattern: str) -> list[str]:
    close = pattern.find("}")
    start = pattern.rfind("{", 0, max(close, 0))
    if start < 0:
        return [pattern]
    head, tail = pattern[:start], pattern[close + 1 :]
    return [plain for choice in pattern[start + 1 : close].split(",") for plain in _alternatives(head + choice + tail)]


def _names_fit(patterns: list[str], names: list[str]) -> bool:
    consumed = {0}
    for pattern in patterns:
        if pattern == "**":
            consumed = set(range(min(consumed), len(names) + 1))
        else:
            consumed = {count + 1 for count in consumed if count < len(names) and name_fits(pattern, names[count])}
        if not consumed:
            return False
    return len(names) in consumed


def name_fits(pattern: str, name: str) -> bool:
    """Whether one name fits a pattern in which `*` stands for any text. Letter case counts."""
    if "*" not in pattern:
        return pattern == name
    first, *middle, last = pattern.split("*")
    position = len(first)
    for piece in middle:
        position = name.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return name.startswith(first) and name.endswith(last) and position <= len(name) - len(last)
