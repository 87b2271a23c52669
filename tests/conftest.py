import compileall
import hashlib
import json
import os
import py_compile
import shutil

import pytest
from filelock import FileLock
from pytest_copier.plugin import CopierFixture

from support.installing import Template
from support.repository import Repository


@pytest.fixture(scope="session")
def set_default_gitconfig():
    """pytest-gitconfig keeps the developer's settings out. These spare git its disk syncs and housekeeping."""
    return {"core.fsync": "none", "gc.auto": "0", "maintenance.auto": "false"}


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """made_once(name, make) -> a folder that `make(folder)` has filled, once for all of a run's workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def folder_of(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def template(made_once):
    """The template as a git repository, which tests share and so must not change."""
    return Template(made_once("template", Template.at))


@pytest.fixture(scope="session")
def unpack_runtime(made_once, template):
    """unpack_runtime(repository) leaves it as after its first hooks. Else every test would compile the runtime anew."""

    def compile_package(folder):
        shutil.copytree(template / "src/handrail", folder / "handrail")
        compileall.compile_dir(folder, quiet=1, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)

    def unpack(repository):
        compiled = made_once("bytecode", compile_package)
        assert repository.handrail("--help").returncode == 0
        (unpacked,) = repository.path.glob(".git/handrail/runtime/*")
        for cache in compiled.rglob("__pycache__"):
            shutil.rmtree(unpacked / cache.relative_to(compiled), ignore_errors=True)
            shutil.copytree(cache, unpacked / cache.relative_to(compiled), copy_function=os.link)

    return unpack


@pytest.fixture(scope="session")
def rendered(made_once, template, unpack_runtime):
    """rendered(**answers) -> a committed project that tests share, so must not change. Each render takes a second."""

    def render(**answers):
        def make(folder):
            CopierFixture(template.path, {}, None).copy(folder / "shop", **answers)
            project = Repository(folder / "shop").init()
            project.git("repack", "-adq")
            unpack_runtime(project)

        key = hashlib.sha256(json.dumps(answers, sort_keys=True).encode()).hexdigest()[:12]
        return Repository(made_once(f"rendered-{key}", make) / "shop")

    return render


@pytest.fixture
def install(rendered, tmp_path):
    """install(**answers) -> the test's own copy of a rendered project, in a path with a space and Chinese."""
    return lambda **answers: rendered(**answers).copied_to(tmp_path / "home" / "my 项目")


@pytest.fixture
def project(install):
    """A FastAPI, Vue and uni-app project in English with every skill."""
    from support.answers import FULL

    return install(**FULL)
