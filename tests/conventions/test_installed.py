"""What a lead gets in a repository that already has its ways."""

import json
import re

import pytest

from support.feature import script
from support.installing import skill
from support.old_shop import JAVA, controller, module, service

CONTROLLER, SERVICE = f"{JAVA}/controller/GiftController.java", f"{JAVA}/service/GiftService.java"
PERMISSION = "    @PreAuthorize(\"@ss.hasPermi('gift:remove')\")\n"


def warnings(shop):
    findings = json.loads(shop.handrail("check", "--json").stdout)["findings"]
    assert {finding["severity"] for finding in findings} <= {"warning"}
    return [finding["rule"] for finding in findings]


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("api-development", r"Handlers return `CommonResult` \(24 of 24, as in `server/\S+Controller.java`\)"),
        ("api-development", r"check a permission, with `@PreAuthorize` \(24 of 24"),
        ("api-development", r"extend `BaseController` \(8 of 8"),
        ("api-development", r"adds `\*Controller.java` also changes `server/sql/menu.sql` \(8 of 8 commits"),
        ("error-handler", r"report a failure with `ShopException` \(8 of 8"),
        ("code-patterns", r"`CommonResult` \(8, `server/\S+/CommonResult.java`\)"),
        ("database-ops", r"Each `\*Mapper.java` has a `\*Mapper.xml`"),
        ("test-development", r"CI runs `mvn -B verify` \("),
        ("security-guard", r"Spring Security 5"),
    ],
)
def test_a_skill_states_what_the_repository_does(installed_shop, id, words):
    assert re.search(words, installed_shop.read(skill(id)))


def test_no_advice_for_another_design_or_version(installed_shop):
    skills = "".join(installed_shop.read(skill(id)) for id in ("api-development", "crud-development", "ui-pc"))
    assert not re.search(r"start with these|record |as strings|onActivated|```java", skills)
    assert "@EnableMethodSecurity" not in installed_shop.read(skill("security-guard"))
    assert "Versions: Spring Boot 2.7, Vue 2.6" in installed_shop.read(".claude/rules/handrail.md")


def test_a_module_like_the_others_gets_no_warning(shop):
    for path, content in module("Gift").items():
        shop.write(path, content)
    assert warnings(shop) == []


def test_an_old_departure_is_not_reported_again_but_a_new_one_is(shop):
    stray = controller("Gift").replace(PERMISSION, "")
    shop.write(CONTROLLER, stray)
    assert warnings(shop) == ["handler-permission"]
    shop.commit().write(CONTROLLER, "// Gifts\n" + stray)
    assert warnings(shop) == []
    shop.write(CONTROLLER, stray.replace("public CommonResult<Gift> create", "public Gift create"))
    assert warnings(shop) == ["handler-envelope"]


def test_the_model_is_told_once_and_may_leave_it(shop):
    shop.hook("UserPromptSubmit", prompt="thanks")
    script(shop, {SERVICE: service("Gift").replace("new ShopException", "new RuntimeException")})
    first = shop.hook("Stop")
    assert first.decision == "block" and "ShopException" in first.reason and f"{SERVICE}:10" in first.reason
    assert shop.hook("Stop", stop_hook_active=True).decision is None
    shop.hook("UserPromptSubmit", prompt="thanks")
    script(shop, {SERVICE: shop.read(SERVICE) + "// Gifts\n"})
    assert shop.hook("Stop").decision is None


def test_a_read_brings_the_files_facts_from_every_skill_and_no_edit_is_held(shop):
    path = f"{JAVA}/service/OrderService.java"
    read = shop.tool("Bash", command=f"sed -n 1,20p {path}")
    assert read.decision is None and '<skill name="crud-development">' in read.context
    assert "`ShopException` (8 of 8" in read.context and "utils/request" not in read.context
    assert shop.tool("Read", file_path=str(shop / JAVA / "service/StockService.java")).json == {}
    assert shop.tool("Write", file_path=str(shop / SERVICE), content="").json == {}


def test_a_skill_with_nothing_to_say_is_not_suggested_until_the_team_adds_to_it(shop):
    def named():
        answer = json.loads(shop.handrail("route", "--json", "split the vuex store state").stdout)
        return answer["delivered"] + answer["suggested"]

    shop.write("web/src/store/cart.js", "export default { state: {} }\n" * 20)
    shop.update()
    assert "store-pc" not in named() and "store-pc" not in shop.read(".claude/rules/handrail.md")
    shop.write(skill("store-pc", "team.md"), "Keep one store a page.")
    assert "store-pc" in named()


def test_an_update_counts_again_and_keeps_what_the_team_struck_added_and_reworded(shop):
    api = skill("api-development")
    assert shop.handrail("facts", "--strike", "Handler-ApiOperation").stdout.startswith("READY")
    shop.edit(api, lambda text: text.replace("(`handler-envelope`)\n", "(`handler-envelope`)\n- Never page by hand.\n"))
    shop.edit(api, lambda text: re.sub(r"- Handlers check.*\(`h", "- Ask Li about permissions. (`h", text))
    shop.write(CONTROLLER, re.sub(r".*@ApiOperation.*\n", "", controller("Gift")).replace(PERMISSION, ""))
    assert warnings(shop) == ["handler-permission"] and "Ask Li" in shop.handrail("check").stdout
    for path, content in module("Gift").items():
        shop.write(path, content)
    assert "CONFLICT" not in shop.update()
    text = shop.read(api)
    assert re.search(r"\(27 of 27, .*\(`handler-envelope`\)\n- Never page by hand.\n", text)
    assert "Ask Li" in text and "check a permission" not in text and "ApiOperation" not in text
    assert "handler-apioperation" not in shop.handrail("facts", "--all").stdout


def test_a_fact_whose_line_is_deleted_is_not_checked(shop):
    shop.edit(skill("api-development"), lambda text: re.sub(r".*`handler-permission`.*\n", "", text))
    shop.write(CONTROLLER, controller("Gift").replace(PERMISSION, ""))
    assert warnings(shop) == []


def test_striking_what_is_no_fact_changes_nothing(shop):
    done = shop.handrail("facts", "--strike", "handler-envelope", "nope")
    assert done.returncode == 2 and "no fact nope" in done.stdout and not shop.git("status", "--short")


def test_the_reviewer_gets_the_diff_its_neighbours_and_the_facts_but_no_secret(shop):
    assert shop.handrail("review").stdout.startswith("NEED_INPUT")
    shop.write(CONTROLLER, controller("Gift").replace(PERMISSION, ""))
    shop.write(".env", "TOKEN=zebracorn\n")
    (shop / JAVA / "mapper/StockMapper.java").unlink()
    packet = shop.handrail("review").stdout
    assert re.search(r"GiftController.java: \w+Controller.java, \w+Controller.java", packet)
    for words in ("class GiftController", "-public interface StockMapper", "handler-permission", "menu.sql"):
        assert words in packet
    assert "zebracorn" not in packet and "StockMapper" not in shop.handrail("review", f"{JAVA}/controller").stdout
