"""Made-up tables that between them have everything that the team's templates claim to serve."""

from __future__ import annotations

import re
from copy import deepcopy

from ...core.errors import Refusal
from .. import prisma
from ..model import Column, Constraint, Table
from ..names import Name
from ..schema.replay import Replay
from ..tables import Schema, prefix_of
from .template_set import MANIFEST, TemplateSet

FULL, BARE = "sample_widget", "sample_gadget"
COMMENT = """Sample "quoted" <text> isn't {code} */ & more"""
# Each column's SQL for most databases, and its Prisma field.
COLUMNS = {
    "sample_alpha": ("varchar(64) NOT NULL UNIQUE", "String @unique @db.VarChar(64)"),
    "sample_bravo": ("varchar(2000)", "String?"),
    "sample_charlie": ("int NOT NULL DEFAULT 1 CHECK (sample_charlie IN (1, 2, 3))", "Int @default(1)"),
    "sample_delta": ("bigint", "BigInt?"),
    "sample_echo": ("decimal(10,2) NOT NULL", "Decimal"),
    "sample_foxtrot": ("double precision", "Float?"),
    "sample_golf": ("boolean NOT NULL DEFAULT false", "Boolean @default(false)"),
    "sample_hotel": ("date", "DateTime? @db.Date"),
    "sample_india": ("time", "DateTime? @db.Time"),
    "sample_juliet": ("timestamp NOT NULL", "DateTime"),
    "sample_kilo": ("json", "Json?"),
    "sample_lima": ("text", "String?"),
    "sample_mike": ("varchar(8) DEFAULT 'on' CHECK (sample_mike IN ('on', 'off'))", "SampleSwitch? @default(on)"),
    "sample_november": ("smallint", "Int?"),
}
POSTGRESQL_COLUMNS = {
    "sample_oscar": ("timestamptz", "DateTime? @db.Timestamptz"),
    "sample_papa": ("uuid", "String? @db.Uuid"),
}
# For a role under `handles` that no existing column shows.
ROLE_COLUMNS = {
    "secret": {"sample_password": ("varchar(100)", "String?")},
    "unsupported": {"sample_quebec": ("blob", "Bytes?")},
}
KEYS = {
    "auto long": ("bigint", "BigInt @id @default(autoincrement())"),
    "auto integer": ("int", "Int @id @default(autoincrement())"),
    "long": ("bigint", "BigInt @id"),
    "integer": ("int", "Int @id"),
    "text": ("varchar(36)", "String @id"),
    "uuid": ("uuid", "String @id @db.Uuid"),
    "composite": ("bigint", "Int"),
}

NO_COLUMN = {
    "en": "{path}: no existing table has the column {name}, which `requires` or `handles` names. If a model "
    "has it, add that table to tables.sql beside this file.",
    "zh": "{path}：`requires` 或 `handles` 中的列 {name} 在现有的表中都不存在。"
    "如果某个模型有这一列，请把那张表加入同目录下的 tables.sql。",
}


