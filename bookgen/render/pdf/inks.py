"""Screen colours as the four inks of a press, within a limit on their sum.

The press is modelled as Neugebauer did: a tint is a mix of the solid inks and their overprints, each in the
share of the paper that it covers. Separating a colour is a search for the inks that come nearest to it.
"""

import functools
import itertools
import zlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

MAX_INK = 2.4
"""IngramSpark's limit of 240%."""

_AIM = MAX_INK - 0.02
"""Rounding four inks to a byte each must not pass the limit."""

_SOLIDS = (
    *("ffffff", "231f20", "fff200", "1c1a00", "ec008c", "240000", "ed1c24", "220000"),
    *("00aeef", "000f24", "00a651", "001300", "2e3192", "000002", "363639", "000000"),
)
"""How SWOP's inks look in sRGB, counting in binary through cyan, magenta, yellow and black."""
_PRESENT = np.array(list(itertools.product((False, True), repeat=4)))
_LOOKS = np.array([list(bytes.fromhex(solid)) for solid in _SOLIDS]) / 255

_OPPONENTS = np.array([[0.45, 0.9, 0.15], [0.6, -0.6, 0.0], [0.2, 0.2, -0.4]])
"""Lightness, red against green, and yellow against blue: nearness as the eye has it, roughly."""
_GRID = 17
_STEPS = 200

Floats = NDArray[np.float64]


@functools.cache
def separated(colour: tuple[float, ...]) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black."""
    return tuple(_separate(np.array([colour]))[0].tolist())


def separated_picture(image: Image.Image) -> bytes:
    """CMYK samples, compressed without loss: JPEG's errors would pass the limit at dark edges."""
    return zlib.compress(image.convert("RGB").filter(_table()).tobytes(), 3)


@functools.cache
def _table() -> ImageFilter.Color3DLUT:
    levels = np.linspace(0, 1, _GRID)
    colours = np.array(list(itertools.product(levels, repeat=3)))[:, ::-1]
    return ImageFilter.Color3DLUT(_GRID, _separate(colours).ravel().tolist(), 4, "CMYK")


def _separate(colours: Floats) -> Floats:
    """Gradient descent on the three colours. Black is fixed first, so that neighbours get like inks."""
    light = colours.max(axis=1, keepdims=True)
    black = np.clip((0.85 - light) / 0.72, 0, 1) ** 1.3
    inks = np.hstack([(1 - colours) * (1 - black), black])
    for _ in range(_STEPS):
        look = _printed(inks)
        error = (look - colours) @ _OPPONENTS.T @ _OPPONENTS
        # The model is linear in each ink, so a whole step gives the exact slope.
        slopes = np.stack([_printed(inks + step) - look for step in np.eye(4)[:3]], axis=1)
        pace = 0.7 / ((slopes @ _OPPONENTS.T) ** 2).sum(axis=(1, 2))
        three = np.clip(inks[:, :3] - pace[:, None] * (slopes * error[:, None]).sum(axis=2), 0, 1)
        total = np.maximum(three.sum(axis=1, keepdims=True), 1e-9)
        inks[:, :3] = three * np.minimum((_AIM - black) / total, 1)
    return np.round(inks, 3)


def _printed(inks: Floats) -> Floats:
    shares = np.where(_PRESENT, inks[:, None], 1 - inks[:, None]).prod(axis=2)
    looks: Floats = shares @ _LOOKS
    return looks
