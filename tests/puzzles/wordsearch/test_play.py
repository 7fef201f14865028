"""Word searches in the browser."""

SECTIONS = [
    {"kind": "wordsearch", "count": 1, "difficulty": "hard", "words": 4, "message": "Nice &amp; done"}
]


def ends(game, word):
    return [row * len(game.puzzle.grid) + column for row, column in (word.start, word.end)]


def middle(game, cell):
    box = game.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def found(game):
    return game.page.locator("#wordlist .found").all_inner_texts()


def test_words_are_found_by_mouse_keyboard_and_hint_and_are_kept(play):
    game = play(SECTIONS)
    dragged, typed, *rest = game.puzzle.words
    (x, y), (far_x, far_y) = (middle(game, cell) for cell in reversed(ends(game, dragged)))
    game.page.mouse.move(x, y)
    game.page.mouse.down()
    game.page.mouse.move(far_x + 6, far_y - 6, steps=2)
    game.page.mouse.up()
    for cell in ends(game, typed):
        game.type(cell, "Space")
    assert found(game) == [dragged.word, typed.word]
    game.page.reload()
    game.open(1).press("Undo")
    assert found(game) == [dragged.word]
    for word in (typed, *rest):
        assert not game.won
        assert word.word in game.follow_hint()[0]
    assert game.won
    assert "Nice &amp; done" in game.text("#wordlist")


def test_a_phone_takes_a_tap_on_each_end_and_no_other_line(play):
    game = play(SECTIONS, screen="phone")
    word = game.puzzle.words[0]
    first, last = ends(game, word)
    for cell in (first, first + (last - first) // (len(word.letters) - 1)):
        game.cell(cell).tap()
    assert not found(game)
    game.cell(first).tap()
    game.cell(last).tap()
    assert found(game) == [word.word]
    assert game.fits
