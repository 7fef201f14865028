"""Mazes, as the registry sees them."""

import functools
import struct
from collections.abc import Sequence
from itertools import chain

from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.proof import proved
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.maze.check import fault
from bookgen.puzzles.maze.codec import MazeCodec
from bookgen.puzzles.maze.models import Maze, MazeSection


class MazeKind(Kind[MazeSection, Maze]):
    name = Maze.kind
    section_type = MazeSection
    puzzle_type = Maze
    codec = MazeCodec(Maze)

    @functools.cached_property
    def presenter(self) -> Presenter[MazeSection, Maze]:
        from bookgen.puzzles.maze.presenter import MazePresenter

        return MazePresenter()

    @functools.cached_property
    def reader(self) -> Reader[MazeSection, Maze]:
        from bookgen.puzzles.maze.readback import MazeReader

        return MazeReader()

    @functools.cached_property
    def player(self) -> Player[MazeSection, Maze]:
        from bookgen.puzzles.maze.player import MazePlayer

        return MazePlayer(self)

    def generate(self, section: MazeSection, seed: int, indices: range) -> list[Maze | None]:
        return [maze and proved(maze, fault) for maze in self.stream(section, seed, indices)]

    def stream(self, section: MazeSection, seed: int, indices: range) -> list[Maze | None]:
        """A grown tree has one route in any case. The second proof, which takes longer, is for print."""
        from bookgen.puzzles.maze.generation import mazes

        return list(mazes(section, seed, indices))

    def stream_lines(self, section: MazeSection, seed: int, indices: range) -> list[tuple[str, str] | None]:
        from bookgen.puzzles.maze.generation import lines

        return list(lines(section, seed, indices))

    def max_misses(self, section: MazeSection) -> int:
        return 300

    def identity(self, puzzle: Maze) -> str:
        """The same walls are a repeat, wherever the doors are."""
        cells = struct.pack(f"<{2 * len(puzzle.passages)}H", *chain.from_iterable(puzzle.passages))
        return f"{puzzle.shape} {cells.hex()}"

    def faults(self, puzzles: Sequence[Maze]) -> list[str | None]:
        return list(map(fault, puzzles))

    def options_of(self, puzzle: Maze) -> dict[str, object]:
        """A maze holds its mask's cells, and not the picture."""
        return super().options_of(puzzle) | {"mask": None, "mask_cells": puzzle.mask}

    def effort(self, puzzle: Maze) -> float:
        return len(puzzle.route) + puzzle.waste

    def arrange(self, section: MazeSection, puzzles: Sequence[Maze]) -> list[Maze]:
        return sorted(puzzles, key=lambda maze: maze.waste)


MAZE = MazeKind()
