"""The settings that we want, for the root and for each folder that a client may be started in."""

from __future__ import annotations

import json
import os
from pathlib import PurePosixPath

from ..facts import facts_of
from ..sources import TEMPLATE, Data
from .destination import Destination
from .shared import installed


def settings_for(folder: str, renamed: dict[str, str]) -> Data:
    """Our settings for a client started in `folder`. `renamed` has the scripts that gave way to one of the team's."""
    text = (TEMPLATE / "settings.json").read_text(encoding="utf-8")
    for usual, actual in renamed.items():
        text = text.replace(f"$CLAUDE_PROJECT_DIR/{usual}", f"$CLAUDE_PROJECT_DIR/{actual}")
    way_up = "../" * len(PurePosixPath(folder).parts)
    return dict(json.loads(text.replace("$CLAUDE_PROJECT_DIR/", f"$CLAUDE_PROJECT_DIR/{way_up}")))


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
