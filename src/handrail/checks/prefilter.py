"""Picks the matchers worth running on a file by their literals, so that most patterns are never compiled."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rulebook.schema import Matcher, Rule

    Pair = tuple[Rule, Matcher]


class Prefilter:
    """A matcher is due if the text holds one of its `needs`, which ignore case if its pattern starts with `(?i)`."""

    def __init__(self, pairs: list[Pair]) -> None:
        self.pairs = pairs
        self._always = {index for index, (_, matcher) in enumerate(pairs) if "needs" not in matcher}
        # As bytes, since one Chinese comment makes a whole `str` slow to lower and to search.
        self._exact: dict[bytes, list[int]] = {}
        self._caseless: dict[bytes, list[int]] = {}
        for index, (_, matcher) in enumerate(pairs):
            for literal in map(_encoded, matcher.get("needs", [])):
                if matcher.get("pattern", "").startswith("(?i)"):
                    self._caseless.setdefault(literal.lower(), []).append(index)
                else:
                    self._exact.setdefault(literal, []).append(index)

    def due(self, text: str) -> list[Pair]:
        content = _encoded(text)
        indexes = set(self._always)
        for literals, haystack in ((self._exact, content), (self._caseless, content.lower())):
            for literal in filter(haystack.__contains__, literals):
                indexes.update(literals[literal])
        return [self.pairs[index] for index in sorted(indexes)]


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
