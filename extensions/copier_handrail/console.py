"""The `handrail` console script: `init` and `update` call Copier, and the rest goes to the project's runtime."""

from __future__ import annotations

import os
import sys
from pathlib import Path

# A wheel carries the template's git history as a bundle, whose path differs on every machine. Projects record this
# address instead, and git is told to read the bundle for it. Plain Copier shows the address when it cannot find it.
WHEEL_SOURCE = "git+file:///use-handrail-update/copier-handrail.git"
BUNDLE = Path(__file__).with_name("template.bundle")
CHECKOUT = Path(__file__).parents[2]  # the template itself, in an editable install
RUNTIME = Path(".claude/handrail")

USAGE = """\
Usage: handrail init [REPOSITORY] [--defaults] [-d NAME=VALUE]...    install Handrail
       handrail update [REPOSITORY] [--defaults] [-d NAME=VALUE]...  update it, or change an answer
       handrail COMMAND [--help]                                     run a command of the repository you are in

init and update also take the other options of `copier copy` and `copier update`.
"""
NOT_INSTALLED = "Handrail is not installed in {folder} or above it. Run `handrail init` in the repository's root."
UNKNOWN_VERSION = """\
This project was made from a version that is not on this machine ({version}).
Upgrade copier-handrail and run this again, or run `handrail init --defaults` in {root}
to reinstall from the copy that you have, which keeps your answers and edits."""
# Copier's options that are followed by a value, which is then not the repository.
VERSION = ("-r", "--vcs-ref")
ANSWERS_FILE = ("-a", "--answers-file")
TAKE_A_VALUE = (
    *(*VERSION, *ANSWERS_FILE, "-d", "--data", "--data-file", "-x", "--exclude", "-s", "--skip"),
    *("-o", "--conflict", "-c", "--context-lines", "--ask"),
)


def main() -> None:
    command, *arguments = sys.argv[1:] or ["--help"]
    is_ours = command in ("init", "update")
    if command in ("-h", "--help", "help") or (is_ours and {"-h", "--help"} & set(arguments)):
        print(USAGE, flush=True)
        if not is_ours and _root_above(Path()):
            _run_in_project(["--help"])
    elif command == "--version":
        from importlib.metadata import version

        print(version("copier-handrail"))
    elif is_ours:
        (_init if command == "init" else _update)(*_folder_and_options(arguments))
    else:
        _run_in_project([command, *arguments])


def _run_in_project(arguments: list[str]) -> None:
    import subprocess

    sys.exit(subprocess.call([sys.executable, "-I", "-S", str(_installed_root(Path()) / RUNTIME), *arguments]))


def _init(folder: Path, options: list[str]) -> None:
    _copier("copy", {VERSION: "HEAD"}, [*options, WHEEL_SOURCE if BUNDLE.exists() else str(CHECKOUT), str(folder)])


def _update(folder: Path, options: list[str]) -> None:
    import json

    import yaml

    root = _installed_root(folder)
    try:
        answers_file = json.loads((root / RUNTIME / "installed.json").read_bytes())["answers_file"]
        answers = yaml.safe_load((root / answers_file).read_bytes())
        source, commit = answers["_src_path"], str(answers["_commit"])
    except (OSError, ValueError, LookupError, TypeError, yaml.YAMLError) as error:
        sys.exit(f"Cannot tell how Handrail was installed ({error!r}). Run `handrail init` in {root} to repair it.")
    if not (_wheel_has(commit) if source == WHEEL_SOURCE else os.path.exists(source) or not os.path.isabs(source)):
        sys.exit(UNKNOWN_VERSION.format(version=f"{source} at {commit}", root=root))
    latest = {VERSION: "HEAD"} if source == WHEEL_SOURCE else {}
    _copier("update", {ANSWERS_FILE: answers_file, **latest}, [*options, str(root)])


def _copier(command: str, unless_given: dict[tuple[str, str], str], arguments: list[str]) -> None:
    import runpy

    for spellings, value in unless_given.items():
        if not any(argument.startswith(spellings) for argument in arguments):
            arguments = [spellings[0], value, *arguments]
    count = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    os.environ["GIT_CONFIG_COUNT"] = str(count + 1)
    os.environ[f"GIT_CONFIG_KEY_{count}"] = f"url.{_history()}.insteadOf"
    os.environ[f"GIT_CONFIG_VALUE_{count}"] = WHEEL_SOURCE.removeprefix("git+")
    sys.argv = ["copier", command, *([] if "--trust" in arguments else ["--trust"]), *arguments]
    runpy.run_module("copier", run_name="__main__")


def _history() -> Path:
    return BUNDLE if BUNDLE.exists() else CHECKOUT


def _wheel_has(commit: str) -> bool:
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", "--bare", _history(), clone], check=True)
        lookup = ["git", "--git-dir", clone, "cat-file", "-e", "--end-of-options", commit]
        return subprocess.run(lookup, capture_output=True).returncode == 0


def _folder_and_options(arguments: list[str]) -> tuple[Path, list[str]]:
    for position, (before, argument) in enumerate(zip(["", *arguments], arguments)):
        if not argument.startswith("-") and before not in TAKE_A_VALUE:
            return Path(argument), arguments[:position] + arguments[position + 1 :]
    return Path(), arguments


def _root_above(folder: Path) -> Path | None:
    folder = folder.resolve()
    return next((each for each in (folder, *folder.parents) if (each / RUNTIME / "__main__.py").is_file()), None)


def _installed_root(folder: Path) -> Path:
    return _root_above(folder) or sys.exit(NOT_INSTALLED.format(folder=folder.resolve()))
