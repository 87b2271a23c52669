"""Moves the saves that earlier versions kept under git refs, where `git push --mirror` would send them along."""

from __future__ import annotations

from ..core import git
from . import records
from .store import Store

REFS = "refs/handrail/saved/v1/"
FIELDS = "--format=%(refname)%00%(objectname)%00%(subject)%00%(body)%00"


def take_in(store: Store) -> None:
    """Each becomes a loss under the id that it had. Its ref goes only once all of it is in the store."""
    for line in (git.run(store.top, "for-each-ref", FIELDS, REFS) or "").split("\0\n")[:-1]:
        ref, commit, command, checkout = line.split("\0")
        listed = (git.run(store.top, "ls-tree", "-r", "-z", commit) or "").split("\0")[:-1]
        entries = {name: facts.split() for facts, _, name in (entry.partition("\t") for entry in listed)}
        blobs = store.git_blobs("", [id for _, _, id in entries.values()])
        if not entries or any(id not in blobs for _, _, id in entries.values()):
            continue
        changes = [
            records.Change(name, (store.keep(blobs[id]), int(mode, 8), None), None)
            for name, (mode, _, id) in entries.items()
        ]
        kind = records.RESTORE if command.startswith("handrail undo") else records.LOSS
        source = Store(store.project, checkout.removesuffix("\n"))
        records.add(source, kind, changes, command, commit[:8], int(ref.removeprefix(REFS)))
        git.run(store.top, "update-ref", "-d", ref)
