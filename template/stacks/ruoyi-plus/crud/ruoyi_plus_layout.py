"""Where RuoYi-Vue-Plus keeps things in this repository. Teams often rename its packages and modules."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from spring_sources import Place, Sources, is_package

from handrail.core.errors import Refusal
from handrail.crud.entity import Entity
from handrail.crud.names import Name
from handrail.crud.repository import commonest
from handrail.crud.target import Request

NEEDED = ("BaseMapperPlus", "MapstructUtils", "TableDataInfo")
UNKNOWN_MODULE = {
    "en": "There is no module {module}. Choose one of {known}, or give a full package such as {example}.",
    "zh": "没有 {module} 这个模块。请从 {known} 中选择，或给出完整包名，例如 {example}。",
}


@dataclass
class Framework:
    request: Request
    sources: Sources

    def missing(self) -> str:
        """A class of version 5 that the repository's code neither declares nor imports."""
        sources = self.sources
        needed = (*NEEDED, "TenantEntity") if self.request.entity.tenant else NEEDED
        lacking = (name for name in needed if not sources.named(name) and not sources.having(rf"\.{name};"))
        return next(lacking, "") if sources.files else ""

    @cached_property
    def common(self) -> str:
        """The package of the framework's own classes."""
        found = (
            re.search(r"(?:package|import) ([\w.]+)\.mybatis\.core\.mapper\b", each.text) for each in self.sources.files
        )
        base = self.request.project.facts.get("base_package") or "org.dromara"
        return next((match[1] for match in found if match), f"{base}.common")

    @property
    def root(self) -> str:
        return self.common.rpartition(".")[0]

    @cached_property
    def excel(self) -> str:
        """The package of the Excel library, which later releases changed."""
        found = (re.search(r"import ([\w.]+)\.annotation\.ExcelProperty;", each.text) for each in self.sources.files)
        return next((match[1] for match in found if match), "com.alibaba.excel")

    @cached_property
    def prefix(self) -> str:
        return next(iter(re.findall(r"<artifactId>([\w-]+)-common-mybatis<", self.sources.build)), "ruoyi")

    @cached_property
    def application(self) -> str:
        """The module that starts the application; the monitor and the job server have one each too."""
        starters = [file.place for file in self.sources.having(r"@SpringBootApplication\b")]
        top = min(starters, key=lambda place: len(place.package), default=None)
        return top.module if top else f"{self.request.folder}{self.prefix}-admin/"

    @property
    def settings(self) -> str:
        return f"{self.application}src/main/resources/application.yml"

    @property
    def has_tenants(self) -> bool:
        return not self.sources.files or bool(self.sources.having(r"\bTenantEntity\b"))


def home_of(request: Request, sources: Sources, framework: Framework) -> Place:
    """The module's package: the one asked for, that of tables with the same prefix, or the generator's default."""
    entities = [file for file in sources.having(r"@TableName\b") if ".domain" in file.place.package]
    homes = {file: Place(file.place.module, file.place.package.rpartition(".domain")[0]) for file in entities}
    known = {home.package.rpartition(".")[2]: home for home in homes.values()}
    configured = request.repository.search(r"^\s*packageName:\s*([\w.]+)", "**/main/resources/generator.yml")
    package = next((match[1] for _, match in configured), f"{framework.root}.system")
    modules = f"{request.folder}{framework.prefix}-modules/{framework.prefix}-"

    def holding(package: str) -> Place:
        """The package in the Maven module that has or is named for it, or else in the system module."""
        name = package.rpartition(".")[2]
        owners = [home.module for home in homes.values() if home.holds(Place("", package))]
        if request.repository.exists(f"{modules}{name}/pom.xml") or not sources.files:
            owners.append(f"{modules}{name}/")
        return Place(next(iter(owners), known.get("system", Place(framework.application, "")).module), package)

    wanted = request.module.strip("/").rpartition("/")[2].removeprefix(f"{framework.prefix}-")
    if not wanted:
        prefix = request.entity.table.name.partition("_")[0].lower()
        kin = (home for file, home in homes.items() if re.search(rf'@TableName\([^)]*"{re.escape(prefix)}_', file.code))
        business = (home for home in kin if home.package.rpartition(".")[2] not in ("generator", "workflow"))
        return known.get(prefix) or commonest(business) or holding(package)
    if wanted in known:
        return known[wanted]
    package = wanted if wanted.startswith(f"{framework.root}.") else f"{framework.root}.{wanted}"
    if not is_package(package):
        example = f"{framework.root}.shop"
        message = request.project.say(UNKNOWN_MODULE, module=request.module, known=", ".join(known), example=example)
        raise Refusal(message, "NEED_INPUT")
    return holding(package)


def business_name(entity: Entity, module: str, routes: Collection[str]) -> str:
    """The name in routes and permissions: the table's without its first word, as the framework's generator has it."""
    words = entity.name.words
    is_whole = entity.name == Name.of(entity.table.name).singular and len(words) > 1 and words[1][0].isalpha()
    short = Name(words[1:]).camel if is_whole else entity.name.camel
    return entity.name.camel if f"/{module}/{short}" in routes else short
