"""The printers' rules and rates, as data. Lengths are points; docs/printing.md gives them in inches."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from math import inf
from typing import NamedTuple

from bookgen.graphics.marks import INCH, MM
from bookgen.layout.page.page import Box
from bookgen.spec.blocks.lengths import Size

RULES_DATE = datetime.date(2027, 1, 4)
"""When all that follows was last compared with its sources."""

MAX_INK = 2.4
"""The most that the four inks of a PDF/X file may add up to."""
SMALL_TYPE = 24.0
"""Black text up to this size is in black ink alone, since four plates never meet exactly."""

MAX_BLANKS_IN_A_ROW = 4

Steps = tuple[tuple[float, float], ...]
"""Lengths, each after its page count, in rising order."""


class Rate(NamedTuple):
    """US dollars for a copy. Each pair is for a regular trim and for a large one."""

    fixed: str
    per_page: tuple[str, str]
    flat_up_to: int = 0
    flat: tuple[str, str] = ("0", "0")


class Stock(NamedTuple):
    """A paper with black ink, or an ink of a colour interior."""

    min_pages: int
    max_pages: float
    """In any trim that has no limit of its own."""
    thickness: float | None = None
    """Of a page, where a formula gives the spine."""
    sampled_spines: Steps = ()
    """From the printer's calculator, where it publishes no formula."""
    rate: Rate | None = None


@dataclass(frozen=True, kw_only=True)
class Printer:
    """The rules for one binding. Those for the interior's pages are the same in all of a printer's."""

    name: str
    shop: bool = True
    """A print shop binds an even count of pages, and wants no bookmarks, links or metadata."""
    stocks: Mapping[str, Stock]
    trims: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """Those on offer, with their own most pages by stock; 0 if not in that one. If empty, any is taken."""
    custom_trims: tuple[Size, Size] | None = None
    """The least and the greatest of the other trims that it takes."""
    min_margin: float
    gutters: Steps
    """The least inside margin, for books of up to so many pages."""
    min_line: float = 0.75
    min_type: float = 7.0
    last_page_blank: bool = False
    pdfx: bool = False
    """It wants PDF/X-1a: grey or CMYK only, within `MAX_INK`."""

    bleed: float = 0.125 * INCH
    """Around a paperback's cover, and around the pages of a book whose art runs to their edge."""
    bleeds_at_gutter: bool = False
    bled_margin: float = 0.0
    """The least margin of a page with bleed, where that is more than `min_margin`."""

    overhang: Size = Size(0.0, 0.0)  # noqa: RUF009
    """How much larger than the trim a hardcover's board is."""
    wrap: float = 0.0
    """What is turned in round the boards, in place of bleed."""
    hinge: float = 0.0
    """The groove along the spine, inside each board."""
    spine_allowance: float = 0.0
    spines: Steps = ()
    """For books of up to so many pages, where the spine comes in set widths."""
    spine_text_from: int = 80
    """The fewest pages whose spine may carry text."""
    spine_clearances: Steps = ((0, 0.0625 * INCH),)
    """From text to each fold, on spines from each width up."""
    barcode: Size = Size(2 * INCH, 1.2 * INCH)  # noqa: RUF009
    barcode_inset: float = 0.25 * INCH
    """From the spine, or from the hinge."""
    barcode_feet: tuple[float, ...] = (0.25 * INCH,)
    """How far above the foot it stands. Where sources differ, each place is kept clear."""
    adds_barcode: bool = True

    def gutter(self, pages: int) -> float:
        return step_for(self.gutters, pages)

    def spine_clearance(self, spine: float) -> float:
        return max(clearance for least, clearance in self.spine_clearances if spine >= least)

    def paper(self, trim: Size, page: int) -> Box:
        """A page with its bleed, from the top left corner of its trim."""
        inner = self.bleed * self.bleeds_at_gutter
        left = inner if page % 2 else self.bleed
        return Box(-left, -self.bleed, trim.width + self.bleed + inner, trim.height + 2 * self.bleed)


def step_for(steps: Steps, pages: int) -> float:
    return next((length for most, length in steps if pages <= most), steps[-1][1])


def _inches(*steps: tuple[float, float]) -> Steps:
    return tuple((pages, inches * INCH) for pages, inches in steps)


HOME = Printer(
    name="a home printer",
    shop=False,
    stocks=dict.fromkeys(("white", "cream", "groundwood"), Stock(1, inf, 0.002 * INCH)),
    min_margin=0.25 * INCH,
    gutters=_inches((inf, 0.25)),
    min_type=6.0,
    adds_barcode=False,
)

KDP_REGULAR_TRIM = Size(6.12 * INCH, 9 * INCH)
"""A trim that is wider or higher than this is charged as large."""
KDP_ROYALTIES = ((Decimal(0), Decimal("0.5")), (Decimal("9.99"), Decimal("0.6")))
"""The publisher's share, from each list price up."""

