"""Skills, commands, agents and rules: where they lie, and what their frontmatter says."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ..core import frontmatter
from ..core.skills import personal_home
from . import client
from .audit import Audit, Data, Fault

_PLACES = {
    "skill": "skills/*/SKILL.md",
    "command": "commands/**/*.md",
    "agent": "agents/**/*.md",
    "rule": "rules/**/*.md",
}
_KEYS = {
    "skill": client.SKILL_KEYS,
    "command": client.SKILL_KEYS,
    "agent": client.AGENT_KEYS,
    "rule": ["paths", "description"],
}
_NEEDED = {"skill": ["description"], "agent": ["name", "description"]}
# What another kind of file, or another tool, calls the same thing.
_SYNONYMS = {"allowed-tools": "tools", "tools": "allowed-tools", "globs": "paths", "applyTo": "paths"}
_SHAPES = {
    "name": ((str,), "name: my-name"),
    "description": ((str,), 'description: "..."'),
    "paths": ((str, list), 'paths: ["src/**"]'),
    "disable-model-invocation": ((bool,), "disable-model-invocation: true"),
    "user-invocable": ((bool,), "user-invocable: false"),
    "background": ((bool,), "background: false"),
    "hooks": ((dict,), "hooks: {PreToolUse: [...]}"),
}
_UNQUOTED_COLON = re.compile(r"(?m)^([\w-]+): +(\w(?:(?! #).)*?: .*)$")

NEEDS_QUOTES = Fault(
    "frontmatter",
    "warning",
    "The value of {key} contains `: `, which is not valid YAML. Claude Code copes, but other tools reject the file. "
    "=> Put the value in quotes.",
    "{key} 的值含有 `: `，不是合法的 YAML；Claude Code 能容忍，其他工具会拒绝这个文件。 => 给这个值加上引号。",
)
NOT_YAML = Fault(
    "frontmatter",
    "error",
    "The frontmatter is not valid YAML ({reason}), so Claude Code may drop all of it. "
    "=> Put it between two `---` lines at the very top, and quote values that contain `: ` or start with `*` or `[`.",
    "frontmatter 不是合法的 YAML（{reason}），Claude Code 可能会全部丢弃。 "
    "=> 把它放在文件最开头的两行 `---` 之间；含有 `: ` 或以 `*`、`[` 开头的值要加引号。",
)
MISSING_KEY = Fault(
    "frontmatter",
    "error",
    "The frontmatter has no {key}, so the model cannot tell when to use this. => Add `{key}: ...` to it.",
    "frontmatter 缺少 {key}，模型无法判断何时使用它。 => 加上 `{key}: ...`。",
)
MISSPELT_KEY = Fault(
    "frontmatter",
    "error",
    "Claude Code ignores the key {key} here. => Rename it to {known}.",
    "Claude Code 会忽略这里的 {key}。 => 改成 {known}。",
)
UNKNOWN_KEY = Fault(
    "frontmatter",
    "warning",
    "Claude Code ignores the key {key} here. => Delete it, unless another tool reads it.",
    "Claude Code 会忽略这里的 {key}。 => 如果没有别的工具读取它，就删除。",
)
WRONG_VALUE = Fault(
    "frontmatter",
    "error",
    "Claude Code cannot use this value of {key}. => Write it like `{example}`.",
    "Claude Code 无法使用 {key} 的这个值。 => 请写成类似 `{example}` 的形式。",
)
MISPLACED = Fault(
    "skill-not-found",
    "error",
    "Claude Code does not look for a skill here. => Move it to .claude/skills/{name}/SKILL.md.",
    "Claude Code 不会在这个位置查找技能。 => 移到 .claude/skills/{name}/SKILL.md。",
)


class Piece(NamedTuple):
    kind: str
    name: str
    path: str
    fields: Data
    text: str

    def says(self, key: str) -> bool:
        return frontmatter.is_true(str(self.fields.get(key)))

    def items(self, key: str) -> list[str]:
        value = self.fields.get(key) or []
        return [str(item) for item in value] if isinstance(value, list) else frontmatter.items(str(value))


@cache
def pieces_of(audit: Audit) -> list[Piece]:
    """Reading them reports the frontmatter that is not YAML."""
    found = []
    for kind, name, file in located(audit.root / ".claude"):
        path = file.relative_to(audit.root).as_posix()
        text = audit.text(path)
        found.append(Piece(kind, name, path, _fields(audit, path, text), text))
    return found


def located(home: Path) -> Iterator[tuple[str, str, Path]]:
    """The kind, name and file of each piece in a `.claude` folder."""
    for kind, pattern in _PLACES.items():
        for file in sorted(home.glob(pattern)):
            if file.is_file() and file.name.lower() != "readme.md":
                name = ":".join(file.relative_to(home).with_suffix("").parts[1:])
                yield kind, file.parent.name if kind == "skill" else name, file


def names_of(audit: Audit) -> set[str]:
    """Every name that the Skill tool takes."""
    own = [piece for piece in pieces_of(audit) if piece.kind in ("skill", "command")]
    personal = [name for _, name, _ in located(Path(personal_home()))]
    plugins = [path.parent.name for path in audit.root.glob(".claude/skills/*/.claude-plugin")]
    aliases = [str(piece.fields.get("name", piece.name)) for piece in own]
    return {*(piece.name for piece in own), *aliases, *personal, *plugins, *client.BUILT_IN_COMMANDS}


def examine(audit: Audit) -> None:
    for piece in pieces_of(audit):
        if not audit.has_error(NOT_YAML.rule, piece.path):
            _keys(audit, piece)
    _misplaced(audit)


def _fields(audit: Audit, path: str, text: str) -> Data:
    if not text.lstrip().startswith("---"):
        return {}
    block = re.match(r"---[ \t]*\n(.*?)^---[ \t]*$", text, re.S | re.M)
    line, reason = 1, "---"
    if block:
        # The client documents `argument-hint: [a] [b]`, which is no YAML.
        source = re.sub(r"(?m)^(argument-hint:) *\[.*", r"\1 hint", block[1])
        if loose := _UNQUOTED_COLON.search(source):
            audit.report(NEEDS_QUOTES, path, f"{loose[1]}:", key=loose[1])
            source = _UNQUOTED_COLON.sub(
                lambda field: f"{field[1]}: {json.dumps(field[2], ensure_ascii=False)}", source
            )
        try:
            fields = yaml.safe_load(source) or {}
            if isinstance(fields, dict):
                return {str(key): value for key, value in fields.items()}
            reason = "key: value"
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            line, reason = mark.line + 2 if mark else 1, getattr(error, "problem", None) or str(error)
    audit.report(NOT_YAML, path, line, reason=reason)
    return dict(frontmatter.split(text)[0])


def _keys(audit: Audit, piece: Piece) -> None:
    allowed = _KEYS[piece.kind]
    for key in _NEEDED.get(piece.kind, []):
        if not piece.fields.get(key):
            audit.report(MISSING_KEY, piece.path, 1, key=key)
    for key, value in piece.fields.items():
        types, example = _SHAPES.get(key, ((object,), ""))
        if key not in allowed:
            known = _SYNONYMS[key] if _SYNONYMS.get(key) in allowed else client.meant(key, allowed)
            audit.report(MISSPELT_KEY if known else UNKNOWN_KEY, piece.path, f"{key}:", key=key, known=known)
        elif key == "context" and value not in ("fork", "inline"):
            audit.report(WRONG_VALUE, piece.path, "context:", key=key, example="context: fork")
        elif value is not None and not isinstance(value, types) and not (bool in types and value in ("true", "false")):
            audit.report(WRONG_VALUE, piece.path, f"{key}:", key=key, example=example)


def _misplaced(audit: Audit) -> None:
    skills = audit.root / ".claude/skills"
    loose = [path for path in skills.glob("*.md") if frontmatter.split(audit.text(str(path)))[0]]
    for folder in skills.glob("*/"):
        if folder.is_dir() and not (folder / "SKILL.md").exists() and not (folder / ".claude-plugin").exists():
            loose += [path for path in folder.rglob("*") if path.name.lower() == "skill.md"]
    for path in sorted(loose):
        name = path.stem if path.parent == skills else path.parent.name
        audit.report(MISPLACED, path.relative_to(audit.root).as_posix(), name=name)
