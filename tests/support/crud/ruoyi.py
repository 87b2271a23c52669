"""RuoYi-Vue-Plus's own HTTP conventions, checked on a running back end whose sample tables are empty."""

import io
import json
import urllib.request
import zipfile
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

from .http import Collection

COUPON = {"code": "C1", "name": "春季 100%", "amount": "12.50"}


class Business(Collection):
    """Every answer is HTTP 200, with the real status in `code`."""

    def __init__(self, url, name, headers):
        self.url, self.headers = f"{url}/system/{name}", headers

    def answer(self, code, method, path="", body=None):
        answer = self.expect(200, method, path, body)
        assert answer["code"] == code, (method, self.url + path, body, answer)
        return answer

    def rows(self, **query):
        return self.answer(200, "GET", f"/list?{urlencode(query)}")["rows"]

    def add(self, **body):
        self.answer(200, "POST", body=body)
        return self.rows()[0]

    def edit(self, key, body):
        self.answer(200, "PUT", body=body)
        return self.answer(200, "GET", f"/{key}")["data"]

    def exported(self):
        request = urllib.request.Request(f"{self.url}/export", b"", self.headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            workbook = zipfile.ZipFile(io.BytesIO(response.read()))
        return "".join(workbook.read(name).decode() for name in workbook.namelist() if name.endswith(".xml"))


def check_ruoyi(url, database, headers=None):
    names = ("coupon", "warehouse", "country", "rate", "order")
    coupons, warehouses, countries, rates, orders = (Business(url, name, headers or {}) for name in names)
    _conventions(coupons, database)
    _lists(coupons)

    given = {"title": "North", "grade": "large", "opens": "07:08:09", "settings": '{"doors": 2}'}
    row = warehouses.add(**given, warehouseId=1)
    assert int(row["warehouseId"]) > 2**53 and row["createdAt"] and json.loads(row["settings"]) == {"doors": 2}
    assert warehouses.rows(grade="large") == [row] and "07:08:09" in warehouses.exported()
    warehouses.answer(200, "DELETE", f"/{row['warehouseId']}")
    assert warehouses.rows() == [] and all(database.rows("SELECT deleted_at, api_secret FROM warehouses")[0])

    countries.add(isoCode="CN", name="China")
    countries.answer(409, "POST", body={"isoCode": "CN", "name": "Overwritten"})
    for band in (1, 2):
        rates.add(countryCode="CN", band=band, rate="0.13")
    rates.answer(409, "POST", body={"countryCode": "ZZ", "band": 1, "rate": "0.2"})
    rates.edit("CN/2", {"countryCode": "CN", "band": 2, "rate": "0.06"})
    assert [(row["band"], float(row["rate"])) for row in rates.rows()] == [(2, 0.06), (1, 0.13)]
    countries.answer(409, "DELETE", "/CN")
    rates.answer(200, "DELETE", "/CN/1")
    assert [row["band"] for row in rates.rows()] == [2]

    given = {"class": "first", "from": "here", "default": 2, "no2fa": True, "u540d79f0": "名"}
    row = orders.add(**given)
    assert {name: row[name] for name in given} == given
    assert orders.edit(row["id"], {**row, "from": "there"})["from"] == "there"
    assert (len(orders.rows(**{"class": "fir"})), orders.rows(**{"class": "second"})) == (1, [])
    assert "there" in orders.exported()


def check_ruoyi_shop(url, database, headers=None):
    """The tables of shop.py, as user 1 of tenant 000000."""
    customers, addresses, invoices, lines = (
        Business(url, name, headers or {}) for name in ("customer", "address", "invoice", "line")
    )
    database.run("""INSERT INTO customer (id, tenant_id, name) VALUES (900, 'theirs', 'Foreign');
        INSERT INTO address (id, user_id, street) VALUES (900, 8, 'Their street');
        INSERT INTO invoice (id, tenant_id, title, amount, customer_id) VALUES (900, 'theirs', 'Theirs', 1, 900);
        INSERT INTO invoice_line (id, invoice_id, quantity) VALUES (900, 900, 1);""")
    assert addresses.rows() == lines.rows() == []
    for business in (addresses, lines):
        business.answer(404, "DELETE", "/900")

    customer = customers.add(name=" Acme ", email="a@example.com ", code="AbC", rating=3)
    assert (customer["name"], customer["email"]) == ("Acme", "a@example.com") and "mchKey" not in customer
    assert customers.rows(code="abc") == [customer]
    assert customers.answer(400, "POST", body={"name": "Bad", "email": "a@b"})["msg"] == "Email必须是有效的邮箱地址"
    address = addresses.add(street="1 Main St")
    given = {"title": "March", "amount": "5", "customerId": customer["id"], "addressId": address["id"]}
    assert invoices.answer(400, "POST", body={**given, "amount": "0"})["msg"] == "Amount必须大于 0"
    for field, label in (("customerId", "Customer ID"), ("addressId", "Address ID")):
        assert invoices.answer(409, "POST", body={**given, field: 900})["msg"] == f"{label}对应的记录不存在"
    row = invoices.add(**given)
    assert (row["customerLabel"], row["addressLabel"]) == ("Acme", "1 Main St")
    assert invoices.answer(200, "GET", "/choices/customerId")["data"] == [
        {"value": str(customer["id"]), "label": "Acme"}
    ]
    assert lines.add(invoiceId=row["id"], quantity=2)["invoiceLabel"] == "March"

    now = datetime.now(UTC)
    assert abs(datetime.fromisoformat(row["createdAtUtc"]) - now) < timedelta(minutes=10)
    starts = (f"{now + timedelta(minutes=each):%Y-%m-%dT%H:%M:%S}Z" for each in (-10, 10))
    assert [len(invoices.rows(**{"params[beginCreatedAt]": start})) for start in starts] == [1, 0]
    assert invoices.edit(row["id"], {**row, "title": "First tab"})["title"] == "First tab"
    invoices.answer(409, "PUT", body={**row, "amount": "6"})

    assert "Invoice" in addresses.answer(409, "DELETE", f"/{address['id']}")["msg"]
    customers.answer(200, "DELETE", f"/{customer['id']}")
    assert "已删除" in customers.answer(409, "POST", body={"name": "Again", "email": "a@example.com"})["msg"]


def _conventions(coupons, database):
    forged = {"id": 555, "tenantId": "x", "delFlag": "2", "createBy": 99, "createTime": "2001-01-01 00:00:00"}
    row = coupons.add(**COUPON, **forged, version=9, kind=1, startsOn="2024-05-06", expiresAt="2024-05-06 07:08:09")
    key = row["id"]
    assert key != 555 and (row["version"], row["createBy"], row["quantity"]) == (0, 1, 1)
    assert (row["startsOn"], row["expiresAt"]) == ("2024-05-06", "2024-05-06 07:08:09")
    assert not row["createTime"].startswith("2001") and not {"tenantId", "delFlag", "passwordHash"} & set(row)
    for field, value in [("name", " "), ("name", "x" * 65), ("amount", "1.234"), ("status", "9"), ("kind", 3)]:
        assert coupons.answer(500, "POST", body={**COUPON, "code": "other", field: value})["msg"]
    coupons.answer(409, "POST", body=COUPON)

    if database.dialect == "mysql":  # a row older than the version column
        database.run("UPDATE b_coupon SET version = NULL")
        assert coupons.answer(200, "GET", f"/{key}")["data"]["version"] == 0
    changed = coupons.edit(key, {**row, **forged, "id": key, "kind": None, "status": "1"})
    assert (changed["version"], changed["kind"], changed["status"], changed["createBy"]) == (1, None, "1", 1)
    coupons.answer(409, "PUT", body={**row, "name": "stale"})
    coupons.answer(404, "DELETE", f"/{key},987654")
    assert "C1" in coupons.exported()
    coupons.answer(200, "DELETE", f"/{key}")
    assert database.rows("SELECT tenant_id, del_flag, update_by FROM b_coupon") == [("000000", "2", 1)]
    coupons.answer(404, "GET", f"/{key}")
    coupons.answer(404, "PUT", body=changed)

    database.run("INSERT INTO b_coupon (id, tenant_id, code, name, amount) VALUES (900, 'theirs', 'T', 'T', 1)")
    coupons.answer(404, "GET", "/900")
    coupons.answer(404, "DELETE", "/900")


def _lists(coupons):
    for day, (code, name) in enumerate({"a": "Alpha 100%", "b": "beta", "c": "ALPHA two"}.items(), 1):
        coupons.add(code=code, name=name, amount=9 - day, expiresAt=f"2024-01-0{day} 12:00:00")

    def codes(**query):
        return "".join(row["code"] for row in coupons.rows(**query))

    assert (codes(), codes(pageNum=2, pageSize=2), codes(name="alpha"), codes(name="%")) == ("cba", "a", "ca", "a")
    assert codes(orderByColumn="amount", isAsc="descending") == "abc"
    assert codes(**{"params[beginExpiresAt]": "2024-01-02 00:00:00", "params[beginAmount]": "7"}) == "b"
    coupons.answer(400, "GET", "/list?orderByColumn=passwordHash&isAsc=asc")
