"""The rules of the team's rule files, as rules of the guard."""

from __future__ import annotations

from ..shell.call import program_name
from .rule import ASK, DENY, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..core.project import Project, Text
    from ..shell.call import Call

TEAM_REASON = {"en": "The team has a rule about this command.", "zh": "团队对这条命令有专门的规定。"}
TEAM_INSTEAD = {"en": "Ask the user how the team does this.", "zh": "先问用户团队平时怎么做。"}


def team_rule(entry: dict[str, Any], branch_at: Callable[[Call], str | None] | None = None) -> Rule:
    """From an `id`, and any of `decision`, `reason`, `fix`, `on_branch` and a list of patterns under `command`."""

    def is_on_another_branch(call: Call) -> bool:
        if not entry.get("on_branch"):
            return False
        from . import git_calls
        from .patterns import is_like

        branch = (branch_at or git_calls.branch_at)(call)
        return not (branch and any(is_like(pattern, branch) for pattern in entry["on_branch"]))

    patterns = [command.strip().partition(" ") for command in entry.get("command", ())]
    return Rule(
        f"team.{entry['id']}",
        DENY if entry.get("decision") == DENY else ASK,
        _verbatim(entry.get("reason")) or TEAM_REASON,
        _verbatim(entry.get("fix")) or TEAM_INSTEAD,
        "\n".join(f"{'|'.join(map(program_name, programs.split('|')))} {rest}" for programs, _, rest in patterns),
        unless=is_on_another_branch,
    )


def stops(project: Project, entry: dict[str, Any], command: str, branch: str | None = None) -> bool:
    """Whether this rule alone objects to a Bash command, on a branch of this name."""
    from ..shell.syntax import TooLarge, Unreadable
    from ..shell.walk import calls_of
    from .patterns import breaks

    try:
        calls = calls_of(command, project.cwd)
    except (Unreadable, TooLarge):
        return False
    rule = team_rule(entry, lambda call: branch)
    return any(call.words and not call.is_dry_run() and breaks(rule, call) for call in calls)


def _verbatim(text: str | None) -> Text | None:
    return {"en": text.replace("{", "{{").replace("}", "}}")} if text else None
