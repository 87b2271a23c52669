"""Derived data, kept in the state folder and rebuilt when its sources change."""

from __future__ import annotations

import marshal
import os
import sys

from .files import write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .project import Project

    Value = TypeVar("Value")


def cached(project: Project, name: str, signature: object, build: Callable[[], Value]) -> Value:
    """`build()`, or its last result while `signature` is the same. Both hold plain values only."""
    path = os.path.join(project.state, "cache", f"{name}.{sys.implementation.cache_tag}")
    value: Value
    try:
        with open(path, "rb") as file:
            stored_signature, value = marshal.loads(file.read())
        if stored_signature == signature:
            return value
    except (OSError, EOFError, ValueError, TypeError):
        pass
    value = build()
    try:
        write_whole(path, marshal.dumps((signature, value)))  # type: ignore[arg-type]
    except OSError:
        pass  # a read-only checkout is slower, not broken
    return value
