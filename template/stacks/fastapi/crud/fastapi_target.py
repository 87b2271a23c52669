"""A FastAPI module for one table, on SQLAlchemy or SQLModel: model, schemas, service, router and tests."""

from __future__ import annotations

import posixpath
import re
import shlex

import fastapi_types
from fastapi_layout import LAYERS, TESTS, Layout, depth_of_imports
from fastapi_routing import Hub, find_hub, with_include

from handrail.crud import notes
from handrail.crud.names import identifier
from handrail.crud.python_rules import python_rules
from handrail.crud.python_style import PythonStyle, declared_packages, in_environment
from handrail.crud.target import Guided, Plan, Registration, Request, entering

# Names that the templates import, which a model's class would hide.
IMPORTED = """Annotated Any APIRouter ApiError AsyncSession Base Caller Current Decimal Depends Field Instant Iterator
    List Literal Mapped Number Path Query Schema Session UUID"""
DRIVERS = {"mysql": "pymysql", "postgresql": "psycopg[binary]"}

NO_TEMPLATE = {
    "en": "the FastAPI templates are for SQLAlchemy and SQLModel, and this project uses another library",
    "zh": "FastAPI 模板只支持 SQLAlchemy 和 SQLModel，而本项目用的是别的库",
}
ALEMBIC = {
    "en": "For a new table, run `alembic revision --autogenerate` and read the result: the model has no plain indexes.",
    "zh": "如果是新表，请运行 `alembic revision --autogenerate` 并检查结果：模型里不包含普通索引。",
}


def plan(request: Request) -> Plan:
    library = request.project.facts["persistence"] or "sqlalchemy"
    if library not in ("sqlalchemy", "sqlmodel"):
        raise Guided(request.project.say(NO_TEMPLATE))
    layout = Layout(request)
    if mapped := layout.model_of(request.entity.table.name):
        raise Guided(request.project.say(notes.MAPPED, path=mapped), [mapped])
    collection = f"/{request.entity.name.plural.kebab}"
    notes.refuse_clash(request, layout.serving(collection), collection)
    places = {layer: layout.place(layer) for layer in LAYERS}
    places["tests"] = f"{layout.test_folder}/test_{request.entity.name.plural.snake}.py"
    values = _template_values(request, layout, places, library)
    style = PythonStyle(request, _own_packages(layout, places))
    hub = find_hub(layout)

    def rendered(templates: dict[str, str]) -> dict[str, str]:
        texts = {path: request.render(f"{name}.py.jinja", **values) for name, path in templates.items()}
        return {path: layout.in_import_style(path, text) for path, text in texts.items()}

    files, shared = rendered(places), rendered(_support_files(layout, library))
    tidied = style.tidied(files | shared)
    verify = in_environment(request, f"pytest {shlex.quote(places['tests'].removeprefix(request.folder))}")
    alembic = next(request.repository.search("target_metadata", "env.py", under=request.folder), ("", None))[0]
    return Plan(
        files={path: tidied[path] for path in files},
        shared={path: tidied[path] for path in shared} | dict.fromkeys(_package_markers(layout, places), ""),
        registrations=[
            _include_router(layout, hub, places["router"], style),
            *([_import_model(layout, alembic, places["models"])] if alembic else []),
        ],
        dependencies=_missing_dependencies(request, layout, library),
        notes=_notes(request, layout, places) + [request.project.say(ALEMBIC)] * bool(alembic),
        verify=entering(request.folder) + verify,
        route=f"{hub.prefix}{collection}",
    )


def _template_values(request: Request, layout: Layout, places: dict[str, str], library: str) -> dict[str, object]:
    entity = request.entity
    # A foreign key to a table that no model maps would make SQLAlchemy refuse every write.
    parents = {each.table: layout.model_of(each.table) for each in entity.table.foreign_keys}
    known = {entity.table.name, *(table for table, path in parents.items() if path)}
    prefixes = {table.name: f"{table.namespace}.".lstrip(".") for table in request.tables.values()}
    foreign_keys = [
        (each, [f"{prefixes.get(each.table, '')}{each.table}.{column}" for column in each.references])
        for each in entity.table.foreign_keys
        if each.table in known and each.references
    ]
    return {
        "py": fastapi_types,
        "rules_source": python_rules(request.rules),
        "layout": layout,
        "model": entity.name.pascal + "Record" * (entity.name.pascal in IMPORTED.split()),
        "modules": {layer: layout.module(path) for layer, path in places.items()},
        "support": layout.module(layout.support),
        "sqlmodel": library == "sqlmodel",
        "foreign_keys": foreign_keys,
        "parent_modules": sorted({layout.module(path) for path in parents.values() if path}),
        "inherits_base": _is_plain_base(layout),
        "async_": "async " * layout.is_async,
        "await_": "await " * layout.is_async,
    }


