"""Running a generated FastAPI back end."""

import os

from support.crud.databases import free_port
from support.crud.http import serving
from support.tools import pip_install

WIRED = """
from fastapi import Header
from app.crud_support.caller import Caller, current_caller
from app.crud_support.errors import ApiError
from app.main import app

def from_headers(x_test_user: str | None = Header(None), x_test_tenant: str | None = Header(None)):
    if not x_test_user:
        raise ApiError.unauthenticated()
    return Caller(x_test_user, x_test_tenant)

app.dependency_overrides[current_caller] = from_headers
"""


def fastapi_python():
    libraries = "fastapi uvicorn httpx pytest mypy ruff sqlmodel sqlalchemy[asyncio] aiosqlite pymysql psycopg[binary]"
    return pip_install("fastapi", *libraries.split())


def server(python, project, module, env):
    port = free_port()
    command = [python, "-m", "uvicorn", f"{module}:app", "--host", "127.0.0.1", "--port", str(port)]
    # A zone other than UTC shows any time that gets shifted.
    return serving(command, port, cwd=project / "backend", env={**os.environ, "TZ": "Asia/Shanghai", **env})
