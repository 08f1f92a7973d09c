"""Races quarte against its peers and prints a Markdown table. Start it with scripts/bench-peers.

Arguments keep only the rows whose names contain one of them, in either case: "4x8", "graphillion".
To add a peer, write a module with a `races` function and list it in PEERS.
"""

import os
import platform
import sys

import clues
import cpsat
import outside
import turns
import turns_proof
import wazir
import zdd
from race import UNDECIDED, Failure, Race

PEERS = [zdd.races, wazir.races, outside.races, cpsat.races, clues.races, turns.races, turns_proof.races]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def row(job: str, peer: str, ours: float, theirs: float, capped: bool) -> str:
    over = "over " if capped else ""
    return f"| {job} | {peer} | {duration(ours)} | {over}{duration(theirs)} | {over}{theirs / ours:.1f}× |"


def total(job: str, peer: str, rows: list[tuple[float, float, bool]]) -> str:
    ours, theirs, capped = zip(*rows)
    return row(job, peer, sum(ours), sum(theirs), any(capped))


def measure(race: Race) -> tuple[float, float, bool]:
    """Our time, the peer's, and whether the peer ran out of time."""
    ours, theirs = race.ours(), race.theirs()
    if theirs.answer not in (ours.answer, UNDECIDED):
        raise Failure(f"{race.job}: quarte answers {ours.answer}, but {race.peer} answers {theirs.answer}")
    return ours.seconds, theirs.seconds, theirs.answer == UNDECIDED


def main(filters: list[str]) -> None:
    races = [race for peer in PEERS for race in peer()]
    chosen = [race for race in races if not filters or any(word.lower() in race.name.lower() for word in filters)]
    if not chosen:
        raise Failure(f"no row matches; the rows are: {', '.join(race.name for race in races)}")

    print(f"Wall times ({platform.system()} {platform.machine()}, {os.cpu_count()} cores).")
    print("count: medians on one thread. Quarte's include starting its process; a library's omit starting Python.")
    print("find: each solver's own time, on every core. Quarte's is a median; CP-SAT runs once, for at most 10 s.\n")
    print("| Job | Peer | Quarte's time | Peer's time | Peer ÷ Quarte |")
    print("|---|---|--:|--:|--:|", flush=True)
    sets: dict[str, list[tuple[float, float, bool]]] = {}
    for race in chosen:
        if not race.missing:
            times = measure(race)
            print(row(race.job, race.peer, *times), flush=True)
            if race.totalled:
                sets.setdefault(race.peer, []).append(times)
    for peer, rows in sets.items():
        print(total(f"Total of {len(rows)}", peer, rows))
        # A time limit sets the total as much as the peer does.
        decided = [times for times in rows if not times[2]]
        if 0 < len(decided) < len(rows):
            print(total(f"Total of the {len(decided)} that the peer decides", peer, decided))
    for race in chosen:
        if race.missing:
            print(f"\nSkipped {race.name}: {race.missing}.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Failure as failure:
        sys.exit(f"error: {failure}")
