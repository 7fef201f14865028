"""The front matter: which pages a book has before its puzzles, and the parts that they make."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Figure, Placed
from bookgen.layout.matter import display
from bookgen.layout.matter.chapters import Entry, Listed, chapter_body, contents
from bookgen.layout.page.flow import Block, Flow, chapter_heading, height_of, joined, measure, under_head
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box, Page
from bookgen.layout.page.running_heads import Head, head_for
from bookgen.layout.plan.printers import PRINTERS
from bookgen.spec.book import Spec

GUIDE = ("how-to-play", "levels", "techniques")
"""What ``rules`` stands for. These chapters run on from one another."""

_PUZZLES_WORTH_CONTENTS = 60


class Leaves(NamedTuple):
    """Pages of front matter that do not know their numbers yet."""

    kind: str
    pages: Sequence[Page]
    head: Head | None = None
    folios: bool = False
    recto: bool = False
    """In a bound book, they start on a right-hand page."""
    opens: bool = False
    chapters: Sequence[tuple[str, int]] = ()
    """The title of each chapter that starts here, and the index of its page."""


def front_matter_names(spec: Spec) -> list[str]:
    if spec.front_matter == ():
        return []
    chosen = list(spec.front_matter or _default_names(spec))
    # Text that the user wrote for the book is printed even if a shared house style does not list it.
    for name, text, after in (
        ("dedication", spec.dedication, ("title", "copyright")),
        ("introduction", spec.introduction, ("title", "copyright", "dedication", "contents")),
    ):
        if text and name not in chosen:
            chosen.insert(len(list(itertools.takewhile(after.__contains__, chosen))), name)
    return list(dict.fromkeys(part for name in chosen for part in (GUIDE if name == "rules" else (name,))))


def _default_names(spec: Spec) -> Iterator[str]:
    shop = PRINTERS[spec.print.printer].shop
    yield "title"
    if shop or spec.copyright or spec.isbn or spec.publisher:
        yield "copyright"
    if len(spec.sections) > 1 and (shop or spec.count >= _PUZZLES_WORTH_CONTENTS):
        yield "contents"
    yield "rules"


def front_matter(frame: Frame, listed: Listed | None) -> list[Leaves]:
    """The contents are still empty here, because their entries come from the finished sequence."""
    leaves: list[Leaves] = []
    for in_guide, names in itertools.groupby(front_matter_names(frame.spec), GUIDE.__contains__):
        if in_guide:
            leaves += _chapters(frame, list(names), listed)
        else:
            leaves += (each for name in names for each in _single(frame, name))
    return leaves


def contents_leaves(frame: Frame, entries: Sequence[Entry]) -> Leaves:
    title = frame.words("contents_title")
    head = head_for(frame, title)
    flow = Flow(under_head(head), measure(frame))
    flow.pour([*chapter_heading(frame, title, measure(frame)), *contents(frame, entries)])
    return Leaves("contents", flow.pages, head, folios=True, recto=True, opens=True)


def _single(frame: Frame, name: str) -> list[Leaves]:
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
        if not (text := chapter_body(frame, name, listed, body.height)):
            continue
        blocks = [*chapter_heading(frame, _title(frame, name), measure(frame)), *text]
        if flow.room < min(height_of(blocks), 0.45 * body.height):
            flow.new_page()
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
