"""Which uncommitted files a git command would write over. Names are from the top of the repository."""

from __future__ import annotations

import os

from ..core import git
from ..core.files import read_text

UNMERGED = ("AA", "UU", "AU", "UA", "DU", "UD")
UNDER_WAY = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply")


def edited(folder: str, pathspecs: list[str], env: dict[str, str] | None = None) -> dict[str, str] | None:
    """Tracked files with edits, and their two status letters. A deleted file has none to lose."""
    output = git.run(folder, "status", "--porcelain", "-z", "-uno", "--no-renames", "--", *pathspecs, env=env)
    if output is None:
        return None
    states = {entry[3:]: entry[:2] for entry in output.split("\0") if entry}
    return {name: state for name, state in states.items() if "D" not in state or state in UNMERGED}


def is_merging(top: str) -> bool:
    """Whether a merge, rebase, cherry-pick or revert has stopped half way."""
    directory = (git.run(top, "rev-parse", "--absolute-git-dir") or "").strip()
    return any(os.path.exists(f"{directory}/{name}") for name in UNDER_WAY)


def edited_by_hand(top: str, states: dict[str, str]) -> list[str]:
    """Without the changes that a stopped merge made itself, which merging again brings back."""
    if not states or not is_merging(top):
        return list(states)
    since_merge = git.run(top, "diff", "--name-only", "--no-renames", "-z", "AUTO_MERGE", "--")
    if since_merge is not None:
        return [name for name in since_merge.split("\0") if name in states]
    # Not every way of merging records its result. A file that still has its conflict markers is not resolved yet.
    return [
        name for name in states if states[name] not in UNMERGED or ">" * 7 not in (read_text(f"{top}/{name}") or "")
    ]


def untracked_in_the_way(folder: str, top: str, commit: str, pathspecs: list[str]) -> list[str]:
    """Files that git does not track here, and that a commit has with other content."""
    arguments = ["diff-index", "--cached", "-z", "--diff-filter=D"]
    listings = (git.run(folder, *arguments, name, "--", *pathspecs) for name in (commit, f"origin/{commit}"))
    fields = next((listing for listing in listings if listing is not None), "").split("\0")
    blobs = {
        name: facts.split()[2] for facts, name in zip(fields[::2], fields[1::2]) if os.path.isfile(f"{top}/{name}")
    }
    own = (git.run(top, "hash-object", "--", *blobs) or "").split() if blobs else []
    return [name for name, blob in blobs.items() if blob not in own]
