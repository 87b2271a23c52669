"""SQL that a database client would run, from its arguments, its input or a file."""

from __future__ import annotations

import os

from ...core.files import decoded
from ...shell.call import OUTPUT, is_inside, shown, temporary_folder
from ..places import real
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

DROP = Rule(
    "sql.drop",
    ASK,
    {"en": "This drops a database, table or column with its data.", "zh": "这会删除数据库、表或列，连同其中的数据。"},
    {
        "en": "Check which server this is and take a dump first, or write a migration.",
        "zh": "先确认连的是哪个库并导出备份，或改写成迁移脚本。",
    },
    """
    mysqladmin|mariadb-admin ... drop !*_test|test_*
    pg_restore -c|--clean !-l|--list|*_test
    pg_dropcluster|pg_resetwal
    sqlite-utils drop-table
    sqlite3 ... .restore*
    """,
)
WIPE = Rule(
    "sql.all-rows",
    ASK,
    {"en": "This deletes or overwrites every row of a table.", "zh": "这会删除或覆盖表中的所有行。"},
    {
        "en": "Add a WHERE clause, and count its rows with SELECT first.",
        "zh": "加上 WHERE 条件，并先用 SELECT 数一下会影响多少行。",
    },
)
RULES = [DROP, WIPE]

CLIENTS = """sql psql pgcli mysql mariadb mycli mysqlsh sqlite3 sqlite litecli duckdb sqlcmd invoke-sqlcmd sqlplus usql
    clickhouse clickhouse-client cockroach cqlsh snowsql snow bq trino presto beeline hive spark-sql influx turso
    wrangler prisma supabase heroku pscale manage.py django-admin rails sqlite-utils gsql ksql disql obclient
    aws gcloud fly flyctl railway"""
THIS_MACHINE = ("localhost", "127.0.0.1")
READ_BYTES = 300_000
CONTAINERS = {"table", "database", "schema", "keyspace", "tablespace", "owned", "measurement", "series", "user"}
KEPT_BY_ALTER = "constraint index key primary foreign default not check identity expression"
ALWAYS_TRUE = ("1", "true", "id > 0", "id > = 0", "1 < > 0", "1 > 0", "2 > 1", "0 < 1")
NEARLY_ALL_ROWS = (["like", "'%'"], ["is", "not", "null"], ["<", ">", "''"], ["!", "=", "''"])
STARTERS = ("(", ")", "begin", "then", "loop", "analyze", "go")  # a statement may follow these as it follows `;`
TOKEN = r"""--[^\n]*|/\*(?!!)[\s\S]*?(?:\*/|\Z)|^\s*[\\.#][^\n;]*|('(?:[^'\\]|\\.)*'?|(?:[\w.$]|"[^"]*"|`[^`]*`)+|\S)"""
STATEMENTS = {"en": "the data of {names}", "zh": "{names} 中的数据"}


def _client(call: Call, case: Case) -> None:
    generators = [each for each in call.upstream() if each.name in (*CLIENTS.split(), "mysqldump", "pg_dump")]
    if any(verb in str(each).lower() for each in generators for verb in ("drop", "truncate", "sqlflush", "--clean")):
        case.report(DROP, call)  # one query writes the statements that this one runs
    for text in _scripts(call):
        if _is_scratch(call, case) and "database" not in text.lower():
            continue
        if any(verb in text.lower() for verb in ("drop", "truncate", "delete", "update")):
            found = _destroyed(text)
            for rule in RULES:
                if names := [name for each, name in found if each is rule]:
                    case.report(rule, call, case.counted(STATEMENTS, list(dict.fromkeys(names))))


def _over_http(call: Call, case: Case) -> None:
    if any(":8123" in word or "clickhouse" in word for word in call.arguments):
        _client(call, case)


def _dropdb(call: Call, case: Case) -> None:
    if not _is_scratch(call, case):
        case.report(DROP, call)


def is_test_database(name: str) -> bool:
    return name.endswith(("_test", "-test", "test.db", "test.sqlite3")) or name.startswith("test_")


def _is_scratch(call: Call, case: Case) -> bool:
    """A database in memory, in a temporary folder, or on this machine and named for tests."""
    if any(host not in THIS_MACHINE for host in call.values("-h", "--host")):
        return False
    words = [word for word in call.operands("-U -u -c -e -f -p -h --user --username") if " " not in word]
    names = [word.partition("?")[0] for word in words if "://" not in word or _host_of(word) in THIS_MACHINE]
    if call.name.startswith(("sqlite", "duckdb")) and names:
        path = call.path(names[0])
        if names[0] == ":memory:" or (temporary_folder(path) and not is_inside(real(path), real(case.project.root))):
            return True
    return any(map(is_test_database, names))


