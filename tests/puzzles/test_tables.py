import pytest

from bookgen import InputError
from bookgen.puzzles.api.tables import lines_of


def test_rich_text_is_not_taken_for_a_list():
    with pytest.raises(InputError, match=r"names\.txt: this file is rich text"):
        lines_of(rb"{\rtf1\ansi Ada\par Bo}", "names.txt")
