"""book.html: the game's page, with its styles, its scripts and the book in one file."""

import html
import json
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports.levels import Levels
from bookgen.graphics.marks import Ink, Paint, Pen
from bookgen.layout.page.style import BookStyle, Colour, Stroke
from bookgen.layout.plan.book import Plan
from bookgen.words import catalogue, fill

_GAME = Path(__file__).parent / "game"
_STYLES = ("page.css", "board.css")
_SCRIPTS = ("book.js", "play.js", "board.js", "levels.js", "game.js")
_SCREEN_TYPE = 10.0
"""The least type size in a drawing, which a phone shows at about a pixel to the point."""
_GREYS: dict[Paint, Colour] = {Ink.SHADE: (0.89,), Ink.DEEP_SHADE: (0.78,)}


class _ScreenStyle(BookStyle):
    """The book's theme, adjusted for play."""

    def stroke(self, pen: Pen) -> Stroke:
        """A screen rounds thin lines up to a pixel, so boxes must be heavier to stand out."""
        return Stroke(3.0) if pen is Pen.BOX else super().stroke(pen)

    def colour(self, paint: Paint) -> Colour:
        """Shades are grey in every theme, because blue and yellow mark the selection."""
        return _GREYS.get(paint) or super().colour(paint)


def write_html(edition: Edition, plan: Plan, path: Path) -> None:
    words = plan.context.words
    style = _ScreenStyle(plan.style.fonts, plan.style.theme, color=True, min_type=_SCREEN_TYPE)
    levels = Levels(plan, style)
    phrases = {key: words(key) for key in catalogue(words.language) if key.startswith("game_")}
    book = {
        "key": f"bookgen:{edition.id}:{edition.seed}",
        "words": {key.removeprefix("game_"): text for key, text in phrases.items()},
        "sections": [levels.section(planned) for planned in plan.sections],
        "puzzles": [levels.puzzle(printed) for printed in edition.puzzles],
    }
    page = fill(
        _read("page.html"),
        language=words.language,
        title=html.escape(edition.spec.title),
        accent=style.theme.accent,
        style=_read(*_STYLES),
        script=_read(*_SCRIPTS),
        definitions=levels.painter.definitions(),
        # With no "<" in it, no text of the user's can end the script element or open a comment in it.
        book=json.dumps(book, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        **{key: html.escape(text) for key, text in phrases.items()},
    )
    path.write_bytes(page.encode())


def _read(*names: str) -> str:
    return "\n".join((_GAME / name).read_text(encoding="utf-8") for name in names)
