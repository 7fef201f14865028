"""Modern: heavy sans type, flush left, with bars and a mosaic of squares and discs."""

import itertools
from collections.abc import Mapping, Sequence
from typing import ClassVar

from bookgen.graphics.fonts import FontStyle
from bookgen.graphics.marks import (
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Style,
    circle,
    polygon,
    rectangle,
)
from bookgen.layout.cover.design import CoverDesign, Scene, filled
from bookgen.layout.cover.palette import Palette
from bookgen.layout.page.page import Box
from bookgen.layout.page.theme import GRID_STYLES, Stage, Theme

# Squares are s, discs o and triangles t. A capital is in the accent ink, and "-" is a pale square.
_TITLE_MOSAIC = (
    "       tS",
    "     t-O-",
    "   T-sS-o",
    " t-O-T-sS",
)
_OPENER_MOSAIC = (
    "      t-O",
    "    T-osS",
)


class Modern(Theme):
    font_styles: ClassVar[Mapping[Face, FontStyle]] = {
        **GRID_STYLES,
        Face.STRONG: "sans-bold",
        Face.BODY: "sans",
        Face.HEADING: "sans-bold",
        Face.DISPLAY: "sans-black",
        Face.ASIDE: "sans",
    }
    accent, second_ink, shade, deep_shade = "#00657a", "#0b63b8", "#d9e8ec", "#a5c8d1"
    box_width = 2.25
    anchor = "start"

    @property
    def cover(self) -> CoverDesign:
        return CoverDesign("#00657a", ("#ffd23f", "#00657a"), _tiled, _mount, _ribbon)

    def title_stage(self, width: float, height: float, style: Style) -> Stage:
        return Stage(
            _mosaic(_TITLE_MOSAIC, width, height),
            Box(0, 0.02 * height, width, 0.46 * height),
            Box(0, 0.5 * height, width, 0.13 * height),
        )

    def opener_stage(self, width: float, height: float, style: Style) -> Stage:
        return Stage(
            _mosaic(_OPENER_MOSAIC, width, height),
            Box(0, 0.12 * height, width, 0.4 * height),
            Box(0, 0.54 * height, 0.75 * width, 0.24 * height),
        )

    def divider(self, size: float) -> Figure:
        return _bar(1.6 * size, 1 + 0.11 * size)

    def head_rule(self, width: float) -> Figure:
        return _bar(width, 3)

    def level_marks(self, level: int, levels: int, size: float, style: Style) -> Figure:
        height, width, pitch = 0.7 * size, (0.18 + 0.36 / levels) * size, (0.3 + 0.36 / levels) * size
        rises = [height * (step + 2) / (levels + 1) for step in range(levels)]
        bars = tuple(rectangle(step * pitch, height - rise, width, rise) for step, rise in enumerate(rises))
        marks = [Path(bars[:level], fill=Ink.ACCENT), Path(bars[level:], fill=Ink.DEEP_SHADE)]
        return Figure((levels - 1) * pitch + width, height, marks)


def _bar(width: float, height: float) -> Figure:
    return Figure(width, height, [Path((rectangle(0, 0, width, height),), fill=Ink.ACCENT)])


def _mosaic(pattern: Sequence[str], width: float, height: float) -> list[Mark]:
    """Tiles that rise into the bottom right corner."""
    pitch = min(width / 9, height / 11.5)
    side = 0.92 * pitch
    marks: list[Mark] = []
    for up, row in enumerate(reversed(pattern)):
        for back, tile in enumerate(reversed(row.strip())):
            ink = Ink.SHADE if tile == "-" else Ink.ACCENT if tile.isupper() else Ink.DEEP_SHADE
            shape = _tile(tile.lower(), width - side - back * pitch, height - side - up * pitch, side)
            marks.append(Path((shape,), fill=ink))
    return marks


def _tile(tile: str, x: float, y: float, side: float) -> Contour:
    if tile == "o":
        return circle(x + side / 2, y + side / 2, side / 2)
    if tile == "t":
        return polygon((x + side, y), (x + side, y + side), (x, y + side))
    return rectangle(x, y, side, side)


def _tiled(scene: Scene) -> list[Mark]:
    """Cells that thicken towards the foot of the page."""
    sheet, _, _, unit, palette = scene
    columns = 9
    side = sheet.width / columns
    rows = int(sheet.height / side)
    tiles: list[Contour] = []
    for row, column in itertools.product(range(rows), range(columns)):
        # Squares modulo a prime scatter well, and never change.
        if (7 * row * row + 13 * column * column + 5 * row * column + column) % 23 < 21 - 32 * row / rows:
            tile = Box(sheet.x + column * side, sheet.y + sheet.height - (row + 1) * side, side, side)
            tiles.append(rectangle(*tile.grown(-0.35 * unit)))
    return [Path(tuple(tiles), fill=palette.pattern)]


def _mount(card: Box, unit: float, palette: Palette) -> list[Mark]:
    drop = min(2.4 * unit, 0.04 * card.width)
    return [filled(card._replace(x=card.x + drop, y=card.y + drop), palette.accent)]


def _ribbon(box: Box, palette: Palette) -> list[Mark]:
    return [filled(box, palette.accent)]


THEME = Modern()
