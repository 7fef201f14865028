"""A plan as ``bookgen check`` shows it."""

from collections.abc import Sequence

from bookgen.cli.tables import aligned
from bookgen.graphics.marks import INCH, MM
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.registry import KINDS

_PART_OF_A_LIST = (
    "Pages are for the first puzzles of each list. If other books have used those, "
    "the next ones may need other lessons."
)


def describe_plan(plan: Plan, weekdays: Sequence[str]) -> str:
    spec, frame = plan.spec, plan.layout.frame
    facts = [
        ("Title", spec.title),
        ("Id", str(spec.id)),
        *([("Days", ", ".join(weekdays))] if len(weekdays) < 7 else []),
        ("Printer", spec.print.printer),
        ("Trim", _lengths(*plan.trim)),
        *(
            [("Bleed", f"pages are {_lengths(*frame.paper(1).size)}; upload them with bleed")]
            if frame.bleeds
            else []
        ),
        ("Puzzles", str(spec.count)),
        ("Pages", str(plan.pages)),
        *([("Answer pages", f"{plan.answer_pages}, in answers.pdf")] if plan.answer_pages else []),
        ("Gutter", _lengths(plan.gutter)),
        *([("Spine", _lengths(plan.spine))] if plan.spine and (plan.printer.shop or spec.cover) else []),
    ]
    if spec.cover:
        from bookgen.pipeline.cover import check_cover

        cover = check_cover(spec, plan)
        facts.append(
            (
                "Cover",
                f"{_lengths(cover.width, cover.height)}, {'with' if cover.spine_text else 'no'} spine text",
            )
        )
    graded = [section for section in spec.sections if KINDS[section.kind].grader]
    if any(section.count < len(KINDS[section.kind].listed(section) or ()) for section in graded):
        facts.append(("Note", _PART_OF_A_LIST))
    sections = [
        (
            each.title,
            str(each.section.count),
            str(each.puzzles.per_page),
            f"{each.puzzles.fit.cell / MM:.1f} mm",
            str(each.answers.per_page) if each.answers else "-",
        )
        for each in plan.sections
    ]
    heading = ("Section", "Puzzles", "Per page", "Cell size", "Answers per page")
    return f"{aligned(facts)}\n\n{aligned([heading, *sections])}"


def _lengths(*points: float) -> str:
    inches = " x ".join(f"{round(length / INCH, 3):g}" for length in points)
    millimetres = " x ".join(f"{round(length / MM, 1):g}" for length in points)
    return f"{inches} in ({millimetres} mm)"
