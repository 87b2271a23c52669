import json
import shutil

import pytest

from support.repository import Repository


@pytest.fixture(scope="session")
def copier_template_paths():
    # Left empty, pytest-copier copies .git too, and in a git worktree it then commits to the real branch.
    return ["copier.yml", "extensions", "src", "template", ".gitignore"]


@pytest.fixture(scope="session")
def rendered(copier_template, tmp_path_factory):
    """rendered(**answers) -> a committed project that tests share, so must not change. Each render takes a second."""
    from pytest_copier.plugin import CopierFixture

    made = {}

    def render(**answers):
        key = json.dumps(answers, sort_keys=True)
        if key not in made:
            path = tmp_path_factory.mktemp("rendered") / "shop"
            CopierFixture(copier_template, {}, None).copy(path, **answers)
            made[key] = Repository(path).init()
            made[key].handrail("--help")  # unpacks the runtime, once for all copies
        return made[key]

    return render


@pytest.fixture
def install(rendered, tmp_path):
    """install(**answers) -> the test's own copy of a rendered project, in a path with a space and Chinese."""

    def copy(**answers):
        path = tmp_path / "home" / "my 项目"
        shutil.copytree(rendered(**answers).path, path, symlinks=True)
        return Repository(path)

    return copy


@pytest.fixture
def project(install):
    """A FastAPI, Vue and uni-app project in English with all 26 skills."""
    from support.answers import FULL

    return install(**FULL)
