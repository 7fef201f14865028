"""Crosswords and fill-ins on one core: `python -m benchmarks.crossword [PEERS]`.

Every puzzle that is timed is then held to the tests' oracle. For the peer, name the folder that has it:

    npm install --prefix peers crossword-layout-generator && python -m benchmarks.crossword peers
"""

import json
import statistics
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from benchmarks.timing import BOOKGEN, new_seed, print_table, timed
from bookgen.puzzles.crossword.sections import CrosswordSection
from tests.support.crossword import assert_sound

COUNT = 10_000
PEER = """
const { generateLayout } = require("crossword-layout-generator");
const [lists, count] = process.argv.slice(1).map((each) => JSON.parse(each));
const print = console.log;
console.log = () => {};
for (let at = 0; at < count; at++) {
  const { table, result } = generateLayout(lists[at % lists.length].map((answer) => ({ answer, clue: "" })));
  const grid = table.map((row) => row.join("").replaceAll("-", "#"));
  print(JSON.stringify({ grid, entries: result.filter((each) => each.orientation !== "none") }));
}
"""

Command = Callable[[int], Sequence[object]]


def ours(kind: str, *options: str) -> Command:
    generate = [*BOOKGEN, "generate", "--kind", kind, "--workers", 1, "--format", "jsonl", *options]
    return lambda count: [*generate, "--seed", new_seed(), "--count", count]


def measured(name: str, command: Command, count: int, env: Mapping[str, str] = {}) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "puzzles.jsonl"
        start_up = min(timed(command(1), one_core=True, env=env).cpu for _ in range(2))
        seconds = timed(command(count), output, one_core=True, env=env).cpu - start_up
        puzzles = list(map(json.loads, output.read_text(encoding="utf-8").splitlines()))
    for puzzle in puzzles if not env else ():
        assert_sound(puzzle)

    def mean(measure: Callable[[Any], float]) -> float:
        return statistics.fmean(map(measure, puzzles))

    return [
        name,
        f"{count / seconds:,.0f}",
        f"{mean(lambda each: len(each['entries'])):.1f}",
        f"{mean(lambda each: 1 - ''.join(each['grid']).count('#') / len(''.join(each['grid']))):.0%}",
        f"{mean(lambda each: bool(each.get('starters'))):.0%}",
    ]


def run(peers: str = "") -> None:
    levels = ("easy", "medium", "hard")
    rows = [
        measured(f"Fill-in, {each}", ours("fill-in", "--difficulty", each), COUNT // 3 + 1) for each in levels
    ]
    rows.append(measured("Crossword of 16 words", ours("crossword"), COUNT))
    if peers:
        lists = json.dumps(
            [[word.lower() for word in each.words] for each in CrosswordSection(count=1).word_lists]
        )
        env = {"NODE_PATH": str(Path(peers) / "node_modules")}
        name = "crossword-layout-generator, the same words"
        rows.append(measured(name, lambda count: ["node", "-e", PEER, lists, count], 320, env))
    print_table(["", "A CPU second", "Words placed", "Cells with a letter", "With starters"], rows)


if __name__ == "__main__":
    run(*sys.argv[1:])
