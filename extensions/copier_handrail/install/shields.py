"""Keeping the repository's own linters and formatters off our files, without touching its configuration."""

from __future__ import annotations

# flake8 and black look into `.claude` and read no configuration there, so each file has to speak for itself.
# The lines are added on the way out: in this repository they would switch off our own checks.
PYTHON_HEADER = b"""\
# Part of Handrail, which has its own style checks.
# flake8: noqa
# fmt: off
# isort: skip_file
# mypy: ignore-errors
# pylint: skip-file
"""


def shielded(path: str, content: bytes) -> bytes:
    if not (path.endswith(".py") and content):
        return content
    shebang = content[: content.find(b"\n") + 1] if content.startswith(b"#!") else b""
    return shebang + PYTHON_HEADER + content.removeprefix(shebang)
