"""Painting a volume's pages in the workers."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import BinaryIO, NamedTuple

from bookgen.edition import Printed
from bookgen.layout.page.volume import Puzzles, Volume
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.portable import PortablePlan
from bookgen.render.pdf.document import PdfX, assemble
from bookgen.render.pdf.marks import Painted, paint
from bookgen.workers.base import Workers

Binding = Callable[[Plan, Puzzles], Volume]

_WORTH_SHARING = 0.25
"""Seconds of painting. Less is done before the workers could fill their caches and catch up."""
_TASKS_A_WORKER = 8
_MIN_TASK, _MAX_TASK = 40, 500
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
    drawings = sum(len(run.turn.numbers) for part in volume.parts for run in part.runs)
    size = min(max(drawings // (_TASKS_A_WORKER * workers.size), _MIN_TASK), _MAX_TASK)

    def tasks(first: int, size: int) -> Iterator[_Pages]:
        own: dict[int, Printed] = {}
        for page in range(first, len(volume) + 1):
            own.update((index, puzzles[index]) for index in volume.indices(page))
            if len(own) >= size or page == len(volume):
                yield _Pages(book, bind, range(first, page + 1), own)
                first, own = page + 1, {}

    def batches() -> Iterator[Painted]:
        """Here, until the clock shows that the rest is worth sending out. The bytes are the same."""
        can_share = workers.size > 1 and book.can_travel(workers.share_files)
        left = drawings
        for index, pages in enumerate(tasks(1, _MIN_TASK if can_share else _MAX_TASK)):
            began = time.thread_time()
            painted = _paint(pages)
            left -= len(pages.puzzles)
            seconds_left = left * (time.thread_time() - began) / max(len(pages.puzzles), 1)
            yield painted
            # The first batch is slow with front matter and empty caches.
            if can_share and index and seconds_left > _WORTH_SHARING:
                workers.catch_up()
                # Every task carries all the puzzles that the user listed, so a long list needs fewer tasks.
                least = len(book.source) // _BYTES_A_DRAWING
                yield from workers.map(_paint, tasks(pages.numbers.stop, max(size, least)))
                return

    assemble(file, batches(), book.plan.style, pdfx_of(book.plan) or volume.metadata)


def _paint(task: _Pages) -> Painted:
    plan = task.book.plan
    return paint(map(task.bind(plan, task.puzzles).page, task.numbers), plan.style, plan.printer.pdfx)
