"""Reading a running database. Each kind is asked for its own DDL, read-only, and that is replayed like a file."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

from ...core.errors import Refusal
from ...core.project import Project
from ..escaping import sql_name
from ..model import Dialect
from .catalog import Catalog
from .replay import Replay

CONNECT_SECONDS = 10
# Other parameters belong to the application's driver, such as Prisma's `schema`, and libpq would reject them.
_LIBPQ_PARAMETERS = ("host", "port", "user", "password", "sslmode", "sslrootcert", "sslcert", "sslkey", "options")
_POSTGRESQL_DDL = """
WITH tables AS (
  SELECT c.oid, format('%I.%I', n.nspname, c.relname) AS name
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p') AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
), columns AS (
  SELECT t.name, a.*, pg_get_expr(d.adbin, d.adrelid) AS expression
  FROM tables t JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum > 0 AND NOT a.attisdropped
  LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
)
SELECT ddl FROM (
  SELECT 1, format('CREATE TYPE %s AS ENUM (%s)', enumtypid::regtype,
                   string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder)) FROM pg_enum GROUP BY enumtypid
  UNION ALL SELECT 2, format('CREATE DOMAIN %I AS %s', typname, format_type(typbasetype, typtypmod))
    FROM pg_type WHERE typtype = 'd' AND typnamespace <> 'information_schema'::regnamespace
  UNION ALL SELECT 3, format('CREATE TABLE %s (%s)', name, string_agg(concat_ws(' ',
      quote_ident(attname), format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN 'NOT NULL' END,
      CASE WHEN attidentity <> '' THEN 'AS IDENTITY' WHEN attgenerated <> '' THEN 'AS ()'
           ELSE 'DEFAULT ' || expression END,
      'COMMENT ' || quote_literal(col_description(attrelid, attnum))), ', ' ORDER BY attnum))
    FROM columns GROUP BY name
  UNION ALL SELECT 4, format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(c.oid))
    FROM tables t JOIN pg_constraint c ON c.conrelid = t.oid AND c.contype IN ('p', 'u', 'f', 'c')
  UNION ALL SELECT 5, pg_get_indexdef(indexrelid) FROM tables t JOIN pg_index ON indrelid = t.oid AND indisunique
  UNION ALL SELECT 6, format('COMMENT ON TABLE %s IS %L', name, obj_description(oid, 'pg_class')) FROM tables
) AS steps (step, ddl) ORDER BY step, ddl
"""

NOT_A_NAME = {
    "en": "--url-env takes the name of an environment variable, such as DATABASE_URL, and never the URL itself.",
    "zh": "--url-env 后面应是环境变量的名字（如 DATABASE_URL），不要直接写连接地址。",
}
UNSET = {
    "en": "The environment variable {name} is not set. Ask the user to set it to the database's URL and restart "
    "Claude Code; do not ask for the password.",
    "zh": "环境变量 {name} 未设置。请让用户把它设为数据库连接地址后重启 Claude Code，不要向用户索要密码。",
}
BAD_URL = {
    "en": "{name} must look like mysql://<user>:<password>@host/db, the same with postgresql://, or sqlite:///file, "
    "with special characters in the password percent-encoded.",
    "zh": "{name} 的格式应为 mysql://<用户>:<密码>@主机/库名、postgresql://<用户>:<密码>@主机/库名 或 sqlite:///文件，"
    "密码中的特殊字符需做百分号编码。",
}
FAILED = {"en": "Could not read the database in {name}: {cause}", "zh": "无法读取 {name} 指向的数据库：{cause}"}


def read_live(project: Project, variable: str) -> Catalog:
    if not re.fullmatch(r"[A-Za-z_]\w*", variable):
        raise Refusal(project.say(NOT_A_NAME))
    if not os.environ.get(variable):
        raise Refusal(project.say(UNSET, name=variable), "NEED_INPUT")
    try:
        url = urlsplit(os.environ[variable].strip().removeprefix("jdbc:"))
        dialect, fetch = _SCHEMES[url.scheme.partition("+")[0]]
        # An unencoded `/`, `?` or `#` spills a password into parts that error messages repeat.
        if url.port == 0 or (dialect != "sqlite" and "@" in url.path + url.fragment) or url.netloc.count("@") > 1:
            raise ValueError
    except (KeyError, ValueError):
        raise Refusal(project.say(BAD_URL, name=variable)) from None
    try:
        script = ";\n".join(fetch(url))
    except Exception as error:  # each driver has its own
        cause = " ".join(str(error).split())
        for secret in filter(None, [url.password, _account(url)[1]]):
            cause = cause.replace(secret, "***")
        raise Refusal(project.say(FAILED, name=variable, cause=cause)) from None
    replay = Replay(dialect)
    replay.run(script, f"${variable}")
    for table in replay.catalog:
        table.source = f"${variable}"
    return replay.catalog


def _account(url: SplitResult) -> tuple[str, str]:
    query = dict(parse_qsl(url.query))  # where JDBC keeps them
    return unquote(url.username or "") or query.get("user", ""), unquote(url.password or "") or query.get(
        "password", ""
    )


def _mysql(url: SplitResult) -> list[str]:
    import pymysql

    user, password = _account(url)
    connection = pymysql.connect(
        host=url.hostname,
        port=url.port or 3306,
        user=user,
        password=password.encode(),
        database=unquote(url.path[1:]),
        connect_timeout=CONNECT_SECONDS,
        read_timeout=CONNECT_SECONDS,
        init_command="SET SESSION TRANSACTION READ ONLY",
    )
    with connection, connection.cursor() as cursor:
        cursor.execute("SET SESSION sql_mode = ''")  # ANSI modes change how the DDL is quoted
        cursor.execute("SHOW FULL TABLES WHERE Table_type <> 'VIEW'")
        script = []
        for name, _ in cursor.fetchall():
            cursor.execute(f"SHOW CREATE TABLE {sql_name(name, 'mysql')}")
            script += [row[1] for row in cursor.fetchall()]
        return script


def _postgresql(url: SplitResult) -> list[str]:
    import psycopg

    query = urlencode([pair for pair in parse_qsl(url.query) if pair[0] in _LIBPQ_PARAMETERS])
    with psycopg.connect(f"postgresql://{url.netloc}{url.path}?{query}", connect_timeout=CONNECT_SECONDS) as connection:
        connection.read_only = True
        return [row[0] for row in connection.execute(_POSTGRESQL_DDL)]


def _sqlite(url: SplitResult) -> list[str]:
    import sqlite3

    # SQLAlchemy writes `sqlite:///relative`; Prisma and JDBC write `file:path` and `sqlite:path`.
    path = unquote(url.netloc + url.path)
    candidates = [Path(path.removeprefix("/")), Path(path)]
    file = next((each for each in candidates if each.is_file()), candidates[0])
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        return [f"{sql}\n" for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL")]


_SCHEMES: dict[str, tuple[Dialect, Callable[[SplitResult], list[str]]]] = {
    "mysql": ("mysql", _mysql),
    "mariadb": ("mysql", _mysql),
    "postgresql": ("postgresql", _postgresql),
    "postgres": ("postgresql", _postgresql),
    "sqlite": ("sqlite", _sqlite),
    "file": ("sqlite", _sqlite),
}