def _is_plain_base(layout: Layout) -> bool:
    """A base class that brings columns or a constructor of its own is no base for a table as it stands."""
    return bool(layout.base) and not re.search(
        r"Mapped|Column|cls=|__init__", layout.base.source if layout.base else ""
    )


def _support_files(layout: Layout, library: str) -> dict[str, str]:
    names = ["caller", "errors", "rows", "rules", "schemas", "session", "testing", "values"]
    names += ["base"] * (library == "sqlalchemy" and not _is_plain_base(layout))
    files = {f"support/{name}": f"{layout.support}{name}.py" for name in names}
    return files | ({} if layout.app_file else {"support/main": f"{layout.home}main.py"})


def _package_markers(layout: Layout, places: dict[str, str]) -> list[str]:
    """An `__init__.py` for each new folder."""
    repository = layout.request.repository
    folders = {posixpath.dirname(path) for layer, path in places.items() if layer != "tests"}
    folders |= {layout.support.rstrip("/"), *map(posixpath.dirname, folders)}
    markers = [f"{folder}/__init__.py" for folder in sorted(folders) if not repository.exists(folder)]
    if not repository.find(*TESTS, under=layout.request.folder):
        markers.append(f"{layout.test_folder}/__init__.py")  # has pytest put the application on its path
    return [marker for marker in markers if marker.startswith((layout.home, layout.test_folder))]


def _own_packages(layout: Layout, places: dict[str, str]) -> list[str]:
    inside = (path for path in (*layout.sources, *places.values(), layout.support) if path.startswith(layout.home))
    return sorted({layout.module(path).partition(".")[0] for path in inside})


def _include_router(layout: Layout, hub: Hub, path: str, style: PythonStyle) -> Registration:
    module = layout.module(path)
    package, _, name = module.rpartition(".")
    alias = identifier(f"{layout.request.entity.name.plural.snake}_router", "python", hub.name)
    prefix = f', prefix="{hub.own_prefix}"' if hub.own_prefix else ""
    by_module = f"from {package} import {name}", f"{hub.name}.include_router({name}.router{prefix})"
    by_alias = f"from {module} import router as {alias}", f"{hub.name}.include_router({alias}{prefix})"

    def apply(source: str) -> str | None:
        imported = layout.in_import_style(hub.path, f"from {module} import")
        if imported in source or re.search(rf"include_router\(\s*{re.escape(name)}\.router\b", source):
            return source
        is_usual = f"from {package} import" in source and not re.search(rf"\b{name}\b", source)
        statement, include = by_module if is_usual else by_alias
        included = None if re.search(rf"\b{alias}\b", source) else with_include(source, hub, include)
        return included and style.with_import(included, layout.in_import_style(hub.path, statement))

    return Registration(
        hub.path, apply, layout.request.project.say(notes.ADD_LINES, path=hub.path, lines="; ".join(by_alias))
    )


def _import_model(layout: Layout, env: str, path: str) -> Registration:
    """Alembic sees only the models that are imported, and would propose to drop the table."""
    depth = depth_of_imports(layout.request.repository.read(env), layout.home.split("/")[:-1])
    module = layout.module(path) if depth is None else ".".join(path.removesuffix(".py").split("/")[depth:])
    statement = f"import {module}  # noqa"

    def apply(source: str) -> str | None:
        if re.search(rf"\b{re.escape(module)}\b", source):
            return source
        added = re.sub(r"\n*^(?=target_metadata\b)", f"\n{statement}\n\n", source, count=1, flags=re.MULTILINE)
        return None if added == source else added

    return Registration(env, apply, layout.request.project.say(notes.ADD_LINES, path=env, lines=statement))


def _missing_dependencies(request: Request, layout: Layout, library: str) -> list[str]:
    declared = declared_packages(request)
    wanted = ["fastapi", library, "pytest", "httpx"]
    wanted += ["aiosqlite"] * layout.is_async + ["uvicorn"] * (not layout.app_file)
    wanted += [DRIVERS.get(request.entity.table.dialect, "")] * (not layout.session)
    declared += " httpx uvicorn" * ("fastapi[" in declared)
    return [name for name in wanted if name.partition("[")[0] not in declared]


def _notes(request: Request, layout: Layout, places: dict[str, str]) -> list[str]:
    caller = f"{layout.support}caller.py"
    written = request.repository.read(caller)
    is_wired = "return Caller(" in written if written else bool(layout.user)
    said = [] if is_wired else [request.project.say(notes.UNWIRED, name="current_caller", path=caller)]
    said += notes.about_callers(request, is_wired, caller, places["router"])
    return said + [request.project.say(notes.DATABASE, path=f"{layout.support}session.py")] * (not layout.session)
