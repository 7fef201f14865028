import pytest

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.crossword.models import CluedEntry, Crossword
from tests.support.pages import flattened, plan_of


@pytest.mark.parametrize("across", range(2, 15))
def test_a_heading_has_two_clues_under_it_in_its_column(across):
    entries = [
        CluedEntry("AT", row, 0, "across" if row < across else "down", "Clue", "2") for row in range(16)
    ]
    puzzle = Crossword(theme="", grid=("AT",), entries=tuple(entries))
    text = KINDS["crossword"].presenter.text(puzzle, 400, 12, plan_of().context)
    marks = [(mark.text, x > 190) for mark, x, _ in flattened(text) if not mark.text.isdigit()]
    at = [text for text, _ in marks].index("Down")
    assert len({column for _, column in marks[at : at + 3]}) == 1
