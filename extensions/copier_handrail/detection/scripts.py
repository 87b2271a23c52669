"""A package.json's scripts as commands that end by themselves and change no file."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase

from .packages import Package
from .tree import general

_CALLED = re.compile(r"\b(?:npm run|npm|pnpm run|pnpm|yarn run|yarn|bun run|run-[sp]|npm-run-all2?) ([^&;|]+)")


def script_command(package: Package, manager: str, purpose: str) -> str:
    """The first of a purpose's usual scripts that is safe as it is; failing that, the first that can be made so."""
    rules, scripts = general()["scripts"], package.scripts
    if purpose == "test" and not package.shows({"file": rules["test_files"]}):
        return ""  # most test runners fail when they find no test
    names = [name for pattern in rules["names"][purpose] for name in scripts if fnmatchcase(name, pattern)]
    names = [name for name in names if not _runs_nothing(scripts[name])]
    for name in names:
        if _is_safe(name, scripts, set()):
            return f"{manager} run {name}"
    for name in names:
        steps = [_calmed(step.strip()) for step in scripts[name].split("&&")]
        if all(_is_plain(step) for step in steps):
            return " && ".join(f"{rules['runners'][manager]} {step}" for step in steps)
    return ""


def _runs_nothing(script: str) -> bool:
    steps = re.split(r"[&;|]+", re.sub(r"\"[^\"]*\"|'[^']*'", "", script))
    return all(step.split()[:1] in ([], ["echo"], ["exit"], ["true"], [":"]) for step in steps)


def _calmed(script: str) -> str:
    for pattern, replacement in general()["scripts"]["calming"].items():
        script = re.sub(pattern, replacement, script)
    return script


def _is_safe(name: str, scripts: dict[str, str], seen: set[str]) -> bool:
    script = scripts[name]
    if _calmed(script) != script or re.search(general()["scripts"]["unsafe"], script):
        return False
    seen.add(name)
    words = [word.strip("\"'") for call in _CALLED.findall(script) for word in call.split()]
    words += [f"pre{name}", f"post{name}"]
    called = [other for other in scripts if any(fnmatchcase(other, word) for word in words)]
    return all(other in seen or _is_safe(other, scripts, seen) for other in called)


def _is_plain(step: str) -> bool:
    """Whether a step is one installed program with its arguments, which a package manager can run for us."""
    is_program = re.fullmatch(r"(?!node |cd )[a-z][\w-]*(?: [^|;&<>$`\n]*)?", step)
    return bool(is_program) and not _CALLED.search(step) and not re.search(general()["scripts"]["unsafe"], step)
