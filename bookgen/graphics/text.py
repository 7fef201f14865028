"""Breaking plain text into lines. Nothing in it is ever read as markup."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Paint, Style, Text

ASCENT, DESCENT = 0.9, 0.28
"""How far ink reaches above and below a baseline, accents included, as shares of the type size."""
LINE = ASCENT + DESCENT

_BLANK = " \t\r\n\u3000"
_IDEOGRAPH = "\u2e80-\u2fff\u3001-\u9fff\uf900-\ufaff\uff01-\uffef\U00020000-\U0003ffff"
_OPENING = "（《〈「『【“‘"
_CLOSING = "，。、；：？！）》〉」』】”’…,.;:?!)"
# Chinese breaks between any two characters, except after an opening mark or before a closing one. A French
# mark that is set off by a space stays with its word too.
_WORD = re.compile(
    f"[{_BLANK}]*(?:« )?[{_OPENING}]*(?:[{_IDEOGRAPH}]|[^{_BLANK}{_IDEOGRAPH}]+)"
    f"(?:[{_CLOSING}]| [:;?!»](?!\\w))*"
)
_CHINESE_TITLE = re.compile("(?:[\u4e00-\u9fff]{1,9}[：，]){0,2}[\u4e00-\u9fff]{1,9}")


class Lines(NamedTuple):
    """Text that has been broken to a width."""

    lines: Sequence[str]
    face: Face
    size: float
    leading: float = LINE
    """From one baseline to the next, as a share of the size."""

    @property
    def height(self) -> float:
        return ((len(self.lines) - 1) * self.leading + LINE) * self.size if self.lines else 0.0

    def marks(self, x: float, top: float, ink: Paint = Ink.TEXT, anchor: Anchor = "start") -> list[Text]:
        return [
            Text(line, x, top + (ASCENT + row * self.leading) * self.size, self.size, self.face, ink, anchor)
            for row, line in enumerate(self.lines)
            if line
        ]

    def figure(self, width: float, ink: Paint = Ink.TEXT, anchor: Anchor = "start") -> Figure:
        return Figure(width, self.height, self.marks(anchored(anchor, width), 0, ink, anchor))


def anchored(anchor: Anchor, room: float) -> float:
    """How much of the room lies before the anchor."""
    return {"start": 0.0, "middle": room / 2, "end": room}[anchor]


def wrap(text: str, width: float, face: Face, size: float, style: Style) -> list[str]:
    """The text's own line breaks are kept. Only a word that is wider than a whole line is split."""
    lines: list[str] = []
    for typed in text.strip().splitlines():
        line, used = "", 0.0
        for word in _pieces(typed, width, face, size, style):
            advance = style.text_width(word, face, size)
            if line and used + advance > width + 1e-6:
                lines.append(line)
                line, used = "", 0.0
            if not line:
                word = word.lstrip(_BLANK)
                advance = style.text_width(word, face, size)
            line, used = line + word, used + advance
        lines.append(line)
    return lines


def _pieces(text: str, width: float, face: Face, size: float, style: Style) -> Iterator[str]:
    for word in _WORD.findall(text.rstrip(_BLANK)):
        if style.text_width(word.lstrip(_BLANK), face, size) <= width + 1e-6:
            yield word
        else:
            yield from re.findall(f"[{_BLANK}]*.[\u0300-\u036f]*", word)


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
    words = _WORD.findall(text.rstrip(_BLANK))
    return max((style.text_width(word.lstrip(_BLANK), face, size) for word in words), default=0.0)


def fit_lines(
    text: str, width: float, height: float, face: Face, largest: float, style: Style, leading: float = LINE
) -> Lines:
    """The largest type that fits with no word split. Failing that, the least type, which may be too tall."""
    widest = widest_word(text, face, 1, style)
    if _CHINESE_TITLE.fullmatch(text) and style.text_width(text, face, largest) > width:
        # With no spaces to show where its words end, it is best broken at its punctuation or not at all.
        clauses = re.split("(?<=[：，])", text)
        text, widest = "\n".join(clauses), max(style.text_width(clause, face, 1) for clause in clauses)
    size = min(largest, width / widest if widest else largest)
    while size > style.min_type:
        if Lines(wrap(text, width, face, size, style), face, size, leading).height <= height + 1e-6:
            break
        size *= 0.94
    size = max(size, style.min_type)
    return Lines(balanced(text, width, face, size, style), face, size, leading)
