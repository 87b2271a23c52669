"""The commands that test, lint and build every part, from the repository's root."""

from __future__ import annotations

import os
import re
import shlex

from ..sources import Data
from .packages import Package
from .parts import Part, Survey
from .scripts import script_command
from .tree import prefix, upwards

PURPOSES = ("test", "lint", "build")


def commands_of(survey: Survey, parts: dict[str, Part]) -> dict[str, str]:
    """A library or a tool has no part, and gets the commands of the root's packages."""
    outermost = [Part("", "other", package.folder, package) for package in survey.packages if package.folder == "."]
    found = {}
    for purpose in PURPOSES:
        steps = dict.fromkeys(filter(None, (_step(part, purpose) for part in parts.values() or outermost)))
        lines = [line if folder == "." else f"(cd {_quoted(folder)} && {line})" for folder, line in steps]
        found[f"{purpose}_command"] = " && ".join(lines)
    return found


def manager_of(part: Part) -> str:
    return _manager(part.package) if part.package else str(part.data("usual").get("package_manager", ""))


def _quoted(folder: str) -> str:
    return folder if re.fullmatch(r"\w[\w./-]*", folder) else shlex.quote(f"./{folder}")


def _manager(package: Package) -> str:
    """Named by package.json, or shown by the nearest lock file or build file."""
    managers: dict[str, list[str]] = package.kind["managers"]
    for each in (package, *package.above):
        if (declared := str(each.manifest.get("packageManager")).partition("@")[0]) in managers:
            return declared
    for folder in upwards(package.folder):
        for manager, files in managers.items():
            if any(prefix(folder) + name in package.tree for name in files):
                return manager
    return next(iter(managers))


def _step(part: Part, purpose: str) -> tuple[str, str] | None:
    """A folder and the command to run in it. A workspace member without its own is tested and linted with the rest."""
    if not part.package:
        usual = part.data("usual").get(purpose)
        return (part.folder, usual) if usual else None
    manager = _manager(part.package)
    for package in (part.package, *(part.package.above if purpose != "build" else [])):
        if package.ecosystem == "npm":
            line = script_command(package, manager, purpose)
        else:
            line = _tool_command(package, manager, purpose)
        if line:
            return package.folder, line
    return None


def _tool_command(package: Package, manager: str, purpose: str) -> str:
    rows = [row for row in package.kind.get(purpose, []) if row.get("manager", manager) == manager]
    row: Data = next((row for row in rows if package.shows(row)), {})
    if "note" in row:
        package.tree.note(row["note"], path=str(package.shows(row)))
    line: str = row.get("run", "")
    program, _, arguments = line.partition(" ")
    wrapper = package.kind.get("wrappers", {}).get(program)
    if wrapper and package.path(wrapper) in package.tree:
        is_executable = os.access(package.tree.root / package.path(wrapper), os.X_OK)
        return f"{'./' if is_executable else 'sh '}{wrapper} {arguments}"
    runner = package.kind.get("runners", {}).get(manager)
    return f"{runner} {line}" if line and runner else line
