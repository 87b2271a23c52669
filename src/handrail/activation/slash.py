"""Telling a slash command from a prompt that happens to start with a path."""

from __future__ import annotations

import os

from ..core.skills import personal_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session

# The client's own commands that reach the model. It resolves a name only after the prompt hook has run.
BUNDLED = (
    "batch claude-api code-review compact clear debug doctor fewer-permission-prompts init insights loop review run "
    "schedule security-review simplify statusline update-config verify"
)


def command_in(session: Session, prompt: str) -> str | None:
    """The name of the command that the prompt invokes, if it is a real one."""
    if not prompt.startswith("/") or not prompt[1:2].strip():
        return None
    name = prompt[1:200].split()[0]
    if "/" in name:
        return None
    is_plugins = all(part.replace("-", "").replace("_", "").isalnum() for part in name.split(":")) and ":" in name
    if is_plugins or name.startswith("mcp__") or name in BUNDLED.split() or session.catalog.named(name):
        return name
    homes = (session.project.home, os.path.join(session.project.cwd, ".claude"), personal_home())
    files = (f"commands/{name}.md", f"skills/{name}/SKILL.md")
    return name if any(os.path.exists(os.path.join(home, file)) for home in homes for file in files) else None
