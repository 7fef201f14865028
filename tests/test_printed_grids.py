"""What a reader gets, checked with none of bookgen's own reading or solving: pdfplumber and a SAT solver."""

import pdfplumber

from tests.support import sat
from tests.support.books import make_book, stored

SPEC = """
    title: Proof
    seed: 5
    front_matter: []
    sections:
      - {difficulty: beginner, count: 4, per_page: 4}
      - {difficulty: easy, count: 2, per_page: 1}
      - {difficulty: medium, count: 4, per_page: 2}
      - {difficulty: hard, count: 6, per_page: 6}
      - {difficulty: expert, count: 4, per_page: 4}
"""


def grids_on(page):
    """In reading order. A grid's upright cell lines give its top and height, and the first its left edge."""
    uprights = sorted(
        (round(line["top"]), line["x0"], line["height"]) for line in page.lines if line["height"] > 50
    )
    for top, first, side in uprights[::8]:
        cell, cells = side / 9, ["."] * 81
        for character in page.chars:
            x, y = (character["x0"] + character["x1"]) / 2, (character["top"] + character["bottom"]) / 2
            row, column = (y - top) // cell, (x - first + cell) // cell
            if 0 <= row < 9 and 0 <= column < 9:
                cells[int(9 * row + column)] = character["text"]
        yield "".join(cells)


def test_printed_grids_are_unique_and_match_their_printed_answers(tmp_path):
    book = make_book(tmp_path, SPEC)
    with pdfplumber.open(book / "book.pdf") as pdf:
        grids = [(page.page_number, grid) for page in pdf.pages for grid in grids_on(page)]
    puzzles, answers = grids[:20], grids[20:]
    for (_, givens), (_, answer) in zip(puzzles, answers, strict=True):
        assert sat.solutions({"size": 9, "variants": [], "givens": givens}) == [answer]
    listed = stored(book)["puzzles"]
    assert puzzles == [(each["page"], each["givens"]) for each in listed]
    assert answers == [(each["answer_page"], each["solution"]) for each in listed]
