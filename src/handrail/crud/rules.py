"""What a back end checks and looks up around its own table, worked out once for every stack.

Each stack's support code only runs these. In the SQL, `{name}` is a parameter: a row's value by its JSON name,
`{caller.user}` or `{caller.tenant}`. All are bound as text, so the SQL casts them where the database needs that.
The database keeps the last word; a check that loses a race leaves the client with a refusal that names no field.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from .conventions import owner_column
from .entity import Entity, Field, Limit, Relation
from .escaping import sql_literal, sql_name
from .model import Constraint, Dialect

CHOICES = 20  # how many rows a picker offers at once
_POSTGRESQL_TYPES = {
    "integer": "bigint",
    "long": "bigint",
    "decimal": "numeric",
    "float": "double precision",
    "boolean": "boolean",
    "date": "date",
    "time": "time",
    "datetime": "timestamp",
    "instant": "timestamptz",
    "uuid": "uuid",
}
_PLAIN_TEXT = ("varchar", "char", "text", "citext")

TAKEN = {"en": "is already used by another record", "zh": "已被其他记录使用"}
TAKEN_BY_DELETED = {
    "en": "is still used by a deleted record. Choose another, or have an administrator restore or purge it",
    "zh": "仍被一条已删除的记录占用。请换一个值，或请管理员恢复或彻底清除那条记录",
}
NO_PARENT = {"en": "names a record that does not exist", "zh": "对应的记录不存在"}
DELETED_PARENT = {"en": "names a record that has been deleted", "zh": "对应的记录已被删除"}
IN_USE = {
    "en": "Records of “{label}” depend on this one. Delete or change them first.",
    "zh": "“{label}”中还有记录引用本记录，请先删除或修改它们。",
}
IN_USE_BY_DELETED = {
    "en": "Deleted records of “{label}” still depend on this one. Have an administrator purge them first.",
    "zh": "“{label}”中已删除的记录仍在引用本记录，请先让管理员彻底清除它们。",
}


@dataclass(frozen=True)
class Check:
    code: str  # of the refusal: duplicate or reference
    fields: list[str]  # what the refusal marks: JSON names, or for a delete the dependent table
    message: str
    sql: str
    must_find: bool = False  # otherwise it is a row found that refuses


@dataclass(frozen=True)
class Parent:
    field: str
    label: str  # the property of a row that gets the parent's name
    select: str  # keys and names of the rows that the caller may see; it ends where a condition goes
    by_key: str  # the condition for one `{key}`
    by_search: str  # the rest of the picker's query, for `{search}` and its LIKE `{pattern}`, whose escape is `!`


@dataclass(frozen=True)
class Scope:
    """A row with no tenant or owner of its own belongs to whoever its parent does."""

    field: Field
    sql: str  # the values of that field that the caller may reach

    @property
    def callers(self) -> list[str]:
        """The id that each of its parameters takes, in order: `user` or `tenant`."""
        return re.findall(r"\{caller\.(\w+)\}", self.sql)

    def with_parameters(self, form: str) -> str:
        """The SQL with each parameter in this form, whose `{}` is its position."""
        positions = count()
        return re.sub(r"\{caller\.\w+\}", lambda _: form.replace("{}", str(next(positions))), self.sql)


@dataclass(frozen=True)
class Rules:
    language: str  # of the messages
    limits: Sequence[Limit]
    before_save: list[Check]
    before_delete: list[Check]
    parents: list[Parent]
    scopes: list[Scope]

    def __bool__(self) -> bool:
        return self.has_steps or bool(self.scopes)

    @property
    def has_steps(self) -> bool:
        """Whether a service has anything to run, beside the conditions of its own queries."""
        return self.checks_saves or bool(self.before_delete or self.parents)

    @property
    def has_sql(self) -> bool:
        return any((self.before_save, self.before_delete, self.parents, self.scopes))

    @property
    def checks_saves(self) -> bool:
        return bool(self.limits or self.before_save)


def rules_of(entity: Entity, language: str, *, tenant_is_optional: bool = False) -> Rules:
    """With `tenant_is_optional`, a caller with no tenant reaches every tenant's rows, as in RuoYi."""
    language = language if language in TAKEN else "en"
    sql = _Sql(entity.table.dialect, tenant_is_optional)
    return Rules(
        language=language,
        limits=entity.limits,
        before_save=[*_parent_checks(entity, sql, language), *_unique_checks(entity, sql, language)],
        before_delete=list(_dependent_checks(entity, sql, language)),
        parents=[_parent(entity, each, sql) for each in entity.picked],
        scopes=list(sql.scopes(entity, ("tenant", "owner"))),
    )


