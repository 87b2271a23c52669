"""Running a script's statements against a catalog, as a database would."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..model import Constraint, Dialect, Table, Type
from .alter import alter_table, drop_constraint, rename_constraint
from .catalog import Catalog
from .create import define_table
from .definitions import add_constraint, read_column_list, settle
from .statements import statements
from .tokens import Cursor, Unreadable, tokenize
from .types import read_type

_TABLE_KINDS = (
    "OR REPLACE",
    "UNLOGGED",
    "CACHED",
    "MEMORY",
    "VIRTUAL",
    "FOREIGN",
    "IGNORE",
    "ONLINE",
    "GLOBAL",
    "LOCAL",
)
_DDL = re.compile(r"\b(?:(?:CREATE|ALTER|DROP|RENAME)\s+(?:TABLE|TYPE|(?:UNIQUE\s+)?INDEX)|COMMENT\s+ON)\b", re.I)
_ROUTINE = re.compile(
    r"CREATE\b[^(]{0,200}?\b(PROCEDURE|FUNCTION|TRIGGER|EVENT)\s+(?:IF NOT EXISTS\s+)?([^\s(]+)", re.I
)
_RUNS_CODE = ("DO", "IF", "BEGIN", "DECLARE", "SET", "PREPARE", "EXECUTE", "EXEC", "SELECT", "CALL")


class Replay:
    def __init__(self, dialect: Dialect) -> None:
        self.catalog = Catalog(dialect)
        self._routines: dict[str, str] = {}  # those that hold DDL, which runs when they are called
        self._kept: set[int] = set()  # the identities of tables that IF NOT EXISTS leaves alone
        self._place = ""
        self._subject: Table | None = None  # the table that the current statement is about

    def start_afresh(self) -> None:
        """What follows is another account of the schema, so its CREATE TABLE IF NOT EXISTS replaces earlier tables."""
        self._kept.clear()

    def run(self, script: str, path: str) -> None:
        self.catalog.namespace = ""
        for line, sql in statements(script, self.catalog.dialect):
            self._place = f"{path}:{line}"
            if routine := _ROUTINE.match(sql):
                if _DDL.search(sql):
                    self._routines[re.split(r"\W", routine[2].strip('`"'))[-1].lower()] = sql
                continue
            cursor = tokenize(sql, self.catalog.dialect)
            if cursor.at(*_RUNS_CODE) and not cursor.at("SET SEARCH_PATH", "EXEC SP_ADDEXTENDEDPROPERTY"):
                called = [self._routines[word] for word in re.findall(r"\w+", sql.lower()) if word in self._routines]
                for inner in (inner for code in (sql, *called) for inner in self._embedded(code)):
                    self._apply(inner, is_conditional=True)
            else:
                for piece in _at_each_statement(cursor):
                    self._apply(piece, is_conditional=False)

    def _embedded(self, code: str) -> Iterator[Cursor]:
        """The DDL in a block or in its strings. It is nearly always guarded by "unless this was done before"."""
        for step in tokenize(code, self.catalog.dialect).split(";") if _DDL.search(code) else []:
            pending = [*step.tokens]
            yield from (piece for piece in _at_each_statement(step) if _DDL.match(piece.rest()))
            while pending:
                token = pending.pop(0)
                pending[:0] = token.inner
                if token.kind == "string":
                    yield from self._embedded(token.text)

    def _apply(self, cursor: Cursor, *, is_conditional: bool) -> None:
        self._subject = None
        try:
            verb = cursor.next().keyword
            while cursor.take(*_TABLE_KINDS):
                pass
            noun = cursor.take("UNIQUE CLUSTERED INDEX", "UNIQUE NONCLUSTERED INDEX") and "UNIQUE INDEX"
            noun = noun or cursor.take("UNIQUE INDEX", "ON TABLE", "ON COLUMN") or cursor.next().keyword
            if handler := _HANDLERS.get(f"{verb} {noun}"):
                handler(self, cursor)
            if self._subject:
                settle(self._subject)
                if is_conditional:
                    self._subject.assumed.append(self._place)
        except Unreadable:
            cursor.position = 0
            unread = self._subject.unread if self._subject else self.catalog.problems
            unread.append(f"{self._place}: {' '.join(cursor.rest().split())[:160]}")

    def _find(self, cursor: Cursor) -> Table | None:
        """None is usual: views, and tables that a script elsewhere creates."""
        cursor.take("IF EXISTS")
        cursor.take("ONLY")
        self._subject = self.catalog.find(cursor.path())
        return self._subject

    def _create_table(self, cursor: Cursor) -> None:
        is_optional = cursor.take("IF NOT EXISTS")
        path = cursor.path()
        old = self.catalog.find(path, exactly=True)
        if path[-1].startswith(("#", "sqlite_")) or (is_optional and id(old) in self._kept):
            return
        table = self._subject = Table(path[-1], cursor.dialect, self.catalog.namespace_of(path), source=self._place)
        if old:
            self.catalog.remove(old)
        self.catalog.add(table)
        self.catalog.children(table).clear()
        self._kept.add(id(table))
        define_table(cursor, table, self.catalog)

    def _alter_table(self, cursor: Cursor) -> None:
        if table := self._find(cursor):
            cursor.take("*")
            alter_table(cursor, table, self.catalog)

    def _drop_table(self, cursor: Cursor) -> None:
        cascade = cursor.tokens[-1].keyword == "CASCADE"
        for item in cursor.split():
            if table := self._find(item):
                self.catalog.drop(table, cascade=cascade)

    def _rename_table(self, cursor: Cursor) -> None:
        for item in cursor.split():
            if (table := self._find(item)) and item.take("TO"):
                self.catalog.rename(table, item.path())

    def _create_index(self, cursor: Cursor) -> None:
        cursor.take("CONCURRENTLY")
        cursor.take("IF NOT EXISTS")
        name = "" if cursor.at("ON") else cursor.path()[-1]
        table = self._find(cursor) if cursor.seek("ON") else None
        # A partial index, or one on an expression, promises nothing about whole columns.
        if table and (columns := read_column_list(cursor)) and not cursor.seek("WHERE"):
            add_constraint(table, Constraint("unique", name or "_".join([table.name, *columns, "idx"]), columns))

    def _drop_index(self, cursor: Cursor) -> None:
        cursor.take("CONCURRENTLY")
        for item in cursor.split():
            item.take("IF EXISTS")
            name = item.path()[-1]
            for table in filter(None, [self._find(item)]) if item.take("ON") else self.catalog:
                if any(each.name.lower() == name.lower() and each.kind != "foreign" for each in table.constraints):
                    drop_constraint(table, name)

    def _alter_index(self, cursor: Cursor) -> None:
        cursor.take("IF EXISTS")
        old = cursor.path()[-1]
        if cursor.take("RENAME TO"):
            new = cursor.name()
            for table in self.catalog:
                rename_constraint(table, old, new)

    def _comment_on_table(self, cursor: Cursor) -> None:
        if (table := self._find(cursor)) and cursor.take("IS"):
            table.comment = "" if cursor.at("NULL") else cursor.next().text

    def _comment_on_column(self, cursor: Cursor) -> None:
        *path, name = cursor.path()
        if path and (table := self.catalog.find(path)) and (column := table.column(name)) and cursor.take("IS"):
            column.comment = "" if cursor.at("NULL") else cursor.next().text

    def _create_type(self, cursor: Cursor) -> None:
        name = cursor.path()[-1]
        if cursor.take("AS ENUM"):
            values = tuple(item.next().text for item in cursor.group())
            self.catalog.types[name] = Type(name, name, "text", values=values)

    def _create_domain(self, cursor: Cursor) -> None:
        name = cursor.path()[-1]
        cursor.take("AS")
        self.catalog.types[name] = read_type(cursor, self.catalog.types)

    def _alter_type(self, cursor: Cursor) -> None:
        name = new_name = cursor.path()[-1]
        if name not in self.catalog.types:
            return
        values = list(self.catalog.types[name].values)
        if cursor.take("ADD VALUE IF NOT EXISTS", "ADD VALUE"):
            value, side, anchor = cursor.next().text, cursor.next().keyword, cursor.next().text
            values.insert(values.index(anchor) + (side == "AFTER") if side and anchor in values else len(values), value)
        elif cursor.take("RENAME VALUE"):
            old, _, new = cursor.next().text, cursor.next(), cursor.next().text
            values = [new if value == old else value for value in values]
        elif cursor.take("RENAME TO"):
            new_name = cursor.name()
        self.catalog.change_enum(name, new_name, list(dict.fromkeys(values)))

    def _drop_schema(self, cursor: Cursor) -> None:
        cursor.take("IF EXISTS")
        namespace = self.catalog.namespace_of([cursor.name(), ""])
        for table in self.catalog if cursor.seek("CASCADE") else ():
            if table.namespace == namespace:
                self.catalog.remove(table)

    def _set_search_path(self, cursor: Cursor) -> None:
        cursor.take("=", "TO")
        self.catalog.namespace = cursor.name().partition(",")[0]


def _at_each_statement(cursor: Cursor) -> list[Cursor]:
    """Cuts where a semicolon was left out, which SQL Server allows, and where a block's condition ends."""
    tokens = cursor.tokens
    verbs = (index for index, token in enumerate(tokens) if token.keyword in ("CREATE", "ALTER", "DROP", "RENAME"))
    phrases = ((index, " ".join(token.keyword or "?" for token in tokens[index : index + 3])) for index in verbs)
    # Inside ALTER TABLE, `DROP INDEX` and `ALTER type` are actions.
    cuts = [
        index
        for index, phrase in phrases
        if _DDL.match(phrase) and (tokens[0].keyword != "ALTER" or re.match("CREATE|ALTER TABLE|DROP TABLE", phrase))
    ]
    edges = sorted({0, *cuts, len(tokens)})
    return [Cursor(tokens[start:end], cursor.dialect) for start, end in zip(edges, edges[1:])]


_HANDLERS = {
    "CREATE TABLE": Replay._create_table,
    "ALTER TABLE": Replay._alter_table,
    "DROP TABLE": Replay._drop_table,
    "RENAME TABLE": Replay._rename_table,
    "CREATE UNIQUE INDEX": Replay._create_index,
    "DROP INDEX": Replay._drop_index,
    "ALTER INDEX": Replay._alter_index,
    "COMMENT ON TABLE": Replay._comment_on_table,
    "COMMENT ON COLUMN": Replay._comment_on_column,
    "CREATE TYPE": Replay._create_type,
    "CREATE DOMAIN": Replay._create_domain,
    "ALTER TYPE": Replay._alter_type,
    "DROP SCHEMA": Replay._drop_schema,
    "SET SEARCH_PATH": Replay._set_search_path,
}
