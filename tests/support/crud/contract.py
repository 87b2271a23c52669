"""The HTTP contract of docs/crud-targets.md, checked on a running back end whose sample tables are empty."""

import re
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from unittest.mock import ANY

from .http import Collection
from .http import serving as serving

BEYOND_A_DOUBLE = "9007199254740993"
COUPON = {"code": "C1", "name": "Spring sale", "amount": "12.50"}
COUPON_FIELDS = """id code name amount quantity status kind stackable campaignId startsOn expiresAt remark version
    createDept createBy createTime updateBy updateTime"""


def check_contract(base_url, database=None, prefix="/api"):
    """With the `Database`, also checks what was stored, and what only its dialect has. SQLite needs foreign keys on."""
    api = base_url + prefix
    _rows(Collection(f"{api}/coupons", tenant="rows"))
    _validation(Collection(f"{api}/coupons", tenant="validation"))
    _lists(Collection(f"{api}/coupons", tenant="lists"))
    _versions(Collection(f"{api}/coupons", tenant="versions"))
    if database and database.dialect != "postgresql":  # whose sample's version is NOT NULL
        _rows_older_than_versions(Collection(f"{api}/coupons", tenant="older"), database)
    _callers(f"{api}/coupons")
    _server_columns(Collection(f"{api}/coupons", tenant="own"), database)
    _assigned_keys(Collection(f"{api}/warehouses"), database)
    _chosen_keys(Collection(f"{api}/countries"), Collection(f"{api}/tax-rates"))
    _awkward_names(Collection(f"{api}/orders"))


def check_unwired(base_url, prefix="/api"):
    """Until someone wires authentication, nothing is exposed."""
    coupons = Collection(f"{base_url}{prefix}/coupons")
    for method, path in [("GET", ""), ("GET", "/1"), ("POST", ""), ("PUT", "/1"), ("DELETE", "/1")]:
        body = {**COUPON, "version": 0} if method in ("POST", "PUT") else None
        coupons.refuses(401, "unauthenticated", method, path, body)


def _rows(coupons):
    row = coupons.create(**COUPON)
    assert sorted(row) == sorted(COUPON_FIELDS.split())
    assert (row["quantity"], row["status"], row["kind"], row["version"]) == (1, "0", None, 0)
    assert row["stackable"] is False
    assert isinstance(row["amount"], str) and Decimal(row["amount"]) == Decimal("12.5")
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", row["createTime"])
    assert coupons.get(row["id"]) == row

    full = {
        "name": "春季 '\"<&> 😀",
        "quantity": 0,
        "status": "1",
        "kind": 2,
        "stackable": True,
        "campaignId": BEYOND_A_DOUBLE,
        "startsOn": "2024-05-06",
        "expiresAt": "2024-05-06T07:08:09",
        "remark": "two\nlines",
    }
    changed = coupons.update(row["id"], {**row, **full})
    assert {name: changed[name] for name in full} == full
    assert coupons.get(row["id"]) == changed
    made = coupons.create(**{**COUPON, **full, "code": "C2", "amount": 3})
    assert {name: made[name] for name in full} == full

    bare = coupons.update(row["id"], {**COUPON, "version": 1})
    assert (bare["quantity"], bare["status"], bare["stackable"]) == (0, "1", True)
    assert (bare["kind"], bare["campaignId"], bare["remark"]) == (None, None, None)
    assert coupons.create(**{**COUPON, "code": "C3", "quantity": None})["quantity"] == 1

    coupons.refuses(409, "duplicate", "POST", body=COUPON, field="code")
    coupons.refuses(409, "duplicate", "PUT", f"/{made['id']}", {**made, "code": "C1"})
    coupons.delete(row["id"])
    for key in (row["id"], "987654321"):
        for method in ("GET", "PUT", "DELETE"):
            coupons.refuses(404, "not_found", method, f"/{key}", bare if method == "PUT" else None)
    assert coupons.column("code") == ["C3", "C2"]
    for key in ("abc", "9" * 30):
        assert coupons.send("GET", f"/{key}")[0] in (400, 404)


def _validation(coupons):
    wrong = {
        "name": [None, "", "  ", "x" * 65],
        "amount": [None, "1.234", "1" * 17],
        "status": ["9"],
        "kind": [3],
    }
    for field, values in wrong.items():
        for value in values:
            coupons.refuses(400, "invalid", "POST", body={**COUPON, field: value}, field=field)
    unreadable = {"amount": "much", "quantity": 2**31, "campaignId": "9" * 20, "startsOn": "2024-13-45"}
    for field, value in unreadable.items():
        coupons.refuses(400, "invalid", "POST", body={**COUPON, field: value})
    coupons.refuses(400, "invalid", "POST", body={}, field="code")
    coupons.refuses(400, "invalid", "POST", body=b"{not json")
    for query in ("page=0", "page=x", "page=1000001", "size=0", "size=101", "quantity=x", "startsOnFrom=soon"):
        coupons.refuses(400, "invalid", "GET", f"?{query}")
    for sort in ("nothing", "passwordHash", "tenantId", "name%20desc"):
        coupons.refuses(400, "invalid", "GET", f"?sort={sort}")
    assert coupons.list() == {"items": [], "total": 0, "page": 1, "size": 20}


