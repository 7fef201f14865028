"""``python -m benchmarks [PART]...`` runs the parts named, or all of them, and prints Markdown tables."""

import sys

from benchmarks import books, features, generate, history, kakuro, latin, mazes, website

PARTS = {
    "generate": generate.run,
    "mazes": mazes.run,
    "latin": latin.run,
    "kakuro": kakuro.run,
    "grade": features.grading,
    "books": books.whole_jobs,
    "scaling": books.scaling,
    "verify": books.verifying,
    "features": features.features,
    "largest": books.largest_jobs,
    "site": website.site,
    "history": history.history,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        print(f"## {name}\n", flush=True)
        PARTS[name]()