class Samples:
    def __init__(self, templates: TemplateSet, schema: Schema, example: Table) -> None:
        self.templates, self.manifest, self.schema, self.example = templates, templates.manifest, schema, example
        self.typed = COLUMNS | (POSTGRESQL_COLUMNS if example.dialect == "postgresql" else {})
        for role in ROLE_COLUMNS.keys() & set(self.manifest.handles):
            self.typed = self.typed | ROLE_COLUMNS[role]
        self.prisma_text: dict[str, str] = {}  # by table: what a trial build adds to the Prisma schema

    def full(self, typed: list[str]) -> Table:
        """With those of the typed columns, and every column that the templates handle."""
        return self._table(FULL, self.manifest.keys[0], typed, [*self.manifest.requires, *self.manifest.handles])

    def bare(self) -> list[Table]:
        """One for each type of key, with nothing that a table may lack."""
        keys = self.manifest.keys[1:] + self.manifest.keys[:1]
        names = [BARE + ("", "_two", "_three", "_four", "_five", "_six", "_seven")[at] for at in range(len(set(keys)))]
        pairs = zip(names, dict.fromkeys(keys))
        return [self._table(name, key, ["sample_lima"], self.manifest.requires) for name, key in pairs]

    def _table(self, stem: str, key_type: str, typed: list[str], borrowed: list[str]) -> Table:
        example, model = self.example, self.schema.models.get(self.example.name)
        is_plural = Name.of(example.name) != Name.of(example.name).singular
        name = prefix_of(example.name, self.manifest.table_prefixes) + (
            Name.of(stem).plural.snake if is_plural else stem
        )
        required = {each.lower() for each in self.manifest.requires}
        own_key = next((each for each in example.key if each.lower() in required), f"{stem}_id")
        keys = [own_key, "sample_zulu"] if key_type == "composite" else [own_key]
        definitions = [f"{each} {KEYS[key_type][0]} NOT NULL" for each in keys]
        definitions += [f"{each} {self.typed[each][0]}" for each in typed]
        replay = Replay(example.dialect)
        replay.start_group(is_patches=False)
        replay.run(f"CREATE TABLE sample ({', '.join(definitions)}, PRIMARY KEY ({', '.join(keys)}));", MANIFEST)
        replay.end_group()
        table = next(iter(replay.catalog))
        table.name, table.comment, table.columns[0].auto_increment = name, "Sample record", key_type.startswith("auto")
        for column in table.columns[len(keys) :]:
            column.comment = COMMENT if column.name == "sample_lima" else column.name.replace("_", " ").capitalize()
        fields = {each: f"{Name.of(each).camel} {self.typed[each][1]}" for each in typed}
        fields = {each: f"{Name.of(each).camel} {KEYS[key_type][1]}" for each in keys} | fields
        lines = [f'{field} @map("{each}")' for each, field in fields.items()]
        if model and len(keys) == 1 and (key := model.field_of(example.key[0])) and key_type == self.manifest.keys[0]:
            lines[0] = key.line.replace(f'"{example.key[0]}"', f'"{own_key}"')  # keys are all called `id` in code
            lines[0] += "" if "@map" in key.line else f' @map("{own_key}")'
        for source, column in self._borrowed(borrowed, table):
            table.columns.append(deepcopy(column))
            links = (each for each in source.foreign_keys if each.columns == [column.name])
            table.constraints += [
                Constraint("foreign", "", [column.name], each.table, each.references) for each in links
            ]
            theirs = self.schema.models.get(source.name)
            lines += [field.line] if theirs and (field := theirs.field_of(column.name)) else []
        if not model:
            return table
        lines += [f"@@id([{', '.join(Name.of(each).camel for each in keys)}])"] * (len(keys) > 1)
        text = "\n  ".join([f"\nmodel {Name.of(stem).pascal} {{", *lines, f'@@map("{name}")']) + "\n}\n"
        text += "\nenum SampleSwitch {\n  on\n  off\n}\n" * ("sample_mike" in typed)
        return self._from_prisma(table, re.sub(r" @db\.\S+", "", text) if table.dialect == "sqlite" else text)

    def _from_prisma(self, table: Table, text: str) -> Table:
        read = prisma.read_prisma({MANIFEST: f'datasource db {{ provider = "{table.dialect}" }}{text}'})
        assert read
        self.schema.models |= read.models
        self.prisma_text[table.name] = text
        made = read.tables[table.name]
        made.constraints += table.foreign_keys
        made.comment = table.comment
        for column in made.columns:
            column.comment = (table.column(column.name) or column).comment
        return made

    def _borrowed(self, names: list[str], table: Table) -> list[tuple[Table, Column]]:
        """Each named column as the example has it, or else as another table does."""
        found = []
        for name in dict.fromkeys(names):
            if table.column(name) or name in ROLE_COLUMNS:
                continue
            tables = (self.example, *self.schema.tables.values())
            source = next(((each, column) for each in tables if (column := each.column(name))), None)
            if source is None:
                path = f"{self.templates.folder}/{MANIFEST}"
                raise Refusal(self.templates.project.say(NO_COLUMN, path=path, name=name))
            found.append(source)
        return found
