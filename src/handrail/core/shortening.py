"""Lists of names, cut to fit a message."""

from __future__ import annotations


def first_few(names: list[str], most: int | None) -> str:
    shown = names[:most]
    return ", ".join(shown) + (", …" if len(shown) < len(names) else "")
