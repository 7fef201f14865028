"""A user's picture as the cells of a maze."""

import functools
import math
import os
from collections import defaultdict
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from bookgen.errors import InputError
from bookgen.picture_files import opaque, opened_picture
from bookgen.puzzles.maze.grid import DOWN, UP, Grid, grid_of
from bookgen.puzzles.maze.lattices import CELL, GAP, ROW_PITCH, Mask, Shape, tiles, whole_mask

_KEY = ("mask",)
_PIXELS, _MAX_MEGAPIXELS = 1000, 50
_SAMPLES = 5
"""Pixels along a cell, whose mean decides whether it is in the silhouette."""
_COVERS = (0.5, 0.35, 0.2)
"""How much of a cell must be in it. The lower shares are for thin parts that would break off."""
_FAINTEST = 24
_MIN_CELLS = 30
_CRUMBS = 0.03
"""The share of the cells that may break off, as the tips of thin parts do at any size."""


def mask_from(path: Path, shape: Shape, size: int) -> Mask:
    """With `size` cells along the longer side. Raises InputError."""
    figure = _figure(path)
    scale = size / max(figure.size)
    width, height = (max(1, round(side * scale)) for side in figure.size)
    larger = "use a solid shape and not an outline, or a larger size"
    for cover in _COVERS:
        mask = _sampled(figure, shape, width, height, cover)
        if "".join(mask).count(CELL) < _MIN_CELLS:
            cause = f"{path.name} covers fewer than {_MIN_CELLS} cells at size {size}"
            raise InputError.of(cause, larger, _KEY)
        main, *others = _pieces(grid_of(shape, mask))
        if sum(map(len, others)) <= _CRUMBS * len(main):
            break
    else:
        cause = f"{path.name} falls into {len(others) + 1} pieces at size {size}, and a maze must be one"
        raise InputError.of(cause, f"join the pieces with thick lines, {larger}", _KEY)
    kept = iter(cell in main for cell in range(len("".join(mask))))
    mask = tuple("".join(CELL if mark == CELL and next(kept) else GAP for mark in row) for row in mask)
    if not all(map(grid_of(shape, mask).door_cells, (UP, DOWN))):
        raise InputError.of(f"{path.name} leaves no place for a door", "use another size or shape", _KEY)
    return mask


def _figure(path: Path) -> Image.Image:
    """White where the silhouette is, and cropped to it. It is what is opaque, or else what is not ground."""
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError.of(f"there is no file {path}", "name a picture", _KEY)
    with opened_picture(path, _KEY) as stored:
        pixels = math.prod(stored.size)
    if pixels > _MAX_MEGAPIXELS * 10**6:
        cause = f"{path.name} is past the limit of {_MAX_MEGAPIXELS} megapixels for a mask"
        raise InputError.of(cause, f"scale it down; {_PIXELS} pixels a side are plenty", _KEY)
    with opened_picture(path, _KEY) as stored:
        picture = ImageOps.exif_transpose(stored)
        alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
        colours = opaque(picture, "#ffffff")
    if alpha and _rim(alpha)[0] < 128:
        ink = alpha
    elif _rim(colours.convert("L"))[-1] < 128:
        ink = functools.reduce(ImageChops.lighter, colours.split())
    else:
        ink = ImageOps.invert(functools.reduce(ImageChops.darker, colours.split()))
    ink.thumbnail((_PIXELS, _PIXELS))
    levels = [level for level, pixels in enumerate(ink.histogram()) if pixels]
    if levels[-1] - levels[0] < _FAINTEST:
        cause = f"{path.name} is one colour all over"
        raise InputError.of(cause, "use a dark shape on a white or transparent ground", _KEY)
    figure = ink.point(lambda level: 255 * (2 * level > levels[0] + levels[-1]))
    return figure.crop(figure.getbbox())


def _rim(image: Image.Image) -> list[int]:
    """The greys along its edges, darkest first."""
    width, height = image.size
    edges = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    return sorted(b"".join(image.crop(edge).tobytes() for edge in edges))


def _sampled(figure: Image.Image, shape: Shape, width: int, height: int, cover: float) -> Mask:
    if shape == "round":
        lattice, middle = whole_mask(shape, math.ceil(math.hypot(width, height)) | 1, 0), (0.0, 0.0)
    elif shape == "hexagonal":
        rows = max(2, round(height / ROW_PITCH))
        lattice, middle = (CELL * width,) * rows, ((width - 1) / 2, (rows - 1) * ROW_PITCH / 2)
    else:
        lattice, middle = (CELL * width,) * height, (width / 2, height / 2)
    fine = figure.resize((width * _SAMPLES, height * _SAMPLES), Image.Resampling.BOX)

    def mark(x: float, y: float) -> str:
        left = round((x - middle[0] + (width - 1) / 2) * _SAMPLES)
        top = round((y - middle[1] + (height - 1) / 2) * _SAMPLES)
        covered = sum(fine.crop((left, top, left + _SAMPLES, top + _SAMPLES)).tobytes())
        return CELL if covered > cover * 255 * _SAMPLES**2 else GAP

    marks = (mark(*tile.centre) for tile in tiles(shape, lattice))
    return tuple("".join(next(marks) for _ in row) for row in lattice)


def _pieces(grid: Grid) -> list[set[int]]:
    """The largest first."""
    neighbours = defaultdict(set)
    for one, other in grid.inner:
        neighbours[one].add(other)
        neighbours[other].add(one)
    pieces, left = [], set(range(len(grid.centres)))
    while left:
        piece, edge = set[int](), {min(left)}
        while edge:
            piece |= edge
            edge = {other for cell in edge for other in neighbours[cell]} - piece
        pieces.append(piece)
        left -= piece
    return sorted(pieces, key=len, reverse=True)
