"""What a long history costs a night."""

import statistics
from pathlib import Path

import bookgen
from benchmarks.specs import project
from benchmarks.timing import BOOKGEN, print_table, timed

NIGHTLY = Path(__file__).parents[1] / "configs/nightly.yaml"
PAST = (
    "title: Past\nfront_matter: []\nanswers: {place: none}\nsections: [{difficulty: beginner, count: 1000}]"
)


def history() -> None:
    """A thousand real books of a thousand puzzles each, then nights in turn with and without them."""
    with project(PAST) as (path, full):
        spec = bookgen.load_spec(path)
        for number in range(1000):
            bookgen.build(spec.model_copy(update={"id": f"past-{number}"}), full, workers=0)
        seconds: dict[Path, list[float]] = {full.with_name("empty"): [], full: []}
        for day in range(1, 15):
            for out, times in seconds.items():
                night = ["batch", NIGHTLY, "--date", f"2027-01-{day:02}", "--out", out, "--quiet"]
                times.append(timed([*BOOKGEN, *night]).wall)
    empty, million = map(statistics.median, seconds.values())
    heading = ["A night with no past, seconds", "After a million puzzles", "Ratio"]
    print_table(heading, [[f"{empty:.2f}", f"{million:.2f}", f"{million / empty:.2f}"]])
