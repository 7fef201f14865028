"""Why a book cannot be printed. Each fix that is offered has been tried on a copy of the spec."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from bookgen.errors import InputError, Key, Problem
from bookgen.graphics.fonts import Fonts
from bookgen.layout.plan.arrangement import USUAL_DENSITIES
from bookgen.layout.plan.product import Product
from bookgen.layout.plan.sequence import Layout
from bookgen.puzzles.api.registry import is_listed
from bookgen.puzzles.api.section import View
from bookgen.spec.blocks.lengths import parse_trim
from bookgen.spec.book import Spec
from bookgen.words import catalogue

LayOut = Callable[[Spec], Layout]
Change = tuple[str, Spec]
"""A change as the user would make it, and the spec that results."""

_LARGER_TRIMS = ("a5", "6x9in", "7x10in", "letter", "a4", "tabloid", "a3", "18x24in")
_MAX_ESTIMATES = 6
_LONGEST_HEADING = 100


def text_problems(spec: Spec, fonts: Fonts) -> Iterator[Problem]:
    built_in = "".join(text for key, text in catalogue(spec.language).items() if key not in spec.words)
    if missing := fonts.missing(built_in):
        yield fonts.refusal(missing, ("language",), f", which {spec.language} needs")
    for name, text in spec.words.items():
        if name.endswith("_title") and len(text) > _LONGEST_HEADING:
            yield Problem(
                "this is too long for a heading", f"keep to {_LONGEST_HEADING} characters", ("words", name)
            )
    for key, text in _texts(spec.model_dump(exclude={"id", "previous"}), ()):
        if missing := fonts.missing(text):
            place = spec.sections[int(key[1])].place_of(key[2:]) if key[0] == "sections" else ""
            yield replace(fonts.refusal(missing, () if place else key), place=place)


def _texts(value: object, key: Key) -> Iterator[tuple[Key, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list | tuple):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*key, name))


def with_fixes(problems: Sequence[Problem], spec: Spec, lay_out: LayOut) -> list[Problem]:
    """Give a fix to the problems that only a larger page or smaller type would cure."""
    if all(problem.fix for problem in problems):
        return list(problems)

    def cures(change: Change) -> bool:
        try:
            lay_out(change[1])
        except InputError as refusal:
            return all(problem.fix for problem in refusal.problems)
        return True

    changes = [*islice(filter(cures, _larger_trims(spec)), 1), *filter(cures, _smaller_demands(spec))]
    fix = _either(changes) or "choose a smaller puzzle, or leave this section out"
    return [problem if problem.fix else replace(problem, fix=fix) for problem in problems]


def _larger_trims(spec: Spec) -> Iterator[Change]:
    area = math.prod(parse_trim(spec.print.trim))
    names: Iterable[str] = Product.of(spec).printer.trims or _LARGER_TRIMS
    for name in sorted(names, key=lambda name: math.prod(parse_trim(name))):
        if math.prod(parse_trim(name)) > area:
            yield _setting(spec, "print", "trim", name)


def _smaller_demands(spec: Spec) -> Iterator[Change]:
    if spec.style.large_print:
        yield _setting(spec, "style", "large_print", False)
    if spec.answers.place != "none":
        yield _setting(spec, "answers", "place", "none")


def page_count_problems(layout: Layout, lay_out: LayOut) -> list[Problem]:
    spec, pages = layout.frame.spec, layout.book.pages
    product = Product.of(spec)
    printer, (least, most) = product.printer, product.page_range
    if least <= pages <= most:
        return []

    def first_cure(changes: Iterable[Change]) -> Iterator[Change]:
        for advice, changed in changes:
            low, high = Product.of(changed).page_range
            if low <= (count := _page_count(changed, lay_out)) <= high:
                yield f"{advice} ({count} pages)", changed
                return

    coloured = product.stock_name != spec.print.paper
    stock = f"in {spec.print.ink} colour" if coloured else f"on {spec.print.paper} paper"
    order = f"for a {spec.print.binding} at {spec.print.trim} {stock}"
    other_orders = [
        _setting(spec, "print", option, value)
        for option, value in (("paper", "white"), ("ink", "premium"), ("binding", "paperback"))
    ]
    if pages > most:
        cause = f"the book would have {pages:,} pages, and {printer.name} binds at most {most} {order}"
        families: list[Iterable[Change]] = [
            _denser_answers(spec),
            _other_densities(spec, reversed(USUAL_DENSITIES[View.PUZZLE])),
            other_orders,
        ]
        # No density saves more than eleven pages in twelve, so a book that is far too long tries none.
        families = [*(families if pages < 12 * most else ()), _other_counts(layout, most, lay_out)]
    else:
        cause = f"the book would have {pages} pages, and {printer.name} binds at least {least} {order}"
        families = [
            _other_densities(spec, USUAL_DENSITIES[View.PUZZLE]),
            _other_counts(layout, least, lay_out),
            other_orders,
        ]
    cures = list(islice((cure for family in families for cure in first_cure(family)), 2))
    fix = _either(cures or [_setting(spec, "print", "printer", "home")])
    if spec.calendar:
        fix = f"{'shorten' if pages > most else 'lengthen'} the calendar, or {fix}"
    return [Problem(cause, fix, ("print", "printer"))]


def _page_count(spec: Spec, lay_out: LayOut) -> int:
    """Nought for a book that cannot be laid out."""
    try:
        return lay_out(spec).book.pages
    except InputError:
        return 0


def _denser_answers(spec: Spec) -> Iterator[Change]:
    # Two answers a page are nearly as large as the puzzles, so that is the last resort.
    for per_page in (4, 6, 9, 12, 2):
        if per_page > (spec.answers.per_page or 0) and spec.answers.place in ("back", "section"):
            yield _setting(spec, "answers", "per_page", per_page)


def _other_densities(spec: Spec, densities: Iterable[int]) -> Iterator[Change]:
    for per_page in densities:
        sections = tuple(section.model_copy(update={"per_page": per_page}) for section in spec.sections)
        yield f"set per_page: {per_page} in every section", spec.model_copy(update={"sections": sections})


def _other_counts(layout: Layout, limit: float, lay_out: LayOut) -> Iterator[Change]:
    """Counts scaled towards the limit. Some pages do not scale, so each estimate corrects the last.

    A list of puzzles fixes its own count, so a book with one gets no such advice. Nor does one whose
    counts are for a day or a sheet.
    """
    spec, pages = layout.frame.spec, layout.book.pages
    if spec.calendar or spec.copies or any(map(is_listed, spec.sections)):
        return
    growing = limit > pages
    fixed = sum(part.pages for part in layout.book.parts if not part.runs)
    factor = 1.0
    for attempt in range(_MAX_ESTIMATES):
        if min(limit, pages) <= fixed:
            return
        aim = limit + attempt if growing else limit - 2 * attempt
        factor *= (aim - fixed) / (pages - fixed)
        counts = [
            math.ceil(each.count * factor) if growing else max(1, int(each.count * factor))
            for each in spec.sections
        ]
        sections = [
            each.model_copy(update={"count": count})
            for each, count in zip(spec.sections, counts, strict=True)
        ]
        changed = spec.model_copy(update={"sections": tuple(sections)})
        verb = "raise" if growing else "lower"
        if len(counts) == 1:
            yield f"{verb} the count to {counts[0]}", changed
        else:
            yield f"{verb} the counts in proportion, to {sum(counts)} in all", changed
        pages = _page_count(changed, lay_out)


def _setting(spec: Spec, block: str, option: str, value: Any) -> Change:
    changed = spec.model_copy(update={block: getattr(spec, block).model_copy(update={option: value})})
    return f"set {block}.{option}: {str(value).lower()}", changed


def _either(changes: Sequence[Change]) -> str:
    return ", or ".join(advice for advice, _ in changes)
