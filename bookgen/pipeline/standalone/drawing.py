"""One puzzle as a picture, outside any book."""

import functools
import io
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, cast

from pydantic import ValidationError

from bookgen.edition import Printed
from bookgen.errors import InputError
from bookgen.exports.pictures import bordered, first_fit
from bookgen.graphics.marks import INCH, Figure
from bookgen.layout.page.style import BookStyle, book_fonts
from bookgen.pipeline.standalone.grading import grade
from bookgen.puzzles.api.codec import AS_WRITTEN
from bookgen.puzzles.api.grade import Grade
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS, kind_named
from bookgen.puzzles.api.section import Puzzle, View
from bookgen.render.svg import SvgPainter
from bookgen.spec.book import Spec
from bookgen.spec.reading.messages import problems_in
from bookgen.words import Words

_USUAL_WIDTHS = (5.0, 7.0, 10.0, 14.0)
"""Inches. A puzzle gets the first at which it is legible."""
MAX_WIDTH = 20
_TALLEST = 1.5
"""Times the width, which leaves room for a list of words."""


@dataclass(frozen=True)
class Drawing:
    """As the last value of a notebook's cell, it shows itself."""

    _figure: Figure = field(repr=False)
    _style: BookStyle = field(repr=False)
    title: str
    dpi: int

    @functools.cached_property
    def svg(self) -> str:
        return SvgPainter(self._style).document(self._figure, self.title)

    @functools.cached_property
    def png(self) -> bytes:
        from bookgen.exports.raster import rasterise
        from bookgen.render.pdf.document import write_pdf

        pdf, paper = io.BytesIO(), Figure(self._figure.width, self._figure.height, [])
        write_pdf(pdf, [paper, self._figure], self._style)
        return rasterise(pdf.getvalue(), [(0, 1)], self.dpi, self._style.color)[0]

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    puzzle: object,
    *,
    answer: bool = False,
    width: float | None = None,
    dpi: int = 300,
    language: str = "en",
    style: dict[str, Any] | None = None,
    **options: object,
) -> Drawing:
    """A puzzle or its answer, at most `width` inches wide.

    The puzzle is one that bookgen made, a dict of its fields, or anything that `grade` takes. `style` is the
    spec's block, and the options are a section's, such as ``symbols``.
    """
    if not (width is None or (isinstance(width, Real) and 0 < width <= MAX_WIDTH)):
        raise InputError.of(f"{width!r:.40} is not a width", f"give up to {MAX_WIDTH} inches", ("width",))
    solved = _solved(puzzle)
    kind, view = KINDS[solved.kind], View.ANSWER if answer else View.PUZZLE
    if fault := solved is not puzzle and kind.faults([solved])[0]:
        raise InputError.of(fault, AS_WRITTEN)
    typed = {"kind": kind.name, "count": 1, **kind.options_of(solved), **options}
    values = {"title": kind.name, "language": language, "style": style or {}, "png_dpi": dpi}
    try:
        spec = Spec.model_validate({**values, "sections": [typed]}, context={"stored": True})
    except ValidationError as error:
        raise InputError(*problems_in(error)) from None
    (section,) = spec.sections
    if answer and not kind.presenter.has_answers(section):
        raise InputError.of("this puzzle has no answer", "leave out answer=True")
    book_style = BookStyle.of(spec.style, spec.print, book_fonts(spec.style, spec.language))
    context = DrawContext(book_style, Words(spec.language))
    rooms = [(inches * INCH, _TALLEST * inches * INCH) for inches in ((width,) if width else _USUAL_WIDTHS)]
    figure = kind.presenter.draw(solved, section, view, first_fit(section, view, rooms, context), context)
    return Drawing(bordered(figure), book_style, kind.presenter.heading(section, context.words), spec.png_dpi)


def _solved(puzzle: Any) -> Puzzle:
    if isinstance(puzzle, Printed):
        return puzzle.puzzle
    if type(puzzle) in {kind.puzzle_type for kind in KINDS.values()}:
        return cast(Puzzle, puzzle)
    if isinstance(puzzle, dict) and "kind" in puzzle and not (kind := kind_named(puzzle["kind"])).grader:
        return kind.codec.posed(puzzle)
    graded = puzzle if isinstance(puzzle, Grade) else grade(puzzle)
    if not isinstance(graded, Grade):
        raise InputError.of("this is more than one puzzle", "draw each by itself")
    if graded.puzzle is None:
        raise InputError.of(f"this cannot be drawn: {graded.reason}", "correct the puzzle")
    return cast(Puzzle, graded.puzzle)
