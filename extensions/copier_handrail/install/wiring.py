"""The settings and pointer files that we want, for each client and each folder that one may be started in."""

from __future__ import annotations

import json
import os
from pathlib import Path, PurePosixPath

from handrail.clients import wiring
from handrail.core import frontmatter
from handrail.installation import installed

from ..facts import facts_of
from ..sources import TEMPLATE, Data
from .destination import Destination
from .shipment import File

PYTHONS = ("py", "python", "python3")


def clients_seen(root: Path) -> list[str]:
    """Claude Code, and each client that the repository shows signs of and whose settings can be merged."""
    seen = (name for name, each in wiring.WIRINGS.items() if any((root / sign).exists() for sign in each.signs))
    return ["claude", *(name for name in seen if _can_merge(root, wiring.WIRINGS[name].file))]


def _can_merge(root: Path, path: str) -> bool:
    """Some clients allow comments in their settings. Those files are left alone unless someone chooses the client."""
    folder = (root / path).parent
    if folder.is_symlink() or folder.is_file():
        return False
    try:
        return isinstance(json.loads((root / path).read_text(encoding="utf-8-sig").strip() or "{}"), dict)
    except FileNotFoundError:
        return True
    except (OSError, ValueError):
        return False


def wanted_settings(
    destination: Destination, answers: Data, folders: list[str], renamed: dict[str, str]
) -> dict[str, Data]:
    """By path. Claude Code's are always there: `.claude` is every client's source, and two others run its hooks."""
    language = _language(answers)
    wanted = {str(PurePosixPath(each, installed.SETTINGS)): settings_for(each, renamed, language) for each in folders}
    for client in answers.get("clients", []):
        if (path := wiring.WIRINGS[client].file) not in wanted:
            wanted[path] = wiring.hook_settings(client, _script_paths(".", renamed), language)
            offered = destination.record.settings.get(path, {}).get("offered", {})
            new_file = wiring.IN_A_NEW_FILE.get(client, {})
            wanted[path] |= {key: it for key, it in new_file.items() if key in offered or not destination.has(path)}
    return wanted


def settings_for(folder: str, renamed: dict[str, str], language: str = "en") -> Data:
    """Claude Code's settings in `folder`. `renamed` has the scripts that gave way to one of the team's."""
    settings = json.loads((TEMPLATE / "settings.json").read_text(encoding="utf-8"))
    allowed = settings["permissions"]["allow"]
    if folder == ".":  # only there is `handrail` spelled out this way for the PowerShell tool
        commands = [rule.removeprefix("Bash(handrail ") for rule in allowed]
        allowed += (f"PowerShell({python} .claude/handrail {rest}" for python in PYTHONS for rest in commands)
    return {**settings, **wiring.hook_settings("claude", _script_paths(folder, renamed), language)}


def _script_paths(folder: str, renamed: dict[str, str]) -> dict[str, str]:
    way_up = "../" * len(PurePosixPath(folder).parts)
    usual = {name: f".claude/hooks/{name}" for name in wiring.SCRIPTS.values()}
    return {name: way_up + renamed.get(path, path) for name, path in usual.items()}


def pointer_files(answers: Data, files: dict[str, File]) -> dict[str, File]:
    """For the clients that do not look in `.claude`: a few lines for each command and agent among `files`."""
    pointers: dict[str, str] = {}
    for source, file in files.items():
        path = PurePosixPath(source)
        is_agent = path.match(".claude/agents/*.md")
        if not (is_agent or path.match(".claude/skills/*/SKILL.md")):
            continue
        fields, _ = frontmatter.split(file.content.decode())
        if is_agent or frontmatter.is_true(fields.get("disable-model-invocation", "")):
            pointer, name = (
                (wiring.agent_pointer, path.stem) if is_agent else (wiring.command_pointer, path.parent.name)
            )
            for client in answers.get("clients", []):
                pointers |= pointer(client, name, fields.get("description", name), source, _language(answers))
    return {path: File(text.encode()) for path, text in pointers.items()}


def _language(answers: Data) -> str:
    return str(answers["language"]) if answers["language"] in wiring.COMMAND else "en"


def starting_folders(destination: Destination, answers: Data, detected: Data) -> list[str]:
    """The root and each part's folder. A client started in one of the latter loads no settings from the root."""
    facts, root = facts_of(answers), destination.root
    folders = ["."]
    for part in facts["parts"]:
        folder = facts[f"{part}_dir"]
        # A folder that we only guessed is not ours to create: project generators want to do that themselves.
        is_meant = (root / folder).is_dir() or not (f"{part}_dir" in detected or destination.has(folder))
        # From a linked folder `..` leads elsewhere, and a link to the root's settings is wired already.
        is_real = os.path.realpath(root / folder) == str(root / folder)
        has_own = os.path.realpath(root / folder / installed.SETTINGS) != os.path.realpath(root / installed.SETTINGS)
        if is_meant and is_real and has_own and folder not in folders:
            folders.append(folder)
    return folders
