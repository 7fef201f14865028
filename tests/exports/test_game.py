"""book.html, played in Chromium."""

import re

import pytest

from tests.support.boards import SHAPES, shape_id
from tests.support.browser import browser  # noqa: F401
from tests.support.exports import export
from tests.support.sat import houses

TITLE = "</script><!-- <b>{script}</b> & Co"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
PLAYED = [(6, ()), (16, ()), *(shape for shape in SHAPES if shape[0] == 9 and len(shape[1]) == 1)]
SMALL = {"size": 4, "difficulty": "easy", "count": 2}
SECTIONS = [
    {"title": TITLE, "difficulty": "easy", "count": 2},
    {**SMALL, "symbols": "shapes", "count": 1},
    {**SMALL, "symbols": "letters", "count": 1},
    {"kind": "match3", "count": 1},
    *({"size": size, "variants": variants, "difficulty": "easy", "count": 1} for size, variants in PLAYED),
]
CLASSIC, SHAPED, LETTERED, BONUS, FIRST_PLAYED = 1, 3, 4, 5, 6


class Game:
    def __init__(self, page, folder, edition):
        self.page, self.edition = page, edition
        self.url = (folder / "book.html").as_uri()

    def open(self, number):
        self.page.goto(f"{self.url}#{number}")
        self.page.locator("#name", has_text=re.compile(rf"\b{number}$")).wait_for()
        puzzle = self.edition.puzzles[number - 1].puzzle
        self.blanks = [cell for cell, given in enumerate(getattr(puzzle, "givens", "")) if given == "."]
        return puzzle

    def cell(self, index):
        return self.page.locator(f'[data-cell="{index}"]')

    def cells(self, selector):
        found = self.page.eval_on_selector_all(
            f"[data-cell]{selector}", "all => all.map(c => c.dataset.cell)"
        )
        return set(map(int, found))

    def type(self, index, *keys):
        self.cell(index).focus()
        for key in keys:
            self.page.keyboard.press(key)

    def fill(self, cells, solution):
        """All in one call, since a round trip for each key would take most of the suite's time."""
        script = """moves => moves.forEach(([cell, key]) => {
            const node = document.querySelector(`[data-cell="${cell}"]`);
            node.focus();
            node.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        })"""
        self.page.evaluate(script, [[cell, solution[cell]] for cell in cells])

    def builder(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def text(self, selector):
        return self.page.inner_text(selector)

    def style(self, index):
        script = "cell => (({ fontWeight, color }) => [fontWeight, color])(getComputedStyle(cell))"
        return self.cell(index).evaluate(script)

    @property
    def won(self):
        return self.page.is_visible("#win")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    return folder, export(folder, SECTIONS, exports="html", title=TITLE, hints=True)[0]


@pytest.fixture(scope="module")
def pages(browser):  # noqa: F811
    return {"desktop": browser.new_page(reduced_motion="reduce"), "phone": browser.new_page(**PHONE)}


def fresh(page, book):
    """Yields a game with nothing saved, and afterwards checks that it raised nothing and fetched nothing."""
    troubles = []
    listeners = {
        "pageerror": lambda error: troubles.append(error),
        "request": lambda request: (
            request.url.split("#")[0].endswith("book.html") or troubles.append(request.url)
        ),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield Game(page, *book)
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    assert not troubles


@pytest.fixture
def game(pages, book):
    yield from fresh(pages["desktop"], book)


@pytest.fixture
def phone(pages, book):
    yield from fresh(pages["phone"], book)


def test_a_win_is_celebrated_remembered_and_leads_on(game):
    puzzle = game.open(CLASSIC)
    game.fill(game.blanks[:-1], puzzle.solution)
    game.type(game.blanks[-1], puzzle.solution[game.blanks[-1]])
    assert game.won
    assert game.text("#status") == "Solved. Well done!"
    game.page.keyboard.press("Enter")
    game.page.reload()
    assert (game.text("#name"), game.won) == ("Puzzle 2", False)
    assert game.text("#tally").startswith("1 of ")
    game.page.click("#choose")
    game.builder("Puzzle 1, solved")
    assert game.won


@pytest.mark.parametrize("shape", PLAYED, ids=shape_id)
def test_every_shape_highlights_its_houses_and_is_won_only_by_a_solution(game, shape):
    puzzle = game.open(FIRST_PLAYED + PLAYED.index(shape))
    fields = {"size": puzzle.size, "variants": puzzle.variants, "regions": puzzle.regions}
    groups = [*houses(fields), *(cage.cells for cage in puzzle.cages or ())]
    busiest = max(game.blanks, key=lambda cell: sum(cell in group for group in groups))
    game.fill([cell for cell in game.blanks if cell != busiest], puzzle.solution)
    right = puzzle.solution[busiest]
    game.type(busiest, "2" if right == "1" else "1")
    assert game.cells(".peer") == {cell for group in groups if busiest in group for cell in group}
    assert not game.won
    game.type(busiest, right.lower())
    assert game.won


def test_a_conflict_shows_at_once_and_givens_stay_distinct(game):
    puzzle = game.open(CLASSIC)
    blank, given = game.blanks[0], next(cell for cell in range(9) if puzzle.givens[cell] != ".")
    game.type(blank, puzzle.solution[blank])
    assert not game.cells("[aria-invalid=true]")
    calm = game.style(given)
    assert all(ours != theirs for ours, theirs in zip(game.style(blank), calm, strict=True))
    game.type(blank, puzzle.givens[given])
    assert {blank, given} <= game.cells("[aria-invalid=true]")
    assert game.cells(".same") == {blank} | {
        cell for cell in range(81) if puzzle.givens[cell] == puzzle.givens[given]
    }
    assert (
        game.cell(blank).get_attribute("aria-label")
        == f"Row 1, column {blank + 1}, {puzzle.givens[given]}, conflict"
    )
    assert "gradient" in game.cell(blank).evaluate("cell => getComputedStyle(cell).backgroundImage")
    assert game.style(given) == calm
    assert game.style(blank)[0] != calm[0]


def test_a_cage_that_misses_its_sum_is_a_conflict(game):
    puzzle = game.open(FIRST_PLAYED + PLAYED.index((9, ("killer",))))
    cage = next(cage for cage in puzzle.cages if len(cage.cells) > 1 and set(cage.cells) <= set(game.blanks))
    first, *others = cage.cells
    game.fill(others, puzzle.solution)
    assert not game.cells(".broken")
    game.type(first, min(set("123456789") - {puzzle.solution[cell] for cell in cage.cells}))
    assert set(cage.cells) <= game.cells("[aria-invalid=true]")
    assert f"cage with sum {cage.sum}" in game.cell(first).get_attribute("aria-label")


def test_givens_are_locked(game):
    puzzle = game.open(CLASSIC)
    cell = next(cell for cell, given in enumerate(puzzle.givens) if given not in ".1")
    game.type(cell, "1", "Backspace", "Shift+Digit1")
    assert game.cell(cell).inner_text() == puzzle.givens[cell]
    assert game.page.is_disabled("#undo")


def test_pencil_marks_erase_restart_and_undo(game):
    game.open(CLASSIC)
    one, beside = game.blanks[:2]

    def written():
        return ["".join(game.cell(cell).inner_text().split()) for cell in (one, beside)]

    game.cell(one).click()
    for name in ("Pencil", "4", "7", "Pencil"):
        game.builder(name)
    game.page.keyboard.press("Shift+Digit2")
    assert written() == ["247", ""]
    game.type(beside, "7")
    assert written() == ["24", "7"]
    game.builder("Restart")
    assert written() == ["", ""]
    game.builder("Undo")
    game.builder("Erase")
    assert written() == ["24", ""]
    game.type(one, "Control+z", "Control+z")
    assert written() == ["247", ""]


def test_arrow_keys_cross_the_gaps_of_a_samurai(game):
    game.open(FIRST_PLAYED + PLAYED.index((9, ("samurai",))))
    game.type(8, "ArrowRight", "ArrowDown")
    assert game.cells(":focus") == game.cells("[aria-selected=true]") == {21 + 12}


def test_a_reload_keeps_the_level_and_the_entries_of_each_book_apart(game, tmp_path):
    game.open(2)
    one, other = game.blanks[0], game.blanks[-1]
    game.type(one, "5")
    game.type(other, "n", "3")
    twin = Game(game.page, tmp_path, export(tmp_path, SECTIONS[:1], exports="html", title="Twin")[0])
    game.page.goto(twin.url)
    assert twin.text("#name") == "Puzzle 1"
    twin.open(2)
    assert twin.cell(one).inner_text() == ""
    twin.open(1)
    game.page.goto(game.url)
    assert (game.text("#name"), game.cell(one).inner_text()) == ("Puzzle 2", "5")
    assert game.cell(other).get_attribute("aria-label").endswith("pencil marks 3")


def test_damaged_or_full_storage_does_not_stop_the_game(game):
    game.open(CLASSIC)
    game.type(game.blanks[0], "5")
    for damage in ("{", '{"digits": [99, "x", -1, 99], "marks": 7}'):
        game.page.evaluate(
            "text => Object.keys(localStorage).forEach(key => (localStorage[key] = text))", damage
        )
        game.page.reload()
        assert game.cell(game.blanks[0]).inner_text() == ""
    game.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    game.type(game.blanks[0], "5")
    game.builder("Next puzzle")
    game.builder("Previous puzzle")
    assert game.cell(game.blanks[0]).inner_text() == "5"


def test_titles_stay_text(game):
    game.open(CLASSIC)
    game.page.click("#choose")
    assert game.page.title() == game.text("h1") == TITLE
    assert game.text("#runs summary").startswith(TITLE)


def test_the_hint_is_the_books_and_speaks_of_its_symbols(game):
    game.open(SHAPED)
    assert game.text("#nudge") == ""
    game.builder("Hint")
    assert "circle" in game.text("#nudge")


def test_letters_are_typed_as_letters(game):
    game.open(LETTERED)
    game.type(game.blanks[0], "c", "e", "7")
    assert game.cell(game.blanks[0]).inner_text() == "C"


def test_a_bonus_page_is_a_picture_with_an_answer_to_reveal(game):
    game.open(BONUS)
    assert game.page.evaluate("document.getElementById('picture').getBBox().width") > 100
    assert not game.page.is_visible("#answer")
    game.page.get_by_text("Show the answer").click()
    assert game.page.get_by_role("img", name=f"Answer to puzzle {BONUS}").is_visible()
    game.builder("Mark as solved")
    game.builder("Next puzzle")
    assert game.text("#name") == f"Puzzle {BONUS + 1}"


def test_shapes_are_played_to_the_win_by_touch(phone):
    puzzle = phone.open(SHAPED)
    for cell in phone.blanks:
        phone.cell(cell).tap()
        name = ["circle", "square", "triangle", "star"][int(puzzle.solution[cell]) - 1]
        phone.page.get_by_role("button", name=name, exact=True).tap()
    assert phone.won


def test_every_level_fits_a_phone_and_large_boards_zoom(phone):
    for printed in phone.edition.puzzles:
        phone.open(printed.number)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360
        if printed.number != BONUS:
            pad = phone.page.locator("#pad").bounding_box()
            assert pad["y"] + pad["height"] <= 640
    phone.builder("Zoom")
    assert phone.cell(0).bounding_box()["width"] > 36
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_game_speaks_the_books_language_and_ends_with_the_last_puzzle(game, tmp_path):
    edition, _ = export(tmp_path, [SMALL], exports="html", language="de", words={"game_pencil": "<Stift>"})
    german = Game(game.page, tmp_path, edition)
    for number in (2, 1):
        puzzle = german.open(number)
        german.fill(german.blanks, puzzle.solution)
    assert german.page.get_attribute("html", "lang") == "de"
    assert german.text("#praise") == "Sie haben das ganze Buch gelöst!"
    assert german.page.text_content("#pencil") == "<Stift>"
    assert not german.page.is_visible("#onward")


def test_a_thousand_puzzles_stay_light(game, tmp_path):
    edition, _ = export(tmp_path, [{"difficulty": "easy", "count": 1000}], exports="html")
    page = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert len(page) < 350_000
    assert edition.puzzles[0].puzzle.solution not in page
    long = Game(game.page, tmp_path, edition)
    long.open(1)
    long.page.click("#choose")
    assert long.page.locator("*").count() < 600
    long.page.get_by_text("901–1000").click()
    long.builder("Puzzle 1000")
    assert long.text("#name") == "Puzzle 1000"
