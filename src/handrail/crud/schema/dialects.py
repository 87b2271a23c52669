"""Telling a script's dialect from its words and its path."""

from __future__ import annotations

import re
from collections import Counter

from ..model import Dialect

SAMPLE_CHARACTERS = 200_000
PATH_WEIGHT = 2
_NOT_POSTGRESQL = r" (?:datetime|blob)\b"
# Each pattern counts once, however often it occurs. They are matched in lower case.
SIGNS: dict[Dialect, tuple[str, ...]] = {
    "mysql": (
        *(r"engine\s*=", r"auto_increment", r"table (?:if not exists )?`", r" comment\s*=?\s*['\"]", r"/\*!\d"),
        *(r"charset\s*=|character set ", r"int(?:\(\d+\))? unsigned", r"longtext|mediumtext", r"\n\s*(?:unique )?key "),
        *(r"\ndelimiter ", r"modify column|change column", r"on update current_timestamp", _NOT_POSTGRESQL),
    ),
    "postgresql": (
        *(r"::[a-z\"]", r"serial(?: not| primary|,)", r"timestamptz|time zone", r"character varying", r"jsonb|bytea"),
        *(r"owner to", r"as \$\w*\$|do \$", r"create extension|as enum", r"search_path", r"comment on ", r"_pkey"),
        *(r" uuid[ ,]", r" int[248][ ,]", r"alter table only", r"timestamp\(3\)", r"set data type"),
    ),
    "sqlite": (
        r"autoincrement",
        r"` integer\b",
        r"` text primary key",
        r"` text default '",
        r"pragma ",
        r"without rowid|\) strict",
        r"sqlite_|using fts",
        r"datetime\('now|strftime\(|randomblob",
        r"integer primary key(?! auto_| generated)",
        _NOT_POSTGRESQL,
    ),
    "h2": (r"varchar_ignorecase", r"table \w+ if exists", r"create (?:cached|memory) table", r"longvarchar"),
    "sqlserver": (r"\ngo\s*\n", r"dbo\]?\.", r"identity\s*\(\d", r"datetime2|\(max\)", r"clustered", r"getdate\("),
    "oracle": (r"varchar2", r" number\(\d", r"sysdate\b(?!\()", r"nocache|tablespace \""),
}
PATHS: dict[Dialect, str] = {
    "mysql": "mysql|maria|tidb",
    "postgresql": r"postgre|pgsql|psql|(?<![a-z])pg(?![a-z])|supabase|kingbase|opengauss",
    "sqlite": "sqlite",
    "h2": r"(?<![a-z])h2(?![a-z])|hsql|derby",
    "sqlserver": "sql.?server|mssql",
    "oracle": r"oracle|(?<![a-z])dm8?(?![a-z])|dameng",
}


def evidence(path: str, script: str) -> Counter[Dialect]:
    # Rows and remarks may mention anything.
    sample = re.sub(r"\n(?:insert |\(|--)[^\n]*", "", "\n" + script[:SAMPLE_CHARACTERS].lower())
    found = Counter({dialect: sum(bool(re.search(sign, sample)) for sign in signs) for dialect, signs in SIGNS.items()})
    for part in reversed(path.lower().split("/")):
        if named := [dialect for dialect, pattern in PATHS.items() if re.search(pattern, part)]:
            found.update(dict.fromkeys(named, PATH_WEIGHT))
            break
    return +found


def likeliest(found: Counter[Dialect], preferred: str) -> Dialect:
    """A tie goes to the project's own database. With no sign of any, H2 stands for standard SQL."""
    return max(SIGNS, key=lambda dialect: (found[dialect], dialect == preferred, not found and dialect == "h2"))
