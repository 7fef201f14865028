"""The chapters of running text: introduction, rules, levels, techniques and contents."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Placed, Text
from bookgen.graphics.text import ASCENT, LINE, Lines, wrap
from bookgen.layout.matter.lessons import LESSON_SCALE, Syllabus, lesson_blocks
from bookgen.layout.page.captions import level_meter
from bookgen.layout.page.flow import (
    Block,
    joined,
    line_blocks,
    measure,
    prose,
    spaced,
)
from bookgen.layout.page.frame import Frame
from bookgen.puzzles.api.presenter import Caption, Presenter
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.spec.book import Spec
from bookgen.words import Words

Listed = Mapping[int, Sequence[Puzzle]]


class ContentsEntry(NamedTuple):
    """A line of the contents, and a bookmark."""

    title: str
    page: int
    detail: str = ""


class _Meaning(NamedTuple):
    kinds: str
    text: str


def chapter_body(
    frame: Frame, name: str, listed: Listed | None, height: float, heading: float
) -> list[Block]:
    """What stands under a chapter's heading, on pages of this height. Empty if it has nothing to say."""
    if name == "introduction":
        return spaced(prose(frame, frame.spec.introduction or "", measure(frame)), 1.6 * frame.body_size)
    if name == "levels":
        levels = _level_meanings(frame.spec, frame.words, listed)
        kinds = {kind for _, meanings in levels for kind, _ in meanings}
        column = _kinds_column(frame, kinds) if len(kinds) > 1 else 0.0
        return [block for caption, meanings in levels for block in _level(frame, caption, meanings, column)]
    blocks: list[Block] = []
    syllabus = Syllabus(frame.words)
    for presenter, sections, chosen in _by_kind(frame.spec, listed):
        if name == "techniques":
            lessons = syllabus.add(presenter, presenter.techniques(sections, chosen, frame.context))
        else:
            lessons = presenter.rules(sections, frame.context)
        blocks += lesson_blocks(frame, lessons, height, name == "techniques", 0 if blocks else heading)
    return blocks


def book_levels(spec: Spec, words: Words, listed: Listed | None) -> list[tuple[Caption, str]]:
    """Each level of each kind, with what it means."""
    kinds = _by_kind(spec, listed)
    return [
        level for presenter, sections, chosen in kinds for level in presenter.levels(sections, words, chosen)
    ]


def _level_meanings(spec: Spec, words: Words, listed: Listed | None) -> list[tuple[Caption, list[_Meaning]]]:
    """Each level once, with what it means in each kind."""
    captions: dict[int | str, list[Caption]] = defaultdict(list)
    meanings: dict[int | str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for presenter, sections, chosen in _by_kind(spec, listed):
        for caption, meaning in presenter.levels(sections, words, chosen):
            level = caption.stars or caption.label
            captions[level].append(caption)
            meanings[level][meaning].append(presenter.cover_info(sections[0], words).keyword)
    # The shortest label is the one that names no kind.
    levels = [
        (
            min(alike, key=lambda each: len(each.label)),
            [_Meaning(", ".join(names), text) for text, names in meanings[level].items()],
        )
        for level, alike in captions.items()
    ]
    return sorted(levels, key=lambda level: level[0].stars)


def _by_kind(
    spec: Spec, listed: Listed | None
) -> Iterator[tuple[Presenter[Any, Any], list[Section], list[Puzzle] | None]]:
    """Each kind's presenter and sections, and the puzzles in them that the user chose."""
    for kind in dict.fromkeys(section.kind for section in spec.sections):
        own = {index: section for index, section in enumerate(spec.sections) if section.kind == kind}
        chosen = None if listed is None else [puzzle for index in own for puzzle in listed.get(index, ())]
        yield KINDS[kind].presenter, list(own.values()), chosen


def _kinds_column(frame: Frame, kinds: Iterable[str]) -> float:
    size = frame.size(LESSON_SCALE)
    widest = max(frame.style.text_width(name, Face.STRONG, size) for name in kinds)
    return min(widest + size, 0.4 * measure(frame))


def _level(frame: Frame, caption: Caption, meanings: Sequence[_Meaning], column: float) -> list[Block]:
    """With a `column`, the kinds are named in it."""
    width, size = measure(frame), frame.size(1.1)
    lines = Lines.wrapped(caption.label, width, Face.HEADING, size, frame.style)
    marks: list[Mark] = [*lines.marks(0, 0, Ink.ACCENT)]
    if len(lines.lines) == 1 and (stars := level_meter(frame, caption.stars, size)):
        x = frame.style.text_width(caption.label, Face.HEADING, size) + 0.6 * size
        if x + stars.width <= width:
            marks.append(Placed(stars, x, (lines.ascent - 0.33) * size - stars.height / 2))
    above = 0.8 if frame.style.large_print else 1.2
    heading = Block(Figure(width, lines.height, marks), above * size, holds_next=True)
    blocks = [heading]
    for kinds, meaning in meanings:
        text = prose(frame, meaning, width - column, LESSON_SCALE)
        if column:
            names = joined(prose(frame, kinds, column - 0.5 * size, LESSON_SCALE, Face.STRONG))
            beside = joined(text)
            row = [Placed(names), Placed(beside, column)]
            text = [Block(Figure(width, max(names.height, beside.height), row))]
        blocks += spaced(text, 0.35 * frame.body_size)
    return blocks


def contents(frame: Frame, entries: Sequence[ContentsEntry]) -> list[Block]:
    return [block for entry in entries for block in _contents_entry(frame, entry)]


def _contents_entry(frame: Frame, entry: ContentsEntry) -> list[Block]:
    style, width, size = frame.style, measure(frame), frame.size(1.08)
    face = Face.HEADING if entry.detail else Face.BODY
    room = width - style.text_width("888888", face, size) - size
    *first, last = wrap(entry.title, room, face, size, style) or [""]
    blocks = line_blocks(Lines(first, face, size), width, 0)
    blocks.append(Block(_leader_line(frame, last, entry.page, face, size)))
    detail = Lines.wrapped(entry.detail, room, Face.ASIDE, frame.size(0.85), style)
    blocks += line_blocks(detail, width, 0.1 * size, Ink.MUTED)
    blocks[0] = blocks[0]._replace(space=1.15 * size)
    return [block._replace(leads_to=entry.page, holds_next=block is not blocks[-1]) for block in blocks]


def _leader_line(frame: Frame, title: str, page: int, face: Face, size: float) -> Figure:
    style, width, baseline = frame.style, measure(frame), ASCENT * size
    # The dots are counted from the right, so that they line up down the page.
    end = width - style.text_width("8" * max(3, len(str(page))), Face.HEADING, size) - 0.4 * size
    spare = end - style.text_width(title, face, size) - 0.4 * size
    dots = " ." * max(0, int(spare / style.text_width(" .", Face.BODY, size)))
    marks = [
        Text(title, 0, baseline, size, face),
        Text(dots, end, baseline, size, Face.BODY, Ink.MUTED, "end"),
        Text(str(page), width, baseline, size, face, anchor="end"),
    ]
    return Figure(width, LINE * size, [mark for mark in marks if mark.text])
