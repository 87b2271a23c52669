"""Finding the rule families that know a program, so that a hook imports no other."""

from __future__ import annotations

import os

from ..core.cache import cached
from ..core.files import stamp
from ..shell.call import OUTPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project
    from ..shell.call import Call
    from .case import Case, Rule

FOLDER = os.path.join(os.path.dirname(__file__), "rules")


def family(name: str) -> Any:
    return __import__(f"{__package__}.rules.{name}", fromlist=["RULES"])


def all_rules() -> list[Rule]:
    return [rule for name in _names() for rule in family(name).RULES]


def index(project: Project) -> tuple[dict[str, list[str]], list[str]]:
    """The families by program, and every rule's id."""
    signature = [(name, stamp(f"{FOLDER}/{name}.py")) for name in _names()]
    return cached(project, "guard", signature, lambda: (_by_program(), [rule.id for rule in all_rules()]))


def apply(by_program: dict[str, list[str]], call: Call, case: Case) -> None:
    program = OUTPUT if call.name[:1] == OUTPUT else call.name
    for module in map(family, by_program.get(program, ())):
        if call.is_dry_run() and program not in getattr(module, "WITHOUT_DRY_RUN", ()):
            return
        if handler := getattr(module, "HANDLERS", {}).get(program):
            handler(call, case)
        _apply_patterns(module.RULES, call, case)
    if case.policy.rules and call.words and not call.is_dry_run():
        _apply_patterns(case.policy.rules, call, case)


def _apply_patterns(rules: list[Rule], call: Call, case: Case) -> None:
    for rule in rules:
        if rule.patterns:
            from .patterns import fits

            if any(fits(pattern, call) for pattern in rule.patterns) and not rule.unless(call):
                case.report(rule, call)


def _names() -> list[str]:
    return sorted(name[:-3] for name in os.listdir(FOLDER) if name.endswith(".py") and name[0].isalpha())


def _by_program() -> dict[str, list[str]]:
    by_program: dict[str, list[str]] = {}
    for name in _names():
        module = family(name)
        programs = {program for rule in module.RULES for pattern in rule.patterns for program in pattern[0].split("|")}
        for program in programs.union(getattr(module, "HANDLERS", ())):
            by_program.setdefault(program, []).append(name)
    return by_program
