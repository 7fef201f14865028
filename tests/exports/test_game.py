"""The shell of book.html: saving, moving about, and the page itself. It is played in Chromium."""

import json
import re
from pathlib import Path

import pytest

from bookgen.exports import write_exports
from bookgen.pipeline.files.printing import plan_for
from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.registry import KINDS
from bookgen.store.editions import read_edition
from tests.support.exports import export
from tests.support.game import Game

TITLE = "</script><!-- <b>{script}</b> & Co"
RELEASED = Path(__file__).parent / "released"
"""A book of the first release, and what its page had saved after some play."""
SMALL = [{"size": 4, "difficulty": "easy", "count": 3}]


def blanks(game):
    return [cell for cell, given in enumerate(game.puzzle.givens) if given == "."]


def written(game):
    return {cell: text for cell in blanks(game) if (text := game.cell(cell).inner_text())}


def solve(game):
    game.fill(blanks(game), game.puzzle.solution)


def test_a_win_is_celebrated_remembered_and_leads_on(play):
    game = play(SMALL)
    solve(game)
    assert game.won
    assert game.text("#status") == "Solved. Well done!"
    game.page.keyboard.press("Enter")
    game.page.reload()
    assert (game.text("#name"), game.won, game.text("#tally")) == ("Puzzle 2", False, "1 of 3 solved")
    game.page.click("#choose")
    game.press("Puzzle 1, solved")
    assert game.won


def test_a_tab_follows_what_another_does(play):
    game = play(SMALL)
    game.type(blanks(game)[0], game.puzzle.solution[blanks(game)[0]])
    with game.page.context.new_page() as tab:
        solve(Game(tab, game.folder, game.edition).open(1))
    game.page.wait_for_selector("#win")
    assert game.text("#tally") == "1 of 3 solved"


def test_a_tab_that_slept_through_a_win_does_not_overwrite_it(play):
    game = play(SMALL)
    solve(game)
    won = game.page.evaluate("({ ...localStorage })")
    game.page.evaluate("localStorage.clear()")
    game.page.reload()
    # A page hears nothing of what is written from within it.
    game.page.evaluate("saved => Object.assign(localStorage, saved)", won)
    game.type(blanks(game)[0], "1")
    game.page.reload()
    assert (game.won, game.text("#tally")) == (True, "1 of 3 solved")


def test_a_restart_can_be_undone_after_a_reload_and_many_moves(play):
    game = play(SMALL)
    game.fill(blanks(game)[:3], game.puzzle.solution)
    before = written(game)
    game.press("Restart")
    assert not written(game)
    game.press("Next puzzle")
    game.press("Previous puzzle")
    game.press("Undo")
    assert written(game) == before
    game.press("Redo")
    for digit in "12" * 15:
        game.fill(blanks(game)[:1], digit * 16)
    game.page.reload()
    game.page.evaluate("while (!undo.disabled) undo.click()")
    assert written(game) == before


def test_a_double_click_on_the_winning_digit_is_just_the_win(play):
    game = play(SMALL)
    *others, last = blanks(game)
    game.fill(others, game.puzzle.solution)
    game.cell(last).click()
    # On one screen or another, any of these buttons may lie under the second click.
    script = """digit => {
        pad.children[digit - 1].click();
        for (const button of [onward, undo, restart]) {
            const { x, y } = button.getBoundingClientRect();
            document.elementFromPoint(x + 10, y + 10).closest("button")?.click();
        }
    }"""
    game.page.evaluate(script, game.puzzle.solution[last])
    assert (game.won, game.text("#name")) == (True, "Puzzle 1")


def test_full_storage_is_reported_and_the_game_goes_on(play):
    game = play(SMALL)
    assert not game.page.is_visible("#warning")
    game.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    solve(game)
    assert "storage is full" in game.page.get_by_role("alert").inner_text()
    game.open(2).open(1)
    assert game.won


@pytest.mark.parametrize(
    "damage", ["{", "7", '{"digits": [99, "x", -1], "marks": 7, "history": {"past": [null, 3], "future": 1}}']
)
def test_damaged_storage_does_not_stop_the_game(play, damage):
    game = play(SMALL)
    game.type(blanks(game)[0], "1")
    game.page.evaluate("text => Object.keys(localStorage).forEach(key => (localStorage[key] = text))", damage)
    game.page.reload()
    assert not written(game)
    solve(game)
    assert game.won


def test_progress_that_the_first_release_saved_is_still_there(play, tmp_path):
    edition = read_edition(RELEASED / "edition.json")
    write_exports(
        edition, plan_for(edition.spec, stored=[each.section for each in edition.puzzles]), tmp_path
    )
    game = Game(play(SMALL).page, tmp_path, edition).open(1)
    saved = json.loads((RELEASED / "storage.json").read_bytes())
    game.page.evaluate("saved => Object.assign(localStorage, saved)", saved)
    game.page.reload()
    assert (game.text("#name"), game.text("#tally")) == ("Puzzle 2", "4 of 7 solved")
    for number in (2, 4):
        first, second, *_, last = blanks(game.open(number))
        for cell in (first, second):
            assert game.cell(cell).get_attribute("aria-label").endswith(f", {game.puzzle.solution[cell]}")
        assert game.cell(last).get_attribute("aria-label").endswith("pencil marks 1 3")
    assert game.open(1).won
    game.page.click("#choose")
    marks = [each.get_attribute("class") for each in game.page.locator("#runs button").all()]
    assert marks == ["solved", "started", "", "started", "solved", "solved", "solved"]


