"""A Spring Boot module on MyBatis-Plus or JPA: controller, service, data access, and mapper or repository."""

from __future__ import annotations

from spring_fields import TYPES, Fields, Property, class_name
from spring_format import Style, java_files
from spring_inheritance import base_for
from spring_layout import Layout
from spring_needs import can_keep_names, dependencies, library_of, notes, refuse_clashes, rewritten_names
from spring_security import security_of
from spring_sources import Place, Sources

from handrail.crud.names import Name, identifier
from handrail.crud.target import Guided, Plan, Request

STORES = {"mybatis-plus": "mapper", "jpa": "repository"}
WEB_SUPPORT = ("CrudController", "CrudError", "CallerResolver")
ENTITY_SUPPORT = ("UntypedTextHandler", "UuidHandler", "QuotedNames")
SUPPORT = (
    "Caller",
    "CrudEdits",
    "CrudException",
    "CrudFilter",
    "CrudPage",
    "CrudQuery",
    "CrudRowFilter",
    "CrudRules",
    "CrudValues",
    "OneOf",
)

NO_TEMPLATE = {
    "en": "the Spring templates are for Java with Spring MVC, on MyBatis-Plus or JPA; this project uses {found}",
    "zh": "Spring 模板只支持 Java + Spring MVC，持久层为 MyBatis-Plus 或 JPA；本项目用的是 {found}",
}
NO_SUBQUERY = {
    "en": "its rows belong to the tenant or owner of the row that {column} names, and the JPA templates can keep them "
    "apart that way only on Spring Boot 3 or later",
    "zh": "它的数据归属于 {column} 所引用记录的租户或用户，而 JPA 模板只能在 Spring Boot 3 及以上按这种方式隔离数据",
}


def plan(request: Request) -> Plan:
    entity, sources = request.entity, Sources(request.repository, request.folder)
    library = library_of(request, sources)
    if library not in STORES:
        raise Guided(request.project.say(NO_TEMPLATE, found=library))
    if library == "jpa" and sources.boot_version < 3 and request.rules.scopes:
        column = f"{entity.table.name}.{request.rules.scopes[0].field.column.name}"
        raise Guided(request.project.say(NO_SUBQUERY, column=column))
    layout, style = Layout(request, sources), Style.of(sources)
    names, places = _classes(layout, library)
    refuse_clashes(request, sources, names.values(), layout.mapping)

    web, model = places[names["controller"]], places[names["entity"]]
    base = base_for(entity, layout.entities, sources, model.module)
    java = Fields(entity, TYPES, base.types if base else {})
    subject = (layout.home.package.rpartition(".")[2], entity.name.camel)
    security = security_of(sources, web.module, subject)
    support = _support(layout, places[names["service"]], web, model)
    places |= support | ({base.file.name: base.file.place} if base else {})
    rewritten = rewritten_names(request, sources)
    values = {
        "names": names,
        "java": java,
        "filters": [(each, Property(each.name.camel, TYPES[each.field.kind])) for each in entity.filters],
        "base": base.file.name if base else "",
        "library": library,
        "mapping": layout.mapping,
        "security": security,
        "resolver_bean": _resolver_bean(sources, support["CallerResolver"]),
        "rewritten": rewritten,
        "needs_quoted_names": rewritten and sources.boot_version == 3 and can_keep_names(request, sources),
        "ee": "javax" if sources.boot_version < 3 else "jakarta",
        "jackson": "com.fasterxml.jackson" if sources.boot_version < 4 else "tools.jackson",
        "lombok": all(
            "lombok" in sources.build_of(place.module) or _uses_lombok(sources, place) for place in (web, model)
        ),
        "has_paging_plugin": bool(sources.having(r"new Pagination(?:Inner)?Interceptor\(")),
        "has_own_time_format": bool(sources.having(r"LocalDateTime(?:Des|S)erializer\b")),
    }

    def written(template: str, source_set: str = "main") -> dict[str, str]:
        files = java_files(request.render(f"{template}.java.jinja", **values), places, style)
        return {places[name].path(name, source_set): text for name, text in files.items()}

    result = Plan(
        shared=written("support") | written("support_rules") | written("support_web"),
        route=layout.context_path + layout.mapping,
    )
    for template in ("entity", library, "messages", "service", "controller", *["rules"] * request.rules.has_steps):
        result.files |= written(template)
    can_test = sources.has_test_library(web.module)
    if can_test:
        result.files |= written("test", "test")
        result.verify = sources.test_command(web.module, names["test"])
    result.dependencies = dependencies(request, sources, library, web.module)
    resolver = support["CallerResolver"].path("CallerResolver")
    result.notes = list(notes(request, sources, security, resolver, places[names["store"]], can_test))
    return result


def _classes(layout: Layout, library: str) -> tuple[dict[str, str], dict[str, Place]]:
    """The table's classes by their part in the module, and each one's package."""
    name, store = layout.request.entity.name, STORES[library]
    service, implementation = layout.service_names(name)
    classes = {
        "entity": (class_name(name), "entity"),
        "key": (f"{name.pascal}Key", "entity"),
        "store": (name.pascal + store.capitalize(), store),
        "dao": (f"{name.pascal}Dao", "dao"),
        "create_request": (f"{name.pascal}CreateRequest", "request"),
        "update_request": (f"{name.pascal}UpdateRequest", "request"),
        "query": (f"{name.pascal}Query", "query"),
        "response": (f"{name.pascal}Response", "response"),
        "rules": (f"{name.pascal}Rules", "service"),
        "service": (service, "service"),
        "controller": (f"{name.pascal}Controller", "controller"),
        "test": (f"{name.pascal}ControllerTest", "controller"),
    }
    places = {each: layout.place_of(kind) for each, kind in classes.values()}
    places.setdefault(implementation, places[service] if layout.is_by_feature else places[service] / "impl")
    return {part: each for part, (each, _) in classes.items()} | {"implementation": implementation}, places


def _support(layout: Layout, service: Place, web: Place, model: Place) -> dict[str, Place]:
    """Where the classes that all tables share are, or else where they go: each in the lowest module that needs it."""
    sources, package = layout.sources, layout.base.package
    earlier = [file for file in sources.named("CallerResolver") if file.place.package.endswith(".crud")]
    if reachable := [file for file in earlier if sources.sees(web.module, file)]:
        package = max(reachable, key=lambda file: file.place.module == web.module).place.package
    elif earlier:
        area = "".join(Name.of(web.module[len(sources.folder) :]).words)
        package += f".{identifier(area, 'java')}.crud"
    else:
        has_common = any(Place("", f"{package}.common").holds(file.place) for file in sources.files)
        package += ".common.crud" if has_common else ".crud"
    modules = ((SUPPORT, service), (WEB_SUPPORT, web), (ENTITY_SUPPORT, model))
    places = {name: Place(place.module, package) for names, place in modules for name in names}
    return places | {file.name: file.place for file in sources.named(*places) if file.place.package == package}


def _uses_lombok(sources: Sources, place: Place) -> bool:
    return any(file.place.module == place.module and "import lombok." in file.text for file in sources.files)


def _resolver_bean(sources: Sources, place: Place) -> str:
    """A name for the resolver's bean, if another module has one with the default name."""
    return f"{place.package}.CallerResolver" if sources.named("CallerResolver") else ""
