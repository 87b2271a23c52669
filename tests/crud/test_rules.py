"""What a table's neighbours and constraints mean for its module. The queries are run on SQLite."""

import re
import sqlite3
from dataclasses import replace

import pytest

from handrail.crud.conventions import entity_of
from handrail.crud.relations import linked
from handrail.crud.rules import rules_of
from handrail.crud.schema.replay import Replay

CART = """
CREATE TABLE users (id int PRIMARY KEY, email text, nick_name text);
CREATE TABLE orders (id int PRIMARY KEY, tenant_id text, user_id int NOT NULL REFERENCES users, order_no text);
CREATE TABLE item (id int PRIMARY KEY, order_id int NOT NULL REFERENCES orders ON DELETE CASCADE);
CREATE TABLE remark (id int PRIMARY KEY, item_id int NOT NULL REFERENCES item, reply_to int REFERENCES remark);
CREATE TABLE favourite (user_id int REFERENCES users, sku text, PRIMARY KEY (user_id, sku));
INSERT INTO users (id) VALUES (1), (2);
INSERT INTO orders VALUES (10, 'a', 1, 'A1'), (20, 'a', 2, 'A2'), (30, 'b', 2, 'B2');
INSERT INTO item VALUES (100, 10), (200, 20), (300, 30);
"""


def entity(sql, name="t", dialect="postgresql", roles=None):
    replay = Replay(dialect)
    replay.run(sql, "a.sql")
    tables = replay.catalog.by_name()

    def of(table):
        return entity_of(table, roles=(roles or {}).get(table.name))

    return linked(of(tables[name]), tables.values(), of)


def found(schema, query, **values):
    database = sqlite3.connect(":memory:")
    database.executescript(schema)
    return [row[0] for row in database.execute(re.sub(r"\{(?:caller\.)?(\w+)\}", r":\1", query), values)]


@pytest.mark.parametrize(
    ("dialect", "check", "limits"),
    [
        ("postgresql", "a > 0", ["a > 0"]),
        ("postgresql", "((a > (0)::numeric) AND (a <= '99'::integer))", ["a > 0", "a <= 99"]),
        ("mysql", "(`a` between -5 and 5) and 0 != b", ["a >= -5", "a <= 5", "b <> 0"]),
        ("sqlite", "a IS NULL OR b IS NULL OR b >= a", ["b >= a"]),
        ("sqlite", "b IS NULL OR a > 0", []),
        ("sqlite", "a > 0 OR b > 0", []),
        ("sqlite", "a NOT BETWEEN 1 AND 2", []),
        ("sqlite", "NOT a > 0", []),
        ("sqlite", "a + b > 0 AND a > b * 2 AND b < 7", ["b < 7"]),
        ("postgresql", "a::integer + 1 > 0 AND a > 1::integer - 5", []),
        ("postgresql", "day <= CURRENT_DATE AND day >= '2000-01-01'::date", ["day >= 2000-01-01"]),
        ("postgresql", "(char_length((code)::text) > 6)", [r"code matches ^[\s\S]{7,}$"]),
        ("mysql", "length(code) > 6", []),
    ],
)
def test_simple_checks_become_limits_that_the_examples_keep(dialect, check, limits):
    table = f"CREATE TABLE t (id int PRIMARY KEY, a decimal(5,1), b int, day date, code varchar(9), CHECK ({check}))"
    made = entity(table, dialect=dialect)
    shown = [
        f"{each.field.name.camel} {each.operator} {each.other.name.camel if each.other else each.bound}"
        for each in made.limits
    ]
    assert shown == limits
    for number in (0, 1):
        values = {field.column.name: field.examples[number] for field in made.fields}
        for limit in limits:
            name, operator, bound = limit.split()
            if operator == "matches":
                assert re.search(bound, values[name])
            else:
                cast = "text" if name == "day" else "real"
                test = f"SELECT CAST(:left AS {cast}) {operator} CAST(:right AS {cast})"
                assert found("", test, left=values[name], right=values.get(bound, bound)) == [1]


@pytest.mark.parametrize(("dialect", "drop"), [("postgresql", "CONSTRAINT t_a_check1"), ("mysql", "CHECK t_chk_2")])
def test_a_check_follows_its_column_and_can_be_dropped_by_the_databases_name(dialect, drop):
    sql = f"""CREATE TABLE t (id int PRIMARY KEY, a int CHECK (a > 0), CHECK (a < 9));
        ALTER TABLE t DROP {drop}; ALTER TABLE t RENAME COLUMN a TO b;"""
    assert [(each.field.column.name, each.operator) for each in entity(sql, dialect=dialect).limits] == [("b", ">")]


