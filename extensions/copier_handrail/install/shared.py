"""The runtime's modules that installing shares with `handrail remove`, under names that a type checker can follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime import module

if TYPE_CHECKING:
    from handrail import errors, files, frontmatter, git, installed, project, settings_merge
else:
    errors, files, frontmatter, git, installed, project, settings_merge = map(
        module, ("errors", "files", "frontmatter", "git", "installed", "project", "settings_merge")
    )

__all__ = ["errors", "files", "frontmatter", "git", "installed", "project", "settings_merge"]
