"""Breaking plain text into lines. Nothing in it is ever read as markup."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

from bookgen.graphics.breaking import BLANKS, graphemes, is_right_to_left, phrases
from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Paint, Style, Text

ASCENT, DESCENT = 0.9, 0.28
"""How far our fonts reach above and below a baseline, accents included, as shares of the type size."""
LINE = ASCENT + DESCENT

_DIRECTION_MARKS = {False: "\u200e", True: "\u200f"}
_CHINESE_TITLE = "(?:[\u4e00-\u9fff]{1,9}[：，]){0,2}[\u4e00-\u9fff]{1,9}"


class Line(str):
    """A line that knows the room it needs, which a tall script or a user's font makes more than usual."""

    ascent: float
    descent: float

    def __new__(cls, text: str, above: float = 0.0, below: float = 0.0) -> Self:
        line = super().__new__(cls, text)
        line.ascent, line.descent = max(above, ASCENT), max(below, DESCENT)
        return line


class Lines(NamedTuple):
    """Text that has been broken to a width."""

    lines: Sequence[str]
    face: Face
    size: float
    leading: float = LINE
    """From one baseline to the next in our fonts, as a share of the size. Taller lines add to it."""

    @classmethod
    def wrapped(
        cls, text: str, width: float, face: Face, size: float, style: Style, leading: float = LINE
    ) -> Self:
        return cls(wrap(text, width, face, size, style), face, size, leading)

    @property
    def ascent(self) -> float:
        """Of the tallest line, so that all are evenly spaced."""
        return max((line.ascent for line in self.lines if isinstance(line, Line)), default=ASCENT)

    @property
    def descent(self) -> float:
        return max((line.descent for line in self.lines if isinstance(line, Line)), default=DESCENT)

    @property
    def height(self) -> float:
        count, between = len(self.lines), self.leading - LINE
        return (count * (self.ascent + self.descent + between) - between) * self.size if count else 0.0

    def marks(self, x: float, top: float, ink: Paint = Ink.TEXT, anchor: Anchor = "start") -> list[Text]:
        ascent = self.ascent
        pitch = ascent + self.descent + self.leading - LINE
        return [
            Text(line, x, top + (ascent + row * pitch) * self.size, self.size, self.face, ink, anchor)
            for row, line in enumerate(self.lines)
            if line
        ]

    def figure(self, width: float, ink: Paint = Ink.TEXT, anchor: Anchor = "start") -> Figure:
        """Text that runs from right to left starts at the right."""
        marks = [
            mark._replace(x=width, anchor="end")
            if anchor == "start" and is_right_to_left(mark.text)
            else mark
            for mark in self.marks(anchored(anchor, width), 0, ink, anchor)
        ]
        return Figure(width, self.height, marks)


def anchored(anchor: Anchor, room: float) -> float:
    """How much of the room lies before the anchor."""
    return {"start": 0.0, "middle": room / 2, "end": room}[anchor]


def wrap(text: str, width: float, face: Face, size: float, style: Style) -> list[str]:
    """The text's own line breaks are kept. Only a word that is wider than a whole line is split."""

    def measure(piece: str) -> float:
        return style.text_width(piece, face, size)

    lines: list[str] = []
    for paragraph in text.strip().splitlines():
        backwards = is_right_to_left(paragraph)
        for line in _filled(paragraph.strip(BLANKS), width + 1e-6, measure):
            # A line is shaped alone, so it must be told of a direction that its first letter belies.
            mark = _DIRECTION_MARKS[backwards] if is_right_to_left(line) != backwards else ""
            lines.append(Line(mark + line, *style.text_reach(line, face)))
    return lines


def left_after(text: str, lines: Sequence[str]) -> str:
    """What remains of a wrapped text once these, its first lines, are set."""
    skipped = BLANKS + "".join(_DIRECTION_MARKS.values())
    for line in lines:
        text = text.lstrip(skipped).removeprefix(line.lstrip(skipped))
    return text.lstrip(BLANKS)


def _filled(paragraph: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    if len(paragraph) < 100 and measure(paragraph) <= width:
        yield paragraph
        return
    pieces, start = list(_pieces(paragraph, width, measure)), 0
    while start < len(pieces):
        end, used = start + 1, measure(pieces[start])
        while end < len(pieces) and used + measure(pieces[end].rstrip(BLANKS)) <= width:
            end, used = end + 1, used + measure(pieces[end])
        # Kerning and joining can make a line wider than its pieces.
        while measure(line := "".join(pieces[start:end]).strip(BLANKS)) > width and end > start + 1:
            end -= 1
        yield line
        start = end


def _pieces(text: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    for phrase in phrases(text):
        whole = "".join(phrase)
        for word in [whole] if measure(whole.rstrip(BLANKS)) <= width else phrase:
            yield from [word] if measure(word.rstrip(BLANKS)) <= width else graphemes(word)


def balanced(text: str, width: float, face: Face, size: float, style: Style) -> list[str]:
    """As many lines as `wrap` gives, but of even length, so that a title never ends in one stranded word."""
    lines = wrap(text, width, face, size, style)
    if not 1 < len(lines) <= 8:
        return lines
    narrow = min(width, widest_word(text, face, size, style))
    for _ in range(6):
        middle = (narrow + width) / 2
        trial = wrap(text, middle, face, size, style)
        if len(trial) == len(lines):
            lines, width = trial, middle
        else:
            narrow = middle
    return lines


def widest_word(text: str, face: Face, size: float, style: Style) -> float:
    words = ("".join(phrase).strip(BLANKS) for phrase in phrases(text))
    return max((style.text_width(word, face, size) for word in words), default=0.0)


def fit_lines(
    text: str, width: float, height: float, face: Face, largest: float, style: Style, leading: float = LINE
) -> Lines:
    """The largest type that fits with no word split. Failing that, the least type, which may be too tall."""
    widest = widest_word(text, face, 1, style)
    is_chinese = not text.isascii() and re.fullmatch(_CHINESE_TITLE, text)
    if is_chinese and style.text_width(text, face, largest) > width:
        # With no spaces to show where its words end, it is best broken at its punctuation or not at all.
        clauses = re.split("(?<=[：，])", text)
        text, widest = "\n".join(clauses), max(style.text_width(clause, face, 1) for clause in clauses)
    size = min(largest, width / widest if widest else largest)
    while size > style.min_type:
        if Lines.wrapped(text, width, face, size, style, leading).height <= height + 1e-6:
            break
        size *= 0.94
    size = max(size, style.min_type)
    return Lines(balanced(text, width, face, size, style), face, size, leading)
