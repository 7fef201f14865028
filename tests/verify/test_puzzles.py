"""Good books pass, and a misprinted puzzle fails on its page."""

import dataclasses

import pytest
from pypdf import Transformation

from bookgen.puzzles.sudoku.puzzle import Cage
from tests.support.books import run_cli


@pytest.mark.parametrize("name", ["shop", "variety", "booklet"])
def test_good_books_pass(copy_of, name):
    assert copy_of(name).faults() == []


def test_a_book_laid_out_otherwise_still_passes(copy_of):
    book = copy_of("variety")
    book.edit(lambda pdf: [page.add_transformation(Transformation().translate(3, -2)) for page in pdf.pages])
    assert book.faults() == []


def test_the_command_names_the_page_and_exits_1(shop, page):
    shop.edit(lambda pdf: pdf.pages[page - 1].scale_by(1.1))
    result = run_cli("verify", shop.folder)
    assert result.returncode == 1
    assert f"book.pdf, page {page}: its size is 6.600 x 9.900 in" in result.stderr


@pytest.mark.parametrize("section", [0, 1, 7, 8, 9, 10])
def test_another_puzzle_in_its_place(copy_of, section):
    book = copy_of("variety")
    printed, *others = [each for each in book.edition.puzzles if each.section == section]
    if others:
        stranger = others[0].puzzle
    else:
        swapped = str.maketrans("12", "21")
        givens, solution = (
            cells.translate(swapped) for cells in (printed.puzzle.givens, printed.puzzle.solution)
        )
        stranger = dataclasses.replace(printed.puzzle, givens=givens.replace("3", ".", 1), solution=solution)
    book.misprint(book.with_puzzle(printed.number, stranger))
    faults = book.assert_fault(printed.page, f"puzzle {printed.number}")
    assert {fault.page for fault in faults} <= {printed.page, printed.answer_page}


def test_one_wrong_digit_in_an_answer(shop):
    printed = shop.edition.puzzles[4]
    cell, solution = printed.puzzle.givens.index("."), printed.puzzle.solution
    wrong = str(int(solution[cell]) % 9 + 1)
    misprinted = dataclasses.replace(printed.puzzle, solution=solution[:cell] + wrong + solution[cell + 1 :])
    shop.misprint(shop.with_puzzle(5, misprinted))
    place = f"row {cell // 9 + 1}, column {cell % 9 + 1}"
    assert len(shop.assert_fault(printed.answer_page, f"answer 5: in its cells, {place} shows {wrong}")) == 1


def test_two_puzzles_under_each_other_s_numbers(shop):
    first, second = shop.edition.puzzles[:2]
    swapped = dataclasses.replace(shop, edition=shop.with_puzzle(1, second.puzzle)).with_puzzle(
        2, first.puzzle
    )
    shop.misprint(swapped)
    shop.assert_fault(first.page, "puzzle 1: in its cells, row")


def test_a_puzzle_with_several_solutions_that_is_printed_faithfully(shop):
    puzzle = shop.edition.puzzles[0].puzzle
    shop.edition = shop.with_puzzle(1, dataclasses.replace(puzzle, givens="." * 54 + puzzle.givens[54:]))
    shop.misprint(shop.edition)
    assert len(shop.assert_fault(shop.edition.puzzles[0].page, "solution")) == 1


def test_a_repeated_puzzle(shop):
    shop.edition = shop.with_puzzle(2, shop.edition.puzzles[0].puzzle)
    shop.misprint(shop.edition)
    shop.assert_fault(shop.edition.puzzles[1].page, "repeats puzzle 1")


@pytest.mark.parametrize(
    "change",
    [{"givens": "12"}, {"size": 7}, {"solution": ""}, {"regions": "AB"}, {"cages": (Cage(3, (999,)),)}],
)
def test_fields_that_describe_no_grid(shop, change):
    printed = shop.edition.puzzles[0]
    shop.edition = shop.with_puzzle(1, dataclasses.replace(printed.puzzle, **change))
    shop.assert_fault(printed.page, "puzzle 1:")


def merged_cages(puzzle):
    first, *rest = puzzle.cages
    beside = next(cage for cage in rest if max(first.cells) + 9 in cage.cells)
    merged = Cage(first.sum, tuple(sorted(first.cells + beside.cells)))
    return {"cages": (merged, *(cage for cage in rest if cage is not beside))}


@pytest.mark.parametrize(
    ("section", "change", "words"),
    [
        (3, lambda puzzle: {"regions": "".join(row * 9 for row in "ABCDEFGHI")}, "regions, a line is"),
        (4, merged_cages, "cages, a line is missing"),
        (
            4,
            lambda puzzle: {"cages": (Cage(99, puzzle.cages[0].cells), *puzzle.cages[1:])},
            "sums, row 1, column 1 shows 99",
        ),
        (5, lambda puzzle: {"variants": ("hyper",)}, "shows nothing where the edition has shade"),
    ],
)
def test_a_variant_s_markings(copy_of, section, change, words):
    book = copy_of("variety")
    printed = next(each for each in book.edition.puzzles if each.section == section)
    book.misprint(
        book.with_puzzle(printed.number, dataclasses.replace(printed.puzzle, **change(printed.puzzle)))
    )
    book.assert_fault(printed.page, words)
