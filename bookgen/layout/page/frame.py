"""What all pages of a book share: the trim, the margins, the scale of the type, and the theme."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.graphics.marks import INCH
from bookgen.layout.art.pages import Border, border_art, needs_bleed
from bookgen.layout.page.page import Box
from bookgen.layout.page.style import BookStyle
from bookgen.layout.page.theme import Theme
from bookgen.layout.plan.printers import PRINTERS
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.spec.blocks.lengths import Size, parse_trim
from bookgen.spec.book import Spec
from bookgen.words import Words

_TRIMMING_DRIFT = 0.05 * INCH
"""Kept clear beyond a printer's least margin."""
_BORDER_AIR = 0.14 * INCH
_BINDING = 0.125 * INCH
"""The inside margin is always at least this much wider than the outside one."""


class Margins(NamedTuple):
    top: float
    bottom: float
    outer: float
    inner: float

    def box(self, trim: Size, page: int) -> Box:
        left = self.inner if is_recto(page) else self.outer
        return Box(left, self.top, trim.width - self.inner - self.outer, trim.height - self.top - self.bottom)


@dataclass(frozen=True, eq=False)
class Frame:
    spec: Spec
    style: BookStyle
    context: DrawContext
    trim: Size
    margins: Margins
    """All type and all drawings, running heads and folios included, lie within these."""
    printable: Margins
    """The least that the printer allows, which only the user's art comes out to."""
    bleeds: bool
    border: Border | None
    body_size: float
    levels: tuple[int, ...]
    """Those that the book has, from the easiest. Its meters are out of these."""

    @property
    def words(self) -> Words:
        return self.context.words

    @property
    def theme(self) -> Theme:
        return self.style.theme

    @property
    def width(self) -> float:
        return self.trim.width - self.margins.outer - self.margins.inner

    @property
    def height(self) -> float:
        return self.trim.height - self.margins.top - self.margins.bottom

    @property
    def widest_number(self) -> str:
        """As wide as any puzzle's number."""
        return "8" * len(str(self.spec.numbers[-1]))

    def left(self, page: int) -> float:
        return self.margins.inner if is_recto(page) else self.margins.outer

    def paper(self, page: int) -> Box:
        """The page with any bleed, from the top left corner of its trim."""
        return (
            PRINTERS[self.spec.print.printer].paper(self.trim, page) if self.bleeds else Box(0, 0, *self.trim)
        )

    def border_place(self, page: int) -> tuple[float, float]:
        assert self.border
        return (-self.border.bleed,) * 2 if self.border.bleed else self.printable.box(self.trim, page)[:2]

    def size(self, scale: float) -> float:
        """A type size in proportion to the body text, and never under the least."""
        return max(round(4 * scale * self.body_size) / 4, self.style.min_type)


def is_recto(page: int) -> bool:
    return page % 2 == 1


def is_handout(spec: Spec) -> bool:
    """Loose sheets: nothing is bound, and each sheet carries the title because there is no title page."""
    return spec.front_matter == () and not spec.print.booklet and not PRINTERS[spec.print.printer].shop


def frame_for(
    spec: Spec, style: BookStyle, context: DrawContext, gutter: float, levels: tuple[int, ...]
) -> Frame:
    trim = parse_trim(spec.print.trim)
    printer = PRINTERS[spec.print.printer]
    bleeds = printer.shop and not spec.print.booklet and needs_bleed(spec, trim)
    least = max(printer.min_margin, printer.bled_margin * bleeds)
    outer = max(min(0.07 * min(trim), 0.55 * INCH + 0.03 * (min(trim) - 8 * INCH)), least + _TRIMMING_DRIFT)
    # The inside gets the same room to spare as the outside, on top of what the binding swallows.
    inner = outer if is_handout(spec) else outer + max(gutter - printer.min_margin, _BINDING)
    # Nothing is trimmed at home, and the height that this saves is what gives A5 two grids of 9 mm cells.
    ends = outer if printer.shop else max(0.74 * outer, least + _TRIMMING_DRIFT)
    margins = Margins(top=ends, bottom=ends, outer=outer, inner=inner)
    edge = least + _TRIMMING_DRIFT
    printable = Margins(edge, edge, edge, max(edge, gutter + _TRIMMING_DRIFT))
    border = None
    if art := border_art(spec):
        border = Border.of(art, trim, printable.box(trim, 1).size, printer.bleed * bleeds, style.color)
        margins = _inside(border, margins, Margins(0, 0, 0, 0) if border.bleed else printable)
    return Frame(
        spec, style, context, trim, margins, printable, bleeds, border, _body_size(trim, style), levels
    )


def _inside(border: Border, usual: Margins, around: Margins) -> Margins:
    """The border is the same way round on both sides of a leaf, so its wider side counts for both."""
    hollow, (width, height) = border.hollow.grown(-_BORDER_AIR), border.room
    side = max(hollow.x, width - hollow.right)
    own = (hollow.y, height - hollow.bottom, side, side)
    return Margins(
        *(max(least, outside + band) for least, outside, band in zip(usual, around, own, strict=True))
    )


def _body_size(trim: Size, style: BookStyle) -> float:
    """10.5 points on a 6x9in page and 12 on letter."""
    usual = min(max(10.5 * (math.prod(trim) / (6 * INCH * 9 * INCH)) ** 0.25, 8.0), 20.0)
    if style.large_print:
        return max(usual, 18.0 if min(trim) >= 8 * INCH else style.min_type)
    return usual
