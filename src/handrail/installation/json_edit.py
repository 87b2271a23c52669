"""Changing a JSON file's value while every part that stays the same keeps its bytes."""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

_SPACE = re.compile(r"[\ufeff \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


class _Member(NamedTuple):
    lead: str  # the white space before it
    label: str  # in an object, its key and colon as written
    key: str | None
    value: Any
    source: str
    trail: str = ""  # the white space before its comma


def rewritten(text: str, value: Any) -> str:
    """`text`, which is valid JSON or blank, holding `value` instead. Taking an addition out again restores `text`."""
    start = _past_space(text, 0)
    if start == len(text):
        return _Layout(text).fresh(value, "\n") + "\n"
    old, end = _decode(text, start)
    layout = _Layout(text)
    return text[:start] + layout.edited(text[start:end], old, value, layout.newline) + text[end:]


class _Layout:
    """A file's way of breaking and indenting lines. A `margin` is a line break and the indentation after it."""

    def __init__(self, text: str) -> None:
        self.newline = "\r\n" if "\r\n" in text else "\n"
        indented = re.search(r'\n([ \t]+)"', text)
        self.indent = indented[1] if indented else "  "

    def fresh(self, value: Any, margin: str) -> str:
        if "\n" not in margin:
            return json.dumps(value, ensure_ascii=False)
        return json.dumps(value, ensure_ascii=False, indent=self.indent).replace("\n", margin)

    def edited(self, source: str, old: Any, new: Any, margin: str) -> str:
        if old == new:
            return source
        if not (old and new and type(old) is type(new) and isinstance(old, (dict, list))):
            return self.fresh(new, margin)
        members, closing = _members(source)
        lead = members[-1].lead or " "
        kept = self._in_object(members, new, lead) if isinstance(new, dict) else self._in_list(members, new, lead)
        kept[0] = kept[0]._replace(lead=members[0].lead)
        kept[-1] = kept[-1]._replace(trail=closing)
        return source[0] + ",".join(each.lead + each.label + each.source + each.trail for each in kept) + source[-1]

    def _in_object(self, members: list[_Member], new: dict[str, Any], lead: str) -> list[_Member]:
        last = {member.key: member for member in members}  # of a repeated key, only the last one counts
        kept = [
            self._holding(member, new[member.key]) if member is last[member.key] else member
            for member in members
            if member.key in new
        ]
        return kept + [self._added(key, value, lead) for key, value in new.items() if key not in last]

    def _in_list(self, members: list[_Member], new: list[Any], lead: str) -> list[_Member]:
        kept, rest = [], members
        for position, value in enumerate(new):
            same = next((index for index, member in enumerate(rest) if member.value == value), None)
            if same is not None:
                kept.append(rest[same])
                rest = rest[same + 1 :]
            elif rest and rest[0].value not in new[position:]:
                kept.append(self._holding(rest[0], value))
                rest = rest[1:]
            else:
                kept.append(self._added(None, value, lead))
        return kept

    def _holding(self, member: _Member, value: Any) -> _Member:
        return member._replace(source=self.edited(member.source, member.value, value, self._margin(member.lead)))

    def _added(self, key: str | None, value: Any, lead: str) -> _Member:
        label = "" if key is None else f"{json.dumps(key)}: "
        return _Member(self._margin(lead), label, key, value, self.fresh(value, self._margin(lead)))

    def _margin(self, lead: str) -> str:
        return self.newline + lead.rpartition("\n")[2] if "\n" in lead else lead


def _members(source: str) -> tuple[list[_Member], str]:
    """What a filled object or list holds, and the white space before its closing bracket."""
    members, position = [], 1
    while position < len(source):
        start = value_start = _past_space(source, position)
        key = None
        if source[0] == "{":
            key, key_end = _decode(source, start)
            value_start = _past_space(source, source.index(":", key_end) + 1)
        value, end = _decode(source, value_start)
        comma = _past_space(source, end)
        lead, label = source[position:start], source[start:value_start]
        members.append(_Member(lead, label, key, value, source[value_start:end], source[end:comma]))
        position = comma + 1
    return [*members[:-1], members[-1]._replace(trail="")], members[-1].trail


def _past_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    assert space
    return space.end()
