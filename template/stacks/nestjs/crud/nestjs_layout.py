"""Where a NestJS project keeps its modules, how its files import each other, and what its URLs start with."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from frontend_app import App

from handrail.crud.names import Name
from handrail.crud.repository import commonest
from handrail.crud.target import Request
from handrail.source.masking import without_comments

# Each kind of file, the folders that a module may keep it in, and the one that `nest generate resource` uses.
KINDS = {
    "entity": ("entities|entity|models?", "entities/"),
    "dto": ("dtos?", "dto/"),
    "service": ("services?", ""),
    "controller": ("controllers?", ""),
    "module": ("", ""),
}


@dataclass(frozen=True)
class Symbol:
    name: str
    source: str  # a file's path, or a package
    usage: str = ""  # as an expression, where that is more than its name


class Layout(App):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.texts = {
            path: without_comments(path, self.repository.read(path)) for path in self.sources if path.endswith(".ts")
        }
        self.is_fastify = bool(self.version("@nestjs/platform-fastify") and self.lacking("@nestjs/platform-express"))
        created = r"NestFactory\.create(?:<\w+>)?\(\s*(\w+)"
        self.mains = {path: match[1] for path, text in self.texts.items() if (match := re.search(created, text))}
        roots = (self.imported(path, name) for path, name in self.mains.items())
        usual = self.repository.find("app.module.ts", under=self.src) or [f"{self.src}app.module.ts"]
        self.root_module = next((root.source for root in roots if root and root.source in self.texts), usual[0])
        self.base = posixpath.join(posixpath.dirname(self.root_module), "")
        self.modules = [path for path in self.texts if path.endswith(".module.ts") and path != self.root_module]

    def matches(self, regex: str) -> list[tuple[str, re.Match[str]]]:
        """Every match in the code, comments aside."""
        return [(path, match) for path, text in self.texts.items() for match in re.finditer(regex, text, re.MULTILINE)]

    def imported(self, importer: str, name: str) -> Symbol | None:
        """Where a name that a file uses is defined."""
        statement = rf"""import \{{[^}}]*\b{name}\b[^}}]*\}} from ['"]([^'"]+)"""
        if not (match := re.search(statement, self.texts[importer])):
            return Symbol(name, importer) if re.search(rf"export class {name}\b", self.texts[importer]) else None
        defined = [path for path, _ in self.matches(rf"^export (?:abstract )?(?:class|const) {name}\b")]
        if not defined or match[1].startswith("@nestjs/"):
            return None if match[1].startswith(".") else Symbol(name, match[1])
        wanted = posixpath.basename(re.sub(r"\.[jt]s$", "", match[1]))
        return Symbol(name, next((path for path in defined if f"/{wanted}" in path), defined[0]))

    def module_of(self, path: str) -> str:
        """The module file nearest above a file."""
        above = (each for each in self.modules if path.startswith(f"{posixpath.dirname(each)}/"))
        return max(above, key=lambda each: each.count("/"), default="")

    @cached_property
    def features(self) -> list[str]:
        """The folders of the modules that have controllers."""
        found = (self.module_of(path) for path in self.texts if path.endswith(".controller.ts"))
        return sorted({posixpath.dirname(path) for path in found if path})

    @cached_property
    def feature(self) -> Name:
        """The module's name: plural, unless most of the project's are not."""
        names = [Name.of(posixpath.basename(folder)) for folder in self.features]
        countable = [name for name in names if name.words[-1] not in ("auth", "health", "home", "checker")]
        is_singular = 2 * sum(name != name.plural for name in countable) > len(countable)
        return self.request.entity.name if is_singular else self.request.entity.name.plural

    @cached_property
    def support(self) -> str:
        known = self.repository.find("**/crud/rows.ts", under=self.src)
        holders = (f"{self.base}{name}/" for name in ("common", "shared", "core"))
        holder = next((each for each in holders if any(path.startswith(each) for path in self.texts)), None)
        return known[0].removesuffix("rows.ts") if known else f"{holder or f'{self.base}common/'}crud/"

    def places(self) -> dict[str, str]:
        """The file for each of `KINDS`, and for the tests."""
        # A module that groups others, such as `system/`, is one subject's, however many it holds.
        parents = [f"{posixpath.dirname(folder)}/" for folder in self.features]
        groups = {f"{posixpath.dirname(path)}/" for path in self.modules} - {self.base}
        parent = _commonest([each for each in parents if each not in groups] or parents, self.base)
        home = f"{parent.removesuffix(self.module)}{self.module}{self.feature.kebab}/"
        places = {}
        for kind, (folders, usual) in KINDS.items():
            alike = [posixpath.dirname(path) for path in self.texts if path.endswith(f".{kind}.ts")]
            inside = [each for each in alike if each in self.features or posixpath.dirname(each) in self.features]
            names = (posixpath.basename(each) for each in inside)
            folder = home + _commonest((f"{name}/" if re.fullmatch(folders, name) else "" for name in names), usual)
            central = [each for each in alike if each not in inside and re.search(r"/entit(y|ies)$", each)]
            if kind == "entity" and len(central) > len(inside) and len({*central}) == 1:
                folder = f"{central[0]}/"
            name = self.request.entity.name if kind in ("entity", "dto") else self.feature
            places[kind] = f"{folder}{name.kebab}.{kind}.ts"
        return places | {"spec": places["controller"].removesuffix(".ts") + ".spec.ts"}

    def specifier(self, path: str, importer: str) -> str:
        """Relative, since an alias needs the test runner's help too. Packages stay as they are."""
        if not path.endswith(".ts"):
            return path
        relative = posixpath.relpath(f"/{path[:-3]}", f"/{posixpath.dirname(importer)}")
        return "./" * (not relative.startswith(".")) + relative + self._import_suffix

    def prefixes(self) -> tuple[str, str] | None:
        """What the application puts before every route, and what a controller adds. None if only a run can tell."""
        given = [match[1] for _, match in self.matches(r"""\.setGlobalPrefix\(\s*(?:['"`]([\w/.-]*)['"`])?""")]
        if None in given:
            return None
        version = self.matches(r"""enableVersioning\(\{(?![^}]*Type\.(?!URI))[^}]*defaultVersion: *\[?['"](\w+)""")
        parts = [each.strip("/") for each in given[:1]] + [f"v{match[1]}" for _, match in version[:1]]
        outer = "".join(f"/{part}" for part in parts if part)
        own = [match[1] for _, match in self.matches(r"""@Controller\(['"]/?((?:api/)?(?:v\d+/)?)\w""")]
        return outer, _commonest(own, "") or ("" if outer else "api/")

    def entity_of(self, table: str) -> str:
        """The file that maps a table already: by name, or by TypeORM's own naming."""
        for path, match in self.matches(r"@(?:View)?Entity\(([^)]*)\)[\s\S]*?\bclass (\w+)"):
            named = re.search(r"""(?:^\s*|\bname: *)['"`](.+?)['"`]""", match[1])
            if (named[1] if named else Name.of(match[2]).snake).lower() == table.lower():
                return path
        joins = self.matches(rf"""@JoinTable\(\{{\s*name: *['"`]{re.escape(table)}['"`]""")
        return joins[0][0] if joins else ""

    @cached_property
    def groups_imports(self) -> bool:
        """Whether a blank line comes between packages' imports and the project's own."""
        gaps = self.matches(r"""from ['"][^.].*\n(\n?)import .* from ['"]\.""")
        return bool(_commonest((match[1] for _, match in gaps), ""))

    @cached_property
    def _import_suffix(self) -> str:
        suffixes = [match[1] or "" for _, match in self.matches(r"""from ['"]\.[^'"]*?(\.[jt]s)?['"]""")]
        return _commonest(suffixes, ".js" if self.version("type") == "module" else "")


def _commonest(values: Iterable[str], default: str) -> str:
    return default if (found := commonest(sorted(values))) is None else found
