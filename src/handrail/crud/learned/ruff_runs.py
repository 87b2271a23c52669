"""Ruff, with the repository's own settings, on Python files that are not on disk yet."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..repository import Repository

RUFF = (sys.executable, "-m", "ruff")


class Violation(NamedTuple):
    path: str
    line: int
    rule: str
    reason: str


def uses_ruff(repository: Repository, path: str) -> bool:
    return path.endswith(".py") and any(
        repository.exists(f"{folder}/ruff.toml")
        or repository.exists(f"{folder}/.ruff.toml")
        or "[tool.ruff" in repository.read(f"{folder}/pyproject.toml")
        for folder in PurePosixPath(path).parents
    )


def with_tidy_imports(repository: Repository, files: Mapping[str, str]) -> dict[str, str]:
    """The Python files without unused imports, and with the rest sorted where the repository uses Ruff."""
    done: dict[str, str] = {}
    for is_used, rules in ((True, ["--select=F401,I"]), (False, ["--isolated", "--select=F401"])):
        paths = [path for path in files if path.endswith(".py") and uses_ruff(repository, path) == is_used]
        if paths:
            with _outline(repository, files) as folder:
                _check(folder, paths, "--fix-only", *rules)
                done |= {path: (folder / path).read_text("utf-8", "surrogateescape") for path in paths}
    return done


def violations(repository: Repository, files: Mapping[str, str]) -> list[Violation]:
    """None if the settings need another release of Ruff than ours."""
    if not (paths := [path for path in files if uses_ruff(repository, path)]):
        return []
    with _outline(repository, files) as folder:
        found = json.loads(_check(folder, paths, "--no-fix", "--force-exclude", "--output-format=json") or "[]")
    places = ((Path(each["filename"]).relative_to(folder).as_posix(), each) for each in found)
    return [Violation(path, each["location"]["row"], each["code"], each["message"]) for path, each in places]


@contextmanager
def _outline(repository: Repository, files: Mapping[str, str]) -> Iterator[Path]:
    """The files among the repository's settings and its modules, left empty.

    Ruff takes a module for the project's own only if its file exists, and a module's new files import each other.
    """
    words = {*re.findall(r"\w+", " ".join([*files, *files.values()]))}
    modules = [path for path in repository.find("*.py") if words & {*path.removesuffix(".py").split("/")[-2:]}]
    settings = {path: repository.read(path) for path in repository.find("*.toml")}
    with tempfile.TemporaryDirectory(prefix="handrail-ruff-") as name:
        folder = Path(name).resolve()
        for path, text in {**dict.fromkeys(modules, ""), **settings, **files}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode("utf-8", "surrogateescape"))
        yield folder


def _check(folder: Path, paths: list[str], *options: str) -> str:
    command = [*RUFF, "check", "--no-cache", *options, "--", *paths]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout
