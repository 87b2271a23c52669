"""`handrail crud` as a process: its answers, and what it does and does not write."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from handrail.core.errors import Refusal
from handrail.core.project import Project
from handrail.crud.baseline import Baseline
from handrail.crud.changes import Changes
from handrail.crud.target import Plan, Registration
from support.answers import FULL, FULL_ZH
from support.crud.samples import SCHEMAS, crud
from support.tools import ROOT

BOOK = "create table book (id serial primary key, title varchar(20) not null);\n"
SERVICE, SCHEMAS_FILE = "backend/app/books/service.py", "backend/app/books/schemas.py"


@pytest.fixture
def project(install):
    made = install(**FULL)
    made.write("db/migrations/1.sql", BOOK)
    return made.commit()


def backend(project, *arguments, table="book"):
    return crud(project, table, *arguments, "--only", "backend")


def actions(answer):
    return {file["path"]: file["action"] for file in answer["files"]}


def edit(project, path, old, new):
    assert old in project.read(path)
    project.write(path, project.read(path).replace(old, new))


def changed(project):
    return project.git("status", "--porcelain")


def test_each_part_is_told_its_own_dependencies(project):
    lines = project.handrail("crud", "book", "--dry-run").stdout.splitlines()
    backend, web = (next(line for line in lines if f"to the {part} part:" in line) for part in ("backend", "web"))
    assert "fastapi" in backend and "vue" not in backend and "element-plus" in web


def test_a_dry_run_shows_what_a_run_does(project):
    project.write("backend/app/main.py", "from fastapi import FastAPI\n\napp = FastAPI()\n")
    preview = backend(project.commit(), "--dry-run")
    assert not changed(project) and "+app.include_router(" in preview["diff"]
    answer = backend(project)
    assert answer["files"] == preview["files"] and answer["route"] == "/api/books"
    assert all((project / path).is_file() for path in actions(answer))
    assert set(actions(backend(project.commit())).values()) == {"unchanged"} and not changed(project)


def test_a_later_run_keeps_hand_edits_and_line_ends(project):
    backend(project)
    edit(project, SERVICE, "    session.add(row)\n", "    row.title = row.title.strip()\n    session.add(row)\n")
    project.write(SERVICE, "\ufeff" + project.read(SERVICE).replace("\n", "\r\n"))
    (project / "backend/tests/test_books.py").unlink()
    project.write("db/migrations/2.sql", "alter table book add pages int;")
    done = actions(backend(project))
    assert (done[SERVICE], done[SCHEMAS_FILE], done["backend/tests/test_books.py"]) == ("merge", "update", "deleted")
    merged = (project / SERVICE).read_bytes().decode()
    assert "title.strip()\r\n" in merged and "row.pages = data.pages\r\n" in merged and merged.startswith("\ufeff")
    assert actions(backend(project, "--restore"))["backend/tests/test_books.py"] == "create"


def test_a_conflict_writes_nothing_until_markers_are_asked_for(project):
    backend(project)
    edit(project, SCHEMAS_FILE, "max_length=20", "min_length=2, max_length=20")
    project.write("db/migrations/2.sql", "alter table book alter title type varchar(40);")
    answer = backend(project.commit())
    assert answer["status"] == "NEED_INPUT" and SCHEMAS_FILE in answer["message"] and not changed(project)
    assert actions(backend(project, "--conflict-markers"))[SCHEMAS_FILE] == "conflict"
    assert all(text in project.read(SCHEMAS_FILE) for text in ("<<<<<<<", "min_length=2", "max_length=40"))


def test_a_file_that_is_not_ours_is_never_overwritten(project):
    project.write(SERVICE, "mine = 1\n")
    answer = backend(project.commit())
    assert answer["status"] == "NEED_INPUT" and SERVICE in answer["message"] and not changed(project)
    assert "backend/app/volumes/service.py" in actions(backend(project, "--name", "Volume"))
    assert set(actions(backend(project.commit())).values()) == {"unchanged"}  # the name is remembered
    assert backend(project, "--name", "Tome")["status"] == "NEED_INPUT" and not changed(project)


@pytest.mark.parametrize("stack", ["django", "fastapi", "go", "nestjs", "spring"])
def test_two_tables_cannot_have_one_route(install, stack):
    project = install(backend=stack, language="en")
    project.write("schema.sql", BOOK + BOOK.replace("book", "t_books"))
    backend(project)
    answer = backend(project.commit(), "--module", "shop", table="t_books")
    assert answer["status"] == "NEED_INPUT" and "already has" in answer["message"]
    assert not changed(project)


def test_more_routes_added_by_hand_do_not_stop_a_later_run(project):
    backend(project)
    project.write("backend/app/lending.py", 'router = APIRouter(prefix="/books")\n')
    assert backend(project)["status"] == "READY"


def test_runs_at_the_same_time_all_get_registered(project):
    project.write("db/migrations/2.sql", BOOK.replace("book", "pen"))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda table: backend(project, table=table), ["book", "pen"]))
    assert project.read("backend/app/main.py").count("include_router") == 2


@pytest.mark.parametrize("obstacle", ["blocked/b.py", "link/b.py", "../b.py"])
def test_writing_is_all_or_nothing(tmp_path, obstacle):
    root = tmp_path / "root"
    root.mkdir()
    (root / "blocked").write_text("a file where a folder is needed")
    (root / "link").symlink_to(tmp_path)
    (root / "main.py").write_text("old\n")
    changes = Changes(Project(str(root), str(root / ".claude")), Baseline(".claude/crud/t.json"), restore=False)
    registration = Registration("main.py", lambda text: f"{text}new\n", "")
    with pytest.raises(Refusal):
        changes.add("backend", Plan({"a/a.py": "a"}, registrations=[registration]))
        changes.add("web", Plan({obstacle: "b"}))
        changes.write()
    assert sorted(path.name for path in root.iterdir()) == ["blocked", "link", "main.py"]
    assert (root / "main.py").read_text() == "old\n" and list(tmp_path.iterdir()) == [root]


@pytest.mark.parametrize(
    ("sql", "arguments", "status", "words"),
    [
        ("", ["boook"], "NEED_INPUT", "Near matches: book"),
        ("", ["nothing"], "NEED_INPUT", "draft a CREATE TABLE"),
        ("", [], "NEED_INPUT", "There are: book"),
        ("", ["book", "--sql", "missing.sql"], "ERROR", "missing.sql"),
        ("", ["book", "--module", "../out"], "ERROR", "--module"),
        ("", ["book", "--bogus"], "ERROR", "--bogus"),
        ("create table log (line text);", ["log"], "ERROR", "no primary key"),
        ("alter table book frobnicate;", ["book"], "NEED_INPUT", "db/migrations/2.sql:1"),
        ("create table 图书 (id int primary key);", ["图书"], "NEED_INPUT", "--name"),
        ("alter table book add cover bytea not null;", ["book"], "GUIDED", "cover (bytea)"),
        ('alter table book add "${x}" int;', ["book"], "GUIDED", "${x}"),
    ],
)
def test_it_says_why_it_cannot_go_on(project, sql, arguments, status, words):
    project.write("db/migrations/2.sql", sql)
    answer = crud(project.commit(), *arguments)
    assert answer["status"] == status and words in json.dumps(answer) and not changed(project)


def test_a_stack_without_templates_gets_the_table_and_the_plainest_module(install):
    project = install(**{**FULL_ZH, "backend": "express", "persistence": "prisma"})
    project.write("schema.sql", SCHEMAS["postgresql"])
    module = [f"backend/src/country/country.{layer}.ts" for layer in ("controller", "service")]
    built = "backend/dist/country/country.controller.js"
    for path in (*module, "backend/src/health/health.controller.ts", "backend/src/routes.ts", built):
        project.write(path, "")
    answer = crud(project.commit(), "tax_rate", built_in=False)
    assert (answer["status"], answer["guided"][0]["examples"]) == ("GUIDED", module) and not changed(project)
    assert answer["tables"]["tax_rate"]["key"] == ["country_code", "band"] and "模板" in answer["guided"][0]["reason"]
    assert not (project / ".claude/handrail/crud/stacks/fastapi").exists()


def test_a_repositorys_own_generator_comes_first(project):
    project.write("CLAUDE.md", "Use the CLI generators (`npm run generate:resource:*`). Do not hand-write entities.")
    answer = crud(project.commit(), "book")
    assert (
        answer["status"] == "GUIDED" and "generate:resource" in answer["guided"][0]["reason"] and not changed(project)
    )


def test_a_team_edits_templates_and_conventions(project):
    template = ".claude/handrail/crud/stacks/fastapi/service.py.jinja"
    shipped = (ROOT / "template/stacks/fastapi/crud/service.py.jinja").read_text(encoding="utf-8")
    project.write(template, shipped.replace("Business rules belong here.", "House style."))
    project.write("db/migrations/2.sql", "alter table book add pin text, add token text;")
    project.write(".claude/handrail.json", {"crud": {"roles": {"pin": "secret", "book.token": "data"}}})
    backend(project)
    assert "House style." in project.read(SERVICE)
    assert "token:" in project.read(SCHEMAS_FILE) and "pin:" not in project.read(SCHEMAS_FILE)
    edit(project, template, "House style.", "{{ mistake }}")
    answer = backend(project.commit())
    assert answer["status"] == "ERROR" and f"{template}:" in answer["message"] and not changed(project)
