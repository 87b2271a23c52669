"""`handrail facts`: list what was counted in this repository, or strike a fact for good."""

from __future__ import annotations

import argparse
import json
import os
from typing import TYPE_CHECKING

from ..core.errors import Refusal
from ..core.files import read_bytes, read_object, write_whole
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from ..installation.json_edit import rewritten
from .stored import counted, current_text, facts_in_force, is_shown_with, marker_of

if TYPE_CHECKING:
    from .stored import Fact

DESCRIPTION = {
    "en": "List what this repository's code and history do, by count. Installing and updating count again.",
    "zh": "列出根据本仓库的代码和历史统计出的做法。每次安装和更新都会重新统计。",
}
PATH_HELP = {"en": "list only the facts about these files", "zh": "只列出与这些文件有关的条目"}
ALL_HELP = {"en": "also those that are checked but that no skill states", "zh": "也列出只做检查、未写入技能的条目"}
STRIKE_HELP = {
    "en": "stop stating and checking these facts, in every update too",
    "zh": "不再写入和检查这些条目，以后更新也一样",
}
COUNT = {"en": "READY Facts: {count}", "zh": "READY 条目：{count}"}
STRUCK = {
    "en": "READY Struck {ids}. To bring one back, take it out of facts.struck in .claude/handrail.json and update.",
    "zh": "READY 已划掉 {ids}。如需恢复，从 .claude/handrail.json 的 facts.struck 中删掉它，再更新一次。",
}
UNKNOWN = {
    "en": "There is no fact {id}. `handrail facts --all` lists them.",
    "zh": "没有 {id} 这一条，可用 `handrail facts --all` 查看。",
}
BROKEN = {"en": "{problem}\nFix that first; nothing was changed.", "zh": "{problem}\n请先修正；本次没有改动任何文件。"}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail facts", description=project.say(DESCRIPTION))
    parser.add_argument("paths", nargs="*", metavar="PATH", help=project.say(PATH_HELP))
    parser.add_argument("--all", action="store_true", help=project.say(ALL_HELP))
    parser.add_argument("--strike", nargs="+", metavar="ID", help=project.say(STRIKE_HELP))
    parser.add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    options = parser.parse_args(arguments)
    if options.strike:
        _strike(project, [id.lower() for id in options.strike])
        print(project.say(STRUCK, ids=", ".join(options.strike)))
        return 0
    paths = [project.relative(path) or "" for path in options.paths]
    facts = [fact for fact in facts_in_force(project) if options.all or fact["stated"]]
    facts = [fact for fact in facts if not paths or any(is_shown_with(fact, path) for path in paths)]
    rows = [
        {"id": fact["id"], "skill": fact["skill"], "checked": "unit" in fact, "text": text}
        for fact in facts
        if (text := current_text(project, fact))
    ]
    lines = [project.say(COUNT, count=len(rows)), *(f"{row['id']} ({row['skill']}): {row['text']}" for row in rows)]
    print(as_json({"status": "READY", "facts": rows}) if options.json else "\n".join(lines))
    return 0


def _strike(project: Project, ids: list[str]) -> None:
    facts = {fact["id"]: fact for fact in counted(project)["facts"]}
    if unknown := [id for id in ids if id not in facts]:
        raise Refusal(project.say(UNKNOWN, id=unknown[0]))
    path, problems = os.path.join(project.home, "handrail.json"), list[str]()
    choices = read_object(path, problems)
    section = choices.setdefault("facts", {})
    if problems or not isinstance(section, dict) or not isinstance(section.setdefault("struck", []), list):
        example = json.dumps({"facts": {"struck": ids}})
        raise Refusal(project.say(BROKEN, problem=problems[0] if problems else f"{path}: {example}"))
    section["struck"] = list(dict.fromkeys([*map(str, section["struck"]), *ids]))
    write_whole(os.path.realpath(path), rewritten((read_bytes(path) or b"").decode(), choices).encode())
    for id in ids:
        _delete_line(project, facts[id])


def _delete_line(project: Project, fact: Fact) -> None:
    path = os.path.realpath(os.path.join(project.home, "skills", fact["skill"], "SKILL.md"))
    lines = (read_bytes(path) or b"").splitlines(keepends=True)
    if len(kept := [line for line in lines if marker_of(fact).encode() not in line]) < len(lines):
        write_whole(path, b"".join(kept))
