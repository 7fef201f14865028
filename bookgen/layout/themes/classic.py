"""Classic: serif type, centred headings, fine rules and lozenges."""

import itertools
from collections.abc import Mapping
from typing import ClassVar

from bookgen.graphics.fonts import FontStyle
from bookgen.graphics.marks import (
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Style,
    Tint,
    polygon,
    polyline,
    rectangle,
)
from bookgen.layout.cover.design import CoverDesign, Scene, filled
from bookgen.layout.cover.palette import Palette
from bookgen.layout.page.page import Box
from bookgen.layout.page.theme import GRID_STYLES, Stage, Theme


class Classic(Theme):
    font_styles: ClassVar[Mapping[Face, FontStyle]] = {
        **GRID_STYLES,
        Face.STRONG: "sans-semibold",
        Face.BODY: "serif",
        Face.HEADING: "serif-semibold",
        Face.DISPLAY: "serif-semibold",
        Face.ASIDE: "serif-italic",
    }
    accent, second_ink, shade, deep_shade = "#8c1d2c", "#1c56a8", "#eae2d2", "#cfc0a2"
    box_width = 2.25
    anchor = "middle"
    level_face = Face.ASIDE

    @property
    def cover(self) -> CoverDesign:
        return CoverDesign("#1d3557", ("#f2c75c", "#8c1d2c"), _framed, _mount, _swallowtail)

    def title_stage(self, width: float, height: float, style: Style) -> Stage:
        inset = 0.1 * width
        marks = [*_border(width, height), *_lattice(width / 2, 0.67 * height, 0.075 * height)]
        return Stage(
            marks,
            Box(inset, 0.1 * height, width - 2 * inset, 0.46 * height),
            Box(inset, 0.77 * height, width - 2 * inset, 0.16 * height),
        )

    def opener_stage(self, width: float, height: float, style: Style) -> Stage:
        inset = 0.1 * width
        return Stage(
            _lattice(width / 2, 0.2 * height, 0.05 * height),
            Box(inset, 0.28 * height, width - 2 * inset, 0.34 * height),
            Box(1.5 * inset, 0.64 * height, width - 3 * inset, 0.2 * height),
        )

    def divider(self, size: float) -> Figure:
        radius = 1.5 + 0.09 * size
        arm = 9 * radius
        middle = arm + 2.2 * radius
        arms = tuple(polyline((x, radius), (x + arm, radius)) for x in (0, 2 * middle - arm))
        marks = [Path(arms, Pen.CELL, stroke=Ink.ACCENT), _solid([_lozenge(middle, radius, radius)])]
        return Figure(2 * middle, 2 * radius, marks)

    def head_rule(self, width: float) -> Figure:
        return Figure(width, 1, [Path((polyline((0, 0.5), (width, 0.5)),), Pen.CELL, stroke=Ink.ACCENT)])

    def level_marks(self, level: int, levels: int, size: float, style: Style) -> Figure:
        radius = 0.29 * size
        pitch = 2.15 * radius
        lozenges = [_lozenge(radius + step * pitch, radius, radius) for step in range(level)]
        hollow = tuple(
            _lozenge(radius + step * pitch, radius, radius - 0.55) for step in range(level, levels)
        )
        marks = [_solid(lozenges), Path(hollow, Pen.CELL, stroke=Ink.MUTED)]
        return Figure((levels - 1) * pitch + 2 * radius, 2 * radius, marks)


def _lozenge(x: float, y: float, radius: float) -> Contour:
    return polygon((x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y))


def _solid(contours: list[Contour], ink: Ink = Ink.ACCENT) -> Path:
    return Path(tuple(contours), fill=ink)


def _lattice(x: float, y: float, radius: float) -> list[Mark]:
    """Nine squares, stood on a corner."""
    step = radius / 3
    boxes = [
        _lozenge(x + (column - row) * step, y + (column + row - 2) * step, 0.84 * step)
        for row in range(3)
        for column in range(3)
    ]
    return [_solid(boxes[::2]), _solid(boxes[1::2], Ink.DEEP_SHADE)]


def _border(width: float, height: float) -> list[Mark]:
    outer, inner = 1.5, 6.5
    corners = [
        _lozenge(x, y, 3.5) for x in (inner + 9, width - inner - 9) for y in (inner + 9, height - inner - 9)
    ]
    return [
        Path((rectangle(outer, outer, width - 2 * outer, height - 2 * outer),), Pen.BOX, stroke=Ink.ACCENT),
        Path((rectangle(inner, inner, width - 2 * inner, height - 2 * inner),), Pen.CELL, stroke=Ink.ACCENT),
        _solid(corners),
    ]


def _frame(box: Box, thickness: float, paint: Tint) -> Path:
    return Path((rectangle(*box.grown(thickness)), rectangle(*box)), fill=paint)


def _framed(scene: Scene) -> list[Mark]:
    """A panel in a double rule, like a stamped cloth binding."""
    _, safe, _, unit, palette = scene
    panel = safe.grown(2.6 * unit)
    corners = itertools.product((panel.x, panel.x + panel.width), (panel.y, panel.y + panel.height))
    return [
        filled(panel, palette.pattern),
        _frame(panel, max(0.2 * unit, 0.75), palette.accent),
        _frame(panel.grown(1.0 * unit), 0.55 * unit, palette.accent),
        *(filled(Box(x, y, 0, 0).grown(1.1 * unit), palette.accent) for x, y in corners),
    ]


def _mount(card: Box, unit: float, palette: Palette) -> list[Mark]:
    return [_frame(card.grown(0.8 * unit), max(0.3 * unit, 0.75), palette.accent)]


def _swallowtail(box: Box, palette: Palette) -> list[Mark]:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    notch, middle = 0.3 * box.height, top + box.height / 2
    points = ((left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom))
    return [Path((polygon(*points, (left + notch, middle)),), fill=palette.accent)]


THEME = Classic()
