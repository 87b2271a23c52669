"""The reader against the databases themselves: a file, and a database made from it, must give the same tables."""

import re
from pathlib import Path

import pytest

from support.answers import FULL
from support.crud.databases import database, free_port
from support.crud.samples import SCHEMAS, crud

DIALECTS = ["sqlite", *(pytest.param(server, marks=pytest.mark.slow) for server in ("mysql", "postgresql"))]


def comparable(answer):
    def column(facts):
        # A database rewrites type names and default expressions in its own words.
        return {**facts, "type": None, "default": facts["default"] is not None}

    assert answer["status"] == "READY", answer
    return {
        name: (
            [*map(column, table["columns"])],
            table["key"],
            sorted(table["unique"]),
            table["foreign_keys"],
            table["comment"],
            table["unread"],
        )
        for name, table in answer["tables"].items()
        if name != "summary"  # CREATE TABLE AS SELECT, of which we know names and types only
    }


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_file_and_its_database_agree(install, tmp_path, dialect):
    project = install(**FULL)
    script = SCHEMAS[dialect] + (Path(__file__).with_name("scripts") / f"{dialect}.sql").read_text()
    from_file = crud(project, "--describe", "--sql", project.write("schema.sql", script))
    with database(dialect, tmp_path) as db:
        # DELIMITER is the command-line client's; the server needs none.
        db.run(re.sub("DELIMITER .*", "", script).replace("END$$", "END;") if dialect == "mysql" else script)
        assert comparable(crud(project, "--describe", "--url-env", "DB", env={"DB": db.url})) == comparable(from_file)
        answer = crud(project, "b_coupon", "--url-env", "DB", "--only", "backend", env={"DB": db.url})
    assert answer["status"] == "READY"
    assert db.password not in str(answer) + project.read(".claude/crud/b_coupon.json")


@pytest.mark.parametrize(
    ("argument", "url", "status"),
    [
        ("DB", "postgresql+asyncpg://me:s3cret@127.0.0.1:{port}/shop?schema=public", "ERROR"),
        ("DB", "jdbc:mysql://127.0.0.1:{port}/shop?user=me&password=s3cret", "ERROR"),
        ("DB", "mysql://me:s3cret/x@127.0.0.1:{port}/shop", "ERROR"),
        ("DB", "s3cret", "ERROR"),
        ("DB", "sqlite:///missing.db", "ERROR"),
        ("mysql://me:s3cret@127.0.0.1/shop", "", "ERROR"),
        ("DB", "", "NEED_INPUT"),
    ],
)
def test_a_failure_shows_no_password_and_creates_nothing(rendered, argument, url, status):
    project = rendered(**FULL)
    answer = crud(project, "--describe", "--url-env", argument, env={"DB": url.format(port=free_port())})
    assert answer["status"] == status and "s3cret" not in answer["message"]
    assert not project.git("status", "--porcelain")
