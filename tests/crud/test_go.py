"""The `go` target: how it reads a repository, and what it writes, built and run against the HTTP contract."""

import os
from contextlib import contextmanager

import pytest

from support.crud.contract import check_contract, check_unwired
from support.crud.databases import database, free_port
from support.crud.http import Collection, serving
from support.crud.projects import assert_checked, build, generate_odd, unpack
from support.crud.samples import SCHEMAS, TABLES, crud, generate
from support.crud.shop import check_shop, generate_shop

CALLER = "internal/crudauth/caller.go"
CLOSED = "crud.Caller{}, crud.ErrUnauthenticated"
FROM_HEADERS = 'crud.Caller{UserID: c.GetHeader("X-Test-User"), TenantID: c.GetHeader("X-Test-Tenant")}, nil'
POSTS = """CREATE TABLE posts (id integer PRIMARY KEY AUTO_INCREMENT, created_at datetime, updated_at datetime,
    deleted_at datetime, title varchar(20) NOT NULL);"""


@pytest.fixture
def empty(install):
    return install(backend="go", persistence="gorm", language="en")


@pytest.fixture
def layered(install):
    return unpack(unpack(install(backend="go", persistence="gorm", language="zh"), "go-plain"), "go-layers")


def test_layers_are_followed_and_routes_are_mounted_once_behind_authentication(layered):
    answer = generate(layered, "mysql", tables=["b_coupon", "b_coupon"])["b_coupon"]
    assert answer["route"] == "/api/v1/coupons"
    mounted = "\tprivate.Use(middleware.Auth)\n\tcontrollers.RegisterCouponRoutes(private)\n\treturn engine\n"
    assert mounted in layered.read("router/router.go")
    assert "global.DB.WithContext(ctx)" in layered.read("services/coupon_repository.go")
    assert "middleware.GetUserID(c)" in layered.read(CALLER) and 'c.Get("tenant_id")' in layered.read(CALLER)
    assert_checked(layered)


def test_a_type_of_the_same_name_stops_the_run(layered):
    layered.write("schema.sql", "CREATE TABLE users (id int PRIMARY KEY);")
    answer = crud(layered, "users")
    assert answer["status"] == "NEED_INPUT" and "models/user.go" in answer["message"]


def test_a_route_that_gin_has_already_stops_the_run(layered):
    layered.write("schema.sql", "CREATE TABLE gift (id int PRIMARY KEY);")
    layered.write("router/shop.go", 'package router\n\nfunc shop(r gin.IRouter) {\n\tr.GET("/gifts/:code", one)\n}\n')
    answer = crud(layered, "gift")
    assert answer["status"] == "NEED_INPUT" and "router/shop.go" in answer["message"]


def test_a_package_called_auth_is_imported_only_where_it_is_called(empty):
    empty.write("auth/user.go", "package auth\n\nfunc GetUserID(c *gin.Context) uint {\n\treturn 0\n}\n")
    generate(empty, "sqlite", tables=["country"])
    assert '/auth"' in empty.read(CALLER) and '/auth"' not in empty.read("internal/country/handler.go")


def test_a_column_with_a_dot_is_guided(empty):
    empty.write("schema.sql", 'CREATE TABLE gift (id int PRIMARY KEY, "net.price" int);')
    assert "net.price" in crud(empty, "gift")["guided"][0]["reason"]


def test_a_package_named_like_a_variable_does_not_import_itself(empty):
    empty.write("schema.sql", "CREATE TABLE request (id int PRIMARY KEY);")
    assert crud(empty, "request")["status"] == "READY"
    assert 'internal/request"' not in empty.read("internal/request/service.go")


def test_an_empty_project_is_told_what_to_add_and_its_routes_are_closed(empty):
    answer = generate(empty, "sqlite", tables=["country"])["country"]
    assert answer["dependencies"] == ["github.com/gin-gonic/gin", "gorm.io/gorm"]
    assert "country.RegisterRoutes(" in answer["notes"][0] and any("401" in note for note in answer["notes"])
    assert CLOSED in empty.read(CALLER)


@pytest.mark.parametrize("manifest", ["go 1.22\nrequire github.com/labstack/echo/v4 v4.12.0", "go 1.16"])
def test_another_framework_or_an_old_go_is_guided(empty, manifest):
    empty.write("go.mod", f"module shop\n{manifest}\n")
    empty.write("schema.sql", SCHEMAS["sqlite"])
    assert crud(empty, "country")["status"] == "GUIDED"


def compile_and_test(project):
    build(project, "go", "mod", "tidy")
    assert build(project, "gofmt", "-d", ".") == ""
    assert build(project, "go", "test", "-trimpath", "-v", "./...").count("--- PASS") >= len(TABLES)
    build(project, "go", "build", "-trimpath", "-o", "server")


@contextmanager
def running(project, shop):
    source = {
        "sqlite": f"{shop.path}?_pragma=foreign_keys(1)&_pragma=busy_timeout(5000)",
        "mysql": f"{shop.user}:{shop.password}@tcp({shop.host}:{shop.port})/{shop.name}?parseTime=true",
        "postgresql": shop.url,
    }[shop.dialect]
    port = free_port()
    command = [project / "server", shop.dialect, source, f"127.0.0.1:{port}"]
    with serving(command, port, env={**os.environ, "TZ": "Asia/Shanghai"}) as url:
        yield url


@pytest.mark.slow
@pytest.mark.parametrize("dialect", ["sqlite", "postgresql"])
def test_a_new_project_is_closed_until_wired_and_then_keeps_the_contract(empty, tmp_path, dialect):
    generate(unpack(empty, "go-plain"), dialect)
    schema = SCHEMAS[dialect] + generate_shop(empty, dialect)
    if dialect == "postgresql":
        generate_odd(empty)
    compile_and_test(empty)
    with database(dialect, tmp_path / "db") as shop:
        shop.run(schema)
        with running(empty, shop) as url:
            check_unwired(url)
        empty.write(CALLER, empty.read(CALLER).replace(CLOSED, FROM_HEADERS))
        build(empty, "go", "build", "-trimpath", "-o", "server")
        with running(empty, shop) as url:
            check_contract(url, shop)
            check_shop(url, shop)


@pytest.mark.slow
def test_a_layered_project_keeps_the_contract_with_its_own_authentication_and_base_model(layered, tmp_path):
    layered.write("posts.sql", POSTS)
    generate(layered, "mysql")
    schema = SCHEMAS["mysql"] + POSTS + generate_shop(layered, "mysql")
    assert crud(layered, "posts", "--sql", "posts.sql")["status"] == "READY"
    assert "\tgorm.Model\n" in layered.read("models/post_model.go")
    compile_and_test(layered)
    with database("mysql", tmp_path / "db") as shop:
        shop.run(schema)
        with running(layered, shop) as url:
            check_contract(url, shop, prefix="/api/v1")
            check_shop(url, shop, "/api/v1")
            posts = Collection(f"{url}/api/v1/posts")
            row = posts.create(title="first")
            assert posts.update(row["id"], {"title": "second"})["createdAt"] == row["createdAt"]
            posts.delete(row["id"])
            assert posts.list()["total"] == 0 and shop.rows("SELECT deleted_at FROM posts")[0][0]
