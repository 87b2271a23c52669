"""`handrail new`: starts a skill, rule, agent or hook that is valid as it stands. It never overwrites."""

from __future__ import annotations

import argparse
import json
import os
import re

from ..clients.hook_line import hook_line
from ..core.errors import Refusal
from ..core.project import Project
from ..doctor import client
from ..installation.applying import Changes, apply, is_inside
from ..installation.installed import SETTINGS, Record
from ..installation.settings_merge import merged

# Where a piece of each kind lies, and then the places where the same name would clash with it.
PLACES = {
    "skill": ["skills/{name}/SKILL.md", "skills/{name}", "commands/{name}.md"],
    "rule": ["rules/{name}.md"],
    "agent": ["agents/{name}.md"],
    "hook": ["hooks/{name}.py"],
}
RESERVED = {"skill": client.BUILT_IN_COMMANDS, "agent": [name.lower() for name in client.BUILT_IN_AGENTS]}
OPTIONS_OF = {"description": ("skill", "agent"), "paths": ("skill", "rule"), "event": ("hook",), "matcher": ("hook",)}

HELP = {
    "new": {"en": "Start a skill, rule, agent or hook.", "zh": "新建技能、规则、子代理或钩子。"},
    "name": {"en": "lower-case letters, digits and hyphens", "zh": "小写字母、数字和连字符"},
    "description": {"en": "skill or agent: when to use it", "zh": "技能或子代理：何时使用"},
    "paths": {"en": "skill or rule: the files that it is about", "zh": "技能或规则：适用于哪些文件"},
    "event": {"en": "hook: when it runs (default: PreToolUse)", "zh": "钩子：何时运行（默认 PreToolUse）"},
    "matcher": {
        "en": "hook: which tools, such as 'Edit|Write' (default: all)",
        "zh": "钩子：针对哪些工具，如 'Edit|Write'（默认全部）",
    },
}
BODIES = {
    "skill": {
        "en": "## When to trigger\n\nName the tasks that need this skill.\n\n## Core rules\n\n"
        "Give each rule its reason, and a short example from this repository.\n\n## Forbidden\n\n"
        "List what must never be done, and what to do instead.\n\n## Reference code\n\n"
        "Name up to three files to imitate.\n\n## Checklist\n\n- [ ] Say how to tell that the work is done.\n",
        "zh": "## 触发条件\n\n写明哪些任务需要这个技能。\n\n## 核心规范\n\n"
        "每条规范都写上原因，并附一个取自本仓库的简短示例。\n\n"
        "## 禁止事项\n\n列出绝不能做的事，以及应该怎么做。\n\n## 参考代码\n\n最多列出三个可供模仿的文件。\n\n"
        "## 检查清单\n\n- [ ] 写明怎样才算完成。\n",
    },
    "rule": {
        "en": "- Write each rule as one line, with its reason.\n",
        "zh": "- 每条规则写一行，并说明原因。\n",
    },
    "agent": {
        "en": "Say what this agent does, the steps that it takes, and what its answer contains.\n",
        "zh": "写明这个子代理负责什么、按哪些步骤做，以及回答里要包含什么。\n",
    },
}
DESCRIPTION = {"en": "Use when the task is about {topic}.", "zh": "任务涉及 {topic} 时使用。"}
HOOK = '''"""{about}"""

import json
import sys


def objection(event):
    """{task}"""
    return None


def main():
    event = json.loads(sys.stdin.buffer.read())
    reason = objection(event)
    if reason:
{answer}
        sys.stdout.write(json.dumps(answer))


if __name__ == "__main__":
    main()
'''
HOOK_ABOUT = {"en": "Runs on {event}.", "zh": "在 {event} 时运行。"}
HOOK_TASK = {"en": "Return what is wrong, or None if all is well.", "zh": "有问题就返回原因; 没有问题返回 None。"}
# How a hook objects: the client takes a different answer for each kind of event.
DENY = """        output = {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": reason,
        }
        answer = {"hookSpecificOutput": output}"""
BLOCK = '        answer = {"decision": "block", "reason": reason}'
BLOCK_ONCE = f"""        if event.get("stop_hook_active"):
            return
{BLOCK}"""
TELL = '        answer = {"systemMessage": reason}'
ANSWERS = {
    "PreToolUse": DENY,
    "PostToolUse": BLOCK,
    "UserPromptSubmit": BLOCK,
    "Stop": BLOCK_ONCE,
    "SubagentStop": BLOCK_ONCE,
}
# Wiring one of these replaces what the client does by itself, so an empty hook would break it.
REPLACING_EVENTS = ("WorktreeCreate", "WorktreeRemove")

BAD_NAME = {
    "en": "{name} cannot be a name. Use up to 64 lower-case letters, digits and hyphens, as in order-refunds.",
    "zh": "{name} 不能用作名称。请使用小写字母、数字和连字符，最多 64 个字符，例如 order-refunds。",
}
TAKEN = {
    "en": "{path} exists already. Edit it, or choose another name; nothing was changed.",
    "zh": "{path} 已存在。请直接编辑它，或换一个名称；本次没有改动任何文件。",
}
BUILT_IN = {
    "en": "Claude Code has its own {name}, which this would hide. Choose another name.",
    "zh": "Claude Code 自带 {name}，同名会把它遮蔽。请换一个名称。",
}
WRONG_OPTION = {"en": "--{option} is only for: {kinds}.", "zh": "--{option} 只适用于：{kinds}。"}
BAD_MATCHER = {
    "en": "--matcher is not a regular expression ({reason}). Write it like 'Edit|Write'.",
    "zh": "--matcher 不是合法的正则表达式（{reason}），请写成类似 'Edit|Write' 的形式。",
}
OUTSIDE = {
    "en": "A link takes {path} out of this repository. Replace it with a real file or folder; nothing was changed.",
    "zh": "{path} 经由链接指向了仓库之外。请把链接换成真实的文件或目录；本次没有改动任何文件。",
}
CANNOT_WRITE = {
    "en": "Cannot write ({error}); nothing was changed.",
    "zh": "无法写入（{error}）；本次没有改动任何文件。",
}
DONE = {
    "en": "READY Wrote:\n{paths}\nFill in {first}, then run `python3 .claude/handrail doctor`.",
    "zh": "READY 已写入：\n{paths}\n请填写 {first}，然后运行 `python3 .claude/handrail doctor`。",
}


