"""Options that can have no effect on a book. They are warned of, not refused: books share a house style.

An option joins by one more `yield` here, or in its section's `idle_options`, wherever it would do nothing.
Only those that the user gave a value other than the default are reported.
"""

import logging
import re
from collections.abc import Iterator
from typing import Any

from bookgen.errors import Key, Problem
from bookgen.fields import Model
from bookgen.graphics.fonts import Fonts
from bookgen.layout.matter.chapters import book_levels
from bookgen.layout.matter.order import order_of
from bookgen.layout.page.frame import is_handout
from bookgen.layout.plan.preflight import text_problems
from bookgen.layout.plan.product import Product
from bookgen.layout.plan.sections import answers_place
from bookgen.puzzles.api.registry import is_listed, presenter_of
from bookgen.spec.blocks import caption
from bookgen.spec.book import Spec
from bookgen.spec.resolving import PLACEHOLDERS, PRINTED_TEXT, series_placeholders
from bookgen.words import Words, catalogue

log = logging.getLogger(__name__)

_LEAVE_OUT = "leave it out"


def warn_of_no_effect(spec: Spec) -> None:
    for problem in without_effect(spec):
        log.warning("%s", problem)


def without_effect(spec: Spec) -> list[Problem]:
    """Of a spec as it was loaded, since an option may matter on some weekdays alone.

    What a format inherits is reported once, and only if it has no effect there either.
    """
    own = _idle(spec)
    found = []
    for each in map(spec.in_format, spec.formats):
        idle = _idle(each)
        found += [each.places.locate(one) for one in idle if _at(each, one.key) != _at(spec, one.key)]
        keys = {one.key for one in idle}
        own = [one for one in own if one.key in keys or _at(each, one.key) != _at(spec, one.key)]
    return [*map(spec.places.locate, own), *found]


def _at(value: Any, key: Key) -> object:
    for part in key:
        entries = dict(enumerate(value) if isinstance(value, tuple) else value or ())
        value = entries.get(part)
    return value


def _idle(spec: Spec) -> list[Problem]:
    found = [
        Problem(f"this has no effect: {idle.cause}", idle.fix or _LEAVE_OUT, idle.key)
        for rules in (_printing, _front_matter, _answers, _files, _sections)
        for idle in rules(spec)
        if _is_chosen(spec, idle.key)
    ]
    return [*found, *_unknown_placeholders(spec)]


def _is_chosen(value: object, key: Key) -> bool:
    for part in key:
        if isinstance(value, Model) and isinstance(part, str):
            default = type(value).model_fields[part].get_default(call_default_factory=True)
            value = getattr(value, part)
            if value == default:
                return False
        elif isinstance(value, tuple) and isinstance(part, int):
            value = value[part]
    return True


def _printing(spec: Spec) -> Iterator[Problem]:
    chosen, product = spec.print, Product.of(spec)
    if not chosen.booklet:
        yield Problem("only a booklet's sheets are turned over", "add booklet: true", ("print", "flip"))
    if not spec.cover:
        yield Problem("only a cover has a spine", "add cover: true", ("print", "spine"))
    on_white = Product.of(spec.model_copy(update={"print": chosen.model_copy(update={"paper": "white"})}))
    effects = {(each.page_range, spec.cover and each.spine(1)) for each in (product, on_white)}
    if len(effects) == 1 and not product.stock.rate and not (spec.cover and product.stock.sampled_spines):
        yield Problem("it changes neither this book's spine nor its page limit", key=("print", "paper"))
    if product.stock_name != chosen.ink:
        yield Problem("only a colour interior at KDP has a choice of ink", key=("print", "ink"))
    if not product.stock.rate:
        yield Problem("only KDP's costs and royalties are known", key=("print", "price"))
    if not (spec.style.color or (spec.cover and not spec.cover.color)):
        yield Problem("the pages are printed in black", "add color: true", ("style", "accent"))
    # A file of puzzles may hold characters that the spec does not.
    if spec.style.fonts and not any(map(is_listed, spec.sections)) and not any(text_problems(spec, Fonts())):
        cause = "these fonts are fallbacks, and the book's own have every character in it"
        yield Problem(cause, key=("style", "fonts"))


def _front_matter(spec: Spec) -> Iterator[Problem]:
    names = (entry for run in order_of(spec) for _, entry in run)
    pages = {*names, *["cover"] * bool(spec.cover), *["masthead"] * is_handout(spec)}
    printed_on = {
        "subtitle": ("title", "masthead", "cover"),
        "author": ("title", "copyright", "masthead", "cover"),
        "publisher": ("title", "copyright", "cover"),
        "logo": ("title", "masthead", "cover"),
        "isbn": ("copyright", "cover"),
        "copyright": ("copyright",),
        "dedication": ("dedication",),
        "introduction": ("introduction",),
    }
    for name, homes in printed_on.items():
        if pages.isdisjoint(homes):
            yield Problem("no page of this book prints it", f"add {homes[0]} to front_matter", (name,))
    for key, entry in spec.matter:
        name = str(entry)
        if name in ("dedication", "introduction") and not getattr(spec, name):
            yield Problem(f"there is no {name} to print", f"add `{name}: ...`", key)
        elif name in ("levels", "techniques") and not book_levels(spec, Words(), None):
            yield Problem(f"these puzzles have no {name}", key=key)


