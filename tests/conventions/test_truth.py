"""A fact's paths, counts and words say no more than the code shows."""

import re

import pytest

from handrail.conventions.choice_habits import PLAIN_WORDS, UNWORTHY
from handrail.conventions.companions import _together
from handrail.conventions.counting import count_facts
from handrail.conventions.departures import departures_from
from handrail.conventions.rivals import TOPICS
from handrail.conventions.wording import Words
from support.old_shop import JAVA, controller

NAMES = [f"Thing{letter}x" for letter in "ABCDEFGHIJKL"]


def each(path, text, names=NAMES):
    return {path.replace("NAME", name): text.replace("NAME", name) for name in names}


def facts_of(files, folders=(), language="en"):
    facts = count_facts("/nowhere", sorted(files), set(), files.get, list(folders), language)
    return {fact["id"]: fact["text"] for fact in facts}


def test_each_app_has_its_own_helper_and_its_facts_name_it():
    files = {}
    for app in ("admin", "shop", "site"):
        files |= each(f"apps/{app}/NAME.ts", "import { cn } from '@/lib/utils'") | {f"apps/{app}/lib/utils.ts": "x"}
    texts = [text for id, text in facts_of(files, ["apps/shop/", "apps/site/"]).items() if id.startswith("helpers")]
    assert len(texts) == 3
    for text in texts:
        assert re.fullmatch(r"In `(apps/\w+/)`: .* `cn` \(12, `\1lib/utils.ts`\)\.", text)


def test_apps_below_one_part_are_counted_and_checked_apart():
    files = {}
    for app, library in (("admin", "dayjs"), ("shop", "moment")):
        names = [*NAMES, *map(str.lower, NAMES)]
        files |= each(f"web/{app}/NAME.js", f"import d from '{library}'", names) | {f"web/{app}/package.json": "{}"}
    facts = count_facts("/nowhere", sorted(files), set(), files.get, ["web/"], "en")
    assert not list(departures_from(facts, "web/shop/a.js", "import d from 'moment'"))
    texts = [fact["text"] for fact, _, _ in departures_from(facts, "web/admin/a.js", "import d from 'moment'")]
    assert texts[0].startswith("In `web/admin/`: Dates: files use `dayjs` (24 of 24")


def test_what_lies_around_a_part_is_said_to_be_outside_it():
    files = {}
    for folder in ("apps/web", "apps/cli", "packages/api"):
        files |= each(f"{folder}/NAME.ts", "import { z } from 'zod'")
    assert facts_of(files, ["apps/web/"])["validation-js"].startswith("Outside `apps/web/`: ")


@pytest.mark.parametrize(
    ("path", "helper", "own", "foreign"),
    [
        ("src/com/shop/NAME.java", "src/com/shop/util/Texts.java", "import com.shop.util.Texts;", "com.shop"),
        ("shop/NAME.py", "shop/utils/text.py", "from shop.utils.text import slug", "shop"),
        ("api/NAME.go", "pkg/util/text/text.go", 'import "example.com/shop/pkg/util/text"', "shop/pkg"),
    ],
)
def test_a_librarys_module_is_not_taken_for_the_teams_namesake(path, helper, own, foreign):
    assert "helpers" in facts_of(each(path, own) | {helper: "x"})
    assert "helpers" not in facts_of(each(path, own.replace(foreign, "other")) | {helper: "x"})


@pytest.mark.parametrize(
    ("path", "text", "component", "listed"),
    [
        ("web/NAME.tsx", "import { Stack } from 'router'; <Stack />", "web/components/stack.tsx", None),
        ("web/NAME.vue", "<template><section /></template>", "web/components/Section.vue", None),
        ("web/NAME.vue", "<template><pagination /></template>", "web/components/Pagination/index.vue", "Pagination"),
        ("web/NAME.tsx", "import { Button } from '@shop/ui/button'; <Button />", "libs/ui/src/button.tsx", "Button"),
    ],
)
def test_a_component_is_counted_where_it_is_the_one_in_use(path, text, component, listed):
    found = facts_of(each(path, text) | {component: "x"}).get("components")
    assert f"`{listed}` (12, `{component}`)" in found if listed else found is None


def test_a_place_holds_as_many_files_as_is_said():
    files = each("shop/forms/NAMEForm.ts", "x", NAMES[:7]) | each("tools/NAMEForm.ts", "x", NAMES[7:])
    assert "`*Form.ts` (7, `shop/forms/`)" in facts_of(files)["places"]


def test_an_envelope_that_only_writes_have():
    text = """import com.shop.Reply;
@RestController class NAMEController {
  @GetMapping
  public List<NAME> all() { return null; }
  @PostMapping
  public Reply add() { return null; }
}"""
    found = facts_of(each("NAMEController.java", text))["handler-envelope"]
    assert found.startswith("Handlers that write return `Reply` (12 of 12")


def test_a_sign_in_forms_data_is_no_login_check():
    text = """import { AuthLoginDto } from './dto/auth-login.dto';
class NAMEController {
  @ApiBearerAuth()
  @Post()
  enter(@Body() body: AuthLoginDto) { return 1; }
}"""
    assert "handler-login" not in facts_of(each("NAME.controller.ts", text))
    assert "handler-login" in facts_of(each("NAME.controller.ts", text.replace("ApiBearerAuth", "UseGuards")))


def test_a_layer_is_called_what_the_repository_calls_it():
    files = each("api/NAME/route.ts", "import { save } from '@/queries';\nexport function POST() { save(); }")
    assert "through the `queries` layer, not" in facts_of(files)["handler-layer"]


def test_rolling_back_on_more_errors_departs_from_nothing():
    assert "transactions" not in facts_of(each("NAME.java", "@Transactional\nclass NAME {}"))


def test_a_release_step_is_no_check_of_ci():
    steps = ("pnpm publish --no-git-checks", "./gradlew build -x test", "pytest --no-cov")
    found = facts_of({".gitlab-ci.yml": "".join(f"  - {step}\n" for step in steps)})
    assert found == {"ci": "CI runs `pytest --no-cov` (`.gitlab-ci.yml`)."}


@pytest.mark.parametrize(
    ("commit", "is_a_habit"),
    [
        (dict.fromkeys(["locales/en.json", "locales/zh.json"], "M"), True),
        ({f"locales/{language}.json": "M" for language in ("de", "fi", "hu", "it", "pt")}, False),
        ({"a.test.tsx": "A", "locales/en.json": "A"}, False),
        (dict.fromkeys(["app/[locale]/a.tsx", "app/[locale]/b.tsx"], "M"), False),
        (dict.fromkeys(["sql/v1.8.3.sql", "models.py"], "M"), False),
    ],
    ids=["two languages", "a translation service", "a test", "pages under a parameter", "one release's file"],
)
def test_files_that_change_together(commit, is_a_habit):
    commits = [commit] * 8 + [{"main.py": "M"}] * 20
    assert bool(list(_together(commits, {*commit, "main.py"}, Words("en")))) == is_a_habit


def test_chinese_facts_have_no_english_description_and_keep_a_paths_spaces():
    ways = {name for topic in TOPICS for ways in topic.ways.values() for name in ways}
    described = [name for name in ways if PLAIN_WORDS.match(name) and re.search(r" [a-z]", name)]
    assert [name for name in described if Words("zh").way(name) == name and not f":{name}".endswith(UNWORTHY)] == []
    found = facts_of(each(f"后端 服务/{JAVA}/NAMEController.java", controller("NAME")), language="zh")["handler-layer"]
    assert "通过服务层访问数据" in found and "`后端 服务/" in found
