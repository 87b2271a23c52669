"""The guard that signs a NestJS project's requests in, and the modules that it needs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from nestjs_layout import Layout, Symbol

from handrail.crud.repository import commonest

SIGNS_IN = re.compile(r"(?i)jwt|auth|session|access_?token|bearer")
# Guards for the sign-in routes themselves, for machines, or that let anyone through.
DOES_NOT = re.compile(
    r"(?i)refresh|local|optional|anonym|public|oauth|google|github|facebook|api_?key|basic|ws|gql|authoriz"
)


@dataclass(frozen=True)
class Auth:
    is_wired: bool = False
    guard: Symbol | None = None  # none is needed where a global one runs
    modules: tuple[Symbol, ...] = ()


def find_auth(layout: Layout) -> Auth:
    registered = r"provide: APP_GUARD,\s*use(?:Class|Existing): (\w+)|useGlobalGuards\(\s*new (\w+)"
    if any(_signs_in(match[1] or match[2]) for _, match in layout.matches(registered)):
        return Auth(True)
    uses = [
        (path, match)
        for path, match in layout.matches(r"""@UseGuards\(\s*((\w+)(?:\((?:['"][\w-]+['"])\))?)\s*[,)]""")
        if _signs_in(match[1])
    ]
    if usage := commonest(match[1] for _, match in uses):
        users = [path for path, match in uses if match[1] == usage]
        guard = layout.imported(users[0], usage.partition("(")[0])
        modules = _modules_for(layout, guard, users) if guard else None
        if guard and modules is not None:
            return Auth(True, replace(guard, usage=usage), modules)
    return Auth()


def _signs_in(guard: str) -> bool:
    return bool(SIGNS_IN.search(guard)) and not DOES_NOT.search(guard)


def _modules_for(layout: Layout, guard: Symbol, users: list[str]) -> tuple[Symbol, ...] | None:
    """Nest builds a guard in the module that uses it, so do as another user does. None if there is none to follow."""
    parameters = re.search(r"constructor\(([^{]*)", layout.texts.get(guard.source, ""))
    needs = set(re.findall(r": (\w+)", parameters[1] if parameters else "")) - {"Reflector"}
    needs -= {"JwtService"} if layout.matches(r"JwtModule\.register\w*\(\{[^}]*global: true") else set()
    needs -= {"ConfigService"} if layout.matches(r"isGlobal: true") else set()
    if not needs:
        return ()
    for module in map(layout.module_of, users):
        if module and module != layout.module_of(guard.source):
            imports = layout.texts[module].partition("@Module(")[2]
            names = re.findall(r"\b((?:Auth\w*|Jwt|Users?|Sessions?|Tokens?)Module)\b(?!\.)", imports)
            found = tuple(each for name in dict.fromkeys(names) if (each := layout.imported(module, name)))
            if found:
                return found
    return None
