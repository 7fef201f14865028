"""The png/ folder. Each worker draws some puzzles into a small PDF, and rasterises that."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bookgen.edition import Edition, Printed
from bookgen.exports import RunAll
from bookgen.exports.pictures import pictures
from bookgen.exports.raster import rasterise
from bookgen.graphics.marks import Figure, Placed
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.portable import PortablePlan
from bookgen.render.pdf.document import write_pdf

_TASKS = 32
_MIN_TASK, _MAX_TASK = 4, 100
"""In puzzles. Each task embeds its fonts anew."""


class _Task(NamedTuple):
    book: PortablePlan
    puzzles: Sequence[Printed]


def write_pngs(edition: Edition, plan: Plan, folder: Path, run_all: RunAll, share_files: bool) -> None:
    folder.mkdir(exist_ok=True)
    book, puzzles = PortablePlan(plan, edition), edition.shown
    size = min(max(len(puzzles) // _TASKS, _MIN_TASK), _MAX_TASK)
    tasks = (_Task(book, puzzles[start : start + size]) for start in range(0, len(puzzles), size))
    for files in run_all(_pngs, tasks) if book.can_travel(share_files) else map(_pngs, tasks):
        for name, data in files:
            (folder / f"{name}.png").write_bytes(data)


def _pngs(task: _Task) -> list[tuple[str, bytes]]:
    plan = task.book.plan
    pages: list[Figure] = []
    grounds: dict[object, int] = {}
    layers: dict[str, tuple[int, int]] = {}
    for name, _, figure in pictures(task.puzzles, plan):
        ground, rest = _split(figure)
        if (key := (figure.width, figure.height, ground)) not in grounds:
            grounds[key] = len(pages)
            pages.append(Figure(figure.width, figure.height, [ground] if ground else []))
        layers[name] = grounds[key], len(pages)
        pages.append(rest)
    if not pages:
        return []
    pdf = io.BytesIO()
    write_pdf(pdf, pages, plan.style)
    files = rasterise(pdf.getvalue(), layers.values(), plan.spec.png_dpi, plan.style.color)
    return list(zip(layers, files, strict=True))


def _split(figure: Figure) -> tuple[Placed | None, Figure]:
    """A shared figure at the very back, such as an empty grid, need be rasterised only once."""
    first = figure.marks[0] if figure.marks else None
    if not isinstance(first, Placed):
        return None, figure
    if first.figure.shared:
        return first, Figure(figure.width, figure.height, figure.marks[1:])
    ground, rest = _split(first.figure)
    moved = ground and Placed(ground.figure, first.x + ground.x, first.y + ground.y)
    return moved, Figure(figure.width, figure.height, [first._replace(figure=rest), *figure.marks[1:]])
