"""``python -m benchmarks [PART]...`` runs the parts named, or all of them, and prints Markdown tables."""

import sys

from benchmarks import (
    books,
    crossword,
    features,
    generate,
    hints,
    history,
    kakuro,
    latin,
    levels,
    limits,
    lines,
    mazes,
    targets,
    website,
    wordsearch,
)

PARTS = {
    "targets": targets.run,
    "generate": generate.run,
    "latin": latin.run,
    "kakuro": kakuro.run,
    "mazes": mazes.run,
    "wordsearch": wordsearch.run,
    "crossword": crossword.run,
    "grade": features.grading,
    "books": books.whole_jobs,
    "scaling": books.scaling,
    "verify": books.verifying,
    "kinds": features.kinds,
    "features": features.features,
    "largest": books.largest_jobs,
    "site": website.site,
    "history": history.history,
    # These measure the puzzles, not the speed.
    "levels": levels.run,
    "bands": levels.fit_bands,
    "hints": hints.run,
    "limits": limits.run,
    "lines": lines.run,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        print(f"## {name}\n", flush=True)
        PARTS[name]()
