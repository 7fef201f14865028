"""Match-3 answers in print: arrows that keep apart, numbered waves, and their size in large print."""

import itertools

import pypdfium2
import pytest

from bookgen.graphics.marks import Path
from bookgen.layout.page.page import Page
from bookgen.puzzles.api.section import View
from bookgen.puzzles.match3 import draw, rules
from bookgen.puzzles.match3.models import TILES, Match3Section
from bookgen.puzzles.match3.readback import Match3Reader
from bookgen.verification.scan import scanned
from bookgen.words import Words
from tests.support.answers import answer_faults, printed_answer, released_faults
from tests.support.pages import inked, pdf_bytes, plan_of, samples

BEST = {"kind": "match3", "mode": "best"}
CRAMPED = {"print": {"trim": "5x8in"}, "style": {"large_print": True}}


def test_no_two_arrows_touch_even_with_a_swap_on_every_border():
    swaps = [(row, column, row, column + 1) for row in range(3) for column in range(2)]
    swaps += [(left, top, right, bottom) for top, left, bottom, right in swaps]
    style = plan_of().style
    arrows = draw.swaps_figure(("ABC",) * 3, swaps, 17, style).marks[-1].contours
    boxes = [inked(Path((arrow,)), 0, 0, style) for arrow in arrows]
    assert len(boxes) == 12
    assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))


@pytest.mark.parametrize("book", [{}, {"style": {"color": True}}, CRAMPED])
@pytest.mark.parametrize("mode", ["best", "clear"])
def test_the_tiles_with_each_number_are_the_next_lines_to_vanish(mode, book):
    """As with a pencil: make the swap, cross out the 1s, let the rest fall, and go on with the 2s."""
    puzzle = samples(Match3Section(count=1, mode=mode))[0]
    read = printed_answer({"kind": "match3", "mode": mode}, puzzle, **book)
    tiles = list(zip("".join(puzzle.board), read["waves on board 1"].values, strict=True))
    top, left, bottom, right = puzzle.swaps[0]
    one, other = 6 * top + left, 6 * bottom + right
    tiles[one], tiles[other] = tiles[other], tiles[one]
    columns = [tiles[column::6] for column in range(6)]
    for wave in map(str, range(1, 13)):
        board = tuple("".join(tile for tile, _ in row) for row in zip(*columns, strict=True))
        assert rules.lines(board) == {(r, c) for r in range(6) for c in range(6) if columns[c][r][1] == wave}
        kept = ([each for each in column if each[1] != wave] for column in columns)
        columns = [[(".", "")] * (6 - len(column)) + column for column in kept]
    assert not any(number for column in columns for _, number in column)
    assert answer_faults({"kind": "match3", "mode": mode}, puzzle, puzzle, **book) == []


@pytest.mark.parametrize("cell", [8, 11.6, 30])
def test_every_tile_is_read_beside_or_under_its_number(cell):
    board, style = (TILES[:13], TILES[13:]) * 2, plan_of().style
    waves = {(row, column): column % 9 + 1 for row in (0, 1) for column in range(13)}
    figure = draw.waves_figure(board, (1, 0, 2, 0), waves, cell, style)
    scan = scanned(pypdfium2.PdfDocument(pdf_bytes([Page(figure)], style)), 1)
    read = Match3Reader().read(scan, Match3Section(count=1, mode="clear"), View.ANSWER, Words())
    tiles = read["board 1"].values
    assert all(numbered.is_like(plain) for numbered, plain in zip(tiles[:26], tiles[26:], strict=True))
    assert "".join(read["waves on board 1"].values) == "1234567891234" * 2


def test_a_wrong_number_is_a_fault(monkeypatch):
    puzzle, true = samples(Match3Section(count=1, mode="best"))[0], draw.waves_figure

    def misnumbered(board, swap, waves, *rest):
        return true(board, swap, {**waves, min(waves): 9}, *rest)

    monkeypatch.setattr(draw, "waves_figure", misnumbered)
    (fault,) = answer_faults(BEST, puzzle, puzzle)
    assert "in its waves on board 1" in fault
    assert "shows 9" in fault


@pytest.mark.parametrize("trim", ["6x9in", "a5", "8.5x11in"])
def test_large_print_answers_have_large_cells(trim):
    sections = [{"kind": "match3", "mode": mode, "count": 12} for mode in ("swaps", "best", "clear")]
    plan = plan_of(print={"trim": trim}, style={"large_print": True}, sections=sections)
    assert min(each.answers.fit.cell for each in plan.sections) > 25


def test_released_answers_with_rings_and_no_numbers_are_still_read():
    fewer = released_faults(2, lambda puzzle: {"swaps": puzzle.swaps[1:]})
    assert any("rings on board 1, the swap" in fault for fault in fewer)
    other = released_faults(3, lambda p: {"swaps": (min(set(rules.legal_swaps(p.board)) - {*p.swaps}),)})
    assert any("in its score" in fault for fault in other)
