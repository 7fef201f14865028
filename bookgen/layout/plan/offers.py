"""What a spec orders that its printer does not offer, and a spine or price that does not suit the book."""

import math
from collections.abc import Iterator

from bookgen.errors import Problem
from bookgen.graphics.marks import INCH
from bookgen.layout.plan.cost import least_price, printing_cost
from bookgen.layout.plan.printers import HARDCOVERS
from bookgen.layout.plan.product import Product
from bookgen.spec.blocks.lengths import parse_trim
from bookgen.spec.book import Spec

_SPINE_DRIFT = INCH / 16
"""By which a fold may wander in binding, so that a smaller error does not show."""
_SAMPLING_ERROR = 0.08
"""Of a spine that is estimated from samples."""
_COLOUR_PAPER = 1.35
"""How much thicker than the sampled paper one for colour is allowed to be."""


def offer_problems(spec: Spec) -> Iterator[Problem]:
    chosen, product = spec.print, Product.of(spec)
    printer = product.printer
    if chosen.binding == "hardcover" and chosen.printer not in HARDCOVERS:
        fix = f"use printer: {' or '.join(HARDCOVERS)}, or binding: paperback"
        yield Problem(f"bookgen has no hardcover rules for {printer.name}", fix, ("print", "binding"))
        return
    if chosen.binding == "hardcover" and chosen.booklet:
        yield Problem("a booklet is stapled, not bound in boards", "leave it out", ("print", "booklet"))
    if not product.takes_trim:
        yield _trim_problem(spec, product)
    if product.stock_name != chosen.paper and chosen.paper != "white":
        cause = f"{printer.name} prints colour on white paper only"
        yield Problem(cause, "set print.paper: white, or style.color: false", ("print", "paper"))
    if product.takes_stock:
        return
    if product.stock_name == chosen.paper:
        cause = f"{printer.name} has no {chosen.paper} paper for a {chosen.binding}"
        yield Problem(cause, "use paper: white or cream", ("print", "paper"))
    else:
        cause = f"{printer.name} has no {chosen.ink} colour for a {chosen.binding} at {chosen.trim}"
        yield Problem(cause, "use ink: premium", ("print", "ink"))


def _trim_problem(spec: Spec, product: Product) -> Problem:
    printer = product.printer
    nearest = min(printer.trims, key=lambda name: math.dist(parse_trim(name), product.trim))
    fix = f"use the nearest, trim: {nearest}; it offers {', '.join(printer.trims)}"
    if printer.custom_trims:
        least, most = (f"{size.width / INCH:g}x{size.height / INCH:g}in" for size in printer.custom_trims)
        fix += f", and any size from {least} to {most}"
    cause = f"{printer.name} does not print a {spec.print.binding} at {spec.print.trim}"
    return Problem(cause, fix, ("print", "trim"))


def spine_problems(spec: Spec, pages: int) -> Iterator[Problem]:
    """At home the paper is the user's own, so any spine may be right."""
    product = Product.of(spec)
    if not (spec.cover and product.printer.shop):
        return
    name, spine, likely = product.printer.name, product.spine(pages), product.likely_spine(pages)
    about = f"{pages} pages make a spine of about {likely / INCH:.3f} in"
    template = f"the width from {name}'s cover template for {pages} pages"
    if spine is None:
        cause = f"the cover needs the spine's width, for which {name} publishes no formula; {about}"
        yield Problem(cause, f"add print.spine with {template}", ("print", "spine"))
        return
    sampled = bool(product.stock.sampled_spines)
    slack = max(_SPINE_DRIFT, _SAMPLING_ERROR * likely * sampled)
    thickest = likely * (_COLOUR_PAPER if spec.style.color and product.stock_name == spec.print.paper else 1)
    if not likely - slack <= spine <= thickest + slack:
        fix = f"copy {template}" if sampled else f"leave it out, or copy {template}"
        yield Problem(f"this book's {about}, not {spine / INCH:.3f} in", fix, ("print", "spine"))


def sales_problems(spec: Spec, pages: int) -> Iterator[Problem]:
    """What is no fault in the files, but would keep the book from being sold."""
    cost, price = printing_cost(Product.of(spec), pages), spec.print.price
    if cost and price and price < float(least := least_price(cost)):
        cause = f"KDP will not list it at ${price:.2f}, since {pages} pages cost ${cost} to print"
        yield Problem(cause, f"ask ${least} or more, or put more on a page", ("print", "price"))
    if spec.print.printer == "lulu" and spec.cover and spec.isbn and not spec.author:
        yield Problem("Lulu does not distribute a cover that names no author", "add `author`", ("isbn",))
