"""Writes quarte/__init__.pyi from the commands of the installed package. A test holds the two together."""

from collections.abc import Iterator
from pathlib import Path

from quarte._commands import COMMANDS, operand_of, python_name
from quarte._running import Json

PATH = Path(__file__).parents[1] / "python/quarte/__init__.pyi"
HEAD = """\
# Written by scripts/write_stubs.py, from the definitions in src/command/.

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, overload

from typing_extensions import TypedDict, Unpack

from ._answers import Answer as Answer
from ._answers import Cell
from ._answers import Histogram as Histogram
from ._answers import Tour as Tour
from ._board import Board as Board
from ._commands import ask as ask
from ._errors import BadInput as BadInput
from ._errors import Error as Error
from ._errors import Undecided as Undecided
from ._progress import Progress as Progress

__version__: str

class _JobOptions(TypedDict, total=False):
    timeout: float | None
    threads: int | None
    progress: bool | Callable[[Progress], object] | None
"""
TYPES = {
    "flag": "bool",
    "text": "str | int | Sequence[int]",
    "number": "int | str",
    "list": "str | Iterable[str | Sequence[int]] | Mapping[str, int]",
}
OPERANDS = {"board": "str | Board", "text": "object"}
SOUGHT = "Tour | None"
RESULTS = dict.fromkeys(["find", "best", "longest", "puzzle", "magic find"], SOUGHT)
RESULTS |= {"list": "Iterator[Tour]", "convert": "Any", "count": "Any"}
# The options that settle what a count is, the first that is given.
COUNTS = {"approximate": "Answer", "by": "Histogram", "by-start": "dict[Cell, int]"}
COUNTS |= dict.fromkeys(["by-symmetry", "estimate", "shard", "twice"], "Answer")


def type_of(option: Json) -> str:
    kind = option["input"]
    return TYPES[kind] if isinstance(kind, str) else "Literal[" + ", ".join(f'"{it}"' for it in kind) + "]"


def lines_of(name: str, command: Json) -> Iterator[str]:
    options = {option["name"]: option for option in command["options"]}
    settling = {option: COUNTS[option] for option in COUNTS if name == "count" and option in options}
    holder = f"_{name.title().replace(' ', '')}Options"
    yield f"\nclass {holder}(_JobOptions, total=False):"
    fields = [f"    {python_name(it)}: {type_of(options[it])} | None" for it in options if it not in settling]
    yield "\n".join(fields or ["    ..."]) + "\n"
    first = [f"{it}: {OPERANDS.get(it, 'int | str')}" for it in [operand_of(command)] if it]
    start = f"def {python_name(name)}({', '.join([*first, ''])}"
    for option, result in settling.items():
        value = "Literal[True]" if options[option]["input"] == "flag" else type_of(options[option])
        others = "by: str | int | None = None, " if option == "approximate" else ""
        yield f"@overload\n{start}*, {python_name(option)}: {value}, {others}**options: Unpack[{holder}]) -> {result}: ..."
    if settling:
        yield "@overload"
    yield f"{start}**options: Unpack[{holder}]) -> {RESULTS.get(name, 'Answer')}: ..."


def stubs() -> str:
    return HEAD + "".join(f"{line}\n" for name, command in COMMANDS.items() for line in lines_of(name, command))


if __name__ == "__main__":
    PATH.write_text(stubs(), encoding="utf-8")
