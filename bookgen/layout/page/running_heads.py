"""Running heads and folios, and the masthead that takes the title page's place on a handout."""

import functools
from typing import NamedTuple

from bookgen.graphics.marks import INCH, Anchor, Face, Figure, Ink, Mark, Path, Pen, Placed, Text, polyline
from bookgen.graphics.text import DESCENT, LINE, Lines, anchored, fit_lines
from bookgen.layout.art.fitting import logo, logo_art
from bookgen.layout.matter.series import series_line
from bookgen.layout.page.frame import Frame, is_handout, is_recto
from bookgen.layout.page.page import Box
from bookgen.spec.book import Spec

_HEAD_SCALE = 1.05
_FOLIO_SCALE = 0.85
_RULE_HEIGHT = 3.0


class Head(NamedTuple):
    """The top of every page of one part."""

    frame: Frame
    masthead: Figure | None
    title: Lines
    flush_left: bool = False
    """Even in a bound book, whose titles are on the outer edge."""

    @property
    def rule_top(self) -> float:
        return self._title_top + self.title.height + 0.15 * self.frame.body_size

    @property
    def _title_top(self) -> float:
        return self.masthead.height if self.masthead else 0.0

    @property
    def body(self) -> Box:
        """What the head and the folio leave of the text block."""
        frame = self.frame
        top = self.rule_top + _RULE_HEIGHT + 0.6 * frame.body_size
        foot = LINE * frame.size(_FOLIO_SCALE) + 0.55 * frame.body_size
        return Box(0, top, frame.width, frame.height - top - foot)

    def marks(self, page: int, aside: str) -> list[Mark]:
        """The part's title on the outer edge, and `aside` on the inner edge if there is room for it."""
        frame, title = self.frame, self.title
        outer: Anchor
        inner: Anchor
        outer, inner = ("start", "end") if self.flush_left or is_handout(frame.spec) else _edges(page)
        marks: list[Mark] = [Placed(_rule(frame), 0, self.rule_top)]
        if self.masthead:
            marks.append(Placed(self.masthead))
        marks += title.marks(anchored(outer, frame.width), self._title_top, Ink.ACCENT, outer)
        if aside and not self.flush_left and len(title.lines) == 1:
            size = frame.size(0.85)
            taken = frame.style.text_width(title.lines[0], title.face, title.size) + 2 * size
            if taken + frame.style.text_width(aside, Face.ASIDE, size) <= frame.width:
                x, baseline = anchored(inner, frame.width), self._title_top + title.ascent * title.size
                marks.append(Text(aside, x, baseline, min(size, title.size), Face.ASIDE, Ink.MUTED, inner))
        return marks


def head_for(
    frame: Frame, title: str, name_line: bool = False, scale: float = _HEAD_SCALE, width: float = 0
) -> Head:
    size, width = frame.size(scale), width or frame.width
    # A title that almost fits on one line shrinks; a longer one wraps.
    snug = width / max(frame.style.text_width(title, Face.HEADING, 1), 1e-6)
    largest = min(size, max(snug, frame.size(0.85)))
    lines = fit_lines(title, width, frame.height, Face.HEADING, largest, frame.style)
    return Head(frame, _masthead(frame, name_line) if name_line or is_handout(frame.spec) else None, lines)


def night_date(spec: Spec) -> str:
    """A night that leaves its answers to the next must show the date that they will be listed under."""
    return spec.unsaid_date if spec.defers_answers else ""


def folio(frame: Frame, page: int) -> Text:
    size = frame.size(_FOLIO_SCALE)
    outer, _ = _edges(page)
    x, baseline = anchored(outer, frame.width), frame.height - DESCENT * size
    return Text(str(page), x, baseline, size, Face.HEADING, Ink.TEXT, outer)


def _edges(page: int) -> tuple[Anchor, Anchor]:
    return ("end", "start") if is_recto(page) else ("start", "end")


@functools.lru_cache(maxsize=4)
def _rule(frame: Frame) -> Figure:
    rule = frame.theme.head_rule(frame.width)
    return Figure(rule.width, rule.height, rule.marks, shared=True)


@functools.lru_cache(maxsize=4)
def _masthead(frame: Frame, name_line: bool) -> Figure:
    spec, style, width = frame.spec, frame.style, frame.width
    marks: list[Mark] = []
    height = 0.0
    if is_handout(spec):
        size = frame.size(1.35 if style.large_print else 1.9)
        room = width
        if art := logo_art(spec):
            emblem = logo(art, min(0.55 * INCH, 0.14 * width), style.color)
            marks.append(Placed(emblem, width - emblem.width, 0))
            room, height = width - emblem.width - frame.body_size, emblem.height
        title = fit_lines(spec.title, room, 1.5 * size, Face.DISPLAY, size, style)
        details = (series_line(spec, frame.words), spec.subtitle, night_date(spec), spec.author)
        byline = " · ".join(filter(None, details))
        below = fit_lines(byline, room, 2 * frame.body_size, Face.ASIDE, frame.size(1), style)
        marks += [*title.marks(0, 0, Ink.ACCENT), *below.marks(0, title.height)]
        height = max(height, title.height + below.height)
    if name_line:
        size = frame.size(0.9)
        height += (2.2 if marks else 1.2) * size
        marks += writing_line(frame, frame.words("name_line"), size, 0, 0.56 * width, height)
        marks += writing_line(frame, frame.words("date_line"), size, 0.6 * width, width, height)
        height += 0.6 * size
    return Figure(
        width, height + (0.2 if name_line or frame.style.large_print else 0.5) * frame.body_size, marks
    )


def writing_line(frame: Frame, label: str, size: float, left: float, right: float, y: float) -> list[Mark]:
    """A label, and a line to write on that reaches to `right`."""
    start = min(left + frame.style.text_width(label, Face.LABEL, size) + 0.4 * size, right)
    line = Path((polyline((start, y), (right, y)),), Pen.CELL, stroke=Ink.MUTED)
    return [Text(label, left, y, size, Face.LABEL, Ink.MUTED), line]
