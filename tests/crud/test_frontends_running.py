"""Generated pages, type-checked, built, and used in Chromium against a generated back end."""

import json

import pytest

from support.answers import FULL, FULL_ZH
from support.crud import frontends
from support.crud.databases import database
from support.crud.fastapi_app import WIRED, fastapi_python, server
from support.crud.projects import unpack
from support.crud.samples import SCHEMAS, crud, generate
from support.crud.shop import generate_shop, shop_schema
from support.tools import ROOT, need

pytestmark = pytest.mark.slow

# Nothing to edit, nothing to fill in, and names that TypeScript and the templates use.
ODD_TABLES = """
CREATE TABLE user_role (user_id bigint NOT NULL, role_id bigint NOT NULL, PRIMARY KEY (user_id, role_id));
CREATE TABLE record (id uuid PRIMARY KEY);
CREATE TABLE page (path text PRIMARY KEY, sort int, "key" uuid,
  "row" jsonb NOT NULL, seen timestamptz, revision bigint);
"""
CUSTOMERS = "INSERT INTO customer (tenant_id, name) VALUES ('t1', 'Acme'), ('t1', 'Zenith'), ('t2', 'Foreign');"
SERVER = """
from pathlib import Path
from fastapi.responses import FileResponse
from wired import app

@app.get("/{path:path}")
def built(path: str):
    file = Path(DIST, path)
    return FileResponse(file if file.is_file() else Path(DIST, "index.html"))
"""


def run(project, folder, *commands):
    for command in commands:
        program, *arguments = command.split()
        done = project.run([project / folder / "node_modules/.bin" / program, *arguments], cwd=folder)
        assert done.returncode == 0, done.stdout + done.stderr


def prepare(project, folder, tools, *archives):
    for name in archives:
        unpack(project, name, at=f"{folder}/")
    (project / folder / "node_modules").symlink_to(tools / "node_modules")


def generate_odd_tables(project, *arguments):
    project.write("db/odd.sql", ODD_TABLES)
    for table in ("user_role", "record", "page"):
        assert crud(project, table, "--sql", "db/odd.sql", *arguments)["status"] == "READY"


def generate_pages(project, part):
    """Coupons as the SQLite back end has them, and the other tables with MySQL's comments and types."""
    generate(project, "mysql", "--only", part, tables=["warehouses", "tax_rate", "order"])
    generate_odd_tables(project, "--only", part)
    generate(project, "sqlite", "--only", "backend", part, tables=["b_coupon"])
    generate_shop(project, "sqlite", "--only", "backend", part, tables=["address", "invoice"])
    done = project.handrail("check", "--json")
    assert json.loads(done.stdout)["findings"] == []


def browse(project, stack, dist, tmp_path):
    project.write("backend/wired.py", WIRED)
    project.write("backend/served.py", f"DIST = {str(project / dist)!r}\n{SERVER}")
    with database("sqlite", tmp_path) as db:
        db.run(SCHEMAS["sqlite"] + shop_schema("sqlite") + CUSTOMERS)
        with server(fastapi_python(), project, "served", {"DATABASE_URL": db.url}) as url:
            script = [need("node"), ROOT / "tests/crud/browse.cjs", stack, need("chromium"), url, tmp_path]
            done = project.run(script, env={"NODE_PATH": str(frontends.web_tools() / "node_modules")})
            assert done.returncode == 0, done.stderr


def test_vue_page_works_through_a_helper_that_demands_a_code(project, tmp_path):
    prepare(project, "web", frontends.web_tools(), "vue-shell", "vue-admin")
    generate_pages(project, "web")
    run(project, "web", "vue-tsc", "vite build")
    browse(project, "vue", "web/dist", tmp_path)


def test_react_page_works_with_no_library_and_in_the_projects_format(install, tmp_path):
    project = install(**{**FULL, "web": "react"})
    prepare(project, "web", frontends.web_tools(), "react-router")
    generate_pages(project, "web")
    run(project, "web", "tsc", "prettier --check src", "vite build")
    browse(project, "react", "web/dist", tmp_path)


def test_uniapp_pages_work_on_h5_and_build_for_wechat(project, tmp_path):
    prepare(project, "mobile", frontends.uniapp_tools(), "uniapp")
    generate_pages(project, "mobile")
    run(project, "mobile", "vue-tsc", "uni build", "uni build -p mp-weixin")
    browse(project, "uniapp", "mobile/dist/build/h5", tmp_path)


def test_vue_page_for_a_project_with_no_code_builds_by_itself(install):
    project = install(**FULL_ZH)
    generate(project, "mysql", "--only", "web", tables=["b_coupon", "order"])
    project.write("db/odd.sql", ODD_TABLES)
    assert crud(project, "record", "--sql", "db/odd.sql", "--only", "web")["status"] == "READY"
    prepare(project, "web", frontends.web_tools(), "vue-shell")
    project.write("web/src/main.ts", "import router from './router'\nconsole.log(router)\n")
    run(project, "web", "vue-tsc", "vite build")


def test_ruoyi_pages_build(install):
    project = install(**{**FULL_ZH, "backend": "none"})
    prepare(project, "web", frontends.web_tools(), "vue-shell", "plus-ui")
    unpack(project, "ruoyi-app", at="mobile/src/")
    generate(project, "mysql", tables=["b_coupon", "tax_rate", "order"])
    generate_odd_tables(project)
    generate_shop(project, "mysql", tables=["customer", "invoice"])
    # RuoYi-App is an HBuilderX project, so it gets a command-line build around it.
    pages = project.read("mobile/src/pages.json")
    prepare(project, "mobile", frontends.uniapp_tools(), "uniapp")
    project.write("mobile/src/pages.json", pages)
    (project / "mobile/src/main.js").unlink()
    run(project, "web", "vue-tsc", "vite build")
    run(project, "mobile", "uni build")
