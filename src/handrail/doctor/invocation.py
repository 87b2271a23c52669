"""What goes wrong when a skill is listed, loaded or run, though its file is well formed."""

from __future__ import annotations

import math
import re
import unicodedata
from pathlib import Path

from ..core.skills import personal_home
from ..installation.installed import SETTINGS
from . import client
from .audit import Audit, Fault
from .pieces import Piece, located, pieces_of

_INJECTION = re.compile(r"(?<![\w`])!`([^`\n]+)`|^[ \t]*```![ \t]*\n(.*?)```", re.M | re.S)
_ARGUMENT = re.compile(r"(?<!\\)\$(?:ARGUMENTS|\d)")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)", re.M)

INJECTABLE = Fault(
    "shell-injection",
    "error",
    "The arguments are pasted unescaped into a command that runs on loading, so they can run anything. "
    "=> Take them out of the command, and tell the model to run it.",
    "参数会不经转义地拼进加载时执行的命令，可被用来运行任意命令。 => 把参数从命令里去掉，改为让模型自己运行这条命令。",
)
ACCIDENTAL = Fault(
    "shell-injection",
    "error",
    "This example runs as a command whenever the skill loads, even inside a code block. "
    "=> Put a space between the exclamation mark and the backtick, or describe them in words.",
    "这个示例会在每次加载技能时作为命令执行，写在代码块里也一样。 => 在感叹号和反引号之间加一个空格，或改用文字描述。",
)
UNDECLARED = Fault(
    "shell-injection",
    "warning",
    "This runs as a command whenever the skill loads, and a refusal aborts the skill. "
    "=> If that is meant, name the command in allowed-tools; if not, put a space after the exclamation mark.",
    "这里会在每次加载技能时作为命令执行，一旦被拒绝，技能就无法加载。 "
    "=> 如果是有意的，把命令写进 allowed-tools；否则在感叹号后加一个空格。",
)
EMPTY_FORK = Fault(
    "fork-needs-arguments",
    "error",
    "A forked skill cannot see the conversation, so its arguments are empty when it triggers by itself. "
    "=> Remove `context: fork`, or add `disable-model-invocation: true`.",
    "fork 出去的技能看不到对话，自动触发时参数是空的。 "
    "=> 去掉 `context: fork`，或加上 `disable-model-invocation: true`。",
)
SHADOWS = Fault(
    "shadowed",
    "warning",
    "/{name} hides Claude Code's own command of that name. => Rename it.",
    "/{name} 遮蔽了 Claude Code 自带的同名命令。 => 给它改个名字。",
)
SHADOWED = Fault(
    "shadowed",
    "warning",
    "/{name} is never used, because {winner} has the same name and wins. => Rename or delete one of them.",
    "/{name} 不会被用到，因为同名的 {winner} 优先。 => 给其中一个改名，或删除它。",
)
NOT_PRELOADED = Fault(
    "unknown-skill",
    "error",
    "The skill {name} is silently left out: it is missing, has `paths`, or is for people only. "
    "=> Correct the name, or take it out of `skills`.",
    "技能 {name} 会被悄悄跳过：它不存在、带有 `paths`，或只允许用户调用。 => 改正名称，或把它从 `skills` 中去掉。",
)
UNKNOWN_AGENT = Fault(
    "unknown-agent",
    "error",
    "There is no agent {name}. => Use one of: {known}.",
    "没有 {name} 这个子代理。 => 可用的有：{known}。",
)
CUT = Fault(
    "listing-overflow",
    "warning",
    "The description is cut after {cap} characters. => Shorten it, and put when to use the skill first.",
    "描述超过 {cap} 个字符的部分会被截掉。 => 缩短描述，并把使用时机写在最前面。",
)
OVERFLOW = Fault(
    "listing-overflow",
    "warning",
    "The skill listing needs {needed} characters and gets {budget} on a model with a 200k context, so the last skills "
    'lose their descriptions. => Set "skillListingBudgetFraction" to {fraction}, or shorten the descriptions.',
    "技能清单需要 {needed} 个字符，而 200k 上下文的模型只给 {budget} 个，排在后面的技能会丢掉描述。 "
    '=> 把 "skillListingBudgetFraction" 设为 {fraction}，或缩短描述。',
)


