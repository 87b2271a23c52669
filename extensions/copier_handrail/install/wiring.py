"""The settings that we want, for the root and for each folder that a client may be started in."""

from __future__ import annotations

import json
import os

from ..facts import facts_of
from ..sources import TEMPLATE, Data
from .destination import Destination

SETTINGS = ".claude/settings.json"


def root_settings() -> Data:
    return dict(json.loads((TEMPLATE / "settings.json").read_bytes()))


def wanted_settings(
    destination: Destination, answers: Data, detected: Data, renamed: dict[str, str]
) -> dict[str, Data]:
    """By settings file. `renamed` has the hook scripts that gave way to one of the team's."""
    text = json.dumps(root_settings())
    for usual, actual in renamed.items():
        text = text.replace(f'/{usual}\\"', f'/{actual}\\"')
    wanted = {SETTINGS: json.loads(text)}
    for folder in _part_folders(destination, answers, detected):
        way_up = "/".join(".." for _ in folder.split("/"))
        settings = json.loads(text.replace("$CLAUDE_PROJECT_DIR/", f"$CLAUDE_PROJECT_DIR/{way_up}/"))
        wanted[f"{folder}/{SETTINGS}"] = settings
    return wanted


def _part_folders(destination: Destination, answers: Data, detected: Data) -> list[str]:
    """A client started in one of these loads no settings from the root."""
    facts, root = facts_of(answers), destination.root
    folders = []
    for part in facts["parts"]:
        folder = facts[f"{part}_dir"]
        # A folder that we only guessed is not ours to create: project generators want to do that themselves.
        is_meant = (root / folder).is_dir() or not (f"{part}_dir" in detected or destination.has(folder))
        # From a linked folder `..` leads elsewhere, and a link to the root's settings is wired already.
        is_real = os.path.realpath(root / folder) == str(root / folder)
        has_own = os.path.realpath(root / folder / SETTINGS) != os.path.realpath(root / SETTINGS)
        if is_meant and is_real and has_own:
            folders.append(folder)
    return folders