@pytest.mark.parametrize(
    "sql",
    [
        "CREATE TABLE p (id int, day date, PRIMARY KEY (id, day)) PARTITION BY RANGE (day); {attach}",
        "CREATE TABLE p (id int, day date) PARTITION BY RANGE (day); {attach} ALTER TABLE p ADD PRIMARY KEY (id, day);",
    ],
)
def test_an_attached_partition_has_its_parents_key(sql):
    attach = "CREATE TABLE t (id int NOT NULL, day date NOT NULL); ALTER TABLE p ATTACH PARTITION t DEFAULT;"
    assert entity(sql.format(attach=attach)).table.key == ["id", "day"]


@pytest.mark.parametrize(
    ("table", "roles", "reached"),
    [
        ("item", {}, [20]),
        ("remark", {}, [200]),
        ("favourite", {}, [2]),
        ("item", {"item": {"order_id": "data"}}, [10, 20]),
        ("remark", {"orders": {"user_id": "data"}}, [100, 200]),
    ],
)
def test_a_row_belongs_to_whoever_its_parent_does(table, roles, reached):
    [scope] = rules_of(entity(CART, table, "sqlite", roles), "en").scopes
    assert found(CART, scope.sql, user="2", tenant="a") == reached


def test_a_team_can_open_a_table_whose_key_names_the_user():
    made = entity(CART, "favourite", "sqlite", {"favourite": {"user_id": "data"}})
    assert not rules_of(made, "en").scopes and len(made.key) == 2
    assert made.picked[0].other.title.column.name == "nick_name"


def test_only_rows_that_would_stop_a_delete_are_dependents():
    assert entity(CART, "orders", "sqlite").dependents == ()
    remark = entity(CART, "remark", "sqlite")
    [check] = rules_of(replace(remark, table=replace(remark.table)), "en").before_delete  # as NestJS's target copies it
    rows = f"{CART} INSERT INTO remark VALUES (1, 100, 1), (2, 100, NULL), (3, 100, 2);"
    assert [found(rows, check.sql, id=key) for key in ("1", "2")] == [[], [1]]


def test_an_index_on_lower_case_among_live_rows_is_checked_as_the_database_would():
    sql = """CREATE TABLE t (id integer PRIMARY KEY, email text, kind text, deleted_at datetime);
        CREATE UNIQUE INDEX a ON t (lower(email)) WHERE (deleted_at IS NULL);
        CREATE UNIQUE INDEX b ON t (kind) WHERE kind <> 'many';
        INSERT INTO t VALUES (1, 'Live@x.y', NULL, NULL), (2, 'gone@x.y', NULL, '2020-01-01');"""
    made = entity(sql, dialect="sqlite")
    [check] = rules_of(made, "en").before_save
    assert (check.fields, made.unique) == (["email"], [])
    cases = [("LIVE@x.y", None), ("live@x.y", "1"), ("gone@x.y", None)]
    assert [found(sql, check.sql, email=email, id=key) for email, key in cases] == [[1], [], []]


@pytest.mark.parametrize(
    ("columns", "name"),
    [
        ("bank_name text DEFAULT 'Bank', shop_name text DEFAULT 'Corner'", "Corner"),
        ("postal_code text DEFAULT '123', shop text DEFAULT 'Corner'", "Corner"),
        ("first_name text DEFAULT 'Jo', last_name text DEFAULT 'Doe'", "Jo Doe"),
        ("email text DEFAULT 'a@b.c', api_key text DEFAULT 'k'", "1"),
    ],
)
def test_a_parent_is_shown_by_its_best_name_and_never_by_a_private_one(columns, name):
    sql = f"""CREATE TABLE shop (id int PRIMARY KEY, {columns}); INSERT INTO shop (id) VALUES (1);
        CREATE TABLE t (id int PRIMARY KEY, shop_id int REFERENCES shop);"""
    [parent] = rules_of(entity(sql, dialect="sqlite"), "en").parents
    assert found(sql, f"SELECT row_name FROM ({parent.select}{parent.by_key})", key="1") == [name]
