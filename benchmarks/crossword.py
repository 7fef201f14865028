"""Crosswords and fill-ins on one core. Every puzzle that is timed is then held to the tests' oracle."""

import json
import statistics
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from benchmarks.timing import PEERS, Command, generating, is_there, print_table, rate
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


def ours(kind: str, *options: str) -> Command:
    return generating("--kind", kind, "--format", "jsonl", *options)


def measured(name: str, command: Command, count: int, env: Mapping[str, str] = {}) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        per_second = rate(command, count, output := Path(folder) / "puzzles.jsonl", env)
        puzzles = list(map(json.loads, output.read_text(encoding="utf-8").splitlines()))
    for puzzle in puzzles if not env else ():
        assert_sound(puzzle)

    def mean(measure: Callable[[Any], float]) -> float:
        return statistics.fmean(map(measure, puzzles))

    return [
        name,
        f"{per_second:,.0f}",
        f"{mean(lambda each: len(each['entries'])):.1f}",
        f"{mean(lambda each: 1 - ''.join(each['grid']).count('#') / len(''.join(each['grid']))):.0%}",
        f"{mean(lambda each: bool(each.get('starters'))):.0%}",
    ]


def run() -> None:
    levels = ("easy", "medium", "hard")
    rows = [
        measured(f"Fill-in, {each}", ours("fill-in", "--difficulty", each), COUNT // 3 + 1) for each in levels
    ]
    rows.append(measured("Crossword of 16 words", ours("crossword"), COUNT))
    name = "crossword-layout-generator"
    if is_there((PEERS / "node_modules" / name).exists(), name, f"npm install --prefix {PEERS} {name}"):
        lists = json.dumps(
            [[word.lower() for word in each.words] for each in CrosswordSection(count=1).word_lists]
        )
        env = {"NODE_PATH": str(PEERS / "node_modules")}
        rows.append(
            measured(f"{name}, the same words", lambda count: ["node", "-e", PEER, lists, count], 320, env)
        )
    print_table(["", "A CPU second", "Words placed", "Cells with a letter", "With starters"], rows)
