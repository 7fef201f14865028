"""Good books pass, and books that are broken on purpose fail on the right page."""

import dataclasses
import io
import shutil

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.annotations import Link
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from bookgen.layout.volume import book_volume
from bookgen.pipeline.printing import plan_for
from bookgen.puzzles.sudoku.puzzle import Cage
from bookgen.store.editions import read_edition
from bookgen.verify import verify_book
from tests.support.books import make_book, run_cli
from tests.support.pages import pdf_bytes

BOOKS = {
    "shop": """
        title: Shop
        seed: 1
        print: {printer: kdp, trim: 6x9in}
        sections: [{difficulty: easy, count: 32, per_page: 2}]
        cover: true
    """,
    "variety": """
        title: Variety
        seed: 1
        front_matter: []
        style: {theme: playful, color: true, times: true}
        sections:
          - {size: 4, difficulty: easy, count: 2, symbols: shapes}
          - {size: 6, difficulty: easy, count: 2, symbols: letters}
          - {size: 16, difficulty: beginner, count: 1}
          - {variants: [jigsaw], difficulty: easy, count: 2}
          - {variants: [killer], difficulty: easy, count: 2}
          - {variants: [diagonal, hyper], difficulty: easy, count: 1}
          - {variants: [disjoint], difficulty: easy, count: 1, symbols: shapes}
          - {variants: [samurai], difficulty: easy, count: 1}
          - {kind: klondike, count: 2}
          - {kind: freecell, count: 2}
          - {kind: match3, count: 2}
    """,
    "booklet": """
        title: Booklet
        seed: 1
        print: {trim: a5, booklet: true, flip: long}
        style: {theme: modern, large_print: true}
        front_matter: [title]
        sections: [{difficulty: easy, count: 4}]
        answers: {place: separate}
    """,
}


@dataclasses.dataclass
class Book:
    folder: object
    edition: object

    def faults(self):
        return verify_book(self.folder, self.edition)

    def edit(self, change, name="book.pdf"):
        writer = PdfWriter(clone_from=self.folder / name)
        change(writer)
        writer.write(self.folder / name)

    def overprint(self, page, draw, name="book.pdf"):
        file = io.BytesIO()
        canvas = Canvas(file, pagesize=(2000, 2000))
        draw(canvas)
        canvas.save()
        self.edit(lambda pdf: pdf.pages[page - 1].merge_page(PdfReader(file).pages[0]), name)

    def with_puzzle(self, number, puzzle):
        puzzles = list(self.edition.puzzles)
        puzzles[number - 1] = dataclasses.replace(puzzles[number - 1], puzzle=puzzle)
        return dataclasses.replace(self.edition, puzzles=puzzles)

    def misprint(self, edition):
        """Print another edition's pages under this one's name."""
        plan = plan_for(edition.spec)
        (self.folder / "book.pdf").write_bytes(pdf_bytes(book_volume(plan, edition.puzzles), plan.look))

    def assert_fault(self, page, words, name="book.pdf"):
        faults = self.faults()
        assert any(fault[:2] == (name, page) and words in fault.cause for fault in faults), faults
        return faults


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folders = {}

    def folder_of(name):
        if name not in folders:
            folders[name] = make_book(tmp_path_factory.mktemp(name), BOOKS[name])
        return folders[name]

    return folder_of


@pytest.fixture
def copy_of(built, tmp_path):
    def copy(name):
        folder = shutil.copytree(built(name), tmp_path / name)
        return Book(folder, read_edition(folder / "edition.json"))

    return copy


@pytest.fixture
def shop(copy_of):
    return copy_of("shop")


@pytest.fixture
def page(shop):
    """A right-hand page of puzzles."""
    return shop.edition.puzzles[0].page | 1


def rewrite(page, old, new):
    content = page.get_contents().get_data()
    assert old in content
    stream = DecodedStreamObject()
    stream.set_data(content.replace(old, new))
    page.replace_contents(stream)


@pytest.mark.parametrize("name", BOOKS)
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


