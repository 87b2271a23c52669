"""The format of runtime.zip, which holds the program and the built-in data that a team need not review."""

from __future__ import annotations

import hashlib
import io
import re
import zipfile
import zlib
from pathlib import Path

from ..core.errors import Refusal
from ..core.files import paths_below, read_bytes
from ..core.git import git_directory
from ..core.project import Project

ARCHIVE = ".claude/handrail/runtime.zip"
VERSION_LENGTH = 10  # bytes of the digest; the launcher reads them from the end of the file
BUILT_IN = "built-in/"  # laid out like `.claude`

Members = dict[str, bytes]

DAMAGED = {
    "en": "{path} is damaged. Run the install command again, which repairs it.",
    "zh": "{path} 已损坏。重新运行安装命令即可修复。",
}


def is_built_in(path: str) -> bool:
    """Whether our file for this path ships in the archive. A project's own file there is used in its place."""
    return bool(re.fullmatch(r"\.claude/(skills/[^/]+/(triggers|checks)\.json|handrail/crud/stacks/.+)", path))


def version_of(members: Members) -> str:
    """A digest of the contents. Unlike the archive's bytes, it does not depend on the machine's zlib."""
    digest = hashlib.sha256()
    for name, content in sorted(members.items()):
        digest.update(b"%s\0%d\0%s" % (name.encode(), len(content), content))
    return digest.digest()[:VERSION_LENGTH].hex()


def packed(members: Members) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in sorted(members.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, whatever the clock says
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        archive.comment = bytes.fromhex(version_of(members))
    return output.getvalue()


def unpacked(content: bytes | None) -> Members:
    """An archive's files. None at all if it is damaged, or was changed after it was packed."""
    try:
        with zipfile.ZipFile(io.BytesIO(content or b"")) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        return {}
    return members if (content or b"")[-VERSION_LENGTH:].hex() == version_of(members) else {}


def installed_members(project: Project) -> Members:
    if members := unpacked(read_bytes(f"{project.folder}/runtime.zip")):
        return members
    raise Refusal(project.say(DAMAGED, path=ARCHIVE))


def unpacked_copies(root: str) -> list[Path]:
    """The folder of each version that the launcher has unpacked for this checkout."""
    git_folder = git_directory(root)
    homes = [Path(root, ".claude/handrail/state"), *([Path(git_folder, "handrail")] if git_folder else [])]
    return [folder for home in homes for folder in home.glob("runtime/*")]


def differences(folder: str, members: Members) -> list[str]:
    """The files in which an unpacked copy departs from the archive."""
    names = {*members, *paths_below(folder, lambda name: name != "__pycache__")}
    return sorted(name for name in names if read_bytes(f"{folder}/{name}") != members.get(name))


def built_in_files(members: Members) -> dict[str, bytes]:
    """The archive's data, by the path that each file has or would have in the project."""
    return {
        name.replace(BUILT_IN, ".claude/", 1): content for name, content in members.items() if name.startswith(BUILT_IN)
    }
