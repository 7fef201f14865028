"""What a theme decides: typefaces, inks, line weights, ornaments and the cover's design."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Self

from bookgen.graphics.fonts import FontStyle
from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Mark, Style, Text
from bookgen.layout.cover.design import CoverDesign
from bookgen.layout.cover.palette import BLACK, DISPLAY_CONTRAST, WHITE, contrast, mix
from bookgen.layout.page.page import Box

GRID_STYLES: Mapping[Face, FontStyle] = {Face.GIVEN: "sans-bold", Face.SOLVED: "sans", Face.LABEL: "sans"}
"""Grids read best in plain sans, whatever the theme."""


class Stage(NamedTuple):
    """The decoration of a title page or an opener, and the room that it leaves for words."""

    marks: Sequence[Mark]
    words: Box
    credits: Box


class Theme(ABC):
    font_styles: ClassVar[Mapping[Face, FontStyle]]
    accent: str
    """This and the next three are the inks of a colour interior, as ``#rrggbb``."""
    second_ink: ClassVar[str]
    shade: str
    deep_shade: str
    box_width: ClassVar[float]
    anchor: ClassVar[Anchor]
    """Where headings stand on their line."""
    level_face: ClassVar[Face] = Face.LABEL

    def accented(self, accent: str | None) -> Self:
        """In the user's colour, which is darkened if headings in it would be too faint to read."""
        if not accent:
            return self
        theme = copy.copy(self)
        darker = (mix(accent, BLACK, step / 20) for step in range(21))
        theme.accent = next(each for each in darker if contrast(each, WHITE) >= DISPLAY_CONTRAST)
        theme.shade, theme.deep_shade = mix(theme.accent, WHITE, 0.88), mix(theme.accent, WHITE, 0.68)
        return theme

    @property
    @abstractmethod
    def cover(self) -> CoverDesign: ...

    @abstractmethod
    def title_stage(self, width: float, height: float, style: Style) -> Stage: ...

    @abstractmethod
    def opener_stage(self, width: float, height: float, style: Style) -> Stage: ...

    @abstractmethod
    def divider(self, size: float) -> Figure:
        """The ornament under a heading of this type size."""

    @abstractmethod
    def head_rule(self, width: float) -> Figure:
        """The line under a running head, at most 3 points high."""

    @abstractmethod
    def level_marks(self, level: int, levels: int, size: float, style: Style) -> Figure:
        """A level out of `levels`, to stand on the baseline of type of this size."""

    def number_width(self, text: str, size: float, style: Style) -> float:
        return style.text_width(text, Face.HEADING, size)

    def number(self, text: str, x: float, baseline: float, size: float, style: Style) -> list[Mark]:
        """A puzzle's number, within the height of a line of this size."""
        return [Text(text, x, baseline, size, Face.HEADING, Ink.ACCENT)]
