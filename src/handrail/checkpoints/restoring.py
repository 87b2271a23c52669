"""Putting files back as they were, after keeping what they hold now."""

from __future__ import annotations

import os
import stat

from ..core import git
from ..core.errors import Refusal
from ..core.files import discard, paths_below, write_whole
from . import limits, records
from .records import Change
from .snapshot import read, stamp_of
from .store import OwnerOnly

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Store, Version

IN_THE_WAY = {
    "en": "Nothing was restored: {name} cannot be saved before being replaced. Move it away and run this again.",
    "zh": "没有恢复任何文件：{name} 在被替换前无法保存。请先把它移走，再重新运行。",
}
FAILED = {
    "en": "{name} could not be written ({error}). Fix that and run this again; every copy is still kept.",
    "zh": "无法写入 {name}（{error}）。请解决后重新运行；所有副本仍然保留。",
}


class Restored:
    def __init__(self) -> None:
        self.changes: list[Change] = []  # what the restore did
        self.without_copy: list[str] = []
        self.id: str | None = None  # of the record that undoes it


def restore(store: Store, changes: list[Change], command: str) -> Restored:
    """Bring each file back to what it was before its change."""
    result, contents = Restored(), {}
    wanted: dict[str, Version | None] = {}
    for change in changes:
        content = content_to_restore(store, change)
        if change.before and content is None:
            result.without_copy.append(change.path)
            continue
        contents[change.path, change.staged] = content or b""
        if change.staged:
            result.changes.append(Change(change.path, _keep_staged(store, change.path), change.before, staged=True))
        else:
            wanted[change.path] = change.before
    for path in [path for path, version in wanted.items() if version]:
        wanted.update((occupant, None) for occupant in _in_the_way(store, path))
    for path, version in sorted(wanted.items(), key=lambda item: item[1] is not None):  # removals make room
        now = None if _file_above(store, path) else _keep_current(store, path)
        if not records.is_same(now, version):
            result.changes.append(Change(path, now, version))
    if result.changes:
        try:
            result.id = records.add(store, records.RESTORE, result.changes, command)
        except OSError:
            pass  # a sandbox keeps commands out of the store; the hook's own checkpoint of this call undoes it
    for change in result.changes:
        try:
            (_put_in_index if change.staged else _put)(store, change, contents.get((change.path, change.staged), b""))
        except OSError as error:
            raise Refusal(store.project.say(FAILED, name=change.path, error=error)) from None
    return result


def content_to_restore(store: Store, change: Change) -> bytes | None:
    """A committed version comes as a checkout would write it, with its line ends and filters."""
    id, mode, repository = change.before or ("", 0, None)
    if repository is None or stat.S_ISLNK(mode):
        return store.content(change.before)
    name = change.path[len(repository) :]
    text = git.run(os.path.join(store.top, repository), "cat-file", "--filters", f"--path={name}", id)
    return None if text is None else text.encode(errors="surrogateescape")


def _file_above(store: Store, path: str) -> str | None:
    """A file or a link that stands where one of the path's folders must."""
    names = path.split("/")
    folders = ("/".join(names[:depth]) for depth in range(1, len(names)))
    return next((folder for folder in folders if stamp_of(f"{store.top}/{folder}")), None)


def _in_the_way(store: Store, path: str) -> list[str]:
    location = f"{store.top}/{path}"
    if above := _file_above(store, path):
        return [above]
    is_folder = os.path.isdir(location) and not os.path.islink(location)
    return [f"{path}/{name}" for name in paths_below(location, lambda _: True)] if is_folder else []


def _keep_current(store: Store, path: str) -> Version | None:
    stamp = stamp_of(location := f"{store.top}/{path}")
    if stamp is None:
        return None
    try:
        if stamp[0] <= limits.MAX_TOTAL_BYTES:
            return store.keep(read(location, stamp[1])), stamp[1], None
    except OSError:
        pass
    raise Refusal(store.project.say(IN_THE_WAY, name=path))


def _put(store: Store, change: Change, content: bytes) -> None:
    location = f"{store.top}/{change.path}"
    if change.after is None:
        os.remove(location)
        return _remove_empty_folders(store, os.path.dirname(change.path))
    if os.path.isdir(location) and not os.path.islink(location):
        for folder, _, _ in os.walk(location, topdown=False):
            os.rmdir(folder)
    os.makedirs(os.path.dirname(location), exist_ok=True)
    _, mode, repository = change.after
    if stat.S_ISLNK(mode):
        discard(location)
        return os.symlink(os.fsdecode(content), location)
    if repository is not None and change.before and stat.S_ISREG(change.before[1]):
        permissions = change.before[1]  # git knows only whether the file is executable
        mode = permissions | (permissions & 0o444) >> 2 if mode & 0o100 else permissions & ~0o111
    with OwnerOnly():
        write_whole(location, content)
    os.chmod(location, stat.S_IMODE(mode))


def _remove_empty_folders(store: Store, folder: str) -> None:
    while folder and not os.listdir(location := f"{store.top}/{folder}") and not os.path.samefile(location, "."):
        os.rmdir(location)
        folder = os.path.dirname(folder)


def _repository_of(store: Store, path: str) -> tuple[str, str]:
    """The folder of the repository that holds a file, and the file's name in it."""
    location = os.path.join(store.top, path)
    top = git.top_of(os.path.dirname(location)) or store.top
    return top, os.path.relpath(location, top).replace(os.sep, "/")


def _keep_staged(store: Store, path: str) -> Version | None:
    top, name = _repository_of(store, path)
    entry = (git.run(top, "--literal-pathspecs", "ls-files", "--stage", "--", name) or "").split()
    content = git.run(top, "cat-file", "blob", entry[1]) if entry else None
    return None if content is None else (store.keep(content.encode(errors="surrogateescape")), int(entry[0], 8), None)


def _put_in_index(store: Store, change: Change, content: bytes) -> None:
    top, name = _repository_of(store, change.path)
    if change.after is None:
        done = git.run(top, "update-index", "--force-remove", "--", name)
    else:
        store.write(draft := os.path.join(store.folder, f"staged.{os.getpid()}.tmp"), content)
        id = (git.run(top, "hash-object", "-w", "--no-filters", "--", draft) or "").strip()
        discard(draft)
        done = git.run(top, "update-index", "--add", "--replace", "--cacheinfo", f"{change.after[1]:o},{id},{name}")
    if done is None:
        raise OSError("git update-index")
