"""Pages as a PDF file. The same pages always give the same bytes, and every font is embedded."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

from bookgen.drawing import Figure
from bookgen.layout.look import BookLook
from bookgen.layout.page import Bookmark, Link, Metadata, Page
from bookgen.render.pdf_file import PdfFile, Raw, stream
from bookgen.render.pdf_marks import Painter


def write_pdf(
    file: BinaryIO, pages: Iterable[Page | Figure], look: BookLook, metadata: Metadata | None = None
) -> None:
    """Write each page as it comes. Without `metadata` the file has no links or bookmarks either."""
    pdf = PdfFile(file)
    painter = Painter(pdf, look)
    tree = pdf.reserve()
    # A link may lead to a page that is still to come, so a page gets its object number when first named.
    objects: dict[int, int] = defaultdict(pdf.reserve)
    count = 0
    for count, page in enumerate(pages, 1):
        figure, links = (page, ()) if isinstance(page, Figure) else page
        operators, resources = painter.paint(figure)
        content = pdf.write(stream(f"1 0 0 1 0 {figure.height:.3f} cm\n{operators}"))
        entries = (
            f"/Type/Page/Parent {tree} 0 R/MediaBox[0 0 {figure.width:.3f} {figure.height:.3f}]"
            f"/Resources{resources}/Contents {content} 0 R"
        )
        if metadata and links:
            entries += f"/Annots[{''.join(_link(link, figure.height, objects) for link in links)}]"
        pdf.write(_dictionary(entries), objects[count])
    kids = "\n".join(f"{objects[page]} 0 R" for page in range(1, count + 1))
    pdf.write(_dictionary(f"/Type/Pages/Count {count}/Kids[{kids}]"), tree)
    for font in pdf.document.delayedFonts:
        font.addObjects(pdf.document)
    catalog = f"/Type/Catalog/Pages {tree} 0 R"
    if metadata:
        catalog += f"/Lang({metadata.language})/ViewerPreferences<</DisplayDocTitle true>>"
        if metadata.bookmarks:
            catalog += f"/Outlines {_outline(pdf, metadata.bookmarks, objects)} 0 R"
    pdf.close(pdf.write(_dictionary(catalog)), pdf.write(_info(metadata)) if metadata else None)


def _dictionary(entries: str) -> Raw:
    return Raw(f"<<{entries}>>".encode())


def _string(text: str) -> str:
    """In hexadecimal, so that nothing in a user's text can be read as PDF syntax."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _link(link: Link, page_height: float, objects: Mapping[int, int]) -> str:
    x, y, width, height, page = link
    box = f"{x:.0f} {page_height - y - height:.0f} {x + width:.0f} {page_height - y:.0f}"
    return f"<</Type/Annot/Subtype/Link/Rect[{box}]/Border[0 0 0]/Dest[{objects[page]} 0 R/Fit]>>"


def _outline(pdf: PdfFile, bookmarks: Sequence[Bookmark], objects: Mapping[int, int]) -> int:
    root = pdf.reserve()
    items = [pdf.reserve() for _ in bookmarks]
    for index, (title, page) in enumerate(bookmarks):
        entries = f"/Title{_string(title)}/Parent {root} 0 R/Dest[{objects[page]} 0 R/Fit]"
        entries += f"/Prev {items[index - 1]} 0 R" if index else ""
        entries += f"/Next {items[index + 1]} 0 R" if index + 1 < len(items) else ""
        pdf.write(_dictionary(entries), items[index])
    ends = f"/First {items[0]} 0 R/Last {items[-1]} 0 R"
    return pdf.write(_dictionary(f"/Type/Outlines/Count {len(items)}{ends}"), root)


def _info(metadata: Metadata) -> Raw:
    fields = {
        "Title": metadata.title,
        "Author": metadata.author,
        "Subject": metadata.subject,
        "Creator": "bookgen",
        "Producer": "ReportLab PDF Library",
    }
    return _dictionary("".join(f"/{key}{_string(text)}" for key, text in fields.items() if text))
