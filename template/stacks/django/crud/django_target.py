"""A Django app for one table, on Django REST Framework: model, serializers, view set, URLs and tests."""

from __future__ import annotations

import posixpath
import re
import shlex

import django_fields
from django_layout import Layout
from django_registration import with_app, with_urls

from handrail.crud import notes
from handrail.crud.names import Name
from handrail.crud.python_rules import python_rules
from handrail.crud.python_style import PythonStyle, declared_packages, in_environment
from handrail.crud.target import Guided, Plan, Registration, Request, entering

# Names that the templates import, which a model's class, or one named after it, would hide.
IMPORTED = "Any BitField Caller Crud Decimal List QuerySet Row Table"
DRIVERS = {"mysql": "mysqlclient", "postgresql": "psycopg[binary]"}

NO_TEMPLATE = {
    "en": "the Django templates are for Django's ORM and Django REST Framework, and this project uses {library}",
    "zh": "Django 模板只支持 Django ORM 和 Django REST Framework，而本项目用的是 {library}",
}
TOO_OLD = {
    "en": "{columns} needs {feature}, which came with Django {needed}, and this project allows Django {version}",
    "zh": "{columns} 需要 Django {needed} 才有的 {feature}，而本项目允许的版本是 Django {version}",
}
COUNTER_IN_KEY = {
    "en": "Django cannot map a composite key that has an auto-increment column",
    "zh": "Django 无法映射含自增列的联合主键",
}
UNMANAGED = {
    "en": "Django's migrations leave this table alone. To have them create it, delete `managed = False`, add its "
    "foreign keys and indexes to the model, and run `makemigrations {label}`.",
    "zh": "Django 的迁移不会改动这张表。如需由迁移建表，请删除 `managed = False`，在模型中补上外键和索引，"
    "再运行 `makemigrations {label}`。",
}


def plan(request: Request) -> Plan:
    layout = Layout(request)
    _require_fit(request, layout)
    entity, say = request.entity, request.project.say
    collection = entity.name.plural.kebab
    notes.refuse_clash(request, layout.serving(collection), f"/{collection}")
    app, label = layout.module(layout.app), posixpath.basename(layout.app[:-1])
    config = f"{Name.of(label).pascal}Config"
    base = layout.base_model([django_fields.attribute(field) for field in entity.fields if field.role != "unsupported"])
    is_hiding = entity.name.pascal in [*IMPORTED.split(), "False", "None", "True", base and base.name]
    values = {
        "py": django_fields,
        "rules_source": python_rules(request.rules),
        "layout": layout,
        "app": app,
        "label": label,
        "config": config,
        "support": layout.module(layout.support),
        "model": entity.name.pascal + "Record" * is_hiding,
        "base": base,
        "has_update_serializer": bool(entity.version) or entity.key_source == "client",
    }
    own = {name: f"{layout.app}{name}.py" for name in ("apps", "models", "serializers", "views", "urls")}
    own["tests"] = f"{layout.app}tests/test_api.py"
    shared = _shared_files(layout)
    style = PythonStyle(
        request,
        sorted({layout.module(path).partition(".")[0] for path in (*layout.models, *own.values(), *shared.values())}),
    )
    texts = style.tidied({path: request.render(f"{name}.py.jinja", **values) for name, path in (own | shared).items()})
    settings = layout.settings or f"{layout.root}config/settings.py"
    route = f'path("{layout.prefix}", include("{app}.urls"))'
    return Plan(
        files={path: texts[path] for path in own.values()}
        | {f"{layout.app}{folder}__init__.py": "" for folder in ("", "tests/")},
        shared={path: texts[path] for path in shared.values()} | dict.fromkeys(_package_markers(layout), ""),
        registrations=[
            Registration(
                settings,
                lambda source: with_app(source, app, config),
                say(notes.ADD_LINES, path=f"INSTALLED_APPS ({settings})", lines=f'"{app}"'),
            ),
            Registration(
                layout.urls,
                lambda source: with_urls(source, app, layout.prefix, style.with_import),
                say(notes.ADD_LINES, path=layout.urls, lines=route),
            ),
        ],
        dependencies=_missing_dependencies(request, layout),
        notes=[*_notes(request, layout, own["views"]), say(UNMANAGED, label=label)],
        verify=_verify(request, layout),
        route=f"/{layout.prefix}{collection}",
    )


