"""The everyday part of YAML, as hooks have no YAML library. Every scalar is a string, and nothing is refused."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
KEY = rf"""({QUOTED}|[^\s"'\[{{#](?:(?!\s#).)*?):(?:\s+(.*)|$)"""
MAX_DEPTH = 30


def read_yaml(text: str) -> Any:
    """Mappings, lists, anchors and the styles of scalar. Of several documents, the first."""
    return _Reader(re.split(r"\n---.*", text.removeprefix("---"))[0]).block(0, 0)


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")[::-1]  # the next line is the last
        self.anchors: dict[str, Any] = {}

    def _indent(self) -> int:
        """Of the next line that holds something; -1 at the end."""
        while self.lines and self.lines[-1].lstrip()[:1] in ("", "#"):
            self.lines.pop()
        return len(self.lines[-1]) - len(self.lines[-1].lstrip()) if self.lines else -1

    def block(self, least: int, depth: int) -> Any:
        indent = self._indent()
        if indent < least or depth > MAX_DEPTH:
            return ""
        if _is_item(self.lines[-1]):
            items = []
            while self._indent() == indent and _is_item(self.lines[-1]):
                self.lines[-1] = self.lines[-1].replace("-", " ", 1)
                items.append(self.block(indent + 1, depth + 1))
            return items
        if not re.match(KEY, self.lines[-1].strip()):
            return self._value(self.lines.pop().strip(), least - 1, depth)
        mapping: dict[str, Any] = {}
        while self._indent() >= indent:
            if match := re.match(KEY, self.lines.pop().strip()):
                value = self._value(match[2] or "", indent, depth)
                mapping.update(value if match[1] == "<<" and isinstance(value, dict) else {_scalar(match[1]): value})
        return mapping

    def _value(self, text: str, indent: int, depth: int) -> Any:
        """What follows a key or a dash, with the lines that are indented further."""
        if text[:1] == "&":
            name, _, rest = text[1:].partition(" ")
            self.anchors[name] = self._value(rest.strip(), indent, depth + 1) if depth < MAX_DEPTH else ""
            return self.anchors[name]
        if text[:1] == "*":
            return self.anchors.get(text[1:].partition(" ")[0], "")
        if text[:1] in ("", "#"):
            is_list_beside_key = self._indent() == indent and _is_item(self.lines[-1])
            return self.block(indent if is_list_beside_key else indent + 1, depth + 1)
        following = []
        while self.lines and not self.lines[-1][: indent + 1].strip():
            following.append(self.lines.pop())
        if text[0] in "|>":
            margin = min((len(line) - len(line.lstrip()) for line in following if line.strip()), default=0)
            return ("\n" if text[0] == "|" else " ").join(line[margin:] for line in following)
        text = " ".join([text, *(line.strip() for line in following if line.strip()[:1] not in ("", "#"))])
        if text[0] in "[{" and text[:2] != "{{":
            return _flow(re.findall(rf"{QUOTED}|[][{{}},]|:(?=\s)|(?:[^][{{}},:\s]|:(?!\s)| (?=\w))+", text)[::-1], 0)
        return _scalar(text)


def _is_item(line: str) -> bool:
    return line.strip()[:2] in ("-", "- ")


def _scalar(text: str) -> str:
    if match := re.match(QUOTED, text):
        inner = match[0][1:-1]
        return inner.replace("''", "'") if text[0] == "'" else re.sub(r'\\(["\\])', r"\1", inner.replace("\\n", "\n"))
    return text.partition(" #")[0].strip()


def _flow(tokens: list[str], depth: int) -> Any:
    """`[a, b]` or `{a: b}`, from tokens of which the next is the last."""
    opener = tokens.pop() if tokens else ""
    if opener not in ("[", "{") or depth > MAX_DEPTH:
        return _scalar(opener.strip())
    values = []
    while tokens and tokens[-1] not in ("]", "}"):
        if tokens[-1] in (",", ":"):
            tokens.pop()
        else:
            values.append(_flow(tokens, depth + 1))
    del tokens[-1:]
    return values if opener == "[" else dict(zip(map(str, values[::2]), values[1::2]))
