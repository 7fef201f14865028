"""Each puzzle and each answer as a figure of its own."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.edition import Printed
from bookgen.errors import InputError
from bookgen.graphics.marks import Figure, Placed
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.presenter import DrawContext, Fit
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import Section, View

Room = tuple[float, float]

_BORDER = 2.0
"""Points of paper around a picture, so that no viewer shaves its frame."""


class Cropped(NamedTuple):
    name: str
    """Without a suffix. Names sort in book order."""
    title: str
    figure: Figure


def pictures(puzzles: Iterable[Printed], plan: Plan) -> Iterator[Cropped]:
    """A puzzle keeps the size it has in the book, and its answer takes the same room where it can."""
    spec, words, own = plan.spec, plan.context.words, len(plan.sections)
    sections, fits = spec.all_sections, []
    for index, section in enumerate(sections):
        fit = plan.sections[index].puzzles.fit if index < own else None
        fits.append({View.PUZZLE: fit} if fit else {})
        # A night that leaves its answers to the next has those of the night before instead.
        if presenter_of(section).has_answers(section) and (index >= own) == spec.defers_answers:
            rooms = [(fit.width, fit.height) if fit else (plan.layout.frame.width,) * 2, plan.trim]
            fits[-1][View.ANSWER] = first_fit(section, View.ANSWER, rooms, plan.context)
    digits = max(3, len(str(spec.numbers[-1])))
    for printed in puzzles:
        section, night = sections[printed.section], f"{printed.date}-" * (printed.section >= own)
        for view, fit in fits[printed.section].items():
            figure = presenter_of(section).draw(printed.puzzle, section, view, fit, plan.context)
            title = words(f"game_{view.value}", number=printed.number)
            yield Cropped(f"{night}{printed.number:0{digits}}-{view.value}", title, bordered(figure))


def first_fit(section: Section, view: View, rooms: Sequence[Room], context: DrawContext) -> Fit:
    """The fit in the first of the rooms where the drawing is legible."""
    presenter = presenter_of(section)
    for room in rooms[:-1]:
        with contextlib.suppress(InputError):
            return presenter.fit(section, view, *room, context)
    return presenter.fit(section, view, *rooms[-1], context)


def bordered(figure: Figure) -> Figure:
    return Figure(figure.width + 2 * _BORDER, figure.height + 2 * _BORDER, [Placed(figure, _BORDER, _BORDER)])
