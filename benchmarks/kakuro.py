"""Kakuro's speed on one core.

The fastest other generator that we found, semiexp/puzrs, is not packaged. It made 114 ungraded 10x10 puzzles
a second on a machine where `sgt-solo 3x3db` made 1,520, so its rate here is estimated from Solo's.
"""

from benchmarks.timing import generating, print_table, rate, tatham_rate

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


def run() -> None:
    solo = tatham_rate()
    estimate = PEER_FOR_EACH_SOLO * solo
    rows = [["`sgt-solo 3x3db`", f"{solo:,.0f}", ""], ["puzrs, estimated", f"{estimate:,.0f}", ""]]
    for size, level, form, count in JOBS:
        ours = rate(
            generating("--kind", "kakuro", "--size", size, "--difficulty", level, "--format", form), count
        )
        ratio = f"{ours / estimate:.1f}x" if (size, level) == ("10", "medium") else ""
        rows.append([f"{size}x{size} {level}, `{form}`", f"{ours:,.0f}", ratio])
    print_table(["Puzzles", "A second", "Against puzrs"], rows)
