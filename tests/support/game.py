"""Playing a small book of any kind, in the one browser that all tests share.

def test_it_is_won(play):
    game = play([{"kind": "match3", "count": 1}], screen="phone")
    ...  # game.puzzle is the open puzzle, and game.page is Playwright's page
    assert game.won
"""

import re

import pytest

from tests.support.exports import export

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True},
}
_HINT = """() => new Promise(done => {
    const changes = { attributes: true, childList: true, subtree: true };
    new MutationObserver((_, observer) => {
        observer.disconnect();
        done(nudge.textContent);
    }).observe(message, changes);
    hint.click();
})"""
_books = {}


class Game:
    def __init__(self, page, folder, edition):
        self.page, self.folder, self.edition = page, folder, edition
        self.url = (folder / "book.html").as_uri()

    def open(self, number):
        self.page.goto(f"{self.url}#{number}")
        self.page.locator("#name", has_text=re.compile(rf"(?<!\d){number}(?!\d)")).wait_for()
        self.puzzle = self.edition.puzzles[number - 1].puzzle
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def text(self, selector):
        return self.page.inner_text(selector)

    def hint(self):
        """One press of Hint. Returns its words, which are none after the press that makes the move."""
        return self.page.evaluate(_HINT)

    def follow_hint(self, moves=1):
        """Press Hint until it has made so many moves, and return all that it said."""
        script = f"""async moves => {{
            const said = [];
            while (moves && !hint.disabled && said.length < 2000) {{
                const text = await ({_HINT})();
                if (text) said.push(text);
                else moves--;
            }}
            return said;
        }}"""
        return self.page.evaluate(script, moves)

    @property
    def won(self):
        return self.page.is_visible("#win")

    @property
    def fits(self):
        """Whether the board is wholly in view, with nothing to scroll sideways."""
        box, screen = self.page.locator("#stage").bounding_box(), self.page.viewport_size
        wide = self.page.evaluate("document.documentElement.scrollWidth")
        return wide <= screen["width"] and box["y"] + box["height"] <= screen["height"]

    # For a board whose cells have `data-cell`, as a grid's do.

    def cell(self, index):
        return self.page.locator(f'[data-cell="{index}"]')

    def cells(self, selector=""):
        script = "all => all.map(cell => Number(cell.dataset.cell))"
        return set(self.page.eval_on_selector_all(f"[data-cell]{selector}", script))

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


@pytest.fixture(scope="session")
def screens(browser):
    """A page for each screen, made when it is first asked for."""
    pages = {}

    def page_for(screen):
        if screen not in pages:
            pages[screen] = browser.new_context(reduced_motion="reduce", **SCREENS[screen]).new_page()
        return pages[screen]

    return page_for


@pytest.fixture
def play(screens, tmp_path_factory):
    """Opens a book with nothing saved. Afterwards, checks that it raised nothing and fetched nothing."""
    troubles, used = [], {}
    listeners = {
        "pageerror": lambda error: troubles.append(error),
        "request": lambda request: "book.html" in request.url or troubles.append(request.url),
    }

    def open_book(sections, number=1, screen="desktop", **options):
        """`options` are the spec's, or those of `export`. A book is made once for all tests."""
        key = repr((sections, options))
        if key not in _books:
            folder = tmp_path_factory.mktemp("game")
            _books[key] = folder, export(folder, sections, exports="html", **options)[0]
        if screen not in used:
            used[screen] = screens(screen)
            for event, listener in listeners.items():
                used[screen].on(event, listener)
        return Game(used[screen], *_books[key]).open(number)

    yield open_book
    for screen, page in used.items():
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        page.evaluate("localStorage.clear(), (Storage.prototype.setItem = () => {})")
        page.goto("about:blank")
        page.set_viewport_size(SCREENS[screen]["viewport"])
    assert not troubles
