import shutil

import pytest

from support.installing import FEW_SKILLS, Site


@pytest.fixture
def upstream(template, tmp_path):
    """The test's own copy of the template, with the same history."""
    return template.copied_to(tmp_path / "upstream")


@pytest.fixture
def site(tmp_path):
    """An empty git repository, in a path with a space and Chinese."""
    (tmp_path / "my 项目").mkdir()
    return Site(tmp_path / "my 项目").init()


@pytest.fixture(scope="session")
def first_install(made_once, template):
    def make(folder):
        (folder / "shop").mkdir()
        assert "Run `git init`" in Site(folder / "shop").copy(template, skills=FEW_SKILLS)

    return Site(made_once("first-install", make) / "shop")


@pytest.fixture
def installed(site, first_install, template, upstream):
    """`site` with two skills installed from `upstream`, and committed."""
    shutil.copytree(first_install.path, site.path, dirs_exist_ok=True)
    site.edit(".copier-answers.yml", lambda text: text.replace(str(template.path), str(upstream.path)))
    return site.commit()
