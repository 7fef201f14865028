r"""A Kakuro on one line: its width and height, then its cells row by row.

    3x3:#,4\,6\,\3,.,.,\7,.,.

A white cell is ``.``, a clue is ``down\across``, and ``#`` is a shaded cell with no clue.
"""

import re

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import Codec, Fields
from bookgen.puzzles.kakuro.checking import check_frame, checked, place_of
from bookgen.puzzles.kakuro.puzzle import BLOCK, Kakuro, Run, Sums, runs_through
from bookgen.puzzles.latin.shape import BLANK

_LINE = re.compile(r"([0-9]{1,4})\s*[x×]\s*([0-9]{1,4})\s*:(.*)", re.IGNORECASE)
_CELL = re.compile(r"[.#]|([0-9]{0,4})\\([0-9]{0,4})")
_FIX = "write it as bookgen generate --format line does"


class KakuroCodec(Codec[Kakuro]):
    def line(self, puzzle: Sums) -> str:
        cells = [BLOCK] * (puzzle.rows * puzzle.columns)
        for run in puzzle.runs:
            down, _, across = cells[run.clue_cell].strip(BLOCK).partition("\\")
            cells[run.clue_cell] = f"{down}\\{run.sum}" if run.is_across else f"{run.sum}\\{across}"
            for cell in run.cells:
                cells[cell] = BLANK
        return f"{puzzle.columns}x{puzzle.rows}:{','.join(cells)}"

    def parse_line(self, line: str) -> Sums:
        if not (parts := _LINE.fullmatch(line.replace('"', "").strip())):
            raise InputError.of("this is not a Kakuro's line, which begins with a size such as 10x14:", _FIX)
        columns, rows, cells = int(parts[1]), int(parts[2]), re.findall(r"[^,;\s]+", parts[3])
        if len(cells) != rows * columns:
            raise InputError.of(f"it has {len(cells)} cells, and its size has {rows * columns}", _FIX)
        white = frozenset(cell for cell, text in enumerate(cells) if text == BLANK)
        check_frame(rows, columns, white)
        clues: dict[tuple[int, int], int] = {}
        for cell, text in enumerate(cells):
            if not (sums := _CELL.fullmatch(text)):
                raise InputError.of(f"{text!r:.20} at {place_of(cell, columns)} is not a cell", _FIX)
            clues |= {(cell, step): int(sums[side]) for side, step in ((1, columns), (2, 1)) if sums[side]}
        runs = []
        for clue, members in runs_through(white, columns):
            if (total := clues.pop((clue, members[0] - clue), None)) is None:
                raise InputError.of(f"the cell at {place_of(clue, columns)} lacks a sum for its run", _FIX)
            runs.append(Run(total, members))
        if clues:
            raise InputError.of(f"a sum at {place_of(min(clues)[0], columns)} has no run", _FIX)
        return checked(Sums(rows=rows, columns=columns, runs=tuple(runs)))

    def posed(self, fields: Fields) -> Sums:
        grid = super().posed(fields)
        assert isinstance(grid, Sums)
        return checked(grid)
