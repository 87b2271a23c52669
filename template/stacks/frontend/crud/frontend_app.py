"""How a JavaScript front end is laid out: its sources, language, alias and dependencies."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice

from handrail.crud.names import Name
from handrail.crud.target import Guided, Request, entering

SOURCES = (
    r"(?!(.*/)?(crud|__tests__|tests|testing|e2e|mocks?|dist|public|static)/)"
    r"(?!.*\.(d|test|spec|stories|config|min)\.\w+$).*\.([jt]sx?|mjs|vue)"
)
STYLE_SAMPLE = 200  # files
OTHER_KIT = {"en": "there is no template for {name}", "zh": "没有适用于 {name} 的模板"}


class App:
    """Paths are from the repository's root, and folders end in `/`."""

    def __init__(self, request: Request, *, src: str | None = None, typed_if_new: bool = True) -> None:
        self.request = request
        self.repository = request.repository
        self.manifest = self.repository.read(f"{request.folder}package.json")
        self.src = self._source_folder() if src is None else src
        self.sources = self.find(SOURCES, self.src)
        self._read = cache(self.repository.read)
        typed = sum(path.endswith((".ts", ".tsx")) for path in self.sources)
        plain = sum(path.endswith((".js", ".jsx")) for path in self.sources)
        has_config = bool(typed) and self.repository.exists(f"{request.folder}tsconfig.json")
        self.typed = has_config or typed > plain or (typed_if_new and not plain)
        self.has_entry = bool(self.manifest or self.find(r"(main|index|App)\.\w+", self.src))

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

    def find(self, regex: str, under: str) -> list[str]:
        """The paths whose part below `under` matches. On large repositories this is far quicker than globs."""
        pattern = re.compile(regex)
        return [
            path for path in self.repository.paths if path.startswith(under) and pattern.fullmatch(path, len(under))
        ]

    def search(self, *words: str, regex: str = "") -> Iterator[tuple[str, re.Match[str]]]:
        """Each source that holds one of the words and matches. The words spare most files the slower test."""
        for path in self.sources:
            text = self._read(path)
            if any(word in text for word in words) and (match := re.search(regex, text, re.MULTILINE)):
                yield path, match

    def mentions(self, *words: str) -> bool:
        """Whether the sources or the build's settings hold one of the words."""
        return any(word in self.settings for word in words) or any(self.search(*words))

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
        return f"{entering(self.request.folder)}{manager} run {script}" if script else ""

    @cached_property
    def settings(self) -> str:
        """The text of the build's and the compiler's settings."""
        names = r"(vite|vue|nuxt|next|webpack)\.config\.\w+|[tj]sconfig[^/]*\.json|(vite|build)/(?!static/).*\.[jt]s"
        paths = self.find(names, self.request.folder)
        return "\n".join(map(self.repository.read, paths))

    @cached_property
    def alias(self) -> str:
        inside = re.escape(self.src.removeprefix(self.request.folder))
        declared = re.search(rf'"([@~#]\w*|src)/\*"\s*:\s*\[\s*"(?:\./)?{inside}\*"', self.settings)
        used = declared or next((match for _, match in self.search("@/", "~/", regex=r"""from ['"]([@~])/""")), None)
        return used[1] if used else ""

    @cached_property
    def style(self) -> tuple[str, str]:
        """The quote and the end of a statement that most imports have."""
        found = islice(self.search("import ", regex=r"""^import .*(['"])(;?)$"""), STYLE_SAMPLE)
        imports = [match.groups() for _, match in found] or [("'", "")]
        quote, end = max(sorted(set(imports)), key=imports.count)
        return quote, end

    def _source_folder(self) -> str:
        folder = self.request.folder
        for name, marks in (("src/", SOURCES), ("app/", r"app\.vue|root\.[jt]sx")):
            if self.find(marks, folder + name):
                return folder + name
        has_own = self.find(r"(app|pages|components)/.*\.(vue|[jt]sx)|app\.vue", folder)
        return folder if has_own else f"{folder}src/"
