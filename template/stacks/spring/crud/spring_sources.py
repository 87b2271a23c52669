"""The repository's Java code and build files, read only as far as is needed to follow their conventions."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from handrail.crud.names import identifier
from handrail.crud.repository import Repository
from handrail.crud.target import entering
from handrail.source.masking import without_comments

MAIN = "src/main/java/"
BUILD_FILES = ("pom.xml", "build.gradle", "build.gradle.kts")
CONTROLLER = r"@(?:Rest)?Controller\b"
_MODULE_DEPENDENCY = r"<dependency>\s*(?:<groupId>[^<]*</groupId>\s*)?<artifactId>([\w.-]+)<|project\(.*:([\w.-]+)['\"]"


def is_package(name: str) -> bool:
    return all(re.fullmatch(r"[a-z]\w*", each) and identifier(each, "java") == each for each in name.split("."))


@dataclass(frozen=True)
class Place:
    """A package in one module of the build."""

    module: str  # a path prefix
    package: str

    def __truediv__(self, name: str) -> Place:
        return Place(self.module, f"{self.package}.{name}")

    def path(self, name: str, source_set: str = "main") -> str:
        return f"{self.module}src/{source_set}/java/{self.package.replace('.', '/')}/{name}.java"

    def holds(self, other: Place) -> bool:
        return f"{other.package}.".startswith(f"{self.package}.")


class JavaFile:
    def __init__(self, path: str, text: str) -> None:
        module, _, inner = path.rpartition(MAIN)
        package, _, self.name = inner.removesuffix(".java").replace("/", ".").rpartition(".")
        self.path, self.text = path, text
        self.place = Place(module, package)

    @cached_property
    def code(self) -> str:
        return without_comments(self.path, self.text)

    @property
    def qualified(self) -> str:
        return f"{self.place.package}.{self.name}"

    @property
    def parent(self) -> str:
        """The simple name of the class that it extends, if that takes no type arguments."""
        match = re.search(rf"\bclass {self.name}\s+extends\s+(\w+)\b(?!\s*<)", self.code)
        return match[1] if match else ""


class Sources:
    def __init__(self, repository: Repository, folder: str) -> None:
        self.repository, self.folder = repository, folder
        paths = repository.find(f"**/{MAIN}**/*.java", under=folder)
        self.files = [JavaFile(path, repository.read(path)) for path in paths]
        builds = repository.find(*(f"**/{name}" for name in (*BUILD_FILES, "libs.versions.toml")), under=folder)
        self.builds = {path: re.sub(r"(?s)<!--.*?-->|(?m:^\s*//[^\n]*)", "", repository.read(path)) for path in builds}
        self.build = "\n".join(self.builds.values())

    def having(self, regex: str) -> list[JavaFile]:
        """The files whose code, comments aside, holds the pattern."""
        search = re.compile(regex).search
        return [file for file in self.files if search(file.text) and search(file.code)]

    def named(self, *names: str) -> list[JavaFile]:
        return [file for file in self.files if file.name in names]

    def build_of(self, module: str) -> str:
        """What a module's own build file and its parents' declare, less the versions that they only manage."""
        own = (text for path, text in self.builds.items() if module.startswith(path.rpartition("/")[0]))
        return re.sub(r"(?s)<dependencyManagement>.*?</dependencyManagement>", "", "\n".join(own))

    def reached_from(self, module: str) -> list[str]:
        """The module, and those of this build that it depends on, directly or not."""
        modules = {path.removesuffix(path.rpartition("/")[2]) for path in self.builds}
        reached = [module]
        for each in reached:
            names = re.findall(_MODULE_DEPENDENCY, self.build_of(each))
            wanted = {name for pair in names for name in pair if name}
            reached += sorted(other for other in modules - {*reached} if other[:-1].rpartition("/")[2] in wanted)
        return reached

    def sees(self, module: str, file: JavaFile) -> bool:
        """Whether code in the module can use the file. A module's folder need not be named as its artifact is."""
        mine = (each for each in self.files if each.place.module == module)
        imported = f"import {file.qualified};"
        return file.place.module in self.reached_from(module) or any(imported in each.text for each in mine)

    @cached_property
    def controllers(self) -> list[JavaFile]:
        return self.having(CONTROLLER)

    @cached_property
    def mappings(self) -> dict[str, str]:
        """Each controller's file, by the path that it serves."""
        mapping = re.compile(r'(?m)^@RequestMapping\([^")]*"/?([^"]*)"')
        return {f"/{match[1]}": file.path for file in self.controllers if (match := mapping.search(file.code))}

    @cached_property
    def boot_version(self) -> int:
        """Spring Boot's major version. A project that names none is taken to be on 3."""
        declared = re.search(
            r"spring-boot-(?:starter-parent|dependencies)</artifactId>\s*<version>(\d)"
            r"|(?i:spring[-._]?boot[-._]?version|spring-?boot(?=\s*=))\W{1,5}(\d)\."
            r"|org\.springframework\.boot['\"]\)?\s+version\s+['\"](\d)",
            self.build,
        )
        if declared:
            return int(declared[declared.lastindex or 0])
        return 2 if self.having(r"import javax\.(?:persistence|servlet|validation)") else 3

    def has_test_library(self, module: str) -> bool:
        """True too where there is no build yet, as it is then among the dependencies to add."""
        return not self.builds or bool(re.search(r"boot[-.]starter[\w.-]*test", self.build_of(module)))

    def test_command(self, module: str, test: str) -> str:
        """The command, from the repository's root, that runs one test class."""
        inner, exists = module[len(self.folder) :].rstrip("/"), self.repository.exists
        enter = entering(self.folder)
        if self.builds and not exists(f"{module}pom.xml"):
            task = f":{inner.replace('/', ':')}:test" if inner else "test"
            return f"{enter}{'./gradlew' if exists(f'{self.folder}gradlew') else 'gradle'} {task} --tests '*.{test}'"
        # Many parents skip tests by default.
        options = f" -pl {inner} -am -Dsurefire.failIfNoSpecifiedTests=false" if inner else ""
        options += " -DskipTests=false" if "skipTests" in self.build else ""
        return f"{enter}{'./mvnw' if exists(f'{self.folder}mvnw') else 'mvn'} test{options} -Dtest={test}"
