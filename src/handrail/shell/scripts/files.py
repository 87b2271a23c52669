"""Script files, which a command names after an interpreter or by their path."""

from __future__ import annotations

import os

from ...core.build_output import CACHES
from ...core.git import top_of
from ..call import INTERPRETERS, SHELLS, Source, is_inside, is_known, program_name, temporary_folder
from .reading import inside, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..call import Call

BY_ENDING = {"py": "python", "rb": "ruby", "pl": "perl", "php": "php", "ps1": "powershell"}
BY_ENDING.update(dict.fromkeys(("js", "mjs", "cjs", "ts", "mts", "cts"), "node"))
# These only start a tool that the rules know by this name.
LAUNCHERS = ("mvnw", "gradlew", "manage.py", "artisan", "rails", "rake", "bundle", "console", "handrail")
NOT_THE_TEAMS = ("/.claude/handrail/", "/.claude/hooks/", "/venv/", "/vendor/")


def started_by_file(call: Call) -> list[Call | Source]:
    path = _path_of(call)
    text = text_of(call, path) if path in call.written or _is_the_teams(call, path) else None
    context = inside(call, path) if text and "\0" not in text else None
    if not (text and context):
        return []
    language = _language(call, path, text)
    if language in (*SHELLS, "source", "powershell"):
        source = Source(context, text, "powershell" if language == "powershell" else "bash", call.arguments)
        source.file, source.shares_shell = path, language == "source"
        return [source]
    from ..code import may_act

    if language not in INTERPRETERS or not may_act(text):
        return []
    from .programs import Program

    return Program(context.running([language]), text, call.arguments, path).started()


def _path_of(call: Call) -> str:
    word = call.words[0]
    if call.interpreter == "python -m":
        module = call.path(word.replace(".", "/"))
        return f"{module}/__main__.py" if os.path.isdir(module) else f"{module}.py"
    path = call.path(word)
    if call.interpreter in ("node", "bun", "tsx", "ts-node") and not os.path.isfile(path):
        guesses = (f"{path}{ending}" for ending in (".js", ".ts", "/index.js", "/index.ts"))
        return next(filter(os.path.isfile, guesses), path)
    return path


def _is_the_teams(call: Call, path: str) -> bool:
    """In the repository, or where the agent puts scripts of its own. A file of settings may hold secrets."""
    if not is_known(path) or call.name in LAUNCHERS or ".env" in call.name or not os.path.isfile(path):
        return False
    if any(part in path for part in NOT_THE_TEAMS) or not CACHES.isdisjoint(path.split("/")):
        return False
    top = (top_of(call.first_cwd) or call.first_cwd).replace(os.sep, "/")
    return is_inside(os.path.realpath(path).replace(os.sep, "/"), top) or bool(temporary_folder(path))


def _language(call: Call, path: str, text: str) -> str:
    if call.interpreter:
        return call.interpreter.split()[0]
    if text.startswith("#!"):
        programs = [program_name(word) for word in text[2:].partition("\n")[0].split() if word[0] != "-"]
        if named := [name for name in programs if name not in ("env", "npx", "uv", "run")]:
            return named[0]
    return BY_ENDING.get(path.rpartition(".")[2].lower(), "sh")
