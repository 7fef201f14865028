"""A maze on one line: shape, size, entrance, exit, then a bit for each inner side, set for a passage."""

from collections.abc import Sequence

from bookgen.puzzles.api.codec import Codec, compact_json
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.maze.models import Maze, MazeSection

_PASSAGE_COLUMNS = ("passages", "passages_2", "passages_3")
_PASSAGES_A_COLUMN = 2700
"""At up to 12 characters each, they fit a spreadsheet's cell. Three columns hold the largest maze."""


class MazeCodec(Codec[Maze]):
    @property
    def columns(self) -> Sequence[str]:
        return [*super().columns, *_PASSAGE_COLUMNS[1:]]

    def row(self, puzzle: Maze) -> dict[str, object]:
        starts = range(0, len(puzzle.passages), _PASSAGES_A_COLUMN)
        pieces = [compact_json(puzzle.passages[at : at + _PASSAGES_A_COLUMN]) for at in starts]
        return super().row(puzzle) | dict(zip(_PASSAGE_COLUMNS[: len(pieces)], pieces, strict=True))

    def line(self, puzzle: Maze) -> str:
        passages = set(puzzle.passages)
        bits = "".join("01"[pair in passages] for pair in puzzle.grid.inner)
        bits += "0" * (-len(bits) % 8)
        walls = int(bits, 2).to_bytes(len(bits) // 8).hex()
        return line_of(puzzle.shape, puzzle.size, puzzle.route[0], puzzle.route[-1], walls)

    def left_out_of_line(self, section: Section) -> str:
        return "mask" if isinstance(section, MazeSection) and section.mask else ""


def line_of(shape: str, size: int | str, entrance: int, exit_cell: int, walls: str) -> str:
    return f"{shape}:{size}:{entrance}:{exit_cell}:{walls}"
