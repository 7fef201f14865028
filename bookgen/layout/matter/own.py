"""The user's own pages, and the list of the series' other books. Each is one page."""

from collections.abc import Sequence

from bookgen.errors import InputError, Key
from bookgen.graphics.marks import INCH, MM, Anchor, Face, Figure, Ink
from bookgen.graphics.qr import qr_code
from bookgen.graphics.text import Lines, wrap
from bookgen.layout.art.file import open_art
from bookgen.layout.art.fitting import inset
from bookgen.layout.matter.series import title_and_volume
from bookgen.layout.page.flow import (
    Block,
    aligned,
    chapter_heading,
    joined,
    line_blocks,
    measure,
    prose,
    spaced,
)
from bookgen.layout.page.frame import Frame
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.blocks.matter import OwnPage, Series, SeriesBook

MAX_LINK_BYTES = 300
"""This makes a code of 69 modules a side. Phones struggle with denser ones on a curved page."""

_QR_SIDE, _MIN_MODULE = 1.8 * INCH, 0.6 * MM
_LONGEST_TYPED_LINK = 80
_MIN_PICTURE = 1.5 * INCH
_MAX_CENTRED_LINES = 6


def own_page(frame: Frame, page: OwnPage, key: Key, height: float) -> Figure:
    """The picture gives way to the text, as far as it can."""
    width, gap = measure(frame), 1.5 * frame.body_size
    heading = chapter_heading(frame, page.title, width) if page.title else []
    text = prose(frame, page.text or "", width)
    short = len(text) <= _MAX_CENTRED_LINES
    anchor = frame.theme.anchor
    if short:
        narrow = prose(frame, page.text or "", min(width, 27 * frame.body_size), 1.1, anchor=anchor)
        text = [block._replace(figure=aligned(block.figure, width, anchor)) for block in narrow]
    text = spaced(text, gap)
    code = _code(frame, page.qr, (*key, "qr"), anchor) if page.qr else []
    art = open_art(page.image, (*key, "image")) if page.image else None
    room = height - joined([*heading, *text, *code]).height - gap * bool(art)
    if (over := (_MIN_PICTURE / max(art.aspect, 1) if art else 0) - room) > 0:
        raise _overflow(page, key, 1 - over / joined(text).height if text else 0)
    picture = []
    if art:
        tallest = min(room, 0.42 * height) if text or code else room
        figure = inset(art, Size(width, tallest), _MIN_PICTURE, frame.style.color)
        picture = [Block(aligned(figure, width, anchor), gap)]
    return joined([*heading, *picture, *text, *code])


def _overflow(page: OwnPage, key: Key, share_that_fits: float) -> InputError:
    if page.text and share_that_fits > 0:
        fitting = int(0.95 * share_that_fits * len(page.text))
        fix = f"cut it to about {fitting:,} characters, or go on in a further entry, as in - {{text: ...}}"
        return InputError.of("this text does not fit on its page", fix, (*key, "text"))
    return InputError.of(
        "this does not fit on one page", "shorten the title, or share it between two entries", key
    )


def _code(frame: Frame, link: str, key: Key, anchor: Anchor) -> list[Block]:
    """A short link is also spelt out, for a reader with no phone at hand."""
    width, size, length = measure(frame), frame.size(0.85), len(link.encode())
    fix = "use a shorter link: what follows its ? can often go"
    if length > MAX_LINK_BYTES:
        cause = f"this link is too long for a legible QR code: {length:,} bytes, past {MAX_LINK_BYTES}"
        raise InputError.of(cause, fix, key)
    code = qr_code(link, min(_QR_SIDE, width - 1), _MIN_MODULE)
    if code.width > width:
        raise InputError.of("this link is too long for a legible QR code on so small a page", fix, key)
    typed = wrap(link if length <= _LONGEST_TYPED_LINK else "", width, Face.LABEL, size, frame.style)
    spelt = line_blocks(Lines(typed, Face.LABEL, size), width, 0.2 * size, Ink.MUTED, anchor)
    return [Block(aligned(code, width, anchor), 0.6 * size), *spelt]


def also_in_series(frame: Frame, series: Series, height: float) -> Figure:
    """Too long a list loses its subtitles, and then the volumes that are furthest from this one."""
    width, books = measure(frame), series.others
    heading = chapter_heading(frame, frame.words("also_in_series_title"), width)
    nearest = sorted(books, key=lambda book: abs((book.volume or 0) - (series.volume or 0)))
    most = min(len(books), int(height / frame.body_size))
    for count, subtitles in ((most, True), *((count, False) for count in range(most, -1, -1))):
        shown = set(nearest[:count])
        blocks = [block for book in books if book in shown for block in _listed(frame, book, subtitles)]
        if count < len(books):
            more = frame.words("also_in_series_more", count=len(books) - count)
            blocks += prose(frame, more, width, 1, Face.ASIDE, frame.theme.anchor)
        if (figure := joined([*heading, *blocks])).height <= height:
            break
    return figure


def _listed(frame: Frame, book: SeriesBook, subtitle: bool) -> Sequence[Block]:
    width, anchor = measure(frame), frame.theme.anchor
    title, volume = title_and_volume(book.title, book.volume, frame.words)
    name = book.title if title != book.title else " · ".join(filter(None, (title, volume)))
    first, *rest = prose(frame, name or " ", width, 1.15 if subtitle else 1, Face.HEADING, anchor) or [
        Block(Figure(0, 0, ()))
    ]
    below = prose(frame, book.subtitle or "", width, 0.95, Face.ASIDE, anchor) if subtitle else []
    space = (1.4 if subtitle else 0.5) * frame.body_size
    return [
        first._replace(space=space),
        *rest,
        *(block._replace(space=0.2 * frame.body_size) for block in below),
    ]
