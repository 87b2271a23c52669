"""The repository's own fast linters, on the files of one turn. Only a linter that it configures and has installed."""

from __future__ import annotations

import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..checkpoints.written import Written

    Message = tuple[str, int, str]  # the file's absolute path, the line and the text

SECONDS_AT_MOST = 15  # for all linters together; one that takes longer is passed over
FILES_AT_MOST = 50
PYTHON, SCRIPT = (".py",), (".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".vue")
ENVIRONMENTS = ("node_modules/.bin", ".venv/bin", "venv/bin", ".venv/Scripts", "venv/Scripts")


class Linter:
    """`configured_by` has names of files, or their starts, each with text that the file must hold."""

    def __init__(self, suffixes: tuple[str, ...], configured_by: dict[str, str], command: str, stdin: str = "") -> None:
        self.suffixes, self.configured_by, self.command = suffixes, configured_by, command.split()
        self.stdin = stdin.split()  # what makes it read a named file's text from standard input, if it can


LINTERS = [
    Linter(
        PYTHON,
        {"ruff.toml": "", ".ruff.toml": "", "pyproject.toml": "[tool.ruff"},
        "ruff check --no-fix --no-cache --force-exclude --quiet --output-format=concise",
        "- --stdin-filename",
    ),
    Linter(PYTHON, {".flake8": "", "setup.cfg": "[flake8]", "tox.ini": "[flake8]"}, "flake8", "- --stdin-display-name"),
    Linter(SCRIPT, {"biome.json": ""}, "biome lint --reporter=github --diagnostic-level=error"),
    Linter(SCRIPT, {".oxlintrc.json": ""}, "oxlint --quiet --format=unix"),
    Linter(SCRIPT, {"eslint.config.": "", ".eslintrc": ""}, "eslint --quiet --format=json", "--stdin --stdin-filename"),
]


def new_messages(root: str, written: list[Written]) -> list[str]:
    """Each as `path:line: linter: text`."""
    deadline, found = time.monotonic() + SECONDS_AT_MOST, []
    changed = {os.path.normpath(os.path.join(root, file.path)): file for file in written}
    for linter in LINTERS:
        by_settings: dict[str, list[str]] = {}
        for path in [path for path in changed if path.endswith(linter.suffixes) and os.path.isfile(path)][
            :FILES_AT_MOST
        ]:
            by_settings.setdefault(_settings_for(linter, root, path), []).append(path)
        for settings, paths in by_settings.items():
            # Settings can be a program, so those that the model has just written are not run unasked.
            if settings and settings not in changed and (program := _program(linter, root, os.path.dirname(settings))):
                run = _Run(linter, program, os.path.dirname(settings), deadline)
                for path, line, text in run.new_messages({path: changed[path] for path in paths}):
                    found.append(f"{changed[path].path}:{line}: {linter.command[0]}: {text}")
    return found


def _upwards(root: str, folder: str) -> Iterator[str]:
    while len(folder) >= len(os.path.normpath(root)):
        yield folder
        if folder == (folder := os.path.dirname(folder)):
            return


def _settings_for(linter: Linter, root: str, path: str) -> str:
    from ..core.files import read_text

    for folder in _upwards(root, os.path.dirname(path)):
        for name in sorted(os.listdir(folder)):
            for start, text in linter.configured_by.items():
                if name.startswith(start) and text in (read_text(os.path.join(folder, name)) or ""):
                    return os.path.join(folder, name)
    return ""


def _program(linter: Linter, root: str, folder: str) -> str | None:
    from shutil import which

    own = [os.path.join(above, environment) for above in _upwards(root, folder) for environment in ENVIRONMENTS]
    return which(linter.command[0], path=os.pathsep.join([*own, os.environ.get("PATH", "")]))


class _Run:
    def __init__(self, linter: Linter, program: str, folder: str, deadline: float) -> None:
        self._linter, self._program, self._folder, self._deadline = linter, program, folder, deadline

    def new_messages(self, files: dict[str, Written]) -> Iterator[Message]:
        """A message is new if the file had fewer like it before. Without that text's, if it is on a written line."""
        messages = self._messages(list(files)) or []
        for path, file in files.items():
            own = sorted((one for one in messages if one[0] == path), key=lambda one: one[1] in file.lines)
            earlier: list[Message] | None = [] if file.before is None else None
            if own and file.before and self._linter.stdin:
                earlier = self._messages([*self._linter.stdin, path], file.before)
            old = [_without_numbers(text) for _, _, text in earlier or ()]
            for message in own:
                if _without_numbers(message[2]) in old:
                    old.remove(_without_numbers(message[2]))
                elif earlier is not None or message[1] in file.lines:
                    yield message

    def _messages(self, arguments: list[str], text: str = "") -> list[Message] | None:
        """None if the linter ran out of time or could not run."""
        import subprocess

        command, seconds = [self._program, *self._linter.command[1:], *arguments], self._deadline - time.monotonic()
        try:
            done = subprocess.run(command, cwd=self._folder, input=text.encode(), capture_output=True, timeout=seconds)
        except (OSError, subprocess.TimeoutExpired):
            return None
        found = _parsed(done.stdout.decode(errors="replace"))
        return [(os.path.normpath(os.path.join(self._folder, path)), line, text) for path, line, text in found]


def _without_numbers(text: str) -> str:
    """A message may name a line or a length, which an edit elsewhere changes."""
    return "".join(character for character in text if not character.isdigit())


def _parsed(output: str) -> list[Message]:
    """ESLint's JSON, GitHub's annotations, or lines of `path:line:column: text`."""
    import json
    import re

    if output.startswith("[{"):
        reports = (
            (file["filePath"], one) for file in json.loads(output.partition("\n")[0]) for one in file["messages"]
        )
        return [(path, one.get("line", 1), f"{one['message']} ({one['ruleId']})") for path, one in reports]
    annotated = re.findall(r"(?m)^::error title=(.*?),file=(.*?),line=(\d+).*?::(.*)", output)
    plain = re.findall(r"(?m)^(?!::)(.+?):(\d+):\d+:? (.*\S)", output)
    return [
        *((path, int(line), f"{text.strip()} ({rule})") for rule, path, line, text in annotated),
        *((path, int(line), text) for path, line, text in plain),
    ]
