"""Sudoku in book.html, and with it the grid of cells that other kinds share."""

import pytest

from tests.support.boards import SHAPES, shape_id
from tests.support.sat import houses

PLAYED = [(6, ()), (16, ()), *(shape for shape in SHAPES if shape[0] == 9 and len(shape[1]) == 1)]
SMALL = {"size": 4, "difficulty": "easy", "count": 1}
SECTIONS = [
    {"difficulty": "easy", "count": 1},
    {**SMALL, "symbols": "shapes"},
    {**SMALL, "symbols": "letters"},
    *({"size": size, "variants": variants, "difficulty": "easy", "count": 1} for size, variants in PLAYED),
]
CLASSIC, SHAPED, LETTERED = 1, 2, 3
NUMBERS = {shape_id(shape): number for number, shape in enumerate(PLAYED, 4)}


def blanks(game):
    return [cell for cell, given in enumerate(game.puzzle.givens) if given == "."]


def held(game, cell):
    return game.cell(cell).get_attribute("aria-label").rpartition(", ")[2]


def groups(puzzle):
    fields = {"size": puzzle.size, "variants": puzzle.variants, "regions": puzzle.regions}
    return [*houses(fields), *(cage.cells for cage in puzzle.cages or ())]


@pytest.mark.parametrize("shape", NUMBERS)
def test_every_shape_highlights_its_houses_and_is_won_only_by_a_solution(play, shape):
    game = play(SECTIONS, NUMBERS[shape])
    puzzle, units = game.puzzle, groups(game.puzzle)
    busiest = max(blanks(game), key=lambda cell: sum(cell in group for group in units))
    game.fill([cell for cell in blanks(game) if cell != busiest], puzzle.solution)
    right = puzzle.solution[busiest]
    game.type(busiest, "2" if right == "1" else "1")
    assert game.cells(".peer") == {cell for group in units if busiest in group for cell in group}
    assert not game.won
    game.type(busiest, right.lower())
    assert game.won


def test_a_conflict_shows_at_once_and_givens_stay_distinct_and_locked(play):
    game = play(SECTIONS)
    givens = game.puzzle.givens
    blank, given = blanks(game)[0], next(cell for cell in range(9) if givens[cell] not in ".1")

    def style(cell):
        return game.cell(cell).evaluate("c => (s => [s.fontWeight, s.color])(getComputedStyle(c))")

    game.type(given, "1", "Backspace", "Shift+Digit1")
    assert (game.cell(given).inner_text(), game.page.is_disabled("#undo")) == (givens[given], True)
    game.type(blank, game.puzzle.solution[blank])
    assert not game.cells("[aria-invalid=true]")
    calm = style(given)
    assert all(ours != theirs for ours, theirs in zip(style(blank), calm, strict=True))
    game.type(blank, givens[given])
    assert {blank, given} <= game.cells("[aria-invalid=true]")
    assert game.cells(".same") == {blank} | {cell for cell in range(81) if givens[cell] == givens[given]}
    label = game.cell(blank).get_attribute("aria-label")
    assert label == f"Row 1, column {blank + 1}, {givens[given]}, conflict"
    assert "gradient" in game.cell(blank).evaluate("cell => getComputedStyle(cell).backgroundImage")
    assert style(given) == calm


def test_a_cage_that_misses_its_sum_is_a_conflict(play):
    game = play(SECTIONS, NUMBERS["9-killer"])
    puzzle = game.puzzle
    cage = next(cage for cage in puzzle.cages if len(cage.cells) > 1 and set(cage.cells) <= set(blanks(game)))
    first, *others = cage.cells
    game.fill(others, puzzle.solution)
    assert not game.cells(".broken")
    game.type(first, min(set("123456789") - {puzzle.solution[cell] for cell in cage.cells}))
    assert set(cage.cells) <= game.cells("[aria-invalid=true]")
    assert f"cage with sum {cage.sum}" in game.cell(first).get_attribute("aria-label")


def test_pencil_marks_give_way_to_a_digit_and_return_when_it_is_corrected(play):
    game = play(SECTIONS)
    one, beside = blanks(game)[:2]
    right, clashing = game.puzzle.solution[beside], game.puzzle.givens[:9].replace(".", "")[0]
    both = "pencil marks " + " ".join(sorted(right + clashing))
    game.cell(one).click()
    for name in ("Pencil", right, clashing, "Pencil"):
        game.press(name)
    game.type(beside, clashing)
    assert held(game, one) == both
    game.type(beside, right)
    assert held(game, one) == f"pencil marks {clashing}"
    game.type(beside, "n", clashing)
    assert held(game, beside) == right
    game.page.reload()
    game.type(beside, "Backspace")
    assert held(game, one) == both
    game.type(one, "Backspace")
    assert held(game, one) == "empty"
    game.type(one, "Control+z", "Control+z", "Control+Shift+z")
    assert (held(game, one), held(game, beside)) == (both, "empty")


