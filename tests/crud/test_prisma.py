"""A Prisma schema as the source of tables."""

from handrail.crud.prisma import read_prisma
from support.answers import FULL
from support.crud.samples import crud

SCHEMA = """datasource db {
  provider = "postgresql"
  url      = env("DATABASE_URL")
}

enum Tier {
  FREE
  PAID @map("paid")
}

model Team {
  id    String @id @default(uuid()) @map("team_id") @db.Uuid
  seats Seat[]
  @@map("teams")
}

/// A place in a team
model Seat {
  id        BigInt   @id @default(autoincrement())
  /// Shown to others
  nickName  String   @default("a \\"b\\" // (c)") @map("nick_name") @db.VarChar(40) // trimmed
  // price Int
  price     Decimal? @db.Decimal(8, 2)
  tier      Tier     @default(FREE)
  tags      String[]
  place     Unsupported("point")?
  updatedAt DateTime @updatedAt @db.Timestamptz(6)
  teamId    String   @map("team_id") @db.Uuid
  team      Team     @relation(fields: [teamId], references: [id], onDelete: Cascade)

  @@unique([teamId, nickName(sort: Desc)], name: "one")
}
"""


def test_models_become_tables():
    schema = read_prisma({"schema.prisma": SCHEMA})
    seat = schema.tables["Seat"]
    assert list(schema.tables) == ["teams", "Seat"] and (seat.source, seat.comment) == (
        "schema.prisma:18",
        "A place in a team",
    )
    assert {column.name: column.type.kind for column in seat.columns} == {
        "id": "long",
        "nick_name": "text",
        "price": "decimal",
        "tier": "text",
        "tags": "other",
        "place": "other",
        "updatedAt": "instant",
        "team_id": "uuid",
    }
    key, nick, price, tier, *_ = seat.columns
    assert key.auto_increment and price.nullable and price.type.scale == 2 and tier.type.values == ("FREE", "PAID")
    assert (nick.default, nick.type.length, nick.comment) == ('a "b" // (c)', 40, "Shown to others trimmed")
    [link] = seat.foreign_keys
    assert (link.columns, link.table, link.references, link.on_delete) == (["team_id"], "teams", ["team_id"], "CASCADE")
    assert (seat.key, seat.unique) == (["id"], [["team_id", "nick_name"]]) and not price.comment


def test_mysql_types_and_a_database_without_tables():
    model = "model A {\n  a String\n  b Int @db.UnsignedInt\n  @@id([a, b])\n}\n"
    table = read_prisma({"s": 'datasource db { provider = "mysql" }\n' + model}).tables["A"]
    assert (table.key, table.columns[0].type.length, table.columns[1].type.bounds[0]) == (["a", "b"], 191, 0)
    assert read_prisma({"s": 'datasource db { provider = "mongodb" }\n' + model}) is None


def test_the_schema_outranks_its_migrations_however_it_was_saved(install):
    project = install(**FULL)
    project.write("prisma/schema.prisma", "\ufeff" + SCHEMA.replace("\n", "\r\n"))
    project.write("prisma/migrations/1/migration.sql", "create table teams (old int); create table extra (id int);")
    found = crud(project, "--describe")["tables"]
    assert set(found) == {"teams", "Seat", "extra"} and found["teams"]["key"] == ["team_id"]
    assert list(crud(project, "Team", "--describe", "--sql", "prisma/schema.prisma")["tables"]) == ["teams"]
