"""A cover's colours, all derived from its ground so that the type is legible on any."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bookgen.graphics.marks import Tint

WHITE, BLACK = "#ffffff", "#000000"

# The Web Content Accessibility Guidelines' contrast ratios, for large type and for any type.
DISPLAY_CONTRAST, _TEXT_CONTRAST = 3.0, 4.5
_SPARE_ACCENTS = ("#ffd23f", "#14284b", "#fff3cf")


def luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def tint(colour: str) -> Tint:
    return Tint(colour, luminance(colour) ** (1 / 2.2))


def legible_on(ground: str) -> str:
    """White or black always reaches the ratio for text; a soft black is kinder where it does too."""
    inks = (WHITE, mix(ground, BLACK, 0.88))
    return next((ink for ink in inks if contrast(ink, ground) >= _TEXT_CONTRAST), BLACK)


@dataclass(frozen=True)
class Palette:
    ground: Tint
    pattern: Tint
    """Tone on tone. Type stays legible over it."""
    shadow: Tint
    ink: Tint
    accent: Tint
    on_accent: Tint
    highlight: Tint
    """The accent where large type in it would be legible on the ground, or else the ink."""
    wash: Tint
    """Pale enough to go under black digits."""

    @classmethod
    def of(cls, ground: str, accent: str | None, favourites: Sequence[str]) -> Self:
        ink = legible_on(ground)
        standing_out = (
            each for each in (*favourites, *_SPARE_ACCENTS) if contrast(each, ground) >= DISPLAY_CONTRAST
        )
        accent = accent or next(standing_out, ink)
        pattern = mix(ground, BLACK, 0.16) if ink == WHITE else mix(ground, WHITE, 0.25)
        # Near black or white there is no room to move away from the ink, and contrast to spare.
        if contrast(ground, ink) > 14:
            pattern = mix(ground, ink, 0.08)
        least = min(contrast(accent, ground), contrast(accent, pattern))
        return cls(
            ground=tint(ground),
            pattern=tint(pattern),
            shadow=tint(mix(ground, BLACK, 0.38)),
            ink=tint(ink),
            accent=tint(accent),
            on_accent=tint(ground if contrast(ground, accent) >= _TEXT_CONTRAST else legible_on(accent)),
            highlight=tint(accent if least >= DISPLAY_CONTRAST else ink),
            wash=tint(mix(next(filter(_is_vivid, (accent, ground)), favourites[0]), WHITE, 0.62)),
        )


def _is_vivid(colour: str) -> bool:
    """Only a bright, saturated colour makes a clean pastel."""
    channels = bytes.fromhex(colour[1:])
    return max(channels) - min(channels) > 100 and luminance(colour) > 0.25
