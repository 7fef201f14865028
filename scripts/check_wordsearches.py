"""Judge many word searches with the tests' own checker: `python -m scripts.check_wordsearches [COUNT]`."""

import itertools
import json
import sys

from bookgen.puzzles.api.grade import LEVELS
from tests.support.books import run_cli
from tests.support.wordsearch import capitals, crossings, faults

LANGUAGES = ("en", "de", "es", "fr")


def main(count: int = 10_000) -> int:
    jobs, total, bad = list(itertools.product(LEVELS, LANGUAGES)), 0, 0
    for level, language in jobs:
        options = (
            "--difficulty",
            level,
            "--option",
            f"language={language}",
            "--count",
            -(-count // len(jobs)),
        )
        result = run_cli("generate", "--kind", "wordsearch", "--format", "jsonl", "--workers", 1, *options)
        result.check_returncode()
        puzzles = list(map(json.loads, result.stdout.splitlines()))
        for puzzle in puzzles:
            misspelt = [
                word for word in puzzle["words"] if capitals(word["word"], language) != word["letters"]
            ]
            if found := [*faults(puzzle), *misspelt]:
                bad += 1
                print(found, json.dumps(puzzle))
        total += len(puzzles)
        fewest = min(len(puzzle["words"]) for puzzle in puzzles)
        crossed = sum(map(crossings, puzzles)) / len(puzzles)
        print(f"{level} {language}: {fewest} words or more, {crossed:.1f} crossings", flush=True)
    print(f"{bad} of {total:,} grids have a fault")
    return bool(bad)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
