"""A contact sheet: the cover and one page of each kind, drawn from just the puzzles that they show."""

import io
import itertools
from collections import Counter
from collections.abc import Sequence

from PIL import Image, ImageFilter

from bookgen.edition import Printed
from bookgen.graphics.marks import INCH, Face, Figure, Ink, Mark, Text
from bookgen.graphics.text import wrap
from bookgen.layout.page.style import BookStyle
from bookgen.layout.plan.book import Plan
from bookgen.layout.themes import THEMES
from bookgen.pipeline.files.cover import check_cover
from bookgen.pipeline.files.page_pictures import as_pdf, picks, volumes_of
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.book import Spec

# In pixels.
_WIDTH, _PAGE_HEIGHT, _BORDER, _GAP, _HEAD, _LABEL = 2400, 600, 64, 36, 170, 76
_DESK, _SHADOW = "#e9e7e2", "#a9a69e"


def wanted(spec: Spec, plan: Plan) -> list[int]:
    """How many puzzles of each section the sheet shows."""
    volumes = volumes_of(plan, ())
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
    volumes, shown = volumes_of(plan, _repeated(plan, puzzles)), list(picks(plan))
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


def _repeated(plan: Plan, puzzles: Sequence[Sequence[Puzzle]]) -> list[Printed]:
    """A whole book's worth from the few. A section with none is on no page that is shown."""
    stand_in = next(puzzle for few in puzzles for puzzle in few)
    cycles = [itertools.cycle(few or [stand_in]) for few in puzzles]
    return [
        Printed(number, index, 0, None, next(cycles[index])) for number, index in enumerate(_order(plan), 1)
    ]


def _pictures(figures: Sequence[Figure], style: BookStyle, height: int) -> list[Image.Image]:
    with as_pdf(figures, style) as document:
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
    with as_pdf([Figure(*size, marks)], style) as document:
        picture: Image.Image = document[0].render(grayscale=True).to_pil()
        return picture.point(lambda level: 255 - level)
