"""Futoshiki's columns and lines.

A line is a game ID of Unequal, in Simon Tatham's puzzles: the size, then for each cell its given or 0,
and a letter for each smaller neighbour (Up, Right, Down, Left), as in ``4:0R,0,3,0D,...``.
"""

import re

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import AS_WRITTEN, Fields
from bookgen.puzzles.futoshiki.puzzle import Futoshiki, Signs
from bookgen.puzzles.latin.shape import BLANK, DIGITS
from bookgen.puzzles.latin.square.codec import LatinCodec, check_size

_LINE = re.compile(r"([0-9]{1,2}):((?:[0-9][URDL]{0,4},)+)")


def _steps(size: int) -> dict[str, int]:
    return {"U": -size, "R": 1, "D": size, "L": -1}


class FutoshikiCodec(LatinCodec[Futoshiki]):
    def line(self, puzzle: Signs) -> str:
        cells = list(puzzle.givens.replace(BLANK, "0"))
        for letter, step in _steps(puzzle.size).items():
            for smaller, larger in puzzle.less:
                if smaller - larger == step:
                    cells[larger] += letter
        return f"{puzzle.size}:{','.join(cells)},"

    def parse_line(self, line: str) -> Signs:
        match = _LINE.fullmatch("".join(line.upper().split()).rstrip(",") + ",")
        if not match:
            raise InputError.of("this line is not a Futoshiki", "write it like 4:0R,0,3,0D,... or as JSON")
        size, cells = int(match[1]), match[2].split(",")[:-1]
        less = [(at + _steps(size)[letter], at) for at, cell in enumerate(cells) for letter in cell[1:]]
        return self.posed({"size": size, "givens": "".join(cell[0] for cell in cells), "less": less})

    def posed(self, fields: Fields) -> Signs:
        grid = super().posed(fields)
        assert isinstance(grid, Signs)
        size, givens = grid.size, grid.givens.replace("0", BLANK)
        check_size(size)
        if len(givens) != size * size:
            raise InputError.of(
                f"a {size}×{size} grid has {size * size} cells, not {len(givens)}", AS_WRITTEN
            )
        if strange := [given for given in givens if given not in BLANK + DIGITS[:size]]:
            raise InputError.of(f"{strange[0]!r} is not a digit from 1 to {size}", "write 0 or . for a blank")
        signs: dict[tuple[int, int], tuple[int, int]] = {}
        for sign in grid.less:
            first, second = sorted(sign)
            if (
                first < 0
                or second >= len(givens)
                or second - first not in (size, 1 if second % size else size)
            ):
                raise InputError.of(
                    f"the sign {list(sign)} is not between two neighbouring cells", AS_WRITTEN
                )
            if signs.setdefault((first, second), sign) != sign:
                raise InputError.of(f"cells {first} and {second} have a sign each way", "keep one of them")
        return Signs(size=size, givens=givens, less=tuple(signs[cells] for cells in sorted(signs)))
