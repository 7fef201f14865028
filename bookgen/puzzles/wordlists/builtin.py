"""The words that come with bookgen. All are model-written.

``themes/<language>/*.txt`` are word files like a user's: a title, then a word or phrase a line, with an
empty line between themes. ``blocked/<language>.txt`` have what no grid may spell by chance.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from bookgen.puzzles.wordlists.files import read_lists
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordlists.models import WordList
from bookgen.words import Language

_HERE = Path(__file__).parent


@functools.cache
def themes(language: Language) -> Mapping[str, WordList]:
    """By `theme_key` of their titles."""
    files = sorted((_HERE / "themes" / language).glob("*.txt"))
    lists = (each for file in files for each in read_lists(file.read_bytes(), file.name))
    return {theme_key(each.title): each for each in lists}


def theme_key(name: str) -> str:
    """``In the Garden`` and ``in-the-garden`` are one theme, as are ``Vögel`` and ``vogel``."""
    return letters_of(name.replace("&", "and"), "en")


@functools.cache
def blocked_words() -> frozenset[str]:
    """As letters, and of every language at once, since many readers know two."""
    return frozenset(
        letters_of(word, language, keep_accents)
        for language in get_args(Language)
        for word in (_HERE / "blocked" / f"{language}.txt").read_text(encoding="utf-8").split()
        for keep_accents in (False, True)
    )
