"""Finding the SQL files that make up a schema, and the order in which they run."""

from __future__ import annotations

import os
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from ...core.errors import Refusal
from ...core.project import Project
from ..model import Dialect
from ..repository import Repository
from .catalog import Catalog
from .dialects import evidence, likeliest
from .replay import Replay
from .statements import NotUtf8, UnclosedQuote

MAX_MEGABYTES = 500
PATTERN = "*.{sql,ddl,mysql,pgsql,psql}"

_UNDO_FILE = re.compile(
    r"(?:^|[/._-])(?:down|undo|rollback|revert|downgrade|uninstall)(?:\.\w+)?\.\w+$|(?:^|/)U\d[\d._]*__"
    r"|(?:^|/)(?:down|undo|rollbacks?|revert|verify|downgrades?)/|(?:^|/|-)drop(?:[-_](?:all|tables|objects|schema))?\.",
    re.IGNORECASE,
)
# The start of the undoing half in goose, sql-migrate, dbmate, MyBatis, Play, tern and node-pg-migrate files.
_UNDO_SECTION = re.compile(
    r"\n(?:--+|#)[ \t]*(?:\+goose down|\+migrate down|migrate:down|//\s*@undo|-* ?!downs|create above / drop below"
    r"|down(?: migration)?[ \t]*\n)",
    re.IGNORECASE,
)
# A folder of migrations. A numbered folder is one migration, whatever its name says.
_HISTORY = re.compile(
    r"(?<![^/])(?!v?\d)[^/]*(?:migrat|changelog|flyway|liquibase|evolution|drizzle|upgrade|update|patch)[^/]*/", re.I
)
_PATCHES = re.compile(r"(?:^|/)(?:upgrade|update|patch)\w*/$", re.IGNORECASE)
_OTHER_DATABASES = "!**/*{clickhouse,cassandra,tdengine,bigquery,snowflake,firebird,db2}*/"
_SIDESHOW = re.compile(r"(?:^|/)(?:tests?|__tests__|testdata|spec|fixtures?|examples?|archived?|backups?|old)/", re.I)

MISSING = {
    "en": "{path} is not a SQL file or a folder that holds any.",
    "zh": "{path} 不是 SQL 文件，也不是含有 SQL 文件的目录。",
}
TOO_LARGE = {
    "en": "{path} is larger than {limit} MB. Dump the schema alone (`mysqldump --no-data`, `pg_dump --schema-only`).",
    "zh": "{path} 超过了 {limit} MB。请只导出表结构（`mysqldump --no-data`、`pg_dump --schema-only`）。",
}
NOT_UTF8 = {
    "en": "{path}:{line} is not UTF-8; it may be GBK, UTF-16 or Latin-1. Save the file as UTF-8, "
    "or name other files with --sql.",
    "zh": "{path}:{line} 不是 UTF-8 编码（可能是 GBK 或 UTF-16）。请把文件另存为 UTF-8，或用 --sql 指定其他文件。",
}
UNCLOSED = {
    "en": "{place}: a quote in this statement is never closed (read as {dialect}), so the rest of the file is unread",
    "zh": "{place}：这条语句里有引号没有闭合（按 {dialect} 解析），文件的其余部分未能读取",
}


@dataclass
class Script:
    path: str
    text: str
    signs: Counter[Dialect]


def read_named(project: Project, names: list[str], dialect: Dialect | None) -> Catalog:
    """Files run in the order given, and a folder's in version order."""
    paths: list[str] = []
    for name in names:
        place = Path(project.cwd, name).expanduser()
        found = Repository.at(str(place)).find(PATTERN) if place.is_dir() else []
        inside = [str(place / path) for path in _in_order(_forward(found))]
        if not (place.is_file() or inside):
            raise Refusal(project.say(MISSING, path=name))
        paths += inside or [str(place)]
    if paths == sorted(paths) and all(re.match(r"V?\d", Path(path).name) for path in paths):
        paths = _in_order(paths)  # a shell's `*` puts V10 before V2
    kept = [path for path in paths if _forward([Path(path).name])] or paths
    scripts = [_load(project, project.relative(path) or path) for path in kept]
    signs = sum((script.signs for script in scripts), Counter[Dialect]())
    return _replay(project, [scripts], dialect or likeliest(signs, project.facts.get("database", "")))


