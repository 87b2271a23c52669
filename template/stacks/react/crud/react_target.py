"""A typed API client and a React page for one table, with no UI library."""

from __future__ import annotations

from frontend_app import App
from frontend_view import View
from frontend_writer import Writer, support_name
from react_routes import add_route

from handrail.crud.names import Name
from handrail.crud.target import Guided, Plan, Request

OTHER_KITS = """antd @ant-design/pro-components @mui/material @material-ui/core @chakra-ui/react @mantine/core
    react-bootstrap primereact @arco-design/web-react @douyinfe/semi-ui tdesign-react @fluentui/react-components
    @heroui/react @nextui-org/react react-admin @refinedev/core"""
COMPONENTS = ("data-table", "field-input", "form-dialog", "parent-picker", "search-form")

RUOYI = {
    "en": "the React templates are for the shared HTTP contract, which a RuoYi back end does not follow",
    "zh": "React 模板使用通用的 HTTP 约定，而若依后端的接口与之不同",
}


def plan(request: Request) -> Plan:
    app = App(request)
    app.refuse_kits(OTHER_KITS)
    if request.backend == "ruoyi-plus":
        raise Guided(request.project.say(RUOYI))
    writer = Writer(app, View(request.entity, request.project.language), _paths(app))
    writer.paths["list"] = f"{writer.support}use-list.{app.extension}"
    writer.add_client()
    writer.add_fields()
    writer.own("page", "page")
    writer.share("list", "use-list")
    writer.share("styles", "crud.module.css")
    for name in COMPONENTS:
        writer.share(name, name)
    add_route(writer)
    writer.plan.dependencies = [] if app.has_entry else ["react", "react-dom", "react-router"]
    writer.plan.verify = app.verify("build")
    return writer.finished()


def _paths(app: App) -> dict[str, str]:
    name, script = app.request.entity.name, app.extension
    names = [path.rpartition("/")[2] for path in app.sources if path.endswith("sx") and "/ui/" not in path]
    is_kebab = sum("-" in each for each in names) > sum(each[0].isupper() for each in names)

    def spelled(each: Name) -> str:
        return each.kebab if is_kebab else each.pascal

    api = f"{app.folder('api', 'apis', 'services')}{app.module}{name.kebab}.{script}"
    if any(path.startswith(f"{app.src}features/") for path in app.sources):
        feature = f"{app.src}features/{app.module}{name.plural.kebab}/"
        api, home = f"{feature}api/{name.plural.kebab}.{script}", f"{feature}components/"
    else:
        is_file_routed = any(map(app.has, ("next", "gatsby", "@tanstack/react-router", "@remix-run/react")))
        pages = f"{app.src}components/" if is_file_routed else app.folder("pages", "views")
        home = f"{pages}{app.module}{spelled(name.plural)}/"
    shared = f"{app.src}components/{support_name(app)}/"
    return {
        "api": api,
        "page": f"{home}{spelled(name.plural + 'page')}.{script}x",
        "fields": f"{home}fields.{script}",
        "styles": f"{shared}crud.module.css",
        **{each: f"{shared}{spelled(Name.of(each))}.{script}x" for each in COMPONENTS},
    }
