"""Playful: black sans type, numbers in badges, stars, waves and tumbling tiles."""

import cmath
import math
from collections.abc import Mapping
from typing import ClassVar

from bookgen.graphics.marks import (
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Placed,
    Style,
    Text,
    circle,
    rectangle,
)
from bookgen.graphics.outlines import scaled
from bookgen.graphics.symbols import STAR, SYMBOLS, symbol
from bookgen.layout.page.page import Box
from bookgen.layout.themes.theme import GRID_CUTS, LEVELS, Cut, Stage, Theme

_TILTS = (-9, 7, -4, 11, -8, 5, -12)
_BADGE_PADDING = 0.36


class Playful(Theme):
    name = "playful"
    cuts: ClassVar[Mapping[Face, Cut]] = {
        **GRID_CUTS,
        Face.STRONG: "sans-bold",
        Face.BODY: "sans",
        Face.HEADING: "sans-black",
        Face.DISPLAY: "sans-black",
        Face.ASIDE: "sans-semibold",
    }
    accent, second_ink, shade, deep_shade = "#c8431a", "#1565c0", "#fde5b8", "#f7c368"
    box_width = 2.5
    anchor = "middle"
    level_face = Face.ASIDE

    def title_stage(self, width: float, height: float, style: Style) -> Stage:
        pitch = min(width / 5, height / 7)
        count = int(width / pitch + 0.01)
        marks = [
            *_tiles(range(count), width / 2, 0.6 * pitch, pitch, style),
            *_tiles(range(count, 2 * count), width / 2, height - 0.6 * pitch, pitch, style),
        ]
        return Stage(
            marks,
            Box(0.04 * width, 0.21 * height, 0.92 * width, 0.46 * height),
            Box(0.04 * width, 0.68 * height, 0.92 * width, 0.13 * height),
        )

    def opener_stage(self, width: float, height: float, style: Style) -> Stage:
        pitch = min(width / 6, height / 8)
        return Stage(
            _tiles(range(STAR - 1, STAR + 2), width / 2, 0.17 * height, pitch, style),
            Box(0.06 * width, 0.27 * height, 0.88 * width, 0.37 * height),
            Box(0.14 * width, 0.66 * height, 0.72 * width, 0.2 * height),
        )

    def divider(self, size: float) -> Figure:
        step, swing, edge = 3 + 0.17 * size, 1.5 + 0.09 * size, 1.0
        middle = edge + swing
        segments: list[tuple[float, ...]] = [(edge, middle)]
        for bend in range(9):
            x, y = edge + bend * step, middle + (swing if bend % 2 else -swing)
            segments.append((x + step / 3, y, x + 2 * step / 3, y, x + step, middle))
        wave = Path((Contour(tuple(segments)),), Pen.EMPHASIS, stroke=Ink.ACCENT)
        return Figure(9 * step + 2 * edge, 2 * middle, [wave])

    def head_rule(self, width: float) -> Figure:
        radius, gaps = 1.4, round(width / 7)
        pitch = (width - 2 * radius) / gaps
        dots = tuple(circle(radius + dot * pitch, radius, radius) for dot in range(gaps + 1))
        return Figure(width, 2 * radius, [Path(dots, fill=Ink.DEEP_SHADE)])

    def level_marks(self, level: int, size: float) -> Figure:
        side = 0.78 * size
        marks = [
            Path(
                scaled(SYMBOLS[STAR].contours, side, step * side, 0),
                fill=Ink.ACCENT if step < level else Ink.DEEP_SHADE,
            )
            for step in range(LEVELS)
        ]
        return Figure(LEVELS * side, side, marks)

    def number_width(self, text: str, size: float, style: Style) -> float:
        return style.text_width(text, Face.HEADING, _badge_type(size, style)) + 2 * _BADGE_PADDING * size

    def number(self, text: str, x: float, baseline: float, size: float, style: Style) -> list[Mark]:
        width, height = self.number_width(text, size, style), 1.1 * size
        digits = _badge_type(size, style)
        top = baseline - 0.32 * digits - height / 2
        return [
            Path((rectangle(x, top, width, height, min(width, height) / 2),), fill=Ink.ACCENT),
            Text(text, x + width / 2, baseline, digits, Face.HEADING, Ink.PAPER, "middle"),
        ]


def _badge_type(size: float, style: Style) -> float:
    return max(0.86 * size, style.min_type)


def _tiles(indices: range, middle: float, y: float, pitch: float, style: Style) -> list[Mark]:
    side, picture = 0.74 * pitch, 0.42 * pitch
    marks: list[Mark] = []
    for step, index in enumerate(indices):
        x = middle + (step - (len(indices) - 1) / 2) * pitch
        centre = complex(x, y + (0.09 if index % 2 else -0.09) * pitch)
        tile = _tilted(rectangle(-side / 2, -side / 2, side, side, side / 5), _TILTS[index % 7], centre)
        marks.append(Path((tile,), Pen.BOX, Ink.SHADE if index % 2 else Ink.PAPER))
        figure = symbol(index % len(SYMBOLS), picture, style)
        marks.append(Placed(figure, centre.real - picture / 2, centre.imag - picture / 2))
    return marks


def _tilted(contour: Contour, degrees: float, centre: complex) -> Contour:
    turn = cmath.rect(1, math.radians(degrees))

    def moved(segment: tuple[float, ...]) -> tuple[float, ...]:
        points = (centre + turn * complex(x, y) for x, y in zip(segment[::2], segment[1::2], strict=True))
        return tuple(part for point in points for part in (point.real, point.imag))

    return Contour(tuple(map(moved, contour.segments)), contour.closed)
