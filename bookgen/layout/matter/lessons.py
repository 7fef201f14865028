"""Rules and techniques: each a heading, its text, and a diagram that stays with them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

from bookgen.graphics.marks import Face, Figure, Placed
from bookgen.graphics.text import left_after
from bookgen.layout.page.flow import (
    NO_BREAK_SPACE,
    Block,
    aligned,
    height_of,
    held,
    joined,
    measure,
    paragraph_lines,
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
_ROOMY_TEXT = 22
"""What a diagram that is larger than it need be leaves of the measure, in type sizes."""
_FULL_PAGE = 0.88
"""Of its height, for diagrams. The rest is for the space between them, and for texts that are longer."""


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
    lessons = [_prepared(lesson) for lesson in lessons]
    rooms = [height - above * (not index) for index in range(len(lessons))]

    @cache
    def at(index: int, share: float) -> list[Block]:
        return _lesson(frame, lessons[index], rooms[index], share)

    least = {
        index: found
        for index, lesson in enumerate(lessons)
        if alike and (found := next(_diagrams(frame, lesson, height), None))
    }
    share = _common_share(frame, [share for share, _ in least.values()], height) if least else _USUAL_WIDTH
    if least and not any(_fit_in_pairs(at(index, share), height) for index in least):
        # Each has a page to itself in any case, so the diagrams take the size that fills it and no more.
        share = _DIAGRAM_WIDTHS[-1]
        for index, (own, _) in least.items():
            tried = (each for each in reversed(_DIAGRAM_WIDTHS) if own <= each <= max(share, own))
            fitting = (each for each in tried if _height(at(index, each)) <= rooms[index])
            share = min(share, next(fitting, share))
    blocks: list[Block] = []
    for index in range(len(lessons)):
        first, *rest = at(index, share)
        blocks += [first._replace(stretches=index - 1 in least), *rest]
    return blocks


def _common_share(frame: Frame, least: Sequence[float], height: float) -> float:
    """What most diagrams need, or more if a page would hold as many square ones."""
    needed, width = sorted(least)[3 * len(least) // 4], measure(frame)
    in_a_page = max(height // (needed * width + 1.6 * frame.body_size), 1)
    most = min(_FULL_PAGE * height / in_a_page, width - _ROOMY_TEXT * frame.body_size)
    return max(share for share in _DIAGRAM_WIDTHS if share <= max(needed, most / width))


def _prepared(lesson: Lesson) -> Lesson:
    """A lone digit that starts a line reads as a list's number, and an equation is best read whole."""
    caption, *paragraphs = (
        re.sub(r"(?<!\d,) (?=\d\b|[=−] )|(?<==) ", NO_BREAK_SPACE, text)
        for text in (lesson.caption, *lesson.paragraphs)
    )
    diagram = lesson.diagram and cache(lesson.diagram)
    return lesson._replace(paragraphs=paragraphs, caption=caption, diagram=diagram)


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
        blocks = _illustrated(frame, lesson, found[1], height)
    else:
        blocks = _lesson_text(frame, lesson.title, lesson.paragraphs, measure(frame))
    # Only a diagram that cannot be smaller gives way to its compact form.
    if lesson.compact and (not found or _height(blocks) > height):
        smallest = next(_diagrams(frame, lesson, height), None)
        if not smallest or _height(_illustrated(frame, lesson, smallest[1], height)) > height:
            part = lesson._replace(diagram=lesson.compact)
            if found := next(_diagrams(frame, part, height), None):
                return _illustrated(frame, part, found[1], height)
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
    rest = prose(frame, "\n\n".join(paragraphs[count:]), width, LESSON_SCALE)
    if lesson.caption and count == len(lesson.paragraphs):
        # It takes two pages anyway. The example stays with its diagram; the text may end the page before.
        example = [*held([under, *rest[:-1]]), rest[-1]]
        text = _lesson_text(frame, lesson.title, lesson.paragraphs, width)
        return [*text, *example] if _height(example) <= height else [*text, under, *rest]
    return [*blocks, *rest]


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
    lines = paragraph_lines(last, narrow, Face.BODY, frame.size(LESSON_SCALE), frame.style)
    under = sum(_height(blocks[:-back]) >= foot for back in range(1, len(lines)))
    if not under:
        return blocks
    rest = prose(frame, left_after(last, lines[:-under]), measure(frame), LESSON_SCALE)
    return [*blocks[:-under], *spaced(rest, blocks[-under].space)]


def _lesson_text(frame: Frame, title: str, paragraphs: Sequence[str], width: float) -> list[Block]:
    text = prose(frame, "\n\n".join(paragraphs), width, LESSON_SCALE)
    return subheading(frame, title, width) + spaced(text, 0.35 * frame.body_size)
