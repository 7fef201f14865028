from hypothesis import given
from hypothesis import strategies as st

from bookgen.graphics.marks import Face
from bookgen.graphics.text import Lines, balanced, fit_lines, wrap


class Monospace:
    min_type = 1

    def text_width(self, text, face, size):
        return len(text) * size

    def text_reach(self, text, face):
        return 0, 0


LOOK = Monospace()


def wrapped(text, width):
    return wrap(text, width, Face.BODY, 1, LOOK)


@given(st.text(" \nab,«»?数独。（）", max_size=80), st.integers(2, 30))
def test_lines_fit_and_lose_nothing_but_blanks(text, width):
    lines = wrapped(text, width)
    assert all(len(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_typed_breaks_are_kept_and_words_stay_whole():
    assert wrapped("one two three\n\nX-Wing", 9) == ["one two", "three", "", "X-Wing"]


def test_chinese_breaks_anywhere_but_beside_its_punctuation():
    assert wrapped("每行每列，填入（数字）。", 4) == ["每行每", "列，填入", "（数", "字）。"]
    assert wrapped("使用X-Wing解题", 7) == ["使用", "X-Wing解", "题"]


def test_french_marks_stay_with_their_word():
    assert wrapped("Vous bloquez ? Non", 12) == ["Vous", "bloquez ?", "Non"]


def test_a_number_stays_with_the_word_before_it():
    assert wrapped("so r5c2 is 9.", 11) == ["so r5c2", "is 9."]
    assert wrapped("it has 1, 2, 3, 4 and 5", 13) == ["it has 1, 2,", "3, 4 and 5"]
    assert wrapped("see 101–106", 9) == ["see", "101–106"]
    assert wrapped("1 2 3 4 5 6", 5) == ["1 2 3", "4 5 6"]


def test_a_hyphen_is_a_place_to_break_unless_it_says_otherwise():
    assert wrapped("A large-print", 11) == ["A large-", "print"]
    assert wrapped("A large\u2011print", 11) == ["A", "large\u2011print"]


def test_thai_breaks_between_words_and_no_letter_leaves_its_marks():
    assert wrapped("หนังสือสำหรับเด็ก", 12) == ["หนังสือ", "สำหรับเด็ก"]
    assert wrapped("किकिकि", 5) == ["किकि", "कि"]


def test_every_line_keeps_its_paragraphs_direction_and_starts_at_the_right():
    lines = wrapped("ספר חדש Sudoku טוב", 10)
    assert lines == ["ספר חדש", "\u200fSudoku טוב"]
    assert {(mark.x, mark.anchor) for mark in Lines(lines, Face.BODY, 1).figure(10).marks} == {(10, "end")}


def test_a_title_does_not_end_in_a_stranded_word():
    assert wrapped("The Big Sudoku Book", 15) == ["The Big Sudoku", "Book"]
    assert balanced("The Big Sudoku Book", 15, Face.BODY, 1, LOOK) == ["The Big", "Sudoku Book"]


def test_type_shrinks_before_a_word_is_split():
    lines = fit_lines("A Rätselsammlung", 28, 100, Face.BODY, 10, LOOK)
    assert (lines.lines, lines.size) == (["A", "Rätselsammlung"], 2)


def test_type_shrinks_to_the_height_but_never_under_the_least():
    assert fit_lines("ab " * 40, 60, 20, Face.BODY, 10, LOOK).height <= 20
    assert fit_lines("ab " * 400, 10, 5, Face.BODY, 10, LOOK).size == 1


def test_a_chinese_title_breaks_at_its_colon():
    assert fit_lines("周末数独大全：从入门到精通", 50, 100, Face.BODY, 10, LOOK).lines == [
        "周末数独大全：",
        "从入门到精通",
    ]
