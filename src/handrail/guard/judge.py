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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.events import ToolCall
    from ..core.project import Project
    from .verdict import Verdict

CONTROLS = bytes.maketrans(bytes(range(9)), b"?" * 9)
EFFECTS = {events.WRITE: REPLACE, events.EDIT: EDIT, events.DELETE: DELETE}


class Judgement:
    def __init__(self, verdict: Verdict | None, writes: list[str]) -> None:
        self.verdict = verdict  # None: no objection
        self.writes = writes  # absolute paths that the call plainly writes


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
        elif tool_call.kind in (events.READ, events.SEARCH) and tool_call.shows_content:
            path = _path(tool_call.path)
            self._touch(SHOW, os.path.join(path, tool_call.glob) if os.path.isdir(path) else path)
        for change in tool_call.changes:
            self._touch(EFFECTS[change.kind], _path(change.path), change.new_text())

    def _read_command(self, command: str, language: str) -> None:
        from ..shell.walk import calls_of

        self.subject = command = _printable(command)
        try:
            self.calls = calls_of(command, self.project.cwd, language)
        except (Unreadable, TooLarge) as failure:
            self.failure = failure
        except RecursionError:
            self.failure = TooLarge()
        self.effects = [(call, *effect) for call in self.calls for effect in effects_of(call)]

    def _touch(self, kind: str, path: str, text: str | None = None) -> None:
        call = Call([f"{self.tool_call.tool} tool", path], absolute(self.project.cwd, ""))
        call.stdin = text
        self.subject = f"{self.tool_call.tool} {path}"
        self.effects.append((call, kind, path))

    def writes(self) -> list[str]:
        paths = []
        for call, kind, word in self.effects:
            if kind not in WRITES or call.place != LOCAL:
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
        except (Unreadable, TooLarge) as failure:
            families.family("limits").report(failure, case)
        return case


def _path(given: str) -> str:
    return os.path.expanduser(_printable(given))


def _printable(text: str) -> str:
    """Without what no path can hold, or the control characters that the shell's marks are made of."""
    return text.encode(errors="replace").translate(CONTROLS).decode()


def judge(project: Project, tool_call: ToolCall) -> Judgement:
    """Judge a call that is about to run: save the work that it threatens, and log an objection."""
    reading = Reading(project, tool_call)
    judgement = Judgement(None, reading.writes())
    if project.is_on("guard"):
        case = reading.examine()
        if case.findings or case.at_risk:
            from .verdict import pronounce

            judgement.verdict = pronounce(case, reading.subject)
        if created := [path for path in judgement.writes if not os.path.lexists(path)]:
            from .scratch import remember

            remember(project, created)
    return judgement
