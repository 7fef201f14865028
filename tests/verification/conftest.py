"""Finished books, and copies of them to break."""

import dataclasses
import io
import shutil

import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

from bookgen.layout.page.volume import book_volume
from bookgen.pipeline.files.printing import plan_for
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from tests.support.books import make_book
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
          - {variants: [disjoint], difficulty: easy, count: 1, symbols: letters}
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
        (self.folder / "book.pdf").write_bytes(pdf_bytes(book_volume(plan, edition.puzzles), plan.style))

    def assert_fault(self, page, words, name="book.pdf"):
        faults = self.faults()
        assert any(fault[:2] == (name, page) and words in fault.cause for fault in faults), faults
        return faults


@pytest.fixture(scope="session")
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
