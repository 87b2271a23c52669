"""Letting the model's shell run `handrail`, with nothing installed and no file that has to be executable in git."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

WHEREABOUTS = {
    "en": "Handrail: the project's root is {root}. Where a shell does not find `handrail`, run `{command}` instead.",
    "zh": "Handrail：项目根目录是 {root}。如果 shell 找不到 `handrail`，请改为运行 `{command}`。",
}
# A quoted text or a comment, else the word at the start of a statement.
_IN_POWERSHELL = r"""('[^']*'|"(?:`.|[^"])*"|#.*)|((?:^|[;|&({\n])[ \t]*)handrail(?![^\s;|)}])"""


def put_on_path(project: Project) -> None:
    """Claude Code runs the script in CLAUDE_ENV_FILE before each Bash command. The launcher goes beside it."""
    if not (script := os.environ.get("CLAUDE_ENV_FILE")):
        return
    folder = os.path.join(os.path.dirname(os.path.abspath(script)), "handrail-bin")
    launcher = os.path.join(folder, "handrail")
    os.makedirs(folder, exist_ok=True)
    with open(launcher, "w", encoding="utf-8", newline="\n") as file:
        file.write(f'#!/bin/sh\nexec {_quoted(_for_bash(sys.executable))} -I -S {_quoted(project.folder)} "$@"\n')
    os.chmod(launcher, 0o700)
    with open(script, "a", encoding="utf-8", newline="\n") as file:
        file.write(f'\nexport PATH={_quoted(_for_bash(folder))}:"$PATH"\n')


def _for_bash(path: str) -> str:
    """Git Bash writes C:\\ as /c/, and would split PATH at the colon."""
    drive, rest = os.path.splitdrive(path)
    return (f"/{drive[0].lower()}{rest}" if drive.endswith(":") else path).replace(os.sep, "/")


def _quoted(word: str, dialect: str = "bash") -> str:
    return "'" + word.replace("'", "'\\''" if dialect == "bash" else "''") + "'"


def spelled_out_for_powershell(project: Project, command: str) -> str:
    """Claude Code's PowerShell tool reads no such script, so each `handrail` is replaced before the command runs."""
    import re

    def spelled_out(match: re.Match[str]) -> str:
        # The permission rules name the relative form, which holds only until the command changes its folder.
        is_at_root = match.start() == 0 and os.path.samefile(project.cwd, os.path.dirname(project.home))
        call = f"{_python('powershell')} .claude/handrail" if is_at_root else long_form(project, "powershell")
        return match[1] or match[2] + (call.removeprefix("& ") if match[2].strip() == "&" else call)

    return re.sub(_IN_POWERSHELL, spelled_out, command)


def whereabouts(project: Project) -> str:
    return project.say(WHEREABOUTS, root=project.root, command=long_form(project))


def long_form(project: Project, dialect: str = "bash") -> str:
    """The command that works in any folder without a PATH entry."""
    return f"{_python(dialect)} {_quoted(project.folder.replace(os.sep, '/'), dialect)}"


def _python(dialect: str) -> str:
    """The one that the hook line found."""
    if chosen := os.environ.get("HANDRAIL_PYTHON"):
        return "& " * (dialect == "powershell") + _quoted(chosen, dialect)
    if os.name != "nt":
        return "python3"
    from shutil import which

    return "py" if which("py") else "python"
