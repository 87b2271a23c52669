"""Parent and child tables, and the part of the HTTP contract that is about them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from .http import Collection
from .samples import crud

TABLES = ["customer", "address", "invoice", "invoice_line"]
_SCHEMA = """
CREATE TABLE users (id bigint PRIMARY KEY, name varchar(40) NOT NULL);
CREATE TABLE customer (
  id {counter},
  tenant_id varchar(20) NOT NULL,
  name varchar(20) NOT NULL CHECK ({length}(name) >= 2),
  email varchar(80),
  code varchar(8),
  rating int {rating},
  mch_key varchar(64),
  api_v3_key varchar(64),
  deleted_at {datetime},
  UNIQUE (tenant_id, email)
);
CREATE TABLE address (
  id {counter},
  user_id bigint NOT NULL,
  street varchar(80) NOT NULL,
  FOREIGN KEY (user_id) REFERENCES users (id)
);
CREATE TABLE invoice (
  id {counter},
  tenant_id varchar(20) NOT NULL,
  title varchar(40) NOT NULL,
  amount decimal(10,2) NOT NULL CHECK (amount > 0),
  issued_on date,
  due_on date,
  paid_at {datetime},
  customer_id bigint NOT NULL,
  address_id bigint,
  created_at {datetime},
  is_deleted boolean NOT NULL DEFAULT false,
  CHECK (due_on >= issued_on),
  FOREIGN KEY (customer_id) REFERENCES customer (id),
  FOREIGN KEY (address_id) REFERENCES address (id)
);
CREATE TABLE invoice_line (
  id {counter},
  invoice_id bigint NOT NULL,
  quantity int NOT NULL CHECK (quantity BETWEEN 1 AND 99),
  FOREIGN KEY (invoice_id) REFERENCES invoice (id)
);
INSERT INTO users (id, name) VALUES (1, 'admin'), (7, 'seven'), (8, 'eight');
"""
_RATING = "'Rating: 1=worst, 5=best'"
_WORDS = {
    "sqlite": ("integer PRIMARY KEY", "datetime", "length", ""),
    "mysql": ("bigint AUTO_INCREMENT PRIMARY KEY", "datetime", "char_length", f"COMMENT {_RATING}"),
    "postgresql": ("bigserial PRIMARY KEY", "timestamp", "char_length", ""),
}


def shop_schema(dialect):
    sql = _SCHEMA.format(**dict(zip(("counter", "datetime", "length", "rating"), _WORDS[dialect])))
    return sql + f"COMMENT ON COLUMN customer.rating IS {_RATING};\n" * (dialect == "postgresql")


def generate_shop(project, dialect, *arguments, tables=TABLES):
    """Generate the tables' modules, and give their SQL."""
    path = f"db/{dialect}/shop.sql"
    project.write(path, shop_schema(dialect))
    for table in tables:
        answer = crud(project, table, "--sql", path, "--dialect", dialect, *arguments)
        assert answer["status"] == "READY", answer
    return shop_schema(dialect)


class Shop:
    """The four collections, as one caller sees them."""

    def __init__(self, api, tenant, user="7"):
        names = ("customers", "addresses", "invoices", "invoice-lines")
        collections = (Collection(f"{api}/{name}", user, tenant) for name in names)
        self.customers, self.addresses, self.invoices, self.lines = collections

    def invoice(self, **values):
        customer = values.get("customerId") or self.customers.create(name="Acme")["id"]
        return self.invoices.create(**{"title": "March", "amount": "5", "customerId": customer, **values})


def check_shop(base_url, database, prefix="/api"):
    api = base_url + prefix
    _everyday_input(Shop(api, "input"))
    _limits(Shop(api, "limits"))
    _duplicates(Shop(api, "duplicates"))
    _parents(Shop(api, "parents"))
    _other_callers(Shop(api, "ours"), Shop(api, "theirs", user="8"))
    _dependents(Shop(api, "dependents"))
    _two_tabs(Shop(api, "tabs"))
    _creation_times(Shop(api, "times"))
    if database.dialect == "mysql":  # which counts its queries
        _queries_a_page(Shop(api, "queries"), database)


