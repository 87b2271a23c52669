"""Tests that would run against a database which is not theirs. Test suites empty their tables."""

from __future__ import annotations

import os

from ...shell.call import LOCAL, is_known
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case
    from ..database_settings import Database

WRONG_DATABASE = Rule(
    "tests.real-database",
    ASK,
    {
        "en": "These tests would reach a database that is not meant for tests, and tests empty tables.",
        "zh": "这些测试会连上一个并非测试专用的数据库，而测试会清空数据表。",
    },
    {
        "en": "Give the tests a database of their own, with `test` in its name, in the test environment's settings.",
        "zh": "在测试环境的配置中为测试指定单独的数据库，库名中带上 `test`。",
    },
)
RULES = [WRONG_DATABASE]

DATA = {"en": "the data of {database}", "zh": "{database} 中的数据"}
DATA_FROM = {"en": "the data of {database}, which {file} names", "zh": "{file} 所指向的 {database} 中的数据"}
RUNNERS = ("pytest", "py.test", "unittest", "tox", "nox", "jest", "vitest", "mocha", "ava", "phpunit", "pest", "rspec")
# These run tests when one of their words says so.
WITH_VERB = """go cargo dotnet mix mvn mvnw gradle gradlew artisan rails rake manage.py django-admin playwright bun deno
    node npm pnpm yarn make"""
SETUP_FOLDERS = (
    "",
    "tests",
    "test",
    "spec",
    "e2e",
    "tests/Feature",
    "tests/Feature/Auth",
    "spec/support",
    "app/tests",
    "src/test",
)
SETUP_NAMES = ("conftest", "setup", "teardown", "helper", "testcase", "pest.php", "main_test", "jest.config", "vitest.")
WIPES = (
    *("drop_all", "truncate", "deletemany(", "delete from", "execute(delete(", "drop table", "dropdatabase"),
    *("drop schema", "migrate reset", "--force-reset", "refreshdatabase", "databasemigrations", "databasetruncation"),
    *("dropschema", "synchronize(true)", "force: true })"),
)
OWN_DATABASE = (
    *(":memory:", "sqlite:", "testcontainers", "memoryserver", "pglite", "pg-mem", "_test'", '_test"', "test_db"),
    *("test_database", ".env.test", 'database_url"] =', "env.database_url ="),
)
LARAVEL = ("artisan", "phpunit", "pest")


def _runs_tests(call: Call) -> bool:
    if call.name in RUNNERS:
        return not call.has("--collect-only", "--co", "--listTests")
    verbs = call.operands()[: None if call.name.startswith(("mvn", "gradle")) else 2]
    return "--test" in call.arguments or any(verb.partition(":")[0] in ("test", "verify", "spec") for verb in verbs)


def _check(call: Call, case: Case) -> None:
    # A task that was opened is judged by the commands in it.
    if not _runs_tests(call) or call.was_opened() or not _has_settings(call):
        return
    from ..database_settings import databases_of, environment_named

    environment = environment_named(call) or ("testing" if call.name in LARAVEL else "test")
    for database in databases_of(call, environment):
        if not database.is_for_tests and _is_at_risk(call, database):
            text = DATA_FROM if database.source else DATA
            loss = case.project.say(text, database=database, file=case.named(database.source or "."))
            return case.report(WRONG_DATABASE, call, loss)


def _is_at_risk(call: Call, database: Database) -> bool:
    typed = " ".join(f"{each.arguments} {each.environment}" for each in (*call.earlier(), call))
    if not database.source and (database.host or database.name) in typed:
        return database.is_live or database.is_remote
    setup = _setup_text(call)
    is_django = call.name in ("manage.py", "django-admin") or os.path.exists(call.path("manage.py"))
    if is_django or any(sign in setup for sign in OWN_DATABASE):  # Django makes a database of its own
        return False
    # Rails loads its fixtures over every table.
    wipes = any(sign in setup for sign in WIPES) or call.name in ("rails", "rake", "rspec")
    if database.is_live or database.is_remote:
        return database.is_live or wipes
    from ..git_calls import is_committed

    return wipes and not is_committed(database.source)  # a team that commits these settings has chosen so


def _has_settings(call: Call) -> bool:
    """A quick look, so that most test runs load nothing more."""
    if call.name.startswith(("mvn", "gradle")) or "://" in str(call):
        return True
    if any(each.environment or ".env" in str(each) for each in (*call.earlier(), call)):
        return True
    is_exported = any(part in name for name in os.environ for part in ("DATABASE", "DB_", "PGHOST", "MONGO"))
    return is_exported or any(
        name.startswith((".env", "phpunit", "Gemfile", "pytest.ini")) for name in _names_in(call, "")
    )


def _names_in(call: Call, folder: str) -> list[str]:
    path = call.path(folder)
    is_there = call.place == LOCAL and is_known(path) and os.path.isdir(path) and os.access(path, os.R_OK)
    return sorted(os.listdir(path)) if is_there else []


def _setup_text(call: Call) -> str:
    """The code that runs around the tests, in lower case."""
    from ..secret_values import lines_of

    paths = [
        f"{folder or '.'}/{name}"
        for folder in SETUP_FOLDERS
        for name in _names_in(call, folder)[:50]
        if any(part in name.lower() for part in SETUP_NAMES) or folder.startswith("tests/Feature")
    ]
    lines = [line.strip() for path in paths for line in lines_of(call.path(path))]
    return "\n".join(line for line in lines if not line.startswith(("#", "//"))).lower()


HANDLERS = dict.fromkeys((*RUNNERS, *WITH_VERB.split()), _check)
