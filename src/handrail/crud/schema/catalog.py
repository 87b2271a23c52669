"""The tables and types that a script has made so far."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import Dialect, Table, Type

_DEFAULT_NAMESPACES = ("public", "dbo", "main")


class Catalog:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.types: dict[str, Type] = {}
        self.namespace = ""  # where unqualified names go
        self.problems: list[str] = []  # statements not understood, whose table is unknown
        self._tables: dict[str, list[Table]] = {}  # by lower-case name
        self._children: dict[Table, list[Table]] = {}

    def __iter__(self) -> Iterator[Table]:
        return iter([table for alike in self._tables.values() for table in alike])

    def by_name(self) -> dict[str, Table]:
        """A name has its schema before it only where two schemas use it."""

        def name(table: Table) -> str:
            is_shared = sum(other.name == table.name for other in self._tables[table.name.lower()]) > 1
            return f"{table.namespace}.{table.name}" if is_shared and table.namespace else table.name

        return {name(table): table for table in self}

    def namespace_of(self, path: list[str]) -> str:
        namespace = path[-2] if len(path) > 1 else self.namespace
        # MySQL's qualifier is the database, which the connection chooses; so is a `${placeholder}`.
        is_default = self.dialect == "mysql" or namespace.lower() in _DEFAULT_NAMESPACES or "$" in namespace
        return "" if is_default else namespace

    def find(self, path: list[str], *, exactly: bool = False) -> Table | None:
        """The best match: hand-written scripts are loose about letter case and the search path."""
        namespace, name = self.namespace_of(path), path[-1]
        alike = self._tables.get(name.lower(), [])
        if self.dialect == "postgresql":
            alike = [table for table in alike if table.name == name]
        if exactly or len(path) > 1:
            alike = [table for table in alike if table.namespace == namespace]
        return max(alike, key=lambda table: (table.namespace == namespace, table.name == name), default=None)

    def add(self, table: Table) -> None:
        self._tables.setdefault(table.name.lower(), []).append(table)

    def remove(self, table: Table) -> None:
        if table in (alike := self._tables.get(table.name.lower(), [])):
            alike.remove(table)

    def drop(self, table: Table, *, cascade: bool) -> None:
        self.remove(table)
        for child in self._children.pop(table, []):
            self.drop(child, cascade=cascade)
        for other in self if cascade else ():
            other.constraints = [each for each in other.constraints if each.table != table.name]

    def rename(self, table: Table, path: list[str]) -> None:
        for constraint in (each for other in self for each in other.constraints if each.table == table.name):
            constraint.table = path[-1]
        self.remove(table)
        table.name, table.namespace = path[-1], self.namespace_of(path) if len(path) > 1 else table.namespace
        if replaced := self.find([table.namespace or "public", table.name]):
            self.remove(replaced)
        self.add(table)

    def children(self, parent: Table) -> list[Table]:
        """The tables that inherit from it or are its partitions. Callers may change the list."""
        return self._children.setdefault(parent, [])
