import csv
import json
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps

from bookgen.exports.rows import as_text, csv_line
from bookgen.puzzles.sudoku.formats import read_entries
from bookgen.puzzles.sudoku.kind import SUDOKU as KIND
from bookgen.puzzles.sudoku.puzzle import Grid
from tests.support.boards import SHAPES, shape_id, sketch
from tests.support.books import givens, make_book
from tests.support.exports import export

SUDOKU = {"difficulty": "easy", "count": 2}
MATCH3 = {"kind": "match3", "count": 1}


def posed(puzzle):
    return Grid(**{name: getattr(puzzle, name) for name in Grid.__slots__})


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
def test_a_row_reads_back_and_holds_no_grid_that_is_a_number(shape):
    puzzle = sketch(*shape)
    columns = KIND.codec.columns
    rows = (map(KIND.codec.row(each).get, columns) for each in (puzzle, posed(puzzle)))
    lines = [csv_line(values) for values in (columns, *rows)]
    assert [entry.grid for entry in read_entries("\n".join(lines).encode(), "x.csv")] == [posed(puzzle)] * 2
    row = next(csv.DictReader(lines))
    assert row["solution"].removeprefix("'") == puzzle.solution
    for column in ("givens", "solution", "regions", "cages"):
        with pytest.raises(ValueError, match="could not convert"):
            float(row[column])


@pytest.mark.parametrize(
    "value", ["=1+1", "+A1", "-2", "@SUM(A1)", " =1", "\tx", "1984", ".234", "12E4", "1.234.123"]
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(value):
    assert as_text(value) == f"'{value}"


@pytest.mark.parametrize("value", ["", "Sunday Sudoku", "53..7....", "..3.2.6..", "1 + 1"])
def test_other_values_are_left_alone(value):
    assert as_text(value) == value


def test_the_csv_has_a_row_for_each_puzzle_and_reads_back_without_the_bonus(tmp_path):
    title = '=HYPERLINK("x"), Łukasz'
    edition, _ = export(tmp_path, [MATCH3, {**SUDOKU, "title": "@home"}], exports="csv", title=title)
    bonus, first, second = rows_of(tmp_path / "puzzles.csv")
    assert [(row["number"], row["kind"]) for row in (bonus, second)] == [("1", "match3"), ("3", "sudoku")]
    assert (first["title"], first["section"]) == (f"'{title}", "'@home")
    assert (int(first["page"]), int(first["answer_page"])) == (
        edition.puzzles[1].page,
        edition.puzzles[1].answer_page,
    )
    assert json.loads(bonus["details"])["board"] == list(edition.puzzles[0].puzzle.board)
    entries = read_entries((tmp_path / "puzzles.csv").read_bytes(), "puzzles.csv")
    assert [entry.grid for entry in entries] == [posed(each.puzzle) for each in edition.puzzles[1:]]


def test_a_large_maze_is_whole_in_cells_that_a_spreadsheet_holds(tmp_path):
    edition, _ = export(tmp_path, [SUDOKU, {"kind": "maze", "size": 55, "count": 1}], exports="csv")
    sudoku, _, maze = rows_of(tmp_path / "puzzles.csv")
    assert max(map(len, maze.values())) <= 32_767
    passages = json.loads(maze["details"] + maze["details_2"])["passages"]
    assert tuple(map(tuple, passages)) == edition.puzzles[2].puzzle.passages
    assert sudoku["details_2"] == ""
    assert len(list(read_entries((tmp_path / "puzzles.csv").read_bytes(), "puzzles.csv"))) == 2


def test_a_book_prints_the_csv_of_another(tmp_path):
    first = make_book(
        tmp_path / "a", "title: A\nseed: 1\nexports: csv\nsections: [{difficulty: easy, count: 3}]"
    )
    second = make_book(
        tmp_path / "b", f"title: B\nsections: [{{from: {json.dumps(str(first / 'puzzles.csv'))}}}]"
    )
    assert sorted(givens(second)) == sorted(givens(first))


def test_pictures_sort_in_book_order_and_have_answers_even_if_the_book_prints_none(tmp_path):
    export(tmp_path, [{**SUDOKU, "count": 10}, MATCH3], exports="svg", answers={"place": "none"})
    files = sorted((tmp_path / "svg").iterdir())
    titles = [ElementTree.parse(file).getroot()[0].text for file in files]
    assert titles == [
        f"{name} {number}" for number in range(1, 12) for name in ("Answer to puzzle", "Puzzle")
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["svg"]


def test_a_deal_with_no_answer_gets_no_picture_of_one(tmp_path):
    export(tmp_path, [{"kind": "klondike", "winnable": False, "count": 1}], exports="svg, html")
    assert [path.name for path in (tmp_path / "svg").iterdir()] == ["001-puzzle.svg"]


@pytest.mark.parametrize(
    ("options", "dpi", "mode"), [({}, 300, "L"), ({"png_dpi": 96, "style": {"color": True}}, 96, "RGB")]
)
def test_a_png_is_cropped_to_the_puzzle_at_its_printed_size(tmp_path, options, dpi, mode):
    _, plan = export(tmp_path, [SUDOKU], exports="png", **options)
    for name in ("001-puzzle", "002-answer"):
        with Image.open(tmp_path / "png" / f"{name}.png") as image:
            assert (round(image.info["dpi"][0]), image.mode) == (dpi, mode)
            left, _, right, _ = ImageOps.invert(image).getbbox()
            # Smoothing adds up to a pixel on each side, and the size is rounded up to a whole one.
            assert right - left == pytest.approx(plan.sections[0].puzzles.fit.width * dpi / 72, abs=3)
            assert 0 < left < 0.02 * image.width


def test_answers_in_a_colour_png_keep_their_blue_ink(tmp_path):
    export(tmp_path, [SUDOKU], exports="png", png_dpi=150, style={"color": True})
    with Image.open(tmp_path / "png" / "001-answer.png") as image:
        red, _, blue = max((count, rgb) for count, rgb in image.getcolors(10_000) if len(set(rgb)) > 1)[1]
    assert blue > red + 50


def test_pngs_are_shared_out_as_tasks_that_survive_a_journey(tmp_path):
    sent = []

    def run_all(function, tasks):
        for task in tasks:
            sent.append(task)
            function, task = pickle.loads(pickle.dumps((function, task)))
            yield pickle.loads(pickle.dumps(function(task)))

    export(tmp_path, [{**SUDOKU, "count": 20}], run_all, exports="png", png_dpi=36)
    assert len(sent) > 4
    assert len({path.read_bytes() for path in (tmp_path / "png").iterdir()}) == 40


def test_the_same_edition_gives_the_same_bytes(tmp_path):
    def exported(folder):
        export(folder, [{**SUDOKU, "variants": "killer"}, MATCH3], exports="csv, svg, png, html", png_dpi=36)
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    assert exported(tmp_path / "a") == exported(tmp_path / "b")


def test_exports_that_are_not_asked_for_load_nothing():
    script = "import sys, bookgen.exports.rows; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "bookgen.exports" in loaded.split()
    assert not {"fontTools", "pypdfium2", "PIL", "reportlab", "numpy"} & set(loaded.split())


def test_a_cell_too_long_for_a_spreadsheet_is_written_whole_and_told_of_once(caplog):
    csv_line(["x" * 32_767])
    assert not caplog.records
    assert [csv_line(["x" * 40_000]) for _ in range(2)] == ["x" * 40_000] * 2
    assert caplog.text.count("spreadsheet") == 1
