"""Tidying generated Python with ruff, so that templates need not track which imports they use or where lines break."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .target import Request

MANIFESTS = ("pyproject.toml", "requirements*.txt", "**/requirements/*.txt", "Pipfile", "setup.py", "setup.cfg")


def declared_packages(request: Request) -> str:
    """The text of the part's manifests, or else of the root's, spelled as package names are compared."""
    manifests = request.repository.find(*MANIFESTS, under=request.folder) or ["pyproject.toml", "requirements.txt"]
    return "\n".join(map(request.repository.read, manifests)).lower().replace("_", "-")


def in_environment(request: Request, command: str) -> str:
    """A script or a tool such as pytest, run as the project's package manager has it."""
    manager = request.project.facts["parts"][request.part]["package_manager"]
    runner = f"{manager} run " if manager in ("uv", "poetry", "pdm", "pipenv") else ""
    return f"{runner}python {command}" if command.split()[0].endswith(".py") else f"{runner or 'python -m '}{command}"


class PythonStyle:
    """The project's line length and Python version. Its other ruff settings may need another ruff than ours."""

    def __init__(self, request: Request, packages: list[str]) -> None:
        names = ("ruff.toml", ".ruff.toml", "pyproject.toml")
        settings = "\n".join(request.repository.read(at + name) for at in (request.folder, "") for name in names)
        length = re.search(r"^line-length\s*=\s*(\d+)", settings, re.MULTILINE)
        minor = re.search(r"^(?:target-version|requires-python|python)\s*=\W*(?:py3|3\.)(\d+)", settings, re.MULTILINE)
        self._options = [
            *("--isolated", "--no-cache", "--quiet", f"--line-length={min(int(length[1]), 320) if length else 88}"),
            f"--target-version=py3{min(max(int(minor[1]), 10), 14) if minor else 10}",
            f"--config=lint.isort.known-first-party={json.dumps(packages)}",
        ]

    def tidied(self, files: Mapping[str, str]) -> dict[str, str]:
        """Formatted, with imports sorted and unused ones dropped. Raises `SyntaxError` if a file is not Python."""
        return self._run(files, ["check", "--fix-only", "--select=F401,I,UP"], ["format"])

    def with_import(self, source: str, statement: str) -> str:
        """A team's own file with one more import: in its sorted place if their imports are sorted, else the last."""
        imports = [*re.finditer(r"^(?:from|import) [^(\n]*(?:\([^)]*\).*)?\n", source, re.MULTILINE)]
        body = re.search(r"^(?:def |async def |class |\w+.*(?:FastAPI|APIRouter)\()", source, re.MULTILINE)
        end = max((each.end() for each in imports if not body or each.end() <= body.start()), default=0)
        added = f"{source[:end]}{statement}\n{source[end:]}"
        try:
            ordered = self._run({"old": source, "new": added}, ["check", "--fix-only", "--select=I"])
        except SyntaxError:
            return added
        return ordered["new"] if ordered["old"] == source else added

    def _run(self, files: Mapping[str, str], *commands: list[str]) -> dict[str, str]:
        with tempfile.TemporaryDirectory() as folder:
            drafts = {path: Path(folder, f"{number}_{Path(path).stem}.py") for number, path in enumerate(files)}
            for path, draft in drafts.items():
                draft.write_text(files[path], encoding="utf-8", errors="surrogateescape")
            for command in commands:
                ruff = [
                    sys.executable,
                    "-m",
                    "ruff",
                    *command,
                    *self._options,
                    *(each.name for each in drafts.values()),
                ]
                done = subprocess.run(ruff, cwd=folder, capture_output=True, encoding="utf-8")
                if done.returncode:
                    raise SyntaxError(done.stderr.strip())
            return {path: draft.read_text("utf-8", "surrogateescape") for path, draft in drafts.items()}
