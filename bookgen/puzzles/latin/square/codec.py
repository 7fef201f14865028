"""A plain Latin square as a table row, which holds the puzzle as its kind's line."""

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import AS_WRITTEN, Codec
from bookgen.puzzles.api.section import P
from bookgen.puzzles.latin.square.section import MAX_SIZE, MIN_SIZE


class LatinCodec(Codec[P]):
    columns = ("size", "difficulty", "rating", "technique", "effort", "puzzle", "solution")

    def row(self, puzzle: P) -> dict[str, object]:
        return {name: getattr(puzzle, name, None) for name in self.columns} | {"puzzle": self.line(puzzle)}


def check_size(size: int) -> None:
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError.of(f"the size is {size}, and must be from {MIN_SIZE} to {MAX_SIZE}", AS_WRITTEN)
