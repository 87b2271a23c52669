"""Throwaway databases. Servers listen on loopback only and keep their data in a temporary folder."""

import getpass
import glob
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg
import pymysql
from pymysql.constants import CLIENT

from support.tools import unavailable

USER, PASSWORD, NAME = "handrail", "only-for-tests", "shop"
# Debian keeps the servers off a user's PATH.
SERVER_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *sorted(glob.glob("/usr/lib/postgresql/*/bin"))])


@dataclass
class Database:
    dialect: str
    port: int = 0
    path: Path = None  # SQLite's file
    host = "127.0.0.1"
    user = USER
    password = PASSWORD
    name = NAME

    @property
    def url(self):
        if self.dialect == "sqlite":
            return f"sqlite:///{self.path}"
        return f"{self.dialect}://{USER}:{PASSWORD}@{self.host}:{self.port}/{NAME}"

    def connect(self):
        if self.dialect == "sqlite":
            return sqlite3.connect(self.path, isolation_level=None)
        if self.dialect == "postgresql":
            return psycopg.connect(self.url, autocommit=True)
        account = {"host": self.host, "port": self.port, "user": USER, "password": PASSWORD, "database": NAME}
        return pymysql.connect(**account, autocommit=True, client_flag=CLIENT.MULTI_STATEMENTS)

    def run(self, script):
        with closing(self.connect()) as connection:
            cursor = connection.cursor()
            (cursor.executescript if self.dialect == "sqlite" else cursor.execute)(script)
            while self.dialect == "mysql" and cursor.nextset():
                pass

    def rows(self, query):
        with closing(self.connect()) as connection:
            cursor = connection.cursor()
            cursor.execute(query)
            return list(cursor.fetchall())


@contextmanager
def database(dialect, folder):
    """An empty database, which lasts as long as the block. `folder` is for SQLite's file and the servers' logs."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    if dialect == "sqlite":
        yield Database(dialect, path=Path(folder) / "shop.db")
        return
    made = Database(dialect, free_port())
    log = Path(folder) / f"{dialect}.log"
    # Not below `folder`: PostgreSQL will not run as root, and its own user cannot enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="handrail-") as data, open(log, "w") as output:
        server = {"mysql": _mariadb, "postgresql": _postgresql}[dialect](Path(data), made.port, output)
        try:
            wait_for(lambda: made.connect().close(), server, log, (psycopg.Error, pymysql.Error))
            yield made
        finally:
            server.send_signal(3)  # both stop at once on SIGQUIT, even with clients connected
            server.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(attempt, process, log, errors, seconds=180):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except errors:
            assert process.poll() is None and time.monotonic() < deadline, log.read_text(errors="replace")[-6000:]
            time.sleep(0.1)


def program(name):
    return shutil.which(name, path=SERVER_PATH) or unavailable(f"{name} is not installed")


def _mariadb(data, port, output):
    common = ["--no-defaults", f"--datadir={data}/data", f"--user={getpass.getuser()}", "--innodb-log-file-size=8M"]
    subprocess.run([program("mariadb-install-db"), *common, "--skip-test-db"], stdout=output, stderr=output, check=True)
    (data / "init.sql").write_text(
        f"CREATE DATABASE {NAME};\nGRANT ALL ON *.* TO {USER}@'127.0.0.1' IDENTIFIED BY '{PASSWORD}';\n"
    )
    settings = [
        *(f"--socket={data}/socket", f"--port={port}", "--bind-address=127.0.0.1", f"--init-file={data}/init.sql"),
        *("--character-set-server=utf8mb4", "--skip-name-resolve", "--innodb-flush-log-at-trx-commit=0"),
    ]
    return subprocess.Popen([program("mariadbd"), *common, *settings], stdout=output, stderr=output)


def _postgresql(data, port, output):
    initdb, postgres = program("initdb"), program("postgres")
    options = {"stdout": output, "stderr": output, "cwd": data}
    (data / "password").write_text(PASSWORD)
    if os.geteuid() == 0:
        options["user"] = "nobody"
        shutil.chown(data, "nobody")
    account = ["-U", USER, "--pwfile=password", "-A", "scram-sha-256"]
    subprocess.run([initdb, "-D", "data", *account, "-E", "UTF8", "--no-locale", "--no-sync"], check=True, **options)
    create = f"CREATE DATABASE {NAME}\n".encode()
    subprocess.run([postgres, "--single", "-F", "-D", "data", "postgres"], input=create, check=True, **options)
    return subprocess.Popen([postgres, "-F", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""], **options)
