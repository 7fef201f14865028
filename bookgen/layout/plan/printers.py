"""The printers' rules, as data. Lengths are points; docs/printing.md gives the same figures in inches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from bookgen.graphics.marks import INCH
from bookgen.layout.page.page import Box
from bookgen.spec.design import Print
from bookgen.spec.lengths import Size, parse_length, parse_trim

MAX_BLANKS_IN_A_ROW = 4

_USUAL_BARCODE = Size(2 * INCH, 1.2 * INCH)


class MaxPages(NamedTuple):
    white: float
    cream: float


@dataclass(frozen=True, kw_only=True)
class Printer:
    name: str
    shop: bool = True
    """A shop binds an even count of pages, and wants no bookmarks, links or metadata."""
    trims: Mapping[str, MaxPages] = field(default_factory=dict)
    """The only trims on offer. Where there are none, any trim is taken, up to `max_pages`."""
    min_pages: int = 1
    max_pages: MaxPages
    min_margin: float
    gutters: tuple[tuple[float, float], ...]
    """The least inside margin, for books of up to so many pages."""
    min_line: float = 0.75
    min_type: float = 7.0
    last_page_blank: bool = False

    bleed: float = 0.125 * INCH
    """Around the cover, and around the pages of a book whose art runs to their edge."""
    bleeds_at_gutter: bool = False
    bled_margin: float = 0.0
    """The least margin of a page with bleed, where that is more than `min_margin`."""
    page_thickness: Mapping[str, float] = field(default_factory=dict)
    """By paper, and under ``color`` for a colour interior where that differs. Empty if unpublished."""
    spine_allowance: float = 0.0
    spine_text_from: int = 80
    """The fewest pages whose spine may carry text."""
    spine_clearance: float = 0.0625 * INCH
    barcode: Size = _USUAL_BARCODE
    barcode_inset: float = 0.25 * INCH
    """From the spine and from the bottom trim."""

    def gutter(self, pages: int) -> float:
        return next((width for most, width in self.gutters if pages <= most), self.gutters[-1][1])

    def paper(self, trim: Size, page: int) -> Box:
        """A page with its bleed, from the top left corner of its trim."""
        inner = self.bleed * self.bleeds_at_gutter
        left = inner if page % 2 else self.bleed
        return Box(-left, -self.bleed, trim.width + self.bleed + inner, trim.height + 2 * self.bleed)

    def page_limit(self, trim: Size, paper: str) -> float | None:
        """The most pages, or None if the trim is not on offer."""
        offered = (most for name, most in self.trims.items() if parse_trim(name).matches(trim))
        most = next(offered, None) if self.trims else self.max_pages
        return most and (most.cream if paper == "cream" else most.white)


def _gutters(*steps: tuple[float, float]) -> tuple[tuple[float, float], ...]:
    return tuple((pages, inches * INCH) for pages, inches in steps)


_KDP_REGULAR_TRIMS = (
    *("5x8in", "5.06x7.81in", "5.25x8in", "5.5x8.5in", "6x9in", "6.14x9.21in"),
    *("6.69x9.61in", "7x10in", "7.44x9.69in", "7.5x9.25in", "8x10in"),
)

HOME = Printer(
    name="a home printer",
    shop=False,
    max_pages=MaxPages(inf, inf),
    min_margin=0.25 * INCH,
    gutters=_gutters((inf, 0.25)),
    min_type=6.0,
    page_thickness={"white": 0.004 * INCH / 2, "cream": 0.004 * INCH / 2},
)

KDP = Printer(
    name="KDP",
    trims={
        **dict.fromkeys(_KDP_REGULAR_TRIMS, MaxPages(828, 776)),
        **dict.fromkeys(("8.25x6in", "8.25x8.25in"), MaxPages(800, 750)),
        **dict.fromkeys(("8.5x8.5in", "8.5x11in"), MaxPages(590, 550)),
        "a4": MaxPages(780, 730),
    },
    min_pages=24,
    bled_margin=0.375 * INCH,
    max_pages=MaxPages(828, 776),
    min_margin=0.25 * INCH,
    gutters=_gutters((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
    page_thickness={"white": 0.002252 * INCH, "cream": 0.0025 * INCH, "color": 0.002347 * INCH},
)

INGRAMSPARK = Printer(
    name="IngramSpark",
    min_pages=18,
    max_pages=MaxPages(1200, 1050),
    min_margin=0.5 * INCH,
    # It asks for 0.5 inch at any length, but a thick book swallows as much of the page as KDP's do.
    gutters=_gutters((300, 0.5), (500, 0.625), (700, 0.75), (1200, 0.875)),
    last_page_blank=True,
    spine_text_from=48,
    barcode=Size(1.75 * INCH, 1 * INCH),
)

LULU = Printer(
    name="Lulu",
    min_pages=32,
    max_pages=MaxPages(800, 800),
    min_margin=0.5 * INCH,
    gutters=_gutters((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
    page_thickness={"white": INCH / 444, "cream": INCH / 444},
    spine_allowance=0.06 * INCH,
    spine_text_from=81,
    bleeds_at_gutter=True,
)

PRINTERS = {"home": HOME, "kdp": KDP, "ingramspark": INGRAMSPARK, "lulu": LULU}


def spine_width(printing: Print, pages: int, color: bool) -> float | None:
    """The user's own figure, or else the printer's formula, or None where it publishes none."""
    if printing.spine:
        return parse_length(printing.spine)
    printer = PRINTERS[printing.printer]
    thickness = printer.page_thickness
    if not thickness:
        return None
    stock = "color" if color and "color" in thickness else printing.paper
    return pages * thickness[stock] + printer.spine_allowance
