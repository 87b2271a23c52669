"""The tables that a run works with: reading them, finding the one that the user means, and applying conventions."""

from __future__ import annotations

import difflib
import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from ..core.errors import Refusal
from ..core.files import read_text
from ..core.project import Project
from . import prisma
from .choices import crud_choices
from .conventions import entity_of
from .entity import Entity, Role
from .model import Dialect, Table
from .names import Name
from .repository import Repository
from .schema import scripts
from .schema.live import read_live

MAX_LISTED = 40
# For projects whose schema is written in code: a sign in a manifest, and how to get the DDL.
DUMP_COMMANDS = {
    r"(?i)\bdjango\b": "python manage.py sqlmigrate APP MIGRATION",
    r"\balembic\b": "alembic upgrade head --sql",
    r"\btypeorm\b": "typeorm schema:log -d DATA_SOURCE",
    r"\bdrizzle-orm\b": "drizzle-kit export",
    r"\brails\b": "SCHEMA_FORMAT=sql bin/rails db:schema:dump",
    r"laravel/framework": "php artisan schema:dump",
    r"EntityFrameworkCore": "dotnet ef dbcontext script",
}
MANIFESTS = ("package.json", "pyproject.toml", "requirements*.txt", "Gemfile", "composer.json", "*.csproj")

WHICH = {"en": "Name a table. There are: {names}", "zh": "请指定表名。现有的表：{names}"}
UNKNOWN = {"en": "There is no table {name}.", "zh": "没有找到表 {name}。"}
NEAR = {"en": "Near matches: {names}.", "zh": "相近的表：{names}。"}
NO_TABLES = {"en": "No CREATE TABLE or Prisma model was found.", "zh": "没有找到任何 CREATE TABLE 语句或 Prisma 模型。"}
WAYS_FORWARD = {
    "en": """Ways forward:
- Name the SQL or the Prisma schema that defines it: --sql PATH
- Read a running database: --url-env NAME, where that environment variable holds its URL
- If the schema is written in code, save its DDL to a file and name that: {commands}
- For a new table, draft a CREATE TABLE, have the user approve it, save it with the migrations and run this again""",
    "zh": """可以这样继续：
- 指定定义这张表的 SQL 或 Prisma schema：--sql 路径
- 读取运行中的数据库：--url-env 变量名（该环境变量保存连接地址）
- 如果表结构写在代码里，先把 DDL 导出到文件再指定它：{commands}
- 如果是新表，先起草 CREATE TABLE 语句，经用户确认后存入迁移脚本目录，再重新运行""",
}
NOT_RELATIONAL = {
    "en": "{path} is for a database that has no tables.",
    "zh": "{path} 对应的不是关系型数据库。",
}
NOT_UNDERSTOOD = {"en": "Not understood: {statement}", "zh": "未能理解：{statement}"}
BAD_ROLE = {
    "en": "handrail.json: crud.roles gives {column} the role {role}; use one of: {known}",
    "zh": "handrail.json：crud.roles 把 {column} 设成了 {role}，可用的角色有：{known}",
}


@dataclass
class Schema:
    dialect: Dialect
    tables: dict[str, Table]
    models: dict[str, prisma.Model] = field(default_factory=dict)  # of the tables that a Prisma schema defines


def read_schema(project: Project, options: Namespace) -> Schema:
    """A Prisma model outranks the migrations, which follow it and know none of its names."""
    if options.url_env:
        catalog = read_live(project, options.url_env)
        live = _found_prisma(Repository.at(project.root))
        return Schema(catalog.dialect, catalog.by_name(), live.models if live else {})
    if options.sql:
        paths = [str(Path(project.cwd, name)) for name in options.sql if name.lower().endswith(".prisma")]
        if missing := next((path for path in paths if not Path(path).is_file()), None):
            raise Refusal(project.say(scripts.MISSING, path=project.relative(missing) or missing))
        if paths:
            named = prisma.read_prisma({project.relative(path) or path: read_text(path) or "" for path in paths})
            if named is None:
                raise Refusal(project.say(NOT_RELATIONAL, path=options.sql[0]))
            return Schema(named.dialect, named.tables, named.models)
        catalog, found = scripts.read_named(project, options.sql, options.dialect), None
    else:
        repository = Repository.at(project.root)
        found = _found_prisma(repository)
        catalog = scripts.read_found(project, repository, options.dialect or (found.dialect if found else None))
    project.problems += [project.say(NOT_UNDERSTOOD, statement=each) for each in catalog.problems]
    if found:
        return Schema(catalog.dialect, catalog.by_name() | found.tables, found.models)
    return Schema(catalog.dialect, catalog.by_name())


