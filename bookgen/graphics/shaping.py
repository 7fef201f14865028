"""A line of text as placed glyphs. Layout measures, and every renderer draws, these same results."""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from bookgen.graphics.font import Font, InkBox
from bookgen.graphics.runs import TextRun, runs

Part = tuple[int, int, int]
"""A glyph and its offset, right and up, in font units."""

_BLANKS = dict.fromkeys(map(ord, "\t\n\v\f\r\x1c\x1d\x1e\x1f\x85\u2028\u2029"), " ")
_CONTROLS = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""They steer line breaks and direction, and are no part of what a reader copies."""
_ACCENT = re.compile("[\u0300-\u036f]")
_ACCENT_GAP = 0.05


class Cluster(NamedTuple):
    """The least glyphs that stand for whole characters: a letter with its marks, a ligature, a syllable."""

    text: str
    font: Font
    parts: tuple[Part, ...]
    advance: int
    """Before kerning, in font units."""

    def draw(self, pen: Any) -> None:
        """With a fontTools pen, in font units."""
        for glyph, right, up in self.parts:
            for operator, points in self.font.outline(glyph):
                getattr(pen, operator)(*((x + right, y + up) for x, y in points))


class Shaped(NamedTuple):
    """Lengths are at a type size of 1."""

    clusters: Sequence[Cluster]
    """From left to right."""
    starts: Sequence[float]
    width: float
    missing: str = ""
    """The characters that were left out, since no font can set them."""

    @property
    def ink(self) -> InkBox:
        boxes = [
            [start + (left + x) / units, (bottom + y) / units, start + (right + x) / units, (top + y) / units]
            for (_, font, parts, _), start in zip(self.clusters, self.starts, strict=True)
            for units in (font.units,)
            for glyph, x, y in parts
            for left, bottom, right, top in (font.ink(glyph),)
            if right > left
        ]
        lefts, bottoms, rights, tops = zip(*boxes or [[0.0] * 4], strict=True)
        return InkBox(min(lefts), min(bottoms), max(rights), max(tops))

    @property
    def reach(self) -> tuple[float, float]:
        """Above and below the baseline: the height that its fonts state, or its ink if that is more."""
        reaches = [*map(_reach, {*self.clusters})]
        return max((up for up, _ in reaches), default=0.0), max((down for _, down in reaches), default=0.0)


@functools.lru_cache(maxsize=8192)
def _reach(cluster: Cluster) -> tuple[float, float]:
    ink = Shaped([cluster], [0.0], 0.0).ink
    return max(cluster.font.ascent, ink.top), max(cluster.font.descent, -ink.bottom)


def shape(text: str, fonts: Sequence[Font], language: str) -> Shaped:
    clusters: list[Cluster] = []
    starts: list[float] = []
    width, missing = 0.0, ""
    for run in runs(text if text.isprintable() else text.translate(_BLANKS), fonts):
        if run.font is None:
            absent = "".join(each for each in run.text if not any(font.covers(each) for font in fonts))
            missing += absent or run.text
            continue
        own, offsets, advances = _clusters(run, run.font, language)
        *pens, end = itertools.accumulate(advances, initial=0)
        units = run.font.units
        clusters += own
        starts += [width + (pen + offset) / units for pen, offset in zip(pens, offsets, strict=True)]
        width += end / units
    return Shaped(clusters, starts, width, missing)


def _clusters(
    run: TextRun, font: Font, language: str
) -> tuple[Sequence[Cluster], Sequence[int], Sequence[int]]:
    """With the offset of each from the pen, and how far it moves the pen."""
    text, buffer = run.text, font.shape(run.text, language, backwards=bool(run.level % 2))
    if not (infos := buffer.glyph_infos):
        return (), (), ()
    firsts, glyphs = [info.cluster for info in infos], [info.codepoint for info in infos]
    rights, ups, advances, _ = zip(*[each.position for each in buffer.glyph_positions], strict=True)
    if firsts == [*range(len(text))]:
        return [*map(_lone, text, itertools.repeat(font), glyphs, ups)], rights, advances
    ends = dict(itertools.pairwise([*sorted({*firsts}), len(text)]))
    clusters, offsets, steps = [], [], []
    for first, group in itertools.groupby(range(len(firsts)), firsts.__getitem__):
        indexes, parts, pen = [*group], [], 0
        # A lone glyph's offset is kerning, which is no part of its shape.
        offsets.append(rights[indexes[0]] if len(indexes) == 1 else 0)
        for index in indexes:
            parts.append((glyphs[index], pen + rights[index] - offsets[-1], ups[index]))
            pen += advances[index]
        clusters.append(_cluster(text[first : ends[first]], font, tuple(parts)))
        steps.append(pen)
    return clusters, offsets, steps


@functools.lru_cache(maxsize=8192)
def _lone(character: str, font: Font, glyph: int, up: int) -> Cluster:
    return _cluster(character, font, ((glyph, 0, up),))


@functools.lru_cache(maxsize=8192)
def _cluster(text: str, font: Font, parts: tuple[Part, ...]) -> Cluster:
    advance = sum(font.advance(glyph) for glyph, _, _ in parts)
    if _ACCENT.search(text):
        parts = _with_accents_placed(font, parts)
    return Cluster(_CONTROLS.sub("", text), font, parts, advance)


def _with_accents_placed(font: Font, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """Fonts often lack an anchor on a letter that already has a mark, and leave the next one beside it."""
    (base, _, _), *marks = parts
    letter, gap = font.ink(base), _ACCENT_GAP * font.units
    top, bottom, placed = letter.top, letter.bottom, [parts[0]]
    for glyph, right, up in marks:
        mark = font.ink(glyph)
        if (right, up) == (font.advance(base), 0) and not font.advance(glyph):
            if mark.bottom > 0.35 * font.units:
                up = round(max(top + gap - mark.bottom, 0))
            elif mark.top < 0:
                up = round(min(bottom - gap - mark.top, 0))
            rise = (mark.top + mark.bottom - letter.top - letter.bottom) / 2 + up
            right = round((letter.left + letter.right - mark.left - mark.right) / 2 + abs(font.slant) * rise)
        top, bottom = max(top, mark.top + up), min(bottom, mark.bottom + up)
        placed.append((glyph, right, up))
    return tuple(placed)
