"""`handrail crud`: its arguments, and finding the table that they name."""

from __future__ import annotations

import argparse
import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn, get_args

from ..core.errors import Refusal
from ..core.json_answer import as_json
from ..core.project import Project
from . import describe, generate, guidance
from .baseline import Baseline
from .choices import crud_choices
from .conventions import entity_of
from .entity import Entity, Role
from .model import Dialect, Table
from .names import Name
from .repository import Repository
from .schema import scripts
from .schema.live import read_live

MAX_LISTED = 40
OPTIONS: dict[str, tuple[dict[str, Any], str, str]] = {
    "table": ({"nargs": "?", "metavar": "TABLE"}, "the table's name", "表名"),
    "--sql": (
        {"nargs": "+", "action": "extend", "metavar": "PATH"},
        "read these files or folders, not all the repository's SQL",
        "只读取这些文件或目录，而不是仓库里所有的 SQL",
    ),
    "--url-env": ({"metavar": "NAME"}, "read the database whose URL is in this variable", "读取该环境变量所指的数据库"),
    "--dialect": ({"choices": get_args(Dialect)}, "if the SQL's own is misjudged", "SQL 方言判断有误时手动指定"),
    "--describe": ({"action": "store_true"}, "only show the schema", "只显示表结构"),
    "--name": ({}, "the entity's name in code", "代码中使用的实体名"),
    "--module": ({}, "the package, app or folder to generate into", "生成到哪个包、应用或目录"),
    "--only": ({"nargs": "+", "choices": ("backend", "web", "mobile")}, "generate these parts", "只生成这些部分"),
    "--dry-run": ({"action": "store_true"}, "show the changes and write nothing", "只预览改动，不写入"),
    "--conflict-markers": ({"action": "store_true"}, "write merge conflicts with markers", "写入带标记的合并冲突"),
    "--restore": ({"action": "store_true"}, "bring back generated files that were deleted", "恢复被删除的生成文件"),
    "--ignore-unread": ({"action": "store_true"}, "go on despite SQL that was not understood", "忽略未能理解的 SQL"),
    "--json": ({"action": "store_true"}, "answer in JSON", "以 JSON 输出"),
}

