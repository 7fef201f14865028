"""How to play, with a small solved grid that shows the book's directions."""

import functools
from collections.abc import Iterator, Sequence

from bookgen.graphics.marks import Figure
from bookgen.puzzles.api.grade import Level
from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordsearch import draw
from bookgen.puzzles.wordsearch.levels import DIRECTIONS, SETTINGS
from bookgen.puzzles.wordsearch.puzzle import Hidden
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.words import Language, Words, listed

_FILLER = ("RNTELH", "EWRHNT", "TLENRW", "HRWTEL", "NELRHT", "WTHLNR")
_EXAMPLE = {0: (0, 1), 1: (1, 0), 2: (1, 2), 4: (5, 4)}
"""By direction, where each word of the example begins. None has more than four letters."""
_EXAMPLE_WORDS = {
    "en": "FISH BIRD CAT DEER",
    "de": "HUND MAUS KUH ESEL",
    "es": "GATO LOBO OSO RANA",
    "fr": "CHAT LOUP OIE OURS",
}
_LARGEST_CELL = 22.0


def lesson(sections: Sequence[WordSearchSection], context: DrawContext, opening: str) -> Lesson:
    """`opening` is the key of the first paragraph."""
    words, counts = context.words, {SETTINGS[each.difficulty].directions for each in sections}
    ways = words(f"wordsearch_directions_{max(counts)}")
    paragraphs = [words(opening), f"{ways} {words('wordsearch_rules_levels')}" if len(counts) > 1 else ways]
    spelling = sorted(
        {key for each in sections for key in _spelling_notes(each, words.language)}, reverse=True
    )
    paragraphs += [" ".join(map(words, spelling))] if spelling else []
    paragraphs += [words("wordsearch_rules_message")] if any(each.message for each in sections) else []
    hidden = _example(max(counts), words.language)
    caption = words("wordsearch_example", words=listed([each.word for each in hidden], words))
    return Lesson(
        words("wordsearch_title"), paragraphs, functools.partial(_diagram, hidden, context), caption
    )


def meaning(level: Level, words: Words) -> str:
    keys = (f"wordsearch_directions_{SETTINGS[level].directions}", f"wordsearch_level_{level}")
    return " ".join(map(words, keys))


def _spelling_notes(section: WordSearchSection, language: Language) -> Iterator[str]:
    """The keys of the sentences that say how the grid differs from the list."""
    for text in (text for word_list in section.word_lists for text in word_list.words):
        if not text.isalnum():
            yield "wordsearch_rules_spelling"
        if text.isascii() or section.language != language:
            continue
        if section.letters(text) != letters_of(text, language, keep_accents=True):
            yield "wordsearch_rules_folded"


def _example(directions: int, language: Language) -> list[Hidden]:
    hidden = []
    texts = _EXAMPLE_WORDS.get(language, _EXAMPLE_WORDS["en"]).split()
    for letters, (direction, (row, column)) in zip(texts, _EXAMPLE.items(), strict=True):
        down, across = DIRECTIONS[direction]
        end = row + down * (len(letters) - 1), column + across * (len(letters) - 1)
        hidden += [Hidden(letters, letters, (row, column), end)] if direction < directions else []
    return hidden


def _diagram(hidden: Sequence[Hidden], context: DrawContext, width: float) -> Figure | None:
    cell = min(width / draw.extent(len(_FILLER), 1), max(_LARGEST_CELL, 1.6 * context.style.min_type))
    if cell < 1.2 * context.style.min_type:
        return None
    letters = {
        place: letter for each in hidden for place, letter in zip(each.cells, each.letters, strict=True)
    }
    grid = [
        "".join(letters.get((row, at), own) for at, own in enumerate(text))
        for row, text in enumerate(_FILLER)
    ]
    return draw.grid_figure(grid, cell, context.style, hidden)
