"""Each manifest format's dependencies: those that the product runs with, and those only its developers use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from xml.etree import ElementTree

import tomllib
import yaml

from handrail.source.masking import without_comments

from ..sources import Data

Names = tuple[list[str], list[str]]
UNREADABLE = (ValueError, RecursionError, ElementTree.ParseError, yaml.YAMLError)

_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_FOR_DEVELOPERS = re.compile(r"dev|test|lint|doc|typing|local|\bci\b|bench", re.I)
_REQUIREMENT_LISTS = re.compile(
    r"project\.dependencies|tool\.uv\.dev-dependencies"
    r"|(dependency-groups|project\.optional-dependencies|tool\.pdm\.dev-dependencies)\..+"
)
_DEPENDENCY_TABLES = re.compile(r"(?!project\.|tool\.pdm\.).*dependencies|(dev-)?packages")


def json_object(text: str) -> Data:
    return _mapping(json.loads(text))


def _mapping(value: object) -> Data:
    if not isinstance(value, dict):
        raise ValueError("expected a mapping")
    return value


def _keys(data: Data, *sections: str) -> list[str]:
    return [str(name) for section in sections for name in _mapping(data.get(section) or {})]


def _package_json(text: str) -> Names:
    data = json_object(text)
    return _keys(data, "dependencies", "optionalDependencies"), _keys(data, "devDependencies", "peerDependencies")


def _composer(text: str) -> Names:
    data = json_object(text)
    return _keys(data, "require"), _keys(data, "require-dev")


def _pubspec(text: str) -> Names:
    data = _mapping(yaml.safe_load(text))
    return _keys(data, "dependencies"), _keys(data, "dev_dependencies")


def _pom(text: str) -> Names:
    project = ElementTree.fromstring(text.strip())
    names: Names = [], []
    # Not <dependencyManagement>, which pins versions of what may never be used.
    for place in ("{*}parent", "{*}dependencies/*", "{*}profiles/*/{*}dependencies/*", "{*}build/{*}plugins/*"):
        for element in project.iterfind(place):
            name = ":".join(element.findtext(f"{{*}}{tag}", "").strip() for tag in ("groupId", "artifactId"))
            names[element.findtext("{*}scope") == "test"].append(name)
    return names


def _gradle(text: str) -> Names:
    """A build script, or a version catalog."""
    names: Names = [], []
    for line in without_comments("build.gradle", text).splitlines():
        line = re.sub(r"""["']\s*,\s*name\s*[:=]\s*["']""", ":", line)
        found = re.findall(r"""["']([a-z][\w.-]+:[\w.-]+|[a-z]+\.[a-z][\w.-]+(?=["']))""", line)
        names[line.lstrip().startswith(("test", "androidTest", "developmentOnly"))].extend(found)
    return names


def _requirement_names(lines: list[str]) -> list[str]:
    found = (re.match(r"\s*([A-Za-z][\w.-]*)\s*(?:$|[\[<>=~!;@(])", line) for line in lines)
    return [match[1].replace("_", "-") for match in found if match]


def _strings(text: str) -> list[str]:
    return [double or single for double, single in _STRING.findall(text)]


def _requirements(text: str) -> Names:
    text = without_comments("requirements.txt", text)
    return _requirement_names(text.splitlines()) + re.findall(r"(?:#egg=|github\.com/[\w-]+/)([\w-]+)", text), []


def _setup(text: str) -> Names:
    """setup.py or setup.cfg."""
    text = without_comments("setup.py", text)
    listed = re.findall(r"(?i)(?:install_requires|requirements|requires)\s*=\s*\[((?:[^\[\]]|\[[\w, -]*\])*)", text)
    indented = re.findall(r"(?m)^install_requires\s*=(.*(?:\n[ \t]+.*)*)", text)
    return _requirement_names(_strings("\n".join(listed)) + "\n".join(indented).splitlines()), []


def _toml(text: str) -> Names:
    """pyproject.toml, Pipfile or Cargo.toml."""
    names: Names = [], []
    data = tomllib.loads(text)
    names[1].extend(_keys(data, "tool"))
    for keys, value in _entries(data):
        place = ".".join(keys)
        if isinstance(value, list) and _REQUIREMENT_LISTS.fullmatch(place):
            names[place != "project.dependencies"].extend(_requirement_names(list(map(str, value))))
        elif isinstance(value, dict) and _DEPENDENCY_TABLES.fullmatch(place):
            names[bool(_FOR_DEVELOPERS.search(place))].extend(name.replace("_", "-") for name in value)
    return names


def _entries(table: Data, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    """Every value at any depth, with the keys that lead to it."""
    for key, value in table.items():
        yield (*above, key), value
        if isinstance(value, dict):
            yield from _entries(value, (*above, key))


def _go_mod(text: str) -> Names:
    direct = "\n".join(line for line in text.splitlines() if "// indirect" not in line)
    modules = re.findall(r"(?m)^[ \t]*(?:require[ \t]+)?(\S+)[ \t]+v\d", without_comments(".go", direct))
    return [re.sub(r"[/.]v\d+$", "", module) for module in modules], []


def _gemfile(text: str) -> Names:
    names: Names = [], []
    group = ""
    for line in without_comments("Gemfile", text).splitlines():
        if line.startswith(("group", "end")):
            group = line
        elif gem := re.match(r"""\s*gem[ (]+["']([\w-]+)["'](.*)""", line):
            groups = group + gem[2]
            names[bool(re.search(":development|:test", groups)) and ":production" not in groups].append(gem[1])
    return names


def _matching(suffix: str, pattern: str) -> Callable[[str], Names]:
    return lambda text: (re.findall(pattern, without_comments(suffix, text)), [])


def _implying(name: str, sign: str) -> Callable[[str], Names]:
    """For a framework's own file, where a project may have no manifest at all."""
    return lambda text: ([name] if sign in text else [], [])


# A file pattern, its ecosystem and its reader.
FORMATS: list[tuple[str, str, Callable[[str], Names]]] = [
    ("package.json", "npm", _package_json),
    ("pages.json", "npm", _implying("@dcloudio/uni-app", '"pages"')),
    ("pom.xml", "jvm", _pom),
    ("build.gradle", "jvm", _gradle),
    ("*.gradle.kts", "jvm", _gradle),
    ("settings.gradle", "jvm", _gradle),
    ("libs.versions.toml", "jvm", _gradle),
    ("build.sbt", "jvm", _matching(".sbt", r'%\s*"([a-z][\w.-]+)"')),
    ("pyproject.toml", "python", _toml),
    ("Pipfile", "python", _toml),
    ("*requirements*.txt", "python", _requirements),
    ("*requirements*.in", "python", _requirements),
    ("**/requirements/*.txt", "python", _requirements),
    ("setup.py", "python", _setup),
    ("setup.cfg", "python", _setup),
    ("manage.py", "python", _implying("django", "django")),
    ("go.mod", "go", _go_mod),
    ("pubspec.yaml", "dart", _pubspec),
    ("Gemfile", "ruby", _gemfile),
    ("composer.json", "php", _composer),
    ("Cargo.toml", "rust", _toml),
    ("mix.exs", "elixir", _matching(".exs", r"\{\s*:(\w+),")),
    ("*.sln*", "dotnet", lambda _: ([], [])),
    ("*.csproj", "dotnet", _matching(".csproj", r'(?:Sdk|Reference\s+Include)="([\w.]+)"')),
]


def is_for_developers(path: str) -> bool:
    """Whether a file such as requirements-dev.txt lists nothing that the product runs with."""
    return "requirements" in path and bool(_FOR_DEVELOPERS.search(path.rpartition("/")[2]))
