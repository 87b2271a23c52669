"""The actions of ALTER TABLE.

Adding what exists and dropping what does not are harmless, so that old patches can be replayed over a newer dump.
"""

from __future__ import annotations

from ..model import Column, Table
from .catalog import Catalog
from .definitions import is_constraint, read_column, read_constraint, read_default
from .tokens import Cursor, NoSuchColumn, Unreadable
from .types import read_type

# Actions that change nothing that we model.
_IRRELEVANT = """ALGORITHM ANALYZE AUTO_INCREMENT AVG_ROW_LENGTH CHARACTER CHARSET CHECK CHECKSUM CLUSTER COALESCE
    COLLATE COMPRESSION CONVERT DEFAULT DELAY_KEY_WRITE DISABLE DISCARD ENABLE ENCRYPTION ENGINE EXCHANGE FORCE IMPORT
    KEY_BLOCK_SIZE LOCK MAX_ROWS MIN_ROWS NO NOCHECK OPTIMIZE ORDER OWNER PACK_KEYS PARTITION REBUILD REMOVE REORGANIZE
    REPAIR REPLICA RESET ROW_FORMAT SET STATS_AUTO_RECALC STATS_PERSISTENT STATS_SAMPLE_PAGES TABLESPACE TRUNCATE
    VALIDATE"""


def alter_table(cursor: Cursor, table: Table, catalog: Catalog) -> None:
    cursor.take("WITH CHECK", "WITH NOCHECK")
    verb = ""
    for action in cursor.split():
        named = action.take(*_ACTIONS)
        if not named and action.peek().keyword in _IRRELEVANT.split():
            if action.seek("COMMENT"):
                _comment(action, table, catalog)
            if action.at("ORDER BY"):  # the commas that follow are its own
                return
            continue
        # SQL Server writes `ADD a int, b int`.
        verb = named or (verb if table.dialect == "sqlserver" else "")
        if not verb:
            raise Unreadable
        start = action.position
        inherited = verb in ("ADD", "DROP", "ALTER", "RENAME COLUMN") and not is_constraint(action)
        for each in [table, *(catalog.children(table) if inherited else [])]:
            action.position = start
            _ACTIONS[verb](action, each, catalog)


def drop_constraint(table: Table, name: str) -> None:
    names = (name.lower(), name.lower().replace("constraint_", f"{table.name.lower()}_chk_"))  # MariaDB's, and MySQL's
    table.constraints = [each for each in table.constraints if each.name.lower() not in names]


def rename_constraint(table: Table, old: str, new: str) -> None:
    for constraint in table.constraints:
        if constraint.name.lower() == old.lower():
            constraint.name = new


def _add(action: Cursor, table: Table, catalog: Catalog) -> None:
    is_column = action.take("COLUMN")
    if not is_column and action.at("PARTITION", "SYSTEM VERSIONING"):
        return
    action.take("IF NOT EXISTS")
    for item in action.group() or [action]:
        if not is_column and (is_constraint(item) or item.at("DEFAULT")):
            read_constraint(item, table)
        elif not table.column((column := read_column(item, table, catalog.types)).name):
            _place(item, table, column, len(table.columns))


def _place(item: Cursor, table: Table, column: Column, position: int) -> None:
    if item.take("FIRST"):
        position = 0
    elif item.take("AFTER") and (before := table.column(item.name())):
        position = table.columns.index(before) + 1
    table.columns.insert(position, column)


def _drop(action: Cursor, table: Table, catalog: Catalog) -> None:
    indexes = ("INDEX", "KEY") if table.dialect not in ("postgresql", "sqlite") else ()
    what = action.take("COLUMN", "PRIMARY KEY", "FOREIGN KEY", "CONSTRAINT", "CHECK", "PARTITION", *indexes)
    action.take("IF EXISTS")
    if what == "PRIMARY KEY":
        table.constraints = [each for each in table.constraints if each.kind != "primary"]
    elif what in ("", "COLUMN"):
        for item in action.group() or [action]:
            drop_column(table, item.name())
    elif what != "PARTITION":
        # In MySQL a foreign key and an index may share a name.
        kinds = {"FOREIGN KEY": ["foreign"], "INDEX": ["unique", "primary"], "KEY": ["unique", "primary"]}.get(what)
        others = [each for each in table.constraints if kinds and each.kind not in kinds]
        drop_constraint(table, action.name())
        table.constraints += [each for each in others if each not in table.constraints]


def drop_column(table: Table, name: str) -> None:
    if column := table.column(name):
        table.columns.remove(column)
        for constraint in [each for each in table.constraints if column.name in each.columns]:
            # MySQL only narrows an index.
            constraint.columns = [each for each in constraint.columns if each != column.name]
            if not constraint.columns or table.dialect != "mysql" or constraint.kind == "check":
                table.constraints.remove(constraint)


