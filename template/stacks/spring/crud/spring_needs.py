"""What stands between a generated Spring module and a running one: clashes, dependencies and steps left to people."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from spring_security import Security
from spring_sources import Place, Sources

from handrail.crud.notes import TENANT, UNWIRED, about_owners, needs_tenant, refuse_clash
from handrail.crud.repository import commonest
from handrail.crud.target import Request
from handrail.source.masking import without_comments

LIBRARIES = {"mybatis-plus": "mybatis-plus", "data-jpa": "jpa", "mybatis": "mybatis", "jooq": "jOOQ", "r2dbc": "R2DBC"}
MYBATIS_PLUS_STARTERS = {2: "boot", 3: "spring-boot3"}
DRIVERS = {
    "mysql": ("mysql|mariadb", "com.mysql:mysql-connector-j"),
    "postgresql": ("postgresql", "org.postgresql:postgresql"),
    "sqlite": ("sqlite", "org.xerial:sqlite-jdbc"),
}

NO_USER_ID = {
    "en": "{path} takes the principal's name for the user id. If it is not, put the id there: {columns} need it.",
    "zh": "{path} 把登录主体的名称当作用户 ID。如果两者不同，请在那里改为真正的 ID：{columns} 要用到它。",
}
GRANT = {
    "en": "Grant these permissions to the roles that need them: {names}",
    "zh": "请把这些权限授予相应的角色：{names}",
}
ANY_USER = {
    "en": "Any signed-in user may call the routes, unless your security rules say otherwise. Restrict them if need be.",
    "zh": "除非现有的安全规则另有限制，任何已登录用户都能调用这些接口；请按需加上权限。",
}
NOT_JACKSON = {
    "en": "{path} replaces Jackson, whose annotations set the JSON form of ids and times. Check those in an answer.",
    "zh": "{path} 替换了 Jackson，而 ID 和时间的 JSON 格式由 Jackson 注解决定，请检查接口返回的这些字段。",
}
NO_ENVELOPE = {
    "en": "The routes answer with HTTP statuses and plain JSON, which generated pages expect, not with {name}.",
    "zh": "生成的接口使用 HTTP 状态码和不带包装的 JSON（生成的页面依赖这一点），没有使用 {name}。",
}
NOT_SCANNED = {"en": "Add {package} to @MapperScan in {path}.", "zh": "请把 {package} 加入 {path} 的 @MapperScan。"}
NO_TESTS = {
    "en": "No test was written, as the module has no test library. Add it and run this again.",
    "zh": "该模块没有测试依赖，因此未生成测试。添加依赖后重新运行即可。",
}
FORMAT = {"en": "The build checks formatting: run `{goal}` first.", "zh": "构建会检查代码格式，请先运行 `{goal}`。"}
MIXED_CASE = {
    "en": "Spring's usual naming strategy rewrites {name} in snake case. Configure one that keeps quoted names.",
    "zh": "Spring 默认的命名策略会把 {name} 改写成小写下划线形式，请配置一个不改写带引号名称的策略。",
}


def library_of(request: Request, sources: Sources) -> str:
    """The persistence library, or whatever else about the project rules our templates out."""
    if not sources.files and request.repository.find("**/src/main/kotlin/**/*.kt", under=request.folder):
        return "Kotlin"
    if "starter-webflux" in sources.build and not re.search(r"starter-web(?:mvc)?\b", sources.build):
        return "WebFlux"
    declared = (library for artifact, library in LIBRARIES.items() if artifact in sources.build)
    return str(request.project.facts.get("persistence") or next(declared, "jpa"))


def refuse_clashes(request: Request, sources: Sources, names: Collection[str], route: str) -> None:
    """Beans, entities and MyBatis's aliases go by simple name, so a namesake in any package is a clash."""
    managed = re.compile(r"@(?:\w*Controller|Service|Repository|Component|Mapper|Entity|TableName)\b|\binterface\b")
    for file in sources.named(*names):
        if managed.search(file.code):
            refuse_clash(request, file.path, file.name)
    refuse_clash(request, sources.mappings.get(route, ""), route)


def rewritten_names(request: Request, sources: Sources) -> list[str]:
    """The table's names that Spring's naming strategy for JPA would turn into different ones."""
    table = request.entity.table
    names = [table.name, *(column.name for column in table.columns)] if library_of(request, sources) == "jpa" else []
    return [name for name in names if re.search(_rewritten(request), name)]


