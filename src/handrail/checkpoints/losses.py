"""Which of a call's changes lost work that the agent did not write, and that git cannot give back."""

from __future__ import annotations

import os

from .destruction import destroys_work, is_same_text, pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .authors import Authors
    from .records import Change
    from .store import Store

STASH = ("refs/stash", "refs/stash^2", "refs/stash^3")  # its working tree, its index and its untracked files
# Editors and databases make and remove these as they run.
COMPANION_ENDINGS = ("-wal", "-shm", "-journal", ".swp", ".swo", ".pid", ".DS_Store")


def lost_in(
    store: Store, changes: list[Change], authors: Authors, heads: dict[str, str], made: dict[str, list[str]]
) -> list[Change]:
    """`heads` has each repository's commit before the call, and `made` the commits that the call made there."""
    arrived = {change.after[0] for change in changes if change.after and not change.staged}
    persons = {
        change: version
        for change in changes
        if change.before
        and change.before[0] not in arrived  # moved, or only its mode changed
        and not change.path.endswith(COMPANION_ENDINGS)
        and (change.after is None or change.after[0])
        and (version := authors.persons_version(change.before))
    }
    if not persons:
        return []
    contents = store.contents([*persons.values(), *(side for one in changes for side in (one.before, one.after))])

    def sides(change: Change) -> list[bytes | None]:
        return [contents.get(side[0]) if side else None for side in (change.before, change.after)]

    moved_elsewhere: set[bytes] = set()
    for change in changes:
        if not (change.staged or change.by_git):
            before, after = sides(change)
            moved_elsewhere |= pieces(after).keys() - pieces(before).keys()
    lost = []
    for change, (committed, *in_git) in _git_copies(store, list(persons), heads, made).items():
        before, after = sides(change)
        if before is None or any(is_same_text(before, copy) for copy in in_git):
            continue
        name = os.path.basename(change.path)
        if destroys_work(
            persons=contents.get(persons[change][0], before),
            committed=committed,
            before=before,
            after=after,
            moved_elsewhere=moved_elsewhere,
            # A key with a placeholder for its value looks like an edit, but the value is gone.
            every_line_counts=committed is None and (name.startswith(".env") or name.endswith(".env")),
        ):
            lost.append(change)
    return lost


def _git_copies(
    store: Store, changes: list[Change], heads: dict[str, str], made: dict[str, list[str]]
) -> dict[Change, list[bytes | None]]:
    """Each file as it was committed before the call, then as the call may have committed or stashed it."""
    by_repository: dict[str | None, list[Change]] = {}
    for change in changes:
        holder = max((folder for folder in heads if change.path.startswith(folder)), key=len, default=None)
        by_repository.setdefault(holder, []).append(change)
    copies: dict[Change, list[bytes | None]] = {change: [None] for change in by_repository.pop(None, [])}
    for repository, inside in by_repository.items():
        assert repository is not None
        commits = [heads[repository] or "refs/none", *made.get(repository, ()), *STASH]
        names = {one: [f"{commit}:{one.path[len(repository) :]}" for commit in commits] for one in inside}
        blobs = store.git_blobs(repository, [name for each in names.values() for name in each])
        copies.update((change, [blobs.get(name) for name in each]) for change, each in names.items())
    return copies