_BLACK = Rate("1.00", ("0.012", "0.017"), 108, ("2.30", "2.84"))
_GROUNDWOOD = Rate("1.00", ("0.0114", "0.0162"), 112, ("2.23", "2.75"))
_STANDARD = Rate("1.00", ("0.0255", "0.0402"))
_PREMIUM = Rate("1.00", ("0.065", "0.08"), 40, ("3.60", "4.20"))
# No page limits are published for custom trims, so they get the lowest, which are those of 8.5x11in.
_KDP_STOCKS = {
    "white": Stock(24, 590, 0.002252 * INCH, rate=_BLACK),
    "cream": Stock(24, 550, 0.0025 * INCH, rate=_BLACK),
    "groundwood": Stock(24, 578, 0.00235 * INCH, rate=_GROUNDWOOD),
    "standard": Stock(72, 600, 0.002252 * INCH, rate=_STANDARD),
    "premium": Stock(24, 590, 0.002347 * INCH, rate=_PREMIUM),
}
_KDP_USUAL_TRIMS = (
    *("5x8in", "5.06x7.81in", "5.25x8in", "5.5x8.5in", "6x9in", "6.14x9.21in"),
    *("6.69x9.61in", "7x10in", "7.44x9.69in", "7.5x9.25in", "8x10in"),
)
_KDP_LIMITS = {
    _KDP_USUAL_TRIMS: (828, 776, 812, 600, 828),
    ("8.25x6in", "8.25x8.25in"): (800, 750, 784, 600, 800),
    ("8.5x8.5in", "8.5x11in"): (590, 550, 578, 600, 590),
    ("a4",): (780, 730, 764, 0, 590),
}

KDP = Printer(
    name="KDP",
    stocks=_KDP_STOCKS,
    trims={
        trim: dict(zip(_KDP_STOCKS, limits, strict=True))
        for trims, limits in _KDP_LIMITS.items()
        for trim in trims
    },
    custom_trims=(Size(4 * INCH, 6 * INCH), Size(8.5 * INCH, 11.69 * INCH)),
    min_margin=0.25 * INCH,
    bled_margin=0.375 * INCH,
    gutters=_inches((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
)

_HARD_BLACK = Rate("5.65", ("0.012", "0.017"), 108, ("6.80", "7.49"))
_HARD_RATES = {"white": _HARD_BLACK, "cream": _HARD_BLACK, "premium": Rate("5.65", ("0.065", "0.08"))}

KDP_HARDCOVER = replace(
    KDP,
    stocks={
        name: Stock(75, 550, KDP.stocks[name].thickness, rate=rate) for name, rate in _HARD_RATES.items()
    },
    trims={trim: {} for trim in ("5.5x8.5in", "6x9in", "6.14x9.21in", "7x10in", "8.25x11in")},
    custom_trims=None,
    overhang=Size(5 * MM, 6 * MM),
    wrap=15 * MM,
    hinge=10 * MM,
    spine_allowance=4.8 * MM,
    barcode_feet=(0.375 * INCH, 0.76 * INCH),
)


def _sampled(*inches: float) -> Steps:
    return _inches(*zip((48, 100, 200, 300, 400, 600, 800), inches, strict=True))


INGRAMSPARK = Printer(
    name="IngramSpark",
    stocks={
        "white": Stock(18, 1200, sampled_spines=_sampled(0.099, 0.207, 0.424, 0.629, 0.821, 1.213, 1.590)),
        "cream": Stock(18, 1050, sampled_spines=_sampled(0.115, 0.240, 0.458, 0.674, 0.890, 1.333, 1.767)),
    },
    min_margin=0.5 * INCH,
    # It asks for 0.5 inch at any length, but a thick book swallows as much of the page as KDP's do.
    gutters=_inches((300, 0.5), (500, 0.625), (700, 0.75), (1200, 0.875)),
    last_page_blank=True,
    pdfx=True,
    spine_text_from=48,
    spine_clearances=_inches((0, 1 / 32), (0.35 * INCH, 1 / 16)),
    barcode=Size(1.75 * INCH, 1 * INCH),
)

_LULU_TRIMS = (
    *("4.25x6.875in", "5x8in", "5.5x8.5in", "a5", "6x9in", "6.14x9.21in", "7x10in", "7.44x9.68in"),
    *("7.5x7.5in", "8.5x8.5in", "a4", "8.5x11in"),
    # It prints these too, but does not distribute them.
    *("6.625x10.25in", "9x7in", "11x8.5in", "297x210mm"),
)

LULU = Printer(
    name="Lulu",
    stocks=dict.fromkeys(("white", "cream"), Stock(32, 800, INCH / 444)),
    trims={trim: {} for trim in _LULU_TRIMS},
    min_margin=0.5 * INCH,
    gutters=_inches((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
    bleeds_at_gutter=True,
    spine_allowance=0.06 * INCH,
    spine_text_from=81,
    spine_clearances=_inches((0, 0.125)),
    adds_barcode=False,
)

_LULU_SPINE_PAGES = (
    *(168, 194, 222, 250, 278, 306, 334, 360, 388, 416, 444, 472, 500),
    *(528, 556, 582, 610, 638, 666, 694, 722, 750, 778, 799, 800),
)

LULU_HARDCOVER = replace(
    LULU,
    stocks=dict.fromkeys(LULU.stocks, Stock(24, 800)),
    overhang=Size(0.125 * INCH, 0.25 * INCH),
    wrap=0.75 * INCH,
    hinge=0.25 * INCH,
    spines=_inches(
        (84, 0.25), (140, 0.5), *((most, 0.625 + step / 16) for step, most in enumerate(_LULU_SPINE_PAGES))
    ),
    # A board's edge is turned, not cut, so the barcode keeps the safety margin of 0.5 inch.
    barcode_feet=(0.5 * INCH,),
)

PRINTERS = {"home": HOME, "kdp": KDP, "ingramspark": INGRAMSPARK, "lulu": LULU}
HARDCOVERS = {"kdp": KDP_HARDCOVER, "lulu": LULU_HARDCOVER}
