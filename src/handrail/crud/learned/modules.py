"""The modules that a repository already has: each table's files, the plainest of them, and where it is registered."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from posixpath import basename, dirname

from ..choices import TABLE_PREFIXES
from ..model import Table
from ..names import Name
from ..repository import Repository
from ..tables import Schema, prefix_of
from .mentions import pattern_of

SOURCES = "*.{java,kt,scala,xml,py,go,ts,tsx,js,jsx,vue,svelte,dart,rb,erb,php,cs,rs,ex,html,proto,graphql}"
NOT_SOURCES = (
    "!**/*migrat*/",
    "!**/{dist,build,target,public,generated,coverage,docs,doc,cypress,e2e}/",
    *("!*.min.js", "!*.pb.go", "!*.gen.ts", "!*-lock.*", "!{swagger,openapi}.*"),
)
MAX_NEIGHBOURS = 12
# Modules for these are the framework's own, and full of rules that no other table needs.
SPECIAL = """account admin api auth client config dict file job log login menu oauth oauth2 permission role session
    setting task tenant token user"""
ACTIONS = (r"creat|add|insert|save|store", r"updat|edit|modif", r"delet|remov|destroy", r"list|page|index|all|search")
_HANDLER = re.compile(r"controller|handler|rout|resource\.|endpoint|views?\.py|\bapis?\b", re.IGNORECASE)
_BINARY = re.compile(r"blob|binary|bytea")


@dataclass(eq=False)
class Module:
    table: Table
    name: Name  # without the table's prefix
    full_name: Name
    paths: list[str] = field(default_factory=list)

    @property
    def names(self) -> tuple[Name, ...]:
        forms = (self.name, self.full_name, Name.of(self.table.name))
        return tuple(dict.fromkeys([*forms, self.name.plural, self.full_name.plural]))

    @property
    def pattern(self) -> re.Pattern[str]:
        return pattern_of(*self.names)


class Modules:
    def __init__(self, repository: Repository, schema: Schema, prefixes: list[str] | None = None) -> None:
        self.repository, self.schema = repository, schema
        self.read = cache(repository.read)
        self.prefixes = _prefixes(schema) if prefixes is None else prefixes

    @cached_property
    def by_table(self) -> dict[str, Module]:
        """Every table's module, with the files that other modules have too. It has no paths if there is no code."""
        modules = {name: self._named(table) for name, table in self.schema.tables.items()}
        owners: dict[str, list[Module]] = {}
        for module in modules.values():
            for name in module.names:
                owners.setdefault("".join(name.words), []).append(module)
        shapes: dict[Module, dict[str, str]] = {module: {} for module in modules.values()}
        for path in self.repository.find(SOURCES, *NOT_SOURCES, "!*_gen.go"):
            if owner := _owner(path, owners):
                shapes[owner][path] = shape_of(path, owner)
        served = [each for each, paths in shapes.items() if any(map(_HANDLER.search, paths))]
        counts = Counter(shape for module in served for shape in set(shapes[module].values()))
        usual = max(2, len(served) // 5)
        for module, found in shapes.items():
            common = [path for path, shape in found.items() if counts[shape] >= usual]
            module.paths = _together(common if any(map(_HANDLER.search, common)) or len(served) > 3 else list(found))
        return modules

    @cached_property
    def plainest(self) -> list[Module]:
        """The modules that have routes, the best example first."""
        served = [module for module in self.by_table.values() if any(map(_HANDLER.search, module.paths))]
        shapes = {module: {shape_of(path, module) for path in module.paths} for module in served}
        counts = Counter(shape for found in shapes.values() for shape in found)
        usual = {shape for shape, count in counts.items() if 2 * count > len(served)}

        def oddness(module: Module) -> tuple[float, float]:
            handlers = "\n".join(self.read(path) for path in module.paths if _HANDLER.search(path))
            oddities = [
                2 * sum(not re.search(action, handlers, re.IGNORECASE) for action in ACTIONS),
                2 * bool(set(module.name.words) & set(SPECIAL.split())),
                2 * (len(module.table.key) != 1),
                any(Name.of(column.name).snake in ("parent_id", "pid") for column in module.table.columns),
                min(len(usual - shapes[module]), 2),
                len(shapes[module] - usual) / len(shapes[module]) > 0.2,
                "test" in module.table.source.lower(),
                len(module.table.columns) < 4,
            ]
            return sum(oddities), handlers.count("\n") + self.text_of(module).count("\n") / len(module.paths)

        return sorted(served, key=oddness)

    def text_of(self, module: Module) -> str:
        return "\n".join(map(self.read, module.paths))

    def neighbours(self, example: Module) -> list[Module]:
        """Other modules, whose shared words are the framework's and not the example's."""
        return [module for module in self.plainest if module.table is not example.table][:MAX_NEIGHBOURS]

    def most_like(self, example: Module) -> Module | None:
        """A plain module with the example's kinds of file. A name of several words shows a wrong letter case."""
        shapes = {shape_of(path, example) for path in example.paths}
        alike = [
            module
            for module in self.neighbours(example)
            if 2 * len(shapes & {shape_of(path, module) for path in module.paths}) >= len(shapes)
        ]
        plain = [each for each in alike if not any(_BINARY.search(column.type.name) for column in each.table.columns)]
        choices = plain[:2] or alike or self.neighbours(example)[:1]
        return max(choices, key=lambda module: len(module.name.words) > 1, default=None)

    def keeps_plural(self, example: Module) -> bool:
        """Whether the class of `sys_params` is SysParams, among tables whose names are mostly singular."""
        plurals = [name for name in self.schema.tables if Name.of(name) != Name.of(name).singular]
        written = [name for name in example.names if name != name.singular]
        is_named_so = all(pattern_of(*written).search(path) for path in example.paths)
        return example.table.name in plurals and 2 * len(plurals) <= len(self.schema.tables) and is_named_so

    def texts_beside(self, example: Module) -> list[str]:
        """Files in the example's folders. They stand in for neighbours where few tables are known."""
        folders = {dirname(path) for path in example.paths}
        beside = [path for path in self.repository.find(SOURCES) if dirname(path) in folders]
        names = sorted({basename(path) for path in beside} - set(map(basename, example.paths)))[:MAX_NEIGHBOURS]
        return ["\n".join(self.read(path) for path in beside if basename(path) == name) for name in names]

    def _named(self, table: Table) -> Module:
        prefix, model = prefix_of(table.name, self.prefixes), self.schema.models.get(table.name)
        name = Name.of(model.name) if model else Name.of(table.name[len(prefix) :]).singular
        return Module(table, name, Name((*Name.of(prefix).words, *name.words)) if prefix else name)


def _prefixes(schema: Schema) -> list[str]:
    """First words that several tables share and that are no table themselves, as `sys` is not and `order` is."""
    names = {Name.of(name.split("_", 1)[-1]).singular.snake for name in schema.tables}
    counts = Counter(name.lower().partition("_")[0] for name in schema.tables if "_" in name.strip("_"))
    fitting = (word for word, count in counts.items() if count > 1 or f"{word}_" in TABLE_PREFIXES)
    return [f"{word}_" for word in fitting if word and word not in names and word not in ("qrtz", "act")]


def _owner(path: str, owners: dict[str, list[Module]]) -> Module | None:
    """The module whose name is the longest one in the file's name, or else is that of a folder above it."""
    *folders, file = path.split("/")
    words = Name.of(file.rpartition(".")[0]).words
    flat = ["".join(Name.of(folder).words) for folder in reversed(folders[-3:]) if folder != "api"]
    spans = [(start, end) for start in range(len(words)) for end in range(start + 1, len(words) + 1)]
    runs = {"".join(words[start:end]): (end - start, end) for start, end in spans}
    in_folders = [module for folder in flat for module in owners.get(folder, ())]

    def likelihood(run: str) -> tuple[int, bool, int]:
        """BlogLink is a link, unless it lies in a folder of blogs."""
        return runs[run][0], any(module in in_folders for module in owners[run]), runs[run][1]

    name = max(runs.keys() & owners.keys(), key=likelihood, default=None)
    name = name or next((folder for folder in flat if folder in owners), None)
    if name is None:
        return None
    # `crm_product` and `erp_product` may both have a ProductController.
    around = set(Name.of(path).words)
    return max(owners[name], key=lambda module: len(around & set(module.full_name.words)) - len(module.full_name.words))


def shape_of(path: str, module: Module) -> str:
    """The end of the path, with `*` for the module's name: `*Controller.java` or `*/index.vue`."""
    *folders, file = (module.pattern.sub("*", segment) for segment in path.split("/"))
    if "*" in file:
        return file
    start = max((at for at, folder in enumerate(folders) if "*" in folder), default=0)
    return "/".join([*folders[start:], file])


def _together(paths: list[str]) -> list[str]:
    """Of files in the same place in different applications, those in the one that has most of the module."""
    tops = Counter(path.partition("/")[0] for path in paths)
    best: dict[tuple[str, ...], str] = {}
    for path in sorted(paths, key=lambda path: -tops[path.partition("/")[0]]):
        best.setdefault(tuple(path.split("/")[-2:]), path.partition("/")[0])
    return sorted(path for path in paths if best[tuple(path.split("/")[-2:])] == path.partition("/")[0])
