"""A Gin and GORM module: handler, service, repository, model and the types on the wire."""

from __future__ import annotations

import re
from posixpath import dirname

from go_fields import Fields, exported, fits_base_model
from go_format import go_file
from go_layout import LAYERS, Module, Package
from go_routes import Mount, mount_of, mounted, serving_file

from handrail.crud import notes
from handrail.crud.guidance import ODD_NAME
from handrail.crud.target import Guided, Plan, Registration, Request, entering

NEEDED = ("github.com/gin-gonic/gin", "gorm.io/gorm")
OTHERS = (
    r"labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|beego|go-zero|kratos|jinzhu/gorm|entgo\.io|sqlx|xorm|bun\b"
)
# Each type's layer, and its name after the entity's.
TYPES = {
    "input": ("dto", "Input"),
    "create_request": ("dto", "CreateRequest"),
    "update_request": ("dto", "UpdateRequest"),
    "response": ("dto", "Response"),
    "listing": ("dto", "Listing"),
    "repository": ("repository", "Repository"),
    "store": ("service", "Store"),
    "service": ("service", "Service"),
    "handler": ("handler", "Handler"),
}

NO_TEMPLATE = {
    "en": "the Go templates are for Gin with GORM on Go 1.18 or later; this project uses {found}",
    "zh": "Go 模板只支持 Go 1.18 及以上的 Gin + GORM；本项目用的是 {found}",
}
MOUNT = {
    "en": "Mount the routes behind your authentication: import {path} and call {call}.",
    "zh": "请在认证中间件之后挂载路由：导入 {path} 并调用 {call}。",
}
CASBIN = {
    "en": "Casbin guards the routes: grant roles GET and POST on {route}, and GET, PUT and DELETE on {route}/{key}.",
    "zh": "接口受 Casbin 保护：请为角色授予 {route} 的 GET、POST，以及 {route}/{key} 的 GET、PUT、DELETE 权限。",
}
NO_MODULE = {
    "en": "There is no go.mod yet; the imports assume `go mod init {path}`.",
    "zh": "还没有 go.mod；生成的代码假定模块由 `go mod init {path}` 创建。",
}


def plan(request: Request) -> Plan:
    entity, say, module = request.entity, request.project.say, Module(request)
    if found := _unsupported(request, module):
        raise Guided(say(NO_TEMPLATE, found=found))
    if dotted := [column.name for column in entity.table.columns if "." in column.name]:
        raise Guided(say(ODD_NAME, name=repr(dotted[0])))  # GORM takes what is before a dot for a table
    packages, mount = module.packages, mount_of(module)
    crud, auth = (module.package(f"{module.root}internal/{name}") for name in ("crud", "crudauth"))
    callers = {packages["handler"].folder, dirname(mount.path) if mount else ""}  # these will import the new code
    database = module.shared_database(callers)
    base = module.base_model() if fits_base_model(entity) else None
    user, tenant = (module.caller_source(what, {*callers, auth.folder}) for what in ("User", "Tenant"))
    names, collection = _names(request, module), request.route.rpartition("/")[2]
    notes.refuse_clash(request, serving_file(module, collection), f"/{collection}")
    go = Fields(entity, base is not None)
    # Each file gets only the repository's packages that it needs: in another, `auth` or `db` may be a variable.
    external = [("repository", database), ("model", base), ("caller", user), ("caller", tenant)]
    # An area's name may be that of several layers' packages, or of a variable, so those go by their layer's.
    aliases = {each: each.name for each in packages.values()}
    if len(set(aliases.values())) < len(aliases) or "".join(entity.name.words) in aliases.values():
        aliases = {each: layer for layer, each in reversed(packages.items())}

    def written(template: str, package: Package) -> str:
        def qualified(owner: Package, name: str) -> str:
            return name if owner == package else f"{aliases.get(owner, owner.name)}.{name}"

        body = request.render(
            f"{template}.go.jinja",
            go=go,
            names=names,
            ref={part: qualified(packages[TYPES.get(part, ("model",))[0]], name) for part, name in names.items()},
            new={part: qualified(packages[TYPES[part][0]], f"New{names[part]}") for part in TYPES},
            database=qualified(*database) if database else "",
            base=qualified(*base) if base else "",
            user=user[1] if user else "",
            tenant=tenant[1] if tenant else "",
        )
        needed = [each[0] for file, each in external if file == template and each and each[0] and each[0].folder]
        named = [(each.name, each) for each in (crud, auth, *needed)] + [(name, each) for each, name in aliases.items()]
        return go_file(package.name, body, {name: each.path for name, each in named if each != package})

    result = Plan(route=f"{mount.prefix if mount else '/api'}/{collection}")
    stem = f"{entity.name.snake}_" if names["service"] != "Service" else ""
    for template in (*LAYERS, "handler_test"):
        package = packages[template.removesuffix("_test")]
        result.files[f"{package.folder}/{stem}{template}.go"] = written(template, package)
    result.shared = _support(request, crud)
    caller = f"{auth.folder}/caller.go"
    result.shared[caller] = written("caller", auth)
    _register(request, result, mount, packages["handler"], names["register"], needs_database=not database)

    result.dependencies = [name for name in NEEDED if f"{name} " not in module.manifest]
    if not module.manifest:
        result.notes.append(say(NO_MODULE, path=module.path))
    current = request.repository.read(caller) or result.shared[caller]
    if "return crud.Caller{}, crud.ErrUnauthenticated" in current:
        result.notes.append(say(notes.UNWIRED, name="Caller", path=caller))
    elif notes.needs_tenant(request) and 'TenantID: ""' in current:
        result.notes.append(say(notes.TENANT, path=caller))
    elif not entity.having("tenant", "owner") and not request.rules.scopes and "casbin" not in module.manifest:
        result.notes.append(say(notes.SIGNED_IN, path=f"{packages['handler'].folder}/{stem}handler.go"))
    result.notes += notes.about_owners(request)
    if "casbin" in module.manifest:
        key = "/".join(f":{field.name.camel}" for field in entity.key)
        result.notes.append(say(CASBIN, route=result.route, key=key))
    tested = packages["handler"].folder.removeprefix(module.root)
    result.verify = f"{entering(module.root)}go build ./... && go test ./{tested}"
    return result


