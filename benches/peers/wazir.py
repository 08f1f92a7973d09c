"""Graphillion on the wazir's grids, whose paths cannot cross. It is timed as in zdd.py, but once."""

import os
import sys
import time
from functools import partial

import quarte
from race import Race, Result, run

# The side, and whether the tours are closed. An open one runs between opposite corners.
BOARDS = [(14, True), (13, False)]


def count_here(side: int, closed: bool) -> Result:
    # OpenMP reads this as the library loads.
    os.environ["OMP_NUM_THREADS"] = "1"
    from graphillion import GraphSet

    cells = side * side
    moves = [
        (cell, cell + step)
        for cell in range(cells)
        for step in (1, side)
        if cell + step < cells and (step == side or (cell + 1) % side != 0)
    ]
    start = time.perf_counter()
    GraphSet.set_universe(moves, traversal="as-is")
    tours = GraphSet.cycles(is_hamilton=True) if closed else GraphSet.paths(0, cells - 1, is_hamilton=True)
    return Result(str(tours.len()), time.perf_counter() - start)


def count(side: int, closed: bool) -> Result:
    tours, seconds = run([sys.executable, "-B", __file__, str(side), str(int(closed))]).answer.split()
    return Result(tours, float(seconds))


def race(side: int, closed: bool) -> Race:
    ends = ["--closed"] if closed else ["--start", "(0,0)", "--end", f"({side - 1},{side - 1})"]
    return Race(
        job=f"count wazir {side}x{side} {'closed' if closed else 'corner to corner'}",
        peer="Graphillion",
        ours=partial(quarte.count_with, [f"{side}x{side}", "--piece", "wazir", *ends]),
        theirs=partial(count, side, closed),
    )


def races() -> list[Race]:
    return [race(side, closed) for side, closed in BOARDS]


if __name__ == "__main__":
    result = count_here(int(sys.argv[1]), sys.argv[2] == "1")
    print(result.answer, result.seconds)
