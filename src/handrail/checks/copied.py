"""Signs that a file is someone else's library, copied to a place whose name does not say so."""

from __future__ import annotations

import os
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

HEAD = 1500  # characters
LIBRARY_FOLDERS = {"lib", "libs", "external", "static", "public", "assets", "webapp"}
LICENCES = {name + suffix for name in ("license", "licence", "copying") for suffix in ("", ".md", ".txt")}
CREDIT = r"(?im)^\W*(?:(?:this file (?:is|was) )?(?:copied|vendored|forked) from|originally from)\b.*(?:http|github)"
BANNER = r"\s*(?:/\*[\s\S]*?\*/|(?://.*\n)+)?"
PUBLISHED = r"(?is)@(?:license|preserve)\b|\A(?=.*\bv?\d+\.\d+\.\d+\b).*(?:licen[sc]e|copyright)"
RELEASE_IN_PATH = r"[a-z][-_.@/]v?\d+\.\d+\.\d+"


def looks_copied(project: Project, path: str, text: str) -> bool:
    head = text[:HEAD]
    if path.endswith((".js", ".mjs", ".cjs")) and _is_published_script(path, text):
        return True
    return bool(re.search(CREDIT, head)) or _in_foreign_package(project, head) or _has_own_licence(project, path)


def _is_published_script(path: str, text: str) -> bool:
    """It has a wrapper for every module loader, a banner with its release and licence, or a release in its path."""
    banner = re.findall(BANNER, text[:HEAD])[0]
    return bool("define.amd" in text or re.search(PUBLISHED, banner) or re.search(RELEASE_IN_PATH, path))


def _in_foreign_package(project: Project, head: str) -> bool:
    """A class with a copyright notice, in a package that shares no name with the project's."""
    ours = set(str(project.facts.get("base_package", "")).split(".")[1:])
    package = re.search(r"(?ms)(?:Copyright|Licensed).*^package \w+\.([\w.]+)", head)
    return bool(package and ours and ours.isdisjoint(package[1].split(".")))


def _has_own_licence(project: Project, path: str) -> bool:
    """In a folder below one for libraries. A `libs` at the top holds a monorepo's own packages."""
    folders = path.split("/")[:-1]
    for depth, folder in enumerate(folders):
        if folder.lower() in LIBRARY_FOLDERS and (depth, folder) != (0, "libs"):
            below = (os.path.join(project.root, *folders[: end + 1]) for end in range(depth + 1, len(folders)))
            entries = (entry for place in below if os.path.isdir(place) for entry in list(os.scandir(place)))
            return any(entry.name.lower() in LICENCES and entry.is_file() for entry in entries)
    return False
