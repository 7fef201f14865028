import io
import multiprocessing
import pickle

import pytest

from bookgen.edition import Edition
from bookgen.layout.page.volume import book_volume
from bookgen.layout.plan.portable import PortablePlan
from bookgen.pipeline.files.painting import write_volume
from bookgen.pipeline.files.printing import plan_for
from bookgen.workers.base import InProcess
from bookgen.workers.pool import Pool
from tests.support.pages import chinese_font, pdf_of, plan_of, puzzles_of

# Ligatures and stacked accents get their codes late, and each section has forms of its own.
SECTIONS = [
    {"title": "Ẹ̀kọ́ office", "size": 4, "difficulty": "easy", "count": 200},
    {"title": "Ọ̀rọ̀ loft", "size": 6, "difficulty": "easy", "count": 120},
]


@pytest.fixture(autouse=True)
def always_worth_sharing(monkeypatch):
    monkeypatch.setattr("bookgen.pipeline.files.painting._WORTH_SHARING", -1)


class Elsewhere(InProcess):
    """Workers on other machines, as far as a task can tell."""

    share_files = False

    def __init__(self, size):
        self.size, self.tasks = size, 0

    def submit(self, function, task):
        self.tasks += 1
        function, task = pickle.loads(pickle.dumps((function, task)))
        return lambda: pickle.loads(pickle.dumps(function(task)))


def painted(plan, workers):
    edition, file = Edition("book", 1, plan.spec, puzzles_of(plan)), io.BytesIO()
    write_volume(file, PortablePlan(plan, edition), book_volume, edition.puzzles, workers)
    return file.getvalue()


@pytest.mark.parametrize("printing", [{}, {"printer": "ingramspark", "trim": "6x9in"}])
def test_the_bytes_are_the_same_however_the_pages_are_shared_out(printing):
    plan = plan_of(sections=SECTIONS, hints=True, print=printing, style={"color": True})
    alone, remote = painted(plan, InProcess()), Elsewhere(9)
    assert painted(plan, remote) == alone
    assert remote.tasks > 4
    assert printing or alone == pdf_of(plan)


def test_only_workers_that_can_read_the_users_fonts_paint_with_them():
    plan, remote = plan_of(title="数独", sections=SECTIONS, style={"fonts": [chinese_font()]}), Elsewhere(2)
    with Pool(2) as pool:
        assert painted(plan, pool) == painted(plan, remote)
    assert remote.tasks == 0


@pytest.mark.skipif(multiprocessing.get_all_start_methods()[0] != "fork", reason="only a fork inherits")
def test_forked_workers_do_not_plan_again(monkeypatch):
    plan = plan_for(plan_of(sections=SECTIONS).spec)
    monkeypatch.delattr("bookgen.layout.plan.portable.plan_book")
    with Pool(2) as pool:
        assert painted(plan, pool) == pdf_of(plan)
