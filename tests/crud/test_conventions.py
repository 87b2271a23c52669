"""From a table to an entity, and from its texts to safe source code."""

import ast
import html
import json
import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.crud import escaping
from handrail.crud.conventions import entity_of
from handrail.crud.names import Name, identifier
from handrail.crud.schema.replay import Replay


def entity(columns, name="t", dialect="mysql"):
    replay = Replay(dialect)
    replay.run(f"create table {name} ({columns})", "a.sql")
    return entity_of(*replay.catalog)


def field(definition):
    return entity(f"id int primary key, {definition}").fields[1]


@pytest.mark.parametrize(
    ("comment", "label", "options"),
    [
        ("状态（0正常 1停用）", "状态", {0: "正常", 1: "停用"}),
        ("上架状态：0->下架；1->上架", "上架状态", {0: "下架", 1: "上架"}),
        ("0未删除1已删除", "Value", {0: "未删除", 1: "已删除"}),
        ("类型 0、目录 1、按钮（接口）", "类型", {0: "目录", 1: "按钮（接口）"}),
        ("State -1: waiting  1: running", "State", {-1: "waiting", 1: "running"}),
        ("Size of cup: 1 small,2 medium,3 very large", "Size of cup", {1: "small", 2: "medium", 3: "very large"}),
        ("类型(1:普通,2:热门...)", "类型", {}),
        ("以逗号分割的服务：1->退货；2->包邮", "以逗号分割的服务", {}),
        ("评分， 1-5", "评分", {}),
        ("Weight in grams. Since 2020", "Weight in grams", {}),
    ],
)
def test_comments_give_labels_and_options(comment, label, options):
    found = field(f"value int comment '{comment}'")
    assert (found.label, {option.value: option.label for option in found.options}) == (label, options)


@pytest.mark.parametrize(
    ("definition", "is_closed"),
    [
        ("value tinyint comment 'Rating: 1=worst, 5=best'", False),
        ("value tinyint comment '0=Sunday, 6=Saturday'", False),
        ("value int comment '库存（0表示售罄，-1表示不限）'", False),
        ("weekday tinyint comment '1=Monday, 2=Tuesday'", False),
        ("uses tinyint comment '0 = unlimited, 1 = single use'", False),
        ("level tinyint comment '级别：1 一级，2 二级，以此类推'", False),
        ("status int comment '0=ok, 1=slow, other values are errors'", False),
        ("parent_id int comment '0 top, 1 second'", False),
        ("status int comment '10 unpaid, 20 paid, 90 closed'", True),
        ("biz int comment '业务类型（1普通 9其他）'", True),
        ("stock_status int comment '0 sold out, 1 in stock'", True),
        ("audit tinyint comment '0待审 1通过'", True),
        ("rating int comment '1=worst, 5=best' check (rating in (1, 3, 5))", True),
    ],
)
def test_only_a_list_of_all_states_restricts_a_column(definition, is_closed):
    assert bool(field(definition).options) == is_closed


@pytest.mark.parametrize(
    ("definition", "role"),
    [
        *(
            (f"{name} varchar(99)", "secret")
            for name in ["password", "pwd", "hashed_password", "apiKey", "appsecret", "salt"]
        ),
        *((f"{name} varchar(99)", "data") for name in ["token_type", "public_key", "compass", "version", "passport"]),
        *(
            (f"{name} varchar(99)", "secret")
            for name in ["api_v3_key", "mch_key", "apiV3Key", "stripe_key", "secret_v2"]
        ),
        *((f"{name} varchar(99)", "data") for name in ["`key`", "config_key", "idempotency_key", "monkey", "key_name"]),
        ("user_id int references users (id)", "owner"),
        ("assignee_id int references users (id)", "data"),
        ("password_changed_at datetime", "data"),
        ("createdAt datetime", "created_at"),
        ("gmt_modified datetime", "updated_at"),
        ("created_at bigint", "created_at"),
        ("update_time int unsigned", "updated_at"),
        ("updated int", "data"),
        ("created_at text default current_timestamp", "computed"),
        ("update_time varchar(20)", "unsupported"),
        ("create_time bigint comment '创建时间（毫秒）'", "unsupported"),
        ("created_at bigint default (unix_timestamp() * 1000)", "computed"),
        ("creator varchar(64)", "created_by"),
        ("lock_version int", "version"),
        ("owner_id int references users (id)", "owner"),
        ("owner_id int references owners (id)", "data"),
        ("total int as (id * 2)", "computed"),
        ("shape geometry", "unsupported"),
        ("deleted_at varchar(30)", "unsupported"),
    ],
)
def test_roles(definition, role):
    found = field(definition)
    assert (found.role, found.editable) == (role, role == "data")