WHICH = {"en": "Name a table. There are: {names}", "zh": "请指定表名。现有的表：{names}"}
UNKNOWN = {"en": "There is no table {name}.", "zh": "没有找到表 {name}。"}
NEAR = {"en": "Near matches: {names}.", "zh": "相近的表：{names}。"}
NO_TABLES = {"en": "No CREATE TABLE was found.", "zh": "没有找到任何 CREATE TABLE 语句。"}
WAYS_FORWARD = {
    "en": """Ways forward:
- Name the SQL that defines it: --sql PATH
- Read a running database: --url-env NAME, where that environment variable holds its URL
- For a new table, draft a CREATE TABLE, have the user approve it, save it with the migrations and run this again""",
    "zh": """可以这样继续：
- 指定定义这张表的 SQL：--sql 路径
- 读取运行中的数据库：--url-env 变量名（该环境变量保存连接地址）
- 如果是新表，先起草 CREATE TABLE 语句，经用户确认后存入迁移脚本目录，再重新运行""",
}
UNREAD = {
    "en": "These statements may change {table} and were not understood. Read the database instead (--url-env NAME), "
    "or pass --ignore-unread if they change no column or key.\n{statements}",
    "zh": "下列语句可能改动了 {table}，但未能理解。请改为读取数据库（--url-env 变量名）；"
    "如果它们不涉及列和键，可加上 --ignore-unread。\n{statements}",
}
NOT_UNDERSTOOD = {"en": "Not understood: {statement}", "zh": "未能理解：{statement}"}
NEEDS_NAME = {
    "en": "Give {table} a name in ASCII letters for use in code, such as --name Coupon.",
    "zh": "请为 {table} 起一个用于代码的英文名，例如 --name Coupon。",
}
BAD_MODULE = {
    "en": "--module takes a package or folder name, such as shop or com.acme.shop.",
    "zh": "--module 应是包名或目录名，例如 shop 或 com.acme.shop。",
}
BAD_ROLE = {
    "en": "handrail.json: crud.roles gives {column} the role {role}; use one of: {known}",
    "zh": "handrail.json：crud.roles 把 {column} 设成了 {role}，可用的角色有：{known}",
}
COUNT = {"en": "{count} tables, read as {dialect}", "zh": "共 {count} 张表，按 {dialect} 解析"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # A URL typed in the wrong place would bring its password into the answer.
        raise Refusal(re.sub(r"\S*://\S*", "<URL>", message) + f"\n{self.format_usage().strip()}")


def main(project: Project, arguments: list[str]) -> int:
    parser = _Parser(prog="handrail crud", allow_abbrev=False)
    source = parser.add_mutually_exclusive_group()
    for flag, (settings, en, zh) in OPTIONS.items():
        holder = source if flag in ("--sql", "--url-env") else parser
        holder.add_argument(flag, help=project.say({"en": en, "zh": zh}), **settings)
    options = parser.parse_args(arguments)
    if options.sql and options.sql[1:] and not options.table and re.fullmatch(r"\w+", options.sql[-1]):
        options.table = None if Path(project.cwd, options.sql[-1]).exists() else options.sql.pop()
    if options.url_env:
        catalog = read_live(project, options.url_env)
    elif options.sql:
        catalog = scripts.read_named(project, options.sql, options.dialect)
    else:
        catalog = scripts.read_found(project, Repository.at(project.root), options.dialect)
    project.problems += [project.say(NOT_UNDERSTOOD, statement=each) for each in catalog.problems]
    tables = catalog.by_name()
    if options.table or not (options.describe and tables):
        options.table = _named(project, tables, options.table or "")
    if options.describe:
        shown = {name: _entity(project, table) for name, table in tables.items() if options.table in (None, name)}
        return _describe(project, shown, catalog.dialect, in_json=options.json)
    from filelock import FileLock  # slow to import, and of no use above

    # Two runs at once would each register themselves in the same old file.
    with FileLock(Path(project.state, "crud.lock")):
        return _generate(project, tables, options)


def _describe(project: Project, entities: Mapping[str, Entity], dialect: Dialect, *, in_json: bool) -> int:
    unread = (each for entity in entities.values() for each in entity.table.unread)
    project.problems += [project.say(NOT_UNDERSTOOD, statement=each) for each in unread]
    if in_json:
        tables = {name: describe.as_data(entity) for name, entity in entities.items()}
        print(as_json({"status": "READY", "dialect": dialect, "tables": tables}))
    else:
        print("READY", project.say(COUNT, count=len(entities), dialect=dialect))
        print("\n\n".join("\n".join(describe.as_lines(entity)) for entity in entities.values()))
    return 0


def _generate(project: Project, tables: Mapping[str, Table], options: argparse.Namespace) -> int:
    table = tables[options.table]
    if table.unread and not options.ignore_unread:
        raise Refusal(project.say(UNREAD, table=table.name, statements="\n".join(table.unread)), "NEED_INPUT")
    guidance.require_key(project, table)
    baseline = Baseline.load(project, options.table)
    baseline.name, baseline.module = options.name or baseline.name, options.module or baseline.module
    if not re.fullmatch(r"(?=.*[A-Za-z])[ -~]+", baseline.name or table.name):
        raise Refusal(project.say(NEEDS_NAME, table=table.name), "NEED_INPUT")
    if not re.fullmatch(r"([\w-]+[./])*[\w-]*", baseline.module):
        raise Refusal(project.say(BAD_MODULE))
    entity = _entity(project, table, baseline.name)
    answer = generate.generate(project, tables, entity, baseline, options)
    if options.json:
        print(as_json(generate.as_data(answer, entity)))
    else:
        print(answer.status, generate.as_text(project, answer, entity))
    return 0 if answer.status == "READY" else 3


def _named(project: Project, tables: Mapping[str, Table], typed: str) -> str:
    """The schema's own spelling of a table's name."""
    name = typed.strip('`"')
    alike = [each for each, table in tables.items() if name.lower() in (each.lower(), _qualified(table).lower())]
    if name in tables or len(alike) == 1:
        return name if name in tables else alike[0]
    if not tables:
        raise Refusal(f"{project.say(NO_TABLES)}\n{project.say(WAYS_FORWARD)}", "NEED_INPUT")
    if not name:
        names = ", ".join([*tables][:MAX_LISTED]) + (", ..." if len(tables) > MAX_LISTED else "")
        raise Refusal(project.say(WHICH, names=names), "NEED_INPUT")
    stem = Name.of(name).singular.snake
    near = [each for each, table in tables.items() if stem in Name.of(each).snake or name in table.comment]
    near = list(dict.fromkeys([*difflib.get_close_matches(name, tables), *near]))[:8]
    matches = [project.say(NEAR, names=", ".join(near))] if near else []
    raise Refusal("\n".join([project.say(UNKNOWN, name=name), *matches, project.say(WAYS_FORWARD)]), "NEED_INPUT")


def _qualified(table: Table) -> str:
    return f"{table.namespace or 'public'}.{table.name}"


def _entity(project: Project, table: Table, name: str = "") -> Entity:
    choices = crud_choices(project)
    known = [role for role in get_args(Role) if role != "key"]
    roles: dict[str, Role] = {}
    for written, role in choices["roles"].items():
        if role not in known:  # going on could expose a column that the team meant to hide
            raise Refusal(project.say(BAD_ROLE, column=written, role=role, known=", ".join(known)))
        owner, _, column_name = written.rpartition(".")
        column = table.column(column_name)
        if column and owner.lower() in ("", table.name.lower()) and column.name not in table.key:
            roles[column.name] = role
    return entity_of(table, name, [str(prefix) for prefix in choices["table_prefixes"]], roles)
