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
    checker = team(rules=[rule("companion", name_from=r"(?P<name>\w+)Mapper\.java", companion="sql/<name>.xml")])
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
        (rule("every", each="class", has="x"), '"handler" | "writing handler"'),
        (rule("defined", pattern="t", defined_in="a"), "needs a group (?P<name>"),
        (rule("imports", never="a", pattern="b"), 'unknown key "pattern"'),
        (rule("forbid"), '"pattern" | "every"'),
        (rule("imports", never="a", bad=[{"file": "a"}]), 'write "bad" like'),
    ],
)
def test_a_mistaken_rule_is_named_with_its_cause(team, keys, cause):
    [fault] = team(rules=[keys]).faults
    assert cause in fault
