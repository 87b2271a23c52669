import pytest
from pytest_copier.plugin import CopierFixture

from support.installing import Site
from support.old_shop import old_shop


@pytest.fixture(scope="session")
def installed_shop(made_once, template, unpack_runtime):
    def make(folder):
        shop = old_shop(folder / "shop")
        CopierFixture(template.path, {}, None).copy(shop.path)
        unpack_runtime(shop.commit())

    return Site(made_once("old-shop", make) / "shop")


@pytest.fixture
def shop(installed_shop, tmp_path):
    return installed_shop.copied_to(tmp_path / "home" / "my 项目")
