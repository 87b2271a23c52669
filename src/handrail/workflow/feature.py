"""A feature under way, as it is stored."""

from __future__ import annotations

import os

from ..core import fastjson, git
from ..core.files import discard, read_object, write_whole
from ..core.journal import PROBING
from ..core.state import in_project

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project

FORMAT = 1
ENDED = {"format": FORMAT, "ended": True}  # what a command leaves where it cannot delete a feature's file

UNREADABLE = {
    "en": "{path} is damaged or from a newer Handrail, so that feature is not being followed. "
    "Update Handrail, or delete the file and run /dev again; your work is untouched.",
    "zh": "{path} 已损坏或来自更新版本的 Handrail，因此不再跟踪该功能。请升级 Handrail，或删除该文件后重新运行 /dev；"
    "已有的工作不受影响。",
}


class Feature:
    def __init__(self, slug: str = "", title: str = "") -> None:
        self.format = FORMAT
        self.slug = slug
        self.title = title
        self.spec = ""
        self.step = 1
        self.root = self.branch = ""  # it gates only this checkout and branch,
        self.session = self.client = ""  # and only this conversation, which a client process may replace with /clear
        self.base = ""  # the commit that it started from
        self.at_start: dict[str, str] = {}  # the changes since then that are no evidence: older, or used up
        self.unattended = False
        self.skipped: dict[str, str] = {}  # the reason, by step
        self.shown = self.answered = ""  # what was last put to the user, and what they have agreed to
        self.replied = ""  # what they have replied to with something other than a plain yes
        self.asked = ""  # what the client is asking them about, for the length of one call
        self.commits: list[str] = []  # its own, from the branches that it has left
        self.early: dict[str, list[str]] = {}  # code ahead of its step: its ids before and after, and its undo
        self.built: list[str] = []  # the files that proved a step
        self.reviewed = False
        self.failed_command = ""  # the test command, if it failed when it last ran
        self.waived_command = ""  # a test command that the user lets it go without
        self.needs_no_test = False  # the user has said so
        self.skills_given_for = 0  # the last step whose skills have all been delivered
        self.scheduled: list[int] = []  # digests of prompts that the model has set to arrive later
        self.rested_at = 0  # the step at which the last turn ended
        self.has_failed = False  # a verification, at some time
        self.verified = ""  # the state of the source that passed

    def take_up(self, project: Project, session: str) -> None:
        if self.root and self.branch != branch_of(project):
            from .own_work import commits_made

            self.commits = sorted(commits_made(project, self))
        self.root, self.branch, self.session = project.root, branch_of(project), session
        self.skills_given_for = 0
        self.client = os.environ.get("HANDRAIL_CLIENT_PROCESS", "")

    def is_here(self, project: Project) -> bool:
        began_outside_git = not (self.branch or self.base)  # `git init` in a new project leads nowhere else
        return self.root == project.root and (began_outside_git or self.branch == branch_of(project))

    def save(self, project: Project) -> None:
        write_whole(self.path_in(project.writable_state()), fastjson.dumps(vars(self)).encode())

    def drop(self, project: Project) -> None:
        if (folder := project.writable_state()) == project.state:
            discard(self.path_in(folder))
        else:
            write_whole(self.path_in(folder), fastjson.dumps(ENDED).encode())

    def path_in(self, state: str) -> str:
        return os.path.join(state, "features", f"{self.slug}.json")


def branch_of(project: Project) -> str:
    head = git.head(project.root) or ""
    return head.removeprefix("refs/heads/") if head.startswith("refs/") else ""


def stored(project: Project, state: str | None = None) -> list[Feature]:
    """The features in a state folder, the one last worked on first."""
    paths = {}
    for each in [state] if state else [project.state, in_project(project.home)]:  # the second has what a sandbox wrote
        if os.path.isdir(folder := os.path.join(each, "features")):
            paths.update({name: os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(".json")})
    features = []
    for path in sorted(paths.values(), key=os.path.getmtime, reverse=True):
        feature, fields = Feature(), read_object(path, [])
        if fields == ENDED:
            continue
        if _is_whole(fields, vars(feature)):
            vars(feature).update(fields)
            features.append(feature)
        else:
            project.problems.append(project.say(UNREADABLE, path=path))
    return features


def _is_whole(fields: dict[str, Any], blank: dict[str, Any]) -> bool:
    typed_right = all(type(fields.get(name, value)) is type(value) for name, value in blank.items())
    return typed_right and fields.get("format") == FORMAT and 1 <= fields.get("step", 0) <= 7


def current(project: Project, session: str) -> Feature | None:
    """The feature that this conversation follows on this branch. A terminal, which has no session, sees any."""
    for feature in stored(project):
        if feature.is_here(project) and (not session or feature.session in (session, "")):
            if session and not feature.session and not PROBING:  # started from a terminal: the first client adopts it
                feature.take_up(project, session)
                feature.save(project)
            return feature
    return None