def read_found(project: Project, repository: Repository, dialect: Dialect | None) -> Catalog:
    """The repository's own SQL in one dialect: test data first, then dumps, then migrations, so that the last wins."""
    database = project.facts.get("database", "")
    paths = sorted(_in_order(_forward(repository.find(PATTERN, _OTHER_DATABASES))), key=_group)
    groups = [[_load(project, path) for path in group] for _, group in groupby(paths, _group)]
    spoken = {path: each for group in groups for path, each in _dialects(group, database).items()}
    creates: Counter[Dialect] = Counter()
    for script in (script for group in groups for script in group):
        if script.path in spoken and not _SIDESHOW.search(script.path):
            creates[spoken[script.path]] += len(re.findall("create table", script.text[:2_000_000], re.IGNORECASE))
    chosen = dialect or (database if creates[database] else likeliest(+creates or Counter(spoken.values()), database))
    fitting = [[script for script in group if spoken.get(script.path, chosen) == chosen] for group in groups]
    return _replay(project, fitting, chosen)


def _dialects(group: list[Script], database: str) -> dict[str, Dialect]:
    """Side by side, dumps may each be for another database. Migrations are all for one, unless their paths differ."""
    is_history = _HISTORY.search(group[0].path) and len({tuple(evidence(each.path, "")) for each in group}) == 1
    pooled = sum((script.signs for script in group), Counter[Dialect]()) if is_history else None
    return {script.path: likeliest(signs, database) for script in group if (signs := pooled or script.signs)}


def _replay(project: Project, groups: list[list[Script]], dialect: Dialect) -> Catalog:
    replay = Replay(dialect)
    for group in filter(None, groups):
        replay.start_group(is_patches=bool(_PATCHES.search(_group(group[0].path)[1])))
        for script in group:
            try:
                replay.run(script.text, script.path)
            except NotUtf8 as error:
                raise Refusal(project.say(NOT_UTF8, path=script.path, line=error.line)) from None
            except UnclosedQuote as error:
                problem = project.say(UNCLOSED, place=f"{script.path}:{error.line}", dialect=dialect)
                replay.catalog.problems.append(problem)
                rest = script.text.split("\n", error.line - 1)[-1].lower()
                for table in replay.catalog:
                    table.unread += [problem] if table.name.lower() in rest else []
        replay.end_group()
    return replay.catalog


def _load(project: Project, path: str) -> Script:
    file = Path(project.root, path)
    try:
        if file.stat().st_size > MAX_MEGABYTES << 20:
            raise Refusal(project.say(TOO_LARGE, path=path, limit=MAX_MEGABYTES))
        text = file.read_text("utf-8-sig", "surrogateescape")  # a dump's rows may hold any bytes
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None
    if undo := _UNDO_SECTION.search(text):
        text = text[: undo.start()]
    return Script(path, text, evidence("/".join(file.parts[-2:]) if os.path.isabs(path) else path, text))


def _forward(paths: list[str]) -> list[str]:
    # Flyway's `V3__undo.sql` and golang-migrate's `3_undo.up.sql` do run.
    return [path for path in paths if not _UNDO_FILE.search(path) or re.search(r"(?:^|/)V\d|\.up\.", path)]


def _group(path: str) -> tuple[int, str]:
    history = [*_HISTORY.finditer(path)]
    rank = 0 if _SIDESHOW.search(path) else 2 if history else 1
    return rank, path[: history[-1].end()] if history else path.rpartition("/")[0]


def _in_order(paths: list[str]) -> list[str]:
    def order(path: str) -> tuple[int, list[int], list[tuple[str, int]]]:
        name = path.rpartition("/")[2]
        flyway = re.match(r"[VB](\d+(?:[._]\d+)*)__", name)
        is_start = re.match(r"(?:schema|structure|init|create|tables?|ddl|base|install)\b", name, re.IGNORECASE)
        rank = 2 if name.startswith("R__") else 0 if is_start and not _HISTORY.search(path) else 1
        version = [int(part) for part in re.split(r"[._]", flyway[1])] if flyway else []
        # Diesel writes a moment as 20170309122510 or as 2017-03-09-122510, even in one folder.
        stem = re.sub(r"\b(\d{4})-(\d\d)-(\d\d)-(?=\d{6})", r"\1\2\3", path.rpartition(".")[0].lower())
        pieces = re.findall(r"(\D*)(\d*)", stem)
        return rank, version, [(text, int(number or 0)) for text, number in pieces]

    return sorted(paths, key=order)
