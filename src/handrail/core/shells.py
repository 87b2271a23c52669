"""Finding the shells that the agents' clients use on this machine."""

from __future__ import annotations

import os
from shutil import which


def posix_shell() -> str | None:
    """`sh`. Git for Windows has one, but puts only its `cmd` folder on PATH."""
    beside_git = os.path.join(os.path.dirname(os.path.dirname(git)), "bin") if (git := which("git")) else ""
    return which("sh") or (which("sh", path=beside_git) if os.name == "nt" else None)


def hook_shell() -> list[str] | None:
    """The words before a hook's command line. Without Git Bash, a client on Windows uses PowerShell."""
    if shell := posix_shell():
        return [shell, "-c"]
    shell = which("pwsh") or which("powershell")
    return [shell, "-NoProfile", "-NonInteractive", "-Command"] if shell else None
