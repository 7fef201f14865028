"""Figures set one under another."""

from collections.abc import Sequence

from bookgen.graphics.marks import Figure, Placed


def stacked(figures: Sequence[Figure], gap: float | Sequence[float] = 0.0) -> Figure:
    """Flush left. `gap` lies between them all, or is the space above each; there is none above the first."""
    gaps = gap if isinstance(gap, Sequence) else [gap] * len(figures)
    marks: list[Placed] = []
    y = 0.0
    for figure, above in zip(figures, gaps, strict=True):
        y += above if marks else 0.0
        marks.append(Placed(figure, 0, y))
        y += figure.height
    return Figure(max((figure.width for figure in figures), default=0.0), y, marks)
