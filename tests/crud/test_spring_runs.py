"""Generated Spring modules, built with their own tests and run against the HTTP contract."""

import pytest

from support.crud.contract import COUPON, check_contract, check_unwired
from support.crud.databases import database
from support.crud.http import Collection
from support.crud.projects import build, generate_odd, spring_boot, unpack
from support.crud.samples import SCHEMAS, TABLES, generate
from support.crud.shop import TABLES as SHOP_TABLES
from support.crud.shop import check_shop, generate_shop

pytestmark = pytest.mark.slow

WIRED = "--spring.profiles.active=wired"
DEPENDENCY = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId>{}</dependency>"
LIBRARIES = {
    "mybatis-plus": DEPENDENCY.format("com.baomidou", "mybatis-plus-spring-boot3-starter", "<version>3.5.18</version>"),
    "jpa": DEPENDENCY.format("org.springframework.boot", "spring-boot-starter-data-jpa", "")
    + DEPENDENCY.format("org.hibernate.orm", "hibernate-community-dialects", ""),
}
JAVAFORMAT = """<plugin><groupId>io.spring.javaformat</groupId><artifactId>spring-javaformat-maven-plugin</artifactId>
<version>0.0.47</version><executions><execution><goals><goal>validate</goal></goals></execution></executions></plugin>"""


def package(project, cwd=".", odd=0):
    output = build(project, "mvn", "-B", "package", "-DargLine=-XX:TieredStopAtLevel=1", cwd=cwd)
    assert output.count("Failures: 0, Errors: 0, Skipped: 0, Time") == len(TABLES + SHOP_TABLES) + odd


@pytest.mark.parametrize(
    ("library", "dialect", "language"),
    [("mybatis-plus", "sqlite", "en"), ("mybatis-plus", "postgresql", "zh"), ("jpa", "postgresql", "zh")],
)
def test_a_new_boot_3_project_is_closed_until_wired_and_then_keeps_the_contract(
    install, tmp_path, library, dialect, language
):
    project = install(backend="spring", persistence=library, language=language)
    unpack(project, "spring-plain", boot="3.5.16", dependencies=LIBRARIES[library], plugins=JAVAFORMAT)
    generate(project, dialect)
    schema = SCHEMAS[dialect] + generate_shop(project, dialect)
    package(project, odd=generate_odd(project) if dialect == "postgresql" else 0)
    with database(dialect, tmp_path / "db") as shop:
        shop.run(schema)
        if dialect == "sqlite":
            with spring_boot(project / "target/shop-1.jar", shop) as url:
                check_unwired(url)
        with spring_boot(project / "target/shop-1.jar", shop, WIRED) as url:
            check_contract(url, shop)
            check_shop(url, shop)


def test_jpa_on_boot_4_in_feature_packages_passes_the_formatter_and_keeps_the_contract(install, tmp_path):
    project = install(backend="spring", persistence="jpa", language="en")
    unpack(project, "spring-plain", boot="4.0.10", dependencies=LIBRARIES["jpa"], plugins=JAVAFORMAT)
    generate(unpack(project, "spring-features"), "sqlite")
    schema = SCHEMAS["sqlite"] + generate_shop(project, "sqlite")
    package(project)
    with database("sqlite", tmp_path / "db") as shop:
        shop.run(schema)
        with spring_boot(project / "target/shop-1.jar", shop, WIRED) as url:
            check_contract(url, shop)
            check_shop(url, shop)


def test_mybatis_plus_on_boot_2_in_modules_keeps_the_contract_behind_spring_security(install, tmp_path):
    project = install(backend="spring", backend_dir="server", persistence="mybatis-plus", language="zh")
    generate(unpack(project, "spring-layers"), "mysql")
    schema = SCHEMAS["mysql"] + generate_shop(project, "mysql")
    package(project, "server")
    with database("mysql", tmp_path / "db") as shop:
        shop.run(schema)
        with spring_boot(project / "server/mall-web/target/mall-web-1.jar", shop) as url:
            check_contract(url, shop, prefix="/api/v1")
            check_shop(url, shop, "/api/v1")
            assert Collection(f"{url}/api/v1/countries", user="0").send("GET")[0] == 401
            reader = Collection(f"{url}/api/v1/coupons", user="9", tenant="reader")
            assert reader.send("POST", body=COUPON)[1] == "AccessDeniedException"
            assert reader.list()["total"] == 0
