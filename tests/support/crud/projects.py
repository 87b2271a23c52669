"""Small projects to generate into. Each is one file in tests/crud/projects, in which `-- path --` starts a file."""

import json
import os
import re
from contextlib import contextmanager

from support.tools import ROOT, need

from .databases import free_port
from .http import serving
from .samples import crud

SMALL_JVM = ["-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def unpack(project, name, **values):
    """Write the named project's files, with each `%{value}` filled in."""
    text = (ROOT / "tests/crud/projects" / f"{name}.txtar").read_text(encoding="utf-8")
    text = re.sub(r"%\{(\w+)\}", lambda match: values[match[1]], text)
    _, *parts = re.split(r"(?m)^-- (\S+) --\n", text)
    for path, content in zip(parts[::2], parts[1::2]):
        project.write(path, content)
    return project


def build(project, program, *arguments, cwd="."):
    """Run a build tool with the user's own caches, and give its output."""
    env = {"HOME": os.path.expanduser("~"), "MAVEN_OPTS": " ".join(SMALL_JVM)}
    done = project.run([need(program), *arguments], cwd=cwd, env=env)
    errors = [line for line in done.stdout.splitlines() if "ERROR" in line]
    assert done.returncode == 0, "\n".join([*(errors[:20] or [done.stdout[-3000:]]), done.stderr[-3000:]])
    return done.stdout


@contextmanager
def spring_boot(jar, database, *settings):
    """Run a packaged application on the database, and give its URL."""
    url = {
        "sqlite": f"sqlite:{database.path}?foreign_keys=on&date_class=TEXT&transaction_mode=IMMEDIATE",
        "mysql": f"mariadb://{database.host}:{database.port}/{database.name}",
        "postgresql": f"postgresql://{database.host}:{database.port}/{database.name}",
    }[database.dialect]
    port = free_port()
    source = {"url": f"jdbc:{url}", "username": database.user, "password": database.password}
    options = [f"--spring.datasource.{name}={value}" for name, value in source.items()]
    # A zone other than UTC shows any time that gets shifted.
    java = [need("java"), *SMALL_JVM, "-Duser.timezone=Asia/Shanghai", "-jar", jar]
    with serving([*java, *options, "--server.address=127.0.0.1", f"--server.port={port}", *settings], port) as served:
        yield served


def assert_checked(project):
    """The skills' checks find nothing, not even a warning, in what was generated."""
    findings = json.loads(project.handrail("check", "--json").stdout)["findings"]
    ours = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests/crud/projects").iterdir())
    assert [each for each in findings if f"-- {each['path']} --" not in ours] == []


def generate_odd(project):
    """Generate the odd tables too, and give their number."""
    tables = re.findall(r"CREATE TABLE (\w+)", unpack(project, "odd-tables").read("db/odd.sql"))
    for table in tables:
        answer = crud(project, table, "--sql", "db/odd.sql", "--dialect", "postgresql")
        assert answer["status"] == "READY", answer
    return len(tables)
