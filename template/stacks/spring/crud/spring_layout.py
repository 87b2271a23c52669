"""Where a module's classes go: beside their like in the repository, or in the usual packages if it has none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from spring_sources import CONTROLLER, JavaFile, Place, Sources, is_package

from handrail.core.errors import Refusal
from handrail.crud.names import Name, identifier
from handrail.crud.repository import commonest
from handrail.crud.target import Request

WEB_LAYERS = ("controller", "controllers", "rest", "web", "api", "resource", "resources", "endpoint")
# For each kind of class: what its code holds, and the names of the packages for it, the usual one first.
KINDS = {
    "controller": (CONTROLLER, WEB_LAYERS),
    "service": (r"@Service\b", ("service", "services")),
    "entity": (r"@(?:Entity|TableName)\b", ("entity", "entities", "domain", "model", "po", "pojo", "dataobject")),
    "mapper": (r"extends \w*BaseMapper\w*<", ("mapper", "mappers", "dao")),
    "repository": (r"extends \w*Repository<", ("repository", "repositories", "repo", "dao")),
    "dao": ("", ("dao",)),
    "request": ("", ("dto", "request", "req", "form", "param", "payload")),
    "query": ("", ("query",)),
    "response": ("", ("vo", "response", "resp")),
}
FALLBACKS = {"query": "request", "response": "request"}

BAD_MODULE = {
    "en": "--module {module} is neither a module of this build nor a Java package name.",
    "zh": "--module {module} 既不是本项目的模块，也不是合法的 Java 包名。",
}


@dataclass
class Layout:
    request: Request
    sources: Sources

    @cached_property
    def entities(self) -> list[JavaFile]:
        return self.sources.having(KINDS["entity"][0])

    @cached_property
    def base(self) -> Place:
        """The application's package, which Spring scans."""
        if applications := self.sources.having(r"@SpringBootApplication\b"):
            return max(applications, key=lambda file: sum(file.place.holds(each.place) for each in self.entities)).place
        return Place(self.request.folder, self.request.project.facts.get("base_package") or "com.example.app")

    @cached_property
    def is_by_feature(self) -> bool:
        """Whether a package holds one feature's classes, as in `shop.owner`, rather than one layer's."""
        return 2 * sum(_above_web_layer(file.place) is None for file in self.sources.controllers) > len(
            self.sources.controllers
        )

    @cached_property
    def home(self) -> Place:
        """The package that holds the new classes, or their layers."""
        wanted, name = self.request.module.strip("/"), self.request.entity.name
        if self.is_by_feature and not wanted:
            return self.base / identifier("".join(name.words), "java")
        homes = [_above_web_layer(file.place) or file.place for file in self.sources.controllers]
        if wanted:
            named = (home for home in homes if re.search(rf"[./-]{re.escape(wanted)}/?$", f"/{home.module}"))
            packaged = (home for home in homes if f".{home.package}".endswith(f".{wanted}"))
            return commonest(packaged) or commonest(named) or self._new_home(wanted, commonest(homes) or self.base)
        # A table belongs with those that share its prefix: `ums_coupon` with `ums_admin`.
        prefix = re.escape(self.request.entity.table.name.partition("_")[0])
        kin = [file for file in self.entities if re.search(rf'@Table(?:Name)?\([^)]*"`?{prefix}_', file.code)]
        near = (home for home in homes for file in kin if home.holds(file.place) and home.module == file.place.module)
        return commonest(near) or commonest(homes) or self.base

    def _new_home(self, wanted: str, usual: Place) -> Place:
        if self.sources.repository.exists(f"{self.request.folder}{wanted}/src"):
            module = f"{self.request.folder}{wanted}/"
            packages = [file.place.package for file in self.sources.files if file.place.module == module]
            return Place(module, min(packages, key=len, default=self.base.package))
        if not is_package(wanted):
            raise Refusal(self.request.project.say(BAD_MODULE, module=wanted), "NEED_INPUT")
        if self.base.holds(Place("", wanted)):
            return Place(usual.module, wanted)
        parent = usual.package.rpartition(".")[0] if self.base.package != usual.package else usual.package
        return Place(usual.module, parent) / wanted

    def place_of(self, kind: str) -> Place:
        if self.is_by_feature:
            return self.home
        marker, names = KINDS[kind]
        files = self.sources.having(marker) if marker else self.sources.files
        places = [_layer(file.place, names) for file in files if self.home.holds(file.place)]
        found = [place for place in places if place and self._is_layer_of_home(place)]
        if kind == "dao":
            found = [place for place in found if place.module == self.place_of("service").module]
        if place := commonest(each for each in found if each.module == self.home.module) or commonest(found):
            return place
        if kind in FALLBACKS:
            return self.place_of(FALLBACKS[kind])
        # In a build with a module for each layer, what the service needs must not sit above it.
        module = self.home.module if kind in ("controller", "service") else self.place_of("service").module
        # The name that the layer has elsewhere is the one that @MapperScan and the like expect.
        elsewhere = (_layer(file.place, names) for file in files if marker)
        usual = commonest(place.package.rpartition(".")[2] for place in elsewhere if place)
        return Place(module, self.home.package) / (usual or names[0])

    def _is_layer_of_home(self, place: Place) -> bool:
        """True for `home.service` and `home.model.vo`; false for `home.security.service`."""
        layers = {name for _, names in KINDS.values() for name in names}
        return set(place.package[len(self.home.package) :].split(".")[1:]) <= layers

    def service_names(self, name: Name) -> tuple[str, str]:
        """The service's type and its class, which differ where the repository gives its services interfaces."""
        services = self.sources.having(KINDS["service"][0])
        implemented = [file for file in services if file.name.endswith("Impl")]
        if 2 * len(implemented) <= len(services):
            return f"{name.pascal}Service", f"{name.pascal}Service"
        prefixed = sum(f"implements I{file.name.removesuffix('Impl')}" in file.code for file in implemented)
        return f"{'I' * (2 * prefixed > len(implemented))}{name.pascal}Service", f"{name.pascal}ServiceImpl"

    @cached_property
    def context_path(self) -> str:
        settings = ("**/main/resources/application.*", "**/main/resources/bootstrap.*")
        found = self.request.repository.search(r"^[^#\n]*context-path\s*[:=]\s*['\"]?(/[\w/-]*)", *settings)
        return next((match[1].rstrip("/") for path, match in found if path.startswith(self.base.module)), "")

    @property
    def mapping(self) -> str:
        """The collection's path below the context path, with the prefix that most controllers have."""
        prefix = commonest(re.findall(r"^(?:/api)?(?:/v\d+)?(?=/)", path)[0] for path in self.sources.mappings)
        default = "" if "/api" in self.context_path else "/api"
        return f"{prefix or default}/{self.request.route.rpartition('/')[2]}"


def _layer(place: Place, names: tuple[str, ...]) -> Place | None:
    """The package, cut after its last part that is one of `names`."""
    match = re.match(rf".*\.(?:{'|'.join(names)})(?=\.|$)", place.package)
    return Place(place.module, match[0]) if match else None


def _above_web_layer(place: Place) -> Place | None:
    layer = _layer(place, WEB_LAYERS)
    return layer and Place(place.module, re.sub(r"(?:\.web)?\.\w+$", "", layer.package))
