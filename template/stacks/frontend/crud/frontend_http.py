"""How the front end reaches its server: the repository's own request helper, or whatever the platform has."""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from frontend_app import App

from handrail.crud.names import Name

_HELPER = re.compile(r"request|http|api|client|axios|fetch|service", re.IGNORECASE)
_CHECKS_CODE = r"\bcode\s*[!=]==?|data\??\.code\b|\{[^{}]*\bcode\b[^{}]*\}\s*=\s*\w+\.data"
_SUCCESS = r"""(0|1|200|1000|2000|10000|20000|['"](?:0+|200)['"])(?![\w.])"""


@dataclass(frozen=True)
class Helper:
    # An `interceptor` acts on every uni.request. A `foreign` helper cannot be called, so requests go round it.
    kind: Literal["axios", "hey-api", "codegen", "interceptor", "foreign", "none"]
    path: str = ""
    name: str = ""  # its export, or `default`
    success: str = ""  # the `code` that it demands in every body, as a literal
    token: str = ""  # the module whose `getToken` gives a bearer token
    config: str = ""  # the module that has the server's address

    @property
    def is_unwired(self) -> bool:
        return self.kind == "foreign" and not self.token


def find_helper(app: App) -> Helper:
    for path, _ in app.search("createConfig", regex=r"^export const client = createClient\(\s*createConfig"):
        return Helper("hey-api", path, "client")
    for path, _ in app.search("OpenAPIConfig", regex=r"^export const request = <T>\(config: OpenAPIConfig"):
        return Helper("codegen", path, "request", config=posixpath.dirname(path) + "/OpenAPI.ts")
    for path, _ in app.search("addInterceptor", regex=r"""\buni\.addInterceptor\(\s*['"]request['"]"""):
        return Helper("interceptor", path)
    instances = app.search("xios.create", regex=r"\b(?:const|let|var) (\w+)(?:: *\w+)? *= *[aA]xios\.create\(")
    for path, match in sorted(instances, key=lambda each: "interceptors" not in each[1].string):
        text = match.string
        wrappers = re.findall(r"(?:function|const) (\w+)(?: = (?:async )?)?(?:<.*>)?\(\w+: AxiosRequestConfig\)", text)
        called = [name for name in wrappers if "request" in name.lower() and "intercept" not in name.lower()]
        export = next(filter(None, (_export_of(name, text) for name in (match[1], *called))), "")
        success = _success_code(app, text)
        if export and success is not None:
            return Helper("axios", path, export, success)
    callers = app.search(
        "uni.request(", "fetch(", "axios", "ofetch", "createAlova", "'ky'", '"ky"', "-request", "XMLHttpRequest"
    )
    for path, match in callers:
        text = match.string
        is_helper = _HELPER.search(path.removeprefix(app.src)) and not path.endswith(("vue", "sx"))
        if is_helper and re.search(r"(?i)authorization|token|base_?url|credentials", text):
            token = re.search(r"""import \{[^}]*\bgetToken\b[^}]*\} from ['"](.+?)['"]""", text)
            config = re.search(r"""import config from ['"](.+?)['"][\s\S]*\bconfig\.baseUrl""", text)
            return Helper(
                "foreign",
                path,
                token=_resolved(app, path, token[1]) if token and "Bearer" in text else "",
                config=_resolved(app, path, config[1]) if config else "",
            )
    return Helper("none")


def path_for(app: App, helper: Helper) -> str:
    """The collection's path, less what the helper's base URL already says."""
    route, source = app.request.route, helper.config or (helper.path if helper.kind != "foreign" else "")
    base = re.search(r"""\bbaseU(?:RL|rl)\s*[:=]\s*(.+)""", app.repository.read(source) if source else "")
    if not base or re.search(r"\b(?:rewrite|pathRewrite)\s*:", app.settings):  # a proxy takes the base off again
        return route
    names = [".env.development", ".env", ".env.example"]
    variables = "\n".join(app.repository.read(app.request.folder + name) for name in names)
    named = (
        re.search(rf"""(?m)^\w*{name}\s*=\s*['"]?([^\s'"]*)""", variables)
        for name in re.findall(r"[A-Z_]{4,}", base[1])
    )
    value = next(filter(None, named), None) or re.search(r"""['"`]([^'"`]*)['"`]""", base[1])
    prefix = urlsplit(value[1]).path.rstrip("/") if value else ""
    return route.removeprefix(prefix) if route.startswith(f"{prefix}/") else route


def ruoyi_helper(app: App) -> str:
    """The request helper of plus-ui, RuoYi-App and their kin."""
    path = next(iter(app.find(r"utils/request\.[jt]s", app.src)), "")
    return path if path and "tansParams" in app.repository.read(path) else ""


def speaks_ruoyi(app: App) -> bool:
    """Any other back end that is generated follows the shared contract, whatever the front end descends from."""
    backend = app.request.backend
    return backend == "ruoyi-plus" or (backend in ("none", "other") and bool(ruoyi_helper(app)))


def ruoyi_route(app: App) -> str:
    """`<module>/<business>`: the generated back end's, or else what RuoYi's own generator would choose."""
    request = app.request
    if request.backend == "ruoyi-plus" and not request.route.startswith("/api/"):
        return request.route.strip("/")
    words = request.entity.name.words
    is_whole = request.entity.name == Name.of(request.entity.table.name).singular
    has_prefix = is_whole and len(words) > 1 and words[1][0].isalpha()
    business = Name(words[has_prefix:]).camel
    if request.module.partition("/")[2] in (business, request.entity.name.camel):  # `--module` gives the whole route
        return request.module
    return (app.module.removeprefix("ruoyi-") or "system/") + business


def _export_of(name: str, text: str) -> str:
    if re.search(rf"(?m)^export default (?:(?:async )?function )?{name}\b(?!\.)", text):
        return "default"
    is_named = re.search(rf"(?m)^export (?:(?:const|(?:async )?function) {name}\b|\{{[^}}]*\b{name}\s*[,}}])", text)
    return name if is_named else ""


def _success_code(app: App, text: str) -> str | None:
    """Nothing if the helper demands no code; None if it demands one that cannot be read."""
    if not re.search(_CHECKS_CODE, text.replace("error.code", "").replace("err.code", "")):
        return ""
    if compared := re.search(rf"\bcode\s*(?:[!=]==?|\|\|)\s*{_SUCCESS}", text):
        return compared[1]
    if constant := re.search(r"\b\w*(?:SUCCESS|Success|OK)\w*", "".join(re.findall(r"\bcode\s*[!=]=.*\n", text))):
        return next(
            (match[1] for _, match in app.search(constant[0], regex=rf"\b{constant[0]}\s*[:=]\s*{_SUCCESS}")), None
        )
    return None


def _resolved(app: App, importer: str, specifier: str) -> str:
    if specifier.startswith("."):
        return posixpath.normpath(f"{posixpath.dirname(importer)}/{specifier}").removesuffix(".js") + ".js"
    return f"{app.src}{specifier.partition('/')[2].removesuffix('.js')}.js"
