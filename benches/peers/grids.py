"""The grids on which clue solvers are raced. They are made here, from a fixed seed, with no help from quarte."""

import random
from dataclasses import dataclass

LEAPS = {"knight": [(1, 2)], "king": [(0, 1), (1, 1)], "wazir": [(0, 1)]}
SIDES = [5, 6, 8, 10, 12]
# The share of cells that hold a clue, and whether one clue is then made wrong.
KINDS = [(0.4, False), (0.22, False), (0.08, False), (0.28, True)]


@dataclass(frozen=True)
class Grid:
    piece: str
    side: int
    # Each cell's number in reading order, with 0 for a blank.
    numbers: tuple[int, ...]

    @property
    def text(self) -> str:
        rows = [self.numbers[start : start + self.side] for start in range(0, self.side**2, self.side)]
        return "".join(" ".join(str(number or ".") for number in row) + "\n" for row in rows)


def moves(piece: str, side: int) -> list[list[int]]:
    def is_move(a: int, b: int) -> bool:
        return tuple(sorted([abs(a // side - b // side), abs(a % side - b % side)])) in LEAPS[piece]

    return [[b for b in range(side**2) if is_move(a, b)] for a in range(side**2)]


def tour(links: list[list[int]], chance: random.Random) -> list[int]:
    """Grows a route, turns it by Euler's method when it is stuck, and then shuffles it in the same way."""
    path, turns = [0], 30 * len(links)
    while turns:
        if chance.random() < 0.5:
            path.reverse()
        cell = chance.choice(links[path[-1]])
        if cell in path:
            after = path.index(cell) + 1
            path[after:] = reversed(path[after:])
        else:
            path.append(cell)
        turns -= len(path) == len(links)
    return path


def grids() -> list[Grid]:
    chance = random.Random(1)
    made = []
    for piece in LEAPS:
        for side in SIDES:
            for share, is_spoilt in KINDS:
                path = tour(moves(piece, side), chance)
                kept = chance.sample(range(1, len(path) + 1), round(share * len(path)))
                clues = {number: path[number - 1] for number in kept}
                if is_spoilt:
                    # By two, so that the colours do not give it away.
                    number = next(n for n in kept if n + 2 <= len(path) and n + 2 not in clues)
                    clues[number + 2] = clues.pop(number)
                numbers = {cell: number for number, cell in clues.items()}
                made.append(Grid(piece, side, tuple(numbers.get(cell, 0) for cell in range(len(path)))))
    return made
