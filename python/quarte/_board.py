"""A board as a value."""

from typing import Any

from . import _core
from ._answers import drawing
from ._running import as_json, parsed


class Board:
    """A board's name or picture, with any conditions, such as `holes` and `wrap`.

    It can be the first argument of any function that takes a board, and it draws itself in a notebook.
    """

    def __init__(self, board: str, **conditions: Any) -> None:
        self.options = {"board": board, **conditions}
        self._route = parsed(_core.board(as_json(self.options)))

    def __repr__(self) -> str:
        return f"Board({', '.join(f'{name}={value!r}' for name, value in self.options.items())})"

    def _repr_svg_(self) -> str | None:
        return drawing(self._route)
