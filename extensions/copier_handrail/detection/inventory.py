"""What the chosen parts use, and which of their files show how the team writes each kind of code."""

from __future__ import annotations

import os
import re
from collections import Counter
from itertools import chain, islice, zip_longest

from .database import drivers_in
from .packages import Package, named
from .parts import Part, Survey
from .tree import Tree, general, prefix, upwards

REFERENCES_A_SKILL = 3
CANDIDATES_A_PATTERN = 60
READABLE_BYTES = range(300, 12_000)  # enough to show a pattern, and little enough to read on every task
RARE = 10
SPREAD = 10  # the candidates are taken evenly from this many times as many, so that no one module supplies them all
TELLING_WORD = re.compile(r"[@<]?[A-Za-z_][\w-]{3,}")


def language_of(backend: Part) -> str:
    if not backend.package:
        return str(backend.data("usual").get("language", ""))
    languages: dict[str, str] = backend.package.kind["sources"]
    written = [languages[os.path.splitext(path)[1]] for path in backend.package.sources]
    return max(languages.values(), key=written.count)


def persistence_of(backend: Part) -> str:
    if not backend.package:
        return str(backend.data("usual").get("persistence", ""))
    for package in backend.package.family:
        for name, patterns in package.kind.get("persistence", {}).items():
            if named(package.tools if name == "prisma" else package.dependencies, patterns):
                return str(name)
    return "other" if drivers_in(backend.package.family) else ""


def base_package_of(backend: Part) -> str:
    if not backend.package:
        return str(backend.data("usual").get("base_package", ""))
    read = _BASE_PACKAGES.get(backend.package.ecosystem)
    return read(backend.package) if read else ""


def _go_module(package: Package) -> str:
    module = re.search(r'(?m)^module\s+"?([\w./~-]+)', package.tree.read(package.path("go.mod")))
    return module[1] if module else ""


def _python_package(package: Package) -> str:
    """The one with Django's wsgi.py, or else the largest."""
    paths = [path for path in package.sources if path.endswith("/wsgi.py")] + package.sources
    tops = (re.match(r"(?:src/)?(\w+)/", path.removeprefix(prefix(package.folder))) for path in paths)
    names = [top[1] for top in tops if top]
    if names and paths[0].endswith("/wsgi.py"):
        return names[0]
    return _shared([[name] for name in names])


def _jvm_package(package: Package) -> str:
    """What nearly all classes share, cut back to where the application's own class lies."""
    found = (re.search(r"src/main/(?:java|kotlin)/([\w/]+)/(\w+)", path) for path in package.sources)
    classes = [(match[1], match[2]) for match in found if match]
    shared = _shared([folder.split("/") for folder, _ in classes])
    starters = [folder.replace("/", ".") + "." for folder, name in classes if name.endswith("Application")]
    starters = [name for name in starters if name.split(".")[:2] == shared.split(".")[:2]]
    starts = (shared.rsplit(".", cut)[0] for cut in range(shared.count(".")))
    return next((start for start in starts if all(name.startswith(f"{start}.") for name in starters)), shared)


_BASE_PACKAGES = {"go": _go_module, "python": _python_package, "jvm": _jvm_package}


def _shared(packages: list[list[str]]) -> str:
    """The longest start that nearly all share: neither a few borrowed classes nor one big module moves it."""
    start: list[str] = []
    while names := [package[len(start)] for package in packages if package[len(start) :]]:
        commonest = max(sorted(set(names)), key=names.count)
        packages_within = [package for package in packages if package[len(start) :][:1] == [commonest]]
        if len(start) >= 2 and (len(packages_within) < 0.9 * len(packages) or start in packages):
            break
        start, packages = [*start, commonest], packages_within
    return ".".join(start)


