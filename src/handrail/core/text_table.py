"""Columns that line up in a terminal, with Chinese text in them too."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence


def table(rows: Sequence[Sequence[object]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows)]
    padded = ([f"{cell}{' ' * (wide - _width(cell))}" for cell, wide in zip(row, widths)] for row in rows)
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _width(cell: object) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in str(cell))
