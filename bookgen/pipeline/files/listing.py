"""``listing/``: pictures of the book for its page in an online store."""

from pathlib import Path

from bookgen.edition import Edition
from bookgen.layout.page.page import Box, Page
from bookgen.layout.page.style import BookStyle
from bookgen.layout.page.volume import book_volume
from bookgen.layout.plan.book import Plan
from bookgen.pipeline.files.cover import check_cover
from bookgen.pipeline.files.page_pictures import as_pdf, picks

_LONGER_SIDE = 2560
"""In pixels."""
_MAX_PUZZLE_PAGES = 6


def write_listing(edition: Edition, plan: Plan, folder: Path) -> None:
    """The covers as they look once trimmed, with no blank for the barcode, and pages of each sort."""
    folder.mkdir()
    cover = check_cover(edition.spec, plan)
    sheet, panels = Page(cover.draw(edition.by_section(), barcode=False)), cover.context.panels
    _write_pictures(
        sheet, cover.context.style, {folder / "front.jpg": panels.front, folder / "back.jpg": panels.back}
    )
    volume = book_volume(plan, edition.shown)
    pages = [pick.page for pick in picks(plan) if not pick.separate]
    for kind, most in (("puzzles", _MAX_PUZZLE_PAGES), ("rules", 1), ("answers", 1)):
        for number in [each for each in pages if volume.kind(each) == kind][:most]:
            page = volume.page(number)
            _write_pictures(
                page, plan.style, {folder / f"page-{number:03}.jpg": page.trim or Box(0, 0, *plan.trim)}
            )


def _write_pictures(page: Page, style: BookStyle, boxes: dict[Path, Box]) -> None:
    with as_pdf([page], style) as document:
        scale = _LONGER_SIDE / max(max(box.size) for box in boxes.values())
        image = document[0].render(scale).to_pil().convert("RGB")
    for path, box in boxes.items():
        left, top, width, height = (round(scale * side) for side in box)
        image.crop((left, top, left + width, top + height)).save(path, quality=90, subsampling=0)
