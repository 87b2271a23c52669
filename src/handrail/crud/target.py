"""What a stack's generator is given and what it returns.

A stack has a generator if its `crud` folder holds `<stack>_target.py` with `plan(request: Request) -> Plan`.
"""

from __future__ import annotations

import importlib
import shlex
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import jinja2

from .. import home
from ..core.archive import BUILT_IN
from ..core.project import Project
from . import escaping, names
from .entity import Entity
from .model import Table
from .repository import Repository
from .rules import Rules, rules_of

# A team's own copy of a file comes before the one that Handrail ships.
STACKS = [Path(base, "handrail/crud/stacks") for base in (home, BUILT_IN)]


@dataclass(frozen=True)
class Request:
    project: Project  # `.facts` has persistence, base_package, database and libraries; `.say` words a message
    repository: Repository  # without the files made for this table before, so that every run finds the same layout
    entity: Entity
    tables: Mapping[str, Table]  # the whole schema
    part: str  # backend, web or mobile
    stack: str
    folder: str  # the part's folder as a prefix: `` or `backend/`
    route: str  # the collection's URL path: the contract's default, or for a front end the one that the back end chose
    module: str  # from `--module`: the package, app or folder to generate into; empty for the target to choose
    is_first: bool  # none of the part's files is there yet. Later, code with the module's names is the team's addition.

    @property
    def backend(self) -> str:
        """The back end's stack, or `none`."""
        return str(self.project.facts["parts"].get("backend", {}).get("stack", "none"))

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.entity, self.project.language)

    def render(self, template: str, /, **values: object) -> str:
        """Fill one of this stack's templates, or `<stack>/<name>` of a stack that it builds on."""
        given = {"entity": self.entity, "table": self.entity.table, "route": self.route, "rules": self.rules}
        return (
            templates(self.stack).get_template(template).render({**given, "language": self.project.language, **values})
        )


@dataclass(frozen=True)
class Registration:
    """A change to a file that is not ours, such as one more line in a list of routes."""

    path: str
    apply: Callable[[str], str | None]  # new text from old: the same if already registered, None if it cannot tell how
    by_hand: str  # what to do instead, shown if `apply` cannot or the file is missing


@dataclass
class Plan:
    files: dict[str, str] = field(default_factory=dict)  # this table's own; later runs merge into them
    shared: dict[str, str] = field(default_factory=dict)  # support for all tables; written only where missing
    registrations: list[Registration] = field(default_factory=list)  # applied in order, to shared files too
    dependencies: list[str] = field(default_factory=list)  # those that the project lacks
    notes: list[str] = field(default_factory=list)  # what is left to do, in the project's language
    verify: str = ""  # a command, run from the root, that tests what was generated
    route: str = ""  # a back end's URL path for the collection, if not `request.route`


class Guided(Exception):
    """Raised by a target that has no template for what it found. The model then writes the module by hand."""

    def __init__(self, reason: str, examples: list[str] | None = None) -> None:
        super().__init__(reason)
        self.examples = examples  # existing files to follow; None has the engine find the nearest module


def entering(folder: str) -> str:
    """What goes before a plan's `verify` command to run it in a folder."""
    return f"cd {shlex.quote(folder.rstrip('/'))} && " if folder else ""


def planner(stack: str) -> Callable[[Request], Plan] | None:
    module = f"{stack.replace('-', '_')}_target"
    if not any((stacks / stack / f"{module}.py").exists() for stacks in STACKS):
        return None
    sys.path += [str(folder) for stacks in STACKS for folder in stacks.glob("*") if str(folder) not in sys.path]
    plan: Callable[[Request], Plan] = importlib.import_module(module).plan
    return plan


@cache
def templates(stack: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*(stacks / stack for stacks in STACKS), *STACKS], encoding="utf-8-sig"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    filters = (escaping.literal, escaping.comment, escaping.markup, escaping.sql_name, escaping.sql_literal)
    environment.filters.update({each.__name__: each for each in filters}, identifier=names.identifier)
    return environment
