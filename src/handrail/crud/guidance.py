"""Tables and repositories that templates cannot serve."""

from __future__ import annotations

import re

from ..core.errors import Refusal
from ..core.project import Project
from .conventions import hides_rows
from .entity import Entity
from .model import Table
from .target import Guided, Request

_INSTRUCTIONS = ("CLAUDE.md", "AGENTS.md", "CONTRIBUTING.md", ".claude/CLAUDE.md", ".github/copilot-instructions.md")
# Plop and Hygen often generate only components, so they count where the line is about something like ours.
_GENERATOR = (
    r"(?i)generate:(?:resource|crud|module)[\w:-]*|nest g(?:enerate)? res\w*|jhipster entity|goctl"
    r"|\b(?:hygen|plop)\b(?=.*\b(?:crud|entit|resource))"
)

NO_KEY = {
    "en": "{table} has no primary key, so one row cannot be told from another to show, change or delete it. "
    "Add a key in a migration and run this again.",
    "zh": "{table} 没有主键，无法唯一确定一行，也就无法查看、修改或删除。请先用迁移脚本加上主键，再重新运行。",
}
ODD_NAME = {
    "en": "ORMs would read part of the name {name} as their own syntax",
    "zh": "名称 {name} 中含有会被 ORM 当作语法的字符",
}
NO_VALUE = {
    "en": "every row needs a value for {column} ({type}), which the templates cannot supply",
    "zh": "每一行都必须给 {column}（{type}）赋值，而模板无法处理这一列",
}
ODD_SCOPE = {
    "en": "{column} looks like a deletion or tenant column, but the templates cannot use its type ({type}). If it is "
    "ordinary data, say so under crud.roles in .claude/handrail.json",
    "zh": "{column} 看起来是删除标记或租户列，但模板不支持它的类型（{type}）。"
    "如果它只是普通数据，请在 .claude/handrail.json 的 crud.roles 中说明",
}
OWN_GENERATOR = {
    "en": "{path} says to use the repository's own generator (`{command}`)",
    "zh": "{path} 要求使用仓库自带的生成器（`{command}`）",
}


def require_key(project: Project, table: Table) -> None:
    if not table.key:
        raise Refusal(project.say(NO_KEY, table=table.name))


def require_plain_names(project: Project, table: Table) -> None:
    for name in (table.name, table.namespace, *(column.name for column in table.columns)):
        if re.search(r"""['"`\\{};?\x00-\x1f]""", name):
            raise Guided(project.say(ODD_NAME, name=repr(name)))


def require_templates_fit(project: Project, entity: Entity) -> None:
    table = entity.table
    require_plain_names(project, table)
    for field in entity.having("unsupported"):
        if hides_rows(field.column):
            raise Guided(project.say(ODD_SCOPE, column=field.column.name, type=field.column.type.sql))
    for field in entity.having("unsupported", "deletion_detail"):
        if field.required or field.column.name in table.key:
            raise Guided(project.say(NO_VALUE, column=field.column.name, type=field.column.type.sql))


def require_no_own_generator(request: Request) -> None:
    """A back end's own instructions outrank our templates."""
    for path in dict.fromkeys(folder + name for folder in (request.folder, "") for name in _INSTRUCTIONS):
        text = request.repository.read(path)
        command = re.search(_GENERATOR, text)
        if command and re.search(r"\b(use|run)\b.*\b(generat|scaffold)|(使用|用|运行).*生成", text, re.IGNORECASE):
            raise Guided(request.project.say(OWN_GENERATOR, path=path, command=command[0].rstrip(":")), [path])
