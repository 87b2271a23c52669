"""Where the running program and its built-in data are: an unpacked copy of runtime.zip, or the archive itself."""

from __future__ import annotations

import os

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
BUILT_IN = os.path.join(os.path.dirname(PACKAGE), "built-in")  # laid out like `.claude`


def own_or_built_in(home: str, path: str) -> str:
    """The project's own file at this path below `.claude`, or else the one that Handrail ships."""
    own = f"{home}/{path}"
    return own if os.path.exists(own) else f"{BUILT_IN}/{path}"


def packed_bytes(path: str) -> bytes | None:
    """A file of the archive, when the program runs straight from it."""
    try:
        return bytes(__spec__.loader.get_data(path))  # type: ignore[union-attr]
    except OSError:
        return None


def names_in(folder: str) -> list[str]:
    """`os.listdir` for a folder of the program, which may lie in the archive."""
    try:
        return os.listdir(folder)
    except NotADirectoryError:
        import zipfile

        archive = os.path.dirname(PACKAGE)
        inner = os.path.relpath(folder, archive).replace(os.sep, "/")
        return [entry.name for entry in zipfile.Path(archive, f"{inner}/").iterdir()]
