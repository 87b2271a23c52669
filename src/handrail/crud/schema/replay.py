"""Running a script's statements against a catalog, as a database would."""

from __future__ import annotations

import re

from ..model import Dialect, Table
from .alter import alter_table, drop_constraint, rename_constraint
from .blocks import STARTS, Blocks, statements_in
from .catalog import Catalog
from .create import define_table
from .definitions import read_unique_index, settle
from .statements import statements
from .tokens import Cursor, NoSuchColumn, Unreadable, tokenize
from .user_types import TYPE_STATEMENTS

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
_NUMBERED = re.compile(r"(?:^|/)V?\d[^/]*(?:/[^/]*)?$")


class Replay:
    def __init__(self, dialect: Dialect) -> None:
        self.catalog = Catalog(dialect)
        self._blocks = Blocks(dialect)
        self._earlier: set[Table] = set()  # those of another account of the schema
        self._is_patching = False
        self._early: list[tuple[str, Cursor]] = []  # changes to tables that did not exist, with their places
        self._place = ""
        self._subject: Table | None = None  # the table that the current statement is about

    def start_group(self, *, is_patches: bool) -> None:
        """What follows is another account of the schema, whose tables replace earlier ones; or else upgrade patches.

        A dump usually holds its patches already, so they may alter its tables but not drop or create them again.
        """
        self._earlier, self._is_patching = set(self.catalog), is_patches

    def end_group(self) -> None:
        """Retry the changes that came before their table's own file: unnumbered files have no sure order."""
        early, self._early = self._early, []
        for self._place, cursor in early:
            cursor.position = 2
            table = self._find(cursor)
            if table and table.source.rpartition(":")[0] != self._place.rpartition(":")[0]:
                cursor.position = 0
                self._apply(cursor, block=cursor.rest())

    def run(self, script: str, path: str) -> None:
        self.catalog.namespace = ""
        for line, sql in statements(script, self.catalog.dialect):
            self._place = f"{path}:{line}"
            if self._blocks.defines(sql):
                continue
            cursor = tokenize(sql, self.catalog.dialect)
            is_code = cursor.at(*STARTS) and not cursor.at(*_HANDLERS, "EXEC SP_ADDEXTENDEDPROPERTY")
            for piece in self._blocks.ddl_in(cursor, {}) if is_code else statements_in(cursor):
                self._apply(piece, block=sql if is_code else "")

    def _apply(self, cursor: Cursor, *, block: str) -> None:
        self._subject = None
        try:
            verb = cursor.next().keyword
            while cursor.take(*_TABLE_KINDS):
                pass
            noun = cursor.take("UNIQUE CLUSTERED INDEX", "UNIQUE NONCLUSTERED INDEX") and "UNIQUE INDEX"
            noun = noun or cursor.take("UNIQUE INDEX", "ON TABLE", "ON COLUMN") or cursor.next().keyword
            if handler := _HANDLERS.get(f"{verb} {noun}"):
                handler(self, cursor)
            elif change := TYPE_STATEMENTS.get(f"{verb} {noun}"):
                change(cursor, self.catalog)
            if self._subject:
                settle(self._subject, self.catalog)
                self._subject.assumed += [self._place] * bool(block)
        except Unreadable as error:
            if not (isinstance(error, NoSuchColumn) and (block or self._is_patched(self._subject))):
                self._report(cursor, block)

    def _report(self, cursor: Cursor, block: str) -> None:
        cursor.position = 0
        problem = f"{self._place}: {' '.join(cursor.rest().split())[:160]}"
        # Where code works a table's name out, it may be any table that the code mentions.
        mentioned = (self.catalog.find([word]) for word in dict.fromkeys(re.findall(r"\w+", block)))
        tables = [self._subject] if self._subject else [table for table in mentioned if table]
        for unread in [table.unread for table in tables] or [self.catalog.problems]:
            unread += [problem] * (problem not in unread)

    def _is_patched(self, table: Table | None) -> bool:
        return self._is_patching and table in self._earlier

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
        is_kept = self._is_patched(old) or (is_optional and old and old not in self._earlier)
        if is_kept or path[-1].startswith(("#", "sqlite_")):
            return
        table = self._subject = Table(path[-1], cursor.dialect, self.catalog.namespace_of(path), source=self._place)
        if old:
            self.catalog.remove(old)
        self.catalog.add(table)
        define_table(cursor, table, self.catalog)

    def _alter_table(self, cursor: Cursor) -> None:
        is_plain = cursor.position == 2 and not cursor.at("IF EXISTS")
        if table := self._find(cursor):
            cursor.take("*")
            alter_table(cursor, table, self.catalog)
        elif is_plain and cursor.at("ADD", "ALTER", "MODIFY", "CHANGE") and not _NUMBERED.search(self._place):
            self._early.append((self._place, cursor))

    def _drop_table(self, cursor: Cursor) -> None:
        cascade = cursor.tokens[-1].keyword == "CASCADE"
        for item in cursor.split():
            if (table := self._find(item)) and not self._is_patched(table):
                self.catalog.drop(table, cascade=cascade)

    def _rename_table(self, cursor: Cursor) -> None:
        for item in cursor.split():
            if (table := self._find(item)) and item.take("TO"):
                self.catalog.rename(table, item.path())

    def _rename_by_procedure(self, cursor: Cursor) -> None:
        """SQL Server's `sp_rename 'table.column', 'name', 'COLUMN'`."""
        old, new, kind, *_ = [*(token.text for token in cursor.tokens if token.kind == "string"), "", "", ""]
        *path, last = tokenize(old, cursor.dialect).path()
        is_column = kind.upper() == "COLUMN" and path
        if table := self.catalog.find(path if is_column else [*path, last]):
            action = f"RENAME COLUMN [{last}] TO [{new}]" if is_column else f"RENAME TO [{new}]"
            alter_table(tokenize(action, "sqlserver"), table, self.catalog)

    def _create_index(self, cursor: Cursor) -> None:
        cursor.take("CONCURRENTLY")
        cursor.take("IF NOT EXISTS")
        name = "" if cursor.at("ON") else cursor.path()[-1]
        if cursor.seek("ON") and (table := self._find(cursor)):
            read_unique_index(cursor, table, name)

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

    def _drop_schema(self, cursor: Cursor) -> None:
        cursor.take("IF EXISTS")
        namespace = self.catalog.namespace_of([cursor.name(), ""])
        for table in self.catalog if cursor.seek("CASCADE") else ():
            if table.namespace == namespace:
                self.catalog.remove(table)

    def _set_search_path(self, cursor: Cursor) -> None:
        cursor.take("=", "TO")
        self.catalog.namespace = cursor.name().partition(",")[0]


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
    "EXEC SP_RENAME": Replay._rename_by_procedure,
    "DROP SCHEMA": Replay._drop_schema,
    "SET SEARCH_PATH": Replay._set_search_path,
}
