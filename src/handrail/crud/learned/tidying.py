"""Generated text as the repository's own tools would leave it, so that templates need not track imports or spacing."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from ..repository import Repository
from ..script_style import Formatter
from .ruff_runs import RUFF, uses_ruff, with_tidy_imports

SCRIPTS = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".vue")
# A line that imports one name. A Go package may be called something other than its folder, which an alias then says.
_SINGLE_IMPORTS = {
    (".java", ".kt"): r"^import (?:static )?[\w.]+\.(\w+);?\n",
    (".php",): r"^use [\w\\]+\\(\w+);\n",
    (".go",): r'^(?:import |[ \t]*)(?:([a-z]\w*) "[\w./-]+"|"(?:[\w./-]+/)?(?!v\d+")(\w+)")\n',
}
_NAMED_IMPORTS = re.compile(r"^import (?:type )?\{([\w\s,$]*)\} from .*\n", re.MULTILINE)


class Tidier:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self.unavailable: list[str] = []  # formatters that the repository uses and that could not be run

    def new_files(self, files: Mapping[str, str]) -> dict[str, str]:
        done = {path: self._without_unused_imports(path, text) for path, text in files.items()}
        return self._formatted(done | with_tidy_imports(self._repository, done))

    def edited(self, path: str, old: str, new: str) -> str:
        """A team's own file after an edit: formatted only if it was before."""
        formatted = self._formatted({path: new})[path]
        return formatted if formatted != new and self._formatted({path: old})[path] == old else new

    def _without_unused_imports(self, path: str, text: str) -> str:
        if path.endswith(SCRIPTS) and not path.endswith(".vue"):  # a Vue template spells a component another way
            return _without_unused_names(text)
        for suffixes, pattern in _SINGLE_IMPORTS.items():
            if path.endswith(suffixes):
                return _without_unused_lines(text, pattern, is_go=path.endswith(".go"))
        return text

    def _formatted(self, files: Mapping[str, str]) -> dict[str, str]:
        done = dict(files)
        scripts: dict[str, dict[str, str]] = {}
        for path, text in files.items():
            if path.endswith(".go"):
                self.unavailable += [] if shutil.which("gofmt") else ["gofmt"]
                done[path] = self._piped(["gofmt"], text)
            elif uses_ruff(self._repository, path):
                name = Path(self._repository.root, path)
                done[path] = self._piped([*RUFF, "format", "--no-cache", f"--stdin-filename={name}"], text)
            elif path.endswith(SCRIPTS):
                folders = (each for each in _folders_above(path) if self._repository.exists(f"{each}package.json"))
                scripts.setdefault(next(folders, ""), {})[path] = text
        for folder, texts in scripts.items():
            formatter = Formatter(self._repository, folder)
            formatted = formatter.formatted(texts)
            self.unavailable += [formatter.tool] * (formatted is None)
            done |= formatted or {}
        return done

    def _piped(self, command: list[str], text: str) -> str:
        """Text that the tool rejects stays as it is, for the compiler to explain."""
        try:
            done = subprocess.run(
                command, cwd=self._repository.root, input=text.encode(), capture_output=True, timeout=60, check=True
            )
            return done.stdout.decode().replace("\r\n", "\n") or text
        except (OSError, UnicodeError, subprocess.SubprocessError):
            return text


def _folders_above(path: str) -> list[str]:
    return [f"{folder}/".removeprefix("./") for folder in PurePosixPath(path).parents]


def _without_unused_lines(text: str, pattern: str, *, is_go: bool) -> str:
    imports = re.compile(pattern, re.MULTILINE)
    declaration = re.search(r"(?m)^(?:func|type|var|const)\b", text) if is_go else None
    end = declaration.start() if declaration else len(text)  # further down, `return "x"` would pass for an import
    head, body = text[:end], text[end:]
    rest = imports.sub("", head) + body
    if is_go:  # its compiler rejects an import that only a comment mentions
        rest = re.sub(r'"(?:\\.|[^"\\\n])*"|`[^`]*`|//.*', "", rest)

    def if_used(match: re.Match[str]) -> str:
        name = match[match.lastindex or 0]
        return match[0] if re.search(rf"(?<![\w.]){name}\." if is_go else rf"\b{name}\b", rest) else ""

    kept = imports.sub(if_used, head) + body
    return text if kept == text else re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^import \(\s*\)\n", "", kept))


def _without_unused_names(text: str) -> str:
    used = set(re.findall(r"[\w$]+", _NAMED_IMPORTS.sub("", text)))

    def with_used_names(match: re.Match[str]) -> str:
        names = [name for name in match[1].split(",") if name.strip()]
        kept = [name for name in names if name.split()[-1] in used]
        ending = re.findall(r",?\s*\Z", match[1])[0]
        listed = ",".join(name.rstrip() for name in kept) + ending
        return match[0].replace(f"{{{match[1]}}}", f"{{{listed}}}", 1) if kept else ""

    return _NAMED_IMPORTS.sub(with_used_names, text)
