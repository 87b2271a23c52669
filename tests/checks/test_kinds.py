"""The kinds of check that say more than "this pattern must not appear"."""

import json

import pytest


def rule(kind, **keys):
    return {"id": "ours", "kind": kind, "files": ["*"], "reason": "It is our way.", **keys}


def lines(checker, path, text=""):
    assert checker.faults == []
    return [finding.line for finding in checker.findings(path, text)]


@pytest.fixture
def write(tmp_path):
    def write(path, text=""):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")

    return write


CONTROLLER = """@RestController
class Orders {
    /** Lists them. */
    @GetMapping("/") public R list() { return ok(); }
    @Log(title = "Order")
    @PostMapping public R add() { return ok(); }
    // @Log
    @DeleteMapping public R remove() { return ok(); }
    private void help() { }
}
"""


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"each": "writing handler", "has": "@Log"}, [8]),
        ({"each": "handler", "has": "@Log"}, [4, 8]),
        ({"each": "method", "has": "@Log"}, [4, 8, 9]),
        ({"each": "method", "has": "@Log", "where": "public", "unless": "@Get"}, [8]),
        ({"each": "handler", "has": "@RestController"}, []),
        ({"each": "handler", "has": r"/\*\*", "in": "anywhere"}, [6, 8]),
        ({"each": "file", "has": "extends Base"}, [1]),
        ({"each": "class", "has": "extends Base"}, [2]),
        ({"each": "class", "lacks": r"\bprivate\b"}, [9]),
        ({"each": "handler", "lacks": "@Log"}, [5]),
        ({"each": "writing handler", "has": "@Log", "lacks": "title"}, [5, 8]),
        ({"each": "file", "has": "extends Base", "file_has": "@Service"}, []),
    ],
)
def test_one_good_handler_does_not_hide_the_rest(team, keys, expected):
    checker = team(rules=[rule("every", **keys)])
    assert lines(checker, "Orders.java", CONTROLLER) == expected
    assert lines(checker, "Orders.java", "\ufeff" + CONTROLLER.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("path", "text", "never"),
    [
        ("web/A.java", "import shop.mapper.OrderMapper;", r"\.mapper\.\w+Mapper$"),
        ("src/routes/a.ts", "import { db } from '../db/client'", "^src/db/"),
        ("app/api/a.py", "from ..db import session", r"^app\.db\.session$"),
        ("api/a.go", 'import ("gorm.io/gorm")', r"^gorm\.io/"),
    ],
)
def test_an_import_is_found_however_it_is_written(team, path, text, never):
    checker = team(rules=[rule("imports", never=never)])
    assert lines(checker, path, text) == [1]
    assert lines(checker, path, f"{'#' if path.endswith('.py') else '//'} {text}") == []


def test_a_kind_of_file_has_its_place(team):
    checker = team(rules=[rule("placement", file_has="@Entity", belongs_in=["**/domain/"])])
    assert lines(checker, "shop/web/Order.java", "@Entity class Order {}") == [1]
    assert lines(checker, "shop/domain/Order.java", "@Entity class Order {}") == []
    assert lines(checker, "shop/web/Form.java", "class Form {}") == []


def test_a_companion_is_found_in_another_naming_style(team, write):
    write("sql/order-item.xml")
    write("my_app/cart.spec.ts")
    checker = team(rules=[rule("companion", from_path=r"(?P<name>\w+)Mapper\.java", companion="sql/<name>.xml")])
    assert [lines(checker, f"a/{name}.java") for name in ("OrderItemMapper", "CartMapper", "Cart")] == [[], [1], []]
    checker = team(rules=[rule("companion", companion="<folder>/<name>.spec.ts")])
    assert [lines(checker, path) for path in ("my_app/cart.ts", "other/cart.ts")] == [[], [1]]


@pytest.mark.parametrize(
    ("catalogue", "text"),
    [
        ("en.json", json.dumps({"cart": {"tips": ["a"], "total": "}"}, "order": {"save_one": "Save"}})),
        ("en.yml", "cart:\n  total: Total\norder:\n  'save': Save\n"),
        ("en.ts", "export default { cart: { total: 'a: {' }, // it's\n order: { save: `Save` } }"),
        ("en.properties", "\ufeffcart.total=Total\r\norder.save=Save\r\n"),
    ],
)
def test_a_translation_key_must_be_in_the_catalogue(team, write, catalogue, text):
    write(f"locales/{catalogue}", text)
    checker = team(rules=[rule("defined", pattern=r"t\('(?P<name>[\w.]+)'", defined_in="locales/")])
    assert lines(checker, "a.ts", "t('order.save')\nt('order.total')\nt('cart.total')\nt('order.sav')") == [2, 4]


