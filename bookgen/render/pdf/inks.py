"""Screen colours as the four inks of a press, within a limit on their sum.

The press is modelled as Neugebauer did: a tint is a mix of the solid inks and their overprints, each in the
share of the paper that it covers. Separating a colour is a search for the inks that come nearest to it.
"""

import functools
import itertools
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from bookgen.graphics.marks import INCH
from bookgen.layout.art.file import MIN_DPI
from bookgen.layout.plan.printers import MAX_INK

_AIM = MAX_INK - 0.02
"""Rounding four inks to a byte each must not pass the limit."""

_SOLIDS = np.array([*bytes.fromhex("ffffff fff200 ec008c ed1c24 00aeef 00a651 2e3192 363639")]) / 255
"""How SWOP's inks look in sRGB, counting in binary through cyan, magenta and yellow."""
_BLACK = np.array([*bytes.fromhex("231f20")]) / 255
_LOOKS = (_SOLIDS.reshape(8, 1, 3) * np.array([np.ones(3), _BLACK])).reshape(16, 3)
"""Each without black, and then under it."""

_OPPONENTS = np.array([[0.45, 0.9, 0.15], [0.6, -0.6, 0.0], [0.2, 0.2, -0.4]])
"""Lightness, red against green, and yellow against blue: nearness as the eye has it, roughly."""
_SMALL_PICTURE = 600
"""Pixels across. One so small is left whole, so that a symbol is the same picture at every size."""
_GRID = 17
_STEPS = 40

Floats = NDArray[np.float64]


@functools.cache
def separated(colour: tuple[float, ...]) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black."""
    return tuple(_separate(np.array([colour]))[0].tolist())


def separated_picture(image: Image.Image, width: float, height: float) -> Image.Image:
    """In CMYK, with no more pixels than a press can use at this size in points."""
    needed = math.ceil(width / INCH * MIN_DPI) + 1, math.ceil(height / INCH * MIN_DPI) + 1
    if image.width > needed[0] and image.height > needed[1] and max(image.size) > _SMALL_PICTURE:
        image = image.resize(needed, Image.Resampling.LANCZOS)
    return image.filter(_table())


@functools.cache
def _table() -> ImageFilter.Color3DLUT:
    levels = np.linspace(0, 1, _GRID)
    colours = np.array(list(itertools.product(levels, repeat=3)))[:, ::-1]
    return ImageFilter.Color3DLUT(_GRID, _separate(colours).ravel().tolist(), 4, "CMYK")


def _separate(colours: Floats) -> Floats:
    """Gradient descent on the three colours. Black is fixed first, so that neighbours get like inks."""
    light = colours.max(axis=1, keepdims=True)
    black = np.clip((0.85 - light) / 0.8, 0, 1) ** 1.3
    inks = np.hstack([(1 - colours) * (1 - black), black])
    for _ in range(_STEPS):
        look = _printed(inks)
        error = (look - colours) @ _OPPONENTS.T @ _OPPONENTS
        # The model is linear in each ink, so a whole step gives the exact slope.
        slopes = np.stack([_printed(inks + step) - look for step in np.eye(4)[:3]], axis=1)
        pace = 0.6 / ((slopes @ _OPPONENTS.T) ** 2).sum(axis=2)
        inks[:, :3] = np.clip(inks[:, :3] - pace * (slopes * error[:, None]).sum(axis=2), 0, 1)
    # Cut back in proportion, and only now: a search within the limit trades a shadow's hue for its depth.
    total = np.maximum(inks[:, :3].sum(axis=1, keepdims=True), 1e-9)
    inks[:, :3] *= np.minimum((_AIM - black) / total, 1)
    return np.round(inks, 3)


def _printed(inks: Floats) -> Floats:
    shares = np.ones((len(inks), 1))
    for ink in inks.T[::-1, :, None]:
        shares = np.hstack([shares * (1 - ink), shares * ink])
    looks: Floats = np.einsum("ns,sc->nc", shares, _LOOKS)
    return looks
