"""Mazes in book.html."""

import pytest

SECTIONS = [
    {"kind": "maze", "shape": shape, "size": 8, "count": 1} for shape in ("square", "round", "hexagonal")
]


def tip(game):
    (cell,) = game.cells()
    return cell


def on_screen(game, cells):
    """From the printed geometry, and the place of the walls on the screen."""
    script = """() => {
        const walls = document.querySelector(".maze path");
        const { x, y, width } = walls.getBBox();
        const corners = [new DOMPoint(x, y), new DOMPoint(x + width, y)];
        return corners.map(each => each.matrixTransform(walls.getScreenCTM()).toJSON());
    }"""
    (left, right), grid = game.page.evaluate(script), game.puzzle.grid
    scale = (right["x"] - left["x"]) / grid.width
    return [
        (left["x"] + scale * grid.centres[cell][0], left["y"] + scale * grid.centres[cell][1])
        for cell in cells
    ]


def drag(game, cells):
    first, *others = on_screen(game, cells)
    game.page.mouse.move(*first)
    game.page.mouse.down()
    for point in others:
        game.page.mouse.move(*point)
    game.page.mouse.up()


def test_a_drag_follows_corridors_alone_and_is_one_move(play):
    game = play(SECTIONS, 2)
    route = game.puzzle.route
    drag(game, [route[0], route[-1]])
    assert tip(game) == route[0]
    drag(game, route[:7:2])
    game.page.reload()
    assert tip(game.open(2)) == route[6]
    game.press("Undo")
    assert tip(game) == route[0]
    drag(game, route)
    assert game.won


def test_taps_go_ahead_and_back_on_a_phone(play):
    game = play(SECTIONS, 1, "phone")
    route = game.puzzle.route
    for step in (3, 5, 1):
        game.page.touchscreen.tap(*on_screen(game, [route[step]])[0])
        assert tip(game) == route[step]
    assert game.fits


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_keys_reach_the_exit(play, number):
    game = play(SECTIONS, number)
    script = """([route, centres]) => {
        const tip = document.querySelector(".tip");
        const press = key => tip.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        route.slice(1).forEach((to, step) => {
            const [x, y] = [0, 1].map(axis => centres[to][axis] - centres[route[step]][axis]);
            tip.focus();
            press(`Arrow${Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up"}`);
            for (let turn = 0; turn < 5 && tip.dataset.cell != to; turn++) press(" ");
        });
    }"""
    game.page.evaluate(script, [game.puzzle.route, game.puzzle.grid.centres])
    assert game.won


def test_hints_lead_back_from_a_wrong_turn_and_on_to_the_exit(play):
    game = play(SECTIONS, 1)
    route = game.puzzle.route
    fork, turn = next(
        (step, sum(pair) - cell)
        for step, cell in enumerate(route)
        for pair in game.puzzle.passages
        if cell in pair and sum(pair) - cell not in route
    )
    drag(game, [*route[: fork + 1], turn])
    assert "leads nowhere" in game.follow_hint()[0]
    assert tip(game) == route[fork]
    for _ in route:
        if not game.won:
            game.follow_hint()
    assert game.won
