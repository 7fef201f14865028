"""book.html: the game's page, with its styles, its scripts and the book in one file."""

import dataclasses
import html
import json
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports.levels import Levels
from bookgen.layout.plan import Plan
from bookgen.words import catalogue, fill

_GAME = Path(__file__).parent / "game"
_STYLES = ("page.css", "board.css")
_SCRIPTS = ("book.js", "play.js", "board.js", "levels.js", "game.js")
_SCREEN_TYPE = 10.0
"""The least type size in a drawing, which a phone shows at about a pixel to the point."""


def write_html(edition: Edition, plan: Plan, path: Path) -> None:
    words = plan.setting.words
    look = dataclasses.replace(plan.look, color=True, large_print=False, least_type=_SCREEN_TYPE)
    levels = Levels(plan, look)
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
        accent=look.theme.accent,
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
