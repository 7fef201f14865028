"""The wrap-around cover: back, spine and front on one sheet, with bleed all round."""

from dataclasses import dataclass

from bookgen.graphics.marks import Figure, Mark, Picture, Placed, Turned
from bookgen.layout.cover.back import draw_back, draw_spine
from bookgen.layout.cover.card import draw_card
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.cover.front import Front, backdrop, plan_front
from bookgen.layout.page.page import Box
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.cover import Cover


@dataclass(frozen=True, eq=False)
class CoverPlan:
    """Everything but the puzzle or picture on the front, so it is known before any work."""

    context: CoverContext
    spine: float
    front: Front
    back: list[Mark]
    spine_lettering: Turned | None

    @property
    def width(self) -> float:
        plan = self.context.plan
        return 2 * (plan.trim.width + plan.printer.bleed) + self.spine

    @property
    def height(self) -> float:
        plan = self.context.plan
        return plan.trim.height + 2 * plan.printer.bleed

    @property
    def spine_text(self) -> bool:
        return self.spine_lettering is not None

    @property
    def section(self) -> int:
        """The section whose first puzzle goes on the front."""
        return next(iter(self.context.featured))

    def draw(self, art: Puzzle | Picture) -> Figure:
        """A picture is placed from the front's top left trim corner."""
        plan = self.context.plan
        bleed = plan.printer.bleed
        under = [art] if isinstance(art, Picture) else self._card(art)
        back = [*self.back, *filter(None, [self.spine_lettering])]
        marks = (
            filled(Box(0, 0, self.width, self.height), self.context.palette.ground),
            Placed(
                Figure(*plan.trim, [*under, *self.front.lettering]),
                bleed + plan.trim.width + self.spine,
                bleed,
            ),
            Placed(Figure(plan.trim.width + self.spine, plan.trim.height, back), bleed, bleed),
        )
        return Figure(self.width, self.height, marks)

    def _card(self, puzzle: Puzzle) -> list[Mark]:
        context, room = self.context, self.front.art
        card = draw_card(context, puzzle, context.plan.spec.sections[self.section], room.width)
        x = room.x + (room.width - card.width) / 2
        box = Box(x, room.y + (room.height - card.height) / 2, card.width, card.height)
        return [*backdrop(context, box), Placed(card, box.x, box.y)]


def plan_cover(plan: Plan, cover: Cover) -> CoverPlan:
    """Raises InputError for lettering or a blurb that cannot fit."""
    context = CoverContext.of(plan, cover)
    spine = plan.spine or 0.0
    return CoverPlan(
        context,
        spine,
        plan_front(context),
        draw_back(context),
        draw_spine(context, spine),
    )
