"""What the three panels of a cover share."""

import functools
from collections import defaultdict
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

from bookgen.graphics.marks import INCH, Anchor, Face, Figure, Paint, Pen, Placed
from bookgen.graphics.text import fit_lines
from bookgen.layout.cover.design import CoverDesign
from bookgen.layout.cover.geometry import Panels, panels_of
from bookgen.layout.cover.palette import Palette
from bookgen.layout.matter.series import title_and_volume
from bookgen.layout.page.page import Box
from bookgen.layout.page.style import BookStyle, Stroke
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.presenter import CoverInfo
from bookgen.puzzles.api.registry import presenter_of
from bookgen.spec.blocks.cover import Cover
from bookgen.spec.blocks.lengths import Size
from bookgen.words import Words

_HEADROOM = 0.13
"""Of a line's room above its capitals, as a share of the type size: display type is set without it."""


@dataclass(frozen=True, eq=False)
class _CoverStyle(BookStyle):
    box_width: float = 0.0
    """Heavier box lines keep a grid recognisable in a thumbnail."""

    def stroke(self, pen: Pen) -> Stroke:
        stroke = super().stroke(pen)
        return Stroke(max(stroke.width, round(self.box_width, 2))) if pen is Pen.BOX else stroke


@dataclass(frozen=True)
class CoverContext:
    plan: Plan
    cover: Cover
    panels: Panels
    design: CoverDesign
    palette: Palette
    style: BookStyle
    """The book's, but in colour whatever the interior is."""
    unit: float
    """A hundredth of the width of an upright page. Type and ornaments scale with it."""
    title: str
    volume: str
    """Such as "Volume 3", in a series. The title does not repeat it."""

    @classmethod
    def of(cls, plan: Plan, cover: Cover) -> Self:
        design = plan.style.theme.cover
        unit = _unit(plan.trim)
        book = plan.style
        style = _CoverStyle(book.fonts, book.theme, True, book.large_print, book.min_type, 0.7 * unit)
        palette = Palette.of(
            cover.color or plan.spec.style.accent or design.ground, cover.accent, design.accents
        )
        series = plan.spec.series
        title = title_and_volume(plan.spec.title, series.volume if series else None, plan.context.words)
        return cls(plan, cover, panels_of(plan.spec, plan.pages), design, palette, style, unit, *title)

    @functools.cached_property
    def featured(self) -> dict[int, CoverInfo]:
        """By its index, the first section of each name: every kind's most usual, and then the rest.

        The kinds that fill the most pages come first.
        """
        sections, words = self.plan.spec.sections, self.words
        infos = [presenter_of(section).cover_info(section, words) for section in sections]
        pages: dict[str, float] = defaultdict(float)
        for part in self.plan.sections:
            pages[part.section.kind] += part.section.count / part.puzzles.per_page
        kinds: dict[str, dict[str, int]] = {kind: {} for kind in sorted(pages, key=lambda kind: -pages[kind])}
        for index in sorted(range(len(sections)), key=lambda index: infos[index].oddity):
            kinds[sections[index].kind].setdefault(infos[index].name, index)
        rounds = zip_longest(*(names.values() for names in kinds.values()))
        return {index: infos[index] for indices in rounds for index in indices if index is not None}

    @property
    def anchor(self) -> Anchor:
        return self.style.theme.anchor

    @property
    def words(self) -> Words:
        return self.plan.context.words

    @property
    def front_safe(self) -> Box:
        """Where type may go: well clear of the knife, the fold and any hinge."""
        front, hinge = self.panels.front, self.panels.hinge
        face = front._replace(x=front.x + hinge, width=front.width - hinge)
        return face.grown(-(0.28 * INCH + 5.5 * _unit(self.plan.trim)))

    @property
    def back_safe(self) -> Box:
        safe = self.front_safe
        return safe._replace(x=self.panels.back.x + self.panels.front.right - safe.right)

    def lettering(
        self, text: str, width: float, height: float, face: Face, largest: float, ink: Paint
    ) -> Figure:
        """Closely set lines, as large as fit, aligned as the design has them."""
        lines = fit_lines(text, width, height, face, largest, self.style, 1.08)
        spare = _HEADROOM * lines.size
        return Figure(width, lines.height - spare, [Placed(lines.figure(width, ink, self.anchor), 0, -spare)])


def _unit(trim: Size) -> float:
    return min(trim.width, 0.75 * trim.height) / 100