@pytest.mark.parametrize("section", range(11))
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
    faults = book.assert_fault(printed.page, f"puzzle {printed.number}:")
    assert {fault.page for fault in faults} <= {printed.page, printed.answer_page}


def test_one_wrong_digit_in_an_answer(shop):
    printed = shop.edition.puzzles[4]
    cell, solution = printed.puzzle.givens.index("."), printed.puzzle.solution
    wrong = str(int(solution[cell]) % 9 + 1)
    misprinted = dataclasses.replace(printed.puzzle, solution=solution[:cell] + wrong + solution[cell + 1 :])
    shop.misprint(shop.with_puzzle(5, misprinted))
    place = f"row {cell // 9 + 1}, column {cell % 9 + 1}"
    assert len(shop.assert_fault(printed.answer_page, f"answer 5: {place} shows {wrong}")) == 1


def test_two_puzzles_under_each_other_s_numbers(shop):
    first, second = shop.edition.puzzles[:2]
    swapped = Book(shop.folder, shop.with_puzzle(1, second.puzzle)).with_puzzle(2, first.puzzle)
    shop.misprint(swapped)
    shop.assert_fault(first.page, "puzzle 1: row")


def test_a_puzzle_with_several_solutions_that_is_printed_faithfully(shop):
    puzzle = shop.edition.puzzles[0].puzzle
    shop.edition = shop.with_puzzle(1, dataclasses.replace(puzzle, givens="." * 54 + puzzle.givens[54:]))
    shop.misprint(shop.edition)
    assert len(shop.assert_fault(shop.edition.puzzles[0].page, "solution")) == 1


def test_a_repeated_puzzle(shop):
    shop.edition = shop.with_puzzle(2, shop.edition.puzzles[0].puzzle)
    shop.misprint(shop.edition)
    shop.assert_fault(shop.edition.puzzles[1].page, "repeats puzzle 1")


def merged_cages(puzzle):
    first, *rest = puzzle.cages
    beside = next(cage for cage in rest if max(first.cells) + 9 in cage.cells)
    merged = Cage(first.sum, tuple(sorted(first.cells + beside.cells)))
    return {"cages": (merged, *(cage for cage in rest if cage is not beside))}


@pytest.mark.parametrize(
    ("section", "change", "words"),
    [
        (3, lambda puzzle: {"regions": "".join(row * 9 for row in "ABCDEFGHI")}, "regions differ"),
        (4, merged_cages, "cages differ"),
        (4, lambda puzzle: {"cages": (Cage(99, puzzle.cages[0].cells), *puzzle.cages[1:])}, "the sum 99"),
        (5, lambda puzzle: {"variants": ("hyper",)}, "not shaded"),
    ],
)
def test_a_variant_s_markings(copy_of, section, change, words):
    book = copy_of("variety")
    printed = next(each for each in book.edition.puzzles if each.section == section)
    book.misprint(
        book.with_puzzle(printed.number, dataclasses.replace(printed.puzzle, **change(printed.puzzle)))
    )
    book.assert_fault(printed.page, words)


def small_type(canvas):
    canvas.setFontSize(5)
    canvas.drawString(200, 20, "small")


def hairline(canvas):
    canvas.setLineWidth(0.25)
    canvas.line(100, 25, 200, 25)


def blot(red, x, y, side, opacity=1):
    def draw(canvas):
        canvas.setFillColorRGB(red, 1, 1, opacity)
        canvas.rect(x, y, side, side, stroke=0, fill=1)

    return draw


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (small_type, "Helvetica is not embedded"),
        (small_type, "type of 5 pt"),
        (hairline, "line of 0.25 pt"),
        (blot(0, 100, 20, 5), "coloured ink"),
        (blot(1, 100, 20, 5, 0.5), "transparency"),
        (blot(1, 20, 100, 2), "gutter is 0.278 in"),
        (blot(1, 425, 100, 2), "outer margin"),
        (blot(1, 100, 640, 2), "top margin"),
        (blot(1, 100, 10, 2), "bottom margin"),
        (blot(1, 170, 400, 100), "painted over"),
    ],
)
def test_ink_that_breaks_a_rule(shop, page, draw, words):
    shop.overprint(page, draw)
    assert {fault.page for fault in shop.assert_fault(page, words)} == {page}


