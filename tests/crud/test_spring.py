"""How the `spring` target reads a repository. test_spring_runs.py builds and runs what it writes."""

import pytest

from support.crud.projects import assert_checked, unpack
from support.crud.samples import SCHEMAS, crud, generate

CORE, WEB = (f"server/mall-{module}/src/main/java/com/acme/mall" for module in ("core", "web"))
SHOP = "src/main/java/com/acme/shop"


@pytest.fixture
def mall(install):
    answers = {"backend": "spring", "backend_dir": "server", "persistence": "mybatis-plus", "language": "zh"}
    return unpack(install(**answers), "spring-layers")


@pytest.fixture
def empty(install):
    project = install(backend="spring", persistence="jpa", language="en")
    project.write("db/schema.sql", SCHEMAS["mysql"])
    return project


@pytest.fixture
def clinic(empty):
    return unpack(unpack(empty, "spring-plain", boot="4.0.10", dependencies="", plugins=""), "spring-features")


def test_classes_go_beside_their_like_and_use_the_repositorys_base_class_and_security(mall):
    answer = generate(mall, "mysql", tables=["b_coupon", "order"])["b_coupon"]
    assert "class Coupon extends Audited {" in mall.read(f"{CORE}/domain/Coupon.java")
    assert "class Order {" in mall.read(f"{CORE}/domain/Order.java")
    assert "implements ICouponService" in mall.read(f"{CORE}/service/impl/CouponServiceImpl.java")
    controller = mall.read(f"{WEB}/controller/CouponController.java")
    assert "javax.validation" in controller and "@ss.has('mall:coupon:remove')" in controller
    assert "Logins.getTenantId()" in mall.read(f"{WEB}/common/crud/CallerResolver.java")
    assert (answer["route"], answer["dependencies"]) == ("/api/v1/coupons", [])
    assert answer["verify"][0].startswith("cd server && mvn test -pl mall-web -am")
    assert_checked(mall)


def test_a_package_for_each_feature_stays_so_and_a_second_run_changes_nothing(clinic):
    generate(clinic, "mysql", tables=["b_coupon", "tax_rate"])
    assert "class Coupon extends BaseEntity {\n\n\t" in clinic.read(f"{SHOP}/coupon/Coupon.java")
    assert (clinic / f"{SHOP}/taxrate/TaxRateKey.java").exists()
    assert_checked(clinic)
    generate(clinic.commit(), "mysql", tables=["b_coupon"])
    assert clinic.git("status", "--porcelain") == ""


def test_an_empty_project_gets_the_usual_layout_its_dependencies_and_closed_routes(empty):
    answer = crud(empty, "country")
    assert len(list(empty.path.glob("src/main/java/**/controller/CountryController.java"))) == 1
    names = [name.rpartition("-")[2] for name in answer["dependencies"]]
    assert names == ["web", "jpa", "j", "validation", "test"]
    assert "401" in answer["notes"][0] and "CallerResolver.java" in answer["notes"][0]


def test_a_namesake_in_another_package_stops_the_run_until_it_is_named(clinic):
    clinic.write("db/more.sql", "CREATE TABLE b_owner (id int PRIMARY KEY); CREATE TABLE page (id int PRIMARY KEY);")
    answer = crud(clinic, "b_owner", "--module", "billing")
    assert answer["status"] == "NEED_INPUT" and "owner/Owner" in answer["message"]
    assert crud(clinic, "b_owner", "--name", "Holder", "--module", "billing")["status"] == "READY"
    assert (clinic / f"{SHOP}/billing/HolderController.java").exists()
    assert crud(clinic, "page")["status"] == "READY" and (clinic / f"{SHOP}/page/PageEntity.java").exists()


def test_the_context_path_is_part_of_the_route_and_not_repeated(clinic):
    clinic.write("src/main/resources/application.yml", "server:\r\n  servlet:\r\n    context-path: /api\r\n")
    assert crud(clinic, "country")["route"] == "/api/countries"
    assert '@RequestMapping("/countries")' in clinic.read(f"{SHOP}/country/CountryController.java")


def test_the_validation_api_without_a_validator_is_a_missing_dependency(clinic):
    clinic.write("pom.xml", clinic.read("pom.xml").replace("spring-boot-starter-validation", "jakarta.validation-api"))
    clinic.write(f"{SHOP}/owner/OwnerForm.java", "import jakarta.validation.Valid;")
    assert "org.springframework.boot:spring-boot-starter-validation" in crud(clinic, "country")["dependencies"]


def test_a_mapper_outside_the_scanned_packages_is_pointed_out(mall):
    application = f"{WEB}/MallApplication.java"
    mall.write(application, mall.read(application).replace("com.acme.**.mapper", "com.acme.mall.mapper"))
    answer = generate(mall, "mysql", "--module", "geo", tables=["country"])["country"]
    assert any("com.acme.mall.geo.mapper" in note for note in answer["notes"])


def test_a_new_areas_layers_are_named_like_the_others(mall):
    generate(mall, "mysql", "--module", "geo", tables=["country"])
    assert [path.parent.name for path in mall.path.rglob("Country.java")] == ["domain"]


def test_a_quoted_name_that_jpa_reads_rightly_does_not_stop_mixed_case_being_kept(empty):
    empty.write("db/more.sql", "CREATE TABLE a (`Key` int PRIMARY KEY); CREATE TABLE b (userId int PRIMARY KEY);")
    assert [crud(empty, table)["status"] for table in "ab"] == ["READY", "READY"]
    assert list(empty.path.rglob("QuotedNames.java"))


def test_a_module_that_cannot_see_the_shared_classes_gets_its_own(mall):
    generate(mall, "mysql", tables=["country"])
    tools = "server/mall-tools/src/main/java/com/acme/mall"
    mall.write(f"{tools}/controller/MailController.java", "@RestController class MailController {}")
    mall.write(f"{tools}/service/MailService.java", "@Service class MailService {}")
    generate(mall, "mysql", "--module", "tools", tables=["order"])
    assert "import com.acme.mall.malltools.crud.CallerResolver;" in mall.read(
        f"{tools}/controller/OrderController.java"
    )
    assert '@Component("com.acme.mall.malltools' in mall.read(f"{tools}/malltools/crud/CallerResolver.java")


@pytest.mark.parametrize(
    ("path", "text"),
    [("src/main/kotlin/App.kt", "fun main() {}"), ("build.gradle", "implementation 'spring-boot-starter-webflux'")],
)
def test_kotlin_and_webflux_are_guided(empty, path, text):
    empty.write(path, text)
    assert crud(empty, "country")["status"] == "GUIDED"
    assert not list(empty.path.glob("src/**/*.java"))
