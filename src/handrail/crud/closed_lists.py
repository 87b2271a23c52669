"""Whether the values that a comment explains are all that its column may hold.

`0=off, 1=on` lists a column's states. `1=worst, 5=best` and `0=sold out, -1=unlimited` explain a few of many numbers.
In doubt the list is open, since refusing a valid value does more harm than accepting an odd one.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from .labels import label_of
from .model import Column
from .names import Name

MAX_CODE_LENGTH = 255  # a wider column holds more than one of a few codes
_STATE_NAME = re.compile(
    r"(is|has|can|allow|enable)_.+|(.+_)?(status|state|type|kind|flag|mode|sex|gender|method|source|scope|category"
    r"|channel|platform|result|stage|role|direction|enabled|disabled|visible|deleted)"
)
_STATE_LABEL = re.compile(
    r"是否|(状态|类型|类别|种类|标志|标识|标记|方式|模式|性别|来源|渠道|范围|结果)$|\b(status|state|type|kind|mode)$",
    re.IGNORECASE,
)
_QUANTITY_NAME = re.compile(
    r"(.+_)?([pcu]?id|count|num|number|limit|quota|days?|weekday|week|dow|month|year|hours?|minutes?|seconds?|times|amount"
    r"|size|qty|quantity|stock|inventory|price|fee|rating|score|stars?|points|age|floor|depth|sort|order|rank|weight"
    r"|percent|rate|timeout|ttl|retries|duration|interval|capacity)|(max|min|num)_.+"
)
_QUANTITY_LABEL = re.compile(
    r"(库存|[数量]|评分|分值|星级|金额|价格|[上下]限|时长|排序|权重|星期|周几|月份|年龄|楼层|层级|深度)$"
)
# An end of a scale, a number with a special meaning, or a mention of the values that are not listed.
_NOT_A_STATE = re.compile(
    r"最[高低大小好差多少]|[不无]限|永[久不]|无上限|以此类推|依次|越[大小高低]|(其[他它余]|否则)(值|数|为|表示|则|代表)|[大小]于\s*\d|[正负][整]?数"
    r"|\b(worst|best|lowest|highest|min(imum)?|max(imum)?|unlimited|no limit|infinite|forever|otherwise|and so on"
    r"|other values?|any(thing)? (other|else)|positive|negative)\b|\b(others?|else|n)\s*[:=]|(?<![-=])[<>]=?\s*\d",
    re.IGNORECASE,
)
_OPPOSITES = re.compile(
    r"^[未不非否无]|[禁停]用|关闭|隐藏|下架|失败|\b(no|not|off|false|disabled|inactive|hidden)\b", re.IGNORECASE
)


def is_closed(column: Column, labels: Mapping[str, str]) -> bool:
    """`labels` is what the comment says of each value."""
    name, label = Name.of(column.name).snake, label_of(column.comment)
    if not labels or not max(map(len, labels)) <= (column.type.length or MAX_CODE_LENGTH) <= MAX_CODE_LENGTH:
        return False
    numbers = sorted(int(value) for value in labels if re.fullmatch(r"-?\d+", value))
    has_gaps = bool(numbers) and numbers[-1] - numbers[0] >= len(numbers)
    hints_at_more = bool(_NOT_A_STATE.search(column.comment))
    if _STATE_NAME.fullmatch(name):
        return not (has_gaps and hints_at_more) and not re.search(r"其[他它余]值|(?i:other values?)", column.comment)
    if _STATE_LABEL.search(label) and not name.endswith("_id"):
        return not hints_at_more
    if _QUANTITY_NAME.fullmatch(name) or _QUANTITY_LABEL.search(label) or has_gaps or hints_at_more:
        return False
    is_narrow = column.type.name in ("tinyint", "smallint", "char") or not numbers
    return is_narrow or len(labels) > 2 or (numbers[0] >= 0 and any(map(_OPPOSITES.search, labels.values())))
