"""A list page and a form page for one table, on uni-app's built-in components, for Vue 2 and Vue 3."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from frontend_app import OTHER_KIT, App
from frontend_http import ruoyi_helper, ruoyi_route, speaks_ruoyi
from frontend_routes import NO_LINK, appended, closing
from frontend_view import View
from frontend_writer import Writer, support_name

from handrail.crud.ruoyi import message_language
from handrail.crud.target import Guided, Plan, Registration, Request

OTHER_KITS = "wot-design-uni uview-ui uview-plus uview-pro @climblee/uv-ui nutui-uniapp @tuniao/tnui-vue3-uniapp"
NEEDED = ("vue", "@dcloudio/uni-app", "@dcloudio/uni-components", "@dcloudio/uni-h5", "@dcloudio/vite-plugin-uni")

ADD_PAGES = {"en": "Add {pages} to the pages of {path}.", "zh": "请把 {pages} 加入 {path} 的 pages。"}


def plan(request: Request) -> Plan:
    listed = request.repository.find("pages.json", under=request.folder)
    manifest = listed[0] if listed else f"{request.folder}src/pages.json"
    app = App(request, src=manifest.removesuffix("pages.json"), typed_if_new=False)
    app.refuse_kits(OTHER_KITS)
    if request.repository.exists(f"{app.src}App.uvue"):
        raise Guided(request.project.say(OTHER_KIT, name="uni-app x"))
    app.alias = "@"  # built in
    app.typed = app.typed and not _is_vue_2(app)
    is_ruoyi, language = speaks_ruoyi(app), request.project.language
    view = View(request.entity, message_language(request.entity, language) if is_ruoyi else language, is_ruoyi)
    place = ruoyi_route(app) if view.is_ruoyi else app.module + request.entity.name.kebab
    paths = {
        "api": f"{app.folder('api', 'apis', 'services')}{place}.{app.extension}",
        "page": f"{app.src}pages/{place}/index.vue",
        "form": f"{app.src}pages/{place}/form.vue",
        "fields": f"{app.src}pages/{place}/fields.{app.extension}",
        "styles": f"{app.src}components/crud/pages.css",
        "auth": f"{app.src}plugins/auth.js",
        "field": f"{app.src}components/{support_name(app)}/field-input.vue",
    }
    writer = Writer(app, view, paths)
    if view.is_ruoyi:
        _add_ruoyi_client(writer, place)
    else:
        writer.add_client()
    writer.add_fields()
    has_permissions = view.is_ruoyi and "hasPermi" in request.repository.read(paths["auth"])
    values = {
        "place": place,
        "permission": place.replace("/", ":") if has_permissions else "",
        "has_own_errors": view.is_ruoyi and bool(ruoyi_helper(app)),  # that helper shows each failure itself
    }
    writer.own("page", "list.vue", **values)
    writer.own("form", "form.vue", **values)
    writer.share("field", "field-input.vue")
    writer.share("styles", "pages.css")

    if not listed:
        writer.plan.shared[manifest] = '{\n  "pages": []\n}\n'
    pages = {f"pages/{place}/index": {"enablePullDownRefresh": True}, f"pages/{place}/form": {}}
    by_hand = request.project.say(ADD_PAGES, pages=", ".join(pages), path=manifest)
    title = {"navigationBarTitleText": request.entity.label}
    entries = {path: {"path": path, "style": {**title, **style}} for path, style in pages.items()}
    writer.plan.registrations.append(Registration(manifest, lambda source: _with_pages(source, entries), by_hand))
    writer.note(NO_LINK, name=f"/pages/{place}/index")
    writer.plan.dependencies = [] if app.has_entry else [*NEEDED]
    writer.plan.verify = app.verify("build:h5")
    return writer.finished()


def _is_vue_2(app: App) -> bool:
    """HBuilderX projects have no package.json, and are on Vue 2 unless their manifest says otherwise."""
    if declared := app.version("vue"):
        return bool(re.match(r"\D*2\b", declared))
    manifest = app.repository.read(f"{app.src}manifest.json")
    return bool(manifest) and not re.search(r'"vueVersion"\s*:\s*"?3', manifest)


def _add_ruoyi_client(writer: Writer, route: str) -> None:
    app = writer.app
    writer.plan.route = f"/{route}"
    writer.paths["request"] = ruoyi_helper(app) or writer.paths["http"]
    writer.paths["types"] = writer.paths["api"].removesuffix(".ts") + "-types.ts"
    writer.own("api", "frontend/ruoyi-api", route=route, is_axios=False)
    if app.typed:
        writer.own("types", "frontend/ruoyi-types")
    if not ruoyi_helper(app):
        writer.add_http(f"/{route}")


def _with_pages(source: str, entries: Mapping[str, object]) -> str | None:
    """pages.json may hold comments, and each of its `subPackages` has `pages` too."""
    for path, entry in entries.items():
        if f'"{path}"' in source:
            continue
        inner = re.search(r'"sub[pP]ackages"\s*:\s*\[', source)
        skipped = range(inner.end(), closing(source, inner.end() - 1)[0]) if inner else range(0)
        lists = [each.end() - 1 for each in re.finditer(r'"pages"\s*:\s*\[', source) if each.start() not in skipped]
        added = appended(source, lists[0], json.dumps(entry, ensure_ascii=False, indent=2)) if lists else None
        if added is None:
            return None
        source = added
    return source
