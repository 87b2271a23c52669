"""A NestJS module for one table, on TypeORM: entity, DTOs, service, controller and tests."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import nestjs_fields
import nestjs_writes
from frontend_writer import UNFORMATTED
from nestjs_inheritance import base_entity
from nestjs_layout import Layout
from nestjs_security import Auth, find_auth
from nestjs_source import tidied, with_listed

from handrail.core import globs
from handrail.crud import notes
from handrail.crud.model import Dialect
from handrail.crud.script_style import Formatter
from handrail.crud.target import Guided, Plan, Registration, Request, entering

SUPPORT = ("caller", "columns", "edits", "errors", "paging", "rows", "rules", "testing", "validation")
# Names that the templates use, which an entity's class would hide.
IMPORTED = """Allow BigInt Body Boolean Caller Column Date Entity Injectable Json Math Max Min Module Number Object Page
    Promise Repository Rows String Unique Choice Rules Trimmed"""
NEEDED = """@nestjs/common @nestjs/core @nestjs/typeorm typeorm class-validator class-transformer reflect-metadata rxjs
    typescript @nestjs/testing sql.js"""
# What a new project's settings are written for. Jest cannot load Nest 12, which has ES modules only.
TESTED = {"@nestjs/": "11", "typeorm": "0.3", "typescript": "5", "jest": "29", "ts-jest": "29", "@types/jest": "29"}
DRIVERS: dict[Dialect, str] = {"mysql": "mysql2", "postgresql": "pg", "sqlite": "better-sqlite3"}
ROOT_IMPORTS = r"@Module\(\{(?:[^{}]*?\s)?imports: *\["

NO_TEMPLATE = {
    "en": "the NestJS templates are for REST on Nest 9 or later and TypeORM 0.3 or later, with MySQL, PostgreSQL or "
    "SQLite; this project uses {found}",
    "zh": "NestJS 模板只支持 Nest 9 及以上的 REST 接口，搭配 TypeORM 0.3 及以上和 MySQL、PostgreSQL 或 SQLite；"
    "本项目用的是 {found}",
}
UNLISTED = {
    "en": "Add {name} to the `entities` of the TypeORM options, or set `autoLoadEntities: true` there.",
    "zh": "请把 {name} 加入 TypeORM 配置的 `entities`，或在配置中设置 `autoLoadEntities: true`。",
}
UNSYNCHRONISED = {
    "en": "TypeORM neither creates nor alters this table. If it is new, put its SQL in a migration.",
    "zh": "TypeORM 不会创建或修改这张表。如果是新表，请把建表 SQL 写进迁移。",
}
UNKNOWN_PREFIX = {
    "en": "The global prefix is set at run time, and was taken to be /api. If it is not, correct the route in {path}.",
    "zh": "全局前缀在运行时才确定，这里按 /api 处理。如果不是，请修改 {path} 中的路径。",
}
WRAPPED = {
    "en": "{path} seems to wrap every response. Generated pages expect these routes' answers as they are.",
    "zh": "{path} 似乎会包装所有响应，而生成的页面需要这些接口的原始响应。",
}


def plan(request: Request) -> Plan:
    request = _for_driver(request)
    layout = Layout(request)
    _require_fit(layout)
    entity, auth, formatter = request.entity, find_auth(layout), Formatter(request.repository, request.folder)
    own, shared = layout.places(), _shared_files(layout)
    paths = {name.rpartition("/")[2]: path for name, path in (own | shared).items()} | {"app": layout.root_module}
    outer, inner = layout.prefixes() or ("/api", "")
    own_route = inner + entity.name.plural.kebab
    base, inherited = base_entity(layout)
    is_suffixed = 2 * len(layout.matches(r"^export class \w+Entity\b")) > len(layout.matches(r"^@Entity\("))
    is_hiding = entity.name.pascal in (*IMPORTED.split(), base and base.name)
    model = entity.name.pascal + "Entity" * (is_suffixed or is_hiding)
    _require_free(layout, own_route)
    values = {
        "ts": nestjs_fields,
        "writes": nestjs_writes,
        "uses": nestjs_writes.uses_caller(entity, request.rules),
        "layout": layout,
        "auth": auth,
        "base": base,
        "inherited": inherited,
        "name": entity.name.pascal,
        "model": model,
        "feature": layout.feature.pascal,
        "swagger": bool(layout.version("@nestjs/swagger")),
        "own_route": own_route,
        "full_route": f"{outer}/{own_route}",
    }

    def specifier(importer: str, other: str) -> str:
        return layout.specifier(paths.get(other, other), importer)

    def render(name: str, path: str) -> str:
        template = f"{name}{posixpath.splitext(path)[1]}.jinja"
        return tidied(request.render(template, to=partial(specifier, path), **values), is_grouped=layout.groups_imports)

    missing = {name: path for name, path in shared.items() if not request.repository.exists(path)}
    drafts = {path: render(name, path) for name, path in (own | missing).items()}
    formatted = formatter.formatted(drafts)
    texts = formatted or drafts
    modules = {"DatabaseModule": paths["database"]} if "database" in paths else {}
    modules[f"{layout.feature.pascal}Module"] = own["module"]
    lists = [(layout.root_module, ROOT_IMPORTS, name, path) for name, path in modules.items()]
    entities = _entity_list(layout, own["entity"]) if "database" not in paths else None
    lists += [(entities, r"\bentities(?::| =) *\[", model, own["entity"])] if entities else []
    said = [*_notes(layout, auth, paths)]
    said += [request.project.say(UNLISTED, name=model)] * (entities == "")
    said += [request.project.say(UNFORMATTED, tool=formatter.tool)] * (formatted is None)
    return Plan(
        files={path: texts[path] for path in own.values()},
        shared={path: texts[path] for path in missing.values()},
        registrations=[_registration(layout, formatter, *each) for each in lists],
        dependencies=_missing_dependencies(layout),
        notes=said,
        verify=_verify(layout, own["spec"]),
        route=f"{outer}/{own_route}",
    )


def _for_driver(request: Request) -> Request:
    """TypeORM refuses another database's column types, so the project's only driver outranks the look of its SQL."""
    manifest, table = request.repository.read(f"{request.folder}package.json"), request.entity.table
    used = [dialect for dialect, driver in DRIVERS.items() if f'"{driver}"' in manifest]
    standard: Dialect = used[0] if used else "sqlite"
    dialect = standard if table.dialect == "h2" or used in (["mysql"], ["postgresql"]) else table.dialect
    return replace(request, entity=replace(request.entity, table=replace(table, dialect=dialect)))


def _require_fit(layout: Layout) -> None:
    request = layout.request
    library, dialect = request.project.facts["persistence"], request.entity.table.dialect
    found = [library] * (library not in ("", "typeorm")) + [dialect] * (dialect not in DRIVERS)
    found += ["GraphQL"] * bool(layout.matches(r"@Resolver\(") and not layout.features)
    if found:
        raise Guided(request.project.say(NO_TEMPLATE, found=", ".join(found)))
    if mapped := layout.entity_of(request.entity.table.name):
        raise Guided(request.project.say(notes.MAPPED, path=mapped), [mapped])


def _require_free(layout: Layout, route: str) -> None:
    taken = rf"""\bclass {layout.feature.pascal}Module\b|@Controller\(['"]/?{re.escape(route)}/?['"]\)"""
    for path, match in layout.matches(taken):
        notes.refuse_clash(layout.request, path, match[0])


def _shared_files(layout: Layout) -> dict[str, str]:
    files = {f"support/{name}": f"{layout.support}{name}.ts" for name in SUPPORT}
    if not layout.matches(r"TypeOrmModule\.forRoot|new DataSource\("):
        files["project/database"] = f"{layout.base}database/database.module.ts"
    if not layout.mains:
        files |= {"project/main": f"{layout.base}main.ts", "project/app": layout.root_module}
        files["project/tsconfig"] = f"{layout.request.folder}tsconfig.json"
    if not layout.mains and not re.search(r'"vitest"|"jest": *\{', layout.manifest):
        files["project/jest.config"] = f"{layout.request.folder}jest.config.json"
    return files


def _entity_list(layout: Layout, entity: str) -> str | None:
    """The file whose list of entity classes needs this one. None if TypeORM will find it, and empty if unknown."""
    if layout.matches(r"autoLoadEntities: true"):
        return None
    for path, match in layout.matches(r"\bentities(?::| =) *\[([^\]]*)"):
        patterns = re.findall(r"""[^'"`}]*\*[^'"`]*""", match[1])
        tails = (re.sub(r"^(\.*/|dist/|src/)+|\{.*|\.[jt]s$", "", each) for each in patterns)
        if any(globs.best_match([f"**/{tail}*"], entity) for tail in tails):
            return None
        if not patterns and re.fullmatch(r"[\w\s,]*", match[1]):
            return path
    return ""


def _registration(layout: Layout, formatter: Formatter, path: str, start: str, name: str, source: str) -> Registration:
    def apply(text: str) -> str | None:
        return formatter.edited(path, text, with_listed(text, start, name, layout.specifier(source, path)))

    return Registration(path, apply, layout.request.project.say(notes.ADD_LINES, path=path, lines=f"{name} ({source})"))


def _missing_dependencies(layout: Layout) -> list[str]:
    wanted = NEEDED.split() + ["@nestjs/platform-express"] * (not layout.is_fastify) + ["@types/node"]
    wanted += [] if layout.version("vitest") or layout.version("jest") else ["jest", "ts-jest", "@types/jest"]
    has_driver = any(map(layout.version, ("mysql", "sqlite3", *DRIVERS.values())))
    missing = layout.lacking(*wanted, *[DRIVERS[layout.request.entity.table.dialect]] * (not has_driver))
    if layout.version("@nestjs/core"):
        return missing
    return [
        name + next((f"@{each}" for start, each in TESTED.items() if name.startswith(start)), "") for name in missing
    ]


def _notes(layout: Layout, auth: Auth, paths: dict[str, str]) -> Iterator[str]:
    request, say = layout.request, layout.request.project.say
    written = request.repository.read(paths["caller"])
    is_wired = "function currentCaller()" not in written if written else auth.is_wired
    if not is_wired:
        yield say(notes.UNWIRED, name="currentCaller", path=paths["caller"])
    yield from notes.about_callers(request, is_wired, paths["caller"], paths["controller"])
    if "database" in paths:
        yield say(notes.DATABASE, path=paths["database"])
    if not layout.prefixes():
        yield say(UNKNOWN_PREFIX, path=paths["module"])
    for path, _ in layout.matches(r"implements NestInterceptor[\s\S]*\bmap\([\s\S]*\{[^{}]*\bdata\b")[:1]:
        yield say(WRAPPED, path=path)
    yield say(UNSYNCHRONISED)


def _verify(layout: Layout, spec: str) -> str:
    runner = "vitest run" if layout.version("vitest") else "jest"
    command = "npm test --" if runner == "jest" and "jest" in (layout.version("test") or "") else f"npx {runner}"
    return f"{entering(layout.request.folder)}{command} {posixpath.basename(spec)}"