def main(project: Project, arguments: list[str]) -> int:
    options = _parser(project).parse_args(arguments)
    path = _free_path(project, options.kind, options.name)
    for option, kinds in OPTIONS_OF.items():
        if getattr(options, option) and options.kind not in kinds:
            raise Refusal(project.say(WRONG_OPTION, option=option, kinds=", ".join(kinds)))
    changes = _hook(project, path, options) if options.kind == "hook" else _page(project, path, options)
    for changed in changes:
        if not is_inside(project.root, changed):
            raise Refusal(project.say(OUTSIDE, path=changed))
    try:
        apply(project.root, changes)
    except OSError as error:
        raise Refusal(project.say(CANNOT_WRITE, error=error)) from None
    print(project.say(DONE, paths="\n".join(f"  {changed}" for changed in changes), first=path))
    return 0


def _parser(project: Project) -> argparse.ArgumentParser:
    helps = {name: project.say(text) for name, text in HELP.items()}
    events = [event for event in client.EVENTS if event not in REPLACING_EVENTS]
    parser = argparse.ArgumentParser("handrail new", description=helps["new"])
    parser.add_argument("kind", choices=PLACES)
    parser.add_argument("name", help=helps["name"])
    parser.add_argument("--description", metavar="TEXT", help=helps["description"])
    parser.add_argument("--paths", nargs="+", default=[], metavar="GLOB", help=helps["paths"])
    parser.add_argument("--event", choices=events, metavar="EVENT", help=helps["event"])
    parser.add_argument("--matcher", metavar="TOOLS", help=helps["matcher"])
    return parser


def _free_path(project: Project, kind: str, name: str) -> str:
    separators = "-" if kind in RESERVED else "-_"  # the client restricts only the names that it calls by
    if len(name) > 64 or not re.fullmatch(rf"[a-z0-9]+([{separators}][a-z0-9]+)*", name):
        raise Refusal(project.say(BAD_NAME, name=json.dumps(name, ensure_ascii=False)))
    if name in RESERVED.get(kind, []):
        raise Refusal(project.say(BUILT_IN, name=name))
    paths = [f".claude/{place.format(name=name)}" for place in PLACES[kind]]
    for path in paths:
        folder, file = os.path.split(os.path.join(project.root, path))
        # A name that differs only in case is the same file on a teammate's Mac.
        if os.path.isdir(folder) and file.lower() in map(str.lower, os.listdir(folder)):
            raise Refusal(project.say(TAKEN, path=path))
    return paths[0]


def _page(project: Project, path: str, options: argparse.Namespace) -> Changes:
    topic = options.name.replace("-", " ")
    description = json.dumps(options.description or project.say(DESCRIPTION, topic=topic), ensure_ascii=False)
    fields = [f"name: {json.dumps(options.name)}", f"description: {description}"]
    extra: Changes = {}
    if options.kind == "rule":
        globs = [f"  - {json.dumps(glob, ensure_ascii=False)}" for glob in options.paths]
        fields = ["paths:", *globs] if globs else []
    elif options.kind == "agent":
        fields.append("tools: Read, Grep, Glob, Skill")
    else:  # in frontmatter, `paths` would hide the skill until such a file had been touched
        triggers = {"paths": options.paths, "keywords": [topic], "examples": []}
        rows = ",\n".join(f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in triggers.items())
        extra[path.replace("SKILL.md", "triggers.json")] = f"{{\n{rows}\n}}\n".encode()
    head = "\n".join(["---", *fields, "---", "", ""]) if fields else ""
    return {path: f"{head}# {topic.capitalize()}\n\n{project.say(BODIES[options.kind])}".encode(), **extra}


def _hook(project: Project, path: str, options: argparse.Namespace) -> Changes:
    event = options.event or "PreToolUse"
    try:
        re.compile("" if options.matcher in (None, "*") else options.matcher)
    except re.error as error:
        raise Refusal(project.say(BAD_MATCHER, reason=error)) from None
    texts = {"about": project.say(HOOK_ABOUT, event=event), "task": project.say(HOOK_TASK)}
    changes: Changes = {path: HOOK.format(answer=ANSWERS.get(event, TELL), **texts).encode()}
    # A client started in a part's folder reads only that folder's settings.
    stubs = [file for file in Record.of(project).settings if os.path.isfile(os.path.join(project.root, file))]
    for settings in dict.fromkeys([SETTINGS, *(stub for stub in stubs if stub.endswith(SETTINGS))]):
        script = "../" * (settings.count("/") - 1) + path
        # Python exits with 2 when its script is missing, and the client would take that as a refusal.
        command = hook_line(script, options="-I")
        group = {"matcher": options.matcher} if options.matcher else {}
        group["hooks"] = [{"type": "command", "command": command, "timeout": 30}]
        changes[settings], _ = merged(project, settings, {}, {"hooks": {event: [group]}})
    return changes
