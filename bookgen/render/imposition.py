"""A book's pages two to a side, in the order that makes a booklet when the sheets are folded together."""

from collections.abc import Iterator
from typing import BinaryIO

from bookgen.graphics.marks import MM, Figure, Placed, Turned
from bookgen.layout.page.volume import Volume
from bookgen.layout.plan.book import Plan
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.blocks.lengths import NAMED_TRIMS, Size, parse_trim


def spreads(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, outermost sheet first: 8-1, 2-7, 6-3, 4-5."""
    pairs = ((low, pages + 1 - low) for low in range(1, pages // 2 + 1))
    return [(high, low) if low % 2 else (low, high) for low, high in pairs]


def sheet_size(trim: Size) -> Size:
    """Two pages side by side, or the stock paper that they all but fill: A4 is 1 mm wider than two A5."""
    spread = Size(2 * trim.width, trim.height)
    for short, long in map(parse_trim, NAMED_TRIMS):
        if -0.01 < long - spread.width < 2 * MM and -0.01 < short - spread.height < 2 * MM:
            return Size(long, short)
    return spread


def backs_are_upside_down(sheet: Size, flip: str) -> bool:
    """They are when the printer turns the sheet over its top edge, not its side."""
    return (flip == "long") == (sheet.width > sheet.height)


def write_booklet(file: BinaryIO, volume: Volume, plan: Plan) -> None:
    write_pdf(file, _sides(volume, plan), plan.style)


def _sides(volume: Volume, plan: Plan) -> Iterator[Figure]:
    sheet = sheet_size(plan.trim)
    turn_backs = backs_are_upside_down(sheet, plan.spec.print.flip)
    fold, top = sheet.width / 2, (sheet.height - plan.trim.height) / 2
    for index, (left, right) in enumerate(spreads(len(volume))):
        pages = (
            Placed(volume.page(left).figure, fold - plan.trim.width, top),
            Placed(volume.page(right).figure, fold, top),
        )
        side = Figure(*sheet, pages)
        yield Figure(*sheet, (Turned(side, 0, 0, 2),)) if turn_backs and index % 2 else side
