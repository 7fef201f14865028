"""The pages of a day: its puzzles, of whatever kinds, and the answers of the day before.

Monday, January 4        What fits shares one page. Otherwise the first sections take their usual
+------+  +------+       pages, and the answers stand under the last, or on a page of their own.
|puzzle|  |puzzle|
+------+  +------+
Answers for January 3
   +--+    +--+
   +--+    +--+
"""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.graphics.marks import MM
from bookgen.layout.page.dated import Foot, answers_head, day_heads, days_share_pages, foot_heading_height
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box
from bookgen.layout.page.running_heads import Head
from bookgen.layout.plan.arrangement import Arrangement, Arranger, in_one_grid
from bookgen.layout.plan.parts import Pagination, Run
from bookgen.layout.plan.sections import SectionPlan
from bookgen.layout.plan.turns import Turn
from bookgen.puzzles.api.section import View

_FOOT_SHARES = (0.17, 0.21, 0.25, 0.3, 0.36, 0.44)
"""Of the page's body, for the answers and their heading."""
_PAGE_SHARES = (0.33, 0.5, 0.75, 1)
_MIN_SCALE, _MIN_CHOSEN_SCALE = 0.62, 0.85
"""How far drawings may shrink to share a page: from their usual size, and from one that the spec chose."""
_MIN_SHEET_SCALE = 0.42
"""Down to a quarter of the page in a class set, where a further page is printed for every pupil."""
_ROOMY_CELL = 5.5 * MM
"""As in a newspaper. Cells this large may have shrunk by any amount."""
_MAX_ON_A_PAGE = 12

_Counts = tuple[tuple[int, int], ...]
"""The index of each section on a page, with how many drawings it has there."""


class _Shared(NamedTuple):
    puzzles: Sequence[Arrangement]
    answers: Sequence[Arrangement]
    foot_top: float