def _lists(coupons):
    names = {"a": "Alpha 100%", "b": "beta_1", "c": "ALPHA two", "d": "betax1", "e": "a\\b!"}
    for day, (code, name) in enumerate(names.items(), 1):
        times = {"startsOn": f"2024-01-0{day}", "expiresAt": f"2024-01-0{day}T12:00:00"}
        coupons.create(code=code, name=name, amount=str(day * 4), status=str(day % 2), stackable=day == 2, **times)

    def codes(**query):
        return "".join(coupons.column("code", **query))

    page = coupons.list(page=2, size=2)
    assert (page["total"], page["page"], page["size"], codes(page=2, size=2)) == (5, 2, 2, "cb")
    assert (codes(page=9), coupons.list(page=9)["total"]) == ("", 5)
    assert (codes(sort="amount"), codes(sort="-startsOn"), codes(sort="status")) == ("abcde", "edcba", "dbeca")
    assert (codes(name="alpha"), coupons.list(name="alpha", size=1)["total"]) == ("ca", 2)
    assert [codes(name=text) for text in ("%", "a_1", "\\", "!", "' OR '1'='1")] == ["a", "b", "e", "e", ""]
    assert (codes(code="b"), codes(status="0"), codes(stackable="true")) == ("b", "db", "b")
    assert codes(stackable="false") == "edca"
    assert codes(amountFrom="8", amountTo="16") == codes(startsOnFrom="2024-01-02", startsOnTo="2024-01-04") == "dcb"
    assert codes(expiresAtFrom="2024-01-04T12:00:00") == "ed"
    assert codes(name="beta", amountFrom="9") == "d"
    assert codes(name="", quantity="", sort="", passwordHash="x", tenantId="rows", unknown="1") == "edcba"


def _versions(coupons):
    row = coupons.create(**COUPON)
    path = f"/{row['id']}"
    coupons.refuses(400, "invalid", "PUT", path, COUPON, field="version")
    current = coupons.update(row["id"], {**row, "name": "first"})
    assert current["version"] == 1
    coupons.refuses(409, "stale", "PUT", path, {**row, "name": "second"})
    assert coupons.get(row["id"]) == current
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda name: coupons.send("PUT", path, {**current, "name": name})[0], "wxyz")
    assert sorted(answers) == [200, 409, 409, 409]


def _rows_older_than_versions(coupons, database):
    edited, deleted = (coupons.create(**{**COUPON, "code": code})["id"] for code in "AB")
    database.run("UPDATE b_coupon SET version = NULL WHERE tenant_id = 'older'")
    row = coupons.get(edited)
    assert row["version"] == 0 and coupons.update(edited, {**row, "name": "new"})["version"] == 1
    coupons.refuses(409, "stale", "PUT", f"/{edited}", row)
    coupons.delete(deleted)
    assert coupons.column("id") == [edited]


def _callers(url):
    ours, theirs = Collection(url, tenant="ours"), Collection(url, tenant="theirs")
    row = ours.create(**COUPON)
    assert theirs.list()["total"] == 0
    for method in ("GET", "PUT", "DELETE"):
        theirs.refuses(404, "not_found", method, f"/{row['id']}", row if method == "PUT" else None)
    theirs.create(**COUPON)
    changed = Collection(url, user="8", tenant="ours").update(row["id"], {**row, "name": "new"})
    assert (changed["createBy"], changed["updateBy"], changed["createTime"]) == ("7", "8", row["createTime"])
    Collection(url, user=None).refuses(401, "unauthenticated", "GET")
    Collection(url, tenant=None).refuses(403, "forbidden", "GET")
    Collection(url, tenant=None).refuses(403, "forbidden", "POST", body=COUPON)


