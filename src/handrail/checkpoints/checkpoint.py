"""What is known of a checkout just before some calls run."""

from __future__ import annotations

import os

from ..core import git
from ..core.files import discard, stamp
from .commits import reflog_size
from .snapshot import may_change_unseen, stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .snapshot import Files
    from .store import Store

    Call = tuple[str, str, str, list[str]]  # its id, its kind, its command, and the files that it plainly writes

# How a call writes: anything anywhere, whole files that it names, or lines that it quotes from files that it names.
COMMAND, WRITE, EDIT = "command", "write", "edit"


class Checkpoint:
    def __init__(self) -> None:
        self.top = self.turn = ""
        self.calls: list[Call] = []
        self.has_results = False  # of some of the calls that began together with these
        self.files: Files = {}
        self.named: list[str] = []  # by the calls themselves
        self.ignored: list[str] = []
        self.heads: dict[str, str] = {}
        self.staged: dict[str, tuple[str, str, int]] = {}  # git's id, the store's id, and the mode
        self.index: tuple[int, int] | None = None
        self.reflog_bytes = 0
        self.left_out: list[str] = []  # folders and files of which nothing is known
        self.started = self.ended = 0  # by the file system's clock, which is the one that stamps the files

    @property
    def kind(self) -> str:
        return next(kind for kind in (COMMAND, WRITE, EDIT) if any(call[1] == kind for call in self.calls))

    @property
    def command(self) -> str:
        return "; ".join(call[2] for call in self.calls)

    def files_are_untouched(self) -> bool:
        for path, entry in self.files.items():
            now = stamp_of(f"{self.top}/{path}")
            if now != (entry and entry[0]) or (now and may_change_unseen(now)):
                return False
        return not self.staged or self.index == index_stamp(self.top)

    def git_is_untouched(self) -> bool:
        return (self.index, self.reflog_bytes) == (index_stamp(self.top), reflog_size(self.top))

    def save_as_ended(self, store: Store, name: str) -> None:
        store.save(name, vars(self) | {"ended": -1})


def load(store: Store, name: str) -> Checkpoint | None:
    fields, saved = store.load(name), stamp(os.path.join(store.folder, name))
    checkpoint = Checkpoint()
    if not (saved and isinstance(fields, dict) and fields.keys() == vars(checkpoint).keys()):
        return None
    vars(checkpoint).update(fields)
    # The file's own time is that of the call's start, or, once it has been saved again, of its end.
    if checkpoint.ended:
        checkpoint.ended = saved[0]
    else:
        checkpoint.started = saved[0]
    return checkpoint


def claim(store: Store, name: str) -> Checkpoint | None:
    """Take a checkpoint out of the store, so that of two hooks at once only one reports its effect."""
    own = os.path.join(store.folder, f"{name}.{os.getpid()}.tmp")
    try:
        os.replace(os.path.join(store.folder, name), own)
    except FileNotFoundError:
        return None
    checkpoint = load(store, own)
    discard(own)
    return checkpoint


def index_stamp(top: str) -> tuple[int, int] | None:
    return stamp(os.path.join(git.git_directory(top) or top, "index"))
