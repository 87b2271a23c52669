"""The database that the default configuration selects. Drivers only narrow the choice, or stand in for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from .packages import Package, named
from .parts import Part, Survey
from .tree import Tree, general, parent, upwards

MOST_FILES_A_PATTERN = 40
LONGEST_LINE = 400

Finding = tuple[str, str]  # a database, and the file that shows it

# Strongest first: a setting that picks one, then a connection URL or a call that opens one. NAME is its spellings.
_MENTIONS = (
    r"""(?:db|database|datasource|data)[_.-]?(?:type|driver|engine|dialect|connection|client|backend|vendor|provider)
        \b[^\n]{0,80}?(?<![\w/.-])(NAME)\b
      | \b(?:type|driver|drivername|dialect|adapter|provider|client|engine|database|db|default)["']?[ \t]*
        (?:=>|[:=]|(?<=driver"),) [ \t]*(?:[^\n]{0,70}?(?:,|\|\||\?\?)[ \t]*)?["']?(NAME)(?:["']|[ \t]*$)""",
    r"""jdbc:(?:p6spy:|log4jdbc:|tc:)?(NAME): | r2dbc:(?:pool:)?(NAME): | \b(NAME)(?:\+\w+)?(?:://|["'],\s*$)
      | \.backends\.(NAME) | \bUse(NAME)\( | Ecto\.Adapters\.(NAME) | link:[ \t]*["']?(NAME):""",
    r"""\b(NAME)\.(?:Open|New|connect|createPool|createConnection)\( | Open\("(NAME)" | image:[ \t]*\S*?\b(NAME)\b""",
)
_COMPARISON = re.compile(r"(?i)[=!]=+ *[\"']|startswith|hasprefix|\.replace\(|^\s*case\b")
_CODE = (".py", ".go", ".js", ".ts", ".cs")
_SQLITE_FOR_TESTS = re.compile(
    r"(?mi)^[ \t]*if\b.{0,80}test.*(?:\n.*){0,4}?sqlite.*|^.{0,200}sqlite.*\n?.{0,80}:memory:"
)
_ACTIVE_PROFILE = re.compile(r"profiles(?:\.|:\s+(?:[\w-]+:.*\s+){0,3})(?:active|default)[ \t]*[:=][ \t]*(.+)")


def database_of(survey: Survey, parts: dict[str, Part]) -> Finding | None:
    """Without a back end, only a driver shows that a web application or a tool has a database of its own."""
    owner = parts.get("backend") or parts.get("web")
    package = owner.package if owner else next(iter(survey.packages), None)
    if not package or (not owner and "mobile" in parts):
        return None
    drivers = drivers_in(package.family) or drivers_in([p for p in survey.packages if _is_sibling(p, package, survey)])
    if not drivers and "backend" not in parts:
        return None
    possible = {*drivers, *package.kind.get("built_in", [])}
    if not drivers or "any" in drivers:
        possible = set(general()["databases"])
    drivers.pop("any", None)
    if {"postgresql", "mysql"} & set(drivers):  # beside a relational server, these hold only a part of the data
        possible -= {"mongodb", "hosted"}
    if not owner:  # a library may name a driver only to offer support for it
        drivers = {}
    found = next((each for each in _candidates(package, drivers) if each[0] in possible), None)
    return found and (general()["databases"][found[0]].get("answer", found[0]), found[1])


def _is_sibling(other: Package, package: Package, survey: Survey) -> bool:
    """Whether `other` is a library in the same workspace, as packages/db is to apps/api."""
    applications = [part.package for part in survey.sightings["mobile"]]
    return bool(set(other.above) & set(package.above)) and other not in applications


def drivers_in(packages: list[Package]) -> dict[str, str]:
    rows = {**general()["databases"], "any": {"drivers": general()["database_toolkits"]}}
    found: dict[str, str] = {}
    for package in packages:
        for name, row in rows.items():
            if manifest := named(package.dependencies, row["drivers"]):
                found.setdefault(name, manifest)
    return found


def _candidates(package: Package, drivers: dict[str, str]) -> Iterator[Finding]:
    """Every database that something names, most telling first."""
    files = general()["database_files"]
    if package.ecosystem == "jvm":
        yield from _mentions(package.tree, _active_spring_files(package))
        if "h2" in drivers and not any(_mentions(package.tree, _files(package, ["application-prod*"]))):
            yield "h2", drivers["h2"]  # Spring Boot starts it when no URL is set
    for patterns in files["deciding"]:
        yield from _mentions(package.tree, _files(package, patterns))
    if len(drivers) == 1:
        yield from drivers.items()
    for patterns in files["hinting"]:
        yield from _mentions(package.tree, _files(package, patterns))
    yield from drivers.items()


def _files(package: Package, patterns: list[str]) -> list[str]:
    """The package's own files, then those in the folders above it, then those of its workspace."""
    tree, outer = package.tree, upwards(package.folder)[1:]
    own = [path for each in patterns for path in islice(tree.find([each], package.folder), MOST_FILES_A_PATTERN)]
    if own or not outer:
        return own
    workspace = package.above[-1].folder if package.above else None
    nearby = (path for path in tree.find(patterns) if parent(path) in outer or workspace in upwards(path))
    return list(islice(nearby, MOST_FILES_A_PATTERN))


def _active_spring_files(package: Package) -> list[str]:
    """The files of the active profiles, which override the base files, and then those."""
    base = _files(package, ["application.y*ml", "application.properties", "bootstrap.y*ml"])
    settings = " ".join(value for path in base for value in _ACTIVE_PROFILE.findall(package.tree.code(path)))
    profiles = re.findall(r"[\w-]+", settings) + (["dev", "local"] if re.search(r"[@$]", settings) else [])
    return _files(package, [f"application-{profile}.*" for profile in dict.fromkeys(profiles)]) + base


def _mentions(tree: Tree, paths: list[str]) -> Iterator[Finding]:
    spellings = {word: name for name, row in general()["databases"].items() for word in row["spellings"]}
    words = "|".join(sorted(spellings, key=len, reverse=True))
    for path in (path for path in paths if not re.search(r"[._-](?:test|spec|e2e|ci)\b", path)):
        whole = _SQLITE_FOR_TESTS.sub("", tree.code(path))
        lines = (line for line in whole.splitlines() if len(line) < LONGEST_LINE)
        text = "\n".join(line for line in lines if re.search(words, line.lower()) and not _COMPARISON.search(line))
        for mention in _MENTIONS if text else ():
            matches = re.finditer(mention.replace("NAME", words), text, re.A | re.I | re.M | re.X)
            names = [spellings[match[match.lastindex or 0].lower()] for match in matches]
            if path.endswith(_CODE):  # code that can open several falls back on the one that needs no setting
                names.sort(key=lambda name: name != "sqlite")
            yield from ((name, path) for name in names)
