"""From a word as it is typed to the letters that fill its cells."""

import functools
import unicodedata

from bookgen.words import Language

_SPELLED_OUT: dict[Language, dict[str, str]] = {
    "de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"},
    "es": {"Ñ": "Ñ"},
}
_LIGATURES = {"Æ": "AE", "Œ": "OE", "ẞ": "SS"}
_FOLDED_SCRIPTS = ("LATIN", "GREEK")
"""Elsewhere a mark makes another letter, as in Й or が."""
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC", "VARIATION")
_APOSTROPHES = "´`ʼʻ"


@functools.lru_cache(maxsize=2**16)
def letters_of(text: str, language: Language, keep_accents: bool = False) -> str:
    """Capitals and digits, one character a cell, as that language's puzzles spell them.

    Spaces and punctuation are left out. What no cell can hold stays, so the result is then not `isalnum`.
    """
    spelled = _LIGATURES | _SPELLED_OUT.get(language, {})
    plain = "".join(each for each in text if each not in _APOSTROPHES)
    capitals = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", plain).upper())
    kept = filter(_takes_a_cell, capitals)
    return "".join(kept if keep_accents else (spelled.get(each) or _unaccented(each) for each in kept))


def sort_key(text: str, language: Language) -> tuple[str, str]:
    """Dictionary order, letter by letter: Ä stands with A, and the Spanish Ñ after N."""
    letters = letters_of(text, "es" if language == "es" else "en")
    return letters.replace("Ñ", "N~").replace("Ё", "Е"), text


def script_of(letter: str) -> str:
    """Such as LATIN, GREEK, CJK or DIGIT."""
    return unicodedata.name(letter, "?").split()[0]


def _takes_a_cell(character: str) -> bool:
    category = unicodedata.category(character)
    if category[0] == "M":
        return script_of(character) not in _OPTIONAL_MARKS
    return category[0] not in "PZ" and category != "Cf"


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0] if script_of(letter) in _FOLDED_SCRIPTS else letter
