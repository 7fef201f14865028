"""What a copy costs and earns on Amazon.com, in US dollars."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal

from bookgen.layout.plan.printers import KDP_REGULAR_TRIM, KDP_ROYALTIES
from bookgen.layout.plan.product import Product

_CENT = Decimal("0.01")
_ROUNDING = 0.01
"""Points by which a trim in millimetres may miss its figure in inches."""


def printing_cost(product: Product, pages: int) -> Decimal | None:
    """None where the printer's rates are not known."""
    if not (rate := product.stock.rate):
        return None
    large = any(side > most + _ROUNDING for side, most in zip(product.trim, KDP_REGULAR_TRIM, strict=True))
    if pages <= rate.flat_up_to:
        return Decimal(rate.flat[large])
    return (Decimal(rate.fixed) + pages * Decimal(rate.per_page[large])).quantize(_CENT, ROUND_HALF_UP)


def least_price(cost: Decimal) -> Decimal:
    """The lowest list price that leaves no loss."""
    return min(max(start, (cost / share).quantize(_CENT, ROUND_CEILING)) for start, share in KDP_ROYALTIES)


def royalty(cost: Decimal, price: float) -> Decimal:
    listed = Decimal(str(price))
    share = max(share for start, share in KDP_ROYALTIES if listed >= start)
    return (share * listed - cost).quantize(_CENT, ROUND_HALF_UP)