@pytest.mark.parametrize(
    ("definition", "live", "deleted"),
    [
        ("del_flag char(1) default '0' comment '0代表存在 2代表删除'", "0", "2"),
        ("del_flag int default 1 comment '1正常 0删除'", 1, 0),
        ("is_del tinyint default 0 comment '0=为删除 1=删除'", 0, 1),
        ("deleted bit(1) not null default b'0'", False, True),
        ("is_deleted char(1) default 'N'", "N", "Y"),
        ("deleted_at datetime", None, None),
        ("delete_time int not null default 0", 0, None),
    ],
)
def test_soft_deletion_values(definition, live, deleted):
    found = entity(f"id int primary key, {definition}").soft_delete
    assert (found.live, found.deleted) == (live, deleted)


@pytest.mark.parametrize(
    ("definition", "kind"),
    [
        ("visible tinyint(1)", "boolean"),
        ("status tinyint(1)", "integer"),
        ("audit tinyint(1) comment '0待审 1通过 2驳回'", "integer"),
        ("is_hot tinyint(1) comment '0否 1是'", "boolean"),
        ("hits int unsigned", "long"),
    ],
)
def test_kinds(definition, kind):
    assert field(definition).kind == kind


@pytest.mark.parametrize(
    ("columns", "source", "key"),
    [
        ("id int auto_increment primary key", "database", ["id"]),
        ("user_id bigint primary key", "snowflake", ["userId"]),
        ("dept_id bigint primary key", "client", ["deptId"]),
        ("id varchar(32) primary key", "uuid", ["id"]),
        ("code varchar(32) primary key", "client", ["code"]),
        ("a int, b int, primary key (b, a)", "client", ["b", "a"]),
        ("tenant_id int, id bigint, primary key (tenant_id, id)", "snowflake", ["id"]),
    ],
)
def test_keys(columns, source, key):
    found = entity(columns, "sys_users")
    assert (found.key_source, [part.name.camel for part in found.key]) == (source, key)


@pytest.mark.parametrize(
    ("table", "pascal", "path"),
    [
        ("b_coupon", "Coupon", "coupons"),
        ("sys_user", "SysUser", "sys-users"),
        ("categories", "Category", "categories"),
        ("addresses", "Address", "addresses"),
        ("order_status", "OrderStatus", "order-statuses"),
        ("APIKeys", "ApiKey", "api-keys"),
        ("lens", "Lens", "lenses"),
        ("lenses", "Lens", "lenses"),
        ("menus", "Menu", "menus"),
        ("people", "Person", "people"),
        ("t_goods", "Goods", "goods"),
    ],
)
def test_entity_names(table, pascal, path):
    name = entity("id int primary key", table).name
    assert (name.pascal, name.plural.kebab) == (pascal, path)


def test_names_that_would_collide_are_told_apart():
    found = entity("user_name int primary key, userName int, page int, day date, day_from int")
    assert [each.name.camel for each in found.fields][:2] == ["userName", "userName2"]
    parameters = [each.name.camel for each in found.filters]
    assert len({*parameters, "page"}) == len(parameters) + 1


HOSTILE = st.lists(st.sampled_from([*"\\\"'`*/{}$#<>-&\n\r\u2028u名", "script"]), max_size=12).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(HOSTILE)
def test_text_stays_text(text):
    assert json.loads(escaping.literal(text)) == ast.literal_eval(escaping.literal(text, "'")) == text
    assert "</" not in escaping.literal(text)
    comment = escaping.comment(text)
    assert not any(danger in comment for danger in ("*/", "/*", '"', "\\", "-->", "</", "{{", "${", "\n", "\u2028"))
    one_line = text.translate(dict.fromkeys(map(ord, "\n\r\u2028"), " "))
    assert html.unescape(escaping.markup(text)) == one_line and not set(escaping.markup(text)) & set("<>{}\"'")
    query = f"SELECT {escaping.sql_literal(text, 'sqlite')} AS {escaping.sql_name(text, 'sqlite')}"
    cursor = sqlite3.connect(":memory:").execute(query)
    assert (cursor.fetchone()[0], cursor.description[0][0]) == (one_line, text)
    assert identifier(Name.of(text).camel, "python").isidentifier()
