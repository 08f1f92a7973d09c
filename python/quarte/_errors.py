"""Why there is no answer. That no tour exists is an answer, and never an error."""

from typing import Any


class Error(Exception):
    """`kind` is a name that never changes, though the message may."""

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message, kind)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class BadInput(Error, ValueError):
    """The question, an option or the text was refused."""


class Undecided(Error):
    """The work reached a limit of time, memory or method. `kept` is an `Answer` with what it had finished."""

    kept: Any = None
