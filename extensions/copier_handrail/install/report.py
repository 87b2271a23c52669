"""The closing message: what was installed, what stayed the team's, what to try first and how to update."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

from ..sources import Data, agents, commands
from .answers import update_command
from .destination import RESTORE, Destination
from .plan import Outcome, Plan
from .shared import files, git, installed

INSTALLED = {"en": "Handrail is installed in {root}.", "zh": "Handrail 已安装到 {root}。"}
UPDATED = {"en": "Handrail is updated. Files changed: {count}.", "zh": "Handrail 已更新，改动了 {count} 个文件。"}
PRETENDED = {
    "en": "Nothing was written. Files that would change: {count}.",
    "zh": "没有写入任何文件。实际运行会改动 {count} 个文件。",
}
STACK = {
    "backend": {"en": "Back end  {value}", "zh": "后端    {value}"},
    "web": {"en": "Web       {value}", "zh": "Web 端  {value}"},
    "mobile": {"en": "Mobile    {value}", "zh": "移动端  {value}"},
    "database": {"en": "Database  {value}", "zh": "数据库  {value}"},
}
FROM = {"en": "{value}, from {source}", "zh": "{value}，依据：{source}"}
SKILLS = {"en": "Skills    {count} in .claude/skills", "zh": "技能    {count} 个，位于 .claude/skills"}
COMMANDS = {"en": "Commands  {names}", "zh": "命令    {names}"}
AGENTS = {"en": "Agents    {names}", "zh": "子代理  {names}"}
HOOKS = {"en": "Hooks     merged into {names}", "zh": "钩子    已合并到 {names}"}
CHANGED_ANSWERS = {"en": "Answers that changed:", "zh": "有变化的答案："}
NOT_A_QUESTION = {
    "en": "-d {name} had no effect: there is no such question.",
    "zh": "-d {name} 没有生效：没有这个问题。",
}
IGNORED = {
    "en": "Git ignores {path}, so your teammates will not get this setup. To share it, take that rule out of "
    "{source} (keep ignoring .claude/settings.local.json).",
    "zh": "git 忽略了 {path}，队友将拿不到这套配置。如需共享，请从 {source} 中去掉该规则"
    "（.claude/settings.local.json 仍应忽略）。",
}
HOOKS_OFF = {
    "en": "{path} sets disableAllHooks, so nothing is enforced until you take that out.",
    "zh": "{path} 设置了 disableAllHooks，去掉它之后规则才会被强制执行。",
}
NO_REPOSITORY = {
    "en": "This folder is not a git repository. Run `git init` there: updates and `/check` need it. If you meant "
    "another folder, `python3 .claude/handrail remove` undoes this.",
    "zh": "该目录不是 git 仓库。请在其中运行 `git init`，更新和 `/check` 都依赖它。"
    "如果是路径写错了，运行 `python3 .claude/handrail remove` 即可撤销。",
}
NEXT = {
    "en": "Next:\n"
    "  1. Commit the new files. Teammates get the setup with `git pull`, and need only Python 3.9.\n"
    "  2. Start `claude` here and try `/check`, or `/dev` with a small feature.\n"
    "  3. If anything seems off, run `python3 .claude/handrail doctor`.",
    "zh": "接下来：\n"
    "  1. 提交新增的文件。队友 `git pull` 即可使用，只需装有 Python 3.9。\n"
    "  2. 在此目录启动 `claude`，试试 `/check`，或用 `/dev` 做一个小功能。\n"
    "  3. 遇到问题时运行 `python3 .claude/handrail doctor`。",
}
REVIEW = {"en": "Review the changes with `git diff`, then commit them.", "zh": "请用 `git diff` 查看改动，然后提交。"}
UPDATE = {
    "en": "To update or to change an answer, commit your work and run this in the repository:\n  {command}",
    "zh": "要更新或修改答案，请先提交手头的改动，再在仓库中运行：\n  {command}",
}
LOCAL_SOURCE = {
    "en": "Updates come from {path}, so pull there first. On a machine without that folder, run the install command "
    "again from any clone: it keeps your answers and edits too.",
    "zh": "更新取自 {path}，请先在那里执行 git pull。在没有该目录的机器上，用任意一份克隆重新运行安装命令即可，"
    "答案和修改同样会保留。",
}
OUTCOMES: dict[Outcome, dict[str, str]] = {
    "theirs": {
        "en": "You have your own under these names. They stay yours, and ours are left out:",
        "zh": "以下名称你已有自己的版本，保持不变，Handrail 的同名内容不会安装：",
    },
    "renamed": {
        "en": "You have your own under these names. They stay yours, and ours go beside them:",
        "zh": "以下名称你已有自己的文件，保持不变，Handrail 的文件改用另一个名字：",
    },
    "deleted": {
        "en": "You deleted these, so they stay deleted. Updating with `-d restore=PATH` brings one back:",
        "zh": "以下文件已被你删除，不会再装回；如需恢复，更新时加上 `-d restore=路径`：",
    },
    "retired": {
        "en": "No longer selected or shipped, but kept because your team wrote in them:",
        "zh": "以下文件已取消勾选或不再提供，但含有团队写的内容，因此保留：",
    },
    "merged": {"en": "Your edits were merged with the new version in:", "zh": "以下文件中你的修改已与新版本合并："},
    "held": {
        "en": "Left exactly as you edited them, because the new version could not be merged in. To take it instead, "
        "delete yours and update with `-d restore=PATH`:",
        "zh": "以下文件无法合并新版本，保持你修改后的原样；如需改用新版本，删除该文件后加上 `-d restore=路径` 再更新：",
    },
}
CONFLICTS: dict[Outcome, dict[str, str]] = {
    "conflicted": {
        "en": "CONFLICTS. Choose between the lines marked <<<<<<< and >>>>>>> in these files before you commit:",
        "zh": "有冲突。提交前请处理以下文件中 <<<<<<< 与 >>>>>>> 之间的内容：",
    },
    "rejected": {
        "en": "CONFLICTS. Your files are unchanged. Apply what you want from these patches, then delete them:",
        "zh": "有冲突。你的文件未被改动，请从以下补丁中取用所需的内容，然后删除补丁：",
    },
}


def closing(destination: Destination, plan: Plan, answers: Data, before: Data, detected: Data, options: Any) -> str:
    say, is_first = destination.say, not destination.record.files
    findings = [
        _listed(say(CHANGED_ANSWERS), list(_changed_answers(before, answers))),
        "\n".join(note[destination.project.language] for note in detected["notes"] if is_first),
        "\n".join(say(NOT_A_QUESTION, name=name) for name in options["data"] if name not in (*answers, RESTORE)),
        *(_listed(say(heading), plan.outcomes[outcome]) for outcome, heading in OUTCOMES.items()),
        _ignored(destination, plan),
        _hooks_off(destination),
    ]
    update = say(UPDATE, command=update_command(answers, plan.record.answers_file))
    if options["pretend"]:
        headline = say(PRETENDED, count=len(plan.changes))
        paragraphs = [headline, "" if is_first else "\n".join(f"  {path}" for path in plan.changes), *findings]
    elif is_first:
        contents = _contents(destination, plan, answers, detected["evidence"])
        source = say(LOCAL_SOURCE, path=answers["_src_path"]) if os.path.isabs(answers["_src_path"]) else ""
        findings += [] if git.run(str(destination.root), "rev-parse", "--git-dir") else [say(NO_REPOSITORY)]
        paragraphs = [_listed(say(INSTALLED, root=destination.root), contents), *findings, say(NEXT), update, source]
    else:
        paragraphs = [say(UPDATED, count=len(plan.changes)), *findings, say(REVIEW) if plan.changes else "", update]
    return "\n" + "\n\n".join(filter(None, [*paragraphs, conflicts(destination, plan)]))


def conflicts(destination: Destination, plan: Plan) -> str:
    return "".join(_listed(destination.say(heading), plan.outcomes[outcome]) for outcome, heading in CONFLICTS.items())


def _contents(destination: Destination, plan: Plan, answers: Data, evidence: Mapping[str, str]) -> list[str]:
    say, ours = destination.say, plan.record.files
    values = {name: say(FROM, value=answers[name], source=source) for name, source in evidence.items()}
    return [
        *(say(row, value=values.get(name, answers[name])) for name, row in STACK.items() if answers[name] != "none"),
        say(SKILLS, count=sum(f".claude/skills/{id}/SKILL.md" in ours for id in answers["skills"])),
        say(COMMANDS, names=" ".join(f"/{name}" for name in commands() if f".claude/skills/{name}/SKILL.md" in ours)),
        say(AGENTS, names=", ".join(name for name in agents() if f".claude/agents/{name}.md" in ours)),
        say(HOOKS, names=", ".join(plan.record.settings)),
    ]


def _changed_answers(before: Data, after: Data) -> Iterator[str]:
    for name, new in after.items():
        old = before.get(name, new)
        if old == new or name.startswith("_"):
            continue
        if isinstance(old, list):
            added, dropped = (f"+{it}" for it in new if it not in old), (f"-{it}" for it in old if it not in new)
            yield f"{name}: {' '.join([*added, *dropped])}"
        else:
            yield name if isinstance(new, dict) else f"{name}: {old or '-'} → {new or '-'}"


def _ignored(destination: Destination, plan: Plan) -> str:
    """The first rule that keeps a part of the setup out of git, which names it as `source:line:pattern<tab>path`."""
    paths = (
        str((destination.root / path).resolve()) for path in (installed.SETTINGS, *plan.record.files)
    )  # git refuses links
    matches = git.run(str(destination.root), "check-ignore", "--verbose", "--", *paths) or ""
    for match in matches.splitlines():
        rule, _, path = match.rpartition("\t")
        if ":!" not in rule:
            return destination.say(
                IGNORED, path=os.path.relpath(path, destination.root), source=rule.rpartition(":")[0]
            )
    return ""


def _hooks_off(destination: Destination) -> str:
    for path in (installed.LOCAL_SETTINGS, installed.SETTINGS):  # the first that has the key decides
        settings = files.read_object(str(destination.root / path), [])
        if "disableAllHooks" in settings:
            return destination.say(HOOKS_OFF, path=path) if settings["disableAllHooks"] else ""
    return ""


def _listed(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"  {item}" for item in items)]) if items else ""
