"""Every kind of puzzle. The spec's sections, its schema and the edition's puzzles all derive from this."""

from typing import Any

from bookgen.errors import InputError
from bookgen.fields import fold, suggest
from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.calcudoku.kind import CALCUDOKU
from bookgen.puzzles.crossword.kinds import CROSSWORD, FILL_IN
from bookgen.puzzles.futoshiki.kind import FUTOSHIKI
from bookgen.puzzles.kakuro.kind import KAKURO
from bookgen.puzzles.match3.kind import MATCH3
from bookgen.puzzles.maze.kind import MAZE
from bookgen.puzzles.solitaire.kinds import FREECELL, KLONDIKE
from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.wordsearch.kind import WORDSEARCH

_ALL: tuple[Kind[Any, Any], ...] = (
    SUDOKU,
    CALCUDOKU,
    FUTOSHIKI,
    KAKURO,
    KLONDIKE,
    FREECELL,
    MATCH3,
    WORDSEARCH,
    MAZE,
    FILL_IN,
    CROSSWORD,
)

KINDS = {kind.name: kind for kind in _ALL}
DEFAULT_KIND = SUDOKU.name


def kind_spelled(typed: object) -> str:
    """A kind's name as the registry has it, whatever spaces or hyphens it was typed with."""
    name = str(fold(typed))
    return next((each for each in KINDS if each.replace("-", "") == name.replace("-", "")), name)


def kind_named(typed: object) -> Kind[Any, Any]:
    name = kind_spelled(typed)
    if name not in KINDS:
        raise InputError.of(f"there is no kind {typed!r:.40}", suggest(name, KINDS))
    return KINDS[name]


def presenter_of(section: Section) -> Presenter[Any, Any]:
    return KINDS[section.kind].presenter


def player_of(section: Section) -> Player[Any, Any]:
    return KINDS[section.kind].player


def is_listed(section: Section) -> bool:
    """Whether the user chose its puzzles, so that none is generated."""
    return KINDS[section.kind].listed(section) is not None
