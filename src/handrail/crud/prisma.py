"""A Prisma schema's models as tables, with the names that they have in code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .escaping import sql_literal
from .model import Dialect, Table
from .schema.replay import Replay

PATTERN = "*.prisma"
PROVIDERS: dict[str, Dialect] = {
    "postgresql": "postgresql",
    "postgres": "postgresql",
    "cockroachdb": "postgresql",
    "mysql": "mysql",
    "sqlite": "sqlite",
    "sqlserver": "sqlserver",
}
SCALARS = {
    "String": "text",
    "Boolean": "boolean",
    "Int": "int",
    "BigInt": "bigint",
    "Float": "double precision",
    "Decimal": "decimal(65,30)",
    "DateTime": "timestamp",
    "Json": "json",
    "Bytes": "blob",
    "Unsupported": "unsupported",
}
MYSQL_SCALARS = {**SCALARS, "String": "varchar(191)", "DateTime": "datetime"}
ACTIONS = {"Cascade": "CASCADE", "SetNull": "SET NULL", "SetDefault": "SET DEFAULT", "Restrict": "RESTRICT"}

_STRING = r'"(?:\\.|[^"\\\n])*"'
_ARGUMENTS = rf'(?:{_STRING}|[^()"]|\((?:{_STRING}|[^()"])*\))*'
_BLOCK = re.compile(r"^((?:[ \t]*///.*\n)*)[ \t]*(model|enum)\s+(\w+)\s*\{(.*\n(?:.*\n)*?)[ \t]*\}", re.MULTILINE)
_FIELD = re.compile(rf"(\w+)\s+(\w+)(?:\({_STRING}\))?(\[\]|\?)?(.*)")
_ATTRIBUTE = re.compile(rf"(@@?[\w.]+)(?:\(({_ARGUMENTS})\))?")


@dataclass
class Field:
    name: str
    type: str
    modifier: str  # `?`, `[]` or nothing
    attributes: dict[str, str]
    comment: str
    line: str

    @property
    def column(self) -> str:
        return _first_string(self.attributes.get("@map", "")) or self.name


@dataclass
class Model:
    name: str
    path: str
    line: int
    comment: str
    fields: list[Field] = field(default_factory=list)
    attributes: list[tuple[str, str]] = field(default_factory=list)

    @property
    def table(self) -> str:
        return _first_string(dict(self.attributes).get("@@map", "")) or self.name

    def field_of(self, column: str) -> Field | None:
        return next((each for each in self.fields if each.column == column), None)

    def columns(self, arguments: str, label: str = "") -> list[str]:
        """The columns of the fields in an attribute's list, such as `[a, b(sort: Desc)]`."""
        listed = re.search(rf"{label}\s*\[([^\]]*)\]", arguments)
        names = re.findall(r"(\w+)(?:\([^)]*\))?", listed[1]) if listed else []
        return [each.column for name in names for each in self.fields if each.name == name]


@dataclass
class Schema:
    dialect: Dialect
    tables: dict[str, Table]
    models: dict[str, Model]  # by table


def read_prisma(files: Mapping[str, str]) -> Schema | None:
    """The files are one schema. None if it is for a database that has no tables."""
    provider = re.search(r'datasource\s+\w+\s*\{[^}]*?provider\s*=\s*"(\w+)"', "\n".join(files.values()))
    dialect = PROVIDERS.get(provider[1] if provider else "postgresql")
    if dialect is None:
        return None
    models: dict[str, Model] = {}
    enums: dict[str, list[str]] = {}
    for path, text in files.items():
        for block in _BLOCK.finditer(text):
            if block[2] == "enum":
                enums[block[3]] = re.findall(r"(?m)^\s*(\w+)", block[4])
            elif not re.search(r"(?m)^\s*@@ignore", block[4]):
                models[block[3]] = _model(block, path)
    tables = {model.table: _table(model, models, enums, dialect) for model in models.values()}
    found = {name: table for name, table in tables.items() if table}
    return Schema(dialect, found, {model.table: model for model in models.values()})


