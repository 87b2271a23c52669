"""The dotted keys that a nested catalogue defines, such as a file of translations in JSON, YAML or JavaScript."""

from __future__ import annotations

import re
from functools import lru_cache

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
BRACED_TOKEN = rf"//.*|/\*[\s\S]*?\*/|(?P<key>{_STRING}|[\w$]+)\s*(?::|=>)\s*(?P<opens>[{{\[])?|{_STRING}|[][{{}}]"
INDENTED_KEY = rf"(?m)^(?P<indent> *)(?P<key>{_STRING}|[^\s#:'\"-][^:\n]*):(?=\s|$)"
BRACED_SUFFIXES = ("json", "json5", "arb", "js", "mjs", "cjs", "ts", "php")
INDENTED_SUFFIXES = ("yml", "yaml")
PLURAL_ENDING = r"_(?:zero|one|two|few|many|other|plural)$"


@lru_cache(maxsize=256)
def dotted_keys(suffix: str, text: str) -> frozenset[str]:
    """Each key's whole path and every ending of it, since code often names a key from inside a namespace."""
    trails = _indented(text) if suffix in INDENTED_SUFFIXES else _braced(text) if suffix in BRACED_SUFFIXES else []
    keys = {".".join(trail[start:]) for trail in trails for start in range(len(trail))}
    return frozenset(keys | {re.sub(PLURAL_ENDING, "", key) for key in keys})


def _braced(text: str) -> list[list[str]]:
    trails = []
    open_keys: list[str] = []  # an empty one for a bracket that no key opened
    for token in re.finditer(BRACED_TOKEN, text):
        if token["key"]:
            key = token["key"].strip("'\"`")
            trails.append([*filter(None, open_keys), key])
            if token["opens"]:
                open_keys.append(key)
        elif token[0] in ("{", "["):
            open_keys.append("")
        elif token[0] in ("}", "]") and open_keys:
            open_keys.pop()
    return trails


def _indented(text: str) -> list[list[str]]:
    trails = []
    open_keys: list[tuple[int, str]] = []
    for line in re.finditer(INDENTED_KEY, text):
        depth = len(line["indent"])
        open_keys = [*(outer for outer in open_keys if outer[0] < depth), (depth, line["key"].strip("'\" "))]
        trails.append([key for _, key in open_keys])
    return trails