class DayPages:
    """A week has few different days, and each is arranged once."""

    def __init__(self, frame: Frame, sections: Sequence[SectionPlan]) -> None:
        self._frame = frame
        self._sections = sections
        self._page = functools.cache(self._arranged)
        self._grids = functools.cache(self._in_box)

    def add_days(self, book: Pagination, turns: Sequence[Turn], due: Sequence[Turn]) -> Sequence[Turn]:
        """A month of a calendar. Returns the turns whose answers are then due."""
        heads = day_heads(self._frame)
        together = days_share_pages(self._frame)
        for _, same in itertools.groupby(turns, lambda turn: together or turn.date):
            day = list(same)
            assert day[0].date, "a calendar's turns have dates"
            if together:
                _add_usual(book, heads[day[0].date], day)
            else:
                self.add(book, heads[day[0].date], day, due)
            due = day if self._frame.spec.answers.place == "next" else ()
        return due

    def add(self, book: Pagination, head: Head, turns: Sequence[Turn], earlier: Sequence[Turn]) -> None:
        """`earlier` are the turns whose answers go with these puzzles."""
        answered = [turn for turn in earlier if turn.section.answers]
        if not self._add_shared(book, head, turns, answered):
            if not (answered and self._add_shared(book, head, turns, ())):
                _add_usual(book, head, turns)
            self.add_answers(book, answered)

    def add_answers(self, book: Pagination, turns: Sequence[Turn]) -> None:
        """On pages of their own: as small as is comfortable, if one page holds them."""
        usual = [(turn, turn.section.answers) for turn in turns if turn.section.answers]
        if not (usual and (date := turns[0].date)):
            return
        head, answered = answers_head(self._frame, date), [turn for turn, _ in usual]
        for share in _PAGE_SHARES:
            grids = self._grids(
                _counts(answered), View.ANSWER, head.body._replace(height=share * head.body.height)
            )
            if grids and all(each.fit.comfortable for each in grids):
                usual = list(zip(answered, grids, strict=True))
                break
        book.add_runs("answers", head, usual)

    def _add_shared(
        self, book: Pagination, head: Head, turns: Sequence[Turn], answered: Sequence[Turn]
    ) -> bool:
        """As many of the last turns as can share a page with the answers."""
        for start in range(max(0, len(turns) - _MAX_ON_A_PAGE), len(turns)):
            last = turns[start:]
            if shared := self._page(_counts(last), _counts(answered), last[0].section.head.body):
                self.add(book, head, turns[:start], ())
                page, date = book.pages + 1, answered[0].date if answered else None
                runs = [*_runs(last, shared.puzzles, page), *_runs(answered, shared.answers, page)]
                foot = date and Foot(self._frame, date, shared.foot_top)
                book.add(
                    "puzzles", section=last[0].section.index, head=head, folios=True, runs=runs, foot=foot
                )
                return True
        return False

    def _arranged(self, puzzles: _Counts, answers: _Counts, body: Box) -> _Shared | None:
        """The lowest foot in which everything is comfortable. Failing that, the puzzles come first."""
        if not answers:
            alone = self._grids(puzzles, View.PUZZLE, body)
            return _Shared(alone, (), body.bottom) if alone else None
        heading, found = foot_heading_height(self._frame), []
        for share in _FOOT_SHARES:
            top = body.bottom - share * body.height
            foot = Box(body.x, top + heading, body.width, body.bottom - top - heading)
            if small := self._grids(answers, View.ANSWER, foot):
                room = body._replace(height=top - body.y - self._frame.body_size)
                if not (large := self._grids(puzzles, View.PUZZLE, room)):
                    break
                found.append(_Shared(large, small, top))
                if all(each.fit.comfortable for each in (*large, *small)):
                    return found[-1]
        roomy = [each for each in found if all(grid.fit.comfortable for grid in each.puzzles)]
        return max(roomy or found[:1], key=_smallest_answer_cell, default=None)

    def _in_box(self, counts: _Counts, view: View, box: Box) -> Sequence[Arrangement]:
        """Nothing, if they do not fit it."""
        total, sections = sum(count for _, count in counts), [self._sections[index] for index, _ in counts]
        chosen = [self._chosen_density(each, view) for each in sections]
        if total > min(filter(None, (*chosen, _MAX_ON_A_PAGE))):
            return ()
        grids = in_one_grid([Arranger(self._frame, each.section, view, box) for each in sections], total)
        least = _MIN_SHEET_SCALE if self._frame.spec.copies else _MIN_SCALE
        for planned, grid, density in zip(sections, grids, chosen, strict=False):
            usual = planned.puzzles if view is View.PUZZLE else planned.answers
            scale = _MIN_CHOSEN_SCALE if density else least if view is View.PUZZLE else 0
            if usual and grid.fit.cell < scale * usual.fit.cell and (density or not _is_roomy(grid)):
                return ()
        return grids

    def _chosen_density(self, planned: SectionPlan, view: View) -> int | None:
        if view is View.PUZZLE:
            return planned.section.per_page
        return planned.section.answers_per_page or self._frame.spec.answers.per_page


def _smallest_answer_cell(page: _Shared) -> float:
    return round(min(grid.fit.cell for grid in page.answers), 1)


def _is_roomy(grid: Arrangement) -> bool:
    return grid.fit.comfortable or grid.fit.cell >= _ROOMY_CELL


def _add_usual(book: Pagination, head: Head, turns: Sequence[Turn]) -> None:
    book.add_runs("puzzles", head, [(turn, turn.section.puzzles) for turn in turns])


def _counts(turns: Sequence[Turn]) -> _Counts:
    return tuple((turn.section.index, len(turn.numbers)) for turn in turns)


def _runs(turns: Sequence[Turn], grids: Sequence[Arrangement], page: int) -> list[Run]:
    slots = itertools.accumulate((len(turn.numbers) for turn in turns), initial=0)
    return [Run(turn, page, slot, grid) for turn, grid, slot in zip(turns, grids, slots, strict=False)]
