"""The commands' JSON, as Python's own values."""

import html
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ._running import Json, Run

Cell = tuple[int, ...]

# The fields that JSON gives in decimal, since they may have any number of digits.
NUMBERS = {"count", "number", "total", "nodes", "modulo", "coefficients", "grades", "diagrams", "geometric"}
NUMBERS |= {"length", "half", "quarter", "mirror", "eulerian", "bergholtian"}
# Python refuses to read an integer of much more than this, however it is set up.
MOST_DIGITS = 600


def integer(digits: str) -> int:
    if len(digits) <= MOST_DIGITS:
        return int(digits)
    if digits.startswith("-"):
        return -integer(digits[1:])
    half = len(digits) // 2
    return int(integer(digits[:-half]) * 10**half + integer(digits[-half:]))


def _value(json: Any, is_number: bool) -> Any:
    if isinstance(json, str):
        return integer(json) if is_number else json
    if isinstance(json, list):
        return [_value(item, is_number) for item in json]
    if isinstance(json, dict):
        return {key: _value(item, True) for key, item in json.items()} if is_number else answer(json)
    return json


def answer(json: Json) -> "Answer":
    return Tour(json) if json.get("format") == "quarte-tour" else Answer(json)


class Answer(Mapping[str, Any]):
    """A command's JSON, whose fields are attributes too. Counts are `int`s. That of `check` is true if it passed."""

    def __init__(self, json: Json) -> None:
        self._json = json

    def __getitem__(self, key: str) -> Any:
        return _value(self._json[key], key in NUMBERS)

    def __getattr__(self, name: str) -> Any:
        key = name.removesuffix("_")
        if name.startswith("_") or key not in self._json:
            raise AttributeError(f"this answer has no field {name}")
        return vars(self).setdefault(name, self[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._json)

    def __len__(self) -> int:
        return len(self._json)

    def __bool__(self) -> bool:
        return bool(self._json.get("passed", self._json.get("outcome") != "none"))

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._json]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._json!r})"


def converted(json: Json, form: str) -> str:
    return str(Run("convert", {"to": form, "progress": False}, json).next()[0]["text"])


def drawing(json: Json) -> str | None:
    """In a notebook, what is too large to draw is shown as text."""
    try:
        return converted(json, "svg")
    except (ValueError, KeyError):
        return None


class Tour(Answer):
    """A route with its board and piece. It prints as its grid, and draws itself in a notebook."""

    @cached_property
    def path(self) -> list[Cell]:
        """The cells in order, each as coordinates from 0: (row, column) on a rectangle, with row 0 on top."""
        return [tuple(cell) for cell in self._json["path"]]

    def __hash__(self) -> int:
        return hash(tuple(self.path))

    def __str__(self) -> str:
        if self._json.get("flaw") or self._json.get("unmet"):
            return f"{self._json['how']} It fails: {self._json['flaw'] or self._json['unmet']}."
        return converted(self._json, "grid").rstrip("\n")

    def __repr__(self) -> str:
        board = self._json.get("outline") or "x".join(map(str, self._json["sides"]))
        flaw = f": {self._json['flaw']}" if self._json.get("flaw") else ""
        return f"<Tour of {len(self._json['path'])} cells by the {self._json['piece']} on {board}{flaw}>"

    def _repr_svg_(self) -> str | None:
        return None if self._json.get("flaw") else drawing(self._json)


class Histogram(dict[int, int]):
    """How many tours have each value of a measure. It draws itself in a notebook."""

    WIDTH, HEIGHT, MARGIN, MOST_LABELS = 560, 200, 22, 14

    def __init__(self, counts: Mapping[int, int], measure: str = "") -> None:
        super().__init__(counts)
        self.measure = measure

    def _repr_svg_(self) -> str | None:
        if not self:
            return None
        least, tallest = min(self), max(self.values())
        values = range(least, max(self) + 1)
        width = self.WIDTH / len(values)
        parts = []
        for value, count in self.items():
            height = max(1, self.HEIGHT * count // tallest)
            place = f'x="{(value - least + 0.07) * width:.2f}" y="{self.HEIGHT - height}"'
            parts.append(f'<rect {place} width="{0.86 * width:.2f}" height="{height}" fill="#4e92cf"/>')
        labels = [((value - least + 0.5) * width, 1, str(value)) for value in values]
        labels = [*labels[:: -(-len(values) // self.MOST_LABELS)], (self.WIDTH / 2, 2, self.measure)]
        for x, line, text in labels:
            parts.append(f'<text x="{x:.2f}" y="{self.HEIGHT + line * self.MARGIN - 6}">{html.escape(text)}</text>')
        size = f'width="{self.WIDTH}" height="{self.HEIGHT + 2 * self.MARGIN}"'
        style = 'fill="currentColor" font-family="sans-serif" font-size="12" text-anchor="middle"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{"".join(parts)}</svg>'
