"""Rules and techniques: each a heading, its text, and a diagram that stays with them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from bookgen.graphics.marks import Figure, Placed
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


def lesson_blocks(frame: Frame, lessons: Sequence[Lesson], height: float, alike: bool) -> list[Block]:
    """For pages of this height. Diagrams that are `alike` have one size, but for a few that need more."""
    lessons = [_with_figures_tied(lesson) for lesson in lessons]
    least = [next(_diagrams(frame, lesson, height), None) for lesson in lessons]
    shares = sorted(share for share, _ in filter(None, least))
    usual = shares[3 * len(shares) // 4] if alike and shares else _USUAL_WIDTH
    blocks = _all(frame, lessons, height, usual)
    if (
        alike
        and shares
        and not any(_fit_in_pairs(each, height) for each, has in zip(blocks, least, strict=True) if has)
    ):
        # Each has a page to itself in any case, so the diagrams grow to fill it.
        for share in (share for share in _DIAGRAM_WIDTHS if share > usual):
            larger = _all(frame, lessons, height, share)
            if any(_height(new) > max(_height(old), height) for old, new in zip(blocks, larger, strict=True)):
                break
            blocks = larger
    return [block for each in blocks for block in each]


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


def _all(frame: Frame, lessons: Sequence[Lesson], height: float, share: float) -> list[list[Block]]:
    blocks = []
    for lesson in lessons:
        found = next(chain(_diagrams(frame, lesson, height, share), _diagrams(frame, lesson, height)), None)
        text = _lesson_text(frame, lesson.title, lesson.paragraphs, measure(frame))
        blocks.append(_illustrated(frame, lesson, found[1], height) if found else text)
    return blocks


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
    return [*blocks, *prose(frame, "\n\n".join(paragraphs[count:]), width, LESSON_SCALE)]


def _beside(frame: Frame, lesson: Lesson, diagram: Figure) -> list[Block]:
    """As many paragraphs as reach the foot of the diagram stand beside it, and the rest run on under both."""
    width, drop = measure(frame), 0.3 * frame.body_size
    narrow = width - max(diagram.width, 0.3 * width) - 1.2 * frame.body_size
    if narrow < _NARROWEST_TEXT * frame.size(LESSON_SCALE):
        return []
    count = 0
    text = joined(subheading(frame, lesson.title, narrow))
    while count < len(lesson.paragraphs) and text.height < diagram.height - frame.body_size:
        count += 1
        text = joined(_lesson_text(frame, lesson.title, lesson.paragraphs[:count], narrow))
    marks = [Placed(text), Placed(diagram, width - diagram.width, drop)]
    pair = Block(Figure(width, max(text.height, drop + diagram.height), marks), 1.3 * frame.body_size)
    return [pair, *prose(frame, "\n\n".join(lesson.paragraphs[count:]), width, LESSON_SCALE)]


def _lesson_text(frame: Frame, title: str, paragraphs: Sequence[str], width: float) -> list[Block]:
    text = prose(frame, "\n\n".join(paragraphs), width, LESSON_SCALE)
    return subheading(frame, title, width) + spaced(text, 0.35 * frame.body_size)
