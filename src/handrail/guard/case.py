"""The tool call under examination, and what the rules found in it."""

from __future__ import annotations

import time

from ..core import git
from ..shell.call import Call, shown
from ..shell.syntax import TooLarge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project, Text
    from .policy import Policy
    from .rule import Rule

MAX_SECONDS = 5
NAMED_AT_MOST = 5
AND_MORE = {"en": "{names} and {count} more", "zh": "{names}，另有 {count} 项"}


class Finding:
    def __init__(self, rule: Rule, subject: str, loss: str, found_in: str) -> None:
        self.rule = rule
        self.subject = subject  # the command or the path at fault
        self.loss = loss
        self.found_in = found_in  # the script or task, if the command was not typed


class Case:
    def __init__(self, project: Project, policy: Policy, calls: list[Call]) -> None:
        self.project = project
        self.policy = policy
        self.calls = calls
        self.findings: list[Finding] = []
        self._team_scripts: dict[object, bool] = {}
        self._git_answers: dict[tuple[str, ...], str] = {}
        self._deadline = time.monotonic() + MAX_SECONDS

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise TooLarge

    def git(self, *folder_and_arguments: str) -> str:
        """Git's output. Nothing runs while a call is judged, so each question is asked once."""
        if folder_and_arguments not in self._git_answers:
            self._git_answers[folder_and_arguments] = git.run(*folder_and_arguments) or ""
        return self._git_answers[folder_and_arguments]

    def report(self, rule: Rule, subject: Call | str, loss: str = "", call: Call | None = None) -> None:
        """`call` is the one at fault, where the subject is a path."""
        call, found_in = subject if isinstance(subject, Call) else call, ""
        if call and call.opened:
            if rule.trusts_team_scripts and self.is_team_script(call):
                return
            path, task = call.opened[-1]
            found_in = f"{self.named(path)} ({task})" if task else self.named(path)
        self.findings.append(Finding(rule, shown(str(subject)), loss, shown(found_in)))

    def is_team_script(self, call: Call) -> bool:
        if call.opened and call.opened not in self._team_scripts:
            from .git_calls import is_team_script

            self._team_scripts[call.opened] = is_team_script(call)
        return self._team_scripts.get(call.opened, False)

    def listed(self, names: list[str]) -> str:
        first, more = ", ".join(names[:NAMED_AT_MOST]), len(names) - NAMED_AT_MOST
        return self.project.say(AND_MORE, names=first, count=more) if more > 0 else first

    def counted(self, text: Text, names: list[str]) -> str:
        """`text` filled with the `count` of some things, an English plural `s`, and the first few `names`."""
        return self.project.say(text, count=len(names), s="s" * (len(names) != 1), names=self.listed(names))

    def named(self, path: str) -> str:
        return self.project.relative(path) or path
