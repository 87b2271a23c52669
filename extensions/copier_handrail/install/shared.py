"""The runtime's modules that installing shares with `handrail remove`, under names that a type checker can follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime import module

if TYPE_CHECKING:
    from handrail import applying, errors, files, frontmatter, git, installed, project, settings_merge
else:
    applying, errors, files, frontmatter, git, installed, project, settings_merge = map(
        module, ("applying", "errors", "files", "frontmatter", "git", "installed", "project", "settings_merge")
    )

__all__ = ["applying", "errors", "files", "frontmatter", "git", "installed", "project", "settings_merge"]
