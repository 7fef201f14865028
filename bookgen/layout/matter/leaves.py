"""The pages of the front and back matter."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.errors import InputError, Key
from bookgen.graphics.marks import Figure, Placed
from bookgen.layout.art.file import Art, open_pages
from bookgen.layout.art.pages import check_whole_page
from bookgen.layout.matter import display
from bookgen.layout.matter.chapters import ContentsEntry, Listed, chapter_body, contents
from bookgen.layout.matter.order import GUIDE, Keyed
from bookgen.layout.matter.own import also_in_series, own_page
from bookgen.layout.page.flow import Block, Flow, chapter_heading, height_of, joined, measure, under_head
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box, Page
from bookgen.layout.page.running_heads import Head, head_for
from bookgen.spec.blocks.matter import OwnPage


class Leaves(NamedTuple):
    """Pages that do not know their numbers yet."""

    kind: str
    pages: Sequence[Page]
    head: Head | None = None
    folios: bool = False
    recto: bool = False
    """In a bound book, they start on a right-hand page."""
    opens: bool = False
    chapters: Sequence[tuple[str, int]] = ()
    """The title of each chapter that starts here, and the index of its page."""
    art: Sequence[Art] = ()


def leaves_of(frame: Frame, entries: Sequence[Keyed], listed: Listed | None) -> list[Leaves]:
    """The contents are still empty here, because their entries come from the finished sequence."""
    leaves: list[Leaves] = []
    for in_guide, group in itertools.groupby(entries, lambda each: each[1] in GUIDE):
        if in_guide:
            leaves += _chapters(frame, [str(name) for _, name in group], listed)
            continue
        for key, entry in group:
            leaves += [_own(frame, entry, key)] if isinstance(entry, OwnPage) else _single(frame, entry, key)
    return leaves


def notes_leaves(frame: Frame, pages: int = 1) -> Leaves:
    head = head_for(frame, frame.words("notes_title"))
    return Leaves("notes", [Page(display.ruled_lines(frame, head.body))] * pages, head, folios=True)


def contents_leaves(frame: Frame, entries: Sequence[ContentsEntry]) -> Leaves:
    title = frame.words("contents_title")
    head = head_for(frame, title)
    flow = Flow(under_head(head), measure(frame))
    flow.pour([*chapter_heading(frame, title, measure(frame)), *contents(frame, entries)])
    return Leaves("contents", flow.pages, head, folios=True, recto=True, opens=True)


def _own(frame: Frame, page: OwnPage, key: Key) -> Leaves:
    chapters = [(page.title, 0)] if page.title else []
    if not page.page:
        figure = own_page(frame, page, key, _above_folio(frame))
        return Leaves("own", [_near_the_top(frame, figure)], folios=True, chapters=chapters)
    sheets = open_pages(page.page, (*key, "page"))
    for art in sheets:
        check_whole_page(art, frame.trim, frame.printable.box(frame.trim, 1), frame.bleeds)
    return Leaves("own", [Page(Figure(0, 0, ()))] * len(sheets), chapters=chapters, art=sheets)


def _also_in_series(frame: Frame, key: Key) -> Leaves:
    """A first volume has notes here, so that its page count and spine stay as later volumes are added."""
    if not (series := frame.spec.series):
        raise InputError.of("this book is in no series", "add `series: {name: ..., volume: 1}`", key)
    if not series.others:
        return notes_leaves(frame)
    figure = also_in_series(frame, series, _above_folio(frame))
    return Leaves("also-in-series", [_near_the_top(frame, figure)], folios=True)


def _above_folio(frame: Frame) -> float:
    return head_for(frame, "").body.bottom


def _near_the_top(frame: Frame, figure: Figure) -> Page:
    place = Placed(figure, (frame.width - figure.width) / 2, 0.3 * (_above_folio(frame) - figure.height))
    return Page(Figure(frame.width, frame.height, [place]))


def _single(frame: Frame, name: str, key: Key) -> list[Leaves]:
    if name == "notes":
        return [notes_leaves(frame)]
    if name == "also-in-series":
        return [_also_in_series(frame, key)]
    if name == "belongs-to":
        return [Leaves(name, [Page(display.belongs_to(frame))])]
    if name == "title":
        return [Leaves(name, [Page(display.title_page(frame))], recto=True)]
    if name == "contents":
        return [contents_leaves(frame, ())]
    if name == "introduction":
        return _chapters(frame, [name], None)
    if name == "copyright":
        width = min(frame.width, 30 * frame.body_size)
        return [Leaves(name, _floated(frame, display.copyright_text(frame, width), width, 1))]
    blocks = display.dedication_text(frame, 0.8 * frame.width)
    return [Leaves(name, _floated(frame, blocks, frame.width, 0.28), recto=True)] if blocks else []


def _floated(frame: Frame, blocks: Sequence[Block], width: float, share_above: float) -> list[Page]:
    """A short text with that share of the spare room above it. A long one runs over several pages."""
    text = joined(blocks)
    if text.height <= frame.height:
        x = (width - text.width) / 2 if frame.theme.anchor == "middle" else 0
        return [
            Page(
                Figure(
                    frame.width, frame.height, [Placed(text, x, share_above * (frame.height - text.height))]
                )
            )
        ]
    flow = Flow(Box(0, 0, width, frame.height), text.width)
    flow.pour(blocks)
    return flow.pages


def _chapters(frame: Frame, names: Sequence[str], listed: Listed | None) -> list[Leaves]:
    """Chapters that share pages. A page belongs to the chapter that is under way at its top."""
    heads = {name: head_for(frame, _title(frame, name)) for name in names}
    body = min(map(under_head, heads.values()), key=lambda box: box.height)
    flow = Flow(body, measure(frame))
    owners: list[str] = []
    starts: list[tuple[str, int]] = []
    for name in names:
        heading = chapter_heading(frame, _title(frame, name), measure(frame))
        if not (text := chapter_body(frame, name, listed, body.height, height_of(heading))):
            continue
        blocks = [*chapter_heading(frame, _title(frame, name), measure(frame), running_on=True), *text]
        if flow.room < min(height_of(blocks), 0.45 * body.height):
            flow.new_page()
            blocks = [*heading, *text]
        starts.append((_title(frame, name), flow.pour(blocks)))
        owners += [name] * (len(flow.pages) - len(owners))
    pages = flow.pages
    leaves: list[Leaves] = []
    for name, group in itertools.groupby(range(len(pages)), owners.__getitem__):
        indices = list(group)
        begun = [(title, index - indices[0]) for title, index in starts if index in indices]
        kind = "rules" if name == "how-to-play" else name
        opens = (_title(frame, name), 0) in begun
        own = [pages[index] for index in indices]
        leaves.append(Leaves(kind, own, heads[name], folios=True, opens=opens, chapters=begun))
    return leaves


def _title(frame: Frame, name: str) -> str:
    return frame.words(f"{name.replace('-', '_')}_title")
