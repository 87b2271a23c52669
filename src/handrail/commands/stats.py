"""`handrail stats`: how skills reached the model in this checkout, and what the guard and the checks did."""

from __future__ import annotations

import argparse
import time
from collections import Counter
from typing import Any

from ..core import journal
from ..core.json_answer import as_json
from ..core.project import Project
from ..core.skills import Catalog
from ..core.text_table import table
from ..rules import usage

WAYS = {
    "delivered": {"en": "delivered", "zh": "直接送达"},
    "read": {"en": "with a file", "zh": "随文件送达"},
    "model": {"en": "by the model", "zh": "模型加载"},
    "gate": {"en": "by the gate", "zh": "关卡强制"},
    "typed": {"en": "typed", "zh": "用户输入"},
    "preloaded": {"en": "preloaded", "zh": "预加载"},
}
SKILL = {"en": "skill", "zh": "技能"}
NOTHING = {"en": "Nothing is recorded in this checkout yet.", "zh": "这个工作目录里还没有任何记录。"}
OVERVIEW = {
    "en": "Since {date}: {loads} skill loads, {share:.0%} of them before the gate had to step in.",
    "zh": "自 {date} 起：技能共加载 {loads} 次，其中 {share:.0%} 无需关卡强制。",
}
NEVER_USED = {"en": "Never used: {skills}", "zh": "从未使用：{skills}"}
EVENTS = {
    "guard": (("rule", "decision"), {"en": "Guard", "zh": "守卫"}),
    "check": (("rule", "outcome"), {"en": "Checks", "zh": "检查"}),
    "review": (("risk",), {"en": "Reviews", "zh": "审查"}),
    "dev": (("event",), {"en": "/dev", "zh": "/dev"}),
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="handrail stats", description="Report how skills got loaded.")
    parser.add_argument("--days", type=float, help="count only the last DAYS days")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args(arguments)
    earliest = time.time() - options.days * 86400 if options.days else 0
    report = _counted(project, [entry for entry in journal.entries(project) if entry["time"] >= earliest])
    print(as_json(report) if options.json else _for_people(project, report))
    return 0


def _counted(project: Project, entries: list[dict[str, Any]]) -> dict[str, Any]:
    def tally(kind: str, keys: tuple[str, ...]) -> Counter[tuple[str, ...]]:
        return Counter(tuple(str(entry.get(key)) for key in keys) for entry in entries if entry["kind"] == kind)

    loads, catalog = tally("skill", ("skill", "how")), Catalog(project)
    commands = {id for id, skill in catalog.skills.items() if catalog.is_command(skill)}
    skills = {skill: {way: loads[skill, way] for way in WAYS} for skill, _ in loads if skill not in commands}
    installed = [skill for id, skill in catalog.skills.items() if id not in commands and not skill.is_silent]
    return {
        "since": time.strftime("%Y-%m-%d", time.localtime(entries[0]["time"])) if entries else None,
        "skills": dict(sorted(skills.items(), key=lambda item: -sum(item[1].values()))),
        "rules": usage.idle_rules(project, entries),
        "never_used": [skill.id for skill in installed if skill.id not in skills],
        **{
            kind: [{**dict(zip(keys, values)), "count": count} for values, count in tally(kind, keys).most_common()]
            for kind, (keys, _) in EVENTS.items()
        },
    }


def _for_people(project: Project, report: dict[str, Any]) -> str:
    if report["since"] is None:
        return project.say(NOTHING)
    skills = report["skills"]
    sections = []
    if loads := sum(sum(ways.values()) for ways in skills.values()):
        share = 1 - sum(ways["gate"] for ways in skills.values()) / loads
        header = [project.say(text) for text in (SKILL, *WAYS.values())]
        sections.append(project.say(OVERVIEW, date=report["since"], loads=loads, share=share))
        sections.append(table([header, *([skill, *ways.values()] for skill, ways in skills.items())]))
    if report["never_used"]:
        sections.append(project.say(NEVER_USED, skills=", ".join(report["never_used"])))
    sections += usage.lines(project, report["rules"])
    for kind, (_, title) in EVENTS.items():
        if report[kind]:
            sections.append(f"{project.say(title)}\n{table([['', *row.values()] for row in report[kind]])}")
    return "\n\n".join(sections)
