"""Where the panels lie on the cover's sheet. Boxes are from the sheet's top left corner."""

from dataclasses import dataclass

from bookgen.layout.page.page import Box
from bookgen.layout.plan.product import Product
from bookgen.spec.book import Spec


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
    hinge: float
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
    """A paperback's panels are the trim, with bleed round them. A hardcover's are boards, with the wrap."""
    product = Product.of(spec)
    printer, trim = product.printer, product.trim
    edge = printer.wrap or printer.bleed
    back = Box(edge, edge, trim.width + printer.overhang.width, trim.height + printer.overhang.height)
    spine = back._replace(x=back.right, width=product.spine(pages) or 0.0)
    front = back._replace(x=spine.right)
    sheet = Box(0, 0, front.right + edge, front.bottom + edge)
    (width, height), feet = printer.barcode, printer.barcode_feet
    right, top = back.right - printer.hinge - printer.barcode_inset, back.bottom - max(feet) - height
    barcode = Box(right - width, top, width, back.bottom - min(feet) - top)
    return Panels(sheet, back, spine, front, barcode, printer.spine_clearance(spine.width), printer.hinge)
