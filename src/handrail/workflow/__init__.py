"""`/dev`: seven steps, each left only on evidence."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.session import Session
    from .feature import Feature


def followed_by(session: Session) -> Feature | None:
    """The /dev feature that this conversation follows. With none stored, nothing more is imported."""
    project = session.project
    folder = os.path.join(project.state, "features")
    if not (project.is_on("dev") and os.path.isdir(folder) and os.listdir(folder)):
        return None
    from .feature import current

    return current(project, session.id)
