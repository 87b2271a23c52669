import functools
import shutil

import pytest

from handrail.core.project import Project
from handrail.core.skills import Catalog
from handrail.routing.plan import plan
from support.answers import FULL


@pytest.fixture(autouse=True)
def no_personal_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "personal"))


def with_own_triggers(repository):
    """These tests route in their own process, which cannot see the archive. A project's own copies do as well."""
    for built_in in repository.path.glob(".git/handrail/runtime/*/built-in/skills/*/triggers.json"):
        shutil.copy(built_in, repository / ".claude/skills" / built_in.parent.name)
    return repository


@pytest.fixture
def install(install):
    return lambda **answers: with_own_triggers(install(**answers))


@pytest.fixture(scope="session")
def route_in():
    """route_in(repository, prompt) -> the Plan, with the files read afresh as a new hook process reads them."""

    def route(repository, prompt, loaded=(), **options):
        project = Project(str(repository.path), str(repository / ".claude"))
        return plan(project, Catalog(project), prompt, set(loaded), **options)

    return route


@pytest.fixture(scope="session")
def unchanged(rendered, tmp_path_factory):
    """A full project for the tests that only route in it. The shared render must not get our cache."""
    return with_own_triggers(rendered(**FULL).copied_to(tmp_path_factory.mktemp("routing") / "shop"))


@pytest.fixture
def route(route_in, unchanged):
    return functools.partial(route_in, unchanged)
