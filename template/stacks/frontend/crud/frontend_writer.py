"""Rendering a front end's files in the repository's own language and style.

Templates are TypeScript with semicolons and single quotes. What stands between « and » is left out of JavaScript.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import partial
from itertools import groupby

import jinja2
from frontend_app import App
from frontend_http import find_helper, path_for
from frontend_view import View

from handrail.crud.escaping import literal
from handrail.crud.script_style import Formatter
from handrail.crud.target import Plan, templates

_NOT_SCRIPT = r"^<(template|style)\b(?s:.*?)^</\1>|\{\{.*?\}\}|\{%.*?%\}|(?<!:)//.*|/\*(?s:.*?)\*/|`.*?`|\".*?\""

UNWIRED = {
    "en": "{helper} could not be reused, so requests carry none of its credentials. Add them to `exchange` in {path}.",
    "zh": "无法复用 {helper}，请求不会带上它的登录凭据。请在 {path} 的 exchange 中补上。",
}
NO_HELPER = {
    "en": "No request helper was found. Set the server's address and add credentials in {path}.",
    "zh": "未找到请求封装，请在 {path} 中设置服务端地址并加上登录凭据。",
}
BESIDE = {
    "en": "Requests carry the token that {helper} uses, but do not go through it. Check baseUrl in {path}.",
    "zh": "请求带有 {helper} 所用的令牌，但不经过它。请检查 {path} 中的 baseUrl。",
}
THROUGH = {
    "en": "Requests go through {helper} to its base URL plus {route}.",
    "zh": "请求经由 {helper} 发出，地址是它的 baseURL 加上 {route}。",
}
UNFORMATTED = {
    "en": "{tool} could not be run here. Install the dependencies and run it on the new files.",
    "zh": "未能运行 {tool}，请安装依赖后用它格式化新文件。",
}


def support_name(app: App) -> str:
    """The folder of what all pages share. One that an earlier release wrote is left to the pages that use it."""
    values = app.repository.read(f"{app.folder('utils', 'lib')}crud/values.{app.extension}")
    return "crud-v2" if values and "keptFilters" not in values else "crud"


class Writer:
    """Fills one plan. `paths` says where each template's file goes, so that the files can import each other."""

    def __init__(self, app: App, view: View, paths: Mapping[str, str]) -> None:
        self.app, self.view = app, view
        utils = app.folder("utils", "lib")
        self.support = f"{utils}{support_name(app)}/"
        shared = {name: f"{self.support}{name}.{app.extension}" for name in ("choices", "values")}
        shared["http"] = f"{utils}crud/http.{app.extension}"
        self.paths = {**shared, **paths}
        self.plan = Plan()
        self.helper = find_helper(app)
        self.formatter = Formatter(app.repository, app.request.folder)
        stock = templates(app.request.stack)
        self._templates = stock.overlay(loader=jinja2.FunctionLoader(partial(self._source, stock)))

    def own(self, name: str, template: str, **values: object) -> None:
        self.plan.files[self.paths[name]] = self._render(name, template, values)

    def share(self, name: str, template: str, **values: object) -> None:
        if not self.app.repository.exists(self.paths[name]):
            self.plan.shared[self.paths[name]] = self._render(name, template, values)

    def note(self, text: Mapping[str, str], **values: str) -> None:
        self.plan.notes.append(self.app.request.project.say(dict(text), **values))

    def add_client(self) -> None:
        """The table's client for the shared contract, and what it stands on."""
        path = path_for(self.app, self.helper)
        self.own("api", "frontend/api", path=path)
        self.add_http(path)

    def add_http(self, path: str) -> None:
        helper = self.helper
        if not self.app.repository.exists(self.paths["http"]):
            text = UNWIRED if helper.is_unwired else {"foreign": BESIDE, "none": NO_HELPER}.get(helper.kind, THROUGH)
            self.note(text, helper=helper.path, path=self.paths["http"], route=path)
        self.share("http", "frontend/http")

    def add_fields(self) -> None:
        self.own("fields", "frontend/fields", path=self.plan.route or path_for(self.app, self.helper))
        self.share("values", "frontend/values")
        self.share("choices", "frontend/choices")

    def finished(self) -> Plan:
        plan = self.plan
        formatted = self.formatter.formatted(plan.files | plan.shared)
        if formatted is None:
            self.note(UNFORMATTED, tool=self.formatter.tool)
        else:
            plan.files, plan.shared = ({path: formatted[path] for path in each} for each in (plan.files, plan.shared))
        return plan

    def _render(self, name: str, template: str, values: Mapping[str, object]) -> str:
        request, (quote, _) = self.app.request, self.app.style

        def say(en: str, zh: str) -> str:
            return zh if self.view.language == "zh" else en

        text = self._templates.get_template(f"{template}.jinja").render(
            values,
            entity=request.entity,
            view=self.view,
            api=self.view.api,
            app=self.app,
            helper=self.helper,
            paths=self.paths,
            language=self.view.language,
            collection=request.route,
            say=say,
            js=partial(literal, quote=quote),
            text=lambda en, zh: literal(say(en, zh), quote),
            imports=partial(self._imports, self.paths[name]),
        )
        return re.sub(r"\n{3,}", "\n\n", re.sub(r"(<script.*>\n)\n+", r"\1", text)).lstrip("\n")

    def _source(self, stock: jinja2.Environment, name: str) -> str:
        """Adapted before it is filled, so that nothing from the schema is taken for code."""
        assert stock.loader
        source = stock.loader.get_source(stock, name)[0]
        source = re.sub("[«»]", "", source) if self.app.typed else re.sub("(?m)^ *«[^»]*»\n|«[^»]*»", "", source)
        if ".css" in name:
            return source
        quote, end = self.app.style

        def restyled(match: re.Match[str]) -> str:
            return end if match["end"] else match[0] if match["text"] is None else quote + match["text"] + quote

        return re.sub(rf"(?m){_NOT_SCRIPT}|'(?P<text>[^'\n]*)'|(?P<end>;$)", restyled, source)

    def _imports(self, importer: str, wanted: Mapping[str, str]) -> str:
        """Statements for `{package or path: "name, type Name, default as name"}`, grouped as linters expect."""
        quote, end = self.app.style
        statements = []
        for source, listed in wanted.items():
            is_own = source.startswith(self.app.src) and bool(re.search(r"\.(?:[jt]sx?|vue|module\.css)$", source))
            specifier = self.app.specifier(source, importer) if is_own else source
            names = [name for name in map(str.strip, listed.split(",")) if name]
            names = [name for name in names if self.app.typed or not name.startswith("type ")]
            if names:
                group = 0 if not is_own else 3 if specifier.startswith("./") else 2 if specifier[0] == "." else 1
                statements.append(
                    (group, specifier.lower(), f"import {_clause(names)} from {quote}{specifier}{quote}{end}")
                )
        groups = groupby(sorted(statements), key=lambda each: each[0])
        return "\n\n".join("\n".join(each[2] for each in group) for _, group in groups)


def _clause(names: list[str]) -> str:
    default = [name.removeprefix("default as ") for name in names if name.startswith("default as ")]
    named = [name for name in names if not name.startswith("default as ")]
    named.sort(key=lambda name: [(char.lower(), char) for char in name.removeprefix("type ")])
    if not default and all(name.startswith("type ") for name in named):
        return f"type {{ {', '.join(name.removeprefix('type ') for name in named)} }}"
    return ", ".join(default + [f"{{ {', '.join(named)} }}"] * bool(named))
