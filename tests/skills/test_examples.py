"""Every example parses in the language of its fence, and the SQL that guards money does what its rule says."""

import ast
import sqlite3
from contextlib import closing

import pytest
import sqlglot
import tree_sitter_bash
import tree_sitter_css
import tree_sitter_dart
import tree_sitter_go
import tree_sitter_java
import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Parser

from copier_handrail.sources import domains
from support.skill_sources import ITEMS

# An example is whole declarations, or the statements of one function.
GRAMMARS = {
    "css": (tree_sitter_css.language, ["%s"]),
    "dart": (tree_sitter_dart.language, ["%s"]),
    "go": (tree_sitter_go.language, ["package p\n%s", "package p\nfunc f() {\n%s}"]),
    "java": (tree_sitter_java.language, ["class C {\n%s}", "class C { void f() {\n%s}}"]),
    "javascript": (tree_sitter_javascript.language, ["%s"]),
    "sh": (tree_sitter_bash.language, ["%s"]),
    "tsx": (tree_sitter_typescript.language_tsx, ["%s"]),
    "typescript": (tree_sitter_typescript.language_typescript, ["%s"]),
}
DIALECTS = {"mysql": "mysql", "postgresql": "postgres", "sqlite": "sqlite"}
EXAMPLES = [
    pytest.param(fence, code, item.get("only", {}).get("database", DIALECTS), id=f"{place}/{item['id']}")
    for place, _, item in ITEMS
    for fence, code in item.get("example", {}).items()
    if fence != "text"
]


def parses(fence, code, databases=DIALECTS):
    try:
        if fence == "python":
            return bool(ast.parse(code).body)
        if fence == "sql":
            return all(sqlglot.parse(code, dialect=DIALECTS[database]) for database in databases)
    except (SyntaxError, sqlglot.ParseError):
        return False
    grammar, frames = GRAMMARS[fence]
    parser = Parser(Language(grammar()))
    return any(not parser.parse((frame % code).encode()).root_node.has_error for frame in frames)


@pytest.mark.parametrize(("fence", "code", "databases"), EXAMPLES)
def test_example_parses(fence, code, databases):
    assert parses(fence, code, databases)


@pytest.mark.parametrize("fence", [*GRAMMARS, "python", "sql"])
def test_a_broken_example_would_be_noticed(fence):
    assert not parses(fence, "save(order, {\n")


@pytest.fixture
def pay():
    """pay(rule id, **values) -> the rows that the rule's example changes, given one pending payment of 100."""
    rules = domains()["payment-integration"]["traps"]
    statements = {rule["id"]: rule["example"]["sql"] for rule in rules if "sql" in rule.get("example", {})}
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE payment (id, order_no, trade_no, status, amount, refunded)")
        database.execute("INSERT INTO payment VALUES (1, 'A', NULL, 'pending', 100, 0)")
        yield lambda rule, **values: database.execute(statements[rule], values).rowcount


def test_the_callback_example_applies_the_right_amount_once(pay):
    assert [pay("once", order_no="A", trade_no="T", amount=amount) for amount in (1, 100, 100)] == [0, 1, 0]


def test_the_refund_example_never_exceeds_the_payment(pay):
    assert [pay("refund", id=1, amount=amount) for amount in (60, 60, -10, 40, 1)] == [1, 0, 0, 1, 0]
