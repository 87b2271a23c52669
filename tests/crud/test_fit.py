"""The built-in templates give READY only where they fit."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from handrail.core.project import Project
from handrail.crud import fit
from handrail.crud.repository import Repository
from handrail.crud.target import Guided
from support.answers import FULL
from support.crud.samples import crud

TABLES = "".join(f"create table {name} (id serial primary key, title text);" for name in ("book", "pen", "ink", "nib"))
OWN_ROUTE = '@router.post("/users")\ndef add(): ...\n'


@pytest.fixture
def request_in(tmp_path):
    def made(files, stack, part="backend", backend="none"):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)
        project = Project(str(tmp_path), str(tmp_path / ".claude"))
        project.facts = {"parts": {part: {"dir": "."}}}
        repository = Repository(str(tmp_path), list(files))
        return SimpleNamespace(
            project=project, repository=repository, stack=stack, part=part, folder="", backend=backend
        )

    return made


@pytest.mark.parametrize(
    ("stack", "path", "old", "new"),
    [
        ("fastapi", "requirements.txt", "Pydantic[email]==1.10.2", "pydantic>=1.8\npydantic-core==1.0"),
        ("fastapi", "requirements/base.txt", "SQLAlchemy~=1.4", "SQLAlchemy~=2.0\nflask-sqlalchemy==1.0"),
        ("fastapi", "pyproject.toml", 'dependencies = ["pydantic>=1.8,<2.0.0"]', 'dependencies = ["pydantic>=1,<3"]'),
        ("fastapi", "pyproject.toml", 'sqlalchemy = {extras = ["a"], version = "^1.4"}', 'python = "^3.9"'),
        ("fastapi", "pyproject.toml", 'requires-python = "==3.9.*"', 'requires-python = ">=3.9"'),
        ("fastapi", "uv.lock", 'name = "pydantic"\nversion = "1.10.2"', 'name = "pydantic"\nversion = "2.0"'),
        ("nestjs", "package.json", '{"typeorm": "^0.2.45"}', '{"typeorm": "^0.3.1"}'),
        ("react", "package.json", '{"react": "17.0.2"}', '{"react": "latest", "@types/react": "17"}'),
    ],
)
def test_library_versions(request_in, stack, path, old, new):
    fit.require_versions(request_in({path: new}, stack))
    with pytest.raises(Guided, match=path):
        fit.require_versions(request_in({path: old}, stack))


def test_a_generated_pages_file_is_left_to_its_build(request_in):
    with pytest.raises(Guided, match=r"pages\.config\.ts"):
        fit.require_versions(request_in({"pages.config.ts": ""}, "uniapp", "mobile"))


@pytest.mark.parametrize(
    ("part", "path", "own", "bare"),
    [
        ("backend", "src/A.java", "  @PostMapping\n", '  @GetMapping("/health")\n'),
        ("backend", "src/AMapper.xml", "<insert id='a'>", "<mapper/>"),
        ("backend", "app/models.py", "name = models.CharField()", "from django.db import models"),
        ("backend", "main.go", 'r.POST("/a", add)', 'r.GET("/ping", ping)'),
        ("backend", "src/a.controller.ts", "  @Post()\n", "  @Get()\n"),
        ("web", "src/api/a.js", "request({ method: 'post' })", "seen.delete(key)"),
        ("web", "src/app/api/a/route.ts", "export async function POST() {}", "export default function Page() {}"),
        ("web", "src/utils/http.ts", "if (res.code !== 200) fail()", "if (error.code === 'X') fail()"),
    ],
)
def test_what_counts_as_a_module_of_its_own(request_in, part, path, own, bare):
    assert fit.own_modules(request_in({path: own}, "", part)) == [path]
    assert fit.own_modules(request_in({path: bare, f"tests/{path}": own}, "", part)) == []


def test_ruoyi_plus_fits_and_classic_ruoyi_does_not(request_in):
    pages = {"src/api/a.js": "method: 'post'", "src/utils/request.js": "tansParams"}
    assert fit.own_modules(request_in(pages, "vue", "web"))
    assert not fit.own_modules(request_in(pages, "vue", "web", "ruoyi-plus"))
    assert not fit.own_modules(request_in({**pages, "src/utils/request.js": "tansParams clientid"}, "vue", "web"))


def test_own_modules_get_guided_unless_the_team_chose_ours(install):
    project = install(**FULL)
    project.write("schema.sql", TABLES)
    project.write("backend/app/users.py", OWN_ROUTE)
    for only in ("backend", "web"):
        answer = crud(project.commit(), "book", "--only", only, built_in=False)
        assert answer["status"] == "GUIDED" and "crud learn" in answer["guided"][0]["next"]
        assert not project.git("status", "--porcelain")

    def status(table, *, built_in=False):
        return crud(project, table, "--only", "backend", built_in=built_in)["status"]

    assert [status("book", built_in=True), status("book"), status("pen")] == ["READY", "READY", "GUIDED"]
    assert [status("pen", built_in=True), status("ink")] == ["READY", "READY"]  # most modules are now ours
    project.write("backend/requirements.txt", "pydantic==1.10")
    assert [status("nib", built_in=True), status("book")] == ["GUIDED", "READY"]


def test_uv_follows_neither_the_repositorys_package_index_nor_its_python(install):
    asked = []

    class Index(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    project = install(**FULL)
    project.write("schema.sql", TABLES)
    with HTTPServer(("127.0.0.1", 0), Index) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        project.write("uv.toml", f'[[index]]\nurl = "http://127.0.0.1:{server.server_port}/simple"\ndefault = true\n')
        project.write(".python-version", "3.7.1\n")
        done = project.handrail(
            "crud", "--sql", "schema.sql", "book", "--describe", env={"UV_PYTHON_DOWNLOADS": "never"}
        )
        server.shutdown()
    assert done.stdout.startswith("READY") and not asked, done.stdout + done.stderr


def test_a_project_with_no_recognised_stack_is_sent_to_learn(install):
    project = install(**FULL)
    project.write("schema.sql", TABLES)
    facts = json.loads(project.read(".claude/handrail/project.json"))
    project.write(".claude/handrail/project.json", {**facts, "parts": {}})
    answer = crud(project, "book", built_in=False)
    assert answer["status"] == "GUIDED" and "crud learn" in answer["guided"][0]["next"]