def test_the_gutter_is_on_the_right_of_a_left_hand_page(shop, page):
    shop.overprint(page + 1, blot(1, 20, 100, 2))
    assert shop.faults() == []
    shop.overprint(page + 1, blot(1, 410, 100, 2))
    shop.assert_fault(page + 1, "gutter")


def test_invisible_digits(shop, page):
    shop.edit(lambda pdf: rewrite(pdf.pages[page - 1], b"BT 0 g", b"BT 1 g"))
    shop.assert_fault(page, "invisible")


def test_fonts_taken_out_of_the_file(shop, page):
    def unembed(pdf):
        for font in pdf.pages[0]["/Resources"]["/Font"].values():
            del font["/FontDescriptor"][NameObject("/FontFile2")]

    shop.edit(unembed)
    shop.assert_fault(page, "is not embedded")


def test_a_lost_page(shop):
    last = shop.edition.pages
    shop.edit(lambda pdf: pdf.remove_page(last - 1))
    shop.assert_fault(last, f"the page count is {last - 1}")
    shop.assert_fault(None, "is odd")


def test_blank_pages_added(shop):
    shop.edit(lambda pdf: [pdf.add_blank_page() for _ in range(6)])
    shop.assert_fault(shop.edition.pages + 1, "the page count")
    assert any("blank pages in a row" in fault.cause for fault in shop.faults())


@pytest.mark.parametrize(
    ("change", "at", "words"),
    [
        (lambda pdf: pdf.add_annotation(2, Link(rect=(0, 0, 9, 9), target_page_index=0)), 3, "annotation"),
        (lambda pdf: pdf.add_outline_item("Start", 0), None, "bookmarks"),
        (lambda pdf: pdf.add_metadata({"/Title": "Shop"}), None, "metadata"),
        (lambda pdf: pdf.encrypt("", "owner"), None, "encryption"),
        (lambda pdf: pdf.pages[2].rotate(180), 3, "turned"),
    ],
)
def test_what_print_shops_refuse(shop, change, at, words):
    shop.edit(change)
    shop.assert_fault(at, words)


def test_a_cover_for_another_page_count(shop):
    shop.edit(lambda pdf: pdf.pages[0].scale(1.001, 1), "cover.pdf")
    shop.assert_fault(1, "its size", "cover.pdf")


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda canvas: canvas.drawString(320, 60, "x"), "barcode"),
        (lambda canvas: canvas.drawString(440, 300, "x"), "no text on the spine"),
        (lambda canvas: canvas.drawString(2, 300, "x"), "beyond the trim"),
        (lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (99, 99))), 500, 99, 72, 72), "99 dpi"),
    ],
)
def test_a_spoilt_cover(shop, draw, words):
    shop.overprint(1, draw, "cover.pdf")
    shop.assert_fault(1, words, "cover.pdf")


def test_a_booklet_for_the_other_flip_edge(copy_of):
    book = copy_of("booklet")
    spec = book.edition.spec
    spec = spec.model_copy(update={"print": spec.print.model_copy(update={"flip": "short"})})
    book.edition = dataclasses.replace(book.edition, spec=spec)
    assert all(fault.page % 2 == 0 for fault in book.assert_fault(2, "half is not page", "booklet.pdf"))


def test_separate_answers_are_read_too(copy_of):
    book = copy_of("booklet")
    shutil.copy(book.folder / "book.pdf", book.folder / "answers.pdf")
    book.assert_fault(1, "answer 1:", "answers.pdf")


@pytest.mark.parametrize("name", ["book.pdf", "answers.pdf", "booklet.pdf"])
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda path: path.unlink(), "missing"),
        (lambda path: path.write_bytes(b""), "cannot be read"),
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "cut short"),
    ],
)
def test_a_missing_or_damaged_file(copy_of, name, damage, words):
    book = copy_of("booklet")
    damage(book.folder / name)
    book.assert_fault(None, words, name)