def _server_columns(coupons, database):
    forged = {"id": "555", "tenantId": "x", "delFlag": "2", "passwordHash": "x", "createBy": "1", "updateBy": "1"}
    forged["createTime"] = "2001-01-01T00:00:00"
    row = coupons.create(**COUPON, **forged, version=9)
    assert row["id"] != "555" and row["version"] == 0
    row = coupons.update(row["id"], {**row, **forged})
    assert (row["createBy"], row["updateBy"]) == ("7", "7") and not row["createTime"].startswith("2001")
    if database:
        stored = f"SELECT tenant_id, password_hash, del_flag FROM b_coupon WHERE id = {row['id']}"
        assert database.rows(stored) == [("own", None, "0")]
        database.run(f"UPDATE b_coupon SET password_hash = 'kept' WHERE id = {row['id']}")
        assert "kept" not in str([coupons.update(row["id"], row), coupons.list()])
        coupons.delete(row["id"])
        assert database.rows(stored) == [("own", "kept", "1" if database.dialect == "sqlite" else "2")]


def _assigned_keys(warehouses, database):
    given = {"title": "North", "area": 12.5, "opens": "07:08:09", "settings": {"doors": [1, "two"]}}
    row = warehouses.create(**given, warehouseId="1")
    key = row["warehouseId"]
    assert sorted(row) == sorted([*given, "warehouseId", "grade", "inspectedAt", "createdAt", "etag"])
    assert {name: row[name] for name in given} == given and row["grade"] == "small"
    assert isinstance(key, str) and int(key) > 2**53 and warehouses.get(key) == row
    warehouses.refuses(400, "invalid", "POST", body={"title": "x", "grade": "huge"}, field="grade")
    del row["etag"]  # without it, an update is not compared with what was read
    assert warehouses.update(key, {**row, "grade": "large", "settings": None})["settings"] is None
    assert (warehouses.column("title", grade="large"), warehouses.column("title", grade="small")) == (["North"], [])
    if database and database.dialect == "postgresql":
        moment = warehouses.update(key, {**row, "inspectedAt": "2024-05-06T07:08:09+08:00"})["inspectedAt"]
        assert re.fullmatch(r"2024-05-05T23:08:09(\.0+)?Z", moment)
        warehouses.refuses(400, "invalid", "PUT", f"/{key}", {**row, "inspectedAt": "2024-05-06T07:08:09"})
    other = warehouses.create(title="South")["warehouseId"]
    warehouses.delete(key)
    assert warehouses.column("warehouseId") == [other]
    if database:
        [(deleted, secret)] = database.rows(f"SELECT deleted_at, api_secret FROM warehouses WHERE warehouse_id = {key}")
        assert deleted and len(secret) >= 16


def _chosen_keys(countries, rates):
    assert countries.create(isoCode="CN", name="China") == {"isoCode": "CN", "name": "China", "etag": ANY}
    countries.refuses(409, "duplicate", "POST", body={"isoCode": "CN", "name": "Overwritten"}, field="isoCode")
    countries.refuses(400, "invalid", "POST", body={"name": "Nowhere"}, field="isoCode")
    assert countries.update("CN", {"isoCode": "XX", "name": "中国"}) == {"isoCode": "CN", "name": "中国", "etag": ANY}
    assert countries.update("CN", {"name": "中国"})["name"] == "中国"  # MySQL counts no changed row

    for band in (1, 2):
        rates.create(countryCode="CN", band=band, rate="0.1300")
    rates.refuses(409, "duplicate", "POST", body={"countryCode": "CN", "band": 1, "rate": "0.2"}, field="band")
    rates.refuses(409, "reference", "POST", body={"countryCode": "ZZ", "band": 1, "rate": "0.2"}, field="countryCode")
    assert rates.choices("countryCode") == {"CN": "中国"}
    rates.refuses(400, "invalid", "POST", body={"countryCode": "CN", "band": 3, "rate": "10"}, field="rate")
    assert Decimal(rates.update("CN/2", {"rate": "0.06"})["rate"]) == Decimal("0.06")
    assert Decimal(rates.get("CN/1")["rate"]) == Decimal("0.13")
    assert rates.column("band", countryCode="CN") == [2, 1]
    countries.refuses(409, "reference", "DELETE", "/CN", field="taxRates")
    rates.delete("CN/1")
    rates.refuses(404, "not_found", "GET", "/CN/1")
    rates.delete("CN/2")
    countries.delete("CN")


def _awkward_names(orders):
    given = {"class": "first", "from": "here", "default": 2, "size": 44, "no2fa": True, "u540d79f0": "名"}
    row = orders.create(**given, unitPrice="1.25")
    assert {name: row[name] for name in given} == given
    assert (row["metadata"], row["unitPrice"]) == ("a\"b'c", "1.25")
    assert re.fullmatch(r"[0-9a-f-]{36}", row["id"])
    orders.create(**{"class": "second"})
    assert orders.update(row["id"], {**row, "from": "there"})["from"] == "there"
    assert orders.column("class", sizeIs=44) == orders.column("class", **{"from": "THE"}) == ["first"]
    assert orders.column("class", sort="default") == ["second", "first"]
    orders.delete(row["id"])
    assert orders.list()["total"] == 1
