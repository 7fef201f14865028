"""Rules and techniques: each a heading, its text, and a diagram that stays with them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

from bookgen.graphics.marks import Face, Figure, Placed
from bookgen.graphics.text import left_after, wrap
from bookgen.layout.page.flow import (
    Block,
    aligned,
    height_of,
    held,
    joined,
    measure,
    prose,
    spaced,
    subheading,
)
from bookgen.layout.page.frame import Frame
from bookgen.puzzles.api.presenter import Lesson, Presenter
from bookgen.words import Words

LESSON_SCALE = 0.93
_DIAGRAM_WIDTHS = (0.34, 0.38, 0.42, 0.44, 0.46, 0.48, 0.52, 0.56, 0.6, 0.65, 0.7, 0.8, 0.9, 1.0)
"""Shares of the measure, tried in turn until a diagram is legible."""
_USUAL_WIDTH = 0.42
_NARROWEST_TEXT = 11
"""Beside a diagram, in type sizes."""


class Syllabus:
    """What a chapter has taught so far, so that no kind teaches it again."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._titles: dict[str, str] = {}
        self._said: set[str] = set()

    def add(self, presenter: Presenter[Any, Any], lessons: Sequence[Lesson]) -> list[Lesson]:
        """What is new in one kind's lessons, after its reminder of the rest."""
        met = [self._titles[each.topic] for each in lessons if each.topic in self._titles]
        new = [
            each._replace(paragraphs=unsaid)
            for each in lessons
            if each.topic not in self._titles
            and ((unsaid := [text for text in each.paragraphs if text not in self._said]) or each.diagram)
        ]
        self._titles |= {each.topic: each.title for each in new if each.topic}
        self._said.update(text for each in new for text in each.paragraphs)
        return [*presenter.reminder(met, self._words), *new] if met else new


