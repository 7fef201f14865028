"""Boards are judged by their pixels, one kind of mark at a time."""

import itertools

import pytest
from PIL import ImageChops, ImageFilter

from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import CellRows, Face, Figure, Path, Pen, Placed, Text
from bookgen.layout.page.style import BookStyle
from bookgen.layout.themes import THEMES
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import measure, metrics_of
from tests.support.boards import SHAPES, flattened, ink_outside, printed, shape_id, sketch

LOOK = BookStyle(Fonts())
LARGE = BookStyle(Fonts(), THEMES["playful"], large_print=True, min_type=16)


def smallest(size, variants, style):
    sizes = (metrics_of(tenths / 10, size, variants, style) for tenths in itertools.count(50))
    return next(metrics for metrics in sizes if metrics.legible)


def ink(board, style, scale, wanted):
    marks = [Placed(Figure(0, 0, [mark]), x, y) for mark, x, y in flattened(board) if wanted(mark)]
    image = printed(Figure(board.width, board.height, marks), style, scale)
    assert marks
    return image.point(lambda grey: 255 * (grey < 160))


def touch(one, other):
    return ImageChops.darker(one.filter(ImageFilter.MaxFilter(3)), other).getbbox() is not None


@pytest.mark.parametrize(
    ("shape", "style", "cell"),
    [
        ((9, ("killer",)), LOOK, None),
        ((9, ("killer",)), LOOK, 20),
        ((9, ("killer",)), LARGE, None),
        ((6, ("killer",)), LOOK, 50),
        ((12, ("killer",)), LOOK, None),
        ((9, ("disjoint", "killer")), LOOK, None),
        ((9, ("jigsaw", "killer")), LOOK, None),
        ((9, ("disjoint",)), LOOK, 14),
    ],
)
def test_sums_digits_signs_and_lines_never_touch(shape, style, cell):
    puzzle = sketch(*shape)
    metrics = metrics_of(cell, *shape, style) if cell else smallest(*shape, style)
    board = draw_board(puzzle, metrics, style, puzzle.solution)
    kinds = [lambda mark: isinstance(mark, CellRows), lambda mark: isinstance(mark, Path) and mark.pen]
    if puzzle.cages:
        kinds.append(lambda mark: isinstance(mark, Text))
    if "disjoint" in puzzle.variants:
        kinds.append(lambda mark: isinstance(mark, Path) and mark.fill)
    layers = [ink(board, style, 4, kind) for kind in kinds]
    assert not any(touch(*pair) for pair in itertools.combinations(layers, 2))


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
@pytest.mark.parametrize("style", [LOOK, LARGE], ids=["plain", "large"])
def test_the_smallest_legible_answer_keeps_to_its_figure_and_the_least_type(shape, style):
    puzzle = sketch(*shape)
    board = draw_board(puzzle, smallest(*shape, style), style, puzzle.solution)
    sizes = [mark.size for mark, _, _ in flattened(board) if isinstance(mark, Text | CellRows)]
    assert min(sizes) >= style.min_type
    assert not ink_outside(board, style)


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
def test_an_answer_sets_givens_bold_and_the_rest_regular(shape):
    puzzle = sketch(*shape)
    board = draw_board(puzzle, measure(*shape, 400, 400, LOOK), LOOK, puzzle.solution)
    rows = {mark.face: "".join(mark.rows) for mark in board.marks if isinstance(mark, CellRows)}
    rows.setdefault(Face.GIVEN, " " * len(puzzle.givens))
    assert rows[Face.GIVEN] == puzzle.givens.replace(".", " ")
    pairs = zip(rows[Face.GIVEN], rows[Face.SOLVED], strict=True)
    assert "".join((given + solved).strip() or " " for given, solved in pairs) == puzzle.solution


def test_each_sum_stands_in_the_first_cell_of_its_cage():
    puzzle = sketch(9, ("killer",))
    metrics = metrics_of(30, 9, ("killer",), LOOK)
    marks = draw_board(puzzle, metrics, LOOK).marks
    sums = {mark.y // 30 * 9 + mark.x // 30: int(mark.text) for mark in marks if isinstance(mark, Text)}
    assert sums == {min(cage.cells): cage.sum for cage in puzzle.cages}


@pytest.mark.parametrize(
    ("variant", "shaded"),
    [
        ("diagonal", lambda row, column: row == column or row + column == 8),
        ("hyper", lambda row, column: row % 4 > 0 and column % 4 > 0),
    ],
)
def test_extra_houses_are_lightly_shaded(variant, shaded):
    image = printed(draw_board(sketch(9, (variant,)), metrics_of(30, 9, (variant,), LOOK), LOOK), LOOK, 1)
    for row, column in itertools.product(range(9), repeat=2):
        grey = image.getpixel((30 * column + 5, 30 * row + 5))
        assert 200 < grey < 240 if shaded(row, column) else grey == 255


def test_in_black_ink_cells_look_alike_only_within_a_disjoint_group():
    board = draw_board(sketch(9, ("disjoint",)), metrics_of(30, 9, ("disjoint",), LOOK), LOOK)
    image = ink(board, LOOK, 4, lambda mark: isinstance(mark, Path) and mark.fill)
    groups = {}
    for row, column in itertools.product(range(9), repeat=2):
        cell = image.crop((120 * column + 4, 120 * row + 4, 120 * column + 124, 120 * row + 124))
        groups.setdefault(cell.tobytes(), set()).add((row % 3, column % 3))
    assert [len(places) for places in groups.values()] == [1] * 9


def test_a_jigsaw_has_heavy_lines_just_where_regions_meet():
    puzzle = sketch(9, ("jigsaw",))
    board = draw_board(puzzle, metrics_of(30, 9, ("jigsaw",), LOOK), LOOK)
    heavy = ink(board, LOOK, 1, lambda mark: isinstance(mark, Path) and mark.pen is Pen.BOX)
    for row, column in itertools.product(range(9), range(1, 9)):
        differ = puzzle.regions[9 * row + column - 1] != puzzle.regions[9 * row + column]
        assert bool(heavy.getpixel((30 * column + 1, 30 * row + 16))) == differ


def test_puzzles_of_a_section_share_one_backdrop():
    metrics = measure(9, (), 250, 250, LOOK)
    one, other = (draw_board(sketch(seed=seed), metrics, LOOK).marks[0].figure for seed in (1, 2))
    assert one is other
    assert one.shared
