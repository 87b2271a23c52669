"""Where a FastAPI project keeps things, and what it already has for sessions, models and users."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from handrail.crud.names import identifier
from handrail.crud.target import Request

TESTS = ("test_*.py", "*_test.py")
NOT_APPLICATION = (
    *("!**/{test,tests,alembic,migrations,versions,revisions}/", "!{docs,docs_src,examples,scripts}/"),
    *("!conftest.py", "!test_*.py", "!testing.py"),
)
APP = r"^[ \t]*(\w+)(?:: *\w+)? *= *(?:fastapi\.)?FastAPI\("
# Folders that hold one file for each resource.
LAYERS = {
    "models": ("models",),
    "schemas": ("schemas",),
    "service": ("services", "crud"),
    "router": ("endpoints", "routes", "routers", "v1", "api"),
}
USER_DEPENDENCIES = ("get_current_active_user", "current_active_user", "get_current_user", "current_user")


@dataclass(frozen=True)
class Symbol:
    module: str
    name: str
    source: str = ""  # its definition


def depth_of_imports(source: str, package: list[str]) -> int | None:
    """How many of a package's leading folders the source leaves out when it imports from it, if it does."""
    names = (re.escape(".".join(package[depth:])) for depth in range(len(package)))
    return next(
        (at for at, name in enumerate(names) if re.search(rf"^\s*(?:from|import) {name}\b", source, re.M)), None
    )


