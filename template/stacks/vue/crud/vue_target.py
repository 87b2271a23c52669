"""A typed API client and an Element Plus page for one table, on Vue 3."""

from __future__ import annotations

import re

from frontend_app import OTHER_KIT, App
from frontend_http import ruoyi_helper, ruoyi_route, speaks_ruoyi
from frontend_routes import NO_LINK, register, with_route
from frontend_view import View
from frontend_writer import Writer, support_name
from vue_plus_ui import Controls

from handrail.crud.escaping import literal
from handrail.crud.names import Name
from handrail.crud.ruoyi import dictionary_of, labelled_checks, message_language
from handrail.crud.target import Guided, Plan, Request

OTHER_KITS = """element-ui ant-design-vue naive-ui vuetify quasar primevue vant @arco-design/web-vue tdesign-vue-next
    @nuxt/ui bootstrap-vue bootstrap-vue-next view-ui-plus reka-ui radix-vue @ionic/vue"""

NOT_PLUS_UI = {
    "en": "a RuoYi back end's pages are generated for plus-ui, and this front end is something else",
    "zh": "若依后端的页面模板只适用于 plus-ui，而本项目的前端不是",
}
NO_PLUS_UI = {
    "en": "The page needs plus-ui around it, and its code is not in {folder}.",
    "zh": "生成的页面需要放在 plus-ui 工程中，而 {folder} 里还没有它的代码。",
}
RUOYI_MENU = {
    "en": "The page shows once a menu has the component {route}/index and the permissions {permission}:*.",
    "zh": "菜单中配置组件 {route}/index 和权限 {permission}:* 后，页面才会显示。",
}
RICH_TEXT = {
    "en": "RuoYi's XSS filter strips HTML sent to the paths that it covers (/system/* by default). To keep the "
    "formatting of {columns}, add /{route} to its exclusions under `xss` in the back end's application.yml, and "
    "sanitise that HTML wherever it is shown.",
    "zh": "若依的 XSS 过滤器会去掉提交到其所辖路径（默认包括 /system/*）的 HTML。要保留 {columns} 的格式，"
    "请在后端 application.yml 的 xss 排除项中加入 /{route}，并在展示这些 HTML 的地方做好过滤。",
}
UPLOADS = {
    "en": "Uploads to {columns} are stored as OSS ids, not URLs. Their users need the system:oss permissions.",
    "zh": "{columns} 中保存的是上传文件的 OSS ID，而不是 URL；使用者需要有 system:oss 的相关权限。",
}
MOUNT = {
    "en": "Have the application use {path} and show <RouterView />, and proxy {route} to the server.",
    "zh": "请在应用入口注册 {path} 并放置 <RouterView />，再把 {route} 代理到服务端。",
}


def plan(request: Request) -> Plan:
    app = App(request)
    if re.match(r"\D*2\b", app.version("vue") or app.version("nuxt") or ""):
        raise Guided(request.project.say(OTHER_KIT, name="Vue 2"))
    if not app.has("element-plus") and not app.has("@element-plus/nuxt"):
        app.refuse_kits(OTHER_KITS)
    return _plus_ui(app) if speaks_ruoyi(app) else _element_plus(app)


def _element_plus(app: App) -> Plan:
    entity = app.request.entity
    is_file_routed = app.has("nuxt") or app.mentions("vue-router/auto", "vue-router/vite", "vite-plugin-pages")
    writer = Writer(app, View(entity, app.request.project.language), _paths(app, is_file_routed))
    writer.paths["list"] = f"{writer.support}use-list.{app.extension}"
    writer.add_client()
    writer.add_fields()
    writer.share("list", "use-list")
    kit = {
        "is_registered": app.mentions("use(ElementPlus", "ElementPlusResolver", "@element-plus/nuxt"),
        "has_styles": app.mentions(
            "element-plus/dist/index", "theme-chalk/index", "theme-chalk/src/index", "plus/nuxt"
        ),
    }
    for name in ("date-input", "parent-picker"):
        writer.paths[name] = f"{app.src}components/{support_name(app)}/{Name.of(name).pascal}.vue"
        writer.share(name, f"{name}.vue", **kit)
    writer.own("page", "page.vue", **kit)
    writer.own("form", "form.vue", **kit)
    if is_file_routed:
        writer.note(NO_LINK, name=writer.paths["page"])
    else:
        _route(writer)
    needed = ["element-plus"] if app.has_entry else ["vue", "vue-router", "element-plus"]
    writer.plan.dependencies = [] if app.has("@element-plus/nuxt") else app.lacking(*needed)
    writer.plan.verify = app.verify("build", "build:prod")
    return writer.finished()


