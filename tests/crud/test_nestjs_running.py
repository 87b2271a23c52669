"""Generated NestJS modules, compiled and run against real databases."""

import os
import re

import pytest

from support.crud.contract import check_contract, check_unwired, serving
from support.crud.databases import database, free_port
from support.crud.oddities import check_oddities, generate_oddities
from support.crud.projects import build, unpack
from support.crud.samples import SCHEMAS, generate
from support.crud.shop import check_shop, generate_shop
from support.tools import need, npm_install

pytestmark = pytest.mark.slow

PACKAGES = """@nestjs/common@11 @nestjs/core@11 @nestjs/platform-express@11 @nestjs/testing@11 @nestjs/typeorm@11
    @nestjs/swagger@11 typeorm@0.3 class-validator class-transformer reflect-metadata rxjs sql.js mysql2 pg typescript@5
    jest@29 ts-jest@29 prettier@3 @types/jest@29 @types/node@20"""
FROM_HEADERS = """function currentCaller({ headers }: any): Caller {
  if (headers['x-test-user']) return { userId: headers['x-test-user'], tenantId: headers['x-test-tenant'] };"""
# sql.js stands in for better-sqlite3, which needs a download or a compiler. It works on a copy in memory.
IN_MEMORY = "type: 'sqljs', database: require('fs').readFileSync(process.env.DATABASE_URL!.slice(10)),"


@pytest.fixture(scope="module")
def node_modules():
    return npm_install("nestjs", *PACKAGES.split()) / "node_modules"


def server(folder, db):
    port = free_port()
    # A zone other than UTC shows any time that gets shifted.
    env = {**os.environ, "DATABASE_URL": db.url, "PORT": str(port), "TZ": "Asia/Shanghai"}
    return serving([need("node"), "dist/main.js"], port, cwd=folder, env=env)


def edit(project, path, pattern, replacement):
    project.write(path, re.sub(pattern, replacement, project.read(path)))


@pytest.mark.parametrize("dialect", ["sqlite", "mysql"])
def test_a_new_project_follows_the_contract(install, node_modules, tmp_path, dialect):
    project = install(backend="nestjs", language="en")
    (project / "node_modules").symlink_to(node_modules)
    generate(project, dialect)
    schema = SCHEMAS[dialect] + generate_oddities(project, dialect) + generate_shop(project, dialect)
    edit(project, "src/database/database.module.ts", r"type: 'better-sqlite3',\n.*", IN_MEMORY)
    build(project, "node", "node_modules/.bin/tsc")
    build(project, "node", "node_modules/.bin/jest", "--runInBand")
    with database(dialect, tmp_path) as db:
        db.run(schema)
        with server(project.path, db) as url:
            check_unwired(url)
        edit(project, "src/common/crud/caller.ts", r"function currentCaller\(.*", FROM_HEADERS)
        edit(project, "src/common/crud/caller.ts", r"currentCaller\(\)", "currentCaller(request)")
        build(project, "node", "node_modules/.bin/tsc", "--noCheck")
        with server(project.path, db) as url:
            check_contract(url, None if dialect == "sqlite" else db)
            check_oddities(url, dialect)
            check_shop(url, db)


def test_an_existing_project_keeps_its_guard_prefix_and_format(install, node_modules, tmp_path):
    project = unpack(install(backend="nestjs", backend_dir="api", language="zh"), "nestjs-shop", typeorm="^0.3.20")
    (project / "api/node_modules").symlink_to(node_modules)
    answers = generate(project, "postgresql")
    schema = SCHEMAS["postgresql"] + generate_oddities(project, "postgresql") + generate_shop(project, "postgresql")
    written = [file["path"].removeprefix("api/") for file in answers["b_coupon"]["files"]]
    for tool in (["tsc"], ["jest", "--runInBand"], ["prettier", "--check", *written]):
        build(project, "node", f"node_modules/.bin/{tool[0]}", *tool[1:], cwd="api")
    with database("postgresql", tmp_path) as db:
        db.run(schema)
        with server(project / "api", db) as url:
            check_contract(url, db, "/api/v1")
            check_oddities(url, "postgresql", "/api/v1")
            check_shop(url, db, "/api/v1")
        # The project synchronises its schema, which would drop a column that the entity does not map.
        assert db.rows("SELECT count(photo) FROM warehouses") == [(0,)]
