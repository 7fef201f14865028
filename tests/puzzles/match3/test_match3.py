"""Match-3, against a brute force that tries every swap on a dictionary of cells."""

import itertools
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookgen.errors import InputError
from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.board import BoardShape
from bookgen.puzzles.match3.building import filled
from bookgen.puzzles.match3.kind import MATCH3
from bookgen.puzzles.match3.models import Match3, Match3Section
from bookgen.spec.reading.loading import load_spec
from tests.support.books import write_spec
from tests.support.pages import problems_of, samples


def tiles_of(board):
    """Rows count from -1 at the bottom, so that tiles fall without knowing the board's height."""
    cells = (
        (row - len(board), column, tile) for row, text in enumerate(board) for column, tile in enumerate(text)
    )
    return {(row, column): tile for row, column, tile in cells if tile != "."}


def in_lines(tiles):
    triples = ([(r + n * down, c + n * (1 - down)) for n in range(3)] for r, c in tiles for down in (0, 1))
    return {cell for triple in triples if len(set(map(tiles.get, triple))) == 1 for cell in triple}


def outcomes(tiles, rows):
    """For each legal swap, the size of each wave and the tiles that are left."""
    found = {}
    for (row, column), (down, right) in itertools.product(sorted(tiles), [(0, 1), (1, 0)]):
        here, there = (row, column), (row + down, column + right)
        if there not in tiles:
            continue
        left, waves = {**tiles, here: tiles[there], there: tiles[here]}, []
        while gone := in_lines(left):
            waves.append(len(gone))
            left = {
                (r + sum(x == c and y > r for y, x in gone), c): tile
                for (r, c), tile in left.items()
                if (r, c) not in gone
            }
        if waves:
            found[row + rows, column, row + rows + down, column + right] = waves, left
    return found


def clearings(tiles, rows, swaps):
    if not tiles:
        return [()]
    options = outcomes(tiles, rows).items() if swaps else ()
    return [(swap, *rest) for swap, (_, left) in options for rest in clearings(left, rows, swaps - 1)]


def boards(count, **options):
    section = Match3Section(count=count, **options)
    puzzles = samples(section, count)
    assert MATCH3.faults(puzzles) == [None] * count
    for puzzle in puzzles:
        assert [len(row) for row in puzzle.board] == [section.columns] * section.rows
        assert max("".join(puzzle.board)) < chr(ord("A") + section.tiles)
        assert not in_lines(tiles_of(puzzle.board))
    return puzzles


@given(st.integers(5, 7), st.integers(5, 7), st.integers(3, 5), st.integers(0, 10**6))
def test_the_search_and_the_checker_both_play_as_brute_force_does(rows, columns, kinds, seed):
    frame, rng = BoardShape(rows, columns), random.Random(seed)
    full = frame.unpack(filled(frame, b"ABCDE"[:kinds], rng))
    board = frame.pack(column[: rng.randint(0, 2 * rows)] for column in full)
    text = frame.text(board)
    expected = outcomes(tiles_of(text), rows)
    assert not in_lines(tiles_of(text))
    assert rules.legal_swaps(text) == sorted(map(frame.swap_of, frame.legal_swaps(board))) == list(expected)
    for pair in frame.legal_swaps(board):
        left, waves = frame.play(board, pair)
        assert (waves, tiles_of(frame.text(left))) == expected[frame.swap_of(pair)]
        waves, left = rules.cascade(text, frame.swap_of(pair))
        assert ([len(wave.vanishing) for wave in waves], tiles_of(left)) == expected[frame.swap_of(pair)]


@pytest.mark.parametrize(("rows", "columns", "tiles"), [(5, 5, 3), (5, 5, 26), (8, 8, 6), (17, 19, 19)])
def test_the_answer_lists_every_legal_swap(rows, columns, tiles):
    for puzzle in boards(2, rows=rows, columns=columns, tiles=tiles):
        assert list(puzzle.swaps) == list(outcomes(tiles_of(puzzle.board), rows))
        assert len(puzzle.swaps) >= 4
        assert len(set("".join(puzzle.board))) == tiles or 3 * tiles > rows * columns


