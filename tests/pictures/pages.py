"""The reference pictures of pages. ``python -m tests.pictures.pages`` remakes those that have changed.

Their puzzles are fixed in ``puzzles.jsonl``, so that no change in a generator moves them.
"""

import itertools
import json
import math
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageChops

from bookgen.edition import Edition
from bookgen.layout.page.volume import book_volume
from bookgen.pipeline.files.cover import check_cover
from bookgen.pipeline.files.printing import paged
from bookgen.puzzles.api.records import from_fields
from tests.support.pages import pdf_bytes, plan_of

FOLDER = Path(__file__).parent

_SAMPLES = 4
"""Across a pixel. PDFium snaps type to its own pixels, and not alike in every version."""

_TOLERATED = {1: 80, 8: 12}
"""Levels of 255, by the side of the square that is averaged. An edge that moves by one sample changes a pixel
by 64. A changed tint is fainter than that, but covers more."""

_SUDOKU = {"difficulty": "easy", "count": 6}
_GRIDS = [{"kind": kind, "count": 1} for kind in ("calcudoku", "futoshiki", "kakuro", "maze")]
_BONUS = [{"kind": "freecell", "count": 1}, {"kind": "match3", "mode": "best", "count": 3}]

PICTURES = {
    "sudoku": ("page", {"sections": [_SUDOKU | {"per_page": 2}]}),
    "answers": ("answer_page", {"sections": [_SUDOKU]}),
    "cover": ("cover", {"sections": [_SUDOKU | {"count": 90}], "cover": True, "author": "The Editors"}),
    "klondike": ("page", {"sections": [{"kind": "klondike", "count": 1}], "style": {"color": True}}),
    "bonus-answers": ("answer_page", {"sections": _BONUS}),
    "wordsearch": ("page", {"sections": [{"kind": "wordsearch", "count": 1}]}),
    **{
        section["kind"]: ("page", {"sections": [section], "style": {"theme": "modern"}}) for section in _GRIDS
    },
}
"""Which page of which book: the cover, or that of the first puzzle or of its answer."""


def sheet(name):
    """The page, and the style to print it in."""
    which, book = PICTURES[name]
    printer = "kdp" if which == "cover" else "home"
    plan = plan_of(print={"printer": printer, "trim": "6x9in"}, front_matter=["title"], seed=1, **book)
    lines = (FOLDER / "puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    fixed = list(map(json.loads, lines))
    sections = []
    for section in plan.spec.sections:
        own = itertools.cycle(from_fields(fields) for fields in fixed if fields["kind"] == section.kind)
        sections.append(list(itertools.islice(own, section.count)))
    if which == "cover":
        cover = check_cover(plan.spec, plan)
        return cover.draw(sections), cover.context.style
    puzzles = paged(Edition("pictures", 1, plan.spec), plan, sections).puzzles
    return book_volume(plan, puzzles).page(getattr(puzzles[0], which)), plan.style


def picture(page, style):
    """One pixel to a point."""
    document = pypdfium2.PdfDocument(pdf_bytes([page], style))
    return document[0].render(scale=_SAMPLES).to_pil().convert("RGB").reduce(_SAMPLES)


def reference(name):
    with Image.open(FOLDER / f"{name}.png") as file:
        return file.convert("RGB")


def difference(drawn, wanted):
    """The largest in any ink, as a share of what is tolerated."""
    if drawn.size != wanted.size:
        return math.inf
    return max(
        np.asarray(ImageChops.difference(drawn.reduce(side), wanted.reduce(side))).max() / levels
        for side, levels in _TOLERATED.items()
    )


def main():
    for name in PICTURES:
        drawn, path = picture(*sheet(name)), FOLDER / f"{name}.png"
        if not path.exists() or difference(drawn, reference(name)) > 0.5:
            drawn.quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
            print(path)


if __name__ == "__main__":
    main()
