"""The illustrated rules, for just the sizes and variants in a book."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.sudoku.draw.glyphs import alphabet
from bookgen.puzzles.sudoku.draw.illustrations import size_picture, variant_picture
from bookgen.puzzles.sudoku.draw.names import CLASSIC_SIZE, puzzle_name
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symbols import Pictures, Symbols, Word
from bookgen.puzzles.sudoku.puzzle import Variant
from bookgen.puzzles.sudoku.shape import BOXES
from bookgen.words import Words


def rules(sections: Sequence[SudokuSection], context: DrawContext) -> list[Lesson]:
    boxed = [section for section in sections if "jigsaw" not in section.variants]
    sizes = list(dict.fromkeys(section.size for section in boxed))
    lessons = [
        _size_lesson(
            puzzle_name(context.words, None if sizes == [CLASSIC_SIZE] else size),
            [section for section in boxed if section.size == size],
            context,
        )
        for size in sizes
    ]
    # With no other rules before them, the jigsaw's are the basic ones.
    for variant in sorted(get_args(Variant), key=lambda variant: not boxed and variant != "jigsaw"):
        if having := [section for section in sections if variant in section.variants]:
            lessons.append(_variant_lesson(variant, having, context))
    first, *rest = lessons
    return [first._replace(paragraphs=[*first.paragraphs, context.words("sudoku_rule_logic")]), *rest]


def _size_lesson(title: str, sections: Sequence[SudokuSection], context: DrawContext) -> Lesson:
    words, size = context.words, sections[0].size
    usual = sections[0].symbols
    phrase, *others = dict.fromkeys(_symbols_phrase(size, each.symbols, words) for each in sections)
    rows, columns = BOXES[size]
    paragraphs = [words("sudoku_rule", symbols=phrase, rows=rows, columns=columns)]
    paragraphs += [words("sudoku_rule_other_symbols", symbols=each) for each in others]
    paragraphs += _word_rule(sections, words)
    return Lesson(title, paragraphs, partial(size_picture, size, usual, context.style))


def _variant_lesson(variant: Variant, sections: Sequence[SudokuSection], context: DrawContext) -> Lesson:
    words = context.words
    paragraphs = [words(f"sudoku_rule_{variant}")]
    sizes = sorted({section.size for section in sections})
    if variant == "jigsaw":
        for size, phrase in sorted(
            {(each.size, _symbols_phrase(each.size, each.symbols, words)) for each in sections}
        ):
            paragraphs.append(words("sudoku_rule_jigsaw_symbols", size=size, symbols=phrase))
        paragraphs += _word_rule(sections, words)
    if variant == "killer":
        paragraphs += [words("sudoku_rule_killer_total", size=n, total=n * (n + 1) // 2) for n in sizes]
        if sizes[-1] > 9:
            paragraphs.append(words("sudoku_rule_killer_letters"))
    diagram = partial(variant_picture, variant, sections[0].size, sections[0].symbols, context.style)
    return Lesson(puzzle_name(words, variants=(variant,)), paragraphs, diagram)


def _word_rule(sections: Sequence[SudokuSection], words: Words) -> list[str]:
    return [words("sudoku_rule_word")] * any(isinstance(each.symbols, Word) for each in sections)


def _symbols_phrase(size: int, symbols: Symbols, words: Words) -> str:
    if isinstance(symbols, Word | Pictures):
        return words("sudoku_word" if isinstance(symbols, Word) else "sudoku_pictures", size=size)
    key = "digits_and_letters" if symbols == "digits" and size > 9 else symbols
    return words(f"sudoku_{key}", size=size, last=alphabet(size, symbols)[-1])
