"""The `ruoyi-plus` target, on a small project of the framework's shape."""

import re
import shlex
import sqlite3

import pytest
import yaml

from support.answers import FULL_ZH
from support.crud.databases import database
from support.crud.frontends import web_tools
from support.crud.projects import assert_checked, build, generate_odd, spring_boot, unpack
from support.crud.ruoyi import check_ruoyi, check_ruoyi_shop
from support.crud.samples import SCHEMAS, TABLES, crud, generate
from support.crud.shop import TABLES as SHOP_TABLES
from support.crud.shop import generate_shop
from support.tools import ROOT, need

SYSTEM = "ruoyi-modules/ruoyi-system/src/main"
SETTINGS = "ruoyi-admin/src/main/resources/application.yml"
MENU = "menu_id PRIMARY KEY, menu_name, parent_id, order_num, path, component, is_frame, is_cache, menu_type, visible, status, perms, icon, create_dept, create_by, create_time, remark"  # noqa: E501


@pytest.fixture
def ruoyi(install):
    return unpack(install(backend="ruoyi-plus", language="zh"), "ruoyi-plus")


def test_it_writes_what_the_frameworks_generator_does_and_each_permission_has_a_menu(ruoyi):
    answers = generate(ruoyi, "mysql", tables=["b_coupon", "order"])
    java = "domain/X domain/bo/XBo domain/vo/XVo mapper/XMapper service/IXService service/impl/XServiceImpl"
    for name in java.replace("X", "Coupon").split():
        assert (ruoyi / f"{SYSTEM}/java/org/dromara/system/{name}.java").exists()
    assert "org.dromara.system.mapper.CouponMapper" in ruoyi.read(f"{SYSTEM}/resources/mapper/system/CouponMapper.xml")
    assert answers["b_coupon"]["route"] == "/system/coupon"

    menus = sqlite3.connect(":memory:")
    menus.execute(f"CREATE TABLE sys_menu ({MENU})")
    for business in ("coupon", "order"):
        menus.executescript(ruoyi.read(f"script/sql/menu/system/{business}Menu.sql"))
    controller = ruoyi.read(f"{SYSTEM}/java/org/dromara/system/controller/CouponController.java")
    asked = re.findall(r'@SaCheckPermission\("(.*)"\)', controller)
    assert len(asked) == len(re.findall(r"@(?:Get|Post|Put|Delete)Mapping", controller)) == 6
    assert set(asked) == {perms for (perms,) in menus.execute("SELECT perms FROM sys_menu WHERE perms LIKE '%coupon%'")}
    assert_checked(ruoyi)


def test_a_table_with_no_tenant_is_excluded_once_in_a_file_saved_on_windows(ruoyi):
    ruoyi.write(SETTINGS, "\ufeff" + ruoyi.read(SETTINGS).replace("\n", "\r\n"))
    generate(ruoyi, "mysql", tables=["country", "b_coupon", "country"])
    assert yaml.safe_load(ruoyi.read(SETTINGS))["tenant"]["excludes"] == ["sys_menu", "country"]


def test_it_follows_a_chosen_module_and_a_later_excel_library(ruoyi):
    ruoyi.write("ruoyi-modules/ruoyi-shop/pom.xml", "<project/>")
    ruoyi.write(f"{SYSTEM}/java/org/dromara/system/PostVo.java", "import cn.idev.excel.annotation.ExcelProperty;")
    answer = generate(ruoyi, "mysql", "--module", "ruoyi-shop", tables=["b_coupon"])["b_coupon"]
    assert answer["route"] == "/shop/coupon" and "ruoyi-common-excel" in answer["dependencies"]
    view = ruoyi.read("ruoyi-modules/ruoyi-shop/src/main/java/org/dromara/shop/domain/vo/CouponVo.java")
    assert "import cn.idev.excel.annotation.ExcelProperty;" in view


def test_a_table_that_gains_a_tenant_must_leave_the_excluded_ones(ruoyi):
    generate(ruoyi, "mysql", tables=["country"])
    ruoyi.write("db/migrations/V2__tenants.sql", "ALTER TABLE country ADD tenant_id varchar(20);")
    answer = crud(ruoyi, "country")
    assert answer["status"] == "NEED_INPUT" and "tenant.excludes" in answer["message"]
    ruoyi.write(SETTINGS, ruoyi.read(SETTINGS).replace("- country", "- other"))
    assert crud(ruoyi, "country")["status"] == "READY"


def test_a_tenant_column_that_the_framework_would_not_filter_by_is_guided(ruoyi):
    ruoyi.write("schema.sql", "CREATE TABLE gift (id int PRIMARY KEY, tenantId varchar(20));")
    answer = crud(ruoyi, "gift")
    assert answer["status"] == "GUIDED" and "tenantId" in answer["guided"][0]["reason"]


