"""A rule, what it found, and the tool call under examination."""

from __future__ import annotations

import time

from ..shell.call import shown
from ..shell.syntax import TooLarge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.project import Project, Text
    from ..shell.call import Call
    from .policy import Policy

DENY, ASK, PASS = "deny", "ask", "pass"
MAX_SECONDS = 5
NAMED_AT_MOST = 5
AND_MORE = {"en": "{names} and {count} more", "zh": "{names}，另有 {count} 项"}


class Rule:
    """`patterns` has one command pattern a line, as `patterns.py` reads them. `unless` excuses a call that fits one."""

    def __init__(
        self,
        id: str,
        decision: str,
        reason: Text,
        instead: Text,
        patterns: str = "",
        unless: Callable[[Call], bool] = lambda call: False,
    ) -> None:
        self.id = id
        self.decision = decision
        self.reason = reason
        self.instead = instead
        self.patterns = [line.split() for line in patterns.split("\n") if line.strip()]
        self.unless = unless


class Finding:
    def __init__(self, rule: Rule, subject: str, loss: str) -> None:
        self.rule = rule
        self.subject = subject  # the command or the path at fault
        self.loss = loss


class Case:
    def __init__(self, project: Project, policy: Policy, calls: list[Call]) -> None:
        self.project = project
        self.policy = policy
        self.calls = calls
        self.findings: list[Finding] = []
        self.at_risk: list[str] = []  # uncommitted files to save, by absolute path
        self.drops_staged = False  # their staged versions would go too
        self._deadline = time.monotonic() + MAX_SECONDS

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise TooLarge

    def report(self, rule: Rule, subject: Call | str, loss: str = "") -> None:
        self.findings.append(Finding(rule, shown(str(subject)), loss))

    def before(self, call: Call) -> list[Call]:
        return self.calls[: self.calls.index(call)] if call in self.calls else []

    def listed(self, names: list[str]) -> str:
        first, more = ", ".join(names[:NAMED_AT_MOST]), len(names) - NAMED_AT_MOST
        return self.project.say(AND_MORE, names=first, count=more) if more > 0 else first

    def counted(self, text: Text, names: list[str]) -> str:
        """`text` filled with the `count` of some things, an English plural `s`, and the first few `names`."""
        return self.project.say(text, count=len(names), s="s" * (len(names) != 1), names=self.listed(names))

    def named(self, path: str) -> str:
        return self.project.relative(path) or path
