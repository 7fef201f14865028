"""The themes, as data: typefaces, inks, line weights and the manner of the page furniture."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bookgen.drawing import Face

Cut = Literal[
    "sans",
    "sans-semibold",
    "sans-bold",
    "sans-black",
    "serif",
    "serif-italic",
    "serif-semibold",
    "serif-bold",
]
"""One weight and slant of a typeface that comes with bookgen."""


@dataclass(frozen=True)
class Theme:
    name: str
    cuts: Mapping[Face, Cut]
    accent: str
    """The colour of headings and ornaments in a colour interior, as ``#rrggbb``."""
    second_ink: str
    shade: str
    deep_shade: str
    box_width: float
    centred: bool
    """Headings stand in the middle of the page, not at its left."""


_GRID_CUTS: dict[Face, Cut] = {Face.GIVEN: "sans-bold", Face.SOLVED: "sans", Face.LABEL: "sans"}

CLASSIC = Theme(
    name="classic",
    cuts={
        **_GRID_CUTS,
        Face.STRONG: "sans-semibold",
        Face.BODY: "serif",
        Face.HEADING: "serif-semibold",
        Face.DISPLAY: "serif-semibold",
        Face.ASIDE: "serif-italic",
    },
    accent="#8c1d2c",
    second_ink="#1c56a8",
    shade="#eae2d2",
    deep_shade="#cfc0a2",
    box_width=2.25,
    centred=True,
)

MODERN = Theme(
    name="modern",
    cuts={
        **_GRID_CUTS,
        Face.STRONG: "sans-bold",
        Face.BODY: "sans",
        Face.HEADING: "sans-bold",
        Face.DISPLAY: "sans-black",
        Face.ASIDE: "sans",
    },
    accent="#00657a",
    second_ink="#0b63b8",
    shade="#d9e8ec",
    deep_shade="#a5c8d1",
    box_width=2.0,
    centred=False,
)

PLAYFUL = Theme(
    name="playful",
    cuts={
        **_GRID_CUTS,
        Face.STRONG: "sans-bold",
        Face.BODY: "sans",
        Face.HEADING: "sans-black",
        Face.DISPLAY: "sans-black",
        Face.ASIDE: "sans-semibold",
    },
    accent="#c8431a",
    second_ink="#1565c0",
    shade="#fde5b8",
    deep_shade="#f7c368",
    box_width=2.5,
    centred=True,
)

THEMES = {theme.name: theme for theme in (CLASSIC, MODERN, PLAYFUL)}

LARGE_PRINT_CUTS: Mapping[Cut, Cut] = {
    "serif": "sans",
    "serif-italic": "sans",
    "serif-semibold": "sans-semibold",
    "serif-bold": "sans-bold",
}
"""Readers with low vision are best served by upright sans serif type."""
