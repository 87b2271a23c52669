"""Where a Django project keeps its settings, URLs and apps, and what it already has for models and users."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from handrail.crud.names import identifier
from handrail.crud.python_style import MANIFESTS
from handrail.crud.target import Request

NOT_APPLICATION = ("!**/{test,tests,migrations,docs}/", "!test_*.py", "!tests.py", "!conftest.py")
LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock")
# A top-level app with one of these names would hide a common module.
MODULES = """channels collections contacts errors fractions numbers requests secrets settings statistics tests types
    warnings"""
CLASS = re.compile(r"^class (\w+)(?:\(([^)]*)\))?:.*\n((?:[ \t].*\n|\n)*)", re.MULTILINE)


@dataclass(frozen=True)
class Symbol:
    module: str
    name: str
    fields: frozenset[str] = frozenset()


class Layout:
    """Sources are searched, not parsed: the project's Python may be newer than ours."""

    def __init__(self, request: Request) -> None:
        self.request = request
        repository = request.repository
        paths = repository.find("*.py", *NOT_APPLICATION, under=request.folder)
        self.sources = {path: repository.read(path) + "\n" for path in paths}
        self.manage = next(iter(repository.find("manage.py", under=request.folder)), "")
        self.settings = self._search("INSTALLED_APPS", r"^INSTALLED_APPS\b[^=+\n]*=")[0]
        self.root = posixpath.join(posixpath.dirname(self.manage), "") if self.manage else request.folder
        urlconf = self._search("ROOT_URLCONF", r"""^ROOT_URLCONF\b[^=\n]*= *["']([\w.]+)""")[1] or "config.urls"
        ends = tuple(f"/{urlconf.replace('.', '/')}{end}" for end in (".py", "/__init__.py"))
        self.urls = next((path for path in paths if f"/{path}".endswith(ends)), f"{self.root}{ends[0][1:]}")
        self.root = next(self.urls.removesuffix(end[1:]) for end in ends if f"/{self.urls}".endswith(end))
        self.models = [path for path in paths if re.search(r"/models(\.py|/)", f"/{path}")]

    def module(self, path: str) -> str:
        return path.removeprefix(self.root).removesuffix(".py").strip("/").replace("/", ".").removesuffix(".__init__")

    @cached_property
    def home(self) -> str:
        """The folder that holds most apps, as a prefix."""
        apps = {_app_of(path) for path in self.models if path.startswith(self.root)}
        parents = Counter(
            posixpath.join(posixpath.dirname(app), "") for app in sorted(apps, key=lambda app: (len(app), app))
        )
        return next((parent for parent, _ in parents.most_common() if parent.startswith(self.root)), self.root)

    @cached_property
    def support(self) -> str:
        known = (path for path in self.sources if path.endswith("crud_support/views.py"))
        return next(known, f"{self.home}crud_support/views.py").removesuffix("views.py")

    @cached_property
    def app(self) -> str:
        """The new app's folder. Its name is also its label, which no other app may have."""
        asked = self.request.module.replace(".", "/").replace("-", "_").strip("/").removeprefix(self.root)
        is_whole = not self.home.removeprefix(self.root) or f"{self.root}{asked}/".startswith(self.home)
        parent = f"{self.root if is_whole else self.home}{asked}/" if asked else self.home
        name = identifier(self.request.entity.name.plural.snake, "python")
        installed = re.findall(rf"""["']((?:\w+\.)*{name})(?:\.apps\.\w+)?["'],""", self.sources.get(self.settings, ""))
        is_taken = (
            any(path.startswith((f"{parent}{name}/", f"{parent}{name}.py")) for path in self.sources)
            or any(each != self.module(parent + name) for each in installed)
            or (parent == self.root and name in MODULES.split())
        )
        return f"{parent}{name}{'_api' * is_taken}/"

    @cached_property
    def version(self) -> tuple[int, ...]:
        """Django's, as locked or else the lowest that is allowed. Empty if the project does not say."""
        pattern = r"""(?i)(?<![\w.-])django(?:\[.*?\])?"?(?:\s*version|: \{[^}]*?"version":)?[ ="'^~>(]+(\d+)\.(\d+)"""
        for names in (LOCKS, MANIFESTS):
            for _, match in self.request.repository.search(pattern, *names, under=self.request.folder):
                return int(match[1]), int(match[2])
        return ()

    @cached_property
    def auth_mixin(self) -> Symbol | None:
        """Where views authenticate one by one, the mixin that they do it with."""
        mixins = (
            Symbol(self.module(path), match[1])
            for path, text in self.sources.items()
            if "authentication_classes" in text
            for match in CLASS.finditer(text)
            if re.fullmatch(r"\w*Auth\w*Mixin", match[1])
            and re.search(r"authentication_classes\b.*= *[\[(]\s*\w", match[3])
        )
        return None if self._has_default_authentication else next(mixins, None)

    @cached_property
    def authentication(self) -> str:
        """How requests are signed in: by DRF's `settings`, a `mixin` or Django's `session`. Empty if they are not."""
        if self._has_default_authentication or self.auth_mixin:
            return "settings" if self._has_default_authentication else "mixin"
        is_off = self._search("DEFAULT_AUTHENTICATION_CLASSES")[0]
        has_sessions = self._search("AuthenticationMiddleware", r"^[^#\n]*auth\.middleware\.AuthenticationM")[0]
        return "session" if has_sessions and not is_off else ""

    @cached_property
    def prefix(self) -> str:
        """What the API's URLs start with."""
        found = re.findall(
            r"""^[^#\n]*\bpath\(\s*["'](api/(?:v\d+/)?)["'],\s*include""", self.sources.get(self.urls, ""), re.M
        )
        return str(max(found, default="api/"))

    def base_model(self, attributes: Collection[str]) -> Symbol | None:
        """The most used abstract model, of those whose every field the table has."""
        classes = [(path, match) for path in self.models for match in CLASS.finditer(self.sources[path])]
        uses = Counter(name for _, match in classes for name in re.findall(r"\w+", match[2] or ""))
        fitting = []
        for path, (name, bases, body) in ((path, match.groups()) for path, match in classes):
            fields = frozenset(re.findall(r"^ +(\w+)(?::.*)? = [\w.]*(?:Field|ForeignKey)\(", body, re.MULTILINE))
            is_plain = bases == "models.Model" and not re.search(r"db_column|ForeignKey|Manager\(|manager\(", body)
            if is_plain and "abstract = True" in body and uses[name] and fields <= {*attributes}:
                fitting.append(Symbol(self.module(path), name, fields))
        return max(fitting, key=lambda base: uses[base.name], default=None)

    def serving(self, collection: str) -> str:
        """The file that routes the collection's path already. Ours would come first, and hide it."""
        route = rf"""^[^#\n]*(?:router\.register\(\s*r?["']|path\(\s*r?["']\^?{self.prefix}){collection}/?\$?["']"""
        return self._search(collection, route)[0]

    def model_of(self, table: str) -> str:
        """The file that maps a table already: by `db_table`, by Django's own naming, or as a many-to-many field."""
        if named := self._search(table, rf"""\bdb_table *= *\W*(?:\w+\W+)?{re.escape(table)}["'`]""")[0]:
            return named
        for path in self.models:
            app = _app_of(path)
            label = re.search(r"""^ +label = ["'](\w+)""", self.sources.get(f"{app}/apps.py", ""), re.MULTILINE)
            for name, _, body in CLASS.findall(self.sources[path]):
                own = f"{label[1] if label else posixpath.basename(app)}_{name}"
                names = [own] * (not re.search("db_table|abstract = True", body))
                names += [f"{own}_{field}" for field in re.findall(r"(\w+) = [\w.]*ManyToManyField", body)]
                if table.lower() in map(str.lower, names):
                    return path
        return self.settings if re.fullmatch(r"(auth_(user|group|permission)|django|authtoken)(_\w+)?", table) else ""

    @cached_property
    def _has_default_authentication(self) -> bool:
        return bool(
            self._search(
                "DEFAULT_AUTHENTICATION_CLASSES",
                r"""^[^#\n]*DEFAULT_AUTHENTICATION_CLASSES["']\]? *[:=] *[\[(](?:\s*#.*\n)*\s*["']""",
            )[0]
        )

    def _search(self, word: str, regex: str = "") -> tuple[str, str]:
        """The first source that has the word and matches, settings first, and what the pattern's last group caught."""
        paths = (path for path, text in self.sources.items() if word in text)
        for path in sorted(paths, key=lambda path: not re.search(r"settings|config/", path)):
            if match := re.search(regex, self.sources[path], re.MULTILINE):
                return path, match[match.lastindex or 0]
        return "", ""


def _app_of(path: str) -> str:
    return re.sub(r"/?\bmodels(\.py|/.*)$", "", path)
