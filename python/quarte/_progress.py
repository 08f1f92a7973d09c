"""How far a job has got, and the line that shows it."""

import sys
from typing import NamedTuple


class Progress(NamedTuple):
    """What the solver is doing, how much of that is done if it is known, and a few words more."""

    stage: str
    fraction: float | None
    note: str

    def __str__(self) -> str:
        done = "" if self.fraction is None else f"{self.fraction:.0%}"
        return "  ".join(part for part in (self.stage, done, self.note) if part)


def is_watched() -> bool:
    """Whether a person sees standard error: in a terminal, or in a notebook."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Line:
    """One line of standard error, written over and over."""

    def __init__(self) -> None:
        self._shown = ""

    def show(self, progress: Progress | str) -> None:
        text = str(progress)
        if text != self._shown:
            print(f"\r{text:{len(self._shown)}}", end="" if text else "\r", file=sys.stderr, flush=True)
            self._shown = text
