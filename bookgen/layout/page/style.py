"""A theme applied to one book: it turns the roles in a drawing into widths, fonts and inks."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, get_args

from bookgen.errors import InputError
from bookgen.graphics.font import InkBox
from bookgen.graphics.fonts import Fonts, FontStyle, Role, Typeface
from bookgen.graphics.marks import LARGE_PRINT_TYPE, Face, Ink, Paint, Pen, Tint
from bookgen.graphics.shaping import Shaped
from bookgen.layout.page.theme import Theme
from bookgen.layout.plan.printers import PRINTERS
from bookgen.layout.themes import THEMES
from bookgen.spec.blocks.design import Print, StyleOptions

Colour = tuple[float] | tuple[float, float, float]
"""A grey, or red, green and blue, each from 0 (no light) to 1."""


class Stroke(NamedTuple):
    width: float
    ends: Literal["butt", "round"] = "butt"
    """Corners are mitred between butt ends, and round between round ones."""
    dash: tuple[float, ...] = ()


# Readers with low vision are best served by upright sans serif type.
_LARGE_PRINT_STYLES: dict[FontStyle, FontStyle] = {
    "serif": "sans",
    "serif-italic": "sans",
    "serif-semibold": "sans-semibold",
}

_STROKES = {
    Pen.CELL: Stroke(0.75),
    Pen.SMALL_BOX: Stroke(1.5),
    Pen.CAGE: Stroke(0.75, dash=(2.25, 1.5)),
    Pen.OUTLINE: Stroke(0.75, "round"),
    Pen.EMPHASIS: Stroke(1.5, "round"),
    Pen.BOLD: Stroke(2.5, "round"),
    Pen.HEAVY: Stroke(4.0, "round"),
}


def book_fonts(style: StyleOptions, language: str) -> Fonts:
    choices = {role: getattr(style, role) for role in get_args(Role)}
    chosen = {role: Typeface(**dict(choice)) for role, choice in choices.items() if choice}
    return Fonts(style.fonts, chosen, language)


@dataclass(frozen=True, eq=False)
class BookStyle:
    fonts: Fonts
    theme: Theme = THEMES["classic"]
    color: bool = False
    large_print: bool = False
    min_type: float = 7.0

    @classmethod
    def of(cls, style: StyleOptions, printing: Print, fonts: Fonts) -> Self:
        min_type = LARGE_PRINT_TYPE if style.large_print else PRINTERS[printing.printer].min_type
        return cls(
            fonts, THEMES[style.theme].accented(style.accent), style.color, style.large_print, min_type
        )

    def font_style(self, face: Face) -> FontStyle:
        style = self.theme.font_styles[face]
        return _LARGE_PRINT_STYLES.get(style, style) if self.large_print else style

    def text_width(self, text: str, face: Face, size: float) -> float:
        return self._measured(text, face).width * size

    def text_reach(self, text: str, face: Face) -> tuple[float, float]:
        return self._measured(text, face).reach

    def text_ink(self, text: str, face: Face) -> InkBox:
        """At a type size of 1."""
        return self._measured(text, face).ink

    def shape(self, text: str, face: Face) -> Shaped:
        """For printing, which leaves nothing out."""
        shaped = self._measured(text, face)
        if shaped.missing:
            raise InputError(self.fonts.refusal(shaped.missing, about=f" in “{text}”"))
        return shaped

    def centred(self, character: str, face: Face) -> tuple[Shaped, float]:
        """A character, and where it starts if its ink is centred on 0, as a share of the type size."""
        shaped = self.shape(character, face)
        left, _, right, _ = shaped.ink
        return shaped, -(left + right) / 2

    def cell_drop(self, face: Face) -> float:
        """How far below a cell's middle lies the baseline that centres a digit, as a share of the size."""
        eight = self.text_ink("8", face)
        return (eight.bottom + eight.top) / 2

    def _measured(self, text: str, face: Face) -> Shaped:
        return self.fonts.shape(text, face, self.font_style(face))

    def stroke(self, pen: Pen) -> Stroke:
        stroke = Stroke(self.theme.box_width) if pen is Pen.BOX else _STROKES[pen]
        heavier = self.large_print and pen in (Pen.CELL, Pen.BOX)
        return Stroke(round(stroke.width * 4 / 3, 2)) if heavier else stroke

    def pen_width(self, pen: Pen) -> float:
        return self.stroke(pen).width

    def colour(self, paint: Paint) -> Colour:
        """Neutral colours are plain greys even in a colour book, because RGB black prints light."""
        tint = paint if isinstance(paint, Tint) else self._tint(paint)
        if not self.color:
            return (tint.grey,)
        red, green, blue = (byte / 255 for byte in bytes.fromhex(tint.rgb[1:]))
        return (red,) if red == green == blue else (red, green, blue)

    def _tint(self, ink: Ink) -> Tint:
        return {
            Ink.TEXT: Tint("#000000", 0.0),
            Ink.SOLVED: Tint(self.theme.second_ink, 0.0),
            Ink.ACCENT: Tint(self.theme.accent, 0.0),
            Ink.MUTED: Tint("#333333", 0.2) if self.large_print else Tint("#555555", 0.33),
            Ink.SHADE: Tint(self.theme.shade, 0.88),
            Ink.DEEP_SHADE: Tint(self.theme.deep_shade, 0.72),
            Ink.PAPER: Tint("#ffffff", 1.0),
        }[ink]
