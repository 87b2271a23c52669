"""Which database a command will reach, as its own words and the settings that it loads show."""

from __future__ import annotations

import os
import re
from glob import escape, glob

from ..shell.call import LOCAL, is_known
from .places import is_env_file, name_of
from .secret_values import lines_of, settings_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.call import Call

ENVIRONMENT_NAMES = (
    *("APP_ENV", "NODE_ENV", "RAILS_ENV", "RACK_ENV", "MIX_ENV", "FLASK_ENV", "ENV", "ENVIRONMENT"),
    *("SPRING_PROFILES_ACTIVE", "ASPNETCORE_ENVIRONMENT"),
)
ADDRESS = r"(?:jdbc:)?(?:postgres|mysql|mariadb|mongodb|sqlserver|mssql|cockroach|libsql)[\w+]*://(?:[^/\s]*@)?([^/:;?\s]*)[:\d]*/?([\w.-]*)"
FILE_ADDRESS = r"(?:jdbc:h2:|sqlite[\w+]*:/*|file:)([^?;\s]*)"
HOST_NAMES = r"(?:TEST_)?(?:DB_|DATABASE_|POSTGRES_|MYSQL_|PG)(?:HOST|SERVER)"
DATABASE_NAMES = r"(?:TEST_)?(?:DB_DATABASE|DB_NAME|DATABASE_NAME|POSTGRES_DB|MYSQL_DATABASE|PGDATABASE)"
TEST_WORDS = {"test", "tests", "testing", "testdb", "e2e", "ci", "spec", "memory", "mem", "tmp", "temp", "scratch"}
LIVE_WORDS = {"prod", "production", "prd", "live", "staging"}
THIS_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "host.docker.internal")
LOADERS = ("source", ".", "dotenv", "dotenvx", "env-cmd", "uv", "node", "bun", "cat", "grep", "godotenv")
RUNNER_SETTINGS = {
    "pytest": "conftest.py tests/conftest.py pytest.ini pyproject.toml tox.ini setup.cfg",
    "vitest": "vitest.config.ts vitest.config.mts vitest.config.js vitest.setup.ts",
    "jest": "jest.setup.ts jest.setup.js jest.config.ts jest.config.js",
}
RAILS = ("rails", "rake", "rspec")
LARAVEL = ("artisan", "phpunit", "pest")
SPRING = ("mvn", "mvnw", "gradle", "gradlew")


class Database:
    """`source` is the file that names it, or "" for the command itself and its environment."""

    def __init__(self, host: str, name: str, source: str) -> None:
        self.host, self.name, self.source = host, name, source
        # The end of a host's name, as in db.example.test, says nothing about its use.
        words = set(re.findall(r"[a-z0-9]+", f"{host.rsplit('.', 2)[0]} {name}".lower()))
        words |= {word.rstrip("0123456789") for word in words}
        self.is_remote = "." in host and host not in THIS_MACHINE and not host.endswith(".localhost")
        self.is_live = bool(words & LIVE_WORDS) and not TEST_WORDS.intersection(re.split(r"[\W_]", name.lower()))
        self.is_for_tests = bool(words & TEST_WORDS) and not self.is_live

    def __str__(self) -> str:
        return "/".join(filter(None, (self.host, self.name)))


def environment_named(call: Call) -> str:
    """`test` for `--env=test`, `NODE_ENV=test` and the like."""
    variables = _typed_variables(call)
    named = [variables[name] for name in ENVIRONMENT_NAMES if name in variables]
    named += call.values("--env", "--environment", "--mode", "-Dspring.profiles.active", "--spring.profiles.active")
    named += ["test" for word in call.arguments if word.endswith(":test") or word.startswith("db:test:")]
    return next((name for name in named if re.fullmatch(r"[\w-]+", name)), "")


def databases_of(call: Call, environment: str) -> list[Database]:
    """From the first of these that names any: the command, the shell's environment, and the files that it loads."""
    is_test = environment.startswith("test")
    in_words = [each for word in call.arguments for each in _in_settings({"URL": word.rpartition("=")[2]}, "", is_test)]
    typed = _typed_variables(call)
    if found := in_words or _in_settings(typed, "", is_test):
        return found
    if call.place != LOCAL or not is_known(call.cwd):
        return []
    if found := _in_settings(dict(os.environ), "", is_test):
        return found
    for path in _settings_files(call, environment):
        if found := _in_settings(_read(path, environment), path, is_test):
            return found
    return []


