"""OR-Tools CP-SAT on grids of clues: is there no solution, one, or several?

Both sides stop at a second solution, run on one thread, and report their own time. That leaves out building CP-SAT's
model, and quarte's explanation of its verdict. CLUES_MODEL names the model, and CLUES_SECONDS the limit for a grid.
"""

import json
import os
import tempfile
from functools import partial

from grids import Grid, grids, moves
from race import UNDECIDED, Race, Result, median, run

SECONDS = float(os.environ.get("CLUES_SECONDS", "2"))
RUNS = 3


def circuit(model, grid: Grid, links: list[list[int]]) -> None:
    """A circuit through one extra node, and each cell's number, which a chosen move raises by one."""
    size = len(links)
    numbers = [model.new_int_var(clue or 1, clue or size, "") for clue in grid.numbers]
    arcs = []
    for cell, targets in enumerate(links):
        for target in targets:
            arcs.append((cell, target, model.new_bool_var("")))
            model.add(numbers[target] == numbers[cell] + 1).only_enforce_if(arcs[-1][2])
        for tail, head, number in [(size, cell, 1), (cell, size, size)]:
            arcs.append((tail, head, model.new_bool_var("")))
            model.add(numbers[cell] == number).only_enforce_if(arcs[-1][2])
    model.add_circuit(arcs)


def places(model, grid: Grid, links: list[list[int]]) -> None:
    """A Boolean for each cell and number, with a neighbour for the number before and one for the number after."""
    size = len(links)
    holds = [[model.new_bool_var("") for _ in range(size)] for _ in range(size)]
    for index in range(size):
        model.add_exactly_one(holds[index])
        model.add_exactly_one(row[index] for row in holds)
    for cell, clue in enumerate(grid.numbers):
        if clue:
            model.add_bool_or([holds[cell][clue - 1]])
        for number in range(size):
            for beside in {number - 1, number + 1} - {-1, size}:
                model.add_bool_or([~holds[cell][number], *(holds[other][beside] for other in links[cell])])


MODELS = {"circuit": circuit, "places": places}


def theirs(grid: Grid, model_name: str) -> Result:
    from ortools.sat.python import cp_model

    class Counter(cp_model.CpSolverSolutionCallback):
        found = 0

        def on_solution_callback(self) -> None:
            self.found += 1
            if self.found == 2:
                self.stop_search()

    model = cp_model.CpModel()
    MODELS[model_name](model, grid, moves(grid.piece, grid.side))
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.max_time_in_seconds = SECONDS
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    # Its linear relaxation and its probing only cost time here.
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0
    is_settled = solver.solve(model, counter) in (cp_model.OPTIMAL, cp_model.INFEASIBLE) or counter.found > 1
    return Result(["none", "unique", "several"][min(counter.found, 2)] if is_settled else UNDECIDED, solver.wall_time)


def ours(grid: Grid) -> Result:
    def measure() -> Result:
        command = [os.environ.get("QUARTE", "quarte"), "solve", file.name, "--piece", grid.piece, "--json", "--timed"]
        answer = json.loads(run(command, statuses=(0, 1)).answer)
        return Result(answer["outcome"], answer["seconds"])

    with tempfile.NamedTemporaryFile("w") as file:
        file.write(grid.text)
        file.flush()
        return median(measure, RUNS)


def races() -> list[Race]:
    model_name = os.environ.get("CLUES_MODEL", "places")
    return [
        Race(
            job=f"solve {grid.side}x{grid.side} --piece {grid.piece}, {sum(map(bool, grid.numbers))} clues",
            peer=f"CP-SAT ({model_name})",
            ours=partial(ours, grid),
            theirs=partial(theirs, grid, model_name),
            totalled=True,
        )
        for grid in grids()
    ]
