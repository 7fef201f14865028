"""A contact sheet: the cover and one page of each kind, drawn from just the puzzles that they show."""

import io
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageFilter

from bookgen.edition import Printed
from bookgen.graphics.marks import INCH, Face, Figure, Ink, Mark, Text
from bookgen.graphics.text import wrap
from bookgen.layout.page.style import BookStyle
from bookgen.layout.page.volume import Volume, answers_volume, book_volume
from bookgen.layout.plan.arrangement import presenter_of
from bookgen.layout.plan.book import Plan
from bookgen.layout.themes import THEMES
from bookgen.pipeline.cover import check_cover
from bookgen.puzzles.api.section import Puzzle
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.book import Spec

_MAX_SORTS = 12
"""Of puzzle page, so that the sheet stays quick to make and small enough to take in."""

# In pixels.
_WIDTH, _PAGE_HEIGHT, _BORDER, _GAP, _HEAD, _LABEL = 2400, 600, 64, 36, 170, 76
_DESK, _SHADOW = "#e9e7e2", "#a9a69e"

_NAMES = {"title": "Title page", "opener": "Section opener", "own": "Your own page"}


class Pick(NamedTuple):
    separate: bool
    """In answers.pdf."""
    page: int
    label: str


def wanted(spec: Spec, plan: Plan) -> list[int]:
    """How many puzzles of each section the sheet shows."""
    volumes = _volumes(plan, ())
    shown = {index for pick in picks(plan) for index in volumes[pick.separate].indices(pick.page)}
    order = _order(plan)
    of_each = Counter(order[index] for index in shown)
    # A few puzzles fill a page of answers or hints as well as many do, and rare ones are slow to find.
    counts = [min(of_each[planned.index], max(planned.puzzles.per_page, 4)) for planned in plan.sections]
    for section, nth, _ in itertools.chain(*check_cover(spec, plan).samples) if spec.cover else ():
        counts[section] = max(counts[section], nth + 1)
    return counts


def contact_sheet(spec: Spec, plan: Plan, puzzles: Sequence[Sequence[Puzzle]]) -> bytes:
    """A PNG. `puzzles` has at least the `wanted` number for each section."""
    volumes, shown = _volumes(plan, _repeated(plan, puzzles)), list(picks(plan))
    pages = _pictures(
        [volumes[pick.separate].page(pick.page).figure for pick in shown], plan.style, _PAGE_HEIGHT
    )
    labels = [(pick.label, f"{'answers.pdf, ' * pick.separate}page {pick.page}") for pick in shown]
    if spec.cover:
        cover = check_cover(spec, plan)
        pages[:0] = _pictures([cover.draw(puzzles)], cover.context.style, _PAGE_HEIGHT)
        labels.insert(0, ("Cover", f"{cover.width / INCH:.3f} × {cover.height / INCH:.3f} in, with bleed"))
    png = io.BytesIO()
    _arranged(plan, pages, labels).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _order(plan: Plan) -> list[int]:
    """The section of each puzzle. A previous night has the same sections, one after another."""
    sections = plan.spec.previous.sections if plan.spec.previous else ()
    return [*plan.order, *(index for index, each in enumerate(sections) for _ in range(each.count))]


def _volumes(plan: Plan, puzzles: Sequence[Printed]) -> tuple[Volume, Volume]:
    return book_volume(plan, puzzles), answers_volume(plan, puzzles)


def picks(plan: Plan) -> Iterator[Pick]:
    """The first page of each kind, where sections that look different count as different kinds."""
    sorts: dict[str, int] = {}
    for planned in plan.sections:
        name = presenter_of(planned.section).cover_info(planned.section, plan.context.words).name
        symbols = getattr(planned.section, "symbols", None)
        sorts.setdefault(f"{name} {symbols} {planned.puzzles.fit.height:.0f}", planned.index)
    first_of_each_kind = {planned.section.kind: planned.index for planned in reversed(plan.sections)}
    shown = {*first_of_each_kind.values(), *list(sorts.values())[:_MAX_SORTS]}
    seen = {"blank"}
    for separate, volume in zip((False, True), _volumes(plan, ()), strict=True):
        for part in volume.parts:
            name = _NAMES.get(part.kind, part.kind.capitalize().replace("-", " "))
            if part.kind in ("puzzles", "answers"):
                firsts = [
                    run
                    for run in part.runs
                    if run.section.index % len(plan.sections) in shown and not run.turn.start
                ]
                labels = {
                    run.page: "Answers: " * (run.kind == "answers") + run.section.title
                    for run in reversed(firsts)
                }
                yield from (Pick(separate, page, label) for page, label in sorted(labels.items()))
            elif part.kind == "own" or (part.pages and part.kind not in seen):
                seen.add(part.kind)
                yield Pick(separate, part.first_page, name)


