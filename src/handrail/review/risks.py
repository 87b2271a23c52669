"""Whether a change is worth a review: a new handler, write path, migration or permission."""

from __future__ import annotations

import re

from ..checks import scope
from ..core.file_kinds import SCHEMA
from ..core.globs import best_match
from ..source.languages import language_of
from ..source.outline import Outline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..checkpoints.written import Written

SMALL_EDIT_LINES = 8
FILES_AT_MOST = 200

RISKS = {
    "handler": {"en": "a new handler", "zh": "新的接口"},
    "migration": {"en": "a migration", "zh": "数据库迁移"},
    "write": {"en": "code that writes data", "zh": "写数据的代码"},
    "permission": {"en": "a permission check", "zh": "权限校验"},
}
WRITES = re.compile(
    r"(?i:\b(?:insert\s+into|update\s+\S+\s+set|delete\s+from|alter\s+table|drop\s+table)\b)"
    r"|(?<!Map|Set|ist)\.(?:[iI]nsert|[uU]pdate|[uU]psert|[dD]elete|[sS]ave|[cC]reate(?![A-Z])|remove(?=By|Batch)|destroy"
    r"|bulk_|commit\b|batch[A-Z])\w*\(|\.(?:post|put|patch)[(<]|\$transaction\("
)
PERMISSION = re.compile(
    r"(?i)PreAuthorize|@Secured|permission|hasPerm|hasRole|has_role|is_?admin|is_superuser|login_required|permitAll"
    r"|UseGuards|SaIgnore|AnonymousAccess|(?-i:\bcan[A-Z]\w*\()"
)


def risks_in(written: list[Written]) -> list[str]:
    """The keys of RISKS that a turn's changes bring."""
    own = [file for file in written if not scope.is_foreign(file.path) and not scope.is_test(file.path)]
    own = [file for file in own if language_of(file.path) or file.path.endswith((".sql", ".xml", ".prisma"))][
        :FILES_AT_MOST
    ]
    is_small = sum(len(file.lines) for file in own) <= SMALL_EDIT_LINES
    found = {risk for file in own for risk in _risks_of(file, is_small)}
    return [risk for risk in RISKS if risk in found]


def _risks_of(file: Written, is_small: bool) -> Iterator[str]:
    if not (file.text and file.lines):
        return
    if best_match(SCHEMA, file.path) and (file.before is None or not is_small):
        yield "migration"
    outline = Outline(file.path, file.text)
    if outline.handlers and len(outline.handlers) > len(Outline(file.path, file.before or "").handlers):
        yield "handler"
    if not is_small:
        starts = [0, *(found.end() for found in re.finditer("\n", file.text)), len(file.text)]
        code = "".join(outline.source.code[starts[line - 1] : starts[line]] for line in sorted(file.lines))
        yield from (risk for risk, sign in (("write", WRITES), ("permission", PERMISSION)) if sign.search(code))
