"""A rule of the guard, and the decisions that it can lead to."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.project import Text
    from ..shell.call import Call

DENY, ASK, PASS = "deny", "ask", "pass"


class Rule:
    """`patterns` has one command pattern a line, as `patterns.py` reads them. `unless` excuses a call that fits one.

    A rule that `trusts_team_scripts` is a caution about the unknown, and does not apply inside a committed script.
    """

    def __init__(
        self,
        id: str,
        decision: str,
        reason: Text,
        instead: Text,
        patterns: str = "",
        unless: Callable[[Call], bool] = lambda call: False,
        trusts_team_scripts: bool = False,
    ) -> None:
        self.id = id
        self.decision = decision
        self.reason = reason
        self.instead = instead
        self.patterns = [line.split() for line in patterns.split("\n") if line.strip()]
        self.unless = unless
        self.trusts_team_scripts = trusts_team_scripts
