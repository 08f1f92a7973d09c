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

class _CountOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    with_: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    memory: int | str | None
    bfile: bool | None
    seed: int | str | None
    effort: int | str | None
    comments: bool | None
    modulo: int | str | None
    directed: bool | None
    geometric: bool | None
    symmetric: bool | None
    edge_hugging: bool | None
    squares_and_diamonds: bool | None

@overload
def count(board: str | Board, *, approximate: Literal[True], by: str | int | None = None, **options: Unpack[_CountOptions]) -> Answer: ...
@overload
def count(board: str | Board, *, by: str | int | Sequence[int], **options: Unpack[_CountOptions]) -> Histogram: ...
@overload
def count(board: str | Board, *, by_start: Literal[True], **options: Unpack[_CountOptions]) -> dict[Cell, int]: ...
@overload
def count(board: str | Board, *, by_symmetry: Literal[True], **options: Unpack[_CountOptions]) -> Answer: ...
@overload
def count(board: str | Board, *, estimate: Literal[True], **options: Unpack[_CountOptions]) -> Answer: ...
@overload
def count(board: str | Board, *, shard: str | int | Sequence[int], **options: Unpack[_CountOptions]) -> Answer: ...
@overload
def count(board: str | Board, *, twice: Literal[True], **options: Unpack[_CountOptions]) -> Answer: ...
@overload
def count(board: str | Board, **options: Unpack[_CountOptions]) -> Any: ...

class _RecurrenceOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    with_: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    prove: bool | None
    memory: int | str | None
    directed: bool | None
    geometric: bool | None
    symmetric: bool | None
    edge_hugging: bool | None
    squares_and_diamonds: bool | None

def recurrence(board: str | Board, **options: Unpack[_RecurrenceOptions]) -> Answer: ...

class _ListOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    with_: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    from_: int | str | None
    limit: int | str | None
    sort: str | int | Sequence[int] | None
    random: bool | None
    seed: int | str | None
    memory: int | str | None
    directed: bool | None
    geometric: bool | None
    symmetric: bool | None
    edge_hugging: bool | None
    squares_and_diamonds: bool | None

def list(board: str | Board, **options: Unpack[_ListOptions]) -> Iterator[Tour]: ...

class _MergeOptions(_JobOptions, total=False):
    ...

def merge(text: object, **options: Unpack[_MergeOptions]) -> Answer: ...

class _FindOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    begun: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    with_: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    poster: bool | None
    tiles: bool | None
    seed: int | str | None
    timed: bool | None

def find(board: str | Board, **options: Unpack[_FindOptions]) -> Tour | None: ...

class _BestOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    begun: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    fewest: str | int | Sequence[int] | None
    most: str | int | Sequence[int] | None
    seed: int | str | None
    effort: int | str | None
    until: int | str | None
    timed: bool | None

def best(board: str | Board, **options: Unpack[_BestOptions]) -> Tour | None: ...

class _LongestOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    uncrossed: bool | None
    seed: int | str | None
    effort: int | str | None
    until: int | str | None
    timed: bool | None

def longest(board: str | Board, **options: Unpack[_LongestOptions]) -> Tour | None: ...

class _CubeOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    seed: int | str | None
    number: int | str | None
    word: str | int | Sequence[int] | None
    backtrack: int | str | None
    double: bool | None

def cube(k: int | str, **options: Unpack[_CubeOptions]) -> Answer: ...

class _CheckOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    symmetry: Literal["half", "quarter", "mirror", "eulerian", "bergholtian"] | None
    begun: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    checkpoints: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    letters: str | int | Sequence[int] | None
    words: str | int | Sequence[int] | None
    with_: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    expect: int | str | None
    board: str | int | Sequence[int] | None
    blanks: Literal["holes", "unvisited"] | None
    hole_mark: str | int | Sequence[int] | None
    numbers: Literal["moves", "moves-from-0", "cells", "successors"] | None
    origin: Literal["0", "1"] | None
    axes: Literal["swap", "flip-ranks", "flip-files", "xy"] | None

