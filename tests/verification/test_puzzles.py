"""Good books pass, and a misprinted puzzle fails on its page."""

import dataclasses
from pathlib import Path

import pytest
from pypdf import PdfReader, Transformation

from bookgen.layout.page import volume
from bookgen.layout.page.captions import Strip
from bookgen.puzzles.sudoku.puzzle import Cage
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from bookgen.workers.base import InProcess
from bookgen.workers.choice import open_workers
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


def test_a_book_that_release_0_1_0_printed():
    """The files are frozen."""
    folder = Path(__file__).with_name("released")
    edition = read_edition(folder / "edition.json")
    assert verify_book(folder, edition) == []
    *others, last = edition.puzzles
    mirrored = dataclasses.replace(
        last.puzzle,
        board=tuple(row[::-1] for row in last.puzzle.board),
        swaps=tuple((top, 5 - right, foot, 5 - left) for top, left, foot, right in last.puzzle.swaps),
    )
    other = dataclasses.replace(edition, puzzles=[*others, dataclasses.replace(last, puzzle=mirrored)])
    assert {fault.page for fault in verify_book(folder, other)} == {last.page, last.answer_page}


def first_two_exchanged(items):
    return (items[1], items[0], *items[2:])


def relettered(puzzle):
    return {"board": tuple(row.translate(str.maketrans("AB", "BA")) for row in puzzle.board)}


@pytest.mark.parametrize(
    ("section", "change", "words"),
    [
        (8, lambda deal: {"stock": first_two_exchanged(deal.stock)}, "in its stock, entry 1 shows"),
        (8, lambda deal: {"moves": deal.moves[1:]}, "in its moves, entry"),
        (9, lambda deal: {"deal": deal.deal + 1}, "its caption does not say"),
        (10, lambda board: {"swaps": board.swaps[1:]}, "arrows on board 1, the swap"),
        (3, lambda puzzle: {"difficulty": "hard"}, "its caption does not say Easy"),
    ],
)
def test_one_misprinted_detail(copy_of, section, change, words):
    book = copy_of("variety")
    printed = next(each for each in book.edition.puzzles if each.section == section)
    book.misprint(
        book.with_puzzle(printed.number, dataclasses.replace(printed.puzzle, **change(printed.puzzle)))
    )
    assert any(f" {printed.number}: " in fault.cause and words in fault.cause for fault in book.faults())


def test_an_answer_in_other_shapes_than_its_puzzle(copy_of):
    book = copy_of("variety")
    printed, sound = book.edition.puzzles[-1], PdfReader(book.folder / "book.pdf")
    book.misprint(
        book.with_puzzle(printed.number, dataclasses.replace(printed.puzzle, **relettered(printed.puzzle)))
    )

    def restore(pdf):
        pdf.remove_page(printed.page - 1)
        pdf.insert_page(sound.pages[printed.page - 1], printed.page - 1)

    book.edit(restore)
    assert len(book.assert_fault(printed.answer_page, "its shapes are not those of its puzzle")) == 1


def test_a_page_without_its_captions(shop, monkeypatch):
    monkeypatch.setattr(Strip, "heading", lambda *_: [])
    shop.misprint(shop.edition)
    faults = shop.assert_fault(shop.edition.puzzles[0].page, "a caption with its number is missing")
    assert all("caption" in fault.cause for fault in faults)


def test_a_caption_that_points_to_the_wrong_page(shop, monkeypatch):
    true = volume.references
    monkeypatch.setattr(volume, "references", lambda frame, view, page: true(frame, view, page + 1))
    shop.misprint(shop.edition)
    first = shop.edition.puzzles[0]
    shop.assert_fault(first.page, f"points to page {first.answer_page + 1}, not {first.answer_page}")


def test_a_deal_with_all_its_text_on_one_spot(copy_of):
    book = copy_of("variety")
    printed = next(each for each in book.edition.puzzles if each.section == 9)

    def pile_up(pdf):
        page = pdf.pages[printed.page - 1]
        contents = page.get_contents()
        contents.operations = [each for each in contents.operations if each[1] != b"cm"]
        page.replace_contents(contents)

    book.edit(pile_up)
    book.assert_fault(printed.page, f"puzzle {printed.number}")


def test_workers_find_the_same_faults(shop, page):
    class Remote(InProcess):
        share_files = False

    shop.edit(lambda pdf: [pdf.pages[at].scale_by(1.1) for at in (page - 1, page + 17)])
    with open_workers(2) as workers:
        assert verify_book(shop.folder, shop.edition, workers) == shop.faults() != []
    assert verify_book(shop.folder, shop.edition, Remote()) == shop.faults()
