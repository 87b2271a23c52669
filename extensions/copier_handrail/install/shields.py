"""Keeping the repository's own linters and formatters off our files, without touching its configuration."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

# flake8, black and ruff take their rules from the repository's root, so each file has to speak for itself.
# The lines are added on the way out: in this repository they would switch off our own checks.
PYTHON_HEADER = b"""\
# Part of Handrail, which has its own style checks.
# flake8: noqa
# ruff: noqa: PGH004
# fmt: off
# isort: skip_file
# mypy: ignore-errors
# pylint: skip-file
"""
_PYTHON_FENCE = re.compile(rb"^( *)```py", re.MULTILINE)  # `ruff format` rewrites these too

# Tools that take the nearest configuration: the file that has each leave a `.claude` folder alone, its content, and
# the files that show that a repository may use the tool.
CONFIGURATIONS = {
    ".prettierrc": (
        b'{ "parser": "markdown", "requirePragma": true }\n',  # the JSON parser disregards `requirePragma`
        ("package.json", ".prettierrc*", "prettier.config.*", ".pre-commit-config.yaml"),
    ),
    "biome.json": (b'{ "root": false, "files": { "includes": ["!**"] } }\n', ("biome.json*", ".biome.json*")),
    ".oxfmtrc.json": (b'{ "ignorePatterns": ["*"] }\n', (".oxfmtrc.json*", "oxfmt.config.*")),
    ".markdownlint.json": (b'{ "default": false }\n', (".markdownlint*",)),
}


def shielded(path: str, content: bytes) -> bytes:
    if path.endswith(".md"):
        return _PYTHON_FENCE.sub(rb"\1<!-- fmt:off -->\n\g<0>", content, count=1)
    if not (path.endswith(".py") and content):
        return content
    shebang = content[: content.find(b"\n") + 1] if content.startswith(b"#!") else b""
    return shebang + PYTHON_HEADER + content.removeprefix(shebang)


def configurations(root: Path, folders: Iterable[str]) -> dict[str, bytes]:
    """By path, for the `.claude` in each of `folders`: the tools that are used there or further up."""
    return {
        Path(folder, ".claude", name).as_posix(): content
        for folder in folders
        for name, (content, signs) in CONFIGURATIONS.items()
        if any(any((root / above).glob(sign)) for above in (Path(folder), *Path(folder).parents) for sign in signs)
    }