def libraries_of(parts: dict[str, Part]) -> list[str]:
    found: set[str] = set()
    for part in parts.values():
        if not part.package:
            found.update(part.data("usual").get("libraries", []))
            continue
        # Not the inner packages, which may be another part's.
        listed = {name: path for package in (part.package, *part.package.above) for name, path in package.tools.items()}
        for layer in (part.package.kind, *part.layers):
            for entry in layer.get("libraries", []):
                aliases: dict[str, list[str]] = entry if isinstance(entry, dict) else {entry: []}
                found.update(name for name, others in aliases.items() if named(listed, [name, *others]))
    return sorted(found)


def integrations_of(survey: Survey) -> list[str]:
    listed = {name: path for package in survey.packages for name, path in package.tools.items()}
    return [
        skill
        for skill, signs in general()["integrations"].items()
        if named(listed, signs["dependency"]) or any(survey.tree.find(signs.get("file", [])))
    ]


def references_of(parts: dict[str, Part], integrations: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[list[str]]] = {}
    for part in parts.values():
        wanted = {**general()["references"]["any"], **general()["references"][part.name], **part.data("references")}
        within = tuple(prefix(other.folder) for other in parts.values() if part.folder in upwards(other.folder)[1:])
        for skill, patterns in wanted.items():
            if part.package and (skill in integrations or skill not in general()["integrations"]):
                picks = _picks(part.package, skill, patterns, within)
                found.setdefault(skill, []).append(picks)
    # Each part's best file comes before any part's second.
    merged = {skill: dict.fromkeys(filter(None, chain(*zip_longest(*picks)))) for skill, picks in found.items()}
    return {skill: list(paths)[:REFERENCES_A_SKILL] for skill, paths in sorted(merged.items()) if paths}


def _picks(package: Package, skill: str, patterns: list[str], other_parts: tuple[str, ...]) -> list[str]:
    """One file for each pattern, so that together they show a skill's different layers."""
    rules, tests = general()["references"], skill == "test-development"
    topics = rules["topics"].get(skill, [])
    suffixes = (*package.kind["sources"], *rules["endings"])
    unfit = re.compile(rules["never"] if tests else f"{rules['never']}|{rules['tests']}", re.I)
    picks: list[str] = []
    most = 0
    for pattern in patterns:
        paths = (path for path in package.tree.find([pattern], package.folder, aside=tests) if path not in picks)
        fitting = (p for p in paths if p.endswith(suffixes) and not p.startswith(other_parts) and not unfit.search(p))
        found = list(islice(fitting, CANDIDATES_A_PATTERN * SPREAD))
        most = max(most, len(found))
        if skill in rules["many"] and len(found) * RARE < most:
            continue  # a layer has many files, so these only share its name
        spread = found[:: 1 + len(found) // CANDIDATES_A_PATTERN]
        if readable := [path for path in spread if _size(package.tree, path) in READABLE_BYTES]:
            typical = _most_typical({path: package.tree.read(path) for path in readable})
            picks.append(max(typical, key=lambda path: _topics_in(package.tree, path, topics)))
        if len(picks) == REFERENCES_A_SKILL:
            break
    return picks


def _most_typical(texts: dict[str, str]) -> list[str]:
    """The better half, best first, by how many of the others use the same words and lie in the same folders."""
    words = {path: {*TELLING_WORD.findall(text), *path.split("/")[:-1]} for path, text in texts.items()}
    counts = Counter(word for own in words.values() for word in own)
    common = {word for word, count in counts.items() if count > len(texts) / 3}
    ranked = sorted(texts, key=lambda path: -len(words[path] & common) / (1 + len(words[path] | common)))
    return ranked[: (len(ranked) + 1) // 2]


def _topics_in(tree: Tree, path: str, topics: list[list[str]]) -> list[bool]:
    text = tree.read(path).lower() if topics else ""
    return [any(word in text for word in words) for words in topics]


def _size(tree: Tree, path: str) -> int:
    try:
        return (tree.root / path).lstat().st_size
    except OSError:
        return 0
