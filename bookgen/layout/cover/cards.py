"""Puzzles from the book, each on a white card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Mark, Path, Placed, Text, rectangle
from bookgen.graphics.symbols import symbol
from bookgen.graphics.text import anchored
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import Scene
from bookgen.layout.page.page import Box
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import Puzzle

Puzzles = Sequence[Sequence[Puzzle]]
"""By section."""

MIN_CARD = 17.0
"""In units, for one card among several."""
_MAX_KINDS, _MAX_VARIETIES, _MAX_ON_THE_BACK = 6, 3, 4
_LEAST_FILL = 0.45
_LABELLED = 1.12
"""The height of a card with a label, in widths."""


class Sample(NamedTuple):
    section: int
    nth: int
    label: str


def front_samples(context: CoverContext) -> list[Sample]:
    """One of each kind, and other varieties where the kinds are few."""
    kinds = len({section.kind for section in context.plan.spec.sections})
    featured = list(context.featured.items())[: max(min(kinds, _MAX_KINDS), _MAX_VARIETIES)]
    return [Sample(index, 0, info.name) for index, info in featured]


def back_samples(context: CoverContext, front: Sequence[Sample]) -> list[Sample]:
    """The varieties that the front lacks, or else sections from the first to the last."""
    sections, shown = context.plan.sections, [sample.section for sample in front]
    last = len(sections) - 1
    # However few have room, they are evenly spread.
    spread = [0, last, last // 2, 3 * last // 4]
    order = dict.fromkeys([*(index for index in context.featured if index not in shown), *spread])
    samples = []
    for index in ([*order] * _MAX_ON_THE_BACK)[:_MAX_ON_THE_BACK]:
        if (nth := shown.count(index)) < sections[index].section.count:
            samples.append(Sample(index, nth, sections[index].title if last else ""))
        shown.append(index)
    return samples or [Sample(0, 0, "")]


def front_cards(
    context: CoverContext, samples: Sequence[Sample], puzzles: Puzzles, room: Box
) -> list[Placed]:
    """As many as are legible. A card is an illustration, so even in large print its type may be small."""
    anchor: Anchor = "middle" if context.anchor == "middle" else "end"
    for count in range(len(samples), 0, -1):
        choices = [(samples[0], *rest) for rest in combinations(samples[1:], count - 1)]
        if count == len(samples):
            # A fine grid may be legible only on the one large card.
            choices += [(*samples[lead:], *samples[:lead]) for lead in range(1, count)]
        if count == 1:
            choices = [(sample._replace(label=""),) for sample in samples]
        shape = _LABELLED if count > 1 else 1
        layouts = [*_grids(count, room, shape, context), *_led_by_one(count, room, shape, context)]
        if count > _MAX_VARIETIES:
            # Fewer cards that fill the room are better than many small ones.
            layouts = [boxes for boxes in layouts if _area(boxes) >= _LEAST_FILL * _area([room])]
        for some, boxes, style in product(
            choices, sorted(layouts, key=_area, reverse=True), _styles(context)
        ):
            if cards := _cards(context, style, some, puzzles, boxes):
                return _moved_into(room, cards, anchor)
    side = min(room.size)
    return _moved_into(room, [Placed(_emblem(context, side))], anchor)


def back_cards(context: CoverContext, samples: Sequence[Sample], puzzles: Puzzles, room: Box) -> list[Placed]:
    """Two that can be read are worth more than one large one."""
    shape = _LABELLED if samples[0].label else 1
    grids = (boxes for count in range(len(samples)) for boxes in _grids(count + 1, room, shape, context))
    large_enough = (boxes for boxes in grids if boxes[0].width >= MIN_CARD * context.unit)
    layouts = sorted(large_enough, key=lambda boxes: _area(boxes) * len(boxes) ** 0.5, reverse=True)
    for style in _styles(context):
        for boxes in layouts:
            for chosen in combinations(samples, len(boxes)):
                if cards := _cards(context, style, sorted(chosen), puzzles, boxes):
                    return _moved_into(room, cards, context.anchor)
    return []


def mounted(context: CoverContext, cards: Sequence[Placed], sheet: Box, safe: Box) -> list[Mark]:
    """The cards, over the theme's backdrop, which fills `sheet`."""
    design, unit, palette = context.design, context.unit, context.palette
    boxes = [Box(x, y, card.width, card.height) for card, x, y in cards]
    scene = Scene(sheet, safe, _around(boxes) if boxes else safe, unit, palette)
    mounts = (mark for box in boxes for mark in design.mount(box, unit, palette))
    return [*design.backdrop(scene), *mounts, *cards]


