"""Generated FastAPI modules, run against real databases."""

import pytest

from support.answers import FULL
from support.crud.contract import check_contract, check_unwired
from support.crud.databases import database
from support.crud.fastapi_app import WIRED, fastapi_python, server
from support.crud.oddities import check_oddities, generate_oddities
from support.crud.samples import SCHEMAS, generate
from support.crud.shop import check_shop, generate_shop

pytestmark = pytest.mark.slow

DRIVERS = {"mysql": "mysql+pymysql", "postgresql": "postgresql+psycopg", "sqlite": "sqlite"}
ASYNC_PROJECT = {
    "app/__init__.py": "",
    "app/main.py": "from fastapi import FastAPI\n\napp = FastAPI()\n",
    "app/db.py": """import os
from collections.abc import AsyncIterator

from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import DeclarativeBase

engine = create_async_engine(os.environ["DATABASE_URL"])


class Model(DeclarativeBase):
    pass


async def get_db() -> AsyncIterator[AsyncSession]:
    async with AsyncSession(engine) as session:
        yield session
""",
}


@pytest.fixture(scope="module")
def python():
    return fastapi_python()


@pytest.mark.parametrize(
    ("persistence", "dialect", "existing"),
    [
        ("sqlalchemy", "sqlite", {}),
        ("sqlalchemy", "mysql", {}),
        ("sqlalchemy", "postgresql", ASYNC_PROJECT),
        ("sqlmodel", "postgresql", {}),
    ],
    ids=["sqlite", "mariadb", "async-postgresql", "sqlmodel-postgresql"],
)
def test_module_is_clean_and_follows_the_contract(install, python, tmp_path, persistence, dialect, existing):
    project = install(**{**FULL, "persistence": persistence})
    for path, text in existing.items():
        project.write(f"backend/{path}", text)
    generate(project, dialect, "--only", "backend")
    schema = SCHEMAS[dialect] + generate_oddities(project, dialect)
    schema += generate_shop(project, dialect, "--only", "backend")
    with database(dialect, tmp_path) as db:
        db.run(schema)
        env = {"DATABASE_URL": db.url.replace(dialect, DRIVERS[dialect], 1)}
        typing = ["mypy", "--strict", "--cache-dir", python.parents[2] / "mypy", "app", "tests"]
        linting = ["ruff", "check", "--target-version=py310", "--select=ARG001,B,C4,E,F,I,UP,W", "--ignore=E501"]
        for tool in [linting, ["pytest", "-q"], *[typing] * (dialect == "postgresql")]:
            done = project.run([python, "-m", *tool], cwd="backend", env=env)
            assert done.returncode == 0, done.stdout + done.stderr
        with server(python, project, "app.main", env) as url:
            check_unwired(url)
        project.write("backend/wired.py", WIRED)
        with server(python, project, "wired", env) as url:
            check_contract(url, db)
            check_oddities(url, dialect)
            check_shop(url, db)