@dataclass(frozen=True)
class _Sql:
    dialect: Dialect
    tenant_is_optional: bool

    def column(self, field: Field) -> str:
        return sql_name(field.column.name, self.dialect)

    def select(self, what: str, entity: Entity, conditions: Sequence[str]) -> str:
        table = ".".join(sql_name(name, self.dialect) for name in (entity.table.namespace, entity.table.name) if name)
        return f"SELECT {what} FROM {table}" + " WHERE " * bool(conditions) + " AND ".join(conditions)

    def first(self, count: int) -> str:
        if self.dialect == "sqlserver":
            return f"OFFSET 0 ROWS FETCH NEXT {count} ROWS ONLY"
        return f"FETCH FIRST {count} ROWS ONLY" if self.dialect == "oracle" else f"LIMIT {count}"

    def any_row(self, entity: Entity, conditions: Sequence[str]) -> str:
        order = " ORDER BY 1" * (self.dialect == "sqlserver")  # which cannot limit the rows otherwise
        return f"{self.select('1', entity, conditions)}{order} {self.first(1)}"

    def text(self, field: Field) -> str:
        if field.kind == "text" and field.column.type.name in _PLAIN_TEXT:
            return self.column(field)
        name = {"mysql": "char", "postgresql": "text", "sqlite": "text"}.get(self.dialect, "varchar(255)")
        return f"CAST({self.column(field)} AS {name})"

    def joined(self, fields: Sequence[Field]) -> str:
        texts = [self.text(field) for field in fields]
        if len(texts) == 1:
            return texts[0]
        if self.dialect in ("sqlite", "oracle"):
            return "TRIM(" + " || ' ' || ".join(f"COALESCE({text}, '')" for text in texts) + ")"
        return f"CONCAT_WS(' ', {', '.join(texts)})"

    def equals(self, field: Field, parameter: str) -> str:
        column, value = self.column(field), f"{{{parameter}}}"
        if self.dialect == "postgresql":
            cast = _POSTGRESQL_TYPES.get(field.kind)
            return f"{column} = CAST({value} AS {cast})" if cast else f"{self.text(field)} = {value}"
        if self.dialect == "mysql" and field.kind == "long":  # compared with text, it would be rounded
            return f"{column} = CAST({value} AS decimal(20))"
        if self.dialect == "sqlite" and field.kind == "uuid":  # ORMs differ on the dashes
            return f"REPLACE({column}, '-', '') = REPLACE({value}, '-', '')"
        return f"{column} = {value}"

    def is_null(self, parameter: str) -> str:
        return f"CAST({{{parameter}}} AS text) IS NULL" if self.dialect == "postgresql" else f"{{{parameter}}} IS NULL"

    def holds(self, field: Field, source: Field) -> str:
        """That `field` has the value which the row being written has in `source`."""
        if source.role not in ("tenant", "owner"):
            return self.equals(field, source.name.camel)
        condition = self.equals(field, f"caller.{source.caller_id}")
        is_optional = source.role == "tenant" and self.tenant_is_optional
        return f"({self.is_null('caller.tenant')} OR {condition})" if is_optional else condition

    def is_another(self, entity: Entity) -> str:
        """That a row is not the one being written."""
        same = " AND ".join(self.holds(field, field) for field in entity.key)
        return f"({self.is_null(entity.key[0].name.camel)} OR NOT ({same}))"

    def live(self, entity: Entity) -> list[str]:
        if not (soft := entity.soft_delete):
            return []
        if soft.live is None:
            return [f"{self.column(soft.field)} IS NULL"]
        is_number = soft.field.kind != "text" and not (soft.field.kind == "boolean" and self.dialect == "postgresql")
        return [f"{self.column(soft.field)} = {sql_literal(int(soft.live) if is_number else soft.live, self.dialect)}"]

    def reachable(self, child: Entity, relation: Relation, roles: Sequence[str] = ("tenant", "owner")) -> list[str]:
        """The conditions for a parent that the caller may see."""
        parent, column = relation.other, relation.field.column.name
        roles = [role for role in roles if role != "owner" or column not in child.shared]
        conditions = [self.holds(field, field) for field in parent.fields if field.role in roles]
        if "owner" in roles and column == owner_column(child.table):  # as part of the key, it names the caller
            conditions.append(self.equals(relation.target, "caller.user"))
        return conditions + [f"{self.column(each.field)} IN ({each.sql})" for each in self.scopes(parent, roles)]

    def scopes(self, entity: Entity, roles: Sequence[str]) -> Iterator[Scope]:
        if "owner" in roles and entity.having("owner"):
            return
        lacking = [role for role in roles if all(field.role != role for field in entity.fields)]
        for each in entity.parents:
            is_binding = (
                len(each.fields) == 1 and not each.field.column.nullable and not _is_same_table(each.other, entity)
            )
            # A creator or another audit column says who did something, and not whose the row is.
            is_placing = each.field.role in ("data", "key", "owner")
            if is_binding and is_placing and (conditions := self.reachable(entity, each, lacking)):
                yield Scope(each.field, self.select(self.column(each.target), each.other, conditions))


