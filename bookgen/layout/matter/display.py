"""Pages that stand alone: the title page, the openers, the copyright page, the dedication and notes."""

from collections.abc import Sequence
from typing import NamedTuple

from bookgen.errors import InputError, Key
from bookgen.graphics.marks import INCH, Face, Figure, Ink, Mark, Path, Pen, Placed, polyline
from bookgen.graphics.text import Lines, balanced, fit_lines
from bookgen.layout.art.file import Art
from bookgen.layout.art.fitting import logo, logo_art
from bookgen.layout.matter.series import series_line
from bookgen.layout.page.captions import level_meter
from bookgen.layout.page.flow import Block, aligned, joined, prose
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box
from bookgen.layout.page.theme import Stage

_SHRINKING = (1.0, 0.85, 0.7, 0.55, 0.4, 0.25)


class Display(NamedTuple):
    """The words of a title page or an opener, from the top."""

    title: str
    key: Key
    """Where in the spec to shorten them."""
    eyebrow: str = ""
    subtitle: str = ""
    stars: int = 0
    credit: str = ""
    note: str = ""
    logo: Art | None = None


def title_page(frame: Frame) -> Figure:
    spec = frame.spec
    words = Display(
        spec.title,
        ("title",),
        eyebrow=series_line(spec, frame.words),
        subtitle=spec.subtitle or "",
        logo=logo_art(spec),
        credit=spec.author or "",
        note=spec.publisher or "",
    )
    stage = frame.theme.title_stage(frame.width, frame.height, frame.style)
    return _staged(frame, words, stage, min(0.135 * frame.width, 0.1 * frame.height))


def belongs_to(frame: Frame) -> Figure:
    stage = frame.theme.opener_stage(frame.width, frame.height, frame.style)
    x, y, width, height = stage.credits
    line = Path(
        (polyline((x, y + 0.15 * height), (x + width, y + 0.15 * height)),), Pen.CELL, stroke=Ink.MUTED
    )
    words = Display(frame.words("belongs_to_title"), ("words", "belongs_to_title"))
    return _staged(
        frame,
        words,
        stage._replace(marks=[*stage.marks, line]),
        min(0.085 * frame.width, 0.06 * frame.height),
    )


def opener(frame: Frame, words: Display) -> Figure:
    stage = frame.theme.opener_stage(frame.width, frame.height, frame.style)
    return _staged(frame, words, stage, min(0.11 * frame.width, 0.08 * frame.height))


def _staged(frame: Frame, words: Display, stage: Stage, largest: float) -> Figure:
    """The words shrink until they fit. If that is not enough, the decoration makes way for them."""
    for shrink in _SHRINKING:
        upper = joined(_upper(frame, words, stage.words.width, largest, shrink))
        lower = joined(_lower(frame, words, stage.credits.width, shrink))
        if upper.height <= stage.words.height and lower.height <= stage.credits.height:
            marks = [*stage.marks, _within(upper, stage.words, 0.5), _within(lower, stage.credits, 0.3)]
            return Figure(frame.width, frame.height, marks)
    for shrink in _SHRINKING:
        blocks = _upper(frame, words, frame.width, largest, shrink) + _lower(
            frame, words, frame.width, shrink
        )
        if (plain := joined(blocks)).height <= frame.height:
            return Figure(
                frame.width, frame.height, [_within(plain, Box(0, 0, frame.width, frame.height), 0.3)]
            )
    cause = f"this and the words that go with it overflow a page, even at {frame.style.min_type:g} pt"
    raise InputError.of(cause, "shorten them, or use a larger print.trim", words.key)


def _within(figure: Figure, box: Box, share_above: float) -> Placed:
    return Placed(figure, box.x, box.y + share_above * (box.height - figure.height))


def _upper(frame: Frame, words: Display, width: float, largest: float, shrink: float) -> list[Block]:
    theme, size = frame.theme, max(largest * shrink, frame.style.min_type)
    title = fit_lines(words.title, width, frame.height, Face.DISPLAY, size, frame.style, leading=1.12)
    emblem = [logo(words.logo, 0.75 * INCH * max(shrink, 0.5), frame.style.color)] if words.logo else []
    blocks = [
        *(Block(aligned(each, width, theme.anchor)) for each in emblem),
        *(Block(Figure(width, 0.4 * size, ())) for _ in emblem),
        *_line(frame, words.eyebrow, width, Face.ASIDE, 1.3 * shrink, 0, Ink.MUTED),
        Block(title.figure(width, Ink.ACCENT, theme.anchor), 0.15 * size),
        Block(aligned(theme.divider(size), width, theme.anchor), 0.35 * size),
        *_line(frame, words.subtitle, width, Face.ASIDE, 1.55 * shrink, 0.45 * size),
    ]
    if stars := level_meter(frame, words.stars, min(frame.size(1.7 * shrink), width / 6)):
        blocks.append(Block(aligned(stars, width, theme.anchor), 0.4 * size))
    return blocks


def _lower(frame: Frame, words: Display, width: float, shrink: float) -> list[Block]:
    return [
        *_line(frame, words.credit, width, Face.HEADING, 1.5 * shrink, frame.body_size),
        *_line(frame, words.note, width, Face.BODY, 1.05 * shrink, 0.7 * frame.body_size),
    ]


def _line(
    frame: Frame, text: str, width: float, face: Face, scale: float, space: float, ink: Ink = Ink.TEXT
) -> list[Block]:
    # Large print starts from so large a body that the usual steps would dwarf the title.
    size = frame.size(min(scale, 1.25) if frame.style.large_print else scale)
    lines = Lines(balanced(text, width, face, size, frame.style), face, size, 1.3)
    return [Block(lines.figure(width, ink, frame.theme.anchor), space)] if text else []


def copyright_text(frame: Frame, width: float) -> list[Block]:
    """Only what the spec gives: what the user left out is left out."""
    spec, words = frame.spec, frame.words
    holder = spec.author or spec.publisher or ""
    notice = words("copyright_notice", year=spec.date.year, holder=holder) if spec.date else ""
    own_notice = "©" in (spec.copyright or "")
    paragraphs: Sequence[str | None] = (
        spec.subtitle,
        series_line(spec, words),
        "" if own_notice else notice,
        spec.copyright or words("rights_reserved"),
        spec.publisher and words("published_by", publisher=spec.publisher),
        spec.isbn and words("isbn_line", isbn=spec.isbn),
    )
    blocks = prose(frame, spec.title, width, 0.85, Face.HEADING)
    for paragraph in filter(None, paragraphs):
        blocks += prose(frame, paragraph, width, 0.85)
    return blocks


def dedication_text(frame: Frame, width: float) -> list[Block]:
    return prose(frame, frame.spec.dedication or "", width, 1.15, Face.ASIDE, frame.theme.anchor)


def ruled_lines(frame: Frame, body: Box) -> Figure:
    pitch = max(2.3 * frame.body_size, 24)
    heights = [body.y + row * pitch for row in range(1, int((body.height - 1) / pitch) + 1)]
    lines = tuple(polyline((0, y), (body.width, y)) for y in heights)
    marks: list[Mark] = [Path(lines, Pen.CELL, stroke=Ink.DEEP_SHADE)]
    return Figure(frame.width, frame.height, marks)
