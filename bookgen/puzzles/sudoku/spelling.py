"""A hidden word. Swapping a Sudoku's digits among themselves changes no step, so any row can spell it."""

from dataclasses import replace

from bookgen.puzzles.sudoku.options.symbols import Symbols, Word
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Sudoku
from bookgen.puzzles.sudoku.shape import shape_of


def marked_row(puzzle: Sudoku, symbols: Symbols) -> tuple[int, ...]:
    """The cells of the row that gives least away, from the left. There are none without a word."""
    if not isinstance(symbols, Word):
        return ()
    shape = shape_of(puzzle.size, puzzle.variants, puzzle.regions)

    def rank(row: tuple[int, ...]) -> tuple[int, float]:
        return sum(puzzle.givens[cell] != BLANK for cell in row), abs(row[0] / shape.side - shape.side / 2)

    return min((tuple(sorted(house.cells)) for house in shape.houses if house.kind == "row"), key=rank)


def spelling(puzzle: Sudoku, symbols: Symbols) -> Sudoku:
    """With its digits swapped so that, as `Word.letters`, they spell the word in the marked row."""
    if not isinstance(symbols, Word):
        return puzzle
    row = [DIGITS.index(puzzle.solution[cell]) + 1 for cell in marked_row(puzzle, symbols)]
    new = {digit: symbols.letters.index(letter) + 1 for digit, letter in zip(row, symbols.word, strict=True)}
    table = {ord(DIGITS[old - 1]): DIGITS[digit - 1] for old, digit in new.items()}

    def swapped(digits: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(new[digit] for digit in digits))

    return replace(
        puzzle,
        givens=puzzle.givens.translate(table),
        solution=puzzle.solution.translate(table),
        hint=puzzle.hint and replace(puzzle.hint, digits=swapped(puzzle.hint.digits)),
        hints=puzzle.hints
        and tuple(replace(each, digit=new[each.digit], digits=swapped(each.digits)) for each in puzzle.hints),
    )