def _parent_checks(entity: Entity, sql: _Sql, language: str) -> Iterator[Check]:
    for each in entity.parents:
        marked = [field.name.camel for field in each.fields if field.creatable]
        if not marked or not all(field.creatable or field.role == "owner" for field in each.fields):
            continue
        conditions = [*(sql.holds(theirs, ours) for ours, theirs in each.pairs), *sql.reachable(entity, each)]
        conditions = list(dict.fromkeys(conditions))
        yield Check("reference", marked, NO_PARENT[language], sql.any_row(each.other, conditions), must_find=True)
        if live := sql.live(each.other):
            query = sql.any_row(each.other, conditions + live)
            yield Check("reference", marked, DELETED_PARENT[language], query, must_find=True)


def _unique_checks(entity: Entity, sql: _Sql, language: str) -> Iterator[Check]:
    by_column = {field.column.name: field for field in entity.fields}
    indexes = {(*each.columns, each.kind == "loose"): each for each in entity.table.constraints if _is_unique(each)}
    for index in indexes.values():
        fields = [by_column[name] for name in index.columns]
        marked = [field.name.camel for field in fields if field.creatable]
        is_known = all(field.creatable or field.role in ("tenant", "owner", "soft_delete") for field in fields)
        if not marked or not is_known or not _covers_new_rows(index, entity):
            continue
        conditions = [
            f"LOWER({sql.column(field)}) = LOWER({{{field.name.camel}}})"
            if position in index.lowered
            else sql.holds(field, field)
            for position, field in enumerate(fields)
            if field.role != "soft_delete"
        ]
        conditions += [sql.is_another(entity)] * any(field.editable for field in fields)
        soft = entity.soft_delete
        if soft and soft.field in fields and soft.live is None:  # NULLs never repeat, so the database allows it
            continue
        is_about_live = bool(soft and (soft.field in fields or soft.field.column.name.lower() in index.condition))
        yield Check("duplicate", marked, TAKEN[language], sql.any_row(entity, conditions + sql.live(entity)))
        if soft and not is_about_live:
            yield Check("duplicate", marked, TAKEN_BY_DELETED[language], sql.any_row(entity, conditions))


def _is_same_table(one: Entity, other: Entity) -> bool:
    """By name, since a target may work on a copy of its table."""
    return (one.table.namespace, one.table.name) == (other.table.namespace, other.table.name)


def _is_unique(constraint: Constraint) -> bool:
    return constraint.kind in ("primary", "unique", "loose")


def _covers_new_rows(index: Constraint, entity: Entity) -> bool:
    """Whether a partial index's WHERE says only that the row is live, or that its own columns are not NULL."""
    clauses = [f"{column.lower()} is not null" for column in index.columns]
    if soft := entity.soft_delete:
        name, live = soft.field.column.name.lower(), str(soft.live).lower()
        clauses += [f"{name} is null"] if soft.live is None else [f"{name} = {live}"]
        clauses += [f"not {name}", f"{name} is false", f"{name} is not true", f"{name} = 0"] * (soft.live is False)
    return all(clause in clauses for clause in " ".join(index.condition).split(" and ") if clause)


def _dependent_checks(entity: Entity, sql: _Sql, language: str) -> Iterator[Check]:
    for each in entity.dependents:
        child = each.other
        conditions = [sql.holds(theirs, ours) for ours, theirs in each.pairs]
        conditions += [sql.is_another(entity)] * _is_same_table(child, entity)
        cases = [(IN_USE, sql.live(child))] + [(IN_USE_BY_DELETED, [])] * bool(child.soft_delete)
        for message, live in cases:
            text = message[language].format(label=child.label)
            yield Check("reference", [child.name.plural.camel], text, sql.any_row(child, conditions + live))


def _parent(entity: Entity, relation: Relation, sql: _Sql) -> Parent:
    parent, key = relation.other, relation.target
    name = sql.joined(parent.title_parts or [key])
    select = sql.select(
        f"{sql.text(key)} AS row_key, {name} AS row_name", parent, [*sql.reachable(entity, relation), ""]
    )
    matches = f"(LOWER({name}) LIKE LOWER({{pattern}}) ESCAPE '!' OR {sql.text(key)} = {{search}})"
    order = f"ORDER BY CASE WHEN {sql.text(key)} = {{search}} THEN 0 ELSE 1 END, 2, 1"
    by_search = f"{' AND '.join([matches, *sql.live(parent)])} {order} {sql.first(CHOICES)}"
    assert relation.label
    return Parent(relation.field.name.camel, relation.label.camel, select, sql.equals(key, "key"), by_search)
