"""What the setup's files contain: conflict markers, the wrong encoding, and references to files that are gone."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from ..core.files import line_not_in_utf8
from .audit import Audit, Fault
from .pieces import pieces_of

MEMORY_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")
NOT_THE_SETUP = {"state", "worktrees", "node_modules", "__pycache__", ".git", ".venv"}
LARGEST_BYTES = 2_000_000

_FENCED = re.compile(r"^[ \t]*(```|~~~).*?^[ \t]*\1", re.M | re.S)
_LINK = re.compile(r"\]\(<?(?![a-z][\w+.-]*:|[#/~])([^)\s#?<>]+)")
_IMPORT = re.compile(r"(?<!\S)@([\w./-]+\.md)\b")
_QUOTED_PATH = re.compile(r"`((?:\$\{CLAUDE_(?:SKILL|PROJECT)_DIR\}|[\w.-]+)(?:/[\w.-]+)+\.[a-z]{1,6})`")
_LISTED_PATH = re.compile(r"^- `([^`\n]+\.\w{1,6})`$", re.M)
_OPTIONAL = re.compile(r"(^|/)(team\.md|settings\.local\.json|\.env[\w.]*)$|/state/")

CONFLICT = Fault(
    "conflict-markers",
    "error",
    "A merge left conflict markers here. => Keep the lines that you want, and delete the markers.",
    "合并时留下了冲突标记。 => 保留需要的内容，删掉标记。",
)
REJECTED = Fault(
    "conflict-markers",
    "error",
    "An update could not apply these changes. => Copy what you want into the file beside it, then delete this one.",
    "更新时这些改动没能合入。 => 把需要的内容抄进旁边的同名文件，然后删除此文件。",
)
DEAD_REFERENCE = Fault(
    "dead-reference",
    "warning",
    "{target} does not exist. => Point to where it is now, or delete the reference.",
    "{target} 不存在。 => 改成它现在的位置，或删除这处引用。",
)
NOT_UTF8 = Fault(
    "not-utf8",
    "error",
    "This file is not UTF-8 (GBK or UTF-16?), so the model cannot read it. => Save it as UTF-8.",
    "这个文件不是 UTF-8 编码（可能是 GBK 或 UTF-16），模型无法读取。 => 请另存为 UTF-8。",
)
DANGLING = Fault(
    "dead-reference",
    "warning",
    "This link leads to {target}, which does not exist. => Install what it points to, or delete the link.",
    "这个链接指向的 {target} 不存在。 => 安装它指向的内容，或删除该链接。",
)


def examine(audit: Audit) -> None:
    for file in _files(audit):
        path = file.relative_to(audit.root).as_posix()
        if file.is_symlink() and not file.exists():
            audit.report(DANGLING, path, target=os.readlink(file))
        elif file.suffix == ".rej":
            audit.report(REJECTED, path)
        elif file.is_file() and file.stat().st_size < LARGEST_BYTES:
            text = audit.text(path)
            start = re.search(r"^<{7} ", text, re.M)
            if start and "\n>>>>>>> " in text and not _is_an_example(audit, path, text, start.start()):
                audit.report(CONFLICT, path, text.count("\n", 0, start.start()) + 1)
    team_rules = [path.relative_to(audit.root).as_posix() for path in audit.root.glob(".claude/skills/*/team.md")]
    pages = (*(piece.path for piece in pieces_of(audit)), *team_rules, *MEMORY_FILES)
    for path in _without_links_to_each_other(audit, pages):
        if (audit.root / path).is_file() and (line := line_not_in_utf8((audit.root / path).read_bytes())):
            audit.report(NOT_UTF8, path, line)
        for target in _dead_references(audit, path):
            audit.report(DEAD_REFERENCE, path, target, target=target)


def _without_links_to_each_other(audit: Audit, paths: Iterable[str]) -> list[str]:
    """Each file once, under its own name if that is among `paths`. CLAUDE.md is often a link to AGENTS.md."""
    links_first = sorted(paths, key=lambda path: not (audit.root / path).is_symlink())
    return list({os.path.realpath(audit.root / path): path for path in links_first}.values())


def _files(audit: Audit) -> Iterator[Path]:
    names = _without_links_to_each_other(audit, (*MEMORY_FILES, ".mcp.json", audit.record.answers_file))
    yield from (audit.root / name for name in names)
    for folder, folders, names in os.walk(audit.root / ".claude"):
        folders[:] = sorted(set(folders) - NOT_THE_SETUP)
        yield from (Path(folder, name) for name in sorted(names))


def _is_an_example(audit: Audit, path: str, text: str, offset: int) -> bool:
    """A team's page on merging may show markers in a code block. No update writes to that page."""
    is_theirs = path.endswith(".md") and path not in audit.record.files
    return is_theirs and any(offset in range(*block.span()) for block in _FENCED.finditer(text))


def _dead_references(audit: Audit, path: str) -> Iterator[str]:
    prose = _FENCED.sub("", audit.text(path))
    plain = re.sub(r"`[^`\n]*`", "", prose)
    folder = (audit.root / path).parent
    parts = [audit.root / part["dir"] for part in audit.project.facts.get("parts", {}).values()]
    bases = [folder, audit.root, *parts]
    targets = [*map(unquote, _LINK.findall(plain)), *_IMPORT.findall(plain)]
    if path in audit.record.files:  # elsewhere, our text names files only as examples
        targets += _LISTED_PATH.findall(prose)
    else:  # a path is meant literally if its first folder is real
        firsts = {target: target.partition("/")[0] for target in _QUOTED_PATH.findall(prose)}
        targets += [t for t, first in firsts.items() if "$" in first or any(os.path.isdir(b / first) for b in bases)]
    for target in targets:
        relative = re.sub(r"^\$\{CLAUDE_\w+_DIR\}/", "", target)
        is_pattern = re.search(r"[*{]|\.\.\.|xxx", relative, re.I) or not re.search(r"[./]", relative)
        # What lies outside the repository differs from one machine to the next.
        is_outside = not Path(os.path.normpath(folder / relative)).is_relative_to(audit.root)
        if not (
            is_pattern
            or is_outside
            or _OPTIONAL.search(relative)
            or any(os.path.exists(base / relative) for base in bases)
        ):
            yield target
