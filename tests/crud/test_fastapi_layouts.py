"""The FastAPI target in projects of the shapes that real ones have."""

import json

import pytest

from support.answers import FULL
from support.crud.samples import crud

ROUTER = "from fastapi import APIRouter\n\nrouter = APIRouter()\n"
FULL_STACK_TEMPLATE = {
    "app/__init__.py": "",
    "app/main.py": "from app.api.main import api_router\n\napp = FastAPI(\n    title=name(),\n)\n"
    "app.include_router(api_router, prefix=settings.API_V1_STR)\n",
    "app/core/config.py": 'class Settings:\n    API_V1_STR: str = "/api/v1"\n',
    "app/api/main.py": "from fastapi import APIRouter\n\nfrom app.api.routes import items, users\n\n"
    "api_router = APIRouter()\napi_router.include_router(items.router)\n\n"
    "if local:\n    api_router.include_router(users.router)\n",
    "app/api/deps.py": "def get_db():\n    with Session(engine) as session:\n        yield session\n\n\n"
    "def get_current_user(session: SessionDep, token: TokenDep) -> User:\n    ...\n",
    "app/api/routes/items.py": ROUTER,
    "app/models.py": "class User(UserBase, table=True):\n    id: int\n",
    "app/alembic/env.py": "from app.models import SQLModel\n\ntarget_metadata = SQLModel.metadata\n",
    "tests/api/routes/test_items.py": "def test_items(client): ...\n",
}
LAYERS_WITH_RELATIVE_IMPORTS = {
    "src/shop/__init__.py": "",
    "src/shop/main.py": "from .routers.items import router\n\n\ndef create_app():\n    api = FastAPI()\n"
    '    api.include_router(router, prefix="/v2")\n    return api\n',
    "src/shop/db.py": "class Base(DeclarativeBase):\n    id: Mapped[int]\n\n\n"
    "async def get_session():\n    async with Session() as session:\n        yield session\n",
    "src/shop/routers/items.py": ROUTER + '\n\n@router.get("/me")\ndef get_current_user(request: Request): ...\n',
    "src/shop/models/item.py": "",
    "src/shop/schemas/item.py": "",
}


@pytest.fixture
def generate_into(install):
    def generate(files, table="book", **answers):
        project = install(**{**FULL, **answers})
        for path, text in files.items():
            project.write(f"backend/{path}", text)
        sql = 'create table "user" (id serial primary key);'
        project.write("a.sql", sql + 'create table book (id serial primary key, owner_id int references "user");')
        return project, crud(project, table, "--only", "backend")

    return generate


def test_full_stack_template(generate_into):
    project, answer = generate_into(FULL_STACK_TEMPLATE, persistence="sqlmodel")
    assert answer["route"] == "/api/v1/books"
    assert (project / "backend/app/api/routes/books.py").exists()
    assert (project / "backend/tests/api/routes/test_books.py").exists()
    hub = project.read("backend/app/api/main.py")
    assert "import books, items, users\n" in hub and "items.router)\napi_router.include_router(books.router)\n" in hub
    assert "import app.books.models" in project.read("backend/app/alembic/env.py")
    assert "from app.api.deps import get_current_user" in project.read("backend/app/crud_support/caller.py")
    assert "from app.api.deps import get_db" in project.read("backend/app/crud_support/session.py")
    assert '["user.id"]' in project.read("backend/app/books/models.py")
    crud(project.commit(), "book", "--only", "backend")
    assert not project.git("status", "--porcelain")
    assert crud(project, "user")["guided"][0]["examples"] == ["backend/app/models.py"]


def test_a_route_that_another_router_has_stops_the_run(project):
    project.write("backend/app/shelf.py", 'router = APIRouter(prefix="/books")\n')
    project.write("schema.sql", "CREATE TABLE book (id int PRIMARY KEY);")
    answer = crud(project, "book")
    assert answer["status"] == "NEED_INPUT" and "shelf.py already has /books" in answer["message"]


def test_layers_an_application_factory_and_relative_imports(generate_into):
    project, answer = generate_into(LAYERS_WITH_RELATIVE_IMPORTS)
    assert answer["route"] == "/v2/books" and "aiosqlite" in answer["dependencies"]
    assert "401" in answer["notes"][0]  # an endpoint that happens to be called get_current_user is no dependency
    assert "from ..schemas.book import" in project.read("backend/src/shop/routers/books.py")
    assert "metadata = ProjectBase.metadata" in project.read("backend/src/shop/crud_support/base.py")
    main = project.read("backend/src/shop/main.py")
    assert "from .routers.books import router as books_router" in main
    assert '    api.include_router(books_router, prefix="/v2")\n    return api' in main
    crud(project.commit(), "book", "--only", "backend")
    assert not project.git("status", "--porcelain")


def test_a_single_file_application(generate_into):
    project, _ = generate_into({"main.py": "import fastapi\n\napp = fastapi.FastAPI()"})
    assert "from books.router import router" in project.read("backend/main.py")
    assert "from crud_support.caller import" in project.read("backend/books/service.py")


def test_a_project_with_no_code_is_told_its_dependencies(generate_into):
    project, answer = generate_into({})
    assert {"fastapi", "sqlalchemy", "psycopg[binary]"} <= set(answer["dependencies"])
    checked = project.handrail("check", "--json")
    assert json.loads(checked.stdout)["findings"] == []


def test_another_library_is_guided(generate_into):
    project, answer = generate_into({}, persistence="other")
    assert answer["status"] == "GUIDED" and not (project / "backend/app").exists()
