"""How a JavaScript front end is laid out: its sources, language, alias and dependencies."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections.abc import Iterator
from functools import cached_property

from handrail.crud.names import Name
from handrail.crud.target import Guided, Request

SOURCES = (
    "*.{js,jsx,mjs,ts,tsx,vue}",
    "!*.{d,test,spec,stories,config,min}.*",
    "!**/{crud,__tests__,tests,testing,e2e,mock,mocks,dist,public,static}/**",
)
OTHER_KIT = {"en": "there is no template for {name}", "zh": "没有适用于 {name} 的模板"}


class App:
    """Paths are from the repository's root, and folders end in `/`."""

    def __init__(self, request: Request, *, src: str | None = None, typed_if_new: bool = True) -> None:
        self.request = request
        self.repository = request.repository
        self.manifest = self.repository.read(f"{request.folder}package.json")
        self.src = self._source_folder() if src is None else src
        self.sources = self.repository.find(*SOURCES, under=self.src)
        typed = sum(path.endswith((".ts", ".tsx")) for path in self.sources)
        plain = sum(path.endswith((".js", ".jsx")) for path in self.sources)
        has_config = bool(typed) and self.repository.exists(f"{request.folder}tsconfig.json")
        self.typed = has_config or typed > plain or (typed_if_new and not plain)
        self.has_entry = bool(self.manifest or self.repository.find("./{main,index,App}.*", under=self.src))

    @property
    def extension(self) -> str:
        return "ts" if self.typed else "js"

    @property
    def module(self) -> str:
        """The subfolder that `--module` asks for. The back end's may be a whole package."""
        last = re.split(r"[./]", self.request.module.strip("./"))[-1]
        return f"{Name.of(last).kebab}/" if last else ""

    def folder(self, *names: str) -> str:
        """The first of these folders that the sources have, or else the first."""
        folders = [f"{self.src}{name}/" for name in names]
        return next((each for each in folders if any(path.startswith(each) for path in self.sources)), folders[0])

    def search(self, regex: str) -> Iterator[tuple[str, re.Match[str]]]:
        pattern = re.compile(regex, re.MULTILINE)
        return ((path, match) for path in self.sources if (match := pattern.search(self._texts[path])))

    def mentions(self, regex: str) -> bool:
        """Whether the sources or the build's settings do."""
        return bool(re.search(regex, self.settings) or next(self.search(regex), None))

    def version(self, package: str) -> str | None:
        """The range that package.json declares."""
        declared = re.search(rf'"{re.escape(package)}"\s*:\s*"([^"]*)"', self.manifest)
        return declared[1] if declared else None

    def has(self, package: str) -> bool:
        return self.version(package) is not None or package in self.request.project.facts["libraries"]

    def lacking(self, *packages: str) -> list[str]:
        return [package for package in packages if self.version(package) is None]

    def refuse_kits(self, kits: str) -> None:
        if name := next(filter(self.has, kits.split()), None):
            raise Guided(self.request.project.say(OTHER_KIT, name=name))

    def specifier(self, path: str, importer: str) -> str:
        """How one file imports another: by the alias, unless they are neighbours or there is none."""
        target = re.sub(r"(/index)?\.[jt]sx?$", "", path)
        relative = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(importer)}")
        if not relative.startswith(".."):
            return f"./{relative}"
        return f"{self.alias}/{target.removeprefix(self.src)}" if self.alias else relative

    def verify(self, *scripts: str) -> str:
        """A command that runs the first of these scripts that package.json has."""
        manager = self.request.project.facts["parts"][self.request.part]["package_manager"] or "npm"
        script = next((name for name in scripts if self.version(name)), None)
        place = f"cd {shlex.quote(self.request.folder)} && " if self.request.folder else ""
        return f"{place}{manager} run {script}" if script else ""

    @cached_property
    def settings(self) -> str:
        """The text of the build's and the compiler's settings."""
        names = ("./{vite,vue,nuxt,next,webpack}.config.*", "./{ts,js}config*.json", "{vite,build}/**/*.{js,ts}")
        paths = self.repository.find(*names, under=self.request.folder)
        return "\n".join(map(self.repository.read, paths))

    @cached_property
    def alias(self) -> str:
        inside = re.escape(self.src.removeprefix(self.request.folder))
        declared = re.search(rf'"([@~#]\w*|src)/\*"\s*:\s*\[\s*"(?:\./)?{inside}\*"', self.settings)
        used = declared or next((match for _, match in self.search(r"""from ['"]([@~])/""")), None)
        return used[1] if used else ""

    @cached_property
    def style(self) -> tuple[str, str]:
        """The quote and the end of a statement that most imports have."""
        imports = [match.groups() for _, match in self.search(r"""^import .*(['"])(;?)$""")] or [("'", "")]
        quote, end = max(sorted(set(imports)), key=imports.count)
        return quote, end

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {path: self.repository.read(path) for path in self.sources}

    def _source_folder(self) -> str:
        folder = self.request.folder
        for name, marks in (("src/", SOURCES), ("app/", ("./{app.vue,root.tsx,root.jsx}",))):
            if self.repository.find(*marks, under=folder + name):
                return folder + name
        has_own = self.repository.find("{app,pages,components}/**/*.{vue,jsx,tsx}", "./app.vue", under=folder)
        return folder if has_own else f"{folder}src/"
