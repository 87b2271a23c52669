"""The guard's entry point: from a tool call to a verdict."""

from __future__ import annotations

import os

from ..core import events
from ..shell.call import LOCAL, OUTPUT, Call, absolute, has_glob, is_known
from ..shell.syntax import TooLarge, Unreadable
from . import families
from .case import Case
from .effects import DELETE, EDIT, REPLACE, SHOW, WRITES, effects_of
from .policy import Policy
from .read_only import is_read_only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import ToolCall
    from ..core.project import Project
    from .verdict import Verdict

CONTROLS = bytes.maketrans(bytes(range(9)), b"?" * 9)
EFFECTS = {events.WRITE: REPLACE, events.EDIT: EDIT, events.DELETE: DELETE}


class Judgement:
    def __init__(self, reading: Reading) -> None:
        self.verdict: Verdict | None = None  # None: no objection
        self.writes = reading.paths(WRITES)  # absolute paths that the call plainly writes
        self.is_read_only = reading.is_read_only()  # False wherever there is doubt
        self._reading = reading

    @property
    def reads(self) -> list[str]:
        """The absolute paths of the project's files whose content the call plainly shows."""
        paths = self._reading.paths((SHOW,))
        return [path for path in paths if os.path.isfile(path) and self._reading.project.relative(path)]


class Reading:
    """What a tool call would run, and what that would do to files."""

    def __init__(self, project: Project, tool_call: ToolCall) -> None:
        self.project = project
        self.tool_call = tool_call
        self.calls: list[Call] = []
        self.effects: list[tuple[Call, str, str]] = []
        self.failure: Unreadable | TooLarge | None = None
        self.subject = ""
        if tool_call.kind == events.SHELL:
            self._read_command(tool_call.command, tool_call.dialect)
        elif tool_call.kind == events.MCP:
            self._read_mcp_input()
        elif tool_call.kind in (events.READ, events.SEARCH) and tool_call.shows_content:
            path = _path(tool_call.path)
            self._touch(SHOW, os.path.join(path, tool_call.glob) if os.path.isdir(path) else path)
        for change in tool_call.changes:
            self._touch(EFFECTS[change.kind], _path(change.path), change.new_text())

    def _read_command(self, command: str, language: str) -> None:
        from ..shell.walk import calls_of

        self.subject = command = _printable(command)
        try:
            calls = calls_of(command, self.project.cwd, language)
        except (Unreadable, TooLarge) as failure:
            self.failure = failure
        except RecursionError:
            self.failure = TooLarge()
        else:
            self.calls += calls
            self.effects += [(call, *effect) for call in calls for effect in effects_of(call)]

    def _read_mcp_input(self) -> None:
        from .mcp_input import commands_for

        for command in commands_for(self.tool_call.name, self.tool_call.input):
            self._read_command(command, "bash")
            if isinstance(self.failure, TooLarge):
                break
            self.failure = None  # the text may not have been meant for a shell
        self.subject = self.tool_call.tool

    def _touch(self, kind: str, path: str, text: str | None = None) -> None:
        call = Call([f"{self.tool_call.tool} tool", path], absolute(self.project.cwd, ""))
        call.stdin = text
        self.subject = f"{self.tool_call.tool} {path}"
        self.effects.append((call, kind, path))

    def is_read_only(self) -> bool:
        if self.tool_call.kind != events.SHELL:
            return self.tool_call.kind in (events.READ, events.SEARCH)
        return not self.failure and is_read_only(self.calls)

    def paths(self, kinds: tuple[str, ...]) -> list[str]:
        """The files on which the typed command has one of these effects. A script may not get as far as its own."""
        paths = []
        for call, kind, word in self.effects:
            if kind not in kinds or call.place != LOCAL or call.opened:
                continue
            if self.calls and (has_glob(word) or word[0] == OUTPUT):
                from .listing import paths_named

                paths += paths_named(call, call.path(word), kind)
            else:
                paths.append(call.path(word))
        files = [path for path in paths if is_known(path) and not path.startswith("/dev/") and not os.path.isdir(path)]
        return [os.path.normpath(path) for path in dict.fromkeys(files)]

    def examine(self) -> Case:
        by_program, rule_ids = families.index(self.project)
        case = Case(self.project, Policy(self.project, rule_ids), self.calls)
        try:
            if self.failure:
                raise self.failure
            if self.effects:
                from .touching import check_effects

                check_effects(self.effects, self.tool_call, case)
            for call in self.calls:
                case.check_time()
                families.apply(by_program, call, case)
            self._examine_client_tool(case)
        except (Unreadable, TooLarge) as failure:
            families.family("limits").report(failure, case)
        return case

    def _examine_client_tool(self, case: Case) -> None:
        tool_call, cwd = self.tool_call, absolute(self.project.cwd, "")
        if tool_call.kind == events.SEARCH and tool_call.shows_content:
            # The clients search with ripgrep. They may be told to ignore letter case.
            globs = ["--glob", _printable(tool_call.glob)] if tool_call.glob else []
            words = ["rg", "--hidden", "-i", *globs, "-e", _printable(tool_call.pattern), "--", _path(tool_call.path)]
            families.family("searches").check(Call(words, cwd), case)
        elif tool_call.kind == events.LEAVE_WORKTREE and tool_call.discards:
            from ..core.git import top_of

            call, self.subject = Call([tool_call.tool], cwd), tool_call.tool
            if (top := top_of(cwd)) and os.path.isfile(os.path.join(top, ".git")):  # the main checkout is never removed
                families.family("version_control").check_removed_checkouts(call, [top], case)
                families.family("history").check_abandoned(call, case)


def _path(given: str) -> str:
    return os.path.expanduser(_printable(given))


def _printable(text: str) -> str:
    """Without what no path can hold, or the control characters that the shell's marks are made of."""
    return text.encode(errors="replace").translate(CONTROLS).decode()


def judge(project: Project, tool_call: ToolCall) -> Judgement:
    """Judge a call that is about to run, and log an objection."""
    reading = Reading(project, tool_call)
    judgement = Judgement(reading)
    if project.is_on("guard"):
        case = reading.examine()
        if case.findings:
            from .verdict import pronounce

            judgement.verdict = pronounce(case, reading.subject)
    return judgement
