"""Where the panels lie on the cover's sheet. Boxes are from the sheet's top left corner."""

from dataclasses import dataclass

from bookgen.layout.page.page import Box
from bookgen.layout.plan.printers import PRINTERS
from bookgen.layout.plan.product import Product
from bookgen.spec.book import Spec
from bookgen.spec.lengths import parse_trim


@dataclass(frozen=True)
class Panels:
    sheet: Box
    back: Box
    """This and the next two are what shows of the bound book."""
    spine: Box
    front: Box
    barcode: Box
    spine_clearance: float
    """Between each fold and the spine's type."""
    hinge: float = 0.0
    """A strip of the front and of the back, beside the spine, that takes no type."""

    @property
    def trim(self) -> Box:
        return self.back._replace(width=self.front.right - self.back.x)

    @property
    def bled_front(self) -> Box:
        return Box(self.front.x, 0, self.sheet.right - self.front.x, self.sheet.height)

    @property
    def bled_back(self) -> Box:
        return Box(0, 0, self.back.right, self.sheet.height)


def panels_of(spec: Spec, pages: int) -> Panels:
    printer, trim = PRINTERS[spec.print.printer], parse_trim(spec.print.trim)
    back = Box(printer.bleed, printer.bleed, *trim)
    spine = back._replace(x=back.right, width=Product.of(spec).spine(pages) or 0.0)
    front = back._replace(x=spine.right)
    sheet = Box(0, 0, front.right + printer.bleed, front.bottom + printer.bleed)
    inset, (width, height) = printer.barcode_inset, printer.barcode
    barcode = Box(back.right - inset - width, back.bottom - inset - height, width, height)
    return Panels(sheet, back, spine, front, barcode, printer.spine_clearance(spine.width))
