"""A table with the column types that ORMs most often misread, for back ends to pass beside the contract."""

import time

import pytest

from .http import Collection
from .samples import crud

_GAUGES = """
CREATE TABLE gauges (
  id {counter} PRIMARY KEY,
  reading int NOT NULL,
  doubled int GENERATED ALWAYS AS (reading * 2) STORED,
  sealed {bit},
  raw {json},
  ratio {decimal},
  since date NOT NULL DEFAULT '2020-01-02',
  seen_at {moment} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  created_at bigint NOT NULL,
  update_time int,
  self int,
  constructor int,
  version int
);
"""
_TYPES = {
    "sqlite": ("integer", "boolean", "json", "decimal", "datetime"),
    "mysql": ("int unsigned AUTO_INCREMENT", "bit(1)", "json", "decimal(9,3)", "datetime"),
    "postgresql": ("serial", "boolean", "json", "numeric", "timestamptz"),
}


def generate_oddities(project, dialect):
    """Generate the table's module, and give its SQL."""
    sql = _GAUGES.format(**dict(zip(("counter", "bit", "json", "decimal", "moment"), _TYPES[dialect])))
    project.write(f"db/{dialect}/oddities.sql", sql)
    answer = crud(project, "gauges", "--sql", f"db/{dialect}/oddities.sql")
    assert answer["status"] == "READY", answer
    return sql


def check_oddities(base_url, dialect, prefix="/api"):
    gauges = Collection(f"{base_url}{prefix}/gauges")
    given = {"reading": 4, "sealed": False, "raw": {"a": [1]}, "ratio": "0.125", "self": 1, "constructorField": 2}
    row = gauges.create(**given, doubled=1, createdAt="1", updateTime=1)
    assert [int(row["createdAt"]), int(row["updateTime"])] == pytest.approx([time.time()] * 2, abs=300)
    assert {name: row[name] for name in given} == given
    assert (row["doubled"], row["since"], row["version"]) == (8, "2020-01-02", 0) and row["seenAt"]
    assert isinstance(row["id"], str) == (dialect == "mysql")
    changed = gauges.update(row["id"], {**row, "reading": 5, "sealed": True, "since": None})
    assert (changed["doubled"], changed["sealed"], changed["since"]) == (10, True, "2020-01-02")
    assert (gauges.column("reading", sealed="true"), gauges.column("reading", sealed="false")) == ([5], [])
    for body in (b"[]", b'"text"', b'{"reading": true}', b'{"reading": 1, "since": "2023-02-30"}'):
        gauges.refuses(400, "invalid", "POST", body=body)