def check(text: object, **options: Unpack[_CheckOptions]) -> Answer: ...

class _ConvertOptions(_JobOptions, total=False):
    board: str | int | Sequence[int] | None
    piece: str | int | Sequence[int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    blanks: Literal["holes", "unvisited"] | None
    hole_mark: str | int | Sequence[int] | None
    numbers: Literal["moves", "moves-from-0", "cells", "successors"] | None
    origin: Literal["0", "1"] | None
    axes: Literal["swap", "flip-ranks", "flip-files", "xy"] | None
    euclidean: bool | None
    whirling: bool | None
    to: Literal["grid", "moves", "csv", "words", "json", "link", "svg", "tikz", "png", "gif", "pdf"] | None
    tour: int | str | None
    plate: bool | None
    style: Literal["line", "numbered", "quartes", "colour"] | None
    layers: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    print: bool | None
    width: int | str | None
    plotter: bool | None
    answer: bool | None
    in_order: bool | None
    closed: bool | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    words: str | int | Sequence[int] | None

def convert(text: object, **options: Unpack[_ConvertOptions]) -> Any: ...

class _SolveOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    through: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    clues: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    checkpoints: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    letters: str | int | Sequence[int] | None
    words: str | int | Sequence[int] | None
    in_order: bool | None
    limit: int | str | None
    count: bool | None
    magic: bool | None
    timed: bool | None
    board: str | int | Sequence[int] | None
    blanks: Literal["holes", "unvisited"] | None
    hole_mark: str | int | Sequence[int] | None
    numbers: Literal["moves", "moves-from-0", "cells", "successors"] | None
    origin: Literal["0", "1"] | None
    axes: Literal["swap", "flip-ranks", "flip-files", "xy"] | None

def solve(text: object, **options: Unpack[_SolveOptions]) -> Answer: ...

class _PuzzleOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    closed: bool | None
    euclidean: bool | None
    start: str | int | Sequence[int] | None
    end: str | int | Sequence[int] | None
    holes: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    wrap: Literal["files", "ranks", "both", "mobius", "klein"] | None
    whirling: bool | None
    avoid: str | Iterable[str | Sequence[int]] | Mapping[str, int] | None
    words: str | int | Sequence[int] | None
    game: Literal["knight", "hidato", "numbrix", "checkpoints", "words"] | None
    in_order: bool | None
    walls: bool | None
    level: Literal["easy", "medium", "hard"] | None
    seed: int | str | None

def puzzle(board: str | Board, **options: Unpack[_PuzzleOptions]) -> Tour | None: ...

class _MagicFindOptions(_JobOptions, total=False):
    piece: str | int | Sequence[int] | None
    diagonal: bool | None
    seed: int | str | None
    timed: bool | None

def magic_find(board: str | Board, **options: Unpack[_MagicFindOptions]) -> Tour | None: ...

class _MagicRegularOptions(_JobOptions, total=False):
    ...

def magic_regular(**options: Unpack[_MagicRegularOptions]) -> Answer: ...

class _MagicCatalogueOptions(_JobOptions, total=False):
    search: bool | None

def magic_catalogue(**options: Unpack[_MagicCatalogueOptions]) -> Answer: ...

class _MagicCompleteOptions(_JobOptions, total=False):
    ...

def magic_complete(text: object, **options: Unpack[_MagicCompleteOptions]) -> Answer: ...

class _MagicCountOptions(_JobOptions, total=False):
    lines: Literal["short", "long", "both"] | None
    list: bool | None

def magic_count(board: str | Board, **options: Unpack[_MagicCountOptions]) -> Answer: ...

class _MagicCensusOptions(_JobOptions, total=False):
    shard: str | int | Sequence[int] | None
    class_: str | int | Sequence[int] | None

def magic_census(**options: Unpack[_MagicCensusOptions]) -> Answer: ...

class _MagicMergeOptions(_JobOptions, total=False):
    ...

def magic_merge(text: object, **options: Unpack[_MagicMergeOptions]) -> Answer: ...
