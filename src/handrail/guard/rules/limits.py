"""Commands that the guard cannot read, and paths that the team has put off limits."""

from __future__ import annotations

import os

from ...core.globs import best_match
from ...shell.syntax import MAX_CHARACTERS, MAX_DEPTH, MAX_STEPS, TooLarge
from ..case import MAX_SECONDS
from ..effects import DELETE_TREE, MOVE, WRITES
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..case import Case
    from ..touching import Target

UNREADABLE = Rule(
    "shell.unreadable",
    ASK,
    {"en": "The command cannot be parsed, so what it does is unknown.", "zh": "这条命令无法解析，不知道它会做什么。"},
    {
        "en": "Close every quote and bracket, or split it into simpler commands.",
        "zh": "补全引号和括号，或拆成几条简单的命令。",
    },
)
TOO_LARGE = Rule(
    "shell.too-large",
    ASK,
    {
        "en": f"The command is too much to judge: the limits are {MAX_CHARACTERS:,} characters, "
        f"{MAX_DEPTH} nested levels, {MAX_STEPS:,} steps and {MAX_SECONDS} seconds.",
        "zh": f"命令过大，无法判定。上限为 {MAX_CHARACTERS:,} 个字符、{MAX_DEPTH} 层嵌套、"
        f"{MAX_STEPS:,} 个步骤和 {MAX_SECONDS} 秒。",
    },
    {"en": "Split it up, and write long text with the Write tool.", "zh": "拆开执行，长文本改用 Write 工具写入。"},
)
PROTECTED = Rule(
    "files.protected",
    ASK,
    {"en": "The team protects this path in handrail.json.", "zh": "团队在 handrail.json 中保护了这个路径。"},
    {"en": "Leave it as it is, or tell the user why it must change.", "zh": "保持原样，或向用户说明为什么必须改动。"},
)
RULES = [UNREADABLE, TOO_LARGE, PROTECTED]


def report(failure: Exception, case: Case) -> None:
    case.report(TOO_LARGE if isinstance(failure, TooLarge) else UNREADABLE, "")


def check_protected(target: Target, case: Case) -> None:
    paths = [target.path]
    if target.kind in (DELETE_TREE, MOVE) and os.path.isdir(target.path):
        from ..listing import MAX_ENTRIES, walk

        paths += [path for path, _ in zip(walk(target.path), range(MAX_ENTRIES))]
    names = [relative for path in paths if (relative := case.project.relative(path))]
    rules = [(PROTECTED, case.policy.protected_paths), *case.policy.protected]
    if target.kind in WRITES and not target.call.opened and target.call.name not in ("checkout", "restore"):
        rules += case.policy.generated  # the script that generates them may write them
    for rule, globs in rules:
        # A folder's name protects what is in it, with or without the closing slash.
        patterns = [form for pattern in globs for form in (pattern, f"{pattern.rstrip('/')}/")]
        if found := next((name for name in names if best_match(patterns, name)), None):
            case.report(rule, found, call=target.call)
