"""What a value must satisfy beyond its type: the table's simple CHECKs, and the form of an email address."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import product

from .entity import Field, Limit, Value
from .model import Comparison, Table
from .values import value_of

EMAIL = r"^$|^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$"
MAX_REPEAT = 1000  # in a Go regular expression
_NUMBERS = ("integer", "long", "decimal", "float")
_TIMES = ("date", "time", "datetime", "instant")
_HOLDS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne}
_OF_NUMBERS = {
    "<": {"en": "must be less than {}", "zh": "必须小于 {}"},
    "<=": {"en": "must be at most {}", "zh": "不能大于 {}"},
    ">": {"en": "must be greater than {}", "zh": "必须大于 {}"},
    ">=": {"en": "must be at least {}", "zh": "不能小于 {}"},
    "<>": {"en": "must differ from {}", "zh": "不能等于 {}"},
}
_OF_TIMES = _OF_NUMBERS | {
    "<": {"en": "must be before {}", "zh": "必须早于 {}"},
    "<=": {"en": "must not be after {}", "zh": "不能晚于 {}"},
    ">": {"en": "must be after {}", "zh": "必须晚于 {}"},
    ">=": {"en": "must not be before {}", "zh": "不能早于 {}"},
}
_SHORTEST = {"en": "must have at least {} characters", "zh": "至少需要 {} 个字符"}
_LONGEST = {"en": "must have at most {} characters", "zh": "不能超过 {} 个字符"}
_NOT_BLANK = {"en": "must not be blank", "zh": "不能为空"}
_NOT_EMAIL = {"en": "must be an email address", "zh": "必须是有效的邮箱地址"}


def limits_of(table: Table, fields: Sequence[Field]) -> Iterator[Limit]:
    settable = {field.column.name: field for field in fields if field.creatable}
    yield from (Limit(field, "matches", EMAIL, None, _NOT_EMAIL) for field in settable.values() if field.is_email)
    for check in table.constraints:
        for each in check.comparisons:
            field = settable.get(check.columns[each.column])
            other = None if each.other is None else settable.get(check.columns[each.other])
            if field and (other or each.other is None) and (limit := _limit(field, each, other)):
                yield limit


def with_valid_examples(table: Table, fields: Sequence[Field]) -> list[Field]:
    """The fields, with examples that keep to the limits."""
    limits = list(limits_of(table, fields))
    examples = {field: list(field.examples) for field in fields}
    candidates = {limit.field: _candidates(limit.field, limits) for limit in limits}
    for field, values in candidates.items():
        examples[field] = [*values, *values, *field.examples][:2]
    for limit, number in product(limits, (0, 1)):
        if limit.other and not _holds(limit, examples[limit.field][number], examples[limit.other][number]):
            pairs = product(candidates[limit.field], _candidates(limit.other, limits))
            if fitting := [pair for pair in pairs if _holds(limit, *pair)]:
                examples[limit.field][number], examples[limit.other][number] = fitting[-number]
    return [replace(field, examples=(examples[field][0], examples[field][1])) for field in fields]


def _limit(field: Field, comparison: Comparison, other: Field | None) -> Limit | None:
    sign, constant = comparison.operator, comparison.constant
    if comparison.of_length:
        if field.kind != "text" or sign == "<>" or not constant.isdecimal() or int(constant) >= MAX_REPEAT:
            return None
        length = max(int(constant) + {">": 1, "<": -1}.get(sign, 0), 0)
        repeat, message = (f"{length},", _SHORTEST) if ">" in sign else (f"0,{length}", _LONGEST)
        return Limit(field, "matches", rf"^[\s\S]{{{repeat}}}$", None, _filled(message, str(length)))
    if field.kind == "text" and (sign, constant, other) == ("<>", "", None):
        return Limit(field, "matches", r"[\s\S]", None, _NOT_BLANK)
    if other:
        is_comparable = {field.kind, other.kind} <= set(_NUMBERS) or (field.kind == other.kind and field.kind in _TIMES)
    else:
        form = r"-?\d+(\.\d+)?" if field.kind in _NUMBERS else r"\d{4}-\d\d-\d\d" if field.kind == "date" else "(?!)"
        is_comparable = bool(re.fullmatch(form, constant))
    message = (_OF_NUMBERS if field.kind in _NUMBERS else _OF_TIMES)[sign]
    return (
        Limit(field, sign, constant, other, _filled(message, other.label if other else constant))
        if is_comparable
        else None
    )


def _filled(message: dict[str, str], value: str) -> dict[str, str]:
    return {language: text.format(value) for language, text in message.items()}


def _holds(limit: Limit, value: Value, bound: Value) -> bool:
    if limit.operator == "matches":
        return bool(re.search(limit.bound, str(value)))
    if limit.field.kind in _NUMBERS:
        return bool(_HOLDS[limit.operator](Decimal(str(value)), Decimal(str(bound))))
    return bool(_HOLDS[limit.operator](str(value), str(bound)))


def _candidates(field: Field, limits: list[Limit]) -> list[Value]:
    """The usual examples and the values next to each bound, less those that a bound rules out."""
    own = [limit for limit in limits if limit.field is field and not limit.other]
    values = [option.value for option in field.options] or [*field.examples]
    values += [] if field.options else [value for limit in own for value in _near(limit)]
    return [value for value in dict.fromkeys(values) if all(_holds(limit, value, limit.bound) for limit in own)]


def _near(limit: Limit) -> list[Value]:
    field = limit.field
    if field.is_email:
        return ["first@example.com", "second@example.com"]
    if limit.operator == "matches":
        return [letter * int(length) for length in re.findall(r"[1-9]\d*", limit.bound) for letter in "ab"]
    steps = (0, 1, 2, -1, -2)
    if field.kind == "date":
        return [str(date.fromisoformat(limit.bound) + timedelta(days=step)) for step in steps]
    scale = 2 if field.kind == "float" else field.column.type.scale or 0
    numbers = (Decimal(limit.bound) + Decimal(step).scaleb(-scale) for step in steps)
    return [value for number in numbers if (value := value_of(f"{number:.{scale}f}", field.kind)) is not None]