def _says(error, *phrases):
    return any(phrase in each["message"] for each in error["errors"] for phrase in phrases)


def _everyday_input(shop):
    customers = shop.customers
    row = customers.create(name=" Acme Ltd\u3000", email=" a@example.com ", code="  AbCdEfGh ", rating=3, mchKey="x")
    assert (row["name"], row["email"], row["code"], row["rating"]) == ("Acme Ltd", "a@example.com", "AbCdEfGh", 3)
    assert not {"mchKey", "apiV3Key"} & set(row)
    assert customers.update(row["id"], {**row, "name": "Acme "})["name"] == "Acme"
    for email in ("a", "a@b", "a b@example.com", "a@@example.com"):
        customers.refuses(400, "invalid", "POST", body={"name": "Bad", "email": email}, field="email")
    found = [customers.column("id", **query) for query in ({"code": "aBcDeFgH"}, {"name": "ACME"}, {"code": "abc"})]
    assert found == [[row["id"]], [row["id"]], []]


def _limits(shop):
    shop.customers.refuses(400, "invalid", "POST", body={"name": " 名 "}, field="name")
    row = shop.invoice(amount="0.01", issuedOn="2027-01-02", dueOn="2027-01-02")
    for method, path in (("POST", ""), ("PUT", f"/{row['id']}")):
        for amount in ("0.00", "-1"):
            shop.invoices.refuses(400, "invalid", method, path, {**row, "amount": amount}, field="amount")
        shop.invoices.refuses(400, "invalid", method, path, {**row, "issuedOn": "2027-01-03"}, field="dueOn")
    assert shop.invoices.update(row["id"], {**row, "issuedOn": None, "amount": "10"})["issuedOn"] is None
    for quantity in (0, 100):
        shop.lines.refuses(
            400, "invalid", "POST", body={"invoiceId": row["id"], "quantity": quantity}, field="quantity"
        )
    assert [shop.lines.create(invoiceId=row["id"], quantity=each)["quantity"] for each in (1, 99)] == [1, 99]


def _duplicates(shop):
    customers, taken = shop.customers, {"name": "First", "email": "same@example.com"}
    first, second = customers.create(**taken), customers.create(name="Second")
    error = customers.refuses(409, "duplicate", "PUT", f"/{second['id']}", {**second, **taken}, field="email")
    assert not _says(error, "deleted", "删除")
    assert customers.update(first["id"], {**first, "name": "Renamed"})["email"] == taken["email"]
    customers.delete(first["id"])
    assert _says(customers.refuses(409, "duplicate", "POST", body=taken, field="email"), "deleted", "删除")


def _parents(shop):
    acme, zenith = (shop.customers.create(name=name)["id"] for name in ("Acme 100%", "Zenith"))
    row = shop.invoice(customerId=acme)
    assert (row["customerLabel"], row["addressLabel"]) == ("Acme 100%", None) and shop.invoices.get(row["id"]) == row
    other = shop.invoice(customerId=acme)
    assert shop.invoices.update(other["id"], {**other, "customerId": zenith})["customerLabel"] == "Zenith"
    assert shop.invoices.column("customerLabel") == ["Zenith", "Acme 100%"]

    assert shop.invoices.choices("customerId") == {str(acme): "Acme 100%", str(zenith): "Zenith"}
    for search, name in (("zEN", "Zenith"), ("%", "Acme 100%"), (zenith, "Zenith")):
        assert next(iter(shop.invoices.choices("customerId", search).values())) == name
    assert (len(shop.invoices.choices("customerId", "%")), shop.invoices.choices("customerId", "' OR 1=1")) == (1, {})
    shop.invoices.refuses(404, "not_found", "GET", "/choices/title")
    assert Collection(shop.invoices.url, user=None).send("GET", "/choices/customerId")[0] in (401, 403)

    missing = shop.invoices.refuses(409, "reference", "POST", body={**row, "customerId": "987654"}, field="customerId")
    shop.customers.delete(acme)
    deleted = shop.invoices.refuses(409, "reference", "POST", body=row, field="customerId")
    assert _says(deleted, "deleted", "删除") and not _says(missing, "deleted", "删除")
    assert list(shop.invoices.choices("customerId").values()) == ["Zenith"]
    assert shop.invoices.update(row["id"], {**row, "title": "Still editable"})["customerLabel"] == "Acme 100%"


