"""Reading the routing half of a skill's triggers.json, which teams edit. The catalog reads `paths`."""

from __future__ import annotations

from ..core.archive import own_or_built_in
from ..core.files import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project, Text
    from ..core.skills import Skill

LISTS = ("keywords", "hints", "against", "examples")
NUMBERS = {"prior": 0.0, "path_clue": 1.0}  # with their defaults

NOT_A_LIST = {
    "en": '{path}: "{key}" is ignored; write it like ["first", "second"]',
    "zh": '{path}：已忽略 "{key}"，请写成 ["第一个", "第二个"] 的形式',
}
NOT_A_FRACTION = {
    "en": '{path}: "{key}" is ignored; write a number from 0 to 1',
    "zh": '{path}：已忽略 "{key}"，请填写 0 到 1 之间的数字',
}
UNKNOWN_KEY = {
    "en": '{path}: unknown key "{key}"; use one of: {known}',
    "zh": '{path}：未知的键 "{key}"，可用的有：{known}',
}


def read_triggers(project: Project, skill: Skill, problems: list[str]) -> dict[str, Any]:
    """Every list and number. A mistaken value joins `problems` and counts as missing."""
    path = own_or_built_in(project.home, f"skills/{skill.id}/triggers.json")
    triggers: dict[str, Any] = {**{key: [] for key in LISTS}, **NUMBERS}
    for key, value in read_object(path, []).items():  # the catalog reports a file that is not JSON
        if key == "paths":
            continue
        if mistake := _mistake(key.lower(), value):
            problems.append(project.say(mistake, path=path, key=key, known=", ".join(("paths", *triggers))))
        else:
            triggers[key.lower()] = value
    return triggers


def _mistake(key: str, value: object) -> Text | None:
    if key in LISTS:
        return None if isinstance(value, list) and all(isinstance(item, str) for item in value) else NOT_A_LIST
    if key in NUMBERS:
        return None if isinstance(value, (int, float)) and 0 <= value <= 1 else NOT_A_FRACTION
    return UNKNOWN_KEY
