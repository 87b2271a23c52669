"""The units of a repository's source files, grouped by part and language."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

from ..source.languages import language_of
from ..source.outline import Outline
from .roles import roles_of
from .traits import Unit, key_of_path, module_of_path, units_of

FILES_AT_MOST = 2_500  # a larger repository is sampled
CHARACTERS_AT_MOST = 100_000  # a longer file is data or a build's output
NOT_THE_PRODUCT = re.compile(
    r"(?i)(?:^|/)(?:docs?|examples?|scripts?|static|public|assets|mock|third[-_]?party|\.\w+)/"
)
WRITTEN_BY_A_TOOL = re.compile(r"(?:^|/)(?:migrations?|alembic|ent)/|Example\.java$")

MANIFESTS = {"js": "package.json", "go": "go.mod", "python": "pyproject.toml", "dart": "pubspec.yaml"}
PACKAGE_FILES_AT_LEAST = 20  # a smaller package is counted with what lies around it
IMPORTS_BY_FULL_PATH = ("jvm", "go", "python")  # so `django.utils.text` is not the team's `shop/utils/text.py`

Read = Callable[[str], str]


@dataclass
class Area:
    """The files of one language in one part or package of the project."""

    folder: str  # as a prefix
    language: str
    inner: list[str]  # the folders of other parts inside it
    modules: dict[str, list[str]]  # the repository's own, by the key that an import gives
    units: list[Unit] = field(default_factory=list)

    def of(self, kind: str) -> list[Unit]:
        return [unit for unit in self.units if kind in unit.kinds]

    @cached_property
    def files(self) -> list[Unit]:
        return self.of("file")

    @cached_property
    def counts(self) -> Counter[str]:
        """How many files have each trait."""
        return count_traits(self.files)

    @cached_property
    def by_role(self) -> dict[str, list[Unit]]:
        """Largest first. A folder whose files a name already groups is left out."""
        groups = defaultdict(list)
        for unit in self.files:
            for role in roles_of(unit.path):
                groups[role].append(unit)
        named = {unit.path for role, units in groups.items() if "/" not in role and len(units) > 4 for unit in units}
        return {
            role: units
            for role, units in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0]))
            if "/" not in role or sum(unit.path in named for unit in units) < 0.8 * len(units)
        }

    @cached_property
    def importers(self) -> Counter[tuple[str, str]]:
        """How many files import each name from each path. A library's path is empty."""
        return Counter(
            (name, self.path_of(module, unit.path)) for unit in self.files for name, module in unit.imported.items()
        )

    @cached_property
    def own_names(self) -> dict[str, str]:
        """The path of each name that is mostly imported from one of the repository's own modules."""
        usual = {name: path for (name, path), _ in reversed(self.importers.most_common())}
        return {name: path for name, path in usual.items() if path}

    def path_of(self, module: str, importer: str) -> str:
        """Each app of a repository may have its own `lib/utils`, so an import means the nearest that fits."""
        paths = self.modules.get(key_of_path(module), [])
        if self.language in IMPORTS_BY_FULL_PATH:
            paths = [
                path
                for path in paths
                if _end_alike(module, module_of_path(path.removeprefix(self.folder)))
                or _end_alike(module, module_of_path(path))
            ]
        return nearest(paths, importer)

    def is_own(self, trait: str) -> bool:
        kind, _, name = trait.partition(":")
        return name in (self.modules if kind == "module" else self.own_names)


def _end_alike(one: str, other: str) -> bool:
    return f"/{one}".endswith(f"/{other}") or f"/{other}".endswith(f"/{one}")


def nearest(paths: list[str], to: str) -> str:
    around = set(folders_of(to))
    return max(paths, key=lambda path: len(around.intersection(folders_of(path))), default="")


def folders_of(path: str) -> list[str]:
    """Each as a prefix, from the top down."""
    return [path[: end + 1] for end, letter in enumerate(path) if letter == "/"]


def count_traits(units: Iterable[Unit]) -> Counter[str]:
    return Counter(trait for unit in units for trait in sorted(unit.traits))


def survey(paths: list[str], read: Read, folders: list[str]) -> list[Area]:
    """`paths` are the team's own files, tests aside; `folders` are the parts' prefixes."""
    sources = [path for path in paths if language_of(path) and not _is_aside(path)]
    areas: dict[tuple[str, str], Area] = {}
    own = {language: _own_modules(language, paths) for language in set(map(language_of, sources))}
    packages = {language: _packages(language, paths, sources) for language in own}
    for path in sorted(sorted(sources, key=_sample_order)[:FILES_AT_MOST]):
        text, language = read(path), language_of(path)
        if not 0 < len(text) < CHARACTERS_AT_MOST:
            continue
        tops = {*folders, *packages[language]}
        folder = max((folder for folder in ("", *tops) if path.startswith(folder)), key=len)
        if (folder, language) not in areas:
            inner = sorted({other for other in tops if other.startswith(folder)} - {folder})
            areas[folder, language] = Area(folder, language, inner, own[language])
        areas[folder, language].units += units_of(Outline(path, text))
    # A skill has room for only so many facts, and the project's own parts come first.
    return sorted(areas.values(), key=lambda area: (area.folder not in folders, -len(area.files)))


def _packages(language: str, paths: list[str], sources: list[str]) -> list[str]:
    """The apps and libraries with a manifest of their own. Maven's modules are layers of one app, and stay together."""
    sizes = Counter(folder for path in sources if language_of(path) == language for folder in folders_of(path))
    manifests = (path for path in paths if path.rpartition("/")[2] == MANIFESTS.get(language))
    return [top for path in manifests for top in folders_of(path)[-1:] if sizes[top] >= PACKAGE_FILES_AT_LEAST]


def _is_aside(path: str) -> bool:
    return bool(NOT_THE_PRODUCT.search(path.partition("src/")[0]) or WRITTEN_BY_A_TOOL.search(path))


def _sample_order(path: str) -> int:
    """The same on every run, and adding a file displaces at most one other."""
    return crc32(path.encode(errors="replace"))


def _own_modules(language: str, paths: list[str]) -> dict[str, list[str]]:
    modules = defaultdict(list)
    own = (path for path in paths if language_of(path) == language)
    for module in dict.fromkeys(path.rpartition("/")[0] + "/" if language == "go" else path for path in own):
        keys = {key_of_path(module)}
        if language == "python" and module.count("/") == 1:  # imported by its name alone
            keys.add(key_of_path(module).rpartition("/")[2])
        if language == "js":  # `packages/ui/src/button.tsx` is `@shop/ui/button` to the other packages
            keys.add(key_of_path(module.replace("/src/", "/")))
        for key in keys:
            modules[key].append(module)
    return dict(modules)