def _paths(app: App, is_file_routed: bool) -> dict[str, str]:
    name = app.request.entity.name
    if is_file_routed:  # every file beside the page would be a route
        page, parts = f"{app.src}pages/{app.module}{name.plural.kebab}/index.vue", f"{app.src}components/{name.kebab}/"
    else:
        views = app.folder("views", "view", "pages")
        pages = [path for path in app.sources if path.startswith(views) and path.endswith(".vue")]
        has_index = not pages or any(path.endswith("/index.vue") for path in pages)
        parts = f"{views}{app.module}{name.kebab}/"
        page = parts + ("index.vue" if has_index else f"{name.pascal}View.vue")
    return {
        "api": f"{app.folder('api', 'apis', 'services')}{app.module}{name.kebab}.{app.extension}",
        "page": page,
        "form": f"{parts}{name.pascal}Form.vue",
        "fields": f"{parts}fields.{app.extension}",
    }


def _route(writer: Writer) -> None:
    app, entity = writer.app, writer.view.entity
    router = next((path for path, _ in app.search("createRouter(")), "")
    if not router and not app.has_entry:
        router = writer.paths["router"] = f"{app.src}router/index.{app.extension}"
        writer.share("router", "router")
        writer.note(MOUNT, path=router, route=app.request.route)
    quote = app.style[0]

    def edit(source: str, page: str) -> str | None:
        return with_route(
            source,
            r"\broutes\b(?:: *\w+(?:\[\]|<\w+>))? *[:=] *\[",
            lambda prefix: (
                f"{{\n  path: {literal(prefix + entity.name.plural.kebab, quote)},\n"
                f"  component: () => import({page}),\n"
                f"  meta: {{ title: {literal(entity.label, quote)} }},\n}}"
            ),
        )

    # Routes that are added at run time come from a menu, with its permissions.
    register(writer, "" if app.mentions(".addRoute(") else router, edit)


def _plus_ui(app: App) -> Plan:
    """The three files that RuoYi's own generator gives."""
    if app.has_entry and not ruoyi_helper(app):
        raise Guided(app.request.project.say(NOT_PLUS_UI))
    route = ruoyi_route(app)
    permission = route.replace("/", ":")
    paths = {
        "api": f"{app.src}api/{route}/index.ts" if app.typed else f"{app.src}api/{route}.js",
        "types": f"{app.src}api/{route}/types.ts",
        "page": f"{app.src}views/{route}/index.vue",
        "request": f"{app.src}utils/request.ts",
    }
    if not app.has_entry:
        app.alias, app.style = "@", ("'", ";")
    entity = app.request.entity
    writer = Writer(app, View(entity, message_language(entity, app.request.project.language), is_ruoyi=True), paths)
    marked = labelled_checks(entity, app.request.rules)
    writer.own("api", "frontend/ruoyi-api", route=route, is_axios=True, marked=marked)
    controls = Controls(app)
    if app.typed:
        writer.own("types", "frontend/ruoyi-types", previewed=controls.previewed)
    writer.own(
        "page",
        "plus-ui.vue",
        route=route,
        permission=permission,
        controls=controls,
        dictionary_of=dictionary_of,
        marked=marked,
    )
    writer.plan.route = f"/{route}"
    writer.note(RUOYI_MENU, route=route, permission=permission)
    for text, tags in ((UPLOADS, ("image-upload", "file-upload")), (RICH_TEXT, ("editor",))):
        if fields := controls.having(*tags):
            writer.note(text, columns=", ".join(field.column.name for field in fields), route=route)
    if not app.has_entry:
        writer.note(NO_PLUS_UI, folder=app.request.folder or "./")
    writer.plan.verify = app.verify("build:prod", "build")
    return writer.finished()
