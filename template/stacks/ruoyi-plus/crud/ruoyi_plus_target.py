"""A RuoYi-Vue-Plus 5 module in the framework's own shape, with permissions, export and menu SQL."""

from __future__ import annotations

import hashlib
import re
import shlex
from pathlib import Path

from ruoyi_plus_layout import Framework, business_name, home_of
from spring_fields import TYPES, Fields, class_name
from spring_format import Style, java_files
from spring_needs import NO_TESTS, refuse_clashes
from spring_sources import Place, Sources

from handrail.core.errors import Refusal
from handrail.crud import notes
from handrail.crud.entity import Entity, Field
from handrail.crud.escaping import literal, sql_name
from handrail.crud.model import Kind
from handrail.crud.rules import rules_of
from handrail.crud.ruoyi import dictionary_of, labels_of, message_language, named_dictionary
from handrail.crud.target import Guided, Plan, Registration, Request

# The framework formats, fills and exports `Date`.
RUOYI_TYPES: dict[Kind, str] = {**TYPES, "datetime": "Date", "instant": "Date"}
# What BaseEntity maps, and the role of a column that each of them suits.
AUDIT = {
    "createDept": ("Long", "created_dept"),
    "createBy": ("Long", "created_by"),
    "createTime": ("Date", "created_at"),
    "updateBy": ("Long", "updated_by"),
    "updateTime": ("Date", "updated_at"),
}
UNMAPPED = ("params", "searchValue")

NOT_VERSION_5 = {
    "en": "the templates are for RuoYi-Vue-Plus 5, and this project lacks its {name}",
    "zh": "模板适用于 RuoYi-Vue-Plus 5，而本项目中没有它的 {name}",
}
OTHER_TENANT = {
    "en": "the framework keeps tenants apart only by a column called tenant_id, and this table's is {column}",
    "zh": "框架只按名为 tenant_id 的列隔离租户，而这张表的租户列是 {column}",
}
STILL_EXCLUDED = {
    "en": "{table} has a tenant_id, but tenant.excludes in {path} lists it, so every tenant would see every row. Take "
    "it off that list. If the rows are meant to be shared, give the column the role `data` under crud.roles.",
    "zh": "{table} 有 tenant_id 字段，却列在 {path} 的 tenant.excludes 中，各租户将能看到彼此的数据。"
    "请把它从该列表中移除；如果数据本就需要共享，请在 crud.roles 中把这一列设为 `data`。",
}
NO_FRAMEWORK = {
    "en": "The module needs RuoYi-Vue-Plus 5 around it, and its code is not in this repository.",
    "zh": "生成的模块需要放在 RuoYi-Vue-Plus 5 工程中，而本仓库里还没有它的代码。",
}
RUN_MENU = {
    "en": "Run {path} on the database to add the menu, then grant it to the roles that need it.",
    "zh": "请在数据库中执行 {path} 以添加菜单，再把菜单授权给相应的角色。",
}
EXCLUDE_TENANT = {
    "en": "{table} has no tenant_id, so add it to tenant.excludes in application.yml; otherwise every query fails.",
    "zh": "{table} 没有 tenant_id 字段，请把它加入 application.yml 的 tenant.excludes，否则所有查询都会报错。",
}
PAGES_ELSEWHERE = {
    "en": "This repository has no web part, so the page and its two API files were not written. To get them, install "
    "Handrail in your plus-ui checkout and run this there (after --sql, add any later scripts that alter the table): "
    "{command}",
    "zh": "本仓库没有 Web 前端，因此未生成页面和两个 API 文件。请在 plus-ui 仓库中安装 Handrail，再在那里运行"
    "（如果之后还有脚本改过这张表，请一并列在 --sql 后面）：{command}",
}
STARTERS = ("doc", "excel", "idempotent", "log", "mybatis", "security", "tenant", "web")


