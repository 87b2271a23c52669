"""Identifiers for generated code, made from names that may be anything."""

from __future__ import annotations

import keyword
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

RESERVED = {
    "python": " ".join(keyword.kwlist),
    "java": """abstract assert boolean break byte case catch char class const continue default do double else enum
        extends false final finally float for goto if implements import instanceof int interface long native new null
        package private protected public record return short static strictfp super switch synchronized this throw throws
        transient true try var void volatile while yield""",
    "typescript": """arguments await break case catch class const continue debugger default delete do else enum eval
        export extends false finally for function if implements import in instanceof interface let new null package
        private protected public return static super switch this throw true try typeof var void while with yield""",
    "go": """break case chan const continue default defer else fallthrough for func go goto if import interface map
        package range return select struct switch type var"""
    + " aux con nul prn "  # no import path may hold the name of a Windows device
    + " ".join(f"{port}{number}" for port in ("com", "lpt") for number in range(1, 10)),
}
IRREGULAR = {"person": "people", "child": "children", "man": "men", "woman": "women", "quiz": "quizzes"}
UNCOUNTABLE = {
    "data",
    "equipment",
    "feedback",
    "info",
    "media",
    "metadata",
    "news",
    "series",
    "sms",
    "species",
    "staff",
}
# Singulars that the suffix rules would mistake, alone or as plurals.
_ENDS_IN_S = """abacus alias apparatus atlas axis bias bonus bus cactus campus cannabis canvas chaos chorus circus
    citrus consensus corpus cosmos census focus fungus gas genus goods iris lens locus lotus minus nexus nucleus
    octopus oss plus prospectus radius status stimulus stylus surplus syllabus tennis terminus
    thermos thesaurus virus"""
ENDS_IN_S = set(_ENDS_IN_S.split())
KEEPS_E = {"brownie", "cache", "calorie", "cookie", "hoodie", "movie", "niche", "pie", "selfie", "smoothie", "tie"}


@dataclass(frozen=True)
class Name:
    """Lower-case ASCII words, the first of which starts with a letter."""

    words: tuple[str, ...]

    @classmethod
    @cache
    def of(cls, text: str) -> Name:
        plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
        found = re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+[a-z]*|[^\W\x00-\x7f]+", plain)
        # Other scripts are spelled by code point: unlike a column's position, that stays the same as the table changes.
        words = [word.lower() if word.isascii() else "u" + word.encode("utf-16-be").hex() for word in found]
        return cls(tuple(words if words and words[0][0].isalpha() else ["no", *words]))

    def __add__(self, word: str) -> Name:
        return Name((*self.words, word))

    @property
    def snake(self) -> str:
        return "_".join(self.words)

    @property
    def kebab(self) -> str:
        return "-".join(self.words)

    @property
    def pascal(self) -> str:
        return "".join(word.capitalize() for word in self.words)

    @property
    def camel(self) -> str:
        return self.words[0] + self.pascal[len(self.words[0]) :]

    @property
    def singular(self) -> Name:
        return Name((*self.words[:-1], _singular(self.words[-1])))

    @property
    def plural(self) -> Name:
        return Name((*self.words[:-1], _plural(_singular(self.words[-1]))))


def identifier(name: str, language: str, *taken: str) -> str:
    """The name, with `_` after it if the language reserves it or it is one of `taken`."""
    return f"{name}_" if name in taken or name in RESERVED[language].split() else name


def _singular(word: str) -> str:
    known = {plural: single for single, plural in IRREGULAR.items()}
    known |= {f"{single}es": single for single in ENDS_IN_S} | {f"{single}s": single for single in KEEPS_E}
    if word in known:
        return known[word]
    if word in UNCOUNTABLE or word in ENDS_IN_S or len(word) < 4 or word.endswith(("ss", "sis", "tics", "ous")):
        return word
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|s$", "", re.sub(r"ies$", "y", word))


def _plural(word: str) -> str:
    if word in UNCOUNTABLE or word in IRREGULAR or word.endswith(("goods", "oss", "sis", "tics")):
        return IRREGULAR.get(word, word)
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + "s"
