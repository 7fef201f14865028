"""book.html: the game's page, with its styles, its scripts and the book in one file."""

import html
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports import RunAll
from bookgen.exports.game.data import GameData
from bookgen.exports.game.modules import Modules
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.codec import compact_json
from bookgen.puzzles.api.registry import player_of
from bookgen.words import catalogue, fill

_GAME = Path(__file__).parent
_PDF_LINK = '<a id="pdf" href="book.pdf">PDF</a>'


def write_html(edition: Edition, plan: Plan, path: Path, run_all: RunAll = map) -> None:
    spec, words = edition.spec, plan.context.words
    scripts = {planned.section.kind: player_of(planned.section).script for planned in plan.sections}
    prefixes = ("game_", *(f"{script.parents[1].name}_game_" for script in scripts.values()))
    phrases = {key: words(key) for key in catalogue(words.language) if key.startswith(prefixes)}
    modules, game = Modules(), GameData(edition, plan)
    main = modules.add(_GAME / "main.js")
    players = {kind: modules.add(script) for kind, script in scripts.items()}
    book = {"key": f"bookgen:{edition.id}:{edition.seed}", **game.data(run_all)}
    # The date comes first, since a phone cuts the header's lines short.
    subtitle = " · ".join(filter(None, (spec.unsaid_date, spec.subtitle)))
    page = fill(
        (_GAME / "page.html").read_text("utf-8"),
        language=words.language,
        title=html.escape(spec.title),
        subtitle=html.escape(subtitle),
        tab=html.escape(" · ".join(filter(None, (spec.title, subtitle)))),
        pdf=_PDF_LINK if spec.is_night else "",
        accent=plan.style.theme.accent,
        style="\n".join(modules.styles),
        imports=_embedded({"imports": modules.urls}),
        boot=_boot(main, players),
        definitions=game.painter.definitions(),
        words=_embedded(phrases),
        book=_embedded(book),
        **{key: html.escape(text) for key, text in phrases.items()},
    )
    path.write_bytes(page.encode())


def _boot(main: str, players: dict[str, str]) -> str:
    """Imports that are static have run by the time that the page has loaded."""
    imports = [f'import player{index} from "{name}";' for index, name in enumerate(players.values())]
    classes = ", ".join(f'"{kind}": player{index}' for index, kind in enumerate(players))
    return "\n".join([f'import {{ start }} from "{main}";', *imports, f"start({{ {classes} }});"])


def _embedded(value: object) -> str:
    """With no "<" in it, no text of the user's can end the script element or open a comment in it."""
    return compact_json(value).replace("<", "\\u003c")