def _answers(spec: Spec) -> Iterator[Problem]:
    sections, words = spec.sections, Words()
    hinted = spec.hints and any(presenter_of(each).hint_room(each, words) for each in sections)
    solved = [each for each in sections if presenter_of(each).has_answers(each)]
    answered = [] if spec.answers.place == "none" else solved
    if answers_place(spec) != spec.answers.place:
        yield Problem("sections that take turns have their answers at the back", key=("answers", "place"))
    if spec.style.caption and caption.shows(spec.style.caption, "answer_page") and not answered:
        yield Problem("no answer is printed", "take {answer_page} out", ("style", "caption"))
    if not hinted:
        yield Problem("none of these puzzles has a hint", key=("hints",))
    if not (solved or hinted):
        yield Problem("none of these puzzles has an answer", key=("answers", "place"))
    if all(each.answers_per_page for each in answered):
        cause = "every section has its own answers_per_page" if answered else "no answer is printed"
        yield Problem(cause, key=("answers", "per_page"))
    for index, each in enumerate(sections):
        if not (answered and presenter_of(each).has_answers(each)):
            yield Problem("no answer is printed", key=("sections", index, "answers_per_page"))


def _files(spec: Spec) -> Iterator[Problem]:
    if "png" not in spec.exports:
        yield Problem("no PNG is exported", "add png to exports", ("png_dpi",))
    if spec.cover and spec.cover.wrap and not spec.cover.lettering:
        for name in ("blurb", "accent"):
            yield Problem("the wrap is the whole cover", "remove lettering: false", ("cover", name))
    if spec.series and all(entry != "also-in-series" for _, entry in spec.matter):
        yield Problem("no page lists them", "add also-in-series to back_matter", ("series", "others"))
    if spec.cover and not spec.cover.art:
        yield Problem("there is no picture to crop", "add background", ("cover", "focus"))
        yield Problem("only a picture can take the lettering's place", "add image", ("cover", "lettering"))


def _sections(spec: Spec) -> Iterator[Problem]:
    if all(map(is_listed, spec.sections)):
        yield Problem("every puzzle is listed, so none is drawn at random", key=("seed",))
    if spec.style.caption and caption.shows(spec.style.caption, "meter"):
        levels = {each.stars for each, _ in book_levels(spec, Words(), None)} - {0}
        if len(levels) < 2:
            cause = "{meter} ranks a level among the book's, and it has no two"
            yield Problem(cause, "use {level}", ("style", "caption"))
    if spec.calendar:
        yield Problem("a calendar's puzzles go by their days", key=("interleave",))
    elif spec.copies:
        yield Problem("every sheet has the sections in their order", key=("interleave",))
    elif len(spec.sections) == 1:
        yield Problem("there is only one section", key=("interleave",))
    for index, section in enumerate(spec.sections):
        if spec.calendar and not any(map(section.is_printed_on, spec.calendar.dates[:7])):
            yield Problem("the calendar has no such day", "lengthen it", ("sections", index, "days"))
        for name, cause in section.idle_options.items():
            yield Problem(cause, key=("sections", index, name))


def _unknown_placeholders(spec: Spec) -> Iterator[Problem]:
    blocks: dict[Key, object] = {(): spec, ("cover",): spec.cover}
    blocks |= {("sections", index): section for index, section in enumerate(spec.sections)}
    blocks |= {key: entry for key, entry in spec.matter if isinstance(entry, Model)}
    texts: list[tuple[Key, str, list[str]]] = [
        ((*key, name), getattr(block, name, None) or "", [*PLACEHOLDERS, *series_placeholders(spec)])
        for key, block in blocks.items()
        for name in PRINTED_TEXT
    ]
    texts.append((("style", "caption"), spec.style.caption or "", list(caption.PLACEHOLDERS)))
    for name, text in spec.words.items():
        usual = [catalogue("en").get(each, "") for each in (name, name.removesuffix("_one"))]
        texts.append((("words", name), text, _placeholders_in(" ".join(usual))))
    for key, text, known in texts:
        fix = f"use one of: {', '.join(f'{{{name}}}' for name in known)}" if known else "this text takes none"
        for name in _placeholders_in(text):
            if name not in known:
                yield Problem(f"{{{name}}} is no placeholder, and prints as typed", fix, key)


def _placeholders_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\{(\w+)\}", text)))
