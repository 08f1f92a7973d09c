"""OR-Tools CP-SAT on the closed knight's tour with the fewest turns.

The model is one circuit constraint over the moves, and a variable for each way through a cell. Each side is timed until
it first has the published value, and neither is asked to prove it.
"""

import itertools
import os
from functools import partial

import quarte
from race import UNDECIDED, Race, Result

SECONDS = 40
# Sides, and the optima in N. Mamano's MinCrossingsKnightsTour.
PUBLISHED = {10: 62, 14: 92}


def solve(side: int, target: int) -> Result:
    from ortools.sat.python import cp_model

    cells = list(itertools.product(range(side), repeat=2))
    moves = {a: [b for b in cells if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in cells}
    model = cp_model.CpModel()
    arcs = {(a, b): model.new_bool_var("") for a in cells for b in moves[a]}
    model.add_circuit([(a[0] * side + a[1], b[0] * side + b[1], arc) for (a, b), arc in arcs.items()])
    turns = []
    for cell in cells:
        ways = {pair: model.new_bool_var("") for pair in itertools.combinations(moves[cell], 2)}
        model.add_exactly_one(ways.values())
        for other in moves[cell]:
            model.add(sum(way for pair, way in ways.items() if other in pair) == arcs[cell, other] + arcs[other, cell])
        turns += [way for (a, b), way in ways.items() if (a[0] + b[0], a[1] + b[1]) != (2 * cell[0], 2 * cell[1])]
    model.minimize(sum(turns))

    class StopAtTarget(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            if self.objective_value <= target:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = SECONDS
    solver.parameters.num_workers = os.cpu_count() or 1
    solver.parameters.linearization_level = 2
    has_tour = solver.solve(model, StopAtTarget()) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    is_reached = has_tour and solver.objective_value <= target
    return Result(str(round(solver.objective_value)) if is_reached else UNDECIDED, solver.wall_time)


def races() -> list[Race]:
    def race(side: int, target: int) -> Race:
        arguments = [f"{side}x{side}", "--closed", "--fewest", "turns", "--until", str(target)]
        return Race(
            job=f"best {' '.join(arguments)}",
            peer=f"CP-SAT, for at most {SECONDS} s",
            ours=partial(quarte.best, arguments),
            theirs=partial(solve, side, target),
        )

    return [race(side, target) for side, target in PUBLISHED.items()]
