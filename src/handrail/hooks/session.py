"""SessionStart, SubagentStart and PostCompact."""

from __future__ import annotations

import os

from ..activation.record import Record
from ..core import git

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from . import Answer, Event

ACTIVE = {
    "en": "Handrail's hooks are running for this agent too.",
    "zh": "Handrail 的钩子对这个子代理同样生效。",
}


def handle(session: Session, event: Event, answer: Answer) -> None:
    if event["hook_event_name"] == "SubagentStart":
        _open_agent(session, event.get("agent_type", ""), answer)
    elif event["hook_event_name"] == "PostCompact":
        Record(session).forget()
    else:
        _open_session(session, event.get("source", "startup"), answer)


def _open_session(session: Session, source: str, answer: Answer) -> None:
    from ..core.session import prune
    from ..turn.brief import brief
    from ..turn.ledger import Ledger

    project = session.project
    _put_launcher_on_path(project.folder)
    changed = git.changed_files(project.root)
    position, instructions = _features(session, source) if project.is_on("dev") else ("", "")
    text = "\n".join(filter(None, [brief(session, changed) if project.is_on("brief") else "", position]))
    answer.context += [text or "Handrail", instructions]
    if source != "compact":  # which can come in the middle of a turn
        answer.notices.append(text)
        Ledger(session).remember_deleted(changed)
    if source != "resume":
        Record(session).forget()
    prune(project)


def _features(session: Session, source: str) -> tuple[str, str]:
    """Where each feature stands, and the instructions for the one that this conversation follows."""
    from ..workflow import feature as features

    project = session.project
    under_way = features.stored(project)
    if not under_way:
        return "", ""
    from ..workflow import report

    lines, instructions = [], ""
    for feature in under_way[:5]:
        same_client = source == "clear" and feature.client == os.environ.get("CLAUDE_PID") and not instructions
        if feature.is_here(project) and (feature.session in (session.id, "") or same_client):
            if same_client:
                feature.take_up(project, session.id)
                feature.save(project.state)
            lines.append(report.position(project, feature))
            instructions = report.instructions(project, session.catalog, feature)
        else:
            lines.append(report.elsewhere(project, feature))
    return "\n".join(lines), instructions


def _put_launcher_on_path(runtime: str) -> None:
    if script := os.environ.get("CLAUDE_ENV_FILE"):
        folder = os.path.join(runtime, "bin").replace("'", "'\\''")
        with open(script, "a", encoding="utf-8") as file:
            file.write(f"\nexport PATH='{folder}':\"$PATH\"\n")


def _open_agent(session: Session, agent_type: str, answer: Answer) -> None:
    from ..activation.invoked import preloaded, team_rules
    from ..core.skills import CONTEXT_CAP

    answer.context.append(session.project.say(ACTIVE))
    skills, record = preloaded(session, agent_type), Record(session)
    for skill in skills:
        record.load(skill.id, "preloaded")
        answer.context.append(team_rules(session.project, skill, (CONTEXT_CAP - 100) // len(skills) - 2))
