"""Column values as JSON carries them."""

from __future__ import annotations

import re

from .entity import Option, Value
from .model import Kind, Type

_NUMBER = r"-?\d+(?:\.\d+)?"
_TRUTH = {"1": True, "t": True, "true": True, "y": True, "0": False, "f": False, "false": False, "n": False}
_EXAMPLES: dict[Kind, tuple[Value, Value]] = {
    "integer": (1, 2),
    "long": ("1", "2"),
    "float": (1.5, 2.5),
    "boolean": (True, False),
    "date": ("2024-05-06", "2025-06-07"),
    "time": ("07:08:09", "10:11:12"),
    "datetime": ("2024-05-06T07:08:09", "2025-06-07T10:11:12"),
    "instant": ("2024-05-06T07:08:09Z", "2025-06-07T10:11:12Z"),
    "uuid": ("00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"),
    "json": (1, 2),
}


def value_of(text: str | None, kind: Kind) -> Value | None:
    """A SQL constant as a value of that kind, or None where only the database can tell, as with times."""
    if text is None or kind == "text":
        return text
    if kind == "boolean":
        return _TRUTH.get(text.lower())
    text = {"true": "1", "false": "0"}.get(text, text)
    if not re.fullmatch(_NUMBER, text):
        return None
    whole = int(text.partition(".")[0])
    numbers: dict[Kind, Value] = {"integer": whole, "long": str(whole), "decimal": text, "float": float(text)}
    return numbers.get(kind)


def examples_of(kind: Kind, declared: Type, options: tuple[Option, ...]) -> tuple[Value, Value]:
    """Two values that the column accepts."""
    if options:
        return options[0].value, options[-1].value
    if kind == "decimal":
        scale = declared.scale or 0
        if scale and scale == declared.precision:
            return "0.1".ljust(scale + 2, "0"), "0.2".ljust(scale + 2, "0")
        return f"{1:.{scale}f}", f"{2:.{scale}f}"
    if declared.name == "year":
        return 2024, 2025
    return _EXAMPLES.get(kind, ("first"[: declared.length], "second"[: declared.length]))
