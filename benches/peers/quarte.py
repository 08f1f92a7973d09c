"""Our side of each race: the command that QUARTE names, in a new process each time."""

import json
import os

from race import Result, median, run

RUNS = 21
FIND_RUNS = 5


def count(ranks: int, files: int, closed: bool) -> Result:
    return count_with([f"{ranks}x{files}", *(["--closed"] if closed else [])])


def count_with(arguments: list[str]) -> Result:
    command = [os.environ.get("QUARTE", "quarte"), "count", *arguments, "--threads", "1"]
    return median(lambda: run(command), RUNS)


def count_job(ranks: int, files: int, closed: bool) -> str:
    return f"count {ranks}x{files}{' --closed' if closed else ''}"


def find(arguments: list[str]) -> Result:
    """The time that the command reports: starting its threads, searching, and checking the tour."""

    def measure() -> Result:
        command = [os.environ.get("QUARTE", "quarte"), "find", *arguments, "--json", "--timed"]
        answer = json.loads(run(command, statuses=(0, 1)).answer)
        return Result(answer["outcome"], answer["seconds"])

    return median(measure, FIND_RUNS)


def best(arguments: list[str]) -> Result:
    """The value reached, and the time that the command reports."""

    def measure() -> Result:
        command = [os.environ.get("QUARTE", "quarte"), "best", *arguments, "--json", "--timed"]
        answer = json.loads(run(command).answer)
        return Result(str(answer["value"]), answer["seconds"])

    return median(measure, FIND_RUNS)
