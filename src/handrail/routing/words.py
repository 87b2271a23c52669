"""Text as a run of units: English stems and single Chinese characters. `re` is too slow to import in a hook."""

from __future__ import annotations

from .traditional import SIMPLIFIED

_CJK_START = "\u2e80"
_VOWELS = frozenset("aeiouy")
# Phrases match with or without these.
_SKIPPED = frozenset(("a", "an", "the", "的", "了"))
# Stemming would turn these into another word.
_UNSTEMMED = frozenset(
    (
        *("billing", "coupling", "embedding", "layering", "locale", "logging", "naming", "paging"),
        *("profiling", "setting", "spacing", "staged", "styling", "typing"),
    )
)
_PLAIN = {
    **SIMPLIFIED,
    **{code: chr(code) if chr(code).isalnum() else " " for code in range(128)},
    **dict.fromkeys(map(ord, "，。、：；？！（）“”"), " "),  # spares most Chinese text the slow `_spaced`
    **dict.fromkeys(map(ord, "'’")),
}

_stems: dict[str, str] = {}


def words(text: str) -> list[str]:
    """The words of a text in their own letter case, and its Chinese characters in simplified form."""
    found = []
    for piece in text.translate(_PLAIN).split():
        if piece.isascii():
            found.append(piece)
        elif min(piece) >= _CJK_START and piece.isalpha() and max(piece) < "\uff00":
            found += piece
        else:
            found += "".join(map(_spaced, piece)).split()
    return found


def units(text: str) -> list[str]:
    return [stem(word) for word in words(text.lower()) if word not in _SKIPPED]


def is_chinese(unit: str) -> bool:
    return unit >= _CJK_START


def humps(word: str) -> str:
    """`OrderAPIClient` as `Order API Client`."""
    return "".join(
        f" {letter}" if letter.isupper() and (not before.isupper() or after.islower()) else letter
        for before, letter, after in zip(f" {word}", word, f"{word[1:]} ")
    )


def stem(word: str) -> str:
    """One form for cache, caches, cached and caching: the first step of Porter's algorithm, and `-ation`."""
    if len(word) <= 3:
        return word
    if word not in _stems:
        singular = _singular(word)
        _stems[word] = singular if singular in _UNSTEMMED else _without_ending(singular)
    return _stems[word]


def _singular(word: str) -> str:
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word.endswith(("xes", "shes", "sses")):
        return word[:-2]
    return word if word.endswith(("ss", "us")) else word.removesuffix("s")


def _without_ending(word: str) -> str:
    if word.endswith("ation") and len(word) > 8:
        return word[:-5] if word.endswith(("ization", "isation")) else word[:-3]
    for ending in ("ing", "ed", "e"):
        base = word.removesuffix(ending)
        if base != word and len(base) > 1 and not base.endswith("e") and not _VOWELS.isdisjoint(base):
            if len(base) > 3 and base[-1] == base[-2] and base[-1] not in "lsf":
                return base[:-1]
            return base + "e" if _is_short(base) else base
    return word


def _is_short(base: str) -> bool:
    """Whether a base keeps its silent e, so that `theme` and `state` stay apart from `them` and `stat`."""
    return base[-2] in _VOWELS and base[-1] not in "aeiouwxy" and _VOWELS.isdisjoint(base[:-2])


def _spaced(character: str) -> str:
    if not character.isalnum():
        return " "
    if "\uff10" <= character <= "\uff5a":  # full-width letters and digits, as a Chinese keyboard types them
        return chr(ord(character) - 0xFEE0)
    return f" {character} " if character >= _CJK_START else character
