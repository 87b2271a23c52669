"""Where state lives: inside git's own folder, which `git clean`, a change of branch and `git add` all pass by.

Without git it lives in `.claude/handrail/state`. So it did in earlier versions, and so it does for a command whose
sandbox keeps it out of git's folder. Whatever is found there is moved in by the next process that can.
"""

from __future__ import annotations

import os

from .files import append_line, digest, read_text, write_whole
from .git import git_directory, top_of

MOVED_IN = ("features", "sessions", "checkpoints", "journal.jsonl", "journal.jsonl.old")


def in_project(home: str) -> str:
    return os.path.join(home, "handrail", "state")


def folders_of(home: str) -> tuple[str, str]:
    """The state of the install in `home`, and that of the clone, which all its worktrees and installs share."""
    root = os.path.realpath(os.path.dirname(home))
    top, own = top_of(root), git_directory(root)
    if top is None or own is None or not os.path.isfile(os.path.join(own, "HEAD")):
        return in_project(home), in_project(home)
    common = (read_text(os.path.join(own, "commondir")) or "").strip()
    shared = os.path.normpath(os.path.join(own, common, "handrail", "state"))
    place = (os.path.basename(own) if common else "") + root[len(top) :]  # which moving the clone leaves as it is
    return (f"{shared}-{digest(place):08x}" if place else shared), shared


def prepare(home: str) -> tuple[str, str]:
    """Make the folders of `folders_of`, for their owner alone, and return them."""
    (own, shared), inside = folders_of(home), in_project(home)
    try:
        for folder in {own, shared} - {inside}:
            if not os.path.isdir(folder):
                os.makedirs(folder, 0o700, exist_ok=True)
    except OSError:
        own = shared = inside
    try:
        if own == inside:
            prepare_in_project(home)
        elif os.path.isdir(inside):
            for name in set(os.listdir(inside)).intersection(MOVED_IN):
                _move(os.path.join(inside, name), os.path.join(shared if name == "checkpoints" else own, name))
    except OSError:
        pass  # a read-only checkout, a sandbox, or another hook that is moving the same files
    return own, shared


def prepare_in_project(home: str) -> str:
    folder = in_project(home)
    if not os.path.exists(ignore := os.path.join(folder, ".gitignore")):
        write_whole(ignore, b"*\n")
        os.chmod(folder, 0o700)
    return folder


def _move(source: str, target: str) -> None:
    import shutil

    if os.path.islink(source) or source.endswith(".tmp"):
        return
    if os.path.isdir(source):
        os.makedirs(target, 0o700, exist_ok=True)
        for name in os.listdir(source):
            _move(os.path.join(source, name), os.path.join(target, name))
        os.rmdir(source)
    elif source.endswith(".jsonl") and os.path.exists(target):
        append_line(target, (read_text(source) or "").rstrip("\n"))
        os.remove(source)
    else:
        shutil.move(source, target)
