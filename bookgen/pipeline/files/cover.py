"""``cover.pdf``."""

from pathlib import Path

from bookgen.edition import Edition
from bookgen.layout.cover.sheet import CoverPlan, plan_cover
from bookgen.layout.page.page import Page
from bookgen.layout.plan.book import Plan
from bookgen.pipeline.files.painting import pdfx_of
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.blocks.cover import Cover
from bookgen.spec.book import Spec


def check_cover(spec: Spec, plan: Plan) -> CoverPlan:
    """Raises InputError for anything that would keep the cover from being printed."""
    return plan_cover(plan, spec.cover or Cover())


def write_cover(edition: Edition, plan: Plan, path: Path) -> None:
    cover = check_cover(edition.spec, plan)
    with path.open("wb") as file:
        write_pdf(
            file,
            [Page(cover.draw(edition.by_section()), trim=cover.context.panels.trim)],
            cover.context.style,
            pdfx_of(plan),
        )
