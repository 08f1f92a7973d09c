"""The grids on which clue solvers are raced. They are made here, from a fixed seed, with no help from quarte.

CLUES_KINDS keeps only some of "shuffled snakes collected".
"""

import os
import random
from dataclasses import dataclass
from itertools import product
from math import isqrt
from pathlib import Path

LEAPS = {"knight": [(1, 2)], "king": [(0, 1), (1, 1)], "wazir": [(0, 1)]}
SIDES = [5, 6, 8, 10, 12]
# The share of cells that hold a clue, and whether one clue is then made wrong.
KINDS = [(0.4, False), (0.22, False), (0.08, False), (0.28, True)]
SNAKE_SHARES = [0.3, 0.2, 0.15, 0.1, 0.07]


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


def snake(links: list[list[int]], side: int, chance: random.Random) -> list[int]:
    """Back and forth along the ranks, with only a few of Euler's turns, so that long straight runs are left."""
    path = [rank * side + (file if rank % 2 == 0 else side - 1 - file) for rank in range(side) for file in range(side)]
    for _ in range(chance.randrange(2 * side)):
        path.reverse()
        after = path.index(chance.choice(links[path[-1]])) + 1
        path[after:] = reversed(path[after:])
    return path


def snakes() -> list[Grid]:
    chance = random.Random(2)
    made = []
    for piece, side, share in product(["king", "wazir"], SIDES[2:], SNAKE_SHARES):
        path = snake(moves(piece, side), side, chance)
        numbers = {path[number - 1]: number for number in chance.sample(range(1, side**2 + 1), round(share * side**2))}
        made.append(Grid(piece, side, tuple(numbers.get(cell, 0) for cell in range(side**2))))
    return made


def collected() -> list[Grid]:
    """Hidato from the folder that CLUES_FOLDER names: a square to a file, with 0 or a dot for each blank."""
    folder = os.environ.get("CLUES_FOLDER")
    texts = [file.read_text() for file in sorted(Path(folder).iterdir())] if folder else []
    lists = [tuple(int(word.replace(".", "0")) for word in text.split()) for text in texts]
    return [Grid("king", isqrt(len(numbers)), numbers) for numbers in lists]


def grids() -> list[Grid]:
    kinds = {"shuffled": shuffled, "snakes": snakes, "collected": collected}
    return [grid for kind in os.environ.get("CLUES_KINDS", " ".join(kinds)).split() for grid in kinds[kind]()]


def shuffled() -> list[Grid]:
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
