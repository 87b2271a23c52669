"""From a rendered template to a Go file as gofmt would leave it, with the imports that it uses."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import groupby

STANDARD = """bytes context crypto/rand crypto/sha256 database/sql/driver encoding/binary encoding/hex encoding/json
    errors fmt log math/big net/http net/http/httptest net/url reflect regexp strconv strings sync testing time
    unicode/utf8"""
LIBRARIES = "github.com/gin-gonic/gin gorm.io/gorm gorm.io/gorm/clause"
_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|`[^`]*`|//.*')
_FIELD = re.compile(r"(\t\w+) (func.*|\S+)(?: (`[^`]*`))?(?: (//.*))?")
_PAIR = re.compile(r'(\t+(?:\w+|"[^"]*"):) (.*,)')


def go_file(package: str, body: str, own: Mapping[str, str]) -> str:
    """`own` has the import path of each of the module's packages, by the name that the body calls it."""
    body = re.sub(r"(?m)^(?:    )+", lambda match: "\t" * (len(match[0]) // 4), body.strip())
    body = re.sub(r"\{\n\t*\}", "{}", re.sub(r"\n{3,}", "\n\n", body)).replace("struct {}", "struct{}")
    body = re.sub(r"(?ms)(?<=struct \{\n).*?(?=^\})", lambda match: _aligned(match[0], _FIELD), body)
    body = re.sub(r"(?m)^//.*", lambda match: re.sub(r"(['`])\1+", r"\1", match[0]), body)  # gofmt would curl a pair
    used = set(re.findall(r"(?<![\w.])(\w+)\.[A-Z]", _NOT_CODE.sub("", body)))
    known = ({path.rpartition("/")[2]: path for path in group.split()} for group in (STANDARD, LIBRARIES))
    groups = []
    for group in (*known, own):
        paths = sorted((path, name) for name, path in group.items() if name in used)
        groups.append("".join(_import(path, name) for path, name in paths))
    imports = "\n".join(filter(None, groups))
    return f"package {package}\n\n" + (f"import (\n{imports})\n\n" if imports else "") + _aligned(f"{body}\n", _PAIR)


def _import(path: str, name: str) -> str:
    return f'\t"{path}"\n' if path.rpartition("/")[2] == name else f'\t{name} "{path}"\n'


def _aligned(text: str, cells: re.Pattern[str]) -> str:
    """Pad lines that match into columns. As in gofmt, a column is as wide as the adjacent lines that go on past it."""
    matches = ((line, cells.fullmatch(line)) for line in text.split("\n"))
    rows = [list(filter(None, match.groups())) if match else [line] for line, match in matches]
    for column in range(cells.groups - 1):
        for _, group in groupby(((len(row) > column + 1, row) for row in rows), key=lambda pair: pair[0]):
            run = [row for goes_on, row in group if goes_on]
            width = max((len(row[column]) for row in run), default=0)
            for row in run:
                row[column] = row[column].ljust(width)
    return "\n".join(map(" ".join, rows))
