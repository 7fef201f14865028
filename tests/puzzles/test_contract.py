"""What every registered kind must do."""

import dataclasses
import json
import pickle
import subprocess
import sys
from collections import defaultdict

import pypdfium2
import pytest

from bookgen.edition import Edition
from bookgen.graphics.fonts import Fonts
from bookgen.layout.page.style import BookStyle
from bookgen.layout.page.volume import book_volume
from bookgen.pipeline.files.printing import paged, plan_for
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.records import from_fields
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import View
from bookgen.spec.book import Spec
from bookgen.verification.drawings import DrawingCheck, Slot
from bookgen.verification.scan import scanned
from bookgen.words import Words
from tests.support.books import ROOT
from tests.support.pages import pdf_bytes


@pytest.fixture(scope="module", params=KINDS)
def sample(request):
    kind = KINDS[request.param]
    section = kind.section_type.model_validate({"count": 2})
    attempts = kind.generate(section, 7, range(12))
    return kind, section, attempts, [puzzle for puzzle in attempts if puzzle]


def test_an_attempt_depends_on_its_seed_and_index_alone(sample):
    kind, section, attempts, puzzles = sample
    restyled = section.model_copy(update={"title": "Other", "count": 9, "per_page": 1})
    assert restyled.recipe == section.recipe
    assert list(kind.generate(restyled, 7, range(5, 9))) == list(attempts[5:9])
    assert not set(kind.generate(section, 8, range(4))) & set(puzzles)


def test_puzzles_differ_and_pass_their_check(sample):
    kind, _, _, puzzles = sample
    assert len({kind.identity(puzzle) for puzzle in puzzles}) == len(puzzles) > 1
    assert kind.faults(puzzles) == [None] * len(puzzles)


def test_the_check_refuses_one_puzzle_with_anothers_answer(sample):
    kind, _, _, (first, second, *_) = sample
    names = [field.name for field in dataclasses.fields(first)]
    mixed = [dataclasses.replace(first, **{name: getattr(second, name)}) for name in names]
    assert any(kind.faults(mixed))


def test_sections_and_puzzles_survive_json_and_pickle(sample):
    kind, section, _, (puzzle, *_) = sample
    assert from_fields(json.loads(json.dumps(to_fields(puzzle)))) == puzzle
    assert kind.section_type.model_validate_json(section.model_dump_json()) == section
    assert pickle.loads(pickle.dumps((section, puzzle))) == (section, puzzle)


@pytest.mark.parametrize("view", View)
def test_a_drawing_fits_the_room_that_was_planned(sample, view):
    kind, section, _, puzzles = sample
    context = DrawContext(BookStyle(Fonts()), Words())
    fit = kind.presenter.fit(section, view, 400, 560, context)
    for puzzle in puzzles:
        figure = kind.presenter.draw(puzzle, section, view, fit, context)
        assert figure.marks
        assert figure.width <= fit.width + 1e-6 <= 400.01
        assert figure.height <= fit.height + 1e-6 <= 560.01
    assert kind.presenter.rules([section], context)


def printed_faults(kind, section, view, drawn, claimed, renumbered=0):
    """Print the puzzles `drawn` in a real book, and read their pages as if they held those `claimed`."""
    spec = Spec.model_validate(
        {
            "title": "T",
            "front_matter": [],
            "sections": [section.model_dump(mode="json", exclude_defaults=True) | {"kind": kind.name}],
        }
    )
    plan = plan_for(spec)
    edition = paged(Edition("t", 1, spec), plan, [drawn])
    document = pypdfium2.PdfDocument(pdf_bytes(book_volume(plan, edition.puzzles), plan.style))
    pages = defaultdict(list)
    for printed, puzzle in zip(edition.puzzles, claimed, strict=True):
        page = printed.page if view is View.PUZZLE else printed.answer_page
        pages[page].append(
            Slot(dataclasses.replace(printed, puzzle=puzzle, number=printed.number + renumbered), view)
        )
    check = DrawingCheck(spec)
    return [fault for page in pages for fault in check.faults(scanned(document, page), page, pages[page])]


@pytest.mark.parametrize("view", View)
def test_a_printed_page_reads_back_as_its_puzzles(sample, view):
    kind, section, _, puzzles = sample
    assert printed_faults(kind, section, view, puzzles[:2], puzzles[:2]) == []


@pytest.mark.parametrize("view", View)
def test_a_page_with_another_puzzle_fails(sample, view):
    kind, section, _, (first, second, *_) = sample
    faults = printed_faults(kind, section, view, [first, first], [first, second])
    assert all(fault.startswith(f"{view.value} 2: ") for fault in faults)
    assert any("caption" not in fault for fault in faults)


@pytest.mark.parametrize("view", View)
def test_drawings_are_read_in_order_where_their_numbers_are_not_found(sample, view):
    kind, section, _, puzzles = sample
    faults = printed_faults(kind, section, view, puzzles[:2], puzzles[:2], renumbered=9000)
    assert {fault.split(": ")[1] for fault in faults} == {
        "a caption with its number is missing or out of place"
    }


def test_a_kind_that_says_it_has_no_kernels_loads_no_numba():
    plain = [name for name, kind in KINDS.items() if not kind.has_kernels]
    script = f"[[*bookgen.generate(1, kind=name, seed=1)] for name in {plain}]; print('numba' in sys.modules)"
    command = [sys.executable, "-c", f"import sys, bookgen; {script}"]
    assert plain
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == "False"