def _rewritten(request: Request) -> str:
    """The strategy lower-cases names and parts their words. Only PostgreSQL minds the first."""
    return "[A-Z]" if request.entity.table.dialect == "postgresql" else r"[a-z\d][A-Z][a-z\d]"


def can_keep_names(request: Request, sources: Sources) -> bool:
    """Whether quoted names are left alone, as they are from Boot 4, or can be without changing existing entities."""
    others = [file for file in sources.having("PhysicalNamingStrategy") if file.name != "QuotedNames"]
    configured = request.repository.search(r"physical[-_]\w*strategy", "**/main/resources/application*")
    quoting = sources.having(rf'name\s*=\s*"(?:`|\\")[^"]*{_rewritten(request)}') and not sources.named("QuotedNames")
    return sources.boot_version > 3 or (sources.boot_version == 3 and not (others or quoting or any(configured)))


def dependencies(request: Request, sources: Sources, library: str, module: str) -> list[str]:
    starter = "org.springframework.boot:spring-boot-starter-"
    flavour = MYBATIS_PLUS_STARTERS.get(sources.boot_version, "spring-boot4")
    needs = [
        (r"starter-web|import org\.springframework\.web\.", f"{starter}web"),
        (r"data[-.]jpa", f"{starter}data-jpa")
        if library == "jpa"
        else (r"mybatis-?plus", f"com.baomidou:mybatis-plus-{flavour}-starter"),
    ]
    if not sources.having(r"@Entity\b|@TableName\b") and request.entity.table.dialect in DRIVERS:
        needs.append(DRIVERS[request.entity.table.dialect])
    lacking = [name for sign, name in needs if not re.search(sign, sources.build) and not sources.having(sign)]
    # Imports prove nothing here: with the API alone, code compiles and nothing is validated.
    if not any(
        re.search("starter-validation|hibernate-validator", sources.build_of(each))
        for each in sources.reached_from(module)
    ):
        lacking.append(f"{starter}validation")
    return lacking if sources.builds and sources.has_test_library(module) else [*lacking, f"{starter}test"]


def notes(
    request: Request, sources: Sources, security: Security, resolver: str, store: Place, can_test: bool
) -> Iterator[str]:
    say, entity = request.project.say, request.entity
    written = request.repository.read(resolver)
    stamped = [field.column.name for field in entity.having("created_by", "updated_by", "owner")]
    if not security.framework and "user" not in security.helpers:
        if "new Caller(" not in without_comments(resolver, written):
            yield say(UNWIRED, name="current()", path=resolver)
    elif needs_tenant(request) and "tenant" not in security.helpers and (not written or "tenantId = null" in written):
        yield say(TENANT, path=resolver)
    yield from about_owners(request)
    if stamped and security.framework in ("spring-security", "shiro") and "user" not in security.helpers:
        yield say(NO_USER_ID, path=resolver, columns=", ".join(stamped))
    if security.permissions:
        yield say(GRANT, names=", ".join(security.permissions))
    elif security.framework or "user" in security.helpers:
        yield say(ANY_USER)
    if converters := sources.having(r"new (?:FastJson|Gson)HttpMessageConverter"):
        yield say(NOT_JACKSON, path=converters[0].path)
    returned = (re.findall(r"public (\w+)(?:<.*>)? \w+\(", file.code) for file in sources.controllers)
    usual = commonest(name for names in returned for name in names) or ""
    if re.fullmatch(r"R|\w*Result|(?:Api|Base|Common)?Resp(?:onse)?", usual):
        yield say(NO_ENVELOPE, name=usual)
    if (scans := sources.having(r"@MapperScan\(")) and not any(_scans(file.code, store) for file in scans):
        yield say(NOT_SCANNED, package=store.package, path=scans[0].path)
    if (rewritten := rewritten_names(request, sources)) and not can_keep_names(request, sources):
        yield say(MIXED_CASE, name=rewritten[0])
    if not can_test:
        yield say(NO_TESTS)
    if "spotless" in sources.build:
        yield say(FORMAT, goal="mvn spotless:apply" if "<project" in sources.build else "gradle spotlessApply")


def _scans(code: str, store: Place) -> bool:
    """Whether the file's @MapperScan covers the package. One that names no package outright is trusted."""
    patterns = re.findall(r'"([\w.*]+)"', code.partition("@MapperScan(")[2].partition(")")[0])
    regexes = (re.escape(each).replace(r"\.\*\*", r"(?:\.\w+)*").replace(r"\*", r"\w*") for each in patterns)
    return not patterns or any(re.match(rf"{regex}(?:\.|$)", store.package) for regex in regexes)
