"""Both kinds in the browser."""

BOOK = [{"kind": "crossword", "count": 1, "words": 4}, {"kind": "fill-in", "difficulty": "easy", "count": 1}]


def cells_of(game, entry):
    return [row * len(game.puzzle.grid[0]) + column for row, column in entry.cells]


def shown(game, entry):
    return "".join(game.cell(cell).locator("b").text_content() for cell in cells_of(game, entry))


def test_a_crossword_is_typed_saved_and_won(play):
    game = play(BOOK)
    first, *others = game.puzzle.entries
    assert first.clue in game.text("#clue")
    game.cell(cells_of(game, first)[0]).focus()
    game.page.keyboard.type(first.letters.lower())
    game.page.reload()
    assert shown(game.open(1), first) == first.letters
    for entry in others:
        assert not game.won
        game.page.locator("#clues button", has_text=entry.clue).click()
        game.cell(cells_of(game, entry)[0]).focus()
        game.page.keyboard.type(entry.letters)
    assert game.won


def test_a_phone_has_keys_and_a_hint_finds_a_mistake(play):
    game = play(BOOK, screen="phone")
    first = game.puzzle.entries[0]
    assert game.fits
    game.page.locator("#alphabet button", has_text="Q").tap()
    assert shown(game, first) == "Q"
    assert game.follow_hint() == ["The marked entry is wrong."]
    game.follow_hint()
    assert shown(game, first) == first.letters[0]
    game.press("Undo")
    assert not shown(game, first)


def test_a_second_tap_turns_the_corner(play):
    game = play(BOOK, screen="phone")
    across = game.puzzle.entries[0]
    down = next(each for each in game.puzzle.entries[1:] if set(each.cells) & set(across.cells))
    (corner,) = set(cells_of(game, across)) & set(cells_of(game, down))
    seen = []
    for _ in range(2):
        game.cell(corner).tap()
        seen.append(game.cells(".peer"))
    assert sorted(map(sorted, seen)) == sorted([cells_of(game, across), cells_of(game, down)])


def test_a_fill_in_takes_words_by_touch_and_hints_finish_it(play):
    game = play(BOOK, number=2, screen="phone")
    entry = next(each for each in game.puzzle.entries if each not in game.puzzle.given)
    other = next(word for word in game.puzzle.words if len(word) != len(entry.letters))
    game.press(other)
    assert f"{len(entry.letters)} letters" in game.text("#message")
    game.press(entry.letters)
    assert shown(game, entry) == entry.letters
    assert entry.letters in game.page.locator("#fill-in .used").all_inner_texts()
    for _ in game.puzzle.entries:
        if not game.won:
            game.follow_hint()
    assert game.won
