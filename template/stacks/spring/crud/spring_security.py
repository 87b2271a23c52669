"""How the repository tells who is calling, and how its controllers ask for permissions."""

from __future__ import annotations

import re
from dataclasses import dataclass

from spring_sources import Sources

from handrail.crud.repository import commonest

FRAMEWORKS = {
    "spring-security": r"import org\.springframework\.security\.(?:config|core|web)\.",
    "sa-token": r"import cn\.dev33\.satoken\.",
    "shiro": r"import org\.apache\.shiro\.",
}
HELPERS = {
    "user": r"get(?:Current|Login)?UserId",
    "tenant": r"get(?:Current|Login)?TenantId",
    "department": r"get(?:Current|Login)?(?:User)?DeptId",
}
# The words that repositories end a permission with, the usual one first.
VERBS = {
    "list": ("list", "query", "page", "read", "view"),
    "get": ("query", "read", "view", "info", "detail", "list"),
    "create": ("add", "create", "save", "insert", "write"),
    "update": ("edit", "update", "modify", "write"),
    "delete": ("delete", "remove", "del", "write"),
}
_PERMISSION = re.compile(
    r"""(@(?:PreAuthorize|SaCheckPermission|RequiresPermissions)\((?:"[@\w.]+\('|"))((?:[\w-]+:)+)(\w+)((?:'\))?"\))"""
)


@dataclass(frozen=True)
class Security:
    framework: str  # empty if there is none that we know
    helpers: dict[str, tuple[str, str]]  # the class and static method that give the caller's user, tenant or department
    annotations: dict[str, str]  # for each action, if the repository's controllers ask for permissions
    permissions: list[str]


def security_of(sources: Sources, module: str, subject: tuple[str, str]) -> Security:
    """`subject` is what a permission is about: an area of the application, and the thing in it."""
    framework = next((name for name, sign in FRAMEWORKS.items() if sources.having(sign)), "")
    if not framework and re.search(r"starter-(?:security|oauth2)", sources.build):
        framework = "spring-security"
    helpers = {}
    for what, name in HELPERS.items():
        declaration = rf"public static (?:Long|long|Integer|int|String|UUID) ({name})\(\)"
        for file in sources.having(declaration):
            if what not in helpers and sources.sees(module, file):
                helpers[what] = (file.qualified, re.findall(declaration, file.code)[0])
    found = [match for file in sources.controllers for match in _PERMISSION.findall(file.code)]
    form = commonest((before, path.count(":"), after) for before, path, _, after in found)
    if form is None:
        return Security(framework, helpers, {}, [])
    before, depth, after = form
    used = {verb for _, _, verb, _ in found}
    verbs = {action: next((verb for verb in words if verb in used), words[0]) for action, words in VERBS.items()}
    names = {action: ":".join([*subject[-depth:], verb]) for action, verb in verbs.items()}
    annotations = {action: f"{before}{name}{after}" for action, name in names.items()}
    return Security(framework, helpers, annotations, list(dict.fromkeys(names.values())))
