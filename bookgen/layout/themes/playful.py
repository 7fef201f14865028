"""Playful: black sans type, numbers in badges, stars, waves and tumbling tiles."""

import cmath
import math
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
    Pen,
    Placed,
    Style,
    Text,
    Tint,
    circle,
    polygon,
    rectangle,
)
from bookgen.graphics.outlines import scaled, stamp
from bookgen.graphics.symbols import STAR, SYMBOLS, symbol
from bookgen.layout.cover.design import CoverDesign, Scene, filled
from bookgen.layout.cover.palette import WHITE, Palette, mix, tint
from bookgen.layout.page.page import Box
from bookgen.layout.page.theme import GRID_STYLES, Stage, Theme

_TILTS = (-9, 7, -4, 11, -8, 5, -12)
_BADGE_PADDING = 0.36


class Playful(Theme):
    font_styles: ClassVar[Mapping[Face, FontStyle]] = {
        **GRID_STYLES,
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

    @property
    def cover(self) -> CoverDesign:
        return CoverDesign("#d63c1e", ("#ffe14d", "#3b1d82"), _sunburst, _mount, _pill, 3.5, _rainbow)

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

    def level_marks(self, level: int, levels: int, size: float, style: Style) -> Figure:
        side, star = 0.9 * size, SYMBOLS[STAR].contours
        full, empty = (
            stamp(star, side, style, Ink.ACCENT, Ink.ACCENT),
            stamp(star, side, style, None, Ink.MUTED),
        )
        marks = [Placed(full if step < level else empty, 1.08 * step * side) for step in range(levels)]
        return Figure((1.08 * levels - 0.08) * side, side, marks)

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


def _sunburst(scene: Scene) -> list[Mark]:
    sheet, _, card, _, palette = scene
    centre = (card.x + card.width / 2, card.y + card.height / 2)
    step = math.tau / 36
    rays = tuple(_ray(sheet, centre, (2 * n + 0.5) * step, (2 * n + 1.5) * step) for n in range(18))
    return [Path(rays, fill=palette.pattern), *_confetti(scene)]


def _mount(card: Box, unit: float, palette: Palette) -> list[Mark]:
    unit = min(unit, card.width / 50)
    return [filled(card._replace(x=card.x + 1.2 * unit, y=card.y + 1.6 * unit), palette.shadow, 3.5 * unit)]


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
    if abs(card.x - sheet.x - room) > 12 * unit or room < 18 * unit:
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


def _pill(box: Box, palette: Palette) -> list[Mark]:
    radius = min(box.height, box.width) / 2
    shadow = box._replace(y=box.y + 0.09 * box.height)
    return [filled(shadow, palette.shadow, radius), filled(box, palette.accent, radius)]


def _rainbow(_: Palette) -> Sequence[Tint | None]:
    return [
        tint(mix(colour, WHITE, 0.6)) for colour in ("#ffc61a", "#3db8f5", "#ff6b8b", "#5fd068", "#b28cff")
    ]


THEME = Playful()
