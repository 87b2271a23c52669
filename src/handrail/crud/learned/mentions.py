"""Finding a name in source text, in whatever letter case it is written."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from ..names import Name

_TOKEN = re.compile(r"[A-Za-z_]\w*", re.ASCII)


@cache
def pattern_of(*names: Name) -> re.Pattern[str]:
    """Matches whole words only: `post` is in `SysPostMapper` and `POST_ID`, and not in `poster`."""
    spellings = []
    for name in sorted(set(names), key=lambda name: (-len(name.snake), name.snake)):
        rest = "".join(rf"[_\- ]?[{word[0]}{word[0].upper()}]{word[1:]}" for word in name.words[1:])
        spellings += [
            rf"(?:(?<![A-Za-z]){name.words[0]}|{name.words[0].capitalize()}){rest}(?![a-z])",
            rf"(?<![A-Z]){'_?'.join(name.words).upper()}(?![A-Za-z])",
        ]
    return re.compile("|".join(spellings))


def token_around(match: re.Match[str]) -> str:
    """The whole identifier that a match is part of."""
    text = match.string
    before = re.findall(r"\w*\Z", text[max(0, match.start() - 60) : match.start()], re.ASCII)[0]
    after = re.findall(r"\A\w*", text[match.end() : match.end() + 60], re.ASCII)[0]
    return f"{before}{match[0]}{after}"


def usage_around(match: re.Match[str]) -> str:
    """The identifier, with a mark before it: `.post` is a method, and `/post` and `:post` are the module."""
    token, before = token_around(match), match.string[max(0, match.start() - 1) : match.start()]
    return before + token if token == match[0] and before in tuple("./:'\"") else token


def shared_usages(pattern: re.Pattern[str], texts: Iterable[str], share: float) -> set[str]:
    """The ways of using a name that at least that share of the texts have."""
    return _shared([set(map(usage_around, pattern.finditer(text))) for text in texts], share)


def shared_tokens(texts: Iterable[str], share: float) -> set[str]:
    """The identifiers that at least that share of the texts have."""
    return _shared([set(_TOKEN.findall(text)) for text in texts], share)


def _shared(found: list[set[str]], share: float) -> set[str]:
    counts = Counter(token for tokens in found for token in tokens)
    return {token for token, count in counts.items() if count >= share * len(found)}
