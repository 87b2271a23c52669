"""Generated Django apps, run against real databases."""

import os

import pytest

from support.crud.contract import check_contract, check_unwired, serving
from support.crud.databases import database, free_port
from support.crud.oddities import check_oddities, generate_oddities
from support.crud.projects import unpack
from support.crud.samples import SCHEMAS, generate
from support.crud.shop import check_shop, generate_shop
from support.tools import pip_install

pytestmark = pytest.mark.slow

# PyMySQL stands in for mysqlclient, which needs a compiler. A zone other than UTC shows any time that gets shifted.
SETTINGS = """
import pymysql
pymysql.version_info = (2, 2, 1)
pymysql.install_as_MySQLdb()
from config.settings import *
TIME_ZONE = "Asia/Shanghai"
"""
WIRED = """
from rest_framework.exceptions import NotAuthenticated
from config.urls import urlpatterns
from crud_support import caller, views

def from_headers(request):
    if "X-Test-User" not in request.headers:
        raise NotAuthenticated
    return caller.Caller(request.headers["X-Test-User"], request.headers.get("X-Test-Tenant"))

views.current_caller = from_headers
"""


@pytest.fixture(scope="module")
def python():
    libraries = "django>=5.2 djangorestframework dj-database-url pymysql psycopg[binary] ruff"
    return pip_install("django", *libraries.split())


def succeeds(project, *command, **options):
    done = project.run(command, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def server(python, project, env):
    port = free_port()
    command = [python, "manage.py", "runserver", "--noreload", f"127.0.0.1:{port}"]
    return serving(command, port, cwd=project.path, env={**os.environ, **env})


@pytest.mark.parametrize("dialect", ["sqlite", "mysql", "postgresql"])
def test_a_new_project_is_clean_and_follows_the_contract(install, python, tmp_path, dialect):
    project = install(backend="django", language="en")
    generate(project, dialect)
    schema = SCHEMAS[dialect] + generate_oddities(project, dialect) + generate_shop(project, dialect)
    project.write("trial.py", SETTINGS)
    linting = [
        "--target-version=py310",
        "--select=B,C4,E,F,I,UP,W",
        "--ignore=E501",
        "--extend-exclude=.claude,trial.py",
    ]
    succeeds(project, python, "-m", "ruff", "check", *linting)
    with database(dialect, tmp_path) as db:
        db.run(schema)
        env = {"DATABASE_URL": db.url, "DJANGO_SETTINGS_MODULE": "trial", "PYTHONWARNINGS": "error::RuntimeWarning"}
        succeeds(project, python, "manage.py", "test", env=env)
        succeeds(project, python, "manage.py", "makemigrations", "--check", env=env)
        with server(python, project, env) as url:
            check_unwired(url)
        project.write("wired.py", WIRED)
        project.write("trial.py", f'{SETTINGS}ROOT_URLCONF = "wired"\n')
        with server(python, project, env) as url:
            check_contract(url, db)
            check_oddities(url, dialect)
            check_shop(url, db)


def test_an_existing_project_signs_in_its_own_way(install, python):
    project = unpack(install(backend="django", language="en"), "django-shop", django="5.2")
    generate(project, "sqlite", tables=["warehouses", "country"])
    succeeds(project, python, "manage.py", "test", cwd="server")