def _host_of(address: str) -> str:
    return address.partition("://")[2].rpartition("@")[2].partition("/")[0].partition(":")[0]


def _scripts(call: Call) -> list[str]:
    texts = [call.stdin or ""]
    files = [word for operator, word in call.redirects if operator == "<"] + call.values("-f", "--file", "-i")
    for argument in call.arguments:
        if argument[:1] == "-" and "\n" not in argument.partition("=")[0]:
            argument = argument.partition("=")[2] if argument[1:2] == "-" else argument[2:]
        texts.append(argument)
        if argument.startswith(("source ", ".read ", "\\i ")):
            files += argument.rstrip(";").split()[1:2]
    printers = [printer for word in call.arguments if OUTPUT in word for printer in call.printers_of(word)]
    files += [word for source in call.upstream() + printers if source.name == "cat" for word in source.operands()]
    texts += [call.written.get(path) or _head_of(path) for path in map(call.path, files)]
    return texts


def _head_of(path: str) -> str:
    """A dump drops its first table near the top, so the start of a large file tells enough."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return ""
    with open(path, "rb") as file:
        start = file.read(READ_BYTES)
    return decoded(start if len(start) < READ_BYTES else start.rpartition(b";")[0])


def _destroyed(text: str) -> list[tuple[Rule, str]]:
    import re

    statements: list[list[str]] = [[]]
    for token in filter(None, re.findall(TOKEN, shown(text).replace("${", "$").replace("}", ""), re.MULTILINE)):
        if token == ";":
            statements.append([])
        elif token[0] == "'" and statements[-1][-1:] in (["execute"], ["immediate"]):  # SQL built from text
            statements += [re.findall(r"\w+", token.lower()), []]
        else:
            statements[-1].append(token.lower().replace('"', "").replace("`", ""))
    found: list[tuple[Rule, str]] = []
    created, transaction_start = set(), None
    for words in filter(None, statements):
        if words[0] in ("begin", "start"):
            transaction_start = len(found)
        elif words[0] == "commit":
            transaction_start = None
        elif words == ["rollback"] and transaction_start is not None:
            del found[transaction_start:]
        if words[0] == "create" and "table" in words[:4] and "exists" not in words[:7]:
            created.add(_object_name(words[words.index("table") + 1 :]))
        elif words[0] not in ("grant", "revoke", "create", "show", "help"):
            found += [loss for loss in _losses(words) if loss[1] not in created and not _is_throwaway(loss[1])]
    return found


def _is_throwaway(name: str) -> bool:
    return is_test_database(name) or name.startswith(("tmp_", "temp_", "temp.", "pg_temp."))


def _losses(words: list[str]) -> list[tuple[Rule, str]]:
    found = []
    for index, verb in enumerate(words):
        if verb not in ("drop", "truncate", "delete", "update"):
            continue
        rest = words[index + 1 : index + 500]
        if not rest:
            continue
        if words[:2] == ["alter", "table"]:
            if verb in ("drop", "truncate") and rest[0] not in KEPT_BY_ALTER.split():
                found.append((DROP, f"{_object_name(words[2:])}.{_object_name(rest)}"))
        elif index and words[index - 1] not in STARTERS:
            continue
        elif verb == "drop":
            found += [(DROP, name) for name in _object_names(rest[1:]) if rest[0] in CONTAINERS or "cascade" in rest]
        elif verb == "truncate":
            found += [(WIPE, name) for name in _object_names(rest) if rest[0] != "("]
        elif ("set" in rest if verb == "update" else "from" in rest[:3]) and not _is_narrowed(words[index + 1 :]):
            found.append((WIPE, _object_name(rest)))
    return found


def _object_name(words: list[str]) -> str:
    return next((word for word in words if word not in ("if", "exists", "table", "from", "only", "column", "[")), "")


def _object_names(words: list[str]) -> list[str]:
    return [_object_name(words), *(name for comma, name in zip(words, words[1:]) if comma == ",")]


def _is_narrowed(words: list[str]) -> bool:
    """Whether the statement has a WHERE or LIMIT of its own, and one that not every row meets."""
    depth = 0
    for index, word in enumerate(words):
        depth += (word == "(") - (word == ")")
        if depth < 0:
            break
        if not depth and word in ("limit", "join", "top"):
            return True
        if not depth and word == "where":
            condition = " ".join(word for word in words[index + 1 :] if word not in "()").partition(" returning ")[0]
            return "limit" in words or not any(map(_is_always_true, condition.split(" or ")))
    return False


def _is_always_true(condition: str) -> bool:
    left, _, right = condition.partition(" = ")
    return left == right or condition in ALWAYS_TRUE or condition.split()[1:] in NEARLY_ALL_ROWS


HANDLERS = {**dict.fromkeys(CLIENTS.split(), _client), "dropdb": _dropdb, "curl": _over_http}
