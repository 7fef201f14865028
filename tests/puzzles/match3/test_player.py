"""Match-3 in book.html, against the rules as Python has them."""

from bookgen.puzzles.match3 import rules

SECTIONS = [{"kind": "match3", "mode": mode, "count": 1} for mode in ("swaps", "best", "clear")]
SWAPS, BEST, CLEAR = 1, 2, 3
NAMES = dict(zip(".ABCDEF", ["empty", "circle", "square", "triangle", "star", "heart", "cross"], strict=True))


def cells_of(game, swap):
    width = len(game.puzzle.board[0])
    return swap[0] * width + swap[1], swap[2] * width + swap[3]


def tap(game, swap):
    for cell in cells_of(game, swap):
        game.cell(cell).tap()


def shows(game, board):
    labels = game.page.eval_on_selector_all("[data-cell]", "all => all.map(cell => cell.ariaLabel)")
    return [label.rpartition(", ")[2] for label in labels] == [NAMES[tile] for tile in "".join(board)]


def test_just_the_legal_swaps_are_found_and_each_counts_once(play):
    game = play(SECTIONS, SWAPS)
    first, *others = [cells_of(game, swap) for swap in game.puzzle.swaps]
    # The pairs include those that would wrap from the end of one row to the start of the next.
    pairs = [(cell, cell + step) for step in (1, 8) for cell in range(64 - step)]
    script = """pairs => pairs.forEach(pair => {
        pair.forEach(cell => document.querySelector(`[data-cell="${cell}"]`).click());
        document.querySelector("[data-cell][aria-selected=true]")?.click();
    })"""
    game.page.evaluate(script, [pair for pair in pairs if pair != first] + others)
    game.page.reload()
    assert game.text("#score") == f"{len(others)} of {len(others) + 1} swaps found"
    game.type(first[0], "Space", "ArrowRight" if first[1] == first[0] + 1 else "ArrowDown")
    assert game.won


def test_a_lesser_swap_is_scored_and_the_best_wins_when_dragged(play):
    game = play(SECTIONS, BEST)
    board, (best,) = game.puzzle.board, game.puzzle.swaps
    lesser = next(swap for swap in rules.legal_swaps(board) if swap != best)
    game.cell(cells_of(game, lesser)[0]).drag_to(game.cell(cells_of(game, lesser)[1]))
    game.page.get_by_text(f"That swap removes {rules.removed(board, lesser)} tiles.").first.wait_for()
    assert not game.won
    assert shows(game, board)
    game.cell(cells_of(game, best)[1]).drag_to(game.cell(cells_of(game, best)[0]))
    assert game.won
    assert shows(game, rules.cascade(board, best)[1])


def test_tiles_fall_and_cascade_until_the_board_is_clear(play):
    game = play(SECTIONS, CLEAR, "phone")
    board = game.puzzle.board
    for swap in game.puzzle.swaps:
        assert not game.won
        tap(game, swap)
        board = rules.cascade(board, swap)[1]
        assert shows(game, board)
    assert game.won
    assert game.fits


def test_a_hint_takes_back_a_wrong_swap_and_then_leads_to_the_win(play):
    game = play(SECTIONS, CLEAR, "phone")
    tap(game, next(swap for swap in rules.legal_swaps(game.puzzle.board) if swap != game.puzzle.swaps[0]))
    game.page.reload()
    assert game.follow_hint() == ["After your swap 1, the board cannot be cleared."]
    for _ in game.puzzle.swaps:
        game.follow_hint()
    assert game.won
