"""Calcudoku and Futoshiki beside Simon Tatham's Keen and Unequal.

For the levels, we grade their puzzles: a game ID is our line format.
"""

import subprocess
from collections import Counter

import bookgen
from benchmarks.timing import generating, peer, print_table, rate, tatham_rate

PEERS = {"calcudoku": "sgt-keen", "futoshiki": "sgt-unequal"}
LEVELS = ("easy", "medium", "hard", "expert", "extreme")

# Ours, with about three seconds' worth, and then theirs.
SPEEDS = (
    ("calcudoku", 6, "medium", 15_000, "6dn", 1000),
    ("calcudoku", 9, "hard", 2500, "9dh", 200),
    ("futoshiki", 7, "hard", 4000, "7dk", 300),
)
THEIR_LEVELS = {
    "calcudoku": ("6de", "6dn", "6dh", "6dx", "9dh"),
    "futoshiki": ("7dt", "7de", "7dk", "7dx"),
}


def their_levels(kind: str, parameters: str, count: int) -> Counter[str]:
    """Our level for each of the peer's puzzles. Extreme is what our ladder cannot finish."""
    command = [str(peer(PEERS[kind])), "--generate", str(count), f"{parameters}#1"]
    games = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    return Counter(grade.puzzle.difficulty for grade in bookgen.grade(games, kind=kind))


def agreement(count: int = 300) -> None:
    rows = []
    for kind, levels in THEIR_LEVELS.items():
        for parameters in levels if peer(PEERS[kind]) else ():
            found = their_levels(kind, parameters, count)
            rows.append(
                [f"`{PEERS[kind]} {parameters}`", *(f"{found[level] / count:.0%}" for level in LEVELS)]
            )
    print_table(["Their puzzles", *LEVELS[:-1], "not finished"], rows)


def speed_row(
    kind: str, size: int, level: str, count: int, parameters: str, their_count: int
) -> list[object]:
    def ours(form: str) -> float:
        return rate(
            generating("--kind", kind, "--size", size, "--difficulty", level, "--format", form), count
        )

    lines, theirs, graded = ours("line"), tatham_rate(PEERS[kind], parameters, their_count), ours("jsonl")
    name = f"{kind} {size}x{size} {level}"
    return [
        name,
        f"{lines:,.0f}",
        f"`{parameters}`",
        f"{theirs:,.0f}",
        f"{lines / theirs:.1f}x",
        f"{graded:,.0f}",
    ]


def speeds() -> None:
    heading = ["Puzzles", "bookgen /s", "Peer", "Its rate /s", "Ratio", "With effort and hints /s"]
    print_table(heading, [speed_row(*job) for job in SPEEDS])


def run() -> None:
    speeds()
    agreement()
