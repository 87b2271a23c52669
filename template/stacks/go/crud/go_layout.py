"""The Go module around the new code: where each layer lives, and how it reaches the database and the caller."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from posixpath import basename, dirname

from handrail.crud.names import identifier
from handrail.crud.repository import commonest
from handrail.crud.target import Request

# The folders that hold each layer, and the layer whose folder it shares where it has none.
LAYERS = {
    "model": ("models?|entity|entities|domain", ""),
    "dto": ("dtos?|schemas?", "model"),
    "handler": (r"handlers?|controllers?|api(?:/v\d+)?", ""),
    "service": ("services?|usecases?|logic", "handler"),
    "repository": ("repository|repositories|repo|dao|store", "service"),
}
_SIGNS = {"model": r'gorm[:.]|json:"', "handler": r"\*gin\.Context"}


@dataclass(frozen=True)
class Package:
    folder: str  # from the repository's root
    name: str
    path: str  # as imported


class Module:
    def __init__(self, request: Request) -> None:
        self.request, repository = request, request.repository
        manifest = next(iter(repository.find("**/go.mod", under=request.folder)), f"{request.folder}go.mod")
        self.root, self.manifest = manifest.removesuffix("go.mod"), repository.read(manifest)
        declared = re.search(r'(?m)^module\s+"?([^\s"]+)', self.manifest)
        self.path: str = declared[1] if declared else request.project.facts.get("base_package") or "example.com/app"
        paths = (path for path in repository.find("**/*.go", under=self.root) if not path.endswith("_test.go"))
        self.files = {path: repository.read(path) for path in paths}

    def package(self, folder: str) -> Package:
        own = (re.search(r"(?m)^package (\w+)", text) for path, text in self.files.items() if dirname(path) == folder)
        usual = identifier(re.sub(r"\W", "", basename(folder)).lower(), "go", "main")
        path = f"{self.path}/{f'{folder}/'[len(self.root) :]}".rstrip("/")
        return Package(folder, next((match[1] for match in own if match), usual), path)

    def search(self, regex: str, avoiding: Collection[str] = ()) -> Iterator[tuple[Package, re.Match[str]]]:
        """Matches in packages that can be imported, other than the folders whose import would make a cycle."""
        for path, text in self.files.items():
            match = re.search(regex, text, re.MULTILINE)
            if match and dirname(path) not in avoiding and (package := self.package(dirname(path))).name != "main":
                yield package, match

    @cached_property
    def packages(self) -> dict[str, Package]:
        """Each layer's package: the repository's own where it is layered, or else one package for the table."""
        wanted = self.request.module.strip("/")
        own = identifier("".join(self.request.entity.name.words), "go", "crud", "crudauth", "internal", "vendor")
        found = {layer: self._folder_of(layer) for layer in LAYERS}
        if not (found["model"] and found["handler"]) or "/" in wanted:
            folder = wanted.removeprefix(self.root) if "/" in wanted else f"internal/{wanted or own}"
            return dict.fromkeys(LAYERS, self.package(self.root + folder))
        folders: dict[str, str] = {}
        for layer, (_, fallback) in LAYERS.items():
            # Where a layer has a folder for each area, as in `service/system`, the table gets an area too.
            direct = sum(dirname(path) == found[layer] for path in self.files)
            is_grouped = 2 * direct < sum(path.startswith(f"{found[layer]}/") for path in self.files)
            folder = f"{found[layer]}/{wanted or own}" if is_grouped or wanted else found[layer]
            folders[layer] = folder if found[layer] else folders[fallback]
        return {layer: self.package(folder) for layer, folder in folders.items()}

    def _folder_of(self, layer: str) -> str:
        folder = re.compile(rf"(?:(?:internal|app|src|pkg)/)*(?:{LAYERS[layer][0]})(?=/)")
        fitting = (path for path, text in self.files.items() if re.search(_SIGNS.get(layer, ""), text))
        found = commonest(match[0] for path in fitting if (match := folder.match(path, len(self.root))))
        return self.root + found if found else ""

    def shared_database(self, avoiding: Collection[str]) -> tuple[Package, str] | None:
        """The exported variable that holds the connection, where the repository keeps one."""
        declaration = r"^var ([A-Z]\w*) +\*gorm\.DB$|^var \(\n(?:[^)].*\n|\n)*?\t([A-Z]\w*) +\*gorm\.DB\b"
        return next(((package, match[1] or match[2]) for package, match in self.search(declaration, avoiding)), None)

    def base_model(self) -> tuple[Package, str] | None:
        """The struct with a key and three timestamps that the repository's models embed."""
        fields = r"\s+ID +uint\b.*\s+CreatedAt +time\.Time.*\s+UpdatedAt +time\.Time.*\s+DeletedAt +gorm\.DeletedAt.*"
        for package, match in self.search(rf"^type ([A-Z]\w*) struct \{{{fields}\n\}}"):
            if any(re.search(rf"(?m)^\t(?:\w+\.)?{match[1]}$", text) for text in self.files.values()):
                return package, match[1]
        is_used = any("\tgorm.Model\n" in text for text in self.files.values())
        return (Package("", "gorm", "gorm.io/gorm"), "Model") if is_used else None

    def caller_source(self, what: str, avoiding: Collection[str]) -> tuple[Package | None, str] | None:
        """How a handler learns the id of the caller's `User` or `Tenant`: an expression, and the package it calls."""
        helper = (
            rf"^func ((?:Get)?(?:Current|Login)?{what}I[Dd])\(\w+ \*gin\.Context\) (\w+|uuid\.UUID|\(\w+, \w+\)) \{{"
        )
        for package, match in self.search(helper, avoiding):
            call = f"{package.name}.{match[1]}(c)"
            return package, f"crud.Text(crud.First({call}))" if "," in match[2] else f"crud.Text({call})"
        stored = re.compile(rf'\b(?:c|ctx)\.Set\(("(?i:(?:current_?)?{what}_?id)"),')
        keys = (key for text in self.files.values() for key in stored.findall(text))
        return next(((None, f"crud.Text(crud.First(c.Get({key})))") for key in keys), None)
