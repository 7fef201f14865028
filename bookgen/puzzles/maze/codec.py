"""A maze on one line: shape, size, entrance, exit, then a bit for each inner side, set for a passage."""

from bookgen.puzzles.api.codec import Codec
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.maze.models import Maze, MazeSection


class MazeCodec(Codec[Maze]):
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
