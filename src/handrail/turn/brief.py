"""What the person and the model are told when a session opens."""

from __future__ import annotations

import os
import time

from ..core import git, notes
from ..core.shortening import first_few

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session

BRANCH = {"en": "Branch: {name}", "zh": "分支：{name}"}
DETACHED = {"en": "Branch: none (detached at {commit})", "zh": "分支：无（游离于 {commit}）"}
NO_GIT = {"en": "Not a git repository", "zh": "不是 git 仓库"}
UNCOMMITTED = {"en": "Uncommitted files: {count}", "zh": "未提交的文件：{count}"}
TODOS = {"en": "TODO: {open} open, {done} done", "zh": "待办：{open} 项未完成，{done} 项已完成"}
SWITCHED_OFF = {"en": "Switched off by HANDRAIL_OFF: {parts}", "zh": "已由 HANDRAIL_OFF 关闭：{parts}"}
SHORTCUTS = {
    "dev": {"en": "build a feature", "zh": "开发功能"},
    "crud": {"en": "generate a module", "zh": "生成模块"},
    "check": {"en": "check changes", "zh": "检查改动"},
    "progress": {"en": "report", "zh": "汇报进度"},
    "handrail": {"en": "maintain this setup", "zh": "维护配置"},
}


def brief(session: Session, changed: dict[str, str] | None) -> str:
    project = session.project
    name = project.facts.get("project_name") or os.path.basename(project.root)
    lines = [f"Handrail · {name} · {time.strftime('%Y-%m-%d')}"]
    head = git.head(project.root)
    if head is None or changed is None:
        lines.append(project.say(NO_GIT))
    else:
        branch = head.removeprefix("refs/heads/")
        lines.append(project.say(DETACHED, commit=head[:7]) if branch == head else project.say(BRANCH, name=branch))
        lines.append(project.say(UNCOMMITTED, count=len(changed)) + (f" ({some(list(changed), 5)})" if changed else ""))
    still_open, done = notes.items(project.root)
    lines.append(project.say(TODOS, open=len(still_open), done=len(done)))
    if parts := os.environ.get("HANDRAIL_OFF"):
        lines.append(project.say(SWITCHED_OFF, parts=parts))
    ours = (command for command in SHORTCUTS if session.catalog.is_ours(command))
    lines.append(" · ".join(f"/{command} {project.say(SHORTCUTS[command])}" for command in ours))
    return "\n".join(filter(None, lines))


def some(names: list[str], limit: int) -> str:
    """The first few names, with the project's own files before the setup's."""
    return first_few(sorted(names, key=lambda name: name.startswith(".claude/")), limit)
