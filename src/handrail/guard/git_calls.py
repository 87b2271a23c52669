"""What the git commands before a call have done, and whether git can be asked about it."""

from __future__ import annotations

import os

from ..core import git
from ..shell.call import LOCAL, is_known
from ..shell.git_options import subcommand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.call import Call


def can_query_git(command: Call) -> bool:
    return command.place == LOCAL and is_known(command.cwd) and os.path.isdir(command.cwd)


def earlier_subcommands(call: Call) -> list[Call]:
    """The git subcommands before this call on the same command line, in the same folder."""
    cwd = subcommand(call).cwd
    return [inner for each in call.earlier() if each.name == "git" and (inner := subcommand(each)).cwd == cwd]


def branch_at(call: Call) -> str | None:
    """The branch that is checked out by the time that this call runs."""
    for before in reversed(earlier_subcommands(call)):
        if before.name in ("checkout", "switch") and "--" not in before.arguments and before.operands():
            return before.operands()[0]
    command = subcommand(call) if call.name == "git" else call
    head = git.head(command.cwd) if can_query_git(command) else None
    return head.removeprefix("refs/heads/") if head else None


def is_committed(path: str) -> bool:
    """Whether git tracks a file, so that everyone with the repository has it."""
    return os.path.exists(path) and bool(git.run(os.path.dirname(path), "ls-files", "--", os.path.basename(path)))


def is_team_script(call: Call) -> bool:
    """Whether a call was found in scripts that are committed just as they are."""
    for path in {path for path, _ in call.opened}:
        folder, name = os.path.split(path)
        if path in call.written or not is_committed(path) or git.run(folder, "status", "--porcelain", "--", name):
            return False
    return bool(call.opened)
