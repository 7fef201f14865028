"""Write the pictures in docs/images: ``python -m scripts.gallery``. It needs the test extra and Chromium."""

import io
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

import bookgen
from bookgen.pipeline.files.printing import plan_for
from bookgen.spec.presets import presets
from bookgen.store.editions import read_edition
from tests.support.guides import GUIDES, follow

IMAGES = Path(__file__).parents[1] / "docs/images"
PAGE_HEIGHT, GAP, TABLE = 520, 20, "#e0e0e0"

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
FAMILIES = {
    "sudoku": [
        {"variants": ["killer"], "difficulty": "medium", "count": 1},
        {"variants": ["samurai"], "difficulty": "easy", "count": 1},
        {"variants": ["jigsaw"], "difficulty": "medium", "count": 2, "per_page": 2},
        {"size": 4, "symbols": "shapes", "difficulty": "easy", "count": 4, "per_page": 4},
    ],
    "numbers": [
        {"kind": "calcudoku", "size": 6, "count": 1},
        {"kind": "futoshiki", "size": 5, "count": 1},
        {"kind": "kakuro", "size": "9x12", "count": 1},
    ],
    "words": [
        {"kind": "wordsearch", "themes": ["birds"], "count": 1},
        {"kind": "crossword", "count": 1},
        {"kind": "fill-in", "count": 1},
    ],
    "mazes": [
        {"kind": "maze", "size": "18x24", "count": 1},
        {"kind": "maze", "shape": "round", "difficulty": "hard", "count": 1},
        {"kind": "maze", "shape": "hexagonal", "count": 1},
    ],
    "games": [
        {"kind": "klondike", "draw": 3, "count": 1},
        {"kind": "freecell", "count": 2},
        {"kind": "match3", "count": 2},
    ],
}
LARGE_PRINT = {
    "title": "Large Print Sudoku",
    "style": {"large_print": True, "times": True},
    "sections": [{"difficulty": "easy", "count": 8}],
}
CALENDAR = {
    "title": "A Puzzle a Day",
    "print": {"trim": "6x9in"},
    "style": {"theme": "modern"},
    "calendar": {"from": "2027-01-01", "until": "2027-01-07"},
    "sections": [{"count": 1, "days": "mon-fri"}, {"kind": "maze", "count": 1, "days": "weekend"}],
    "answers": {"place": "next"},
}


class Sample:
    """A built book, whose pages are picked by what they hold."""

    def __init__(self, folder: Path) -> None:
        edition = read_edition(folder / "edition.json")
        self._folder, self._plan, self.puzzles = folder, plan_for(edition.spec), edition.puzzles

    @classmethod
    def of(cls, keys: dict[str, Any], out: Path) -> "Sample":
        return cls(bookgen.build({"date": "2027-01-01", **keys}, out, seed=2027).folder)

    def part(self, kind: str, index: int = 0) -> Image.Image:
        return self.page(
            [each.first_page for each in self._plan.layout.book.parts if each.kind == kind][index]
        )

    def each_section(self) -> list[Image.Image]:
        return [self.page(page) for page in {each.section: each.page for each in self.puzzles}.values()]

    def each_kind(self) -> list[Image.Image]:
        pages: dict[str, list[int]] = {}
        for each in self.puzzles:
            pages.setdefault(each.puzzle.kind, []).append(each.page)
        return [self.page(found[len(found) // 2]) for found in pages.values()]

    def page(self, number: int = 1, name: str = "book.pdf") -> Image.Image:
        drawn = pypdfium2.PdfDocument(self._folder / name)[number - 1]
        # Drawn large and then reduced, so that hairlines keep their true weight.
        image: Image.Image = drawn.render(scale=4 * PAGE_HEIGHT / drawn.get_height()).to_pil()
        return image.convert("RGB").reduce(4)

    def front_cover(self) -> Image.Image:
        cover, trim = self.page(name="cover.pdf"), self._plan.trim
        width = round(cover.height * trim.width / trim.height)
        return cover.crop((cover.width - width, 0, cover.width, cover.height))


def screenshot(file: Path, width: int, height: int) -> Image.Image:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=2)
        page.goto(file.as_uri(), wait_until="networkidle")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(name: str, *rows: Sequence[Image.Image], height: int = PAGE_HEIGHT) -> None:
    """Lay the pages on a table, each with a shadow."""
    placed = []
    for index, row in enumerate(rows):
        left, top = GAP, GAP + index * (height + GAP)
        for page in row:
            page = page.resize((round(page.width * height / page.height), height), Image.Resampling.LANCZOS)
            placed.append((page, left, top))
            left += page.width + GAP
    width = max(left + page.width for page, left, _ in placed) + GAP
    table = Image.new("RGB", (width, len(rows) * (height + GAP) + GAP), TABLE)
    for page, left, top in placed:
        table.paste("#989898", (left + 1, top + 3, left + page.width + 1, top + height + 3))
    table = table.filter(ImageFilter.GaussianBlur(4))
    for page, left, top in placed:
        table.paste(page, (left, top))
    table.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def save_styles(out: Path) -> None:
    for theme, color in (("classic", "#1d3557"), ("modern", "#0b6e75"), ("playful", "#ffc93c")):
        book = Sample.of({**PAPERBACK, "style": {"theme": theme}, "cover": {"color": color}}, out / theme)
        save(theme, [book.front_cover(), book.part("title"), book.part("opener", 1), book.part("puzzles", 1)])
        if theme == "classic":
            save("matter", [book.part(kind) for kind in ("rules", "techniques", "hints", "answers")])
    large, calendar = Sample.of(LARGE_PRINT, out), Sample.of(CALENDAR, out)
    days = [calendar.page(each.page) for each in calendar.puzzles[2:4]]
    save("layouts", [large.part("puzzles"), large.part("answers"), *days])


def save_families(out: Path) -> None:
    for name, sections in FAMILIES.items():
        style = {"theme": "modern", "color": True, "openers": False}
        keys = {"title": "A Bit of Everything", "print": {"trim": "7x10in"}, "style": style}
        book = Sample.of({**keys, "sections": sections}, out / name)
        save(name, [*book.each_section(), book.part("answers")][:4])
    in_colour = {"style": {"color": True}, "print": {"price": 14.99}}
    activity = Sample.of({"extends": str(presets()["activity"]), **in_colour}, out)
    pages = [activity.front_cover(), *activity.each_kind(), activity.part("answers")]
    save("pages", pages[:6], pages[6:], height=380)


def save_guides(out: Path) -> None:
    """What a reader gets by following each. They set no seed, so each run has other puzzles."""
    for name in ("paperback", "worksheets", "daily"):
        follow(GUIDES / f"{name}.md", out)
    book = Sample(out / "output/evening-1")
    save("guide-paperback", [book.front_cover(), *book.each_kind()])
    sheets = [Sample(out / "output" / name) for name in ("sudoku-worksheet", "spelling", "friday-puzzles")]
    save("guide-worksheets", [*(each.page() for each in sheets), sheets[-1].page(name="answers.pdf")])
    day = out / "trial/daily-2027-01-02"
    screens = [screenshot(out / "trial/index.html", 700, 700), screenshot(day / "book.html", 390, 760)]
    save("guide-daily", [Sample(day).page(), *screens])


if __name__ == "__main__":
    for save_some in (save_styles, save_families, save_guides):
        with tempfile.TemporaryDirectory() as folder:
            save_some(Path(folder))
