"""The checkouts of the project's repository: its own, and the worktrees beside or inside it."""

from __future__ import annotations

from ..core import git
from ..shell.call import is_inside
from .places import real


def checkouts_of(folder: str) -> list[str]:
    own = git.top_of(folder)  # in a submodule, git lists its own folder in place of the checkout
    return [real(top) for top in ([own, *git.worktrees(folder)] if own else [])]


def holder_of(path: str, checkouts: list[str]) -> str | None:
    """The innermost checkout with the path below its top."""
    return max((top for top in checkouts if is_inside(path, top) and path != top), key=len, default=None)