def test_each_book_keeps_its_own_place_and_entries(play):
    game = play(SMALL, 2)
    cell = blanks(game)[0]
    game.type(cell, "3")
    assert not written(play(SMALL, 2, title="Twin"))
    play(SMALL, 1, title="Twin")
    game.page.goto(game.url)
    assert (game.text("#name"), written(game)) == ("Puzzle 2", {cell: "3"})


def test_the_list_marks_started_puzzles_and_follows_the_arrow_keys(play):
    game = play(SMALL)
    game.type(blanks(game)[0], "1")
    game.open(2).type(blanks(game)[0], "1", "Control+z")
    game.page.click("#choose")
    names = [each.get_attribute("aria-label") for each in game.page.locator("#runs button").all()]
    assert names == ["Puzzle 1, started", "Puzzle 2", "Puzzle 3"]
    for key in ("ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        game.page.keyboard.press(key)
    assert game.text("#name") == "Puzzle 3"


def test_the_keyboard_stays_on_the_board_after_a_button(play):
    game = play(SMALL)
    game.press("Next puzzle")
    game.page.keyboard.press("Space")
    assert (game.text("#name"), game.page.get_attribute("#pencil", "aria-pressed")) == ("Puzzle 2", "true")


def test_the_timer_shows_on_request_and_stops_at_the_win(play):
    book = play(SMALL)
    with book.page.context.browser.new_context() as context:
        context.clock.install()
        game = Game(context.new_page(), book.folder, book.edition).open(1)
        assert game.text("#time") == ""
        context.clock.run_for(65_000)
        game.press("Timer")
        solve(game)
        time = game.text("#time")
        assert re.fullmatch(r"1:[012]\d", time)
        context.clock.run_for(5_000)
        game.page.reload()
        assert game.text("#time") == time


def test_the_dark_scheme_follows_the_system_into_the_drawings(play):
    game = play(SMALL)
    script = """() => [getComputedStyle(document.body).backgroundColor,
        getComputedStyle(document.querySelector(".sheet path")).fill].map(rgb => +rgb.match(/\\d+/))"""
    assert min(game.page.evaluate(script)) > 200
    game.page.emulate_media(color_scheme="dark")
    darks = game.page.evaluate(script)
    game.page.emulate_media(color_scheme="light")
    assert max(darks) < 50


def test_titles_stay_text_and_a_date_is_shown(play):
    game = play([{**SMALL[0], "title": TITLE}], title=TITLE, subtitle="{date}")
    game.page.click("#choose")
    assert game.page.title() == f"{TITLE} · January 1, 2027"
    assert (game.text("h1"), game.text("#subtitle")) == (TITLE, "January 1, 2027")
    assert game.text("#runs summary").startswith(TITLE)


def test_the_game_speaks_the_books_language_and_ends_with_the_last_puzzle(play):
    game = play(SMALL, language="de", words={"game_pencil": "<Stift>"})
    for number in (3, 2, 1):
        solve(game.open(number))
    assert game.page.get_attribute("html", "lang") == "de"
    assert game.text("#praise") == "Sie haben das ganze Buch gelöst!"
    assert (game.text("#pencil"), game.text("#undo")) == ("<Stift>", "Rückgängig")
    assert not game.page.is_visible("#onward")


def test_a_kind_with_no_player_is_a_picture_that_the_reader_marks(play, monkeypatch):
    monkeypatch.setattr(type(KINDS["match3"]), "player", Kind.player, raising=False)
    game = play([{"kind": "match3", "count": 1}], title="Pictures")
    assert game.page.get_by_role("img", name="Puzzle 1").is_visible()
    game.press("Show the answer")
    assert game.page.get_by_role("img", name="Answer to puzzle 1").is_visible()
    assert game.fits
    game.press("Mark as solved")
    assert game.text("#tally") == "1 of 1 solved"
    game.press("Undo")
    assert game.text("#tally") == "0 of 1 solved"


def test_a_page_carries_only_the_scripts_of_its_kinds(tmp_path):
    def folders(section):
        export(tmp_path, [section], exports="html")
        page = (tmp_path / "book.html").read_text(encoding="utf-8")
        names = json.loads(re.search('"importmap">(.*)</script>', page)[1])["imports"]
        return {name.split("/")[2] for name in names} - {"game", "api"}

    assert folders(SMALL[0]) == {"sudoku"}
    assert folders({"kind": "match3", "count": 1}) == {"match3"}


def test_a_long_book_stays_light_and_opens_at_once(play):
    game = play([{"difficulty": "easy", "count": 240}])
    page = (game.folder / "book.html").read_text(encoding="utf-8")
    short = play([{"difficulty": "easy", "count": 1}]).folder / "book.html"
    assert len(page) - short.stat().st_size < 240 * 1200
    assert game.puzzle.solution not in page
    game.open(1).page.click("#choose")
    assert game.page.locator("#runs button").count() == 100
    game.page.get_by_text("201–240").click()
    game.press("Puzzle 240")
    assert game.text("#name") == "Puzzle 240"