def table_named(project: Project, schema: Schema, typed: str) -> str:
    """The schema's own spelling of a table's name."""
    name, tables = typed.strip('`"'), schema.tables
    modelled = [table for table, model in schema.models.items() if model.name == name and table in tables]
    alike = [each for each, table in tables.items() if name.lower() in (each.lower(), _qualified(table).lower())]
    if name in tables or len(modelled or alike) == 1:
        return name if name in tables else (modelled or alike)[0]
    if not tables:
        raise Refusal(f"{project.say(NO_TABLES)}\n{ways_forward(project)}", "NEED_INPUT")
    if not name:
        names = ", ".join([*tables][:MAX_LISTED]) + (", ..." if len(tables) > MAX_LISTED else "")
        raise Refusal(project.say(WHICH, names=names), "NEED_INPUT")
    stem = Name.of(name).singular.snake
    near = [each for each, table in tables.items() if stem in Name.of(each).snake or name in table.comment]
    near = list(dict.fromkeys([*difflib.get_close_matches(name, tables), *near]))[:8]
    matches = [project.say(NEAR, names=", ".join(near))] if near else []
    raise Refusal("\n".join([project.say(UNKNOWN, name=name), *matches, ways_forward(project)]), "NEED_INPUT")


def ways_forward(project: Project) -> str:
    repository = Repository.at(project.root)
    manifests = "\n".join(map(repository.read, repository.find(*MANIFESTS)[:MAX_LISTED]))
    own = [command for sign, command in DUMP_COMMANDS.items() if re.search(sign, manifests)]
    commands = [*own, "mysqldump --no-data", "pg_dump --schema-only", "sqlite3 FILE .schema"]
    return project.say(WAYS_FORWARD, commands=", ".join(f"`{command}`" for command in commands))


def entity_for(
    project: Project,
    table: Table,
    name: str = "",
    prefixes: Sequence[str] | None = None,
    usual_roles: Mapping[str, Role] | None = None,
) -> Entity:
    """`prefixes` and `usual_roles` come from the team's templates. The roles in handrail.json outrank those."""
    choices = crud_choices(project)
    known = [role for role in get_args(Role) if role != "key"]
    roles: dict[str, Role] = {}
    for written, role in (*(usual_roles or {}).items(), *choices["roles"].items()):
        if role not in known:  # going on could expose a column that the team meant to hide
            raise Refusal(project.say(BAD_ROLE, column=written, role=role, known=", ".join(known)))
        owner, _, column_name = written.rpartition(".")
        column = table.column(column_name)
        if column and owner.lower() in ("", table.name.lower()):
            roles[column.name] = role
    dropped = [str(prefix) for prefix in choices["table_prefixes"]] if prefixes is None else prefixes
    return entity_of(table, name, dropped, roles)


def prefix_of(table: str, prefixes: Sequence[str]) -> str:
    return next((each for each in prefixes if table.lower().startswith(each.lower()) and table[len(each) :]), "")


def _found_prisma(repository: Repository) -> prisma.Schema | None:
    """The shallowest schema, which may be spread over the files of its folder."""
    unwanted = "!**/{generated,test,tests,fixtures,examples}/"
    main = next((path for path, _ in repository.search(r"^\s*datasource\s", prisma.PATTERN, unwanted)), None)
    if main is None:
        return None
    paths = repository.find(prisma.PATTERN, unwanted, under=main[: main.rfind("/") + 1])
    texts = {path: repository.read(path) for path in paths}
    return prisma.read_prisma({path: text for path, text in texts.items() if path == main or "datasource " not in text})


def _qualified(table: Table) -> str:
    return f"{table.namespace or 'public'}.{table.name}"
