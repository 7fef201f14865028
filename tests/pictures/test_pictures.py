"""Pages look as they did, and the comparison notices a small slip."""

import pytest

from bookgen.graphics.marks import CellRows, Figure, Path, Pen, Placed, Text, Tint
from bookgen.puzzles.solitaire.draw.table import FELT
from tests.pictures.pages import PICTURES, difference, picture, reference, sheet


@pytest.mark.parametrize("name", PICTURES)
def test_a_page_looks_like_its_picture(name, tmp_path):
    drawn = picture(*sheet(name))
    if difference(drawn, reference(name)) > 1:
        drawn.save(tmp_path / f"{name}.png")
        pytest.fail(f"see {tmp_path / name}.png; if it is right, run: python -m tests.pictures.pages")


def planted(page, slip):
    """The page with one mark replaced: the first for which `slip` returns marks."""
    done = False

    def changed(figure):
        nonlocal done
        marks = []
        for mark in figure.marks:
            if isinstance(mark, Placed):
                marks.append(mark._replace(figure=changed(mark.figure)))
            elif not done and (others := slip(mark)):
                marks += others
                done = True
            else:
                marks.append(mark)
        return Figure(figure.width, figure.height, marks)

    figure = changed(page.figure)
    assert done
    return page._replace(figure=figure)


def thin_line_moved(mark):
    if isinstance(mark, Path) and mark.pen is Pen.CELL:
        first, *rest = mark.contours
        moved = first._replace(segments=tuple((x + 1, y + 1) for x, y in first.segments))
        return [mark._replace(contours=(moved, *rest))]
    return None


def with_first_digit(mark, digits, new, shift):
    if isinstance(mark, CellRows):
        for row, text in enumerate(mark.rows):
            for column in (at for at, digit in enumerate(text) if digit in digits):
                rows = (*mark.rows[:row], f"{text[:column]} {text[column + 1 :]}", *mark.rows[row + 1 :])
                x, y = mark.x + column * mark.cell + shift, mark.y + row * mark.cell
                return [mark._replace(rows=rows), mark._replace(rows=(new or text[column],), x=x, y=y)]
    return None


def digit_moved(mark):
    return with_first_digit(mark, "123456789", None, 1)


def three_made_eight(mark):
    return with_first_digit(mark, "3", "8", 0)


def caption_moved(mark):
    return isinstance(mark, Text) and mark.text.startswith("p.") and [mark._replace(x=mark.x + 1)]


def shade_deepened(mark):
    return isinstance(mark, Path) and mark.fill == FELT and [mark._replace(fill=Tint("#b9d8bc", 0.82))]


def test_a_changed_tint_is_noticed():
    page, style = sheet("klondike")
    assert difference(picture(planted(page, shade_deepened), style), reference("klondike")) > 1


@pytest.mark.parametrize("slip", [thin_line_moved, digit_moved, three_made_eight, caption_moved])
def test_a_slip_of_one_point_or_one_digit_is_noticed(slip):
    """On the answers page, whose lines and type are the finest."""
    page, style = sheet("answers")
    assert difference(picture(planted(page, slip), style), reference("answers")) > 1
