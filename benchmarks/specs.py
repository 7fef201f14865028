"""The books that are timed. None has a seed, so every one is new."""

import datetime
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
LEVELS = {"beginner": "3x3dt", "easy": "3x3db", "medium": "3x3di", "hard": "3x3di", "expert": "3x3de"}
"""Each with the nearest of `sgt-solo`."""
BONUS = (
    "{kind: klondike, draw: 1, count: 30}, {kind: klondike, draw: 3, count: 30}, {kind: freecell, count: 30},"
    "{kind: match3, count: 5}, {kind: match3, mode: best, count: 5}, {kind: match3, mode: clear, count: 5}"
)


@contextmanager
def project(spec: str) -> Iterator[tuple[Path, Path]]:
    """The spec's file, and an empty output folder."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "book.yaml")).write_text(spec, encoding="utf-8")
        yield path, Path(folder, "output")


def config(name: str) -> str:
    return (ROOT / "configs" / f"{name}.yaml").read_text(encoding="utf-8")


def book(sections: str, extra: str = "") -> str:
    return f"title: Bench\nsections: [{sections}]\n{extra}"


def graded_book(count: int, extra: str = "", per_page: int = 6) -> str:
    """Equal parts from beginner to expert, with answers."""
    sections = (f"{{difficulty: {level}, count: {count // 5}, per_page: {per_page}}}" for level in LEVELS)
    return book(", ".join(sections), f"answers: {{per_page: 6}}\n{extra}")


def activity_book(times: int = 3) -> str:
    """The preset, with so many times its puzzles. Three times make a little over 200 pages."""
    return re.sub(r"count: (\d+)", lambda found: f"count: {times * int(found[1])}", config("activity"))


def class_set(copies: int, _folder: Path) -> str:
    return config("class-set").replace("copies: 30", f"copies: {copies}")


def _days(days: int) -> str:
    until = datetime.date(2027, 1, 1) + datetime.timedelta(days - 1)
    return f"calendar: {{from: 2027-01-01, until: {until}}}\nanswers: {{place: next}}"


def calendar(days: int, _folder: Path) -> str:
    return book("{difficulty: medium, count: 1}", _days(days))


def word_calendar(days: int, folder: Path) -> str:
    return word_file("wordsearch", days, folder) + _days(days)


def formats(count: int, _folder: Path) -> str:
    trims = ", ".join(f"f{at}: {{print: {{trim: {6 + at / 4}x10in}}}}" for at in range(count))
    return graded_book(100, f"formats: {{{trims}}}", per_page=2)


def word_file(kind: str, lists: int, folder: Path) -> str:
    """Lists of 16 invented words, each with a clue of five. Being of one length, none lies inside another."""

    def word() -> str:
        return "".join(random.choice("bdlmnrst") + random.choice("aeio") for _ in range(3))

    rows, vocabulary = ["title,word,clue"], [word() for _ in range(5000)]
    for number in range(lists):
        answers = random.sample(sorted(set(random.sample(vocabulary, 60))), 16)
        rows += [f"List {number},{each},{' '.join(random.sample(vocabulary, 5))}" for each in answers]
    (path := folder / "words.csv").write_text("\n".join(rows), encoding="utf-8")
    return book(f"{{kind: {kind}, from: {path}}}")


def pictures(kilopixels: int, folder: Path) -> str:
    """Noise, which is the worst case for compression."""
    side = round((1000 * kilopixels) ** 0.5)
    paths = [folder / f"{name}.png" for name in "abcd"]
    for path in paths:
        Image.effect_noise((side, side), 60).save(path, compress_level=1)
    return book(f"{{size: 4, difficulty: easy, count: 20, symbols: [{', '.join(map(str, paths))}]}}")


def fonts(count: int, folder: Path) -> str:
    font = min(Path("/usr/share/fonts").rglob("*.ttf"))
    paths = [shutil.copy(font, folder / f"{at}.ttf") for at in range(count)]
    return graded_book(10, f"style: {{fonts: [{', '.join(map(str, paths))}]}}")
