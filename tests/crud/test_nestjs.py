"""How the `nestjs` target reads a repository. test_nestjs_running.py compiles and runs what it writes."""

import pytest

from support.crud.projects import assert_checked, unpack
from support.crud.samples import SCHEMAS, crud, generate

MODULES = "api/src/modules"


@pytest.fixture
def empty(install):
    project = install(backend="nestjs", backend_dir="api", database="postgresql", language="zh")
    project.write("db/schema.sql", SCHEMAS["postgresql"])
    return project


@pytest.fixture
def shop(empty):
    return unpack(empty, "nestjs-shop", typeorm="^0.3.20")


def test_a_module_goes_beside_the_others_and_a_second_run_changes_nothing(shop):
    answer = generate(shop, "postgresql", tables=["warehouses", "order"])["warehouses"]
    assert answer["route"] == "/api/v1/warehouses"
    assert "class Warehouse extends Stamped {" in shop.read(f"{MODULES}/warehouse/warehouse.entity.ts")
    assert "class Order {" in shop.read(f"{MODULES}/order/order.entity.ts")
    assert "forFeature([Order]), AuthModule]" in shop.read(f"{MODULES}/order/order.module.ts")
    assert "[SessionGuard, CallerGuard]" in shop.read("api/src/shared/crud/caller.ts")
    root = shop.read("api/src/shop.module.ts")
    assert "entities: [Product, Warehouse, Order]," in root and "WarehouseModule,\n    OrderModule,\n" in root
    assert_checked(shop)
    generate(shop.commit(), "postgresql", tables=["warehouses"])
    assert shop.git("status", "--porcelain") == ""


def test_a_module_that_groups_others_is_not_taken_for_the_usual_place(shop):
    shop.write(f"{MODULES}/system/system.module.ts", "")
    for name in ("dept", "menu", "role"):
        for kind in ("module", "controller"):
            shop.write(f"{MODULES}/system/{name}/{name}.{kind}.ts", "")
    assert crud(shop, "country")["files"][0]["path"].startswith(f"{MODULES}/country/")


def test_a_project_with_no_code_gets_one_that_exposes_nothing(empty):
    answer = generate(empty, "postgresql", tables=["b_coupon"])["b_coupon"]
    assert {"@nestjs/typeorm@11", "pg", "sql.js", "jest@29"} <= set(answer["dependencies"])
    assert any("401" in note for note in answer["notes"])
    assert "imports: [DatabaseModule, CouponsModule]" in empty.read("api/src/app.module.ts")
    assert_checked(empty)
    generate(empty.commit(), "postgresql", tables=["b_coupon"])
    assert empty.git("status", "--porcelain") == ""


def test_a_guard_whose_needs_are_unknown_is_not_guessed_at(shop):
    (shop / f"{MODULES}/product/product.module.ts").unlink()
    assert any("401" in note for note in crud(shop, "country")["notes"])


def test_a_mapped_table_a_taken_name_and_an_old_typeorm_are_not_generated(shop):
    shop.write("db/schema.sql", "CREATE TABLE product (id int PRIMARY KEY); CREATE TABLE tag (id int PRIMARY KEY);")
    assert crud(shop, "product")["guided"][0]["examples"] == [f"{MODULES}/product/product.entity.ts"]
    assert crud(shop, "tag", "--name", "product")["status"] == "NEED_INPUT"
    unpack(shop, "nestjs-shop", typeorm="^0.2.45")
    assert "^0.2.45" in crud(shop, "tag")["guided"][0]["reason"]


def test_prisma_is_guided(install):
    project = install(backend="nestjs", persistence="prisma", language="en")
    project.write("db/schema.sql", SCHEMAS["postgresql"])
    answer = crud(project, "country")
    assert (answer["status"], answer["files"]) == ("GUIDED", [])
