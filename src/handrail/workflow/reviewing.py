"""Every feature is reviewed once it is built. Only a hook can note that it was."""

from __future__ import annotations

import os

from ..core import git
from ..core.file_kinds import is_document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .feature import Feature

REVIEWER = "code-reviewer"
FILES_AT_MOST = 60

BY_AGENT = {
    "en": "Have the feature reviewed: run the `{agent}` agent in the foreground. Give it the user's request word for "
    "word, {spec}, and this command:\n{command}\nMake the changes that it lists under “Mend”, and pass on what it "
    "lists under “For the user”. Then run `handrail dev verify`.",
    "zh": "请先审查这个功能：在前台运行 `{agent}` 子代理，把用户的原话、{spec} 和下面这条命令交给它：\n{command}\n"
    "落实它列在“需要修改”下的内容，把“告知用户”下的内容转告用户，然后运行 `handrail dev verify`。",
}
BY_MODEL = {
    "en": "Review the feature against {spec} with this command, mend what you find, then run `handrail dev verify`:"
    "\n{command}",
    "zh": "请用下面的命令对照 {spec} 审查这个功能，修复发现的问题，然后运行 `handrail dev verify`：\n{command}",
}
COMPANIONS = {
    "en": "First see whether the feature needs these too, as such changes here usually do:",
    "zh": "在此之前，先看看这个功能是否也需要以下改动，本仓库的同类改动通常都有：",
}


def request(project: Project, feature: Feature, changed: list[str], base: str) -> str:
    """`base` is the commit against which the `changed` files show the feature's own work."""
    import shlex

    from ..conventions.together import missing_companions

    files = sorted(path for path in changed if not is_document(path))
    named = map(project.from_here, files if len(files) <= FILES_AT_MOST else ())
    command = shlex.join(["handrail", "review", *(["--since", base[:12]] if base else []), *named])
    has_agent = os.path.exists(os.path.join(project.home, "agents", f"{REVIEWER}.md"))
    text = project.say(BY_AGENT if has_agent else BY_MODEL, agent=REVIEWER, spec=feature.spec, command=command)
    in_base = git.run(project.root, "ls-tree", "-r", "-z", "--name-only", base, "--", *files) if base and files else ""
    due = missing_companions(project, set(files) - set((in_base or "").split("\0")), changed)
    return "\n".join([text, *[project.say(COMPANIONS)] * bool(due), *(f"- {sentence}" for sentence in due)])
