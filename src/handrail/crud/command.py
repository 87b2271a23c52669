"""`handrail crud` and `handrail crud learn`: their arguments, and what a table needs before it is generated."""

from __future__ import annotations

import argparse
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn, get_args

from ..core.errors import Refusal
from ..core.json_answer import as_json
from ..core.project import Project
from . import describe, generate, guidance
from .baseline import Baseline
from .entity import Entity
from .model import Dialect
from .relations import linked
from .tables import NOT_UNDERSTOOD, Schema, entity_for, read_schema, table_named

OPTIONS: dict[str, tuple[dict[str, Any], str, str]] = {
    "table": ({"nargs": "?", "metavar": "TABLE"}, "the table's name", "表名"),
    "--sql": (
        {"nargs": "+", "action": "extend", "metavar": "PATH"},
        "read these SQL or Prisma files or folders, not all the repository's SQL",
        "只读取这些 SQL、Prisma 文件或目录，而不是仓库里所有的 SQL",
    ),
    "--url-env": ({"metavar": "NAME"}, "read the database whose URL is in this variable", "读取该环境变量所指的数据库"),
    "--dialect": ({"choices": get_args(Dialect)}, "if the SQL's own is misjudged", "SQL 方言判断有误时手动指定"),
    "--describe": ({"action": "store_true"}, "only show the schema", "只显示表结构"),
    "--name": ({}, "the entity's name in code", "代码中使用的实体名"),
    "--module": ({}, "the package, app or folder to generate into", "生成到哪个包、应用或目录"),
    "--only": ({"nargs": "+", "choices": ("backend", "web", "mobile")}, "generate these parts", "只生成这些部分"),
    "--built-in": (
        {"action": "store_true"},
        "use the built-in templates, although the repository has modules of its own",
        "即使仓库已有自己的模块，也使用内置模板",
    ),
    "--dry-run": ({"action": "store_true"}, "show the changes and write nothing", "只预览改动，不写入"),
    "--conflict-markers": ({"action": "store_true"}, "write merge conflicts with markers", "写入带标记的合并冲突"),
    "--restore": ({"action": "store_true"}, "bring back generated files that were deleted", "恢复被删除的生成文件"),
    "--ignore-unread": ({"action": "store_true"}, "go on despite SQL that was not understood", "忽略未能理解的 SQL"),
    "--json": ({"action": "store_true"}, "answer in JSON", "以 JSON 输出"),
}

LEARN_OPTIONS: dict[str, tuple[dict[str, Any], str, str]] = {
    "table": ({"nargs": "?", "metavar": "TABLE"}, "the table whose module is the example", "以这张表的模块为示例"),
    "--files": (
        {"nargs": "+", "metavar": "PATH"},
        "that module's files, if they are misjudged",
        "手动指定该模块的文件",
    ),
    "--no-generator": ({"action": "store_true"}, "ignore the repository's own generator", "不使用仓库自带的生成器模板"),
    "--restart": ({"action": "store_true"}, "discard the draft and make a new one", "丢弃现有草稿，重新起草"),
    "--verify": ({"action": "store_true"}, "test the templates", "验证模板"),
    "--build": (
        {"metavar": "COMMAND"},
        "verify, compile with this command, and accept",
        "验证、用该命令编译并启用模板",
    ),
    "--no-build": ({"action": "store_true"}, "verify and accept without compiling", "验证并启用模板，但不编译"),
    "--reference": ({"action": "store_true"}, "show what templates can use", "显示模板可用的语法和变量"),
    **{flag: OPTIONS[flag] for flag in ("--sql", "--url-env", "--dialect", "--json")},
}