def test_an_image_column_gets_its_address_where_the_framework_translates_ids(ruoyi):
    ruoyi.write(
        f"{SYSTEM}/java/org/dromara/system/UserVo.java", "import org.dromara.common.translation.constant.TransConstant;"
    )
    ruoyi.write("schema.sql", "CREATE TABLE ad (id int PRIMARY KEY, top_image text, image text, image_url text);")
    assert "ruoyi-common-translation" in crud(ruoyi, "ad")["dependencies"]
    view = ruoyi.read(f"{SYSTEM}/java/org/dromara/system/domain/vo/AdVo.java")
    assert re.findall(r"OSS_ID_TO_URL\)\s+public String (\w+)", view) == ["getTopImageUrl"]


@pytest.mark.parametrize("route", ["system/gift", "system/shopGift"])
def test_the_answers_command_gives_a_separate_plus_ui_the_pages_for_the_same_route(install, tmp_path, route):
    server = unpack(install(backend="ruoyi-plus", language="zh"), "ruoyi-plus")
    server = type(server)(server.path.rename(tmp_path / "my 后端"))
    if route == "system/shopGift":  # the short name is taken
        taken = '@RestController\n@RequestMapping("/system/gift")\npublic class GiftController {}'
        server.write(f"{SYSTEM}/java/org/dromara/system/controller/GiftController.java", taken)
    server.write("schema.sql", "CREATE TABLE shop_gift (id int PRIMARY KEY, name varchar(20));")
    answer = crud(server, "shop_gift")
    [command] = re.findall(r"python3 \.claude/handrail crud (.*)", "\n".join(answer["notes"]))
    web = unpack(install(**{**FULL_ZH, "backend": "none"}), "plus-ui", at="web/")
    pages = crud(web, *shlex.split(command), "--only", "web")
    assert pages["route"] == answer["route"] == f"/{route}"
    assert len(pages["files"]) == 3 and (web / f"web/src/views/{route}/index.vue").exists()


def test_dictionaries_are_used_and_chinese_labels_get_chinese_messages(install):
    project = unpack(install(backend="ruoyi-plus", language="en"), "ruoyi-plus")
    columns = "code char(9) NOT NULL COMMENT '券码', status char(1) COMMENT '状态（0正常 1停用）'"
    level = "level char(1) COMMENT '等级类型（1金 2银），字典：shop_level'"
    project.write("schema.sql", f"CREATE TABLE gift (id int PRIMARY KEY, {columns}, {level});")
    assert crud(project, "gift")["status"] == "READY"
    bo, vo = (
        project.read(f"{SYSTEM}/java/org/dromara/system/domain/{each}.java") for each in ("bo/GiftBo", "vo/GiftVo")
    )
    assert re.findall(r'dictType = "(\w+)"', vo) == ["sys_normal_disable", "shop_level"]
    assert "券码不能为空" in bo and "is required" not in bo and re.findall(r'regexp = "(.*?)"', bo) == ["0|1"]


def test_version_4_is_guided(ruoyi):
    for path in [*ruoyi.path.rglob("MapstructUtils.java"), *ruoyi.path.rglob("BaseMapperPlus.java")]:
        path.unlink()
    ruoyi.write("schema.sql", SCHEMAS["mysql"])
    assert crud(ruoyi, "country")["status"] == "GUIDED"


@pytest.mark.slow
@pytest.mark.parametrize("dialect", ["mysql", "postgresql"])
def test_the_module_builds_with_its_tests_and_serves_the_frameworks_routes(ruoyi, rendered, tmp_path, dialect):
    generate(ruoyi, dialect)
    schema = SCHEMAS[dialect] + generate_shop(ruoyi, dialect)
    odd = generate_odd(ruoyi) if dialect == "postgresql" else 0
    output = build(ruoyi, "mvn", "-B", "package", "-DargLine=-XX:TieredStopAtLevel=1")
    assert output.count("Failures: 0, Errors: 0, Skipped: 0, Time") == len(TABLES + SHOP_TABLES) + odd
    with database(dialect, tmp_path / "db") as shop:
        shop.run(schema)
        with spring_boot(ruoyi / "ruoyi-admin/target/ruoyi-admin-1.jar", shop) as url:
            check_ruoyi(url, shop)
            check_ruoyi_shop(url, shop)
            if dialect == "mysql":
                use_the_page(rendered(**{**FULL_ZH, "backend": "none"}).copied_to(tmp_path / "pages"), url)


def use_the_page(project, url):
    for name in ("vue-shell", "plus-ui", "plus-ui-running"):
        unpack(project, name, at="web/")
    modules = web_tools() / "node_modules"
    (project / "web/node_modules").symlink_to(modules)
    generate_shop(project, "mysql", "--only", "web", tables=["invoice"])
    build(project, "node", modules / ".bin/vite", "build", cwd="web")
    script = [need("node"), ROOT / "tests/crud/browse_plus_ui.cjs", need("chromium"), url, project / "web/dist"]
    done = project.run(script, env={"NODE_PATH": str(modules)})
    assert done.returncode == 0, done.stderr