def plan(request: Request) -> Plan:
    entity, say = request.entity, request.project.say
    sources = Sources(request.repository, request.folder)
    framework = Framework(request, sources)
    if missing := framework.missing():
        raise Guided(say(NOT_VERSION_5, name=missing))
    table = sql_name(entity.table.name, entity.table.dialect)  # the tenant plugin compares it quotes and all
    _require_tenants_kept_apart(request, framework, table)
    home, style = home_of(request, sources, framework), Style.of(sources)
    module = home.package.rpartition(".")[2]
    business = business_name(entity, module, sources.mappings)
    route = f"/{module}/{business}"
    names, places = _classes(entity, home, framework)
    refuse_clashes(request, sources, names.values(), route)

    inherited = _inherited(entity)
    images = _images(entity) if sources.named("TransConstant") or sources.having(r"\.TransConstant;") else []
    rules = rules_of(entity, message_language(entity, request.project.language), tenant_is_optional=True)
    values = {
        "rules": rules,
        "has_tenants": framework.has_tenants,
        "dictionary_of": dictionary_of,
        "labels_of": labels_of,
        "named_dictionary": named_dictionary,
        "names": names,
        "java": Fields(entity, RUOYI_TYPES, inherited or {}),
        "base": "" if inherited is None else "TenantEntity" if "tenantId" in inherited else "BaseEntity",
        "excluded": [name for name in AUDIT if name not in (inherited or {})],
        "common": framework.common,
        "excel": framework.excel,
        "images": images,
        "lombok": True,
        "sheet": re.sub(r"[\\/*?:\[\]\x27]", " ", entity.label)[:31].strip() or business,  # what Excel allows in a name
        "options_pattern": _options_pattern,
        "excel_labels": _excel_labels,
        "mapping": route,
        "permission": f"{module}:{business}",
    }

    def written(template: str, source_set: str = "main") -> dict[str, str]:
        files = java_files(request.render(f"{template}.java.jinja", **values), places, style)
        return {places[name].path(name, source_set): text for name, text in files.items()}

    result = Plan(files=written("domain") | written("service") | written("controller"), route=route)
    result.files |= written("spring/rules") if rules.has_steps else {}
    result.shared = written("support") | written("spring/support_rules")
    result.notes += notes.about_owners(request)
    mapper = f"{places[names['store']].package}.{names['store']}"
    xml = f"{home.module}src/main/resources/mapper/{module}/{names['store']}.xml"
    result.files[xml] = request.render("mapper.xml.jinja", mapper=mapper)
    menu = f"{request.folder}script/sql/menu/{module}/{business}Menu.sql"
    result.files[menu] = request.render("menu.sql.jinja", menu_id=_menu_id(route), business=business, **values)
    result.notes.append(say(RUN_MENU, path=menu))
    if sources.has_test_library(test_module := places[names["test"]].module):
        result.files |= written("test", "test")
        result.verify = sources.test_command(test_module, names["test"])
    else:
        result.notes.append(say(NO_TESTS))
    if not sources.files:
        result.notes.append(say(NO_FRAMEWORK))
    if "web" not in request.project.facts["parts"]:
        result.notes.append(say(PAGES_ELSEWHERE, command=_pages_command(request, route)))
    build = sources.build_of(home.module)
    starters = (*STARTERS, "translation") if images else STARTERS
    result.dependencies = [f"{framework.prefix}-common-{name}" for name in starters if f"-common-{name}<" not in build]
    if not entity.tenant and framework.has_tenants:
        by_hand = say(EXCLUDE_TENANT, table=table)
        result.registrations.append(Registration(framework.settings, lambda text: _exclude(text, table), by_hand))
    return result


def _require_tenants_kept_apart(request: Request, framework: Framework, table: str) -> None:
    """The generated queries have no tenant condition of their own: the framework's plugin adds it."""
    tenant, say = request.entity.tenant, request.project.say
    if tenant and tenant.column.name.lower() != "tenant_id":
        raise Guided(say(OTHER_TENANT, column=tenant.column.name))
    settings = request.repository.read(framework.settings)
    if tenant and _exclude(settings, table) == settings:
        raise Refusal(say(STILL_EXCLUDED, table=table, path=framework.settings), "NEED_INPUT")


