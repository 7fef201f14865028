"""Painting a volume's pages in the workers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import BinaryIO, NamedTuple

from bookgen.edition import Printed
from bookgen.layout.page.volume import Puzzles, Volume
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.portable import PortablePlan
from bookgen.render.pdf.document import PdfX, assemble
from bookgen.render.pdf.marks import Painted, paint
from bookgen.workers.base import InProcess, Workers

Binding = Callable[[Plan, Puzzles], Volume]

_MIN_DRAWINGS = 600
"""Fewer are painted before the workers could plan the book."""
_TASKS_A_WORKER = 8
_MIN_TASK, _MAX_TASK = 50, 500
"""In drawings."""
_BYTES_A_DRAWING = 2000
"""Sending this much takes a hundredth of the time that painting a drawing does."""


class _Pages(NamedTuple):
    book: PortablePlan
    bind: Binding
    numbers: range
    puzzles: Mapping[int, Printed]


def pdfx_of(plan: Plan) -> PdfX | None:
    spec = plan.spec
    assert spec.date, "a resolved spec has its date"
    return PdfX(spec.title, spec.date) if plan.printer.pdfx else None


def write_volume(
    file: BinaryIO, book: PortablePlan, bind: Binding, puzzles: Sequence[Printed], workers: Workers
) -> None:
    volume = bind(book.plan, puzzles)
    drawings = 2 * len(puzzles)
    if drawings < _MIN_DRAWINGS or workers.size == 1 or not book.can_travel(workers.share_files):
        workers = InProcess()
    size = min(max(drawings // (_TASKS_A_WORKER * workers.size), _MIN_TASK), _MAX_TASK)
    if workers.size > 1:
        # Every task carries all the puzzles that the user listed, so a long list calls for fewer tasks.
        size = max(size, len(book.source) // _BYTES_A_DRAWING)

    def tasks() -> Iterator[_Pages]:
        first, own = 1, dict[int, Printed]()
        for page in range(1, len(volume) + 1):
            own.update((number - 1, puzzles[number - 1]) for number in volume.numbers(page))
            if len(own) >= size or page == len(volume):
                yield _Pages(book, bind, range(first, page + 1), own)
                first, own = page + 1, {}

    assemble(file, workers.map(_paint, tasks()), book.plan.style, pdfx_of(book.plan) or volume.metadata)


def _paint(task: _Pages) -> Painted:
    plan = task.book.plan
    return paint(map(task.bind(plan, task.puzzles).page, task.numbers), plan.style, plan.printer.pdfx)
