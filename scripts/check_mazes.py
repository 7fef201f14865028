"""Holds many mazes to the tests' independent checker: ``python -m scripts.check_mazes [COUNT] [SEED]``."""

import itertools
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image, ImageDraw

import bookgen
from bookgen.puzzles.api.codec import to_fields
from tests.support.mazes import LEVELS, complaints


def main(count: int = 10_000, seed: int = 1) -> int:
    found, checked = Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder:
        ring, picture = Path(folder) / "ring.png", Image.new("L", (400, 300), 255)
        ImageDraw.Draw(picture).ellipse((5, 5, 395, 295), outline=0, width=100)
        picture.save(ring)
        sizes = [(8, None), (13, None), (20, None), (25, None), (24, ring)]
        sorts = list(itertools.product(("square", "round", "hexagonal"), LEVELS, sizes))
        for shape, level, (size, mask) in sorts:
            share = -(-count // len(sorts))
            for maze in bookgen.generate(
                share, level, kind="maze", shape=shape, size=size, mask=mask, seed=seed
            ):
                found.update(f"{shape} {level} {size}: {each}" for each in complaints(to_fields(maze)))
                checked += 1
    print(f"{checked:,} mazes, {found.total()} complaints", *found.items(), sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