def examine(audit: Audit) -> None:
    skills = [piece for piece in pieces_of(audit) if piece.kind in ("skill", "command")]
    agents = [piece for piece in pieces_of(audit) if piece.kind == "agent"]
    personal = [] if Path(personal_home()) == audit.root / ".claude" else [*located(Path(personal_home()))]
    overrides = audit.in_force("skillOverrides")
    automatic = [s for s in skills if not s.says("disable-model-invocation") and overrides.get(s.name, "on") == "on"]
    winners = {name: str(file) for kind, name, file in personal if kind == "skill"}
    known_agents = [*client.BUILT_IN_AGENTS, *(str(agent.fields.get("name")) for agent in agents)]
    known_agents += [name for kind, name, _ in personal if kind == "agent"]
    for skill in skills:
        _injections(audit, skill)
        if skill.name in client.BUILT_IN_COMMANDS:
            audit.report(SHADOWS, skill.path, name=skill.name)
        if winners.setdefault(skill.name, skill.path) != skill.path:
            audit.report(SHADOWED, skill.path, name=skill.name, winner=winners[skill.name])
        if (agent := str(skill.fields.get("agent") or "Plan")) not in known_agents and ":" not in agent:
            audit.report(UNKNOWN_AGENT, skill.path, "agent:", name=agent, known=", ".join(known_agents))
    for skill in automatic:
        takes_arguments = _ARGUMENT.search(skill.text) or {"arguments", "argument-hint"} & set(skill.fields)
        if skill.fields.get("context") == "fork" and takes_arguments:
            audit.report(EMPTY_FORK, skill.path, "context:")
    _preloading(audit, agents, skills, [name for _, name, _ in personal])
    _listing(audit, automatic)


def _injections(audit: Audit, skill: Piece) -> None:
    for match in _INJECTION.finditer(skill.text):
        before = skill.text[: match.start()]
        line = before.count("\n") + 1
        open_spans = re.sub(r"(`+)[^`]+\1", "", before.rpartition("\n")[2])
        if _ARGUMENT.search(match[0]):
            audit.report(INJECTABLE, skill.path, line)
        elif len(_FENCE.findall(before)) % 2 or "`" in open_spans:
            audit.report(ACCIDENTAL, skill.path, line)
        elif "Bash" not in str(skill.fields.get("allowed-tools")):
            audit.report(UNDECLARED, skill.path, line)


def _preloading(audit: Audit, agents: list[Piece], skills: list[Piece], personal: list[str]) -> None:
    loadable = [skill for skill in skills if not skill.says("disable-model-invocation") and "paths" not in skill.fields]
    names = [name for skill in loadable for name in (skill.name, skill.fields.get("name"))]
    for agent in agents:
        for name in agent.items("skills"):
            if name not in (*names, *personal, *client.BUNDLED_SKILLS) and ":" not in name:
                audit.report(NOT_PRELOADED, agent.path, "skills:", name=name)


def _listing(audit: Audit, skills: list[Piece]) -> None:
    needed = client.LISTING_BUNDLED
    for skill in skills:
        description = " - ".join(
            str(skill.fields[key]) for key in ("description", "when_to_use") if key in skill.fields
        )
        if len(description) > client.DESCRIPTION_CAP:
            audit.report(CUT, skill.path, "description:", cap=client.DESCRIPTION_CAP)
        entry = f"- {skill.name}: {description[: client.DESCRIPTION_CAP]}\n"
        needed += sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in entry)
    written = [settings.get("skillListingBudgetFraction") for _, settings in audit.layers()]
    fraction = next((each for each in reversed(written) if isinstance(each, (int, float))), client.LISTING_FRACTION)
    budget = fraction * client.LISTING_AT_FULL
    if needed > budget and audit.settings[SETTINGS]:
        enough = math.ceil(100 * needed / client.LISTING_AT_FULL) / 100
        audit.report(
            OVERFLOW, SETTINGS, "skillListingBudgetFraction", needed=needed, budget=f"{budget:.0f}", fraction=enough
        )