SEE_LEARN = {
    "en": "To draw templates from the repository's own modules, see `handrail crud learn --help`.",
    "zh": "如要根据仓库现有的模块生成模板，请查看 `handrail crud learn --help`。",
}
UNREAD = {
    "en": "These statements may change {table} and were not understood. Read the database instead (--url-env NAME), "
    "or pass --ignore-unread if they change no column or key.\n{statements}",
    "zh": "下列语句可能改动了 {table}，但未能理解。请改为读取数据库（--url-env 变量名）；"
    "如果它们不涉及列和键，可加上 --ignore-unread。\n{statements}",
}
NEEDS_NAME = {
    "en": "Give {table} a name in ASCII letters for use in code, such as --name Coupon.",
    "zh": "请为 {table} 起一个用于代码的英文名，例如 --name Coupon。",
}
BAD_MODULE = {
    "en": "--module takes a package or folder name, such as shop or com.acme.shop.",
    "zh": "--module 应是包名或目录名，例如 shop 或 com.acme.shop。",
}
COUNT = {"en": "{count} tables, read as {dialect}", "zh": "共 {count} 张表，按 {dialect} 解析"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # A URL typed in the wrong place would bring its password into the answer.
        raise Refusal(re.sub(r"\S*://\S*", "<URL>", message) + f"\n{self.format_usage().strip()}")


def main(project: Project, arguments: list[str]) -> int:
    if arguments[:1] == ["learn"]:
        from .learned.command import learn

        return learn(project, _parsed(project, "handrail crud learn", LEARN_OPTIONS, arguments[1:]))
    options = _parsed(project, "handrail crud", OPTIONS, arguments)
    schema = read_schema(project, options)
    if options.table or not (options.describe and schema.tables):
        options.table = table_named(project, schema, options.table or "")
    if options.describe:
        names = [options.table] if options.table else schema.tables
        shown = {name: entity_for(project, schema.tables[name]) for name in names}
        return _describe(project, shown, schema.dialect, in_json=options.json)
    from filelock import FileLock  # slow to import, and of no use above

    # Two runs at once would each register themselves in the same old file.
    with FileLock(Path(project.writable_state(), "crud.lock")):
        return _generate(project, schema, options)


def _parsed(
    project: Project, command: str, known: Mapping[str, tuple[dict[str, Any], str, str]], arguments: list[str]
) -> argparse.Namespace:
    parser = _Parser(prog=command, allow_abbrev=False, epilog=project.say(SEE_LEARN) if known is OPTIONS else None)
    source = parser.add_mutually_exclusive_group()
    for flag, (settings, en, zh) in known.items():
        holder = source if flag in ("--sql", "--url-env") else parser
        holder.add_argument(flag, help=project.say({"en": en, "zh": zh}), **settings)
    options = parser.parse_args(arguments)
    if options.sql and options.sql[1:] and not options.table and re.fullmatch(r"\w+", options.sql[-1]):
        options.table = None if Path(project.cwd, options.sql[-1]).exists() else options.sql.pop()
    return options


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


def _generate(project: Project, schema: Schema, options: argparse.Namespace) -> int:
    table = schema.tables[options.table]
    if table.unread and not options.ignore_unread:
        raise Refusal(project.say(UNREAD, table=table.name, statements="\n".join(table.unread)), "NEED_INPUT")
    guidance.require_key(project, table)
    baseline = Baseline.load(project, options.table)
    baseline.name, baseline.module = options.name or baseline.name, options.module or baseline.module
    if not re.fullmatch(r"(?=.*[A-Za-z])[ -~]+", baseline.name or table.name):
        raise Refusal(project.say(NEEDS_NAME, table=table.name), "NEED_INPUT")
    if not re.fullmatch(r"([\w-]+[./])*[\w-]*", baseline.module):
        raise Refusal(project.say(BAD_MODULE))
    own = entity_for(project, table, baseline.name)
    entity = linked(own, schema.tables.values(), lambda other: entity_for(project, other))
    answer = generate.generate(project, schema, entity, baseline, options)
    if options.json:
        print(as_json(generate.as_data(answer, entity)))
    else:
        print(answer.status, generate.as_text(project, answer, entity))
    return 0 if answer.status == "READY" else 3
