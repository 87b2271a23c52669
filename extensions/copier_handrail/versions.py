"""The versions of the libraries that a trap may depend on, read from the repository's manifests."""

from __future__ import annotations

import re
from collections.abc import Callable

from packaging.specifiers import SpecifierSet

NUMBER = r"(\d+(?:\.\d+){0,2})"
MANIFESTS_AT_MOST = 60

_NPM = rf"""(?m)(?:"{{name}}"|^ +['"]?{{name}}['"]?): *['"]?[\^~>=v ]*{NUMBER}"""
_LOCKED = '^name = "{name}"\\nversion = "'
_PYTHON = rf"""(?im)(?:{_LOCKED}|(?:^|["']){{name}}(?:\[[\w,]+\])? *(?:[=>~]=|= .*?["'][\^~>=]*) *){NUMBER}"""
_GO = rf"(?m)^go {NUMBER}"
_JAVA = (
    r"(?:java\.version>|compiler\.(?:source|release)>|Compatibility\W+(?:JavaVersion\.VERSION_)?|Version\.of\()"
    r"(?:1[._])?(\d+)"
)
_SPRING_BOOT = (
    r"(?:spring[-.]?boot[-.]?[vV]ersion\W+|spring-boot-(?:starter-parent|dependencies)</artifactId>\s*<version>"
    rf"|org\.springframework\.boot\W+version\W+){NUMBER}"
)
_NODE_FILES = ("package.json", "pnpm-workspace.yaml")
_PYTHON_FILES = ("uv.lock", "poetry.lock", "pyproject.toml", "requirements.txt", "base.txt")
_JVM_FILES = ("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties")
_NODE_LIBRARIES = {
    "vue": "Vue",
    "nuxt": "Nuxt",
    "react": "React",
    "next": "Next.js",
    "react-native": "React Native",
    "express": "Express",
    "@nestjs/core": "NestJS",
    "typeorm": "TypeORM",
    "prisma": "Prisma",
    "antd": "Ant Design",
    "element-plus": "Element Plus",
    "element-ui": "Element UI",
    "zustand": "",
    "@nestjs/throttler": "",
}
_PYTHON_LIBRARIES = {"django": "Django", "fastapi": "FastAPI", "pydantic": "Pydantic", "sqlalchemy": "SQLAlchemy"}

# Each library's label in the rules file (none for a minor one), the files that name it, most exact first, and how.
LIBRARIES: dict[str, tuple[str, tuple[str, ...], str]] = {
    "java": ("Java", _JVM_FILES, _JAVA),
    "spring-boot": ("Spring Boot", _JVM_FILES, _SPRING_BOOT),
    "go": ("Go", ("go.mod",), _GO),
    **{name: (label, _PYTHON_FILES, _PYTHON.replace("{name}", name)) for name, label in _PYTHON_LIBRARIES.items()},
    **{name: (label, _NODE_FILES, _NPM.replace("{name}", name)) for name, label in _NODE_LIBRARIES.items()},
}


def versions_in(paths: list[str], read: Callable[[str], str], folders: list[str]) -> dict[str, str]:
    """A manifest in a part's own folder speaks before one above or below it."""
    names = {name for _, files, _ in LIBRARIES.values() for name in files}
    manifests = [path for path in paths if path.rpartition("/")[2] in names]

    def distance(path: str) -> tuple[bool, int]:
        folder = path[: path.rfind("/") + 1]
        return folder not in folders, folder.count("/")

    texts = {path: read(path) for path in sorted(manifests, key=distance)[:MANIFESTS_AT_MOST]}
    versions = {}
    for library, (_, files, pattern) in LIBRARIES.items():
        own = [path for path in texts if path.rpartition("/")[2] in files]
        own.sort(key=lambda path: (distance(path), files.index(path.rpartition("/")[2])))
        if found := next(filter(None, (re.search(pattern, texts[path]) for path in own)), None):
            versions[library] = found[1]
    return versions


def holds_for(wanted: dict[str, str], versions: dict[str, str], *, is_new: bool) -> bool:
    """A project with no code yet will get the latest release. Elsewhere, an unknown version proves nothing."""
    found = {library: versions.get(library, "999" if is_new else "") for library in wanted}
    return all(found[library] and found[library] in SpecifierSet(range) for library, range in wanted.items())


def labelled(versions: dict[str, str]) -> list[str]:
    named = ((LIBRARIES[library][0], ".".join(version.split(".")[:2])) for library, version in versions.items())
    return [f"{label} {version}" for label, version in named if label]