def _classes(entity: Entity, home: Place, framework: Framework) -> tuple[dict[str, str], dict[str, Place]]:
    """The table's classes by their part in the module, and each one's package."""
    name = entity.name.pascal
    # The framework keeps its test library, and so its tests, in the application's module.
    tested = home.module if framework.sources.has_test_library(home.module) else framework.application
    classes = {
        "entity": (class_name(entity.name), home / "domain"),
        "bo": (f"{name}Bo", home / "domain.bo"),
        "vo": (f"{name}Vo", home / "domain.vo"),
        "store": (f"{name}Mapper", home / "mapper"),
        "service": (f"I{name}Service", home / "service"),
        "implementation": (f"{name}ServiceImpl", home / "service.impl"),
        "rules": (f"{name}Rules", home / "service.impl"),
        "controller": (f"{name}Controller", home / "controller"),
        "test": (f"{name}ServiceTest", Place(tested, home.package) / "service"),
    }
    handlers = dict.fromkeys(("UntypedTextHandler", "UuidHandler"), home / "handler")
    handlers |= dict.fromkeys(("CrudEdits", "CrudRules"), home / "support")
    handlers |= {file.name: file.place for file in framework.sources.named("UuidHandler")}  # a bean, so only one
    return {part: each for part, (each, _) in classes.items()}, dict(classes.values()) | handlers


def _inherited(entity: Entity) -> dict[str, str] | None:
    """The types of the table's properties that a base class declares. None if it has one that they would misread."""
    inherited = {}
    for field in entity.fields:
        name, own = field.name.camel, RUOYI_TYPES.get(field.kind, "").replace("Integer", "Long")
        is_plain = field.column.name.lower() == field.name.snake
        if name in UNMAPPED or (name in AUDIT and (AUDIT[name] != (own, field.role) or not is_plain)):
            return None
        if name in AUDIT or (field.role == "tenant" and own == "String" and name == "tenantId"):
            inherited[name] = own
    return inherited


def _images(entity: Entity) -> list[Field]:
    """The columns that hold uploads' ids, and to which the Vo can add `<name>Url` for the page's preview."""
    taken = {field.name.camel for field in entity.fields}
    texts = (field for field in entity.editable if field.kind == "text" and not field.options)
    return [field for field in texts if field.name.words[-1] == "image" and f"{field.name.camel}Url" not in taken]


def _pages_command(request: Request, route: str) -> str:
    """What gives a separate plus-ui checkout the pages for this very route."""
    table = request.entity.table
    if table.source.startswith("$"):
        schema = ["--url-env", table.source[1:]]
    else:
        schema = ["--dialect", table.dialect, "--sql", str(Path(request.project.root, table.source.rpartition(":")[0]))]
    naming = ["--name", request.entity.name.pascal, "--module", route.strip("/")]
    return shlex.join(["python3", ".claude/handrail", "crud", table.name, *naming, *schema])


def _menu_id(route: str) -> int:
    """The first of six ids. They are the same on every run, and below any that the framework will assign."""
    return 10**18 + int(hashlib.sha256(route.encode()).hexdigest(), 16) % 10**16 * 10


def _exclude(settings: str, table: str) -> str | None:
    listed = re.search(
        r"(?m)^tenant:.*\n(?:[ #].*\n|\n)*? +excludes:[^\n\[]*\n((?: *#.*\n|( *- ).*\n)+)", f"{settings}\n"
    )
    if not listed or not listed[2]:
        return None
    name = table if re.fullmatch(r"\w+", table) else literal(table)
    if re.search(rf"(?m)- +['\"]?{re.escape(name)}['\"]?\s*(?:#|$)", listed[1]):
        return settings
    end = listed.start(2) + len(listed.string[listed.start(2) :].partition("\n")[0])
    return f"{settings[:end]}\n{listed[2]}{name}{settings[end:]}"


def _options_pattern(field: Field) -> str:
    return "|".join(re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", str(option.value)) for option in field.options)


def _excel_labels(field: Field) -> str:
    """The framework's `0=on,1=off`, if the options have labels and that form can carry them."""
    pairs = [(str(option.value), option.label) for option in field.options]
    is_useful = any(value != label for value, label in pairs) and not re.search("[,=]", "".join(map("".join, pairs)))
    return ",".join(map("=".join, pairs)) if is_useful else ""
