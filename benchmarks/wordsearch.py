"""Word searches on one core, beside word-search-generator, which pins its own dependencies."""

import sys

from benchmarks.timing import PEERS, Command, generating, is_there, print_table, rate, tatham_rate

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


def ours(*options: str) -> Command:
    return generating("--kind", "wordsearch", "--size", 15, *options)


def run() -> None:
    same_words = ("--difficulty", "hard", "--option", f"list={WORDS}")
    rates = {
        "bookgen, the 20 words in 8 directions": rate(ours(*same_words), 30_000),
        "bookgen, the same as JSON Lines": rate(ours(*same_words, "--format", "jsonl"), 15_000),
        "bookgen, themes at medium": rate(ours(), 30_000),
        "bookgen, themes at extreme": rate(ours("--difficulty", "extreme"), 20_000),
        "sgt-solo 3x3db": tatham_rate(),
    }
    name = "word-search-generator"
    if is_there((PEERS / "word_search_generator").exists(), name, f"pip install --target {PEERS} {name}"):
        rates[f"{name}, the 20 words"] = rate(
            lambda count: [sys.executable, "-c", PEER, count], 300, env={"PYTHONPATH": str(PEERS)}
        )
    print_table(["15x15", "A CPU second"], [(name, f"{each:,.0f}") for name, each in rates.items()])
