"""`handrail explain`: the guard's verdict on a command. Nothing is run or logged."""

from __future__ import annotations

import argparse
import shlex
import sys

from ..core import events
from ..core.errors import Refusal
from ..core.events import FileChange, ToolCall
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from . import families
from .judge import Reading
from .policy import Policy
from .rule import PASS
from .verdict import verdict_of

TOOLS = ("Bash", "Monitor", "PowerShell", "Write", "Edit", "NotebookEdit", "Read", "Grep")

NO_COMMAND = {
    "en": "Give the command in quotes: handrail explain 'git reset --hard'",
    "zh": "请把命令放在引号里：handrail explain 'git reset --hard'",
}
NO_OBJECTION = {"en": "No rule objects to this.", "zh": "没有规则拦截这条命令。"}
IS_OFF = {
    "en": "HANDRAIL_OFF has switched the guard off, so nothing is stopped at present.",
    "zh": "HANDRAIL_OFF 已关闭守卫，目前不会拦截任何操作。",
}
HELP = {
    "command": {
        "en": "the command, or a file tool's path; - reads stdin",
        "zh": "命令，或文件工具的路径；- 表示从标准输入读取",
    },
    "tool": {"en": "the tool that makes the call (default: Bash)", "zh": "发起调用的工具（默认 Bash）"},
    "rules": {"en": "list the rules with their ids", "zh": "列出所有规则及其 id"},
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="handrail explain")
    parser.add_argument("--tool", choices=TOOLS, default="Bash", help=project.say(HELP["tool"]))
    parser.add_argument("--rules", action="store_true", help=project.say(HELP["rules"]))
    parser.add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    parser.add_argument("command", nargs=argparse.REMAINDER, help=project.say(HELP["command"]))
    options = parser.parse_args(arguments)
    words = options.command
    if words[1:] == ["--json"]:
        words, options.json = words[:1], True
    if options.rules:
        _list_rules(project, options.json)
    elif not words:
        raise Refusal(project.say(NO_COMMAND))
    else:
        text = sys.stdin.read() if words == ["-"] else words[0] if len(words) == 1 else shlex.join(words)
        _explain(project, options.tool, text, options.json)
    return 0


def _call_of(tool: str, text: str) -> ToolCall:
    if tool in ("Read", "Grep"):
        return ToolCall(events.READ, tool, path=text)
    if tool in ("Write", "Edit", "NotebookEdit"):
        return ToolCall(
            events.CHANGE, tool, changes=[FileChange(events.WRITE if tool == "Write" else events.EDIT, text)]
        )
    return ToolCall(events.SHELL, tool, command=text, dialect="powershell" if tool == "PowerShell" else "bash")


def _explain(project: Project, tool: str, text: str, in_json: bool) -> None:
    verdict = verdict_of(Reading(project, _call_of(tool, text)).examine())
    answer = vars(verdict) if verdict else {"decision": PASS, "rule": None, "message": project.say(NO_OBJECTION)}
    if not project.is_on("guard"):
        project.problems.append(project.say(IS_OFF))
    heading = f"{answer['decision']} {answer['rule'] or ''}".strip()
    print(as_json(answer) if in_json else f"{heading}\n{answer['message']}")


def _list_rules(project: Project, in_json: bool) -> None:
    policy = Policy(project, families.index(project)[1])
    rules = sorted(families.all_rules() + policy.rules, key=lambda rule: rule.id)
    rows = [{"id": rule.id, "decision": policy.decision(rule), "reason": project.say(rule.reason)} for rule in rules]
    lines = [f"{row['id']:<26} {row['decision']:<5} {row['reason']}" for row in rows]
    print(as_json({"rules": rows}) if in_json else "\n".join(lines))
