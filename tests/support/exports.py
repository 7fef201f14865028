"""Books to export. Their Sudoku are sketched unless a test asks otherwise, so that no search is needed."""

import datetime

from bookgen.edition import Edition, Printed
from bookgen.exports import write_exports
from bookgen.layout.plan.book import plan_book
from bookgen.puzzles.api.registry import KINDS
from bookgen.spec.book import Spec
from bookgen.spec.resolving import resolve
from tests.support.boards import sketch


def export(folder, sections, run_all=map, sketched=True, **options):
    """Write the exports of a small book into `folder`, and return its edition and plan."""
    fields = {"title": "Small", "front_matter": [], "sections": sections, **options}
    spec = resolve(Spec.model_validate(fields), datetime.date(2027, 1, 1))
    plan = plan_book(spec)
    puzzles = [
        (index, each) for index, section in enumerate(spec.sections) for each in _puzzles(section, sketched)
    ]
    printed = [
        Printed(number, index, *place, puzzle)
        for number, ((index, puzzle), place) in enumerate(zip(puzzles, plan.places(), strict=True), 1)
    ]
    edition = Edition(id=spec.id, seed=1, spec=spec, puzzles=printed)
    folder.mkdir(exist_ok=True)
    write_exports(edition, plan, folder, run_all)
    return edition, plan


def _puzzles(section, sketched):
    kind = KINDS[section.kind]
    if listed := kind.listed(section):
        return kind.import_puzzles(listed[: section.count])
    if sketched and section.kind == "sudoku":
        return [sketch(section.size, section.variants, seed) for seed in range(section.count)]
    attempts = (kind.generate(section, 1, range(index, index + 1))[0] for index in range(1000))
    found = filter(None, attempts)
    return [next(found) for _ in range(section.count)]
