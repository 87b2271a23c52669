"""Finding the rule families that know a program, so that a hook imports no other."""

from __future__ import annotations

import os

from ..core.cache import cached
from ..core.files import stamp
from ..shell.call import OUTPUT
from ..shell.git_options import subcommand
from .rules import FAMILIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project
    from ..shell.call import Call
    from .case import Case
    from .rule import Rule

FOLDER = os.path.join(os.path.dirname(__file__), "rules")


def family(name: str) -> Any:
    return __import__(f"{__package__}.rules.{name}", fromlist=["RULES"])


def all_rules() -> list[Rule]:
    return [rule for name in FAMILIES for rule in family(name).RULES]


def index(project: Project) -> tuple[dict[str, list[str]], list[str]]:
    """The families by program, and every rule's id."""
    signature = [FOLDER, *(stamp(f"{FOLDER}/{name}.py") for name in FAMILIES)]
    return cached(project, "guard", signature, lambda: (_by_program(), [rule.id for rule in all_rules()]))


def apply(by_program: dict[str, list[str]], call: Call, case: Case) -> None:
    program = OUTPUT if call.name[:1] == OUTPUT else call.name
    for module in map(family, by_program.get(program, ())):
        if _is_dry_run(call) and program not in getattr(module, "WITHOUT_DRY_RUN", ()):
            return
        if handler := getattr(module, "HANDLERS", {}).get(program):
            handler(call, case)
        _apply_patterns(module.RULES, call, case)
    if case.policy.rules and call.words and not call.is_dry_run():
        _apply_patterns(case.policy.rules, call, case)


def _is_dry_run(call: Call) -> bool:
    return (subcommand(call) if call.name == "git" and len(call.words) > 2 else call).is_dry_run()


def _apply_patterns(rules: list[Rule], call: Call, case: Case) -> None:
    for rule in rules:
        if rule.patterns:
            from .patterns import breaks

            if breaks(rule, call):
                case.report(rule, call)


def _by_program() -> dict[str, list[str]]:
    by_program: dict[str, list[str]] = {}
    for name in FAMILIES:
        module = family(name)
        programs = {program for rule in module.RULES for pattern in rule.patterns for program in pattern[0].split("|")}
        for program in programs.union(getattr(module, "HANDLERS", ())):
            by_program.setdefault(program, []).append(name)
    return by_program
