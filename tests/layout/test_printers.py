"""The printers' figures, against those that docs/printing.md gives its readers and the printers' examples."""

import re
from decimal import Decimal

import pytest

from bookgen.graphics.marks import INCH
from bookgen.layout.plan.cost import least_price, printing_cost, royalty
from bookgen.layout.plan.printers import KDP, LULU, PRINTERS
from bookgen.layout.plan.product import Product
from tests.support.books import ROOT
from tests.support.pages import EASY, plan_of, problems_of, spec_of

MANUAL = (ROOT / "docs/printing.md").read_text(encoding="utf-8")
STOCKS = [
    {"paper": "white"},
    {"paper": "cream"},
    {"paper": "groundwood"},
    {"ink": "standard"},
    {"ink": "premium"},
]
HARDCOVER = {"binding": "hardcover"}


def keys_for(printer="kdp", trim="6x9in", **printing):
    return {"print": {"printer": printer, "trim": trim, **printing}, "style": {"color": "ink" in printing}}


def product(*args, **printing):
    return Product.of(spec_of(**keys_for(*args, **printing)))


def rows_under(heading):
    (table,) = re.findall(rf"^\| {heading} .*\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    return [[cell.strip(" `") for cell in row.strip("|").split("|")] for row in table.splitlines()]


@pytest.mark.parametrize("name", ["kdp", "lulu"])
def test_each_gutter_holds_from_its_first_page_count_to_its_last(name):
    (row,) = re.findall(rf"^\| `{name}` \| (\d+: .*) \|$", MANUAL, re.MULTILINE)
    first = 1
    for last, inches in (step.split(": ") for step in row.split("; ")):
        assert PRINTERS[name].gutter(first) == PRINTERS[name].gutter(int(last)) == float(inches) * INCH
        first = int(last) + 1


def test_each_kdp_trim_has_its_page_limits():
    *rows, custom, fewest, thickness = rows_under("Most pages")
    limits = {trim: most for trims, *most in rows for trim in trims.split(", ")}
    assert len(limits) == len(KDP.trims)
    for trim, most in (limits | {"a5": custom[1:]}).items():
        products = [product(trim=trim, **stock) for stock in STOCKS]
        assert [str(each.page_range[1]) if each.takes_stock else "-" for each in products] == most
    assert [str(product(**stock).page_range[0]) for stock in STOCKS] == fewest[1:]
    assert [f"{product(**stock).spine(100) / 100 / INCH:g}" for stock in STOCKS] == thickness[1:]


def test_the_manual_lists_lulus_trims():
    section = MANUAL.partition("### Lulu")[2].partition("\n#")[0]
    assert {each.removesuffix("in") for each in LULU.trims} == set(
        re.findall(r"[\d.]+x[\d.]*\d\w*|a\d", section)
    )


def test_each_cost_is_the_manuals():
    orders = [{}, *STOCKS[2:], HARDCOVER, HARDCOVER | STOCKS[4]]
    for order, (_, flat, above) in zip(orders, rows_under("Book"), strict=True):
        fixed, *per_page = map(Decimal, re.findall(r"[\d.]+", above))
        last, *flats = map(Decimal, re.findall(r"[\d.]+", flat) or "0")
        for large, trim in enumerate(["6x9in", "6.14x9.21in"]):
            ordered = product(trim=trim, **order)
            assert not flats or printing_cost(ordered, int(last)) == flats[large]
            for pages in (int(last) + 2, 500):
                assert abs(printing_cost(ordered, pages) - fixed - pages * per_page[large]) <= Decimal(
                    "0.005"
                )


def test_the_least_price_is_the_first_cent_that_leaves_no_loss():
    assert printing_cost(product(), 610) == Decimal("8.32")
    assert least_price(Decimal("8.32")) == Decimal("13.87")
    for cost in range(230, 900):
        cents = next(cents for cents in range(cost, 2000) if cents * (6 if cents >= 999 else 5) >= 10 * cost)
        assert least_price(Decimal(cost) / 100) * 100 == cents


def test_the_royalty_rises_at_9_99():
    assert [str(royalty(Decimal("4.00"), price)) for price in (7, 9.98, 9.99)] == ["-0.50", "0.99", "1.99"]


@pytest.mark.parametrize("typed", ["9.99", 9.99, "$9.99", "9,99", "9.99 USD", "US$ 9.99"])
def test_spellings_of_a_price(typed):
    assert spec_of(print={"price": typed}).print.price == 9.99


@pytest.mark.parametrize("typed", ["£9.99", "9.999", "1,299", "0", "-1", "nan", "251"])
def test_what_is_no_price(typed):
    with pytest.raises(ValueError, match="price"):
        spec_of(print={"price": typed})


@pytest.mark.parametrize(
    ("pages", "inches"),
    [(24, 0.25), (84, 0.25), (86, 0.5), (168, 0.625), (170, 0.6875), (400, 1.1875), (800, 2.125)],
)
def test_lulus_hardcover_spines(pages, inches):
    assert product("lulu", **HARDCOVER).spine(pages) == inches * INCH


@pytest.mark.parametrize("trim", ["a5", "4x6", "8.5x11.69"])
def test_kdp_takes_custom_trims(trim):
    assert plan_of(**keys_for(trim=trim), sections=[EASY | {"count": 150}]).pages


@pytest.mark.parametrize(
    ("printing", "option"),
    [
        ({"trim": "3.9x6"}, "trim"),
        ({"trim": "8.6x11"}, "trim"),
        ({"trim": "a5", **HARDCOVER}, "trim"),
        ({"printer": "lulu", "trim": "8x10"}, "trim"),
        ({"ink": "premium", "paper": "cream"}, "paper"),
        ({"ink": "standard", "paper": "groundwood"}, "paper"),
        ({"ink": "standard", "trim": "a4"}, "ink"),
        ({"ink": "standard", **HARDCOVER}, "ink"),
        ({"paper": "groundwood", **HARDCOVER}, "paper"),
        ({"printer": "lulu", "paper": "groundwood"}, "paper"),
        ({"printer": "ingramspark", **HARDCOVER}, "binding"),
        ({"printer": "home", **HARDCOVER}, "binding"),
        ({"booklet": True, **HARDCOVER}, "booklet"),
    ],
)
def test_what_is_not_offered_is_refused(printing, option):
    problems = problems_of(**keys_for(**printing), sections=[EASY | {"count": 280}])
    assert [problem.key for problem in problems] == [("print", option)]


@pytest.mark.parametrize(("printing", "least"), [(HARDCOVER, 75), ({"ink": "standard"}, 72)])
def test_a_thin_book_is_pointed_to_what_binds_it(printing, least):
    (problem,) = problems_of(**keys_for(**printing), sections=[EASY | {"count": 40, "per_page": 1}])
    assert f"at least {least}" in problem.cause
    assert re.search("binding: paperback|ink: premium", problem.fix)


@pytest.mark.parametrize("printer", ["ingramspark", "kdp", "lulu"])
def test_a_stale_spine_is_refused_with_the_count_and_the_likely_width(printer):
    keys = {"sections": [EASY | {"count": 500}], "cover": True}
    (problem,) = problems_of(**keys_for(printer, spine="0.48in"), **keys)
    pages, likely = re.search(r"(\d+) pages make a spine of about ([\d.]+) in", problem.cause).groups()
    assert plan_of(**keys_for(printer, spine=likely), **keys).pages == int(pages)


def test_ingramsparks_spines_are_estimated_between_and_beyond_its_samples():
    spines = [product("ingramspark").likely_spine(pages) / INCH for pages in (24, 200, 250, 1000)]
    assert spines == pytest.approx([0.0495, 0.424, 0.5265, 1.967])
