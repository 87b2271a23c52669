"""What a coding agent is doing and what Handrail answers, in terms that belong to no one client."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Replacement = tuple[str, str, bool]  # the old text, the new text, and whether every match is replaced

# The moments at which a hook runs. Every supported client can report these.
SESSION_START, AGENT_START, PROMPT = "session_start", "agent_start", "prompt"
BEFORE_TOOL, AFTER_TOOL, STOP = "before_tool", "after_tool", "stop"

# The kinds of tool call.
SHELL, READ, SEARCH, CHANGE = "shell", "read", "search", "change"
SKILL, AGENT, MCP, UNKNOWN = "skill", "agent", "mcp", "unknown"
ENTER_WORKTREE, LEAVE_WORKTREE = "enter_worktree", "leave_worktree"

# What a CHANGE call does to one file.
WRITE, EDIT, DELETE = "write", "edit", "delete"


class FileChange:
    """One file of a call. A patch may change several, and renames one by a DELETE and a WRITE."""

    def __init__(
        self, kind: str, path: str, content: str | None = None, replacements: list[Replacement] | None = None
    ) -> None:
        self.kind = kind
        self.path = path  # absolute, or relative to the call's folder
        self.content = content  # of a WRITE; None if the call does not tell
        self.replacements = replacements or []  # of an EDIT; empty if the call does not tell

    def new_text(self) -> str | None:
        """The text that the call itself brings."""
        return "\n".join(new for _, new, _ in self.replacements) if self.replacements else self.content

    def applied_to(self, text: str) -> str | None:
        """The file's text after the change, or None if that cannot be told."""
        if not self.replacements:
            return self.content
        for old, new, everywhere in self.replacements:
            if old not in text:
                return None
            text = text.replace(old, new, -1 if everywhere else 1)
        return text


class ToolCall:
    def __init__(
        self,
        kind: str,
        tool: str = "",
        *,
        command: str = "",
        dialect: str = "bash",
        path: str = "",
        glob: str = "",
        pattern: str = "",
        shows_content: bool = True,
        changes: list[FileChange] | None = None,
        name: str = "",
        input: object = None,
        discards: bool = False,
    ) -> None:
        self.kind = kind
        self.tool = tool  # the client's name for it, for messages only
        self.command = command  # SHELL
        self.dialect = dialect  # SHELL: "bash" or "powershell"
        self.path = path  # READ, SEARCH: absolute, or relative to `cwd`
        self.glob = glob  # SEARCH: the files below `path` that it looks in
        self.pattern = pattern  # SEARCH
        self.shows_content = shows_content  # SEARCH: False if it lists or counts files only
        self.changes = changes or []  # CHANGE
        self.name = name  # SKILL: the skill. AGENT: the type of agent. MCP: the server and its tool
        self.input = input  # MCP, UNKNOWN: any JSON value
        self.discards = discards  # LEAVE_WORKTREE: the worktree goes, with its uncommitted work
        self.id = ""  # the same before and after the call
        self.cwd = ""  # the folder that it runs in
        self.in_background = False  # SHELL: it may still run when the client reports its result
        # Before the call, the guard fills these in for the parts that follow it.
        self.writes: list[str] = []  # the repository's paths that the call plainly writes
        self.judgement: Any = None


class Event:
    def __init__(self, moment: str, client: str = "", session_id: str = "", cwd: str = "") -> None:
        self.moment = moment
        self.client = client
        self.session_id = session_id
        self.cwd = cwd
        self.loads_scoped_rules = True  # the client itself loads a `.claude/rules` file with `paths` after a read
        self.agent_id = self.agent_type = ""  # empty for the main agent
        self.turn_id = ""  # a prompt typed while the model works has the id of the turn that it joins
        self.joins_turn = False  # PROMPT: the checkpoints part sets this for such a prompt
        self.source = "startup"  # SESSION_START: or "resume", "clear", "compact"
        self.prompt = ""  # PROMPT: the person's own words. A typed command reads "/name arguments" in every client
        self.command = self.arguments = ""  # PROMPT: the parts of that, unless a personal skill has the name
        self.call = ToolCall(UNKNOWN)  # BEFORE_TOOL, AFTER_TOOL
        self.failed = False  # AFTER_TOOL: where the client can tell
        self.is_continuation = False  # STOP: a hook has already sent the model back in this turn
        self.last_message = ""  # STOP
        self.has_background_work = False  # STOP
        self.scheduled_prompts: list[str] = []  # STOP: these will come as prompts that no person typed
        # BEFORE_TOOL: whether the model had the result of the call with that id when it wrote this one. True where
        # the client cannot tell. It may wait a tenth of a second, so ask only before holding an edit.
        self.had_seen: Callable[[str], bool] = lambda earlier_call_id: True


class Answer:
    """`context` goes to the model and `notices` to the person. No answer ever allows a call."""

    def __init__(self) -> None:
        self.context: list[str] = []
        self.notices: list[str] = []
        self.decision = self.reason = ""  # BEFORE_TOOL: "deny", "ask" or nothing
        self.continuations: list[str] = []  # STOP: the reasons why the model has to go on

    def deny(self, reason: str) -> None:
        self.decision, self.reason = "deny", reason

    def ask(self, reason: str) -> None:
        """Approving a call approves all of it, so the person gets every question at once."""
        if self.decision != "deny":
            self.decision, self.reason = "ask", f"{self.reason}\n\n{reason}".strip()

    def send_back(self, reason: str) -> None:
        if reason:
            self.continuations.append(reason)

    def continuation(self) -> str:
        return "\n\n".join(self.continuations)
