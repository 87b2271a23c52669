"""Starting a feature, taking one up again, and ending one early."""

from __future__ import annotations

import os

from ..core import git, journal
from ..core.files import discard
from ..core.state import folders_of, in_project
from . import report, tree
from .feature import Feature, current, stored
from .report import Outcome
from .slugs import slug_of
from .verify import end_runs, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session

LONGEST_TITLE = 80

NO_TITLE = {"en": "Ask the user which feature to build.", "zh": "请询问用户要开发什么功能。"}
NONE_UNDER_WAY = {
    "en": 'No feature is under way. Start one with /dev, or `handrail dev start "<title>"`.',
    "zh": '没有进行中的功能。用 /dev 或 `handrail dev start "<标题>"` 开始一个。',
}
ONE_AT_A_TIME = {
    "en": "{position} is still under way. Ask the user whether to finish it first or end it with `handrail dev abort`.",
    "zh": "{position} 尚未完成。请询问用户：先把它做完，还是用 `handrail dev abort` 结束它。",
}
ABORTED = {
    "en": "/dev “{feature}” has ended. No file was changed or deleted.",
    "zh": "/dev“{feature}”已结束，没有修改或删除任何文件。",
}
WHICH = {
    "en": "Name one with `handrail dev resume NAME`: {names}",
    "zh": "请用 `handrail dev resume 名称` 指定一个：{names}",
}


def start(session: Session, title: str, *, unattended: bool = False) -> Outcome:
    project = session.project
    title = " ".join(title.split())[:LONGEST_TITLE]
    if not title:
        return Outcome("NEED_INPUT", project.say(NO_TITLE), None)
    features = stored(project)
    same = next((feature for feature in features if feature.title == title and feature.is_here(project)), None)
    under_way = current(project, session.id)
    if under_way and under_way.title != title:
        return Outcome(
            "NEED_INPUT", project.say(ONE_AT_A_TIME, position=report.position(project, under_way)), under_way
        )
    return _follow(session, same or _new(session, title, {feature.slug for feature in features}), unattended)


def resume(session: Session, name: str = "", *, unattended: bool = False) -> Outcome:
    project = session.project
    states = _in_all_worktrees(session)
    if not states:
        return Outcome("NEED_INPUT", project.say(NONE_UNDER_WAY), None)
    here = [feature for feature in states if feature.is_here(project)]
    own = [feature for feature in here if feature.session == session.id]
    fitting = (
        [feature for feature in states if name in (feature.slug, feature.title)] if name else own or here or [*states]
    )
    if len(fitting) != 1:
        return Outcome("NEED_INPUT", project.say(WHICH, names=", ".join(feature.slug for feature in states)), None)
    feature = fitting[0]
    for previous in own:
        if previous is not feature:
            previous.session = "parked"  # a conversation follows one feature at a time
            previous.save(project)
    outcome = _follow(session, feature, unattended)
    if states[feature] != project.state:
        discard(feature.path_in(states[feature]))
    return outcome


def is_known(session: Session, name: str) -> bool:
    return any(name in (feature.slug, feature.title) for feature in _in_all_worktrees(session))


def abort(session: Session) -> Outcome:
    project = session.project
    feature = current(project, session.id)
    if feature is None:
        return none_followed(session)
    end_runs(project, feature)
    feature.drop(project)
    journal.record(project, "dev", event="aborted")
    return Outcome("READY", project.say(ABORTED, feature=feature.title), feature, finished=True)


def none_followed(session: Session) -> Outcome:
    others = "\n".join(report.elsewhere(session.project, other) for other in stored(session.project))
    return Outcome("GUIDED" if others else "NEED_INPUT", others or session.project.say(NONE_UNDER_WAY), None)


def _follow(session: Session, feature: Feature, unattended: bool) -> Outcome:
    feature.unattended |= unattended
    feature.take_up(session.project, session.id)
    feature.save(session.project)
    return Outcome("READY", report.instructions(session.project, session.catalog, feature), feature)


def _new(session: Session, title: str, taken: set[str]) -> Feature:
    project = session.project
    folder = settings(project)["spec_folder"].strip("/")
    stem = slug_of(title)
    slug, number = stem, 1
    while slug in taken or os.path.lexists(os.path.join(project.root, folder, f"{slug}.md")):
        number += 1
        slug = f"{stem}-{number}"
    feature = Feature(slug, title)
    feature.spec = os.path.normpath(os.path.join(folder, f"{slug}.md")).replace(os.sep, "/")
    feature.base = (git.run(project.root, "rev-parse", "--verify", "HEAD") or "").strip()
    feature.at_start = tree.differences(project.root, feature.base)
    journal.record(project, "dev", event="started")
    return feature


def _in_all_worktrees(session: Session) -> dict[Feature, str]:
    """Each feature with the state folder that holds it: ours first, then the other worktrees'."""
    project = session.project
    inside = os.path.relpath(os.path.realpath(project.root), git.top_of(project.root) or project.root)
    tops = git.worktrees(project.root)
    homes = {os.path.realpath(os.path.join(top, inside, ".claude")) for top in tops} - {os.path.realpath(project.home)}
    others = sorted({state for home in homes for state in (folders_of(home)[0], in_project(home))})
    own = dict.fromkeys(stored(project), project.state)
    return own | {feature: state for state in others for feature in stored(project, state)}
