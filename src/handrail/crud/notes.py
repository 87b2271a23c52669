"""What several back ends' targets have to tell the user."""

from __future__ import annotations

from ..core.errors import Refusal
from .target import Request

MAPPED = {
    "en": "{path} already maps this table, and a second model would conflict with it; build on that one",
    "zh": "{path} 已经映射了这张表，再定义一个模型会与它冲突，请基于现有模型编写",
}
CLASH = {
    "en": "{path} already has {name}. Extend it, or choose another name with --name.",
    "zh": "{path} 中已经有 {name}。请在它的基础上修改，或用 --name 换一个名字。",
}
UNWIRED = {
    "en": "No authentication was recognised, so every route answers 401 until `{name}` in {path} is filled in.",
    "zh": "未识别到认证方式，在补全 {path} 中的 `{name}` 之前，所有接口都返回 401。",
}
SIGNED_IN = {
    "en": "Every signed-in user may read and change every row. Add the permission rules to {path}.",
    "zh": "任何已登录用户都可以读写所有数据，请在 {path} 中补充权限规则。",
}
TENANT = {
    "en": "{path} must give the caller's tenant; without it, no tenant's rows can be reached.",
    "zh": "{path} 必须给出调用者的租户，否则访问不到任何租户的数据。",
}
OWN_ROWS = {
    "en": "Each user reaches only their own rows, by {column}. For a screen that shows everyone's, add "
    '"{table}.{column}": "data" to crud.roles in .claude/handrail.json and run this again.',
    "zh": "每个用户只能访问自己的数据（按 {column} 区分）。如果这是要查看所有人数据的管理页面，"
    '请在 .claude/handrail.json 的 crud.roles 中加入 "{table}.{column}": "data" 后重新运行。',
}
DATABASE = {
    "en": "{path} connects to the database in the environment variable DATABASE_URL.",
    "zh": "{path} 通过环境变量 DATABASE_URL 连接数据库。",
}
ADD_LINES = {"en": "Add to {path}: {lines}", "zh": "请在 {path} 中加入：{lines}"}


def refuse_clash(request: Request, path: str, name: str) -> None:
    """`path` is the file, if any, that has a class or route which a new module needs."""
    if path and request.is_first:
        raise Refusal(request.project.say(CLASH, path=path, name=name), "NEED_INPUT")


def about_callers(request: Request, is_wired: bool, caller_path: str, routes_path: str) -> list[str]:
    """Who can reach the rows."""
    is_open = is_wired and not request.entity.having("tenant", "owner") and not request.rules.scopes
    said = [request.project.say(TENANT, path=caller_path)] * needs_tenant(request) + about_owners(request)
    return said + [request.project.say(SIGNED_IN, path=routes_path)] * is_open


def needs_tenant(request: Request) -> bool:
    """Whether the rows, or the parents that they may refer to, are kept apart by tenant."""
    queries = [each.sql for each in request.rules.scopes] + [each.select for each in request.rules.parents]
    return bool(request.entity.tenant) or any("{caller.tenant}" in sql for sql in queries)


def about_owners(request: Request) -> list[str]:
    entity = request.entity
    inherited = [each.field for each in request.rules.scopes if "user" in each.callers]
    fields = entity.having("owner") + inherited
    return [request.project.say(OWN_ROWS, table=entity.table.name, column=field.column.name) for field in fields]
