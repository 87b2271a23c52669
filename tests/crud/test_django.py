"""How the `django` target reads a repository. test_django_running.py runs what it writes."""

import pytest

from support.crud.projects import assert_checked, unpack
from support.crud.samples import SCHEMAS, crud, generate

SETTINGS = "server/config/settings/base.py"


@pytest.fixture
def empty(install):
    return install(backend="django", database="postgresql", language="en")


@pytest.fixture
def shop(empty):
    empty.write("db/schema.sql", SCHEMAS["postgresql"])
    return unpack(empty, "django-shop", django="5.2")


def test_an_app_goes_beside_the_others_and_a_second_run_changes_nothing(shop):
    answer = generate(shop, "postgresql", tables=["warehouses", "order"])["warehouses"]
    assert (answer["route"], answer["dependencies"]) == ("/api/v1/warehouses", [])
    assert answer["verify"] == ["cd server && python manage.py test shop.warehouses"]
    assert "class Warehouse(Stamped):" in shop.read("server/shop/warehouses/models.py")
    assert "class Order(models.Model):" in shop.read("server/shop/orders/models.py")
    assert "CatalogConfig',  # 商品\n    'shop.warehouses.apps.WarehousesConfig',\n" in shop.read(SETTINGS)
    assert "path('api/v1/', include('shop.orders.urls')),\n    re_path(" in shop.read("server/config/urls.py")
    assert_checked(shop)
    generate(shop.commit(), "postgresql", tables=["warehouses"])
    assert shop.git("status", "--porcelain") == ""


def test_a_project_with_no_code_gets_one_that_exposes_nothing(empty):
    answer = generate(empty, "mysql", tables=["b_coupon"])["b_coupon"]
    assert answer["dependencies"] == ["django", "djangorestframework", "dj-database-url", "mysqlclient"]
    assert any("401" in note for note in answer["notes"])
    assert 'path("api/", include("coupons.urls"))' in empty.read("config/urls.py")
    assert_checked(empty)
    generate(empty.commit(), "mysql", tables=["b_coupon"])
    assert empty.git("status", "--porcelain") == ""


def test_a_table_that_has_a_model_is_guided_to_it(shop):
    tables = ("brands", "catalog_product", "catalog_product_related")
    shop.write("db/schema.sql", "".join(f"CREATE TABLE {table} (id int PRIMARY KEY);\n" for table in tables))
    for table in tables:
        answer = crud(shop, table)
        assert (answer["status"], answer["guided"][0]["examples"][0]) == ("GUIDED", "server/shop/catalog/models.py")


def test_a_route_that_the_project_serves_is_not_hidden(shop):
    shop.write("server/shop/catalog/routes.py", 'router.register(r"countries", CountryViewSet)\n')
    answer = crud(shop, "country")
    assert answer["status"] == "NEED_INPUT" and "catalog/routes.py" in answer["message"]


def test_a_composite_key_needs_django_5_2(shop):
    shop.write("server/requirements.txt", "django-filter==25.1\nDjango>=4.2,<5\n")
    answer = crud(shop, "tax_rate")
    assert answer["status"] == "GUIDED" and "allows Django 4.2" in answer["guided"][0]["reason"]
    shop.write("server/uv.lock", '[[package]]\nname = "django"\nversion = "5.2.7"\n')
    assert crud(shop, "tax_rate", "--dry-run")["status"] == "READY"


def test_a_label_that_another_app_has_is_not_taken(shop):
    shop.write("db/schema.sql", "CREATE TABLE sessions (id int PRIMARY KEY);")
    shop.write(SETTINGS, "INSTALLED_APPS = ('django.contrib.sessions',)\nROOT_URLCONF = 'config.urls'\n")
    assert crud(shop, "sessions")["route"] == "/api/v1/sessions"
    assert "('django.contrib.sessions', 'shop.sessions_api',)" in shop.read(SETTINGS)
