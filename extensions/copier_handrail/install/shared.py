"""The runtime's modules that installing shares with `handrail remove`, under names that a type checker can follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime import module

if TYPE_CHECKING:
    from handrail.core import errors, files, frontmatter, git, project
    from handrail.installation import applying, installed, settings_merge
else:
    errors, files, frontmatter, git, project = (
        module(f"core.{name}") for name in ("errors", "files", "frontmatter", "git", "project")
    )
    applying, installed, settings_merge = (
        module(f"installation.{name}") for name in ("applying", "installed", "settings_merge")
    )

__all__ = ["applying", "errors", "files", "frontmatter", "git", "installed", "project", "settings_merge"]
