"""What the parts of one hook need to know of the turn, each worked out once."""

from __future__ import annotations

from .ledger import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checkpoints.written import Written
    from ..checks.checker import Finding
    from ..core.session import Session


class TurnChanges:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.flags = Ledger(session).flags()
        self.errors: list[Finding] = []  # which the checks fill in
        self._written: list[Written] | None = None

    @property
    def written(self) -> list[Written]:
        """Each file that the model changed, with its lines."""
        if self._written is None:
            self._written = []
            if Ledger(self._session).has_calls():
                from ..checkpoints.written import written_in_turn

                self._written = written_in_turn(self._session)
        return self._written

    @property
    def changed(self) -> list[str]:
        return [file.path for file in self.written]


_known: dict[Session, TurnChanges] = {}


def changes_of(session: Session) -> TurnChanges:
    return _known.get(session) or _known.setdefault(session, TurnChanges(session))
