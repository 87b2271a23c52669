"""The `_install` object of copier.yml: what happens at each point of a run that Copier lets a template speak."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from copier.errors import UserMessageError
from jinja2 import pass_context
from jinja2.runtime import Context
from pathspec import GitIgnoreSpec

from handrail.core import errors
from handrail.installation import applying, installed, settings_merge

from ..sources import Data
from . import answers, archive, merging, report, shipment
from .choices import LANGUAGES
from .destination import DEFAULT_ANSWERS, RESTORE, Destination
from .packs import Packs
from .plan import OnConflict, Plan
from .wiring import settings_for

Method = TypeVar("Method", bound=Callable[..., Any])

NO_TASKS = {
    "en": "Nothing was installed: Handrail writes its files in a task. Run this again without --skip-tasks.",
    "zh": "没有安装任何内容：Handrail 通过任务写入文件。请去掉 --skip-tasks 重新运行。",
}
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


def is_replay(context: Context) -> bool:
    """Whether this is the part of an update that renders the installed version, in a temporary folder."""
    return "_commit" in context["_copier_conf"]["data"]


class Steps:
    def __init__(self) -> None:
        self._started_in = Path.cwd()  # later in an update, Copier calls us from the top of the git repository
        self._destination: Destination | None = None
        self._plan: Plan | None = None
        self._stored: Data = {}
        self._remembered: Data | None = None

    def destination(self, context: Context) -> Destination:
        self._destination = self._destination or Destination(self._started_in / context["_copier_conf"]["dst_path"])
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
        self._stored = self._stored or answers.normalized_answers(context["_copier_answers"])
        return answers.as_text(self._stored)

    @called_by_copier
    def check_answers_file(self, context: Context) -> str:
        """Copier reads the usual answers file even if it is another template's, and cannot word what is wrong."""
        destination = self.destination(context)
        for path in (str(context["_copier_conf"]["answers_file"]), DEFAULT_ANSWERS):
            destination.parsed_answers(path)
        return ""

    @called_by_copier
    def check_destination(self, context: Context) -> bool:
        destination = self.destination(context)
        destination.check_folders()
        for path in (installed.SETTINGS, installed.RECORD, str(context["_copier_conf"]["answers_file"])):
            destination.check_file(path)
        settings_merge.merged(destination.project, installed.SETTINGS, {}, settings_for(".", {}))
        return True

    @called_by_copier
    def keep_replay(self, context: Context) -> bool:
        if is_replay(context):
            merging.hand_over({path: file.content for path, file in shipment.rendered(context).items()})
        return is_replay(context)

    @called_by_copier
    def write(self, context: Context, operation: str) -> bool:
        destination, options = self.destination(context), context["_copier_conf"]
        plan = self._plan = self._planned(context, operation)
        if not options["pretend"]:
            try:
                destination.root.mkdir(parents=True, exist_ok=True)
                applying.apply(str(destination.root), plan.changes, plan.executables, plan.record.empty_folders)
            except OSError as error:
                raise errors.Refusal(destination.say(FAILURE, error=error)) from None
            archive.discard_stale_copies(destination.root)
        if options["quiet"] and (conflicts := report.conflicts(destination, plan)):
            print(conflicts, file=sys.stderr)
        return False

    @called_by_copier
    def report(self, context: Context) -> str:
        destination, before = self.destination(context), self.remembered(context)
        if self._plan is None:
            return destination.say(NO_TASKS)
        return report.closing(destination, self._plan, self._stored, before, context)

    def _planned(self, context: Context, operation: str) -> Plan:
        destination, options = self.destination(context), context["_copier_conf"]
        self.remembered(context)  # while the answers file is still the old one
        if wanted := options["data"].get(RESTORE):
            destination.forget_deleted(str(wanted))
        excluded, skipped = (GitIgnoreSpec.from_lines(options[name]) for name in ("exclude", "skip_if_exists"))

        def is_spared(path: str) -> bool:
            return excluded.match_file(path) or (skipped.match_file(path) and destination.has(path))

        # A copy accepts uncommitted work, so it never puts markers in a file.
        on_conflict: OnConflict = options["conflict"] if operation == "update" else "hold"
        replayed = merging.take_over() if operation == "update" else {}
        packs = Packs(destination, context["packs"])
        plan = Plan(destination, Path(options["answers_file"]).as_posix(), packs, replayed, on_conflict, is_spared)
        plan.make(shipment.rendered(context), context["_copier_answers"], context["detected"]["answers"])
        return plan
