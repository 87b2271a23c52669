"""What Claude Code accepts, as observed in version 2.1, and a look into the installed client for anything newer."""

from __future__ import annotations

import difflib
import mmap
import shutil
from collections.abc import Collection
from typing import Any


def _names(text: str) -> list[str]:
    return text.split()


TOOL_EVENTS = _names("PreToolUse PostToolUse PostToolUseFailure PermissionRequest PermissionDenied")
EVENTS = TOOL_EVENTS + _names(
    "SessionStart SessionEnd Setup UserPromptSubmit UserPromptExpansion Stop StopFailure PostToolBatch FileChanged "
    "CwdChanged DirectoryAdded ConfigChange InstructionsLoaded WorktreeCreate WorktreeRemove Notification "
    "SubagentStart SubagentStop TaskCreated TaskCompleted PreCompact PostCompact TeammateIdle Elicitation "
    "ElicitationResult MessageDisplay PreSkillShellCommand PreModelSwitch PostModelSwitch"
)
GATE_EVENTS = ("PreToolUse", "PermissionRequest")  # one malformed entry under these costs the whole file
HOOK_TYPES = {"command": "command", "prompt": "prompt", "agent": "prompt", "http": "url", "mcp_tool": "tool"}
NEVER_SET = _names(
    "CLAUDE_USER_PROMPT CLAUDE_TOOL_INPUT CLAUDE_TOOL_OUTPUT CLAUDE_TOOL_NAME CLAUDE_FILE_PATHS CLAUDE_FILE_PATH"
)
TOOLS = _names(
    "Agent AskUserQuestion Bash Edit EnterWorktree ExitPlanMode ExitWorktree Glob Grep LSP Monitor NotebookEdit "
    "PowerShell Read SendMessage Skill Task TaskStop TodoWrite ToolSearch WebFetch WebSearch Workflow Write"
)
BUNDLED_SKILLS = _names(
    "batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts loop plugin-authoring "
    "review run run-skill-generator security-review simplify update-config verify workflow-authoring init"
)
BUILT_IN_COMMANDS = BUNDLED_SKILLS + _names(
    "add-dir agents clear compact config context cost effort exit export fast goal help hooks insights login logout "
    "mcp memory model permissions plan plugin recap rename resume rewind sandbox skills status statusline usage"
)
BUILT_IN_AGENTS = _names("claude Explore general-purpose Plan statusline-setup")
SKILL_KEYS = _names(
    "name description when_to_use argument-hint arguments disable-model-invocation user-invocable allowed-tools "
    "disallowed-tools model effort context agent background hooks paths shell metadata license compatibility version"
)
AGENT_KEYS = _names(
    "name description tools disallowedTools model permissionMode maxTurns skills mcpServers hooks memory background "
    "effort isolation color initialPrompt"
)

# Settings whose wrong value makes the client drop the file. A shape is a type, a tuple of the values allowed, a range
# of whole numbers, a float for the largest fraction, or a mapping: `*` stands for every key, `!` marks a needed one.
SETTINGS: dict[str, Any] = {
    "env": dict,
    "hooks": dict,
    "model": str,
    "outputStyle": str,
    "apiKeyHelper": str,
    "sandbox": dict,
    "disableAllHooks": bool,
    "includeCoAuthoredBy": bool,
    "alwaysThinkingEnabled": bool,
    "cleanupPeriodDays": range(1, 1_000_000),
    "skillListingBudgetFraction": 1.0,
    "skillOverrides": {"*": ("on", "name-only", "user-invocable-only", "off")},
    "enabledPlugins": {"*": (True, False, list)},
    "statusLine": {"!type": ("command",), "!command": str},
    "permissions": {
        "allow": list,
        "ask": list,
        "deny": list,
        "additionalDirectories": list,
        "defaultMode": ("default", "manual", "acceptEdits", "auto", "plan", "dontAsk", "bypassPermissions"),
    },
}

# The skill listing on a model with a 200k context, in characters; a wide one counts twice.
LISTING_AT_FULL = 800_000
LISTING_FRACTION = 0.01
LISTING_BUNDLED = 6_500
DESCRIPTION_CAP = 1_536


def meant(name: str, known: Collection[str]) -> str | None:
    """The known name that `name` is a slip for."""
    lowered = {each.lower(): each for each in known}
    close = difflib.get_close_matches(name.lower(), lowered, n=1, cutoff=0.85)
    return lowered[close[0]] if close and name not in known else None


def never_mentions(name: str) -> bool | None:
    """Whether the installed client's program lacks this text. None if there is no program to look into."""
    try:
        with open(shutil.which("claude") or "", "rb") as file:
            program = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        return None
    with program:
        if program.find(name.encode(errors="replace")) >= 0:
            return False
        return True if program.find(b"CLAUDE_PROJECT_DIR") >= 0 else None  # else it only launches the real one
