"""What RuoYi's back end and its pages must agree on: a column's dictionary, and the language of messages."""

from __future__ import annotations

import re

from .entity import Entity, Field
from .rules import Rules

# The dictionaries that every RuoYi database starts with.
BUILT_IN = {
    "sys_normal_disable": {"0": "正常", "1": "停用"},
    "sys_show_hide": {"0": "显示", "1": "隐藏"},
    "sys_yes_no": {"Y": "是", "N": "否"},
    "sys_user_sex": {"0": "男", "1": "女", "2": "未知"},
    "sys_common_status": {"0": "成功", "1": "失败"},
}
_NAMED = re.compile(
    r"(?:字典(?:类型)?|\b(?i:dict(?:ionary)?(?:[ _]?type)?))[\s:：=（(\[]*([a-z][a-z0-9]*(?:_[a-z0-9]+)+)"
)


def named_dictionary(field: Field) -> str:
    """The one in a comment such as `等级（字典 shop_level）`. Administrators may add values to it at any time."""
    named = _NAMED.search(field.column.comment)
    return named[1] if named and field.kind in ("text", "integer") and not field.reference else ""


def dictionary_of(field: Field) -> str:
    """The one that the comment names, or the built-in one with just the column's values and labels."""
    labels = {str(option.value): option.label for option in field.options}
    alike = (name for name, entries in BUILT_IN.items() if entries == labels and field.kind != "long")
    return named_dictionary(field) or next(alike, "")


def message_language(entity: Entity, project_language: str) -> str:
    """RuoYi's messages are sentences that start with a label, so Chinese labels make them Chinese."""
    labels = [entity.label, *(field.label for field in entity.creatable)]
    return "zh" if re.search("[\u4e00-\u9fff]", "".join(labels)) else project_language


def labelled_checks(entity: Entity, rules: Rules) -> dict[str, list[str]]:
    """The fields of each check before a save, by the labels that its message starts with. The longest come first."""
    labelled = {labels_of(entity, check.fields): check.fields for check in rules.before_save}
    return dict(sorted(labelled.items(), key=lambda each: -len(each[0])))


def labels_of(entity: Entity, names: list[str]) -> str:
    return " + ".join(field.label for field in entity.fields if field.name.camel in names)