@pytest.mark.parametrize(("rows", "columns", "tiles"), [(5, 5, 3), (5, 5, 26), (6, 6, 5), (9, 12, 19)])
def test_the_best_swap_wins_clearly_by_a_cascade(rows, columns, tiles):
    for puzzle in boards(4, mode="best", rows=rows, columns=columns, tiles=tiles):
        others = {swap: waves for swap, (waves, _) in outcomes(tiles_of(puzzle.board), rows).items()}
        (best,) = map(others.pop, puzzle.swaps)
        assert len(best) >= 3
        assert len(others) >= 3
        assert sum(best) >= max(map(sum, others.values())) + 3


@pytest.mark.parametrize(("side", "tiles", "moves"), [(5, 3, 1), (5, 4, 3), (6, 4, 3), (6, 5, 5), (5, 5, 6)])
def test_a_board_clears_in_one_way_only(side, tiles, moves):
    for puzzle in boards(2, mode="clear", rows=side, columns=side, tiles=tiles, moves=moves):
        assert len(puzzle.swaps) == moves
        assert clearings(tiles_of(puzzle.board), side, moves) == [puzzle.swaps]


@pytest.mark.parametrize(
    ("mode", "board", "swaps", "reason"),
    [
        ("swaps", "AABA/CD", [], "rectangle"),
        ("swaps", "AABA/CD.C", [], "hangs"),
        ("swaps", "AAAB/CDDC", [], "three alike"),
        ("swaps", "ABCD/DCBA", [], "no legal swap"),
        ("swaps", "AABA/CDAC", [(0, 2, 0, 3)], "all legal swaps"),
        ("best", "AABA/CDAC", [(0, 2, 0, 3)], "one best swap"),
        ("best", "AABAA/CDACD", [(0, 2, 0, 3)], "one best swap"),
        ("best", "AABAECCDC", [(0, 2, 0, 3)], "one best swap"),
        ("best", "AABAECCDC", [(0, 2, 0, 3), (0, 7, 0, 8)], "one best swap"),
        ("clear", "AABA/CDAC", [(0, 2, 0, 3)], "does not empty"),
        ("clear", "AABABB.CCDCDD", [(0, 2, 0, 3), (0, 9, 0, 10)], "another way"),
        ("clear", "AABABB", [(0, 2, 0, 3)] * 7, "more than 6"),
    ],
)
def test_the_checker_names_what_is_wrong(mode, board, swaps, reason):
    assert reason in MATCH3.faults([Match3(mode=mode, board=tuple(board.split("/")), swaps=tuple(swaps))])[0]


def test_a_mirrored_or_relettered_board_is_a_repeat():
    puzzle, other = boards(2, mode="clear")
    disguised = tuple(row[::-1].translate(str.maketrans("ABCD", "CADB")) for row in puzzle.board)
    assert (
        MATCH3.identity(replace(puzzle, board=disguised)) == MATCH3.identity(puzzle) != MATCH3.identity(other)
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("tiles: 2", "at least three kinds"),
        ("tiles: 0", "at least three kinds"),
        ("tiles: 27", "only 26 symbols"),
        ("rows: 4", "rows"),
        ("columns: 100000", "too large for the page"),
        ("moves: 4", "belongs to mode clear"),
        ("mode: clear, moves: 7", "moves"),
        ("mode: best, rows: 30, columns: 30, tiles: 3", "hundreds of cascades"),
    ],
)
def test_impossible_sections_are_refused_with_their_line(tmp_path, options, reason):
    with pytest.raises(InputError, match=f"book.yaml:3.*{reason}"):
        load_spec(
            write_spec(tmp_path, f"title: Tiles\nsections:\n  - {{kind: match3, count: 1, {options}}}\n")
        )


def test_a_board_too_large_for_the_trim_is_refused_at_planning():
    section = {"kind": "match3", "count": 1, "rows": 30, "columns": 30}
    (problem,) = problems_of(print={"trim": "5x8in"}, sections=[section])
    assert "30 rows and 30 columns is too large" in problem.cause
