"""Shapes and pictures that stand for something, told apart by their looks alone."""

from typing import NamedTuple

from bookgen.scan.page import Path, Picture, Point

_TOLERANCE = 0.03


class Symbol(NamedTuple):
    """A reader need not know which it is: `verify` requires that each stands for one value throughout."""

    points: tuple[Point, ...] = ()
    """An outline, scaled to fit a unit square."""
    checksum: int = 0

    @staticmethod
    def of(mark: Path | Picture) -> "Symbol":
        if isinstance(mark, Picture):
            return Symbol(checksum=mark.checksum)
        size = max(mark.area.width, mark.area.height) or 1.0
        return Symbol(tuple((x / size, y / size) for contour in mark.outline for x, y in contour))

    def is_like(self, other: "Symbol") -> bool:
        if self.checksum != other.checksum or len(self.points) != len(other.points):
            return False
        pairs = zip(self.points, other.points, strict=True)
        return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) < _TOLERANCE for a, b in pairs)
