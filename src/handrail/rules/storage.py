"""Reading a draft, and changing a rule file without disturbing the entries that stay."""

from __future__ import annotations

import json
import os
from typing import Any

from ..core.errors import Refusal
from ..core.files import read_object, write_whole
from ..core.project import Project
from ..rulebook.files import entries_of
from ..rulebook.schema import VERSION


def read_entries(project: Project, path: str) -> list[Any]:
    """Empty if there is no file. A broken one is refused, since writing over it would lose its rules."""
    faults: list[str] = []
    entries = entries_of(project.say, read_object(path, faults), path, faults)
    if faults:
        raise Refusal(faults[0])
    return entries


def write_entries(path: str, entries: list[Any]) -> None:
    text = json.dumps({"version": VERSION, "rules": entries}, ensure_ascii=False, indent=2)
    write_whole(os.path.realpath(path), f"{text}\n".encode())  # a person's file is often a link into their dotfiles


def id_of(entry: Any) -> str:
    """In lower case, as ids are compared."""
    written = entry if isinstance(entry, dict) else {}
    return next((str(value).lower() for key, value in written.items() if key.lower() == "id"), "")


def merged(entries: list[Any], accepted: list[Any]) -> list[Any]:
    """An accepted rule takes the place of one with its id, and otherwise goes at the end."""
    by_id = {id_of(entry): entry for entry in accepted}
    return [*(by_id.pop(id_of(entry), entry) for entry in entries), *by_id.values()]