def _repeated(plan: Plan, puzzles: Sequence[Sequence[Puzzle]]) -> list[Printed]:
    """A whole book's worth from the few. A section with none is on no page that is shown."""
    stand_in = next(puzzle for few in puzzles for puzzle in few)
    cycles = [itertools.cycle(few or [stand_in]) for few in puzzles]
    return [
        Printed(number, index, 0, None, next(cycles[index])) for number, index in enumerate(_order(plan), 1)
    ]


def _pictures(figures: Sequence[Figure], style: BookStyle, height: int) -> list[Image.Image]:
    file = io.BytesIO()
    write_pdf(file, figures, style)
    with closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        # Drawn large and reduced, since fine lines come out uneven otherwise.
        scales = (2 * min(height / page.height, (_WIDTH - 2 * _BORDER) / page.width) for page in figures)
        return [page.render(scale).to_pil().reduce(2) for page, scale in zip(document, scales, strict=True)]


def _arranged(plan: Plan, pages: list[Image.Image], labels: list[tuple[str, str]]) -> Image.Image:
    places, x, y = [], _BORDER, _HEAD
    for page in pages:
        if x + page.width > _WIDTH - _BORDER and x > _BORDER:
            x, y = _BORDER, y + _PAGE_HEIGHT + _LABEL + _GAP
        places.append((x, y, x + page.width, y + page.height))
        x += page.width + _GAP
    size = (max(max(place[2] for place in places) + _BORDER, _WIDTH // 2), y + _PAGE_HEIGHT + _LABEL + _GAP)
    sheet = Image.new("RGB", size, _DESK)
    for left, top, right, bottom in places:
        sheet.paste(_SHADOW, (left + 1, top + 4, right + 1, bottom + 4))
    sheet = sheet.filter(ImageFilter.BoxBlur(4))
    for page, place in zip(pages, places, strict=True):
        sheet.paste(page, place[:2])
    sheet.paste("#1c1c1c", mask=_lettering(plan, size, places, labels))
    return sheet


def _lettering(
    plan: Plan, size: tuple[int, int], places: Sequence[tuple[int, ...]], labels: list[tuple[str, str]]
) -> Image.Image:
    """As a mask. It is set as a page is, so that a title in any script finds its font."""
    style, spec = BookStyle(plan.style.fonts, THEMES["modern"]), plan.spec

    def line(text: str, x: float, y: float, width: float, points: float, face: Face, ink: Ink) -> Text:
        first, *rest = wrap(text, width - points, face, points, style) or [""]
        return Text(f"{first}…" if rest else first, x, y, points, face, ink)

    amounts = ((spec.count, "puzzle"), (plan.pages, "page"))
    facts = " · ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in amounts)
    facts += f" · {spec.print.trim} · for {plan.printer.name}"
    marks: list[Mark] = [
        line(spec.title, _BORDER, 88, size[0] - 2 * _BORDER, 50, Face.HEADING, Ink.TEXT),
        line(f"{facts} · sample puzzles", _BORDER, 132, size[0] - 2 * _BORDER, 26, Face.LABEL, Ink.MUTED),
    ]
    for (left, _, right, bottom), (name, detail) in zip(places, labels, strict=True):
        marks.append(line(name, left, bottom + 38, right - left, 24, Face.STRONG, Ink.TEXT))
        marks.append(line(detail, left, bottom + 66, right - left, 20, Face.LABEL, Ink.MUTED))
    file = io.BytesIO()
    write_pdf(file, [Figure(*size, marks)], style)
    with closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        picture: Image.Image = document[0].render(grayscale=True).to_pil()
        return picture.point(lambda level: 255 - level)
