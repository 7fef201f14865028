"""The svg/ folder."""

from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports.pictures import pictures
from bookgen.layout.plan.book import Plan
from bookgen.render.svg import SvgPainter


def write_svgs(edition: Edition, plan: Plan, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    painter = SvgPainter(plan.style)
    for name, title, figure in pictures(edition.shown, plan):
        (folder / f"{name}.svg").write_bytes(painter.document(figure, title).encode())
