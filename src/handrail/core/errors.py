"""The one error that a command shows as a message instead of a traceback."""


class Refusal(Exception):
    """A command cannot go on. The message names the cause and the fix; `status` is the answer's first word."""

    def __init__(self, message: str, status: str = "ERROR") -> None:
        super().__init__(message)
        self.status = status
