"""The png/ folder.

Pictures go to the workers as small PDF files. Those are quick to write and carry their own fonts, so
the slow part, rasterising and compressing, runs anywhere.
"""

import io
import itertools
from collections.abc import Iterator
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports import RunAll
from bookgen.exports.pictures import pictures
from bookgen.exports.raster import Sheaf, rasterise
from bookgen.layout.plan.book import Plan
from bookgen.render.pdf.document import write_pdf

_PICTURES_PER_TASK = 8


def write_pngs(edition: Edition, plan: Plan, folder: Path, run_all: RunAll) -> None:
    folder.mkdir(exist_ok=True)
    for files in run_all(rasterise, _sheaves(edition, plan)):
        for name, data in files:
            (folder / f"{name}.png").write_bytes(data)


def _sheaves(edition: Edition, plan: Plan) -> Iterator[Sheaf]:
    remaining = pictures(edition, plan)
    while some := list(itertools.islice(remaining, _PICTURES_PER_TASK)):
        pdf = io.BytesIO()
        write_pdf(pdf, [picture.figure for picture in some], plan.style)
        yield Sheaf(
            [picture.name for picture in some], pdf.getvalue(), edition.spec.png_dpi, plan.style.color
        )