def lesson_blocks(
    frame: Frame, lessons: Sequence[Lesson], height: float, alike: bool, above: float = 0.0
) -> list[Block]:
    """For pages of this height, with so much taken `above` the first lesson.

    Diagrams that are `alike` have one size, but for a few that need more.
    """
    lessons = [_with_figures_tied(lesson) for lesson in lessons]
    rooms = [height - above * (not index) for index in range(len(lessons))]

    @cache
    def at(share: float) -> list[list[Block]]:
        return [_lesson(frame, lesson, room, share) for lesson, room in zip(lessons, rooms, strict=True)]

    def overrun(share: float) -> int:
        return sum(_height(blocks) > room for blocks, room in zip(at(share), rooms, strict=True))

    least = [next(_diagrams(frame, lesson, height), None) for lesson in lessons if alike]
    shares = sorted(share for share, _ in filter(None, least))
    share = shares[3 * len(shares) // 4] if shares else _USUAL_WIDTH
    if shares and not any(
        _fit_in_pairs(each, height) for each, has in zip(at(share), least, strict=True) if has
    ):
        # Each has a page to itself in any case, so the diagrams take the size that fills it and no more.
        share = min(reversed(_DIAGRAM_WIDTHS), key=overrun)
    return [block for each in at(share) for block in each]


def _with_figures_tied(lesson: Lesson) -> Lesson:
    """A digit alone at the start of a line reads as a list's number."""
    caption, *paragraphs = (
        re.sub(r" (?=\d\b)", "\u00a0", text) for text in (lesson.caption, *lesson.paragraphs)
    )
    return lesson._replace(paragraphs=paragraphs, caption=caption)


def _diagrams(
    frame: Frame, lesson: Lesson, height: float, least: float = 0.0
) -> Iterator[tuple[float, Figure]]:
    """Each share of the measure at which it is legible, and leaves room for its heading."""
    room = height - _height(subheading(frame, lesson.title, measure(frame))) - frame.body_size
    for share in _DIAGRAM_WIDTHS:
        diagram = lesson.diagram(share * measure(frame)) if lesson.diagram and share >= least else None
        if diagram and diagram.height <= room:
            yield share, diagram


def _lesson(frame: Frame, lesson: Lesson, height: float, share: float) -> list[Block]:
    if found := next(chain(_diagrams(frame, lesson, height, share), _diagrams(frame, lesson, height)), None):
        return _illustrated(frame, lesson, found[1], height)
    return _lesson_text(frame, lesson.title, lesson.paragraphs, measure(frame))


def _height(blocks: Sequence[Block]) -> float:
    """At the top of a page."""
    return joined(blocks).height


def _fit_in_pairs(blocks: Sequence[Block], height: float) -> bool:
    return _height(blocks) + height_of(blocks) <= height


def _illustrated(frame: Frame, lesson: Lesson, diagram: Figure, height: float) -> list[Block]:
    """The diagram stands beside the text, or else under as many paragraphs as can share its page."""
    width, paragraphs = measure(frame), [*lesson.paragraphs, *filter(None, [lesson.caption])]
    blocks = _beside(frame, lesson._replace(paragraphs=paragraphs), diagram)
    if blocks and blocks[0].figure.height <= height:
        return blocks
    under = Block(aligned(diagram, width, frame.theme.anchor), frame.body_size)
    for count in range(len(paragraphs), -1, -1):
        blocks = [*held(_lesson_text(frame, lesson.title, paragraphs[:count], width)), under]
        if _height(blocks) <= height:
            break
    if lesson.caption and count == len(lesson.paragraphs):
        # It takes two pages anyway. The example follows the diagram, so the text may fill the page before.
        blocks = [*_lesson_text(frame, lesson.title, lesson.paragraphs, width), under]
    return [*blocks, *prose(frame, "\n\n".join(paragraphs[count:]), width, LESSON_SCALE)]


def _beside(frame: Frame, lesson: Lesson, diagram: Figure) -> list[Block]:
    """The text stands beside the diagram as far as its foot, and the rest runs on under both."""
    width, drop = measure(frame), 0.3 * frame.body_size
    narrow = width - max(diagram.width, 0.3 * width) - 1.2 * frame.body_size
    if narrow < _NARROWEST_TEXT * frame.size(LESSON_SCALE):
        return []
    count, foot = 0, drop + diagram.height
    blocks = subheading(frame, lesson.title, narrow)
    while count < len(lesson.paragraphs) and _height(blocks) < diagram.height - frame.body_size:
        count += 1
        blocks = _lesson_text(frame, lesson.title, lesson.paragraphs[:count], narrow)
    if count:
        blocks = _let_out(frame, blocks, lesson.paragraphs[count - 1], narrow, foot + drop)
    text = joined(blocks)
    marks = [Placed(text), Placed(diagram, width - diagram.width, drop)]
    pair = Block(Figure(width, max(text.height, foot), marks), 1.3 * frame.body_size)
    return [pair, *prose(frame, "\n\n".join(lesson.paragraphs[count:]), width, LESSON_SCALE)]


def _let_out(frame: Frame, blocks: list[Block], last: str, narrow: float, foot: float) -> list[Block]:
    """The lines of the `last` paragraph that start below `foot` take the whole measure."""
    lines = [line for line in wrap(last, narrow, Face.BODY, frame.size(LESSON_SCALE), frame.style) if line]
    under = sum(_height(blocks[:-back]) >= foot for back in range(1, len(lines)))
    if not under:
        return blocks
    rest = prose(frame, left_after(last, lines[:-under]), measure(frame), LESSON_SCALE)
    return [*blocks[:-under], *spaced(rest, blocks[-under].space)]


def _lesson_text(frame: Frame, title: str, paragraphs: Sequence[str], width: float) -> list[Block]:
    text = prose(frame, "\n\n".join(paragraphs), width, LESSON_SCALE)
    return subheading(frame, title, width) + spaced(text, 0.35 * frame.body_size)
