"""Context that a client would drop at this moment, kept until one at which it reaches the model."""

from __future__ import annotations

import os
import time

from ..core.files import read_text, write_whole
from ..core.session import Session, file_name

KEPT_AT_MOST = 10


def postpone(session: Session, text: str) -> None:
    write_whole(os.path.join(_folder(session), f"{time.time_ns()}-{os.getpid()}.txt"), text.encode(errors="replace"))


def take_postponed(session: Session) -> list[str]:
    """Oldest first. Of hooks that run side by side, the one that removes a file delivers it."""
    folder, texts = _folder(session), []
    for name in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
        if name.endswith(".txt") and (text := read_text(path := os.path.join(folder, name))):
            try:
                os.remove(path)
            except OSError:
                continue
            texts.append(text)
    return texts[-KEPT_AT_MOST:]


def _folder(session: Session) -> str:
    return os.path.join(session.folder, f"postponed-{file_name(session.agent or 'main')}")