def _require_fit(request: Request, layout: Layout) -> None:
    facts, entity, say = request.project.facts, request.entity, request.project.say
    if facts["persistence"] not in ("", "django"):
        raise Guided(say(NO_TEMPLATE, library=facts["persistence"]))
    if "django-ninja" in facts["libraries"] and "djangorestframework" not in facts["libraries"]:
        raise Guided(say(NO_TEMPLATE, library="Django Ninja"))
    if mapped := layout.model_of(entity.table.name):
        near = (f"{posixpath.dirname(mapped)}/{name}.py" for name in ("serializers", "views", "urls"))
        raise Guided(say(notes.MAPPED, path=mapped), [mapped, *(path for path in near if path in layout.sources)])
    composite = entity.table.key if len(entity.table.key) > 1 else []
    if any(field.column.auto_increment and field.column.name in composite for field in entity.fields):
        raise Guided(say(COUNTER_IN_KEY))
    defaulted = [field.column.name for field in entity.fields if django_fields.database_default(field, entity)]
    features = [
        ("CompositePrimaryKey", (5, 2), composite),
        ("GeneratedField", (5, 0), [field.column.name for field in entity.having("computed")]),
        ("db_default", (5, 0), defaulted),
    ]
    for feature, needed, columns in features:
        if columns and () < layout.version < needed:
            versions = {"needed": "{}.{}".format(*needed), "version": "{}.{}".format(*layout.version)}
            raise Guided(say(TOO_OLD, columns=f"({', '.join(columns)})", feature=feature, **versions))


def _shared_files(layout: Layout) -> dict[str, str]:
    names = ("caller", "errors", "fields", "rows", "rules", "serializers", "testing", "views")
    files = {f"support/{name}": f"{layout.support}{name}.py" for name in names}
    if not layout.settings and not layout.manage:
        files |= {f"project/{name}": f"{layout.root}config/{name}.py" for name in ("settings", "urls", "wsgi")}
        files["project/manage"] = f"{layout.root}manage.py"
    return files


def _package_markers(layout: Layout) -> list[str]:
    """An `__init__.py` for each new folder, without which the test runner would not look inside."""
    parts = layout.app.split("/")[:-2]
    folders = [*("/".join(parts[:end]) + "/" for end in range(1, len(parts) + 1)), layout.support]
    folders += [f"{layout.root}config/"] * (not layout.settings and not layout.manage)
    new = (folder for folder in folders if len(folder) > len(layout.root))
    return [f"{folder}__init__.py" for folder in new if not layout.request.repository.exists(folder)]


def _missing_dependencies(request: Request, layout: Layout) -> list[str]:
    declared = declared_packages(request)
    wanted = ["django", "djangorestframework"]
    if "dj_database_url" in layout.sources.get(layout.settings, "dj_database_url"):
        wanted.append("dj-database-url")
    wanted += [DRIVERS.get(request.entity.table.dialect, "")] * (not layout.settings)
    return [name for name in wanted if name.partition("[")[0] not in declared]


def _notes(request: Request, layout: Layout, views: str) -> list[str]:
    base = f"{layout.support}views.py"
    written = layout.sources.get(base)
    is_wired = not re.search(r"authentication_classes = \[\]", written) if written else bool(layout.authentication)
    found = notes.about_callers(request, is_wired, f"{layout.support}caller.py", views)
    found += [] if is_wired else [request.project.say(notes.UNWIRED, name="authentication_classes", path=base)]
    return found + [request.project.say(notes.DATABASE, path=f"{layout.root}config/settings.py")] * (
        not layout.settings
    )


def _verify(request: Request, layout: Layout) -> str:
    folder = posixpath.dirname(layout.manage) if layout.manage else layout.root.rstrip("/")
    if "pytest-django" in request.project.facts["libraries"]:
        command = f"pytest {shlex.quote(posixpath.relpath(layout.app, folder or '.'))}"
    else:
        command = f"manage.py test {layout.module(layout.app)}"
    return entering(folder) + in_environment(request, command)
