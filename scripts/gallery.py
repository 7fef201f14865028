"""Build a few small books and write the pictures in docs/images: ``python -m scripts.gallery``."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageFilter

import bookgen
from bookgen.pipeline.printing import plan_for
from bookgen.store.editions import read_edition

IMAGES = Path(__file__).parents[1] / "docs/images"
PAGE_HEIGHT, GAP, TABLE = 560, 22, "#e0e0e0"

THREE_LEVELS = [
    {"difficulty": "easy", "count": 24},
    {"difficulty": "medium", "count": 24},
    {"difficulty": "hard", "count": 12},
]
PAPERBACK = {
    "title": "The Evening Sudoku Book",
    "subtitle": "From easy to hard",
    "print": {"printer": "kdp", "trim": "6x9in"},
    "sections": THREE_LEVELS,
    "hints": True,
    "cover": {},
}
VARIETY = {
    "title": "A Bit of Everything",
    "print": {"trim": "7x10in"},
    "style": {"theme": "modern", "color": True},
    "sections": [
        {"variants": ["killer"], "difficulty": "medium", "count": 2},
        {"variants": ["samurai"], "difficulty": "easy", "count": 1},
        {"kind": "klondike", "draw": 3, "count": 1, "per_page": 1},
        {"kind": "match3", "count": 2},
    ],
}
LARGE_PRINT = {
    "title": "Large Print Sudoku",
    "style": {"large_print": True, "times": True},
    "sections": [{"difficulty": "easy", "count": 8}],
}
HANDOUT = {
    "title": "Friday Puzzles",
    "style": {"theme": "playful", "color": True, "name_line": True},
    "front_matter": [],
    "answers": {"place": "separate"},
    "sections": [{"size": 6, "difficulty": "easy", "count": 4, "per_page": 4}],
}


class Sample:
    """A built book, whose pages are picked by their kind."""

    def __init__(self, keys: dict[str, Any], out: Path) -> None:
        spec = bookgen.Spec.model_validate({"seed": 2027, "date": "2027-01-01", **keys})
        self._folder = bookgen.build(spec, out).folder
        self._plan = plan_for(read_edition(self._folder / "edition.json").spec)

    def page(self, kind: str, part: int = 0, offset: int = 0) -> Image.Image:
        first = [each.first_page for each in self._plan.layout.book.parts if each.kind == kind][part]
        return self.sheet("book.pdf", first + offset)

    def sheet(self, name: str, page: int = 1) -> Image.Image:
        drawn = pypdfium2.PdfDocument(self._folder / name)[page - 1]
        # Drawn large and then reduced, so that hairlines keep their true weight.
        image: Image.Image = drawn.render(scale=4 * PAGE_HEIGHT / drawn.get_height()).to_pil()
        return image.convert("RGB").reduce(4)

    def front_cover(self) -> Image.Image:
        cover, trim = self.sheet("cover.pdf"), self._plan.trim
        width = round(cover.height * trim.width / trim.height)
        return cover.crop((cover.width - width, 0, cover.width, cover.height))


def save_strip(name: str, pages: Sequence[Image.Image]) -> None:
    size = (sum(page.width + GAP for page in pages) + GAP, PAGE_HEIGHT + 2 * GAP)
    lefts = [GAP + sum(page.width + GAP for page in pages[:index]) for index in range(len(pages))]
    strip = Image.new("RGB", size, TABLE)
    for left, page in zip(lefts, pages, strict=True):
        strip.paste("#989898", (left + 1, GAP + 3, left + page.width + 1, GAP + page.height + 3))
    strip = strip.filter(ImageFilter.GaussianBlur(4))
    for left, page in zip(lefts, pages, strict=True):
        strip.paste(page, (left, GAP))
    strip.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def main(out: Path) -> None:
    books = {}
    for theme, color in (("classic", "#1d3557"), ("modern", "#0b6e75"), ("playful", "#ffc93c")):
        keys = {**PAPERBACK, "style": {"theme": theme}, "cover": {"color": color}}
        book = books[theme] = Sample(keys, out / theme)
        save_strip(
            theme, [book.front_cover(), book.page("title"), book.page("opener", 1), book.page("puzzles", 1)]
        )
    classic = books["classic"]
    save_strip("matter", [classic.page(kind) for kind in ("contents", "rules", "hints", "answers")])
    variety = Sample(VARIETY, out)
    save_strip("variety", [variety.page("puzzles", part) for part in range(4)])
    large, handout = Sample(LARGE_PRINT, out), Sample(HANDOUT, out)
    save_strip(
        "home",
        [large.page("puzzles"), large.page("answers"), *map(handout.sheet, ("book.pdf", "answers.pdf"))],
    )
    readme = [classic.page("techniques"), classic.page("puzzles", 2), variety.page("puzzles", 2)]
    save_strip("pages", [classic.front_cover(), *readme, classic.page("answers")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
