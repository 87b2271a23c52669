"""How the working tree differs from where a feature started, whether or not the changes are committed."""

from __future__ import annotations

import os
from zlib import crc32

from ..core import git, notes
from ..core.build_output import CACHES
from ..core.file_kinds import is_document
from ..core.files import digest, paths_below, stamp
from ..core.globs import best_match

NO_SOURCE = {".git", ".claude", "venv", *CACHES}
CODE = [
    "*.{py,java,kt,scala,go,js,jsx,mjs,ts,tsx,vue,svelte,dart,rb,ex,php,cs,rs,c,h,cpp,swift,sql,prisma,sh}",
    "**/{src,templates}/**/*.{xml,html,yml,yaml,properties}",
    "!**/{coverage,htmlcov}/**",
]
LARGEST_READ_BYTES = 2_000_000


def differences(root: str, base: str) -> dict[str, str]:
    """A mark of the content of each file that differs from the commit `base`, or of every file if there is none."""
    tracked = git.run(root, "diff", "--name-only", "-z", "--relative", "--no-renames", base, "--") if base else None
    others = git.run(root, "ls-files", "-z", "--exclude-standard", "--others", *(["--cached"] * (tracked is None)))
    if others is None:
        paths = list(paths_below(root, lambda name: name not in NO_SOURCE))
    else:
        paths = f"{tracked or ''}{others}".split("\0")
    paths += notes.find(root)  # some teams keep them out of git
    return {path: _mark(os.path.join(root, path)) for path in paths if path and NO_SOURCE.isdisjoint(path.split("/"))}


def verification(files: dict[str, str], test_command: str) -> str:
    """What a passed verification is of. It changes with the command, and with any file but the docs."""
    return str(digest(repr((test_command, sorted(item for item in files.items() if not is_document(item[0]))))))


def code_only(files: dict[str, str]) -> dict[str, str]:
    """Without the reports that a test run may leave."""
    return {path: mark for path, mark in files.items() if best_match(CODE, path)}


def _mark(path: str) -> str:
    if not os.path.isfile(path) or os.path.getsize(path) > LARGEST_READ_BYTES:
        return str(stamp(path))
    with open(path, "rb") as file:
        return str(crc32(file.read()))