def _styles(context: CoverContext) -> list[BookStyle]:
    style, least = context.style, context.plan.printer.min_type
    return [style, replace(style, min_type=least)] if style.min_type > least else [style]


def _grids(count: int, room: Box, shape: float, context: CoverContext) -> Iterator[list[Box]]:
    """Equal cards, with a short last row in the middle."""
    gap = 4 * context.unit
    for rows in range(1, min(count, 3) + 1):
        columns = -(-count // rows)
        side = min((room.width + gap) / columns - gap, ((room.height + gap) / rows - gap) / shape)
        if count == 1 or (side >= MIN_CARD * context.unit and (rows - 1) * columns < count):
            places = (divmod(index, columns) for index in range(count))
            yield [
                Box(
                    (column + max((row + 1) * columns - count, 0) / 2) * (side + gap),
                    row * (shape * side + gap),
                    side,
                    shape * side,
                )
                for row, column in places
            ]


def _led_by_one(count: int, room: Box, shape: float, context: CoverContext) -> Iterator[list[Box]]:
    """One large card, and the rest in a column beside it, which reads best in a thumbnail."""
    gap, rest = 3.5 * context.unit, count - 1
    if rest < 1:
        return
    rows = max(rest, 2)
    gaps = (rows - 1) * gap / shape
    side = min((room.width - gap - gaps) / (rows + 1), (room.height / shape - gaps) / rows)
    large = rows * side + gaps
    if side >= MIN_CARD * context.unit:
        column = (
            Box(large + gap, row * (shape * side + gap), side, shape * side)
            for row in range(rows - rest, rows)
        )
        yield [Box(0, 0, large, shape * large), *column]


def _area(boxes: Sequence[Box]) -> float:
    return sum(box.width * box.height for box in boxes)


def _around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*(box.edges for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _moved_into(room: Box, cards: Sequence[Placed], anchor: Anchor) -> list[Placed]:
    whole = _around([Box(x, y, card.width, card.height) for card, x, y in cards])
    left = room.x + anchored(anchor, room.width - whole.width) - whole.x
    top = room.y + (room.height - whole.height) / 2 - whole.y
    return [Placed(card, left + x, top + y) for card, x, y in cards]


def _cards(
    context: CoverContext, style: BookStyle, samples: Sequence[Sample], puzzles: Puzzles, boxes: Sequence[Box]
) -> list[Placed]:
    """None at all if any would be illegible."""
    cards = []
    for (index, nth, label), box in zip(samples, boxes, strict=True):
        section, border = context.plan.spec.sections[index], _border(context, box.width)
        washes, drawn_for = context.design.washes(context.palette), DrawContext(style, context.words)
        drawing = presenter_of(section).sample(
            puzzles[index][nth], section, box.width - 2 * border, washes, drawn_for
        )
        if not drawing:
            return []
        if len(boxes) == 1 and not label:
            box = Box(0, 0, drawing.width + 2 * border, drawing.height + 2 * border)
        cards.append(Placed(_card(context, style, drawing, box, label), box.x, box.y))
    return cards


def _border(context: CoverContext, side: float) -> float:
    return 0.028 * side + 0.3 * _rounding(context, side)


def _rounding(context: CoverContext, side: float) -> float:
    return context.design.rounding * min(context.unit, side / 50)


def _card(context: CoverContext, style: BookStyle, drawing: Figure, box: Box, label: str) -> Figure:
    """A label that would not fit under the drawing is left out."""
    width, height = box.size
    strip = height - width + _border(context, width)
    size = min(0.62 * strip, 0.92 * width / max(style.text_width(label, Face.STRONG, 1), 1))
    if (
        size < style.min_type <= 0.8 * strip
        and style.text_width(label, Face.STRONG, style.min_type) < 0.95 * width
    ):
        size = style.min_type
    labelled = bool(label) and size >= style.min_type
    marks: list[Mark] = [
        Path((rectangle(0, 0, width, height, _rounding(context, width)),), fill=Ink.PAPER),
        Placed(drawing, (width - drawing.width) / 2, ((width if labelled else height) - drawing.height) / 2),
    ]
    if labelled:
        marks.append(
            Text(label, width / 2, height - strip / 2 + 0.28 * size, size, Face.STRONG, anchor="middle")
        )
    return Figure(width, height, marks)


def _emblem(context: CoverContext, side: float) -> Figure:
    """Three rows of three shapes, which need no type."""
    cell = 0.3 * side
    shapes = [
        Placed(
            symbol(index, 0.7 * cell, context.style), (index % 3 + 0.15) * cell, (index // 3 + 0.15) * cell
        )
        for index in range(9)
    ]
    return _card(context, context.style, Figure(3 * cell, 3 * cell, shapes), Box(0, 0, side, side), "")
