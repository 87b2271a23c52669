"""Where one client's state lives, apart from every other client's."""

from __future__ import annotations

import os

from .files import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .project import Project
    from .skills import Catalog

KEPT_AT_MOST = 200


class Session:
    """One conversation, as seen by its main agent or by one subagent."""

    def __init__(self, project: Project, id: str, agent: str | None = None) -> None:
        self.project = project
        self.id = id
        self.agent = agent
        self.folder = os.path.join(project.state, "sessions", file_name(id))
        self.turn_marker = os.path.join(self.folder, "turn-start")  # written anew as each turn begins
        self._catalog: Catalog | None = None

    @property
    def catalog(self) -> Catalog:
        if self._catalog is None:
            from .skills import Catalog

            self._catalog = Catalog(self.project)
        return self._catalog

    def turn_started(self) -> int | None:
        """By the file system's clock, which is the one that stamps the project's files."""
        started = stamp(self.turn_marker)
        return started[0] if started else None


def file_name(text: str) -> str:
    return "".join(character if character.isalnum() else "-" for character in text[:60]) or "-"


def prune(project: Project) -> None:
    """Keep the state of the most recent sessions only."""
    for kind in ("sessions", "said"):
        folder = os.path.join(project.state, kind)
        if os.path.isdir(folder) and len(names := os.listdir(folder)) > KEPT_AT_MOST:
            import shutil

            oldest_first = sorted((os.path.join(folder, name) for name in names), key=os.path.getmtime)
            for path in oldest_first[: -KEPT_AT_MOST // 2]:
                (shutil.rmtree if os.path.isdir(path) else os.remove)(path)
