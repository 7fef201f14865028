"""Running text: blocks poured down one page after another."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Placed, Style
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import LINE, Line, Lines, anchored, fit_lines, wrap
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box, Link, Page
from bookgen.layout.page.running_heads import Head

LEADING = 1.4
_LONGEST_LINE = 40
"""In type sizes. The eye loses its place on the way back along a longer one."""
_SHORTEST_ENDING, _LONGEST_ENDING, _MOST_STRETCH = 0.2, 0.6, 0.1
"""Shares of a page's height."""
NO_BREAK_SPACE = "\u00a0"


class Block(NamedTuple):
    """Something that is never split between pages."""

    figure: Figure
    space: float = 0.0
    """Above it, unless it starts a page."""
    holds_next: bool = False
    leads_to: int | None = None
    stretches: bool = False
    """The space above it takes a share of what a full page has to spare."""


class Flow:
    """Pages whose blocks stand in one column in the middle of `body`."""

    def __init__(self, body: Box, width: float) -> None:
        self._body = body
        self._x = body.x + (body.width - width) / 2
        self._pages: list[list[tuple[Block, float]]] = []
        self._used = 0.0

    @property
    def pages(self) -> list[Page]:
        return [self._page(blocks) for blocks in self._pages]

    @property
    def room(self) -> float:
        return self._body.height - self._used if self._pages else 0.0

    def new_page(self) -> None:
        self._pages.append([])
        self._used = 0.0

    def pour(self, blocks: Sequence[Block]) -> int:
        """Returns the index of the page that the first block lands on."""
        landed, blocks = [], _with_ending_held(blocks, self._body.height)
        for index, block in enumerate(blocks):
            needed = _held_height(blocks, index)
            if needed - block.space > self._body.height:
                needed = block.space + block.figure.height
            if not self._pages:
                self.new_page()
            elif self._used and needed > self.room + 1e-6:
                self._spread()
                self.new_page()
            self._used += block.space if self._used else 0.0
            self._pages[-1].append((block, self._body.y + self._used))
            self._used += block.figure.height
            landed.append(len(self._pages) - 1)
        return landed[0]

    def _spread(self) -> None:
        """The foot of the page keeps one share."""
        page = self._pages[-1]
        shares = 1 + sum(block.stretches for block, _ in page[1:])
        extra, shift = min(max(self.room, 0.0) / shares, _MOST_STRETCH * self._body.height), 0.0
        for index, (block, y) in enumerate(page[1:], 1):
            shift += extra * block.stretches
            page[index] = block, y + shift

    def _page(self, blocks: Sequence[tuple[Block, float]]) -> Page:
        marks = [Placed(block.figure, self._x, y) for block, y in blocks]
        links = [
            Link(self._x, y, block.figure.width, block.figure.height, block.leads_to)
            for block, y in blocks
            if block.leads_to
        ]
        return Page(Figure(self._body.width, self._body.bottom, marks), links)


def _with_ending_held(blocks: Sequence[Block], height: float) -> Sequence[Block]:
    """So that a last page has more than a few lines, unless that would empty the page before."""
    start = len(blocks) - 1
    while start and (height_of(blocks[start:]) < _SHORTEST_ENDING * height or blocks[start - 1].holds_next):
        start -= 1
    if height_of(blocks[start:]) > _LONGEST_ENDING * height:
        return blocks
    return [*blocks[:start], *held(blocks[start:-1]), blocks[-1]]


def _held_height(blocks: Sequence[Block], start: int) -> float:
    end = start
    while blocks[end].holds_next and end + 1 < len(blocks):
        end += 1
    return height_of(blocks[start : end + 1])


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.space + block.figure.height for block in blocks)


def joined(blocks: Sequence[Block]) -> Figure:
    return stacked([block.figure for block in blocks], [block.space for block in blocks])


def under_head(head: Head) -> Box:
    """Text needs more air under a running head than a row of captions does."""
    x, y, width, height = head.body
    air = 0.7 * head.frame.body_size
    return Box(x, y + air, width, height - air)


def measure(frame: Frame) -> float:
    """The width of running text."""
    return min(frame.width, _LONGEST_LINE * frame.body_size)


def aligned(figure: Figure, width: float, anchor: Anchor) -> Figure:
    return Figure(width, figure.height, [Placed(figure, anchored(anchor, width - figure.width))])


def line_blocks(
    lines: Lines, width: float, space: float, ink: Ink = Ink.TEXT, anchor: Anchor = "start"
) -> list[Block]:
    """A block a line, held so that neither the first line nor the last is left alone on a page."""
    last, between = len(lines.lines) - 1, (lines.leading - LINE) * lines.size
    return [
        Block(
            lines._replace(lines=[line]).figure(width, ink, anchor),
            between if row else space,
            holds_next=row < last and row in (0, last - 1),
        )
        for row, line in enumerate(lines.lines)
    ]


@functools.lru_cache(maxsize=512)
def paragraph_lines(text: str, width: float, face: Face, size: float, style: Style) -> Sequence[str]:
    """A last word that would have a line to itself takes the word before along."""
    lines = wrap(text, width, face, size, style)
    if len(lines) < 2 or len(lines[-1].split()) > 1 or lines[-2].count(" ") < 2:
        return lines
    if not text.rstrip().endswith(f" {lines[-1]}"):
        return lines
    *first, last = wrap(NO_BREAK_SPACE.join(text.rstrip().rsplit(" ", 1)), width, face, size, style)
    if len(first) >= len(lines) or NO_BREAK_SPACE not in last:
        return lines
    return [*first, Line(" ".join(last.rsplit(NO_BREAK_SPACE, 1)), *style.text_reach(last, face))]


def prose(
    frame: Frame, text: str, width: float, scale: float = 1, face: Face = Face.BODY, anchor: Anchor = "start"
) -> list[Block]:
    """Paragraphs, with every line break kept as it was typed."""
    size = frame.size(scale)
    gap, between = 0.8 * size, (LEADING - LINE) * size
    typed = [paragraph_lines(line, width, face, size, frame.style) for line in text.strip().splitlines()]
    # YAML's folded style leaves no empty line between paragraphs, so there each break ends one.
    folded = all(typed) and any(len(lines) > 1 for lines in typed)
    blocks: list[Block] = []
    for index, lines in enumerate(typed):
        space = gap if folded or not index or not typed[index - 1] else between
        blocks += line_blocks(Lines(lines, face, size, LEADING), width, space, anchor=anchor)
    return blocks


def spaced(text: list[Block], above: float) -> list[Block]:
    return [block._replace(space=above) for block in text[:1]] + text[1:]


def held(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(holds_next=True) for block in blocks]


def chapter_heading(frame: Frame, title: str, width: float, running_on: bool = False) -> list[Block]:
    """One that runs on from another chapter, down the same page, takes less room."""
    theme, size = frame.theme, frame.size(1.5 if frame.style.large_print else 2.1)
    lines = fit_lines(title, width, 2.5 * size, Face.DISPLAY, size, frame.style)
    divider = aligned(theme.divider(size), width, theme.anchor)
    heading = line_blocks(lines, width, 1.1 * size, Ink.ACCENT, theme.anchor)
    if running_on:
        return held(heading)
    return held([*heading, Block(divider, 0.3 * size), Block(Figure(width, 0.15 * size, ()))])


def subheading(frame: Frame, title: str, width: float) -> list[Block]:
    size = frame.size(1.1 if frame.style.large_print else 1.25)
    lines = Lines.wrapped(title, width, Face.HEADING, size, frame.style)
    return held(line_blocks(lines, width, 1.3 * size, Ink.ACCENT))
