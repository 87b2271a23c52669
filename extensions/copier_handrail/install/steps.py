"""The `_install` object of copier.yml: what happens at each point of a run that Copier lets a template speak."""

from __future__ import annotations

import functools
import marshal
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from copier.errors import UserMessageError
from jinja2 import pass_context
from jinja2.runtime import Context
from pathspec import GitIgnoreSpec

from ..sources import Data, commands
from . import answers, merging, report, shipment
from .choices import LANGUAGES
from .destination import Destination
from .ownership import SKILLS
from .plan import Plan
from .shared import errors, installed, settings_merge
from .shields import shielded
from .wiring import SETTINGS, settings_for

Method = TypeVar("Method", bound=Callable[..., Any])

EVERYTHING = "*"
FAILURE = {
    "en": "Handrail could not finish: {error}. Fix that and run the same command again.",
    "zh": "Handrail 未能完成：{error}。请处理后重新运行同一条命令。",
}


def called_by_copier(method: Method) -> Method:
    """Give a method the render's context, and have Copier show its refusal without a traceback."""

    @functools.wraps(method)
    def call(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except errors.Refusal as refusal:
            raise UserMessageError(str(refusal)) from None
        except OSError as error:
            raise UserMessageError(FAILURE["en"].format(error=error)) from None

    return cast(Method, pass_context(call))


class Steps:
    def __init__(self) -> None:
        self._destination: Destination | None = None
        self._plan: Plan | None = None
        self._rendered: dict[str, shipment.File] = {}
        self._stored: Data = {}
        self._remembered: Data | None = None

    def destination(self, context: Context) -> Destination:
        self._destination = self._destination or Destination(context["_copier_conf"]["dst_path"])
        if context.get("language") in LANGUAGES:
            self._destination.project.language = context["language"]
        return self._destination

    def remembered(self, context: Context) -> Data:
        """Our last answers. Copier's own idea of them is another template's, if that one has the usual file."""
        if self._remembered is None:
            self._remembered = self.destination(context).answers_in(str(context["_copier_conf"]["answers_file"]))
        return self._remembered

    @called_by_copier
    def answers_file(self, context: Context) -> str:
        return self.destination(context).answers_file

    @called_by_copier
    def answers_text(self, context: Context) -> str:
        self._stored = self._stored or answers.lasting(context["_copier_answers"])
        return answers.as_text(self._stored)

    @called_by_copier
    def check_destination(self, context: Context) -> bool:
        destination = self.destination(context)
        destination.check_folders()
        for path in (SETTINGS, installed.RECORD, str(context["_copier_conf"]["answers_file"])):
            destination.check_file(path)
        settings_merge.merged(destination.project, SETTINGS, {}, settings_for(".", {}))
        return True

    @called_by_copier
    def has_linked_skill(self, context: Context) -> bool:
        root = self.destination(context).root
        return any(os.path.islink(root / SKILLS / name) for name in (*context["skills"], *commands()))

    @called_by_copier
    def exclusions(self, context: Context, operation: str) -> str:
        """Patterns that leave Copier only the files that it can simply create."""
        if operation == "update":
            if "_commit" in context["_copier_conf"]["data"]:  # only the replay of the installed version is given it
                merging.hand_over(_contents(context, context["_copier_answers"]))
            return EVERYTHING
        changes, destination = self._planned(context, operation).changes, self.destination(context)
        new = (path for path, file in self._rendered.items() if changes.get(path) == file.content)
        return "\n".join([EVERYTHING, *(f"!/{path}" for path in new if not destination.has(path))])

    @called_by_copier
    def saved_plan(self, context: Context, operation: str) -> str:
        """The file from which `finish.py` takes the rest of the plan."""
        plan, destination = self._planned(context, operation), self.destination(context)
        options = context["_copier_conf"]
        if options["quiet"] and (conflicts := report.conflicts(destination, plan)):
            print(conflicts, file=sys.stderr)
        if options["pretend"]:
            return ""
        destination.root.mkdir(parents=True, exist_ok=True)  # the task runs there, and Copier may have made nothing
        saved = {
            "changes": {path: content for path, content in plan.changes.items() if content != destination.read(path)},
            "executables": plan.executables,
            "empty_folders": plan.record.empty_folders,
            "failure": FAILURE[destination.project.language],
        }
        with tempfile.NamedTemporaryFile(prefix="handrail-plan-", delete=False) as file:
            marshal.dump(saved, file.file)
        return file.name

    @called_by_copier
    def report(self, context: Context) -> str:
        assert self._plan
        destination, before, options = self.destination(context), self.remembered(context), context["_copier_conf"]
        return report.closing(destination, self._plan, self._stored, before, context["detected"], options)

    def _last_render(self, context: Context, operation: str) -> dict[str, bytes]:
        """What the last run rendered, where that can be known. After an interrupted copy nothing else tells."""
        before = self.remembered(context)
        if operation == "update":
            return merging.take_over()
        is_same_version = before and before.get("_commit") == self._stored.get("_commit")
        was_interrupted = is_same_version and not self.destination(context).record.files
        return _contents(context, before) if was_interrupted else {}

    def _planned(self, context: Context, operation: str) -> Plan:
        if self._plan is None:
            destination, options = self.destination(context), context["_copier_conf"]
            self._rendered = shipment.rendered(context.environment, context.get_all())
            shipped = {path: it._replace(content=shielded(path, it.content)) for path, it in self._rendered.items()}
            excluded, skipped = (GitIgnoreSpec.from_lines(options[name]) for name in ("exclude", "skip_if_exists"))
            self._plan = Plan(
                destination,
                Path(options["answers_file"]).as_posix(),
                replayed=self._last_render(context, operation),
                # A copy accepts uncommitted work, so it never puts markers in a file.
                on_conflict=options["conflict"] if operation == "update" else "hold",
                is_spared=lambda path: (
                    excluded.match_file(path) or (skipped.match_file(path) and destination.has(path))
                ),
            )
            self._plan.make(shipped, context["_copier_answers"], context["detected"]["answers"])
        return self._plan


def _contents(context: Context, given: Data) -> dict[str, bytes]:
    """What this version ships for other answers."""
    scope = {**context.get_all(), **given, "_copier_answers": {**context["_copier_answers"], **given}}
    return {path: shielded(path, file.content) for path, file in shipment.rendered(context.environment, scope).items()}