def _typed_variables(call: Call) -> dict[str, str]:
    exported = {
        name: value for each in call.earlier() if each.name == "export" for name, value in each.environment.items()
    }
    as_words = dict(word.split("=", 1) for word in call.arguments if re.match(r"[A-Z_]+=", word))  # rake's and make's
    return {name: value for name, value in {**exported, **call.environment, **as_words}.items() if is_known(value)}


def _settings_files(call: Call, environment: str) -> list[str]:
    """In the order in which they win."""
    loaders = [each for each in call.earlier() if each.name in LOADERS]
    words = [(each, word.rpartition("=")[2]) for each in loaders for word in each.arguments]
    named = [each.path(word) for each, word in words if is_env_file(name_of(word))]
    own = [f".env.{environment}.local", f".env.{environment}"] if environment else []
    if call.name in SPRING:
        stems = [
            f"{part}/resources/application{suffix}" for suffix in (f"-{environment}", "") for part in ("test", "main")
        ]
        stems[1:3] = stems[2], stems[1]
        folders = [f"{escape(call.cwd)}/{module}src" for module in ("", "*/")]
        return [path for stem in stems for folder in folders for path in sorted(glob(f"{folder}/{stem}.*"))]
    if call.name in RAILS:
        names = [*own, ".env", "config/database.yml"]
    elif call.name == "prisma":  # reads .env whatever NODE_ENV says
        names = [".env", "prisma/.env"]
    elif call.name in LARAVEL:  # with its settings cached, Laravel reads no other file
        runs_tests = call.name != "artisan" or call.arguments[:1] == ["test"]
        is_cached = os.path.exists(call.path("bootstrap/cache/config.php"))
        names = [".env"] if is_cached else [*["phpunit.xml", "phpunit.xml.dist"] * runs_tests, *own, ".env"]
    else:
        names = [*RUNNER_SETTINGS.get(call.name, "").split(), *own, *[".env.local"] * (environment != "test"), ".env"]
    return named + [call.path(name) for name in names]


def _read(path: str, environment: str) -> dict[str, str]:
    name, text = name_of(path), "\n".join(line for line in lines_of(path) if not line.lstrip().startswith("#"))
    if name.startswith("phpunit"):
        text = re.sub(r"(?s)<!--.*?-->", "", text)
        return dict(re.findall(r'<(?:env|server) +name="(\w+)" +value="([^"]*)"', text))
    if name.startswith("application"):
        text = re.sub(r"\$\{[\w.]+:([^}]*)}", r"\1", text)
        return {"URL": "".join(re.findall(r"jdbc:\S+", text)[:1])}
    if name == "database.yml":
        from ..core.simple_yaml import read_yaml

        sections = read_yaml(text)
        section = sections.get(environment or "development") if isinstance(sections, dict) else None
        section = section.get("primary", section) if isinstance(section, dict) else None
        keys = {"url": "URL", "host": "DB_HOST", "database": "DB_NAME"}
        written = {keys[key]: str(section[key]) for key in keys if key in section} if isinstance(section, dict) else {}
        return {key: value for key, value in written.items() if "<%" not in value}
    if not is_env_file(name):
        return dict(re.findall(r"""\b([A-Z_]+UR[LI])["']?]? *[=:,] *["']?([\w+]+:/[^\s"']*)""", text))
    settings = settings_in(path)
    return {
        key: re.sub(r"\$\{(\w+)}", lambda match: settings.get(match[1], ""), value) for key, value in settings.items()
    }


def _in_settings(settings: dict[str, str], source: str, is_test: bool) -> list[Database]:
    settings = {name: value for name, value in settings.items() if "SHADOW" not in name}
    for_tests = {name: value for name, value in settings.items() if "TEST" in name.upper().split("_")}
    if is_test and for_tests and (found := _in_settings(for_tests, source, False)):
        return found
    if not is_test and len(for_tests) < len(settings):
        settings = {name: value for name, value in settings.items() if name not in for_tests}
    found = []
    for name, value in settings.items():
        if match := re.match(ADDRESS, value):
            found.append(Database(match[1], match[2], source))
        elif name.endswith(("URL", "URI")) and (match := re.match(FILE_ADDRESS, value)):
            found.append(Database("", match[1], source))
    hosts = [value for name, value in settings.items() if re.fullmatch(HOST_NAMES, name)]
    names = [value for name, value in settings.items() if re.fullmatch(DATABASE_NAMES, name)]
    if not found and (hosts or names):
        found.append(Database("".join(hosts[:1]), "".join(names[:1]), source))
    return found
