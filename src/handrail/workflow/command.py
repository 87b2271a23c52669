"""`handrail dev`."""

from __future__ import annotations

import argparse
import os

from ..core import git, notes
from ..core.json_answer import as_json
from ..core.project import Project
from ..core.session import Session
from . import lifecycle, report
from .advance import advance
from .conversation import WAIVER
from .feature import current
from .report import Outcome
from .verify import verify
from .waiver import waive

LISTED_AT_MOST = 30

NOTES = {"en": "Notes: {paths} ({done} done). Open:", "zh": "记录：{paths}（已完成 {done} 项）。未完成："}
NO_NOTES = {"en": "Notes: none yet; start {paths}", "zh": "记录：尚无，可新建 {paths}"}
COMMITS = {"en": "Commits of the last two weeks:", "zh": "最近两周的提交："}
UNCOMMITTED = {"en": "Uncommitted:", "zh": "未提交："}


def main(project: Project, arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    outcome = _act(Session(project, os.environ.get("HANDRAIL_SESSION", "")), options)
    if getattr(options, "notes", False):
        outcome.text += "\n\n" + _progress(project)
    if options.json:
        feature = outcome.feature
        known = {key: getattr(feature, key, None) for key in ("step", "title", "spec", "skipped")}
        answer = {"status": outcome.status, **known, "finished": outcome.finished, "message": outcome.text}
        print(as_json(answer))
    else:
        print(outcome)
    return int(outcome.status == "ERROR")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="handrail dev", description="Drive a feature through the seven steps.")
    parser.add_argument("--json", action="store_true")
    actions = parser.add_subparsers(dest="action")  # none means `status`

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
        return added

    action("start", "begin a feature").add_argument("title", nargs="*")
    status = action("status", "show the current step")
    status.add_argument("--notes", action="store_true", help="add the project's notes and recent commits")
    following = action("next", "check this step's evidence and print the next step")
    following.add_argument("--skip", metavar="REASON", help="leave a step that the feature does not need")
    action("verify", "run the tests and the checks")
    waiving = action("waive", "with the user's consent, go on despite a failing test command, or without a new test")
    waiving.add_argument("reason", nargs="*")
    action("resume", "take a feature up in this session, branch and worktree").add_argument("name", nargs="*")
    action("abort", "end the feature; no work is deleted")
    return parser


def _act(session: Session, options: argparse.Namespace) -> Outcome:
    project = session.project
    if options.action == "start":
        return lifecycle.start(session, " ".join(options.title))
    if options.action == "resume":
        return lifecycle.resume(session, " ".join(options.name))
    if options.action == "abort":
        return lifecycle.abort(session)
    feature = current(project, session.id)
    if feature is None:
        return lifecycle.none_followed(session)
    if options.action == "next":
        return advance(session, feature, options.skip)
    if options.action == "waive":
        is_allowed = feature.asked == WAIVER or not session.id  # the client has asked, or a person is at a terminal
        return waive(project, feature, " ".join(options.reason), is_allowed=is_allowed)
    if options.action == "verify":
        return verify(project, feature)
    return Outcome("READY", report.instructions(project, session.catalog, feature), feature)


def _progress(project: Project) -> str:
    paths = notes.find(project.root)
    still_open, done = notes.items(project.root)
    commits = git.run(project.root, "log", "--since=2.weeks", "--date=short", "--format=%h %ad %s", "--", ".") or ""
    sections = {
        project.say(
            NOTES if paths else NO_NOTES, paths=", ".join(paths or notes.NEW_NOTES), done=len(done)
        ): still_open,
        project.say(COMMITS): commits.splitlines(),
        project.say(UNCOMMITTED): list(git.changed_files(project.root) or {}),
    }
    lines = []
    for heading, rows in sections.items():
        lines += [heading, *(f"- {row}" for row in rows[:LISTED_AT_MOST])]
        lines += [f"- … +{len(rows) - LISTED_AT_MOST}"] * (len(rows) > LISTED_AT_MOST)
    return "\n".join(lines)
