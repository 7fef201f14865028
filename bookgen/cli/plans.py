"""A book's summary as ``bookgen check`` shows it."""

from collections.abc import Iterator

from bookgen.cli.tables import aligned
from bookgen.graphics.marks import INCH, MM
from bookgen.pipeline.summary import Summary


def describe(summary: Summary) -> str:
    tables = []
    for book in (summary, *summary.other_days):
        days = [("Days", ", ".join(book.days))] if len(book.days) < 7 else []
        tables += [aligned([("Title", book.title), ("Id", book.id), *days, *_facts(book)]), _sections(book)]
        for name, each in book.formats.items():
            tables.append(aligned([("Format", f"{name}, in {book.id}/{name}/"), *_facts(each)]))
            if each.sections != book.sections:
                tables.append(_sections(each))
    return "\n\n".join(tables)


def _facts(book: Summary) -> Iterator[tuple[str, str]]:
    yield "Printer", book.printer + ", hardcover" * (book.binding == "hardcover")
    if book.isbn:
        yield "ISBN", book.isbn
    yield "Trim", _lengths(*book.trim)
    if book.with_bleed:
        yield "Bleed", f"pages are {_lengths(*book.with_bleed)}; upload them with bleed"
    yield "Puzzles", str(book.puzzles)
    yield "Pages", str(book.pages)
    if book.answer_pages:
        yield "Answer pages", f"{book.answer_pages}, in answers.pdf"
    yield "Gutter", _lengths(book.gutter)
    if book.spine:
        yield "Spine", _lengths(book.spine)
    if book.cover:
        yield "Cover", f"{_lengths(*book.cover)}, {'with' if book.spine_text else 'no'} spine text"
    if book.cost and book.least_price:
        yield (
            "Printing cost",
            f"{_dollars(book.cost)} a copy on Amazon.com, by the rates of {book.rates_date}",
        )
        yield "Least price", _dollars(book.least_price)
    if book.price and book.royalty is not None:
        yield "Royalty", f"{_dollars(book.royalty)} at a price of {_dollars(book.price)}"
    yield from (("Note", note) for note in book.notes)


def _sections(book: Summary) -> str:
    heading = ("Section", "Puzzles", "Per page", "Cell size", "Answers per page")
    rows = (
        (each.title, each.puzzles, each.per_page, f"{each.cell_mm:.1f} mm", each.answers_per_page or "-")
        for each in book.sections
    )
    return aligned([heading, *(list(map(str, row)) for row in rows)])


def _dollars(amount: float) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):.2f}"


def _lengths(*inches: float) -> str:
    millimetres = " x ".join(f"{round(length * INCH / MM, 1):g}" for length in inches)
    return f"{' x '.join(f'{round(length, 3):g}' for length in inches)} in ({millimetres} mm)"