def test_a_name_may_have_to_be_in_each_file_and_in_a_certain_form(team, write):
    write("routes/a.go", "Register(Orders)\nRegister(Carts)")
    write("routes/b.go", "Register(Orders)\nCarts")
    keys = {"pattern": r"func (?P<name>\w+)", "defined_in": "routes/", "as": r"Register\(<name>\)"}
    text = "func Orders\nfunc Carts\nfunc Users"
    assert lines(team(rules=[rule("defined", **keys)]), "a.go", text) == [3]
    assert lines(team(rules=[rule("defined", **keys, in_each=True)]), "a.go", text) == [2, 3]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (rule("every", has="x"), 'it needs "each"'),
        (rule("every", each="module", has="x"), '"handler" | "writing handler"'),
        (rule("defined", pattern="t", defined_in="a"), "needs a group (?P<name>"),
        (rule("every", each="file"), 'it needs "has"'),
        (rule("defined", defined_in="<plugin>/a"), "needs a group (?P<plugin>"),
        (rule("imports", never="a", pattern="b"), 'unknown key "pattern"'),
        (rule("forbid"), '"pattern" | "every"'),
        (rule("imports", never="a", bad=[{"file": "a"}]), 'write "bad" like'),
    ],
)
def test_a_mistaken_rule_is_named_with_its_cause(team, keys, cause):
    [fault] = team(rules=[keys]).faults
    assert cause in fault


def test_a_name_may_come_from_the_path_and_be_looked_for_in_the_same_module(team, write):
    write("plugins/mail/routes.py", "import send")
    write("plugins/chat/routes.py", "import post")
    checker = team(
        rules=[rule("defined", from_path=r"^plugins/(?P<plugin>\w+)/", defined_in="plugins/<plugin>/routes.py")]
    )
    paths = ("plugins/mail/api/send.py", "plugins/mail/api/post.py", "core/post.py")
    assert [lines(checker, path) for path in paths] == [[], [1], []]


def test_a_file_may_need_several_companions(team, write):
    write("en/a.md")
    globs = ["en/<name>.md", "zh/<name>.md"]
    assert lines(team(rules=[rule("companion", companion=globs)]), "a.py") == []
    assert lines(team(rules=[rule("companion", companion=globs, in_each=True)]), "a.py") == [1]


PAGES = {
    "a.tsx": """const first = <T,>(all: Array<T>) => all.length < limit && more > less;
const A = ({ tip = '<b>Tip</b>' }) => (
  <Card<Row> onClick={() => open(a > b)} head={<h1>Orders</h1>}>
    {rows.map((row) => <Row key={row.id} {...row} />)} {/* none */}
    {busy ? <>{t('wait')}&nbsp;</> : null}
    订单 {count}
    <input placeholder="Search" name="query" />
    <Trans><b>Don't</b> go</Trans>
  </Card>
);
const after: <T>(one: T) => T = same;""",
    "a.vue": """<script>const tip = '<b>Tip</b>'</script>
<template><!-- none -->
  <h1 v-if="a > b">Orders</h1>
  {{ $t('wait') }} &nbsp; 12
  <img :alt="name"><br>help@example.com<br>
  订单
  <input placeholder="Search" name="query">
  <Trans><b>Don't</b> go</Trans>
</template><style>b { color: red }</style>""",
    "a.html": """<!DOCTYPE html>{% load i18n %}{# none #}
@if (a > b) { {% trans "Wait" %} } @else {
  <h1>Orders</h1>
} {% blocktrans %}Go on{% endblocktrans %} <a href="{% url "home" %}" title="{{ tip }}"></a>
<p i18n><b>Kept</b></p>
订单
<input placeholder='Search'>""",
    "a.ftl": """<#import "common.ftl" as common><#-- none -->
<#if (a > b)><@common.style />
  <h1>Orders</h1>
<#else>${I18n.wait}</#if>
<input placeholder="${I18n.search}"><b>Acme</b>
订单
<input placeholder="Search">""",
}


@pytest.mark.parametrize("path", PAGES)
def test_words_written_straight_into_markup_are_found(team, path):
    checker = team(rules=[rule("text", inside=r"<Trans\b|\si18n\b", unless="^Acme$")])
    assert lines(checker, path, PAGES[path]) == [3, 6, 7]
    assert lines(checker, path, "\ufeff" + PAGES[path].replace("\n", "\r\n")) == [3, 6, 7]


@pytest.mark.parametrize("path", PAGES)
def test_each_element_of_a_kind_may_need_an_attribute(team, path):
    checker = team(rules=[rule("every", each="element", where=r"^<(input|h1)\b", has="placeholder=")])
    assert lines(checker, path, PAGES[path]) == [3]
