"""What a spec orders from its printer: a binding, a stock and a trim, and the rules that follow."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from bookgen.graphics.marks import MM
from bookgen.layout.plan.printers import HARDCOVERS, PRINTERS, Printer, Stock, step_for
from bookgen.spec.blocks.lengths import Size, parse_length, parse_trim
from bookgen.spec.book import Spec


@dataclass(frozen=True)
class Product:
    """One that the printer does not offer gets the nearest rules, so that a stored edition still prints."""

    printer: Printer
    stock_name: str
    trim: Size
    given_spine: float | None

    @classmethod
    def of(cls, spec: Spec) -> Self:
        chosen = spec.print
        bindings = PRINTERS | HARDCOVERS if chosen.binding == "hardcover" else PRINTERS
        printer = bindings[chosen.printer]
        stock = chosen.ink if spec.style.color and "premium" in printer.stocks else chosen.paper
        spine = parse_length(chosen.spine) if chosen.spine else None
        return cls(printer, stock, parse_trim(chosen.trim), spine)

    @property
    def stock(self) -> Stock:
        return self.printer.stocks.get(self.stock_name, self.printer.stocks["white"])

    @property
    def listed_trim(self) -> str | None:
        return next((name for name in self.printer.trims if parse_trim(name).matches(self.trim)), None)

    @property
    def takes_trim(self) -> bool:
        if self.listed_trim or not self.printer.trims:
            return True
        if not self.printer.custom_trims:
            return False
        sides = zip(self.trim, *self.printer.custom_trims, strict=True)
        return all(least - MM / 2 < side < most + MM / 2 for side, least, most in sides)

    @property
    def takes_stock(self) -> bool:
        return self.stock_name in self.printer.stocks and self._trim_limit != 0

    @property
    def page_range(self) -> tuple[int, float]:
        return self.stock.min_pages, self._trim_limit or self.stock.max_pages

    @property
    def _trim_limit(self) -> int | None:
        return self.printer.trims.get(self.listed_trim or "", {}).get(self.stock_name)

    def spine(self, pages: int) -> float | None:
        """The user's own figure, or else the printer's, or None where it publishes none."""
        return self.given_spine or (None if self.stock.sampled_spines else self.likely_spine(pages))

    def likely_spine(self, pages: int) -> float:
        if self.printer.spines:
            return step_for(self.printer.spines, pages)
        if self.stock.thickness:
            return pages * self.stock.thickness + self.printer.spine_allowance
        spans = list(pairwise(((0, 0.0), *self.stock.sampled_spines)))
        (fewer, thinner), (more, thicker) = next((span for span in spans if pages <= span[1][0]), spans[-1])
        return thinner + (thicker - thinner) * (pages - fewer) / (more - fewer)
