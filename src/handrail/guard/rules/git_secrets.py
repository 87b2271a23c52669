"""Git commands that commit or show a secret. `version_control.py` hands them over."""

from __future__ import annotations

import os

from ...core import git
from ...core.events import SHELL, ToolCall
from ...shell.call import is_known
from ..effects import SEND
from ..git_calls import can_query_git

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case


def check(call: Call, command: Call, case: Case) -> None:
    checks = {"add": _add, "stage": _add, "grep": _grep, "remote": _shows_remotes, "config": _shows_remotes}
    checks.get(command.name, _credential)(call, command, case)


def _add(call: Call, command: Call, case: Case) -> None:
    from ..places import is_secret

    paths = command.operands()
    secrets = [word for word in paths if is_secret(command.path(word))]
    sweeps = command.has("-A", "--all") or any(not os.path.isfile(command.path(word)) for word in paths)
    if sweeps and can_query_git(command) and all(map(is_known, paths)) and not command.has("-u", "--update", "-p"):
        ignored = [] if command.has("-f", "--force") else ["--exclude-standard"]
        ignored += [f"--exclude={line}" for line in _newly_ignored(call)]
        names = case.git(command.cwd, "ls-files", "-z", "-o", *ignored, "--", *paths or [":/"]).split("\0")
        secrets += [name for name in names if is_secret(command.path(name)) and _holds_secret(command.path(name))]
    if secrets and not command.has("-n"):
        from ..touching import check_effects

        check_effects([(command, SEND, word) for word in secrets], ToolCall(SHELL), case)


def _newly_ignored(call: Call) -> list[str]:
    """The lines that the same command has just added to .gitignore."""
    from ...shell.expansion import printed_by

    writers = [each for each in call.earlier() if any(word.endswith(".gitignore") for _, word in each.redirects)]
    return [line for writer in writers for line in (printed_by(writer) or "").split()]


def _holds_secret(path: str) -> bool:
    """Vite's `.env.development`, which has only addresses and switches, is meant to be committed."""
    from ..secret_values import lines_of, shows_secret

    return path.endswith("/.env") or any(shows_secret(path, line) for line in lines_of(path) or ["unread"])


def _grep(call: Call, command: Call, case: Case) -> None:
    if command.has("--no-index", "--untracked"):
        from .searches import check

        reads_ignored = command.has("--no-index", "--no-exclude-standard") and not command.has("--exclude-standard")
        check(command.running(["rg", "--hidden", *["--no-ignore"] * reads_ignored, *command.arguments]), case, call)


def _shows_remotes(call: Call, command: Call, case: Case) -> None:
    """A token may be part of a remote's address."""
    is_listing = command.has("-v", "--verbose", "-l", "--list", "--get-regexp") or "get-url" in command.arguments
    if (is_listing or "".join(command.arguments[-1:]).endswith(".url")) and can_query_git(command):
        from ..secret_values import has_password, lines_of

        if any(map(has_password, lines_of(f"{git.top_of(command.cwd)}/.git/config"))):
            from .secrets import report_shown

            report_shown(call, "", case)


def _credential(call: Call, command: Call, case: Case) -> None:
    if {"fill", "get"} & set(command.arguments):
        from .secrets import report_shown

        report_shown(call, "", case)
