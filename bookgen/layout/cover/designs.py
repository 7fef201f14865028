"""Each theme's cover: its colours and ornaments. Lengths are points from the front's top left trim corner."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Anchor, Contour, Mark, Path, Tint, polygon, rectangle
from bookgen.graphics.outlines import scaled
from bookgen.graphics.symbols import STAR, SYMBOLS
from bookgen.layout.cover.palette import WHITE, Palette, mix, tint
from bookgen.layout.page.page import Box


class Scene(NamedTuple):
    """What an ornament must fit around."""

    sheet: Box
    """The front with its bleed, which is on three sides."""
    safe: Box
    card: Box
    unit: float
    palette: Palette


class Design(NamedTuple):
    ground: str
    accents: Sequence[str]
    anchor: Anchor
    rounding: float
    """Of the card's corners, in units."""
    backdrop: Callable[[Scene], list[Mark]]
    ribbon: Callable[[Box, Palette], list[Mark]]
    washes: Callable[[Palette], Sequence[Tint | None]]
    """For a Sudoku's boxes in turn."""


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def filled(box: Box, paint: Tint, radius: float = 0.0) -> Path:
    return Path((rectangle(*box, radius),), fill=paint)


def _frame(box: Box, thickness: float, paint: Tint) -> Path:
    return Path((rectangle(*grown(box, thickness)), rectangle(*box)), fill=paint)


def _framed(scene: Scene) -> list[Mark]:
    """A panel in a double rule, like a stamped cloth binding."""
    _, safe, card, unit, palette = scene
    panel = grown(safe, 2.6 * unit)
    corners = itertools.product((panel.x, panel.x + panel.width), (panel.y, panel.y + panel.height))
    return [
        filled(panel, palette.pattern),
        _frame(panel, max(0.2 * unit, 0.75), palette.accent),
        _frame(grown(panel, 1.0 * unit), 0.55 * unit, palette.accent),
        *(filled(grown(Box(x, y, 0, 0), 1.1 * unit), palette.accent) for x, y in corners),
        _frame(grown(card, 0.9 * unit), max(0.3 * unit, 0.75), palette.accent),
    ]


def _tiled(scene: Scene) -> list[Mark]:
    """Cells that thicken towards the foot of the page, and a block of colour behind the card."""
    sheet, _, card, unit, palette = scene
    columns = 9
    side = sheet.width / columns
    rows = int(sheet.height / side)
    tiles: list[Contour] = []
    for row, column in itertools.product(range(rows), range(columns)):
        # Squares modulo a prime scatter well, and never change.
        if (7 * row * row + 13 * column * column + 5 * row * column + column) % 23 < 21 - 32 * row / rows:
            tile = Box(sheet.x + column * side, sheet.y + sheet.height - (row + 1) * side, side, side)
            tiles.append(rectangle(*grown(tile, -0.35 * unit)))
    behind = card._replace(x=card.x + 2.4 * unit, y=card.y + 2.4 * unit)
    return [Path(tuple(tiles), fill=palette.pattern), filled(behind, palette.accent)]


def _sunburst(scene: Scene) -> list[Mark]:
    sheet, _, card, unit, palette = scene
    centre = (card.x + card.width / 2, card.y + card.height / 2)
    step = math.tau / 36
    rays = tuple(_ray(sheet, centre, (2 * n + 0.5) * step, (2 * n + 1.5) * step) for n in range(18))
    shadow = card._replace(x=card.x + 1.2 * unit, y=card.y + 1.6 * unit)
    return [Path(rays, fill=palette.pattern), *_confetti(scene), filled(shadow, palette.shadow, 3.5 * unit)]


def _ray(sheet: Box, centre: tuple[float, float], start: float, end: float) -> Contour:
    """A wedge that ends exactly at the sheet's edge, so that none of it strays onto the spine."""
    x, y = centre
    xs, ys = (sheet.x - x, sheet.x + sheet.width - x), (sheet.y - y, sheet.y + sheet.height - y)

    def on_edge(angle: float) -> tuple[float, float]:
        across, down = math.cos(angle), math.sin(angle)
        reach = min(xs[across > 0] / across, ys[down > 0] / down)
        return x + reach * across, y + reach * down

    corners = (math.atan2(down, across) % math.tau for across in xs for down in ys)
    return polygon(centre, *map(on_edge, sorted([start, end, *(at for at in corners if start < at < end)])))


def _confetti(scene: Scene) -> list[Mark]:
    """Stars down both sides of the card, where there is room."""
    sheet, _, card, unit, palette = scene
    room = sheet.x + sheet.width - (card.x + card.width)
    size = min(0.42 * room, 9 * unit)
    if abs(card.x - sheet.x - room) > 12 * unit:
        return []
    marks: list[Mark] = []
    for index, (share, out) in enumerate(
        ((1, 0.5), (0.55, 0.3), (0.6, 0.56), (0.9, 0.44), (0.8, 0.42), (0.5, 0.55))
    ):
        gap = out * min(room - 2 * unit, 26 * unit)
        x = card.x + card.width + gap if index % 2 else card.x - gap
        y = card.y + card.height * (0.1 + 0.155 * index)
        outline = scaled(SYMBOLS[STAR].contours, share * size, x - share * size / 2, y - share * size / 2)
        marks.append(Path(outline, fill=palette.accent if share > 0.7 else tint(WHITE)))
    return marks


def _swallowtail(box: Box, palette: Palette) -> list[Mark]:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    notch, middle = 0.3 * box.height, top + box.height / 2
    points = ((left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom))
    return [Path((polygon(*points, (left + notch, middle)),), fill=palette.accent)]


def _bar(box: Box, palette: Palette) -> list[Mark]:
    return [filled(box, palette.accent)]


def _pill(box: Box, palette: Palette) -> list[Mark]:
    radius = min(box.height, box.width) / 2
    shadow = box._replace(y=box.y + 0.09 * box.height)
    return [filled(shadow, palette.shadow, radius), filled(box, palette.accent, radius)]


def _chequered(palette: Palette) -> Sequence[Tint | None]:
    return (palette.wash, None)


def _rainbow(_: Palette) -> Sequence[Tint | None]:
    return [
        tint(mix(colour, WHITE, 0.6)) for colour in ("#ffc61a", "#3db8f5", "#ff6b8b", "#5fd068", "#b28cff")
    ]


DESIGNS = {
    "classic": Design("#1d3557", ("#f2c75c", "#8c1d2c"), "middle", 0.0, _framed, _swallowtail, _chequered),
    "modern": Design("#00657a", ("#ffd23f", "#00657a"), "start", 0.0, _tiled, _bar, _chequered),
    "playful": Design("#d63c1e", ("#ffe14d", "#3b1d82"), "middle", 3.5, _sunburst, _pill, _rainbow),
}