class Layout:
    def __init__(self, request: Request) -> None:
        self.request = request
        paths = request.repository.find("*.py", *NOT_APPLICATION, under=request.folder)
        self.sources = {path: request.repository.read(path) for path in paths}
        apps = (path for path, text in self.sources.items() if "FastAPI(" in text and re.search(APP, text, re.M))
        self.app_file = next(apps, "")
        usual = request.folder + (request.project.facts["base_package"] or "app").replace(".", "/")
        self.home = self._home() if self.app_file else f"{usual}/"  # the application's package, as a prefix
        self.import_root = self._import_root() if self.app_file else request.folder
        self.support = f"{self.home}crud_support/"

    def module(self, path: str) -> str:
        dotted = path.removeprefix(self.import_root).removesuffix(".py").strip("/").replace("/", ".")
        return dotted.removesuffix(".__init__")

    def place(self, layer: str) -> str:
        """The file for one of `LAYERS`: beside its kind if the project groups by layer, else in the table's package."""
        name = self.request.entity.name
        plural = identifier(name.plural.snake, "python")
        if self.request.module:
            folder = self.request.module.replace(".", "/").strip("/").removeprefix(self.module(self.home) + "/")
            return f"{self.home}{folder.replace('-', '_')}/{plural}/{layer}.py"
        if folder := self._layer_folder(layer):
            return f"{folder}/{plural if layer == 'router' else identifier(name.snake, 'python')}.py"
        # A package would hide a module of the same name.
        is_hiding = f"{self.home}{plural}.py" in self.sources
        return f"{self.home}{plural}{'_api' if is_hiding else ''}/{layer}.py"

    @cached_property
    def test_folder(self) -> str:
        found = self.request.repository.search(r"\bclient\b", *TESTS, under=self.request.folder)
        folders = Counter(posixpath.dirname(path) for path, _ in found)
        usual = f"{self.request.folder}tests"
        return next(
            (folder for folder, _ in folders.most_common() if re.match(f"{re.escape(usual)}/.*(api|route)", folder)),
            usual,
        )

    @cached_property
    def session(self) -> Symbol | None:
        """The dependency that gives a database session, and of several the one that routes use most."""
        everything = "\n".join(self.sources.values())
        uses = Counter(re.findall(r"Depends\((?:\w+\.)*(\w+)\)", everything))
        candidates = [
            symbol
            for symbol in self._definitions("ession", r"(?:async )?def (\w*(?:db|session|database)\w*)\(")
            if re.search(r"\byield\b|-> *(Async)?Session:", symbol.source)
            and re.search(r"Session|session_?(maker|factory|local)|async_session", symbol.source)
            and "contextmanager" not in symbol.source.partition("def ")[0]
        ]
        return max(candidates, key=lambda symbol: uses[symbol.name], default=None)

    @property
    def is_async(self) -> bool:
        source = self.session.source if self.session else ""
        return bool(re.search(r"AsyncSession|async with|await ", source))

    @cached_property
    def base(self) -> Symbol | None:
        pattern = r"class (\w+)\([^)]*\bDeclarativeBase\b|(\w+)(?:: *\w+)? *= *(?:\w+\.)*declarative_base\("
        return next(iter(self._definitions("eclarative", pattern)), None)

    @cached_property
    def user(self) -> Symbol | None:
        """The dependency that authenticates a request."""
        for name in USER_DEPENDENCIES:
            for symbol in self._definitions(name, rf"(?:async )?def ({name})\(|({name}) *= *\w+\.current_user\("):
                is_endpoint = symbol.source.startswith("@")
                if not is_endpoint and re.search(
                    r"Depends|Security|Request|Dep\b|Header|Cookie|\.current_user\(", symbol.source
                ):
                    return symbol
        return None

    @cached_property
    def prefers_relative_imports(self) -> bool:
        """Such an application may run under more than one package name, so must not import itself by one."""
        text = "\n".join(text for path, text in self.sources.items() if path.startswith(self.home))
        return "\nfrom ." in f"\n{text}" and depth_of_imports(text, self.home.split("/")[:-1]) is None

    def in_import_style(self, path: str, source: str) -> str:
        """The source for that file, with the application's own modules imported as the application does it."""
        if not (self.prefers_relative_imports and path.startswith(self.home)):
            return source
        package = self.module(posixpath.dirname(path)).split(".")

        def relative(match: re.Match[str]) -> str:
            target = match[1].split(".")
            shared = len(posixpath.commonprefix([package, target]))
            return "from " + "." * (1 + len(package) - shared) + ".".join(target[shared:])

        return re.sub(rf"^from ({package[0]}\b[\w.]*)", relative, source, flags=re.MULTILINE)

    def serving(self, collection: str) -> str:
        """The file that has a router for the collection's path already, which would hide ours."""
        prefix = re.compile(rf"""\bprefix=["'](?:/api)?(?:/v\d+)?{collection}["']""")
        return next((path for path, text in self.sources.items() if collection in text and prefix.search(text)), "")

    def model_of(self, table: str) -> str:
        """The file that maps a table already, if one does."""
        named = rf"""(?:__tablename__(?:: *\w+)? *= *|\bTable\(\s*)["']{re.escape(table)}["']"""
        for path, text in (item for item in self.sources.items() if "table" in item[1] or "Table" in item[1]):
            implied = re.findall(r"^class (\w+)\(.*table=True.*\n(?!(?:\s.*\n)*?\s+__tablename__)", text, re.MULTILINE)
            if re.search(named, text) or table in map(str.lower, implied):
                return path
        return ""

    def _definitions(self, clue: str, pattern: str) -> list[Symbol]:
        """Top-level definitions whose first line matches, in files that hold the clue.

        They are not parsed, because the project's Python may be newer than ours.
        """
        whole = re.compile(rf"^(?:@.*\n)*(?:{pattern}).*\n(?:[\s)].*\n|\n)*?(?=[^\s)]|\Z)", re.MULTILINE)
        return [
            Symbol(self.module(path), match[match.lastindex or 0], match[0])
            for path, text in self.sources.items()
            if path.startswith(self.import_root) and clue in text
            for match in whole.finditer(f"{text}\n")
        ]

    def _home(self) -> str:
        """The outermost package around the application, or else its own folder."""
        folder = posixpath.dirname(self.app_file)
        while self._is_package(parent := posixpath.dirname(folder)) and posixpath.basename(parent) != "src":
            folder = parent
        return f"{folder}/".lstrip("/")

    def _is_package(self, folder: str) -> bool:
        return len(folder) > len(self.request.folder) and f"{folder}/__init__.py" in self.sources

    def _import_root(self) -> str:
        """The folder that absolute imports start from: the application's own, or else those of its tests."""
        parts = self.home.split("/")[:-1]
        repository = self.request.repository
        for texts in (self.sources.values(), map(repository.read, repository.find("conftest.py", *TESTS))):
            if (depth := depth_of_imports("\n".join(texts), parts)) is not None:
                return "".join(f"{part}/" for part in parts[:depth])
        is_package = self._is_package(self.home.rstrip("/")) or self.prefers_relative_imports
        return "".join(f"{part}/" for part in parts[:-1]) if is_package else self.home

    def _layer_folder(self, layer: str) -> str:
        sign = "APIRouter(" if layer == "router" else ""
        folders = Counter(
            posixpath.dirname(path)
            for path, text in self.sources.items()
            if path.startswith(self.home) and sign in text and ".include_router(" not in text
        )
        # The last test leaves out a table's own package that happens to be called `models` or `services`.
        fitting = [
            folder
            for folder, _ in folders.most_common()
            if posixpath.basename(folder) in LAYERS[layer]
            and (layer == "router" or folder.removeprefix(self.home).count("/") < 2)
            and f"{folder}/service.py" not in self.sources
        ]
        # Several folders of one name belong to several sub-applications, and none of them is this table's.
        names = [posixpath.basename(folder) for folder in fitting]
        return next((folder for folder, name in zip(fitting, names) if names.count(name) == 1), "")
