"""SCIP on the proof that no closed knight's tour of 12×12 has fewer than 77 turns. It shares nothing with quarte.

The model has a variable for each way through a cell, and asks that the two cells of a move agree on it. Its solutions
are covers by circuits. Each circuit that is met is cut off, until no cover is left within the limit.
"""

import itertools
import time
from collections.abc import Iterator
from functools import partial

import quarte
from race import Race, Result

SIDE = 12
FEWEST = 77

Cell = tuple[int, int]


def circuits(ways: dict[Cell, tuple[Cell, Cell]]) -> Iterator[set[Cell]]:
    left = set(ways)
    while left:
        circuit, waiting = set(), [min(left)]
        while waiting:
            circuit.add(cell := waiting.pop())
            waiting += [other for other in ways[cell] if other not in circuit]
        left -= circuit
        yield circuit


def fewest() -> Result:
    from ortools.linear_solver import pywraplp

    began = time.perf_counter()
    cells = list(itertools.product(range(SIDE), repeat=2))
    moves = {a: [b for b in cells if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in cells}
    solver = pywraplp.Solver.CreateSolver("SCIP")
    ways = {cell: {pair: solver.BoolVar("") for pair in itertools.combinations(moves[cell], 2)} for cell in cells}
    made = {frozenset((a, b)): solver.BoolVar("") for a in cells for b in moves[a] if a < b}
    turns = []
    for cell, own in ways.items():
        solver.Add(sum(own.values()) == 1)
        for other in moves[cell]:
            solver.Add(sum(way for pair, way in own.items() if other in pair) == made[frozenset((cell, other))])
        turns += [way for (a, b), way in own.items() if (a[0] + b[0], a[1] + b[1]) != (2 * cell[0], 2 * cell[1])]
    solver.Add(sum(turns) <= FEWEST - 1)
    solver.Minimize(sum(turns))
    while (status := solver.Solve()) == solver.OPTIMAL:
        cover = {cell: max(own, key=lambda pair: own[pair].solution_value()) for cell, own in ways.items()}
        parts = list(circuits(cover))
        if len(parts) == 1:
            return Result(str(round(solver.Objective().Value())), time.perf_counter() - began)
        for part in parts:
            solver.Add(sum(move for ends, move in made.items() if len(ends & part) == 1) >= 2)
    assert status == solver.INFEASIBLE
    return Result(str(FEWEST), time.perf_counter() - began)


def races() -> list[Race]:
    arguments = [f"{SIDE}x{SIDE}", "--closed", "--fewest", "turns"]
    return [Race(job=f"prove {' '.join(arguments)}", peer="SCIP", ours=partial(quarte.best, arguments), theirs=fewest)]