def _modify(action: Cursor, table: Table, catalog: Catalog, *, renames: bool = False) -> None:
    action.take("COLUMN")
    optional = action.take("IF EXISTS")
    for item in action.group() or [action]:
        name = item.name() if renames else item.peek().text
        new = read_column(item, table, catalog.types)
        old = table.column(name) or table.column(new.name)
        if old is None:
            if optional:
                return
            raise NoSuchColumn
        if table.dialect in ("oracle", "sqlserver"):  # these state only what changes
            old.type = new.type if new.type.sql else old.type
            old.nullable = new.nullable if any(each.keyword == "NULL" for each in item.tokens) else old.nullable
            continue
        _rename_column(table, old, new.name, catalog)
        position = table.columns.index(old)
        del table.columns[position]
        _place(item, table, new, position)


def _change(action: Cursor, table: Table, catalog: Catalog) -> None:
    _modify(action, table, catalog, renames=True)


def _alter(action: Cursor, table: Table, catalog: Catalog) -> None:
    if action.at("CONSTRAINT", "CHECK") or (table.dialect == "mysql" and action.at("INDEX")):
        return
    action.take("COLUMN")
    start = action.position
    column = table.column(action.name())
    if column is None:
        raise NoSuchColumn
    if nullability := action.take("SET NOT NULL", "DROP NOT NULL", "SET NULL"):
        column.nullable = nullability != "SET NOT NULL"
    elif action.take("SET DEFAULT"):
        read_default(action, column)
    elif action.take("DROP DEFAULT"):
        column.default = column.default_expression = None
        column.auto_increment &= table.dialect == "mysql"
    elif action.take("SET DATA TYPE", "TYPE"):
        column.type = read_type(action, catalog.types)
    elif identity := action.take("ADD GENERATED", "DROP IDENTITY"):
        column.auto_increment = identity == "ADD GENERATED"
    elif action.take("DROP EXPRESSION"):
        column.computed = False
    elif action.take("RENAME TO"):
        _rename_column(table, column, action.name(), catalog)
    elif not action.at("SET", "RESET", "RESTART"):
        action.position = start
        _modify(action, table, catalog)


def _rename(action: Cursor, table: Table, catalog: Catalog) -> None:
    if (table.dialect == "mysql" and action.take("INDEX", "KEY")) or action.take("CONSTRAINT"):
        old = action.name()
        action.take("TO")
        rename_constraint(table, old, action.name())
    elif action.peek(1).keyword == "TO":
        _rename_named_column(action, table, catalog)
    else:
        action.take("TO", "AS")
        catalog.rename(table, action.path())


def _rename_named_column(action: Cursor, table: Table, catalog: Catalog) -> None:
    action.take("IF EXISTS")
    column = table.column(action.name())
    action.take("TO")
    name = action.name()
    if column:
        _rename_column(table, column, name, catalog)
    elif not table.column(name):
        raise NoSuchColumn


def _rename_column(table: Table, column: Column, name: str, catalog: Catalog) -> None:
    if name == column.name:
        return
    table.columns = [each for each in table.columns if each.name != name]
    for constraint in table.constraints:
        constraint.columns = [name if each == column.name else each for each in constraint.columns]
    for constraint in (each for other in catalog for each in other.constraints if each.table == table.name):
        constraint.references = [name if each == column.name else each for each in constraint.references]
    column.name = name


def _comment(action: Cursor, table: Table, catalog: Catalog) -> None:
    action.take("=")
    table.comment = action.next().text


def _move(action: Cursor, table: Table, catalog: Catalog) -> None:
    catalog.rename(table, [action.name(), table.name])


def _attach(action: Cursor, table: Table, catalog: Catalog) -> None:
    if (child := catalog.find(action.path())) and child is not table and not child.is_partition:
        child.is_partition = True
        catalog.children(table).append(child)


def _detach(action: Cursor, table: Table, catalog: Catalog) -> None:
    if child := catalog.find(action.path()):
        child.is_partition = False
    catalog.children(table)[:] = [each for each in catalog.children(table) if each is not child]


def _inherit(action: Cursor, table: Table, catalog: Catalog) -> None:
    if parent := catalog.find(action.path()):
        catalog.children(parent).append(table)


_ACTIONS = {
    "ADD": _add,
    "DROP": _drop,
    "MODIFY": _modify,
    "CHANGE": _change,
    "ALTER": _alter,
    "RENAME COLUMN": _rename_named_column,
    "RENAME": _rename,
    "COMMENT": _comment,
    "SET SCHEMA": _move,
    "ATTACH PARTITION": _attach,
    "DETACH PARTITION": _detach,
    "INHERIT": _inherit,
}
