"""Telling secrets from other settings, and finding the files that hold them."""

# ruff: noqa: SIM905 (long lists of names read better as text)
from __future__ import annotations

import os

from ..core.build_output import CACHES
from ..core.files import read_text
from .places import OUTPUTS, SECRET_ENDINGS, SECRET_NAMES, is_env_file, is_secret, name_of

SECRET_WORDS = {*"secret secrets token password passwd pass pwd passphrase key apikey credentials dsn salt pat".split()}
PUBLIC_WORDS = {*"public publishable gpg id file path url name".split()}
MAX_FOLDERS = 200  # looked into for secrets, nearest first
MAX_FILE_BYTES = 200_000
_ENDINGS = tuple(ending.rpartition("/")[2] for ending in SECRET_ENDINGS)


def settings_in(path: str) -> dict[str, str]:
    """The variables that a file such as .env sets."""
    settings, open_quote = {}, ""
    for line in lines_of(path):
        name, equals, value = (part.strip() for part in line.strip().removeprefix("export ").partition("="))
        if open_quote:  # a value of several lines, such as a key
            open_quote = "" if open_quote in line else open_quote
        elif equals and name.replace(".", "_").isidentifier() and len(name) < 60 and value != "=":
            quote = value[:1] if value[:1] in ("'", '"') else ""
            settings[name] = value[1:].partition(quote)[0] if quote else value.partition(" #")[0].strip()
            open_quote = quote if quote and quote not in value[1:] else ""
    return settings


def lines_of(path: str) -> list[str]:
    is_small = os.path.isfile(path) and os.path.getsize(path) <= MAX_FILE_BYTES
    return (read_text(path) or "").splitlines() if is_small else []


def has_password(text: str) -> bool:
    """Whether an address in the text has a password or a token before its `@`."""
    logins = [piece.partition("/")[0].rpartition("@")[0] for piece in text.split("://")[1:]]
    return any(login.partition(":")[2] or len(login) >= 20 for login in logins)


def is_secret_setting(name: str, value: str) -> bool:
    if has_password(value):
        return True
    if value.lower() in ("", "true", "false", "null") or value[0] in "/~" or value[1:3] == ":\\":
        return False
    words = set(name.lower().replace("-", "_").replace(".", "_").split("_"))
    is_named = bool(words & SECRET_WORDS) or name.lower().endswith(("password", "token", "secret"))
    return is_named and words.isdisjoint(PUBLIC_WORDS) and not (value.isdecimal() and len(value) < 6)


def shows_secret(path: str, line: str) -> bool:
    """Whether a line from a file of secrets holds one. `PORT=8000` does not."""
    if not is_env_file(name_of(path)):
        return bool(line.strip()) and not line.startswith(("#", "-----"))
    name, equals, value = line.strip("# \t").removeprefix("export ").partition("=")
    value = (value if equals else name).strip(" \"'")
    looks_random = len(value) >= 24 and " " not in value and any(map(str.isdigit, value))
    return looks_random or (bool(equals) and is_secret_setting(name.strip(), value))


def secret_files_below(top: str) -> list[str]:
    found, folders = [], [top.rstrip("/")]
    for folder, _ in zip(folders, range(MAX_FOLDERS)):
        try:
            entries = list(os.scandir(folder or "/"))
        except (OSError, ValueError):
            continue
        for entry in entries:
            name = entry.name.lower()
            if entry.is_dir(follow_symlinks=False):
                if name != ".git" and name not in CACHES and name not in OUTPUTS:
                    folders.append(f"{folder}/{entry.name}")
            elif ".env" in name or name in SECRET_NAMES or name.endswith(_ENDINGS) or name[:3] in ("id_", "ser", ".np"):
                found.append(f"{folder}/{entry.name}")
    return sorted(filter(is_secret, found))