def _queries_a_page(shop, database):
    def so_far():
        return int(database.rows("SHOW GLOBAL STATUS LIKE 'Com_select'")[0][1])

    def selects(size):
        before = so_far()
        assert shop.invoices.column("customerLabel", size=size) == ["Acme"] * size
        return so_far() - before

    for _ in range(9):
        shop.invoice()
    assert 0 < selects(8) <= selects(1) + 2  # a pool may open or test a connection meanwhile


def _other_callers(ours, theirs):
    address = ours.addresses.create(street="1 Main St", userId="8")
    invoice = ours.invoice(addressId=address["id"])
    line = ours.lines.create(invoiceId=invoice["id"], quantity=1)
    assert (address["userId"], invoice["addressLabel"], line["invoiceLabel"]) == ("7", "1 Main St", "March")
    for collection, row in ((theirs.addresses, address), (theirs.lines, line)):
        assert collection.list()["total"] == 0
        for method in ("GET", "PUT", "DELETE"):
            collection.refuses(404, "not_found", method, f"/{row['id']}", row if method == "PUT" else None)
    assert theirs.invoices.choices("customerId") == theirs.invoices.choices("addressId") == {}

    own = theirs.invoice()
    for field in ("customerId", "addressId"):
        for method, path in (("POST", ""), ("PUT", f"/{own['id']}")):
            theirs.invoices.refuses(409, "reference", method, path, {**own, field: invoice[field]}, field=field)
    theirs.lines.refuses(409, "reference", "POST", body=line, field="invoiceId")
    assert ours.lines.list()["items"] == [line]
    ours.lines.delete(line["id"])


def _dependents(shop):
    address = shop.addresses.create(street="2 Side St")["id"]
    invoice = shop.invoice(addressId=address)
    error = shop.addresses.refuses(409, "reference", "DELETE", f"/{address}", field="invoices")
    assert _says(error, "Invoice") and not _says(error, "Deleted", "已删除")
    shop.invoices.delete(invoice["id"])
    assert _says(shop.addresses.refuses(409, "reference", "DELETE", f"/{address}"), "Deleted", "已删除")
    shop.addresses.delete(shop.addresses.create(street="Unused")["id"])


def _two_tabs(shop):
    row = shop.invoice(paidAt="2027-01-02T03:04:05")
    path = f"/{row['id']}"
    current = shop.invoices.update(row["id"], {**row, "title": "First tab"})
    shop.invoices.refuses(409, "stale", "PUT", path, {**row, "amount": "6"})
    assert shop.invoices.list()["items"] == [current]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda title: shop.invoices.send("PUT", path, {**current, "title": title})[0], "wxyz")
    assert sorted(answers) == [200, 409, 409, 409]
    assert shop.invoices.update(row["id"], {**row, "etag": None, "title": "Forced"})["title"] == "Forced"


def _creation_times(shop):
    created = datetime.fromisoformat(shop.invoice()["createdAt"])
    assert abs(created - datetime.now(UTC)) < timedelta(minutes=10)
    before, after = ((created.astimezone(UTC) + timedelta(minutes=each)).isoformat() for each in (-10, 10))
    totals = [shop.invoices.list(createdAtFrom=start, createdAtTo=after)["total"] for start in (before, after)]
    assert totals == [1, 0]
    assert shop.invoices.list(createdAtFrom="2001-01-01T00:00:00")["total"] == 1
