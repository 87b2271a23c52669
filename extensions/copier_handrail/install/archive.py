"""runtime.zip: the program and the built-in data, which a team need not review. Equal contents give equal bytes."""

from __future__ import annotations

import hashlib
import io
import re
import zipfile

from ..sources import PACKAGE

ARCHIVE = ".claude/handrail/runtime.zip"
VERSION_LENGTH = 10  # bytes of the digest; the launcher reads them from the end of the file
_BUILT_IN = re.compile(r"\.claude/(skills/[^/]+/(triggers|checks)\.json|handrail/crud/stacks/.+)")


def is_built_in(path: str) -> bool:
    """Whether this file ships in the archive. A project's own file at the same path is used in its place."""
    return bool(_BUILT_IN.fullmatch(path))


def packed(built_in: dict[str, bytes]) -> bytes:
    members = {path.replace(".claude/", "built-in/", 1): content for path, content in built_in.items()}
    for file in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json"), *PACKAGE.rglob("*.md")):
        members[file.relative_to(PACKAGE.parent).as_posix()] = file.read_bytes().replace(b"\r\n", b"\n")
    output, digest = io.BytesIO(), hashlib.sha256()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in sorted(members.items()):
            digest.update(b"%s\0%d\0%s" % (name.encode(), len(content), content))
            entry = zipfile.ZipInfo(name)  # dated 1980, whatever the clock says
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        archive.comment = digest.digest()[:VERSION_LENGTH]
    return output.getvalue()
