import shutil

import pytest

from support.installing import FEW_SKILLS, Site, Template


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """The template as a git repository, which tests share and so must not change."""
    return Template.at(tmp_path_factory.mktemp("template"))


@pytest.fixture
def upstream(template, tmp_path):
    """The test's own copy of the template, with the same history."""
    return Template(shutil.copytree(template.path, tmp_path / "upstream"))


@pytest.fixture
def site(tmp_path):
    """An empty git repository, in a path with a space and Chinese."""
    (tmp_path / "my 项目").mkdir()
    return Site(tmp_path / "my 项目").init()


@pytest.fixture(scope="session")
def first_install(template, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("first") / "shop")
    site.path.mkdir()
    assert "Run `git init`" in site.copy(template, skills=FEW_SKILLS)
    return site


@pytest.fixture
def installed(site, first_install, template, upstream):
    """`site` with two skills installed from `upstream`, and committed."""
    shutil.copytree(first_install.path, site.path, dirs_exist_ok=True)
    site.edit(".copier-answers.yml", lambda text: text.replace(str(template.path), str(upstream.path)))
    return site.commit()
