"""Kakuro's speed: `python -m benchmarks.kakuro`. Rates are measured as in `generate`.

The fastest other generator that we found, semiexp/puzrs, is not packaged. It made 114 ungraded 10x10 puzzles
a second on a machine where `sgt-solo 3x3db` made 1,520, so its rate here is estimated from Solo's.
"""

from benchmarks.generate import measure
from benchmarks.timing import BOOKGEN, new_seed, peer, print_table

PEER_FOR_EACH_SOLO = 114 / 1520

# Size, level, format, and about three seconds' worth.
JOBS = (
    ("10", "medium", "line", 3000),
    ("10", "medium", "jsonl", 2500),
    ("10", "easy", "jsonl", 3000),
    ("10", "hard", "jsonl", 500),
    ("10", "expert", "jsonl", 150),
    ("14", "medium", "jsonl", 500),
    ("14", "expert", "jsonl", 40),
)


def our_rate(size: str, level: str, form: str, count: int) -> float:
    options = ["--kind", "kakuro", "--size", size, "--difficulty", level, "--format", form, "--workers", 1]
    command = [*BOOKGEN, "generate", *options, "--seed", new_seed(), "--count"]
    return measure(lambda count: [*command, count], count, len).per_second


def run() -> None:
    solo = measure(lambda count: [peer("sgt-solo"), "--generate", count, f"3x3db#{new_seed()}"], 3000, len)
    estimate = PEER_FOR_EACH_SOLO * solo.per_second
    rows = [["`sgt-solo 3x3db`", f"{solo.per_second:,.0f}", ""], ["puzrs, estimated", f"{estimate:,.0f}", ""]]
    for size, level, form, count in JOBS:
        rate = our_rate(size, level, form, count)
        ratio = f"{rate / estimate:.1f}x" if (size, level) == ("10", "medium") else ""
        rows.append([f"{size}x{size} {level}, `{form}`", f"{rate:,.0f}", ratio])
    print_table(["Puzzles", "A second", "Against puzrs"], rows)


if __name__ == "__main__":
    run()