def _support(request: Request, crud: Package) -> dict[str, str]:
    source = "".join(request.render(f"support{part}.go.jinja") for part in ("", "_types", "_rules"))
    _, *parts = re.split(r"(?m)^// file: (\S+)\n", source)
    return {f"{crud.folder}/{name}": go_file(crud.name, text, {}) for name, text in zip(parts[::2], parts[1::2])}


def _unsupported(request: Request, module: Module) -> str:
    version = re.search(r"(?m)^go 1\.(\d+)", module.manifest)
    if version and int(version[1]) < 18:
        return version[0]
    direct = re.sub(r".*// indirect", "", module.manifest)
    if all(f"{name} " in direct for name in NEEDED):
        return ""
    other, library = re.search(OTHERS, direct), request.project.facts.get("persistence", "")
    uses_net_http = NEEDED[0] not in direct and any("http.ResponseWriter" in text for text in module.files.values())
    return other[0] if other else "net/http" if uses_net_http else "" if library in ("", "gorm") else str(library)


def _names(request: Request, module: Module) -> dict[str, str]:
    """The table's types. In a package of its own they need not repeat its name."""
    name, packages = exported(request.entity.name), module.packages.values()
    own = "".join(request.entity.name.words)
    is_alone = all(each.folder == f"{module.root}internal/{own}" for each in packages) and not any(
        name == suffix for _, suffix in TYPES.values()
    )
    prefix = "" if is_alone else name
    names = {part: prefix + suffix for part, (_, suffix) in TYPES.items()}
    names |= {"model": name, "register": f"Register{prefix}Routes"}
    declared = re.compile(rf"(?m)^(?:type|func|var) ({'|'.join(names.values())})\b")
    for path, text in module.files.items():
        if any(dirname(path) == each.folder for each in packages) and (match := declared.search(text)):
            notes.refuse_clash(request, path, match[1])
    return names


def _register(
    request: Request, result: Plan, mount: Mount | None, package: Package, function: str, *, needs_database: bool
) -> None:
    router = mount.router if mount else 'router.Group("/api")'
    database = mount.database if mount else ""
    call = f"{function}({router}, {database or 'db'})" if needs_database else f"{function}({router})"
    by_hand = request.project.say(MOUNT, path=package.path, call=f"{package.name}.{call}")
    if mount is None or (needs_database and not database):
        result.notes.append(by_hand)
        return
    callee = None if dirname(mount.path) == package.folder else package
    result.registrations.append(Registration(mount.path, lambda text: mounted(text, mount, callee, call), by_hand))
