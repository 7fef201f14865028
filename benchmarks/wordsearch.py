"""Word searches on one core beside their peers: `python -m benchmarks.wordsearch`.

Rates are grids per CPU second over all of a command's processes, less the time that it needs for one grid.
word-search-generator pins its own dependencies, so install it apart and name the folder:

    pip install --target peers word-search-generator && python -m benchmarks.wordsearch peers
"""

import sys
from collections.abc import Callable, Mapping, Sequence

from benchmarks.timing import BOOKGEN, new_seed, peer, print_table, timed

# Twenty words whose 136 letters are 60% of the cells.
WORDS = (
    "sparrow,falcon,heron,pigeon,magpie,parrot,penguin,ostrich,pelican,puffin,swallow,thrush,flamingo,"
    "woodpecker,kingfisher,raven,eagle,starling,blackbird,robin"
)
PEER = f"""
import sys
from word_search_generator import WordSearch
for _ in range(int(sys.argv[1])):
    WordSearch({WORDS!r}, level="N,NE,E,SE,S,SW,W,NW", size=15).puzzle
"""

Command = Callable[[int], Sequence[object]]


def ours(*options: str) -> Command:
    generate = [*BOOKGEN, "generate", "--kind", "wordsearch", "--size", 15, "--workers", 1]
    return lambda count: [*generate, "--seed", new_seed(), "--count", count, *options]


def rate(command: Command, count: int, env: Mapping[str, str] = {}) -> float:
    # The first run also compiles whatever is missing.
    start_up = min(timed(command(1), one_core=True, env=env).cpu for _ in range(2))
    return count / (timed(command(count), one_core=True, env=env).cpu - start_up)


def run(peers: str = "") -> None:
    same_words = ("--difficulty", "hard", "--option", f"list={WORDS}")
    rates = {
        "bookgen, the 20 words in 8 directions": rate(ours(*same_words), 30_000),
        "bookgen, the same as JSON Lines": rate(ours(*same_words, "--format", "jsonl"), 15_000),
        "bookgen, themes at medium": rate(ours(), 30_000),
        "bookgen, themes at extreme": rate(ours("--difficulty", "extreme"), 20_000),
        "sgt-solo 3x3db": rate(lambda count: [peer("sgt-solo"), "--generate", count, "3x3db"], 3000),
    }
    if peers:
        rates["word-search-generator, the 20 words"] = rate(
            lambda count: [sys.executable, "-c", PEER, count], 300, {"PYTHONPATH": peers}
        )
    print_table(["15x15", "A CPU second"], [(name, f"{each:,.0f}") for name, each in rates.items()])


if __name__ == "__main__":
    run(*sys.argv[1:])
