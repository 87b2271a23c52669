"""The closing message: what was installed, what stayed the team's, what to try first and how to update."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from itertools import groupby

from jinja2.runtime import Context

from handrail.core import files, git
from handrail.installation import installed, packing

from ..counted import counted
from ..sources import Data, agents, commands
from . import news, overview
from .answers import CONFIRMATION, update_command, without_credentials
from .destination import RESTORE, Destination
from .packs import LABEL
from .plan import REPLACED, Outcome, Plan

INSTALLED = {"en": "Handrail is installed in {root}.", "zh": "Handrail 已安装到 {root}。"}
UPDATED = {"en": "Handrail is updated. Files changed: {count}.", "zh": "Handrail 已更新，改动了 {count} 个文件。"}
PRETENDED = {
    "en": "Nothing was written. Files that would change: {count}.",
    "zh": "没有写入任何文件。实际运行会改动 {count} 个文件。",
}
SKILLS = {"en": "Skills    {count} in .claude/skills", "zh": "技能    {count} 个，位于 .claude/skills"}
COMMANDS = {"en": "Commands  {names}", "zh": "命令    {names}"}
AGENTS = {"en": "Agents    {names}", "zh": "子代理  {names}"}
HOOKS = {"en": "Hooks     merged into {names}", "zh": "钩子    已合并到 {names}"}
FACTS = {
    "en": "Habits    {count} counted in your code and written into the skills; "
    "`python3 .claude/handrail facts` lists them",
    "zh": "习惯    从代码中统计出 {count} 条并写入了技能，可用 `python3 .claude/handrail facts` 查看",
}
CHANGED_ANSWERS = {"en": "Answers that changed:", "zh": "有变化的答案："}
NOT_A_QUESTION = {
    "en": "-d {name} had no effect: there is no such question.",
    "zh": "-d {name} 没有生效：没有这个问题。",
}
PACKS = {"en": "Rule packs:", "zh": "规则包："}
NEWS = {"en": "New in Handrail:", "zh": "Handrail 的新变化："}
IGNORED = {
    "en": "Git ignores .claude/settings.json, by the rule {rule}. Teammates and git worktrees get no hooks. "
    "To share it, take that rule out (keep ignoring .claude/settings.local.json) and install again.",
    "zh": "规则 {rule} 让 git 忽略了 .claude/settings.json：队友拿不到这套配置，git worktree 中也不会有钩子。"
    "如需共享，请去掉该规则（.claude/settings.local.json 仍应忽略）后重新安装。",
}
UNIGNORED = {
    "en": "Git would have shared the hooks' settings but ignored files that they need, so {paths} now has exceptions "
    "for Handrail's files.",
    "zh": "按原有的忽略规则，钩子的配置会被共享，它们所需的文件却会被忽略，"
    "因此已在 {paths} 中为 Handrail 的文件加上例外。",
}
CREDENTIALS = {
    "en": "The token or password in an address was not saved. Updates need git to know it, for example from a "
    "credential helper.",
    "zh": "地址中的令牌或密码没有保存。更新时需要 git 自己能取得凭据，例如通过 credential helper。",
}
LEAKED = {
    "en": "The answers file held a token or password, which is now taken out. Git's history still has it: revoke it.",
    "zh": "答案文件中原先存有令牌或密码，现已移除。git 历史中仍有记录，请吊销该凭据。",
}
LARGE_FILE = {
    "en": "Your pre-commit hook check-added-large-files may refuse {path} ({size} kB). It looks only at new files, so "
    "commit once with `SKIP=check-added-large-files git commit`.",
    "zh": "pre-commit 的 check-added-large-files 可能会拒绝 {path}（{size} kB）。它只检查新增文件，"
    "首次提交时用 `SKIP=check-added-large-files git commit` 即可。",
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
    "  1. Start `claude` here and run `/handrail learn`. It drafts checks from your code and your written rules.\n"
    "  2. Commit the new files. Teammates get the setup with `git pull`, and need only Python 3.9.\n"
    "  3. If anything seems off, run `python3 .claude/handrail doctor`.",
    "zh": "接下来：\n"
    "  1. 在此目录启动 `claude`，运行 `/handrail learn`，它会根据你们的代码和成文规范起草检查规则。\n"
    "  2. 提交新增的文件。队友 `git pull` 即可使用，只需装有 Python 3.9。\n"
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
    "replaced": {
        "en": f"These are part of Handrail's program, so they were put back as shipped or removed. The changed "
        f"versions are in {REPLACED}:",
        "zh": f"以下文件属于 Handrail 的程序，已恢复原样或移除；被改动过的版本保存在 {REPLACED}：",
    },
    "stale_pack": {
        "en": "These rule packs could not be fetched, and stay as they were:",
        "zh": "以下规则包获取失败，保持原样：",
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


def closing(destination: Destination, plan: Plan, answers: Data, before: Data, context: Context) -> str:
    say, is_first = destination.say, not destination.record.files
    detected, options = context["detected"], context["_copier_conf"]
    no_questions = [name for name in options["data"] if name not in (*answers, RESTORE, CONFIRMATION)]
    findings = [
        _news(destination, before),
        _listed(say(CHANGED_ANSWERS), list(_changed_answers(before, answers))),
        "\n".join(note.get(answers["language"], note["en"]) for note in detected["notes"] if is_first),
        "\n".join(say(NOT_A_QUESTION, name=name) for name in no_questions),
        _listed(say(PACKS), list(_changed_packs(destination.record.packs, plan.record.packs))),
        *(_listed(say(heading), plan.outcomes[outcome]) for outcome, heading in OUTCOMES.items()),
        _sharing(destination, plan),
        say(LEAKED) if _has_credentials(before) else "",
        say(CREDENTIALS) if _has_credentials(context["_copier_answers"]) else "",
        _hooks_off(destination),
        _large_file(destination, plan),
    ]
    update = say(UPDATE, command=update_command(answers, plan.record.answers_file))
    if options["pretend"]:
        headline = say(PRETENDED, count=len(plan.changes))
        paragraphs = [headline, "" if is_first else "\n".join(f"  {path}" for path in plan.changes), *findings]
    elif is_first:
        contents = _contents(destination, plan, answers, detected["evidence"])
        stated = sum(fact["stated"] for fact in counted(context).facts)
        contents += [say(FACTS, count=stated)] if stated else []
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
    return [
        *overview.rows(say, answers, evidence),
        say(SKILLS, count=sum(f".claude/skills/{id}/SKILL.md" in ours for id in answers["skills"])),
        say(COMMANDS, names=" ".join(f"/{name}" for name in commands() if f".claude/skills/{name}/SKILL.md" in ours)),
        say(AGENTS, names=", ".join(name for name in agents() if f".claude/agents/{name}.md" in ours)),
        say(HOOKS, names=", ".join(plan.record.settings)),
    ]


def _changed_answers(before: Data, after: Data) -> Iterator[str]:
    for name, new in after.items():
        old = before.get(name, new)
        if old == new or name.startswith("_") or name == "packs":
            continue
        if isinstance(old, list):
            added, dropped = (f"+{it}" for it in new if it not in old), (f"-{it}" for it in old if it not in new)
            yield f"{name}: {' '.join([*added, *dropped])}"
        else:
            yield name if isinstance(new, dict) else f"{name}: {old or '-'} → {new or '-'}"


def _changed_packs(before: Data, after: Data) -> Iterator[str]:
    def commit(packs: Data, source: str) -> str:
        return str(packs[source]["commit"].removeprefix(LABEL)[:10]) if source in packs else "-"

    for source in {**before, **after}:
        if commit(before, source) != commit(after, source):
            yield f"{source}: {commit(before, source)} → {commit(after, source)}"


def _news(destination: Destination, before: Data) -> str:
    language = destination.project.language
    items = news.items_since(str(before["_commit"]), language) if "_commit" in before else []
    lines = []
    for heading, group in groupby(items[: news.MOST_ITEMS], key=lambda item: item[0]):
        lines += [*([heading] if heading else []), *(f"- {text}" for _, text in group)]
    if len(items) > news.MOST_ITEMS:
        lines.append(destination.say(news.MORE, count=len(items) - news.MOST_ITEMS, name=news.changelog_name(language)))
    return _listed(destination.say(NEWS), lines)


def _has_credentials(answers: Data) -> bool:
    return any(
        address != without_credentials(address) for address in (answers.get("_src_path", ""), *answers.get("packs", []))
    )


def _sharing(destination: Destination, plan: Plan) -> str:
    if plan.private_by:
        return destination.say(IGNORED, rule=plan.private_by)
    paths = [path for path in plan.record.git_files if path.endswith(".gitignore") and path in plan.changes]
    return destination.say(UNIGNORED, paths=", ".join(paths)) if paths else ""


def _large_file(destination: Destination, plan: Plan) -> str:
    is_limited = b"check-added-large-files" in (destination.read(".pre-commit-config.yaml") or b"")
    if not is_limited or packing.ARCHIVE in destination.record.files:
        return ""
    return destination.say(LARGE_FILE, path=packing.ARCHIVE, size=len(plan.changes.get(packing.ARCHIVE) or b"") // 1024)


def _hooks_off(destination: Destination) -> str:
    for path in (installed.LOCAL_SETTINGS, installed.SETTINGS):  # the first that has the key decides
        settings = files.read_object(str(destination.root / path), [])
        if "disableAllHooks" in settings:
            return destination.say(HOOKS_OFF, path=path) if settings["disableAllHooks"] else ""
    return ""


def _listed(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"  {item}" for item in items)]) if items else ""