def test_shift_makes_a_pencil_mark_on_any_keyboard(play):
    game = play(SECTIONS, NUMBERS["16"])
    cell = blanks(game)[0]
    game.type(cell, "Shift+KeyA", "Shift+Digit1")
    azerty = {"key": "2", "code": "Digit2", "shiftKey": True}
    keypad = {"key": "PageDown", "code": "Numpad3", "shiftKey": True}
    windows_keypad = {"key": "ArrowLeft", "code": "Numpad4", "modifierNumLock": True}
    for event in (azerty, keypad, windows_keypad):
        game.cell(cell).dispatch_event("keydown", event)
    assert held(game, cell) == "pencil marks 1 2 3 4 A"
    game.cell(cell).dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    assert game.cell(cell).inner_text() == "2"


def test_arrow_keys_cross_the_gaps_of_a_samurai(play):
    game = play(SECTIONS, NUMBERS["9-samurai"])
    game.type(8, "ArrowRight", "ArrowDown")
    assert game.cells(":focus") == game.cells("[aria-selected=true]") == {21 + 12}


def test_letters_are_typed_as_letters(play):
    game = play(SECTIONS, LETTERED)
    game.type(blanks(game)[0], "c", "e", "7")
    assert game.cell(blanks(game)[0]).inner_text() == "C"


def test_a_variants_rule_is_in_view_the_first_time(play):
    game = play(SECTIONS, NUMBERS["9-diagonal"])
    assert "shaded diagonals" in game.text("#message")
    game.type(blanks(game)[0], "1")
    game.page.reload()
    assert not game.page.is_visible("#message")


def test_a_hint_points_out_a_wrong_entry_that_breaks_no_rule(play):
    game = play([{"difficulty": "hard", "count": 1}], sketched=False)
    puzzle = game.puzzle
    cell, digit = next(
        (cell, digit)
        for cell in blanks(game)
        for digit in sorted(set("123456789") - {puzzle.solution[cell]})
        if not any(puzzle.givens[at] == digit for group in groups(puzzle) if cell in group for at in group)
    )
    game.type(cell, digit)
    assert not game.cells("[aria-invalid=true]")
    assert game.hint() == "The marked entry is wrong."
    assert game.cells("[aria-invalid=true]") == {cell}
    game.press("Erase")
    assert held(game, cell) == "empty"


def test_hints_follow_the_board_to_the_win(play):
    game = play([{"technique": "skyscraper", "count": 1}], sketched=False)
    left = set(blanks(game))
    game.hint()
    lit = game.cells(".lit")
    assert lit & left
    assert not game.cells(".target")
    game.hint()
    (first,) = game.cells(".target")
    assert first in lit
    assert game.hint() == ""
    assert held(game, first) == game.puzzle.solution[first]
    own = sorted(left - {first})[:3]
    game.fill(own, game.puzzle.solution)
    said = game.follow_hint(len(left) - 4)
    assert game.won
    assert any(text.startswith("A digit has two places on each of two parallel lines") for text in said)


def test_shapes_are_played_to_the_win_by_touch(play):
    game = play(SECTIONS, SHAPED, "phone")
    for cell in blanks(game):
        game.cell(cell).tap()
        name = ["circle", "square", "triangle", "star"][int(game.puzzle.solution[cell]) - 1]
        game.page.get_by_role("button", name=name, exact=True).tap()
    assert game.won


@pytest.mark.parametrize(("width", "height"), [(360, 640), (568, 320), (844, 390)])
def test_the_board_the_pad_and_a_hint_are_in_view_on_a_phone(play, width, height):
    game = play(SECTIONS, screen="phone")
    game.page.set_viewport_size({"width": width, "height": height})
    for number in (CLASSIC, NUMBERS["16"], NUMBERS["9-samurai"]):
        game.open(number).hint()
        assert game.fits
        for part in ("#pad", "#message"):
            box = game.page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= height


@pytest.mark.parametrize("language", ["de", "fr"])
def test_no_button_breaks_or_clips_its_label_on_a_phone(play, language):
    game = play(
        [{"size": 6, "variants": ["killer"], "difficulty": "easy", "count": 1}], 1, "phone", language=language
    )
    script = """all => all.map(button => {
        const label = new Range();
        label.selectNode(button.lastChild);
        return label.getClientRects().length === 1 && button.scrollWidth <= button.clientWidth;
    })"""
    assert game.page.eval_on_selector_all("#tools button", script) == [True] * 6
    assert game.fits


def test_pencil_marks_are_legible_on_a_phone_and_zoom_is_remembered(play):
    game = play(SECTIONS, NUMBERS["9-samurai"], "phone")
    cell = blanks(game)[0]
    game.type(cell, "n", "1", "5", "9")
    game.page.reload()
    assert game.cell(cell).locator("i").first.evaluate("i => parseFloat(getComputedStyle(i).fontSize)") >= 11
    assert game.fits


def test_a_hint_speaks_of_the_sections_own_symbols(play):
    game = play([{**SMALL, "symbols": "shapes"}], sketched=False)
    reasoning = game.follow_hint()[-1]
    (placed,) = game.cells("[aria-selected=true]")
    assert reasoning.endswith(f" is {held(game, placed)}.")
    assert (
        held(game, placed) == ["circle", "square", "triangle", "star"][int(game.puzzle.solution[placed]) - 1]
    )