def _model(block: re.Match[str], path: str) -> Model:
    line = block.string.count("\n", 0, block.start(2)) + 1
    model = Model(block[3], path, line, " ".join(block[1].replace("///", " ").split()))
    remarks: list[str] = []
    for written in block[4].split("\n"):
        code = re.findall(rf'^(?:{_STRING}|[^"/]|/(?!/))*', written)[0]
        remark, code = written[len(code) :], code.strip()
        if code or remark.startswith("///"):
            remarks.append(remark.strip("/ "))
        if code.startswith("@@"):
            model.attributes += _ATTRIBUTE.findall(code)
        elif parts := _FIELD.fullmatch(code):
            attributes, comment = dict(_ATTRIBUTE.findall(parts[4])), " ".join(filter(None, remarks))
            if "@ignore" not in attributes:
                model.fields.append(Field(parts[1], parts[2], parts[3] or "", attributes, comment, code))
        remarks = [] if code else remarks
    return model


def _table(model: Model, models: Mapping[str, Model], enums: Mapping[str, list[str]], dialect: Dialect) -> Table | None:
    """Written as SQL and read back, so that types and keys mean what they do in any other schema."""
    scalars = [each for each in model.fields if each.type in SCALARS or each.type in enums]
    definitions = [*(_definition(each, enums, dialect) for each in scalars), *_constraints(model, models, dialect)]
    replay = Replay(dialect)
    replay.start_group(is_patches=False)
    replay.run(f"CREATE TABLE {_quoted([model.table], dialect)} ({', '.join(definitions)});", model.path)
    replay.end_group()
    table = next(iter(replay.catalog), None)
    if table:
        table.source, table.comment = f"{model.path}:{model.line}", model.comment
        for column, each in zip(table.columns, scalars):
            column.comment, default = each.comment, each.attributes.get("@default", "").strip()
            if default.startswith("autoincrement("):
                column.auto_increment = True
            elif default.startswith('"'):
                column.default = _first_string(default)
            elif re.fullmatch(r"[\w.+-]+", default):
                column.default = default
            elif default or "@updatedAt" in each.attributes:
                column.default_expression = default or "now()"
    return table


def _definition(each: Field, enums: Mapping[str, list[str]], dialect: Dialect) -> str:
    native = next(((name, arguments) for name, arguments in each.attributes.items() if "." in name), None)
    if each.type in enums:
        sql = f"enum({', '.join(sql_literal(value, dialect) for value in enums[each.type])})"
    elif native:
        sql = re.sub(r"^unsigned(\w+)", r"\1 unsigned", native[0].partition(".")[2].lower())
        sql = sql.replace("doubleprecision", "double precision") + (f"({native[1]})" if native[1] else "")
    else:
        sql = (MYSQL_SCALARS if dialect == "mysql" else SCALARS)[each.type]
    suffix = {"": " NOT NULL", "?": "", "[]": " ARRAY"}[each.modifier]
    keys = " PRIMARY KEY" * ("@id" in each.attributes) + " UNIQUE" * ("@unique" in each.attributes)
    return f"{_quoted([each.column], dialect)} {sql}{suffix}{keys}"


def _constraints(model: Model, models: Mapping[str, Model], dialect: Dialect) -> Iterator[str]:
    for name, arguments in model.attributes:
        if kind := {"@@id": "PRIMARY KEY", "@@unique": "UNIQUE"}.get(name):
            yield f"{kind} ({_quoted(model.columns(arguments), dialect)})"
    for each in model.fields:
        relation = each.attributes.get("@relation", "")
        if (parent := models.get(each.type)) and (columns := model.columns(relation, "fields:")):
            there = _quoted(parent.columns(relation, "references:"), dialect)
            actions = (ACTIONS[name] for name in re.findall(r"onDelete:\s*(\w+)", relation) if name in ACTIONS)
            references = f"REFERENCES {_quoted([parent.table], dialect)} ({there})"
            on_delete = "".join(f" ON DELETE {action}" for action in actions)
            yield f"FOREIGN KEY ({_quoted(columns, dialect)}) {references}{on_delete}"


def _quoted(names: list[str], dialect: Dialect) -> str:
    quote = "`" if dialect == "mysql" else '"'
    return ", ".join(quote + name.replace(quote, quote * 2) + quote for name in names)


def _first_string(arguments: str) -> str:
    found = re.search(_STRING, arguments)
    return re.sub(r"\\(.)", r"\1", found[0][1:-1]) if found else ""
