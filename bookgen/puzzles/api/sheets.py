"""Drawings that are a stack of bands, each with a height that is known before the puzzle exists."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from bookgen.errors import InputError
from bookgen.graphics.marks import Face, Figure, Ink, Mark, Paint, Style
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import Lines
from bookgen.puzzles.api.presenter import DrawContext, Fit, P, Presenter, S
from bookgen.puzzles.api.section import View

_SLACK = 1e-6
_HALVINGS = 8


@dataclass(frozen=True)
class Band(Generic[P]):
    height: float
    marks: Callable[[P], Iterable[Mark]] = lambda _: ()
    """Drawn from the band's own top left corner. Without any, the band is a gap."""


@dataclass(frozen=True)
class Sheet(Generic[P]):
    width: float
    bands: Sequence[Band[P]]
    comfortable: bool = False
    own_bands: Callable[[P], Sequence[Band[P]]] | None = None
    """One puzzle's bands, where `bands` are only the most that any puzzle needs."""

    @property
    def height(self) -> float:
        return sum(band.height for band in self.bands)

    def figure(self, puzzle: P) -> Figure:
        bands = self.own_bands(puzzle) if self.own_bands else self.bands
        return stacked([Figure(self.width, band.height, list(band.marks(puzzle))) for band in bands])


def paragraph(
    text: str, width: float, size: float, style: Style, face: Face = Face.LABEL, ink: Paint = Ink.TEXT
) -> Band[P]:
    lines = Lines.wrapped(text, width, face, size, style)
    return Band(lines.height, lambda _: lines.marks(0, 0, ink))


class SheetPresenter(Presenter[S, P]):
    """Fits a drawing by searching for the largest cell at which one of its sheets has room."""

    @abstractmethod
    def cell_range(self, view: View, context: DrawContext) -> tuple[float, float]:
        """The smallest legible cell, and the largest that looks right."""

    @abstractmethod
    def sheets(
        self, section: S, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterable[Sheet[P]]:
        """The ways to lay the drawing out at this cell size, the favourite first. They may be too wide."""

    @abstractmethod
    def too_large(self, section: S, view: View, context: DrawContext) -> str:
        """Why nothing fits, when even the smallest cell takes too much room."""

    def fit(self, section: S, view: View, width: float, height: float, context: DrawContext) -> Fit:
        fits, too_big = self.cell_range(view, context)
        best = self._sheet(section, view, fits, width, height, context)
        if best is None:
            raise InputError.of(self.too_large(section, view, context))
        cell = too_big
        for _ in range(_HALVINGS):
            if sheet := self._sheet(section, view, cell, width, height, context):
                fits, best = cell, sheet
            else:
                too_big = cell
            cell = (fits + too_big) / 2
        return Fit(best.width, best.height, fits, best.comfortable)

    def draw(self, puzzle: P, section: S, view: View, fit: Fit, context: DrawContext) -> Figure:
        sheet = self._sheet(section, view, fit.cell, fit.width, fit.height, context)
        if sheet is None:
            raise ValueError("the fit was made for another section or view")
        return sheet.figure(puzzle)

    def _sheet(
        self, section: S, view: View, cell: float, width: float, height: float, context: DrawContext
    ) -> Sheet[P] | None:
        for sheet in self.sheets(section, view, cell, width, context):
            if sheet.width <= width + _SLACK and sheet.height <= height + _SLACK:
                return sheet
        return None
