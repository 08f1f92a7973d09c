"""An earlier release of Quarte itself: the built command that EARLIER names."""

import os
from functools import partial

from race import Race, Result, median, run

RUNS = 3
JOBS = ["6x20 --closed", "7x8 --closed", "7x10 --closed", "7x8", "8x8 --closed"]


def count(variable: str, job: str) -> Result:
    command = [os.environ.get(variable, "quarte"), "count", *job.split(), "--threads", "1"]
    return median(lambda: run(command), RUNS)


def races() -> list[Race]:
    return [
        Race(
            job=f"count {job}",
            peer="Earlier release",
            ours=partial(count, "QUARTE", job),
            theirs=partial(count, "EARLIER", job),
            missing="" if os.environ.get("EARLIER") else "set EARLIER to the command of an earlier release",
        )
        for job in JOBS
    ]
