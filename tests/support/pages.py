"""Books laid out from a few sample puzzles, and the ink on their pages as plain boxes."""

import datetime
import functools
import io
import itertools
from pathlib import Path as File
from typing import NamedTuple

import pdfplumber
import pytest

from bookgen.edition import Printed
from bookgen.errors import InputError
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import CellRows, Path, Placed, Text
from bookgen.layout.page.volume import book_volume
from bookgen.layout.plan.book import plan_book
from bookgen.puzzles.api.registry import KINDS
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.book import Spec
from bookgen.spec.resolving import resolve

EASY = {"difficulty": "easy", "count": 8}


def spec_of(**keys):
    spec = Spec.model_validate({"title": "Sunday Sudoku", "sections": [EASY], **keys})
    return resolve(spec, datetime.date(2027, 1, 3))


@functools.cache
def fonts_of(*fallbacks):
    return Fonts(fallbacks)


def plan_of(**keys):
    spec = spec_of(**keys)
    return plan_book(spec)


def problems_of(**keys):
    with pytest.raises(InputError) as refusal:
        plan_of(**keys)
    return refusal.value.problems


@functools.cache
def installed_font(pattern):
    found = next(File("/usr/share/fonts").rglob(pattern), None)
    return found or pytest.skip(f"the font {pattern} is not installed; .ci/run names its Debian package")


def chinese_font():
    return installed_font("wqy-*.tt[cf]")


_samples = {}


def samples(section, count=2):
    if (section.recipe, count) not in _samples:
        kind = KINDS[section.kind]
        attempts = (kind.generate(section, 1, range(index, index + 1))[0] for index in range(5000))
        _samples[section.recipe, count] = list(itertools.islice(filter(None, attempts), count))
    return _samples[section.recipe, count]


def puzzles_of(plan, distinct=2):
    """Layout does not mind repeats, so each section cycles through a few puzzles."""
    chosen = [
        (index, puzzle)
        for index, section in enumerate(plan.spec.sections)
        for puzzle in itertools.islice(itertools.cycle(samples(section, distinct)), section.count)
    ]
    return [
        Printed(number, index, *place, puzzle)
        for number, ((index, puzzle), place) in enumerate(zip(chosen, plan.places(), strict=True), 1)
    ]


def volume_of(plan, bind=book_volume):
    return bind(plan, puzzles_of(plan))


def pdf_bytes(pages, style, metadata=None):
    file = io.BytesIO()
    write_pdf(file, pages, style, metadata)
    return file.getvalue()


def pdf_of(plan, bind=book_volume):
    volume = volume_of(plan, bind)
    return pdf_bytes(volume, plan.style, volume.metadata)


def opened(data):
    return pdfplumber.open(io.BytesIO(data))


def kinds_of(plan):
    return [part.kind for part in plan.layout.book.parts for _ in range(part.pages)]


def telling_pages(volume):
    """The first two pages and the last of each part: both sides of the gutter, and any that is part full."""
    ends = ((part.first_page, part.first_page + part.pages - 1) for part in volume.parts)
    return sorted({page for first, last in ends for page in (first, min(first + 1, last), last)})


def flattened(figure, x=0.0, y=0.0, whole=()):
    """Every mark with its offset on the page. A figure placed at one of `whole` is not opened."""
    for mark in figure.marks:
        if isinstance(mark, Placed) and (round(x + mark.x, 2), round(y + mark.y, 2)) not in whole:
            yield from flattened(mark.figure, x + mark.x, y + mark.y, whole)
        else:
            yield mark, x, y


def texts_on(volume, page):
    return [mark.text for mark, _, _ in flattened(volume.page(page).figure) if isinstance(mark, Text)]


class Inked(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    mark: object

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > 0.05 and down > 0.05


def inked(mark, x, y, style):
    if isinstance(mark, Text):
        width = style.text_width(mark.text, mark.face, mark.size)
        left = x + mark.x - width * {"start": 0, "middle": 0.5, "end": 1}[mark.anchor]
        return Inked(left, y + mark.y - 0.74 * mark.size, left + width, y + mark.y + 0.24 * mark.size, mark)
    if isinstance(mark, Path):
        half = style.pen_width(mark.pen) / 2 if mark.pen else 0
        xs, ys = zip(
            *(segment[-2:] for contour in mark.contours for segment in contour.segments), strict=True
        )
        level = all(len({segment[-1] for segment in contour.segments}) == 1 for contour in mark.contours)
        ends = 0 if level and mark.pen and style.stroke(mark.pen).ends == "butt" else half
        return Inked(x + min(xs) - ends, y + min(ys) - half, x + max(xs) + ends, y + max(ys) + half, mark)
    if isinstance(mark, CellRows):
        width, height = mark.cell * max(map(len, mark.rows)), mark.cell * len(mark.rows)
    else:
        width, height = mark.figure.width, mark.figure.height
    return Inked(x + mark.x, y + mark.y, x + mark.x + width, y + mark.y + height, mark)
