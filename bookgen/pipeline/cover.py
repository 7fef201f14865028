"""``cover.pdf``."""

from collections.abc import Sequence
from pathlib import Path

from bookgen.edition import Edition
from bookgen.graphics.marks import Figure
from bookgen.layout.cover.sheet import CoverPlan, plan_cover
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.section import Puzzle
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.book import Spec
from bookgen.spec.cover import Cover


def check_cover(spec: Spec, plan: Plan) -> CoverPlan:
    """Raises InputError for anything that would keep the cover from being printed."""
    cover = plan_cover(plan, spec.cover or Cover())
    if image := cover.context.cover.image:
        from bookgen.render.picture import check_picture

        check_picture(image, cover.front.art)
    return cover


def cover_figure(cover: CoverPlan, sections: Sequence[Sequence[Puzzle]]) -> Figure:
    context = cover.context
    if image := context.cover.image:
        from bookgen.render.picture import prepare_picture

        return cover.draw(
            prepare_picture(image, cover.front.art, context.plan.printer.bleed, context.palette.ground.rgb)
        )
    return cover.draw(sections[cover.section][0])


def write_cover(edition: Edition, plan: Plan, path: Path) -> None:
    cover = check_cover(edition.spec, plan)
    with path.open("wb") as file:
        write_pdf(file, [cover_figure(cover, edition.by_section())], cover.context.style)
