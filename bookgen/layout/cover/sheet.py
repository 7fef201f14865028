"""The wrap-around cover: back, spine and front on one sheet, with bleed all round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bookgen.graphics.marks import Figure, Mark, Turned
from bookgen.layout.art.file import Art, open_art
from bookgen.layout.cover.art import check_art, cover_picture, palette_over
from bookgen.layout.cover.back import Back, plan_back
from bookgen.layout.cover.barcode import draw_barcode
from bookgen.layout.cover.cards import (
    Puzzles,
    Sample,
    back_cards,
    back_samples,
    front_cards,
    front_samples,
    mounted,
)
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.cover.front import Front, plan_front
from bookgen.layout.cover.palette import Palette
from bookgen.layout.cover.spine import draw_spine
from bookgen.layout.page.page import Box
from bookgen.layout.plan.book import Plan
from bookgen.spec.blocks.cover import Cover


@dataclass(frozen=True, eq=False)
class CoverPlan:
    """Everything but the puzzles on it, so it is known before any work."""

    context: CoverContext
    art: Art | None
    over_art: Palette
    front: Front
    back: Back | None
    """None where the user's art is the whole cover."""
    spine_lettering: Turned | None

    @property
    def width(self) -> float:
        return self.context.panels.sheet.width

    @property
    def height(self) -> float:
        return self.context.panels.sheet.height

    @property
    def spine(self) -> float:
        return self.context.panels.spine.width

    @property
    def spine_text(self) -> bool:
        return self.spine_lettering is not None

    @property
    def samples(self) -> tuple[Sequence[Sample], Sequence[Sample]]:
        """The puzzles that the front and the back may show."""
        front = [] if self.art else front_samples(self.context)
        return front, back_samples(self.context, front) if self.back else []

    @property
    def art_place(self) -> Box:
        return self.context.panels.trim if self.context.cover.wrap else self.front.room

    def draw(self, puzzles: Puzzles, barcode: bool = True) -> Figure:
        context, panels, (on_front, on_back) = self.context, self.context.panels, self.samples
        marks: list[Mark] = [filled(panels.sheet, context.palette.ground)]
        if self.art:
            marks.append(cover_picture(context, self.art, self.art_place, self.over_art, self._on_art))
        else:
            cards = front_cards(context, on_front, puzzles, self.front.room)
            marks += mounted(context, cards, panels.bled_front, context.front_safe)
        marks += self.front.lettering
        if self.back:
            cards = back_cards(context, on_back, puzzles, self.back.room)
            marks += (
                cards if context.cover.wrap else mounted(context, cards, panels.bled_back, self.back.panel)
            )
            marks += self.back.lettering
        marks += filter(None, [self.spine_lettering])
        if barcode:
            marks += draw_barcode(context)
        return Figure(*panels.sheet.size, marks)

    @property
    def _on_art(self) -> list[Box]:
        if not (self.context.cover.wrap and self.back):
            return [*self.front.on_art]
        spine = self.context.panels.spine._replace(y=0, height=self.height)
        across = (box._replace(x=0, width=self.width) for box in self.front.on_art)
        return [*across, *self.back.on_art, *[spine] * self.spine_text]


def plan_cover(plan: Plan, cover: Cover) -> CoverPlan:
    """Raises InputError for lettering or a blurb that cannot fit, and for art that cannot be printed."""
    context = front = CoverContext.of(plan, cover)
    art = open_art(getattr(cover, cover.art), ("cover", cover.art)) if cover.art else None
    if art and cover.lettering and not cover.image:
        front = replace(context, palette=palette_over(context, art))
    rest = front if cover.wrap else context
    lettered = cover.lettering or not cover.wrap
    planned = CoverPlan(
        context,
        art,
        front.palette,
        plan_front(front),
        plan_back(rest) if lettered else None,
        draw_spine(rest) if lettered else None,
    )
    if art:
        check_art(context, art, planned.art_place)
    return planned
